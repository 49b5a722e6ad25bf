import type { JSX } from 'preact';
import type { Choices, ImportOptions } from '../../engine/map/import/import-map';

interface Props {
  readonly choices: Choices;
  readonly onChange: (change: ImportOptions) => void;
}

const MOST_VALUES = 300;

export function ChoiceFields({ choices: { layer, width, open }, onChange }: Props): JSX.Element {
  return (
    <>
      {layer && (
        <label>
          Walls from
          <select
            value={layer.chosen}
            // Another layer has other values, and perhaps another size.
            onChange={({ currentTarget }) =>
              onChange({ layer: currentTarget.value, open: undefined, width: undefined })
            }
          >
            {layer.among.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {width && (
        <label>
          Cells in a row
          <select
            value={width.chosen}
            onChange={({ currentTarget }) => onChange({ width: Number(currentTarget.value) })}
          >
            {width.among.map((cells) => (
              <option value={cells}>{cells}</option>
            ))}
          </select>
        </label>
      )}
      {open && (
        <fieldset>
          <legend>Open values</legend>
          {open.among.slice(0, MOST_VALUES).map((value) => (
            <label key={value}>
              <input
                type="checkbox"
                checked={open.chosen.includes(value)}
                onChange={() => onChange({ open: toggled(open.chosen, value) })}
              />
              {value === ' ' ? 'space' : value || 'blank'}
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}

function toggled(values: readonly string[], value: string): string[] {
  return values.includes(value) ? values.filter((one) => one !== value) : [...values, value];
}
