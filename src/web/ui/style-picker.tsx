import type { JSX } from 'preact';
import { BUILT_IN_STYLES } from '../../engine/map/styles';
import { stylePictureAddress } from '../platform/render/picture-addresses';
import './style-picker.css';

interface Props {
  readonly names: readonly string[];
  readonly value: unknown;
  /** A click on the chosen style takes it off. */
  readonly onChange: (style: string | undefined) => void;
}

/** Styles to choose from by their pictures. */
export function StylePicker({ names, value, onChange }: Props): JSX.Element {
  return (
    <div class="style-picker picker" role="group" aria-label="Styles">
      {names.map((name) => (
        <button
          type="button"
          key={name}
          aria-label={`Style: ${name}`}
          aria-pressed={name === value}
          title={BUILT_IN_STYLES[name]?.description}
          onClick={() => onChange(name === value ? undefined : name)}
        >
          <StylePicture name={name} />
          <small>{name}</small>
        </button>
      ))}
    </div>
  );
}

function StylePicture({ name }: { readonly name: string }): JSX.Element | null {
  const address = stylePictureAddress(name);
  return address ? <img src={address} alt="" draggable={false} /> : null;
}
