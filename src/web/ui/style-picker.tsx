import type { JSX } from 'preact';
import { BUILT_IN_STYLES } from '../../engine/map/styles';
import './style-picker.css';

const PICTURES = import.meta.glob<string>('../../../assets/styles/*.jpg', {
  eager: true,
  query: '?url',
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
      {names.map((name) => {
        const picture = PICTURES[`../../../assets/styles/${name}.jpg`];
        return (
          <button
            type="button"
            key={name}
            aria-label={`Style: ${name}`}
            aria-pressed={name === value}
            title={BUILT_IN_STYLES[name]?.description}
            onClick={() => onChange(name === value ? undefined : name)}
          >
            {picture && <img src={picture} alt="" loading="lazy" draggable={false} />}
            <small>{name}</small>
          </button>
        );
      })}
    </div>
  );
}
