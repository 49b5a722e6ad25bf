import type { ComponentProps, JSX } from 'preact';
import { isEmbedded } from '../../../engine/map/named-files';
import type { FileLocator } from '../../platform/render/picture-files';

interface Props extends Pick<ComponentProps<'img'>, 'class' | 'loading'> {
  /** A path from the game's folder, or a `data:` address. */
  readonly source: string | undefined;
  readonly locate: FileLocator;
}

/** One of a game's own pictures. Nothing shows for one that is missing. */
export function GamePicture({ source, locate, ...rest }: Props): JSX.Element | null {
  const address = source && (isEmbedded(source) ? source : locate(source));
  if (!address) return null;
  return (
    <img
      {...rest}
      key={address}
      src={address}
      alt=""
      onError={({ currentTarget }) => (currentTarget.hidden = true)}
    />
  );
}
