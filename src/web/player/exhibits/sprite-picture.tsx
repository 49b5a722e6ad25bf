import type { ComponentProps, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { builtInPictureAddress } from '../../platform/render/picture-addresses';
import type { RoomView } from '../loop/room-view';

interface Props extends Pick<ComponentProps<'img'>, 'class' | 'onClick'> {
  readonly view: RoomView;
  readonly name: string;
  readonly isStill?: boolean;
  readonly alt: string;
}

/** The first frame of a sprite of the room, from the author's own file if it has one. */
export function SpritePicture({ view, name, isStill, ...rest }: Props): JSX.Element {
  const sources = view.stage.pictures.loaded?.overlays.filter((one) => one.name === name);
  const source = sources?.find(({ mayBeRow }) => mayBeRow !== isStill) ?? sources?.at(0);
  const { own, image, aspect = 1, smooth = true } = source ?? {};
  const address = useMemo(() => own && URL.createObjectURL(own.file), [own]);
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  const builtIn = image && 'src' in image ? image.src : builtInPictureAddress('sprites', name);
  const style = {
    '--aspect': aspect,
    '--height': `${own?.height ?? 512}px`,
    imageRendering: smooth ? undefined : 'pixelated',
  };
  return <img {...rest} src={address ?? builtIn} style={style} draggable={false} />;
}
