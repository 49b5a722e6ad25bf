import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BUILT_IN_STYLES } from '../../engine/map/styles';
import './style-picker.css';

/** Each is fetched when it is first shown. They are inline, since an exported page is one file. */
const PICTURES = import.meta.glob<string>('../../../assets/styles/*.jpg', {
  query: '?inline',
  import: 'default',
});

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

/** Nothing for a map's own style, or if the picture cannot be fetched. */
function StylePicture({ name }: { readonly name: string }): JSX.Element | null {
  const [address, setAddress] = useState<string | null>(null);
  useEffect(() => {
    PICTURES[`../../../assets/styles/${name}.jpg`]?.().then(setAddress, () => setAddress(null));
  }, [name]);
  return address === null ? null : <img src={address} alt="" draggable={false} />;
}
