import type { JSX } from 'preact';
import type { Choices, ImportOptions } from '../../../engine/import/job';

interface Props {
  readonly choices: Choices;
  readonly onChange: (change: ImportOptions) => void;
}

const MOST_VALUES = 300;
/** Another level or layer has other values, and perhaps another size. */
const FRESH_CELLS = { open: undefined, width: undefined };

export function ChoiceFields({ choices, onChange }: Props): JSX.Element {
  const { level, layer, width, open } = choices;
  return (
    <>
      {level && (
        <label>
          Level
          <select
            value={level.chosen}
            onChange={({ currentTarget }) =>
              onChange({ level: Number(currentTarget.value), layer: undefined, ...FRESH_CELLS })
            }
          >
            {level.among.map((title, i) => (
              <option value={i + 1}>{title}</option>
            ))}
          </select>
        </label>
      )}
      {layer && (
        <label>
          Walls from
          <select
            value={layer.chosen}
            onChange={({ currentTarget }) =>
              onChange({ layer: currentTarget.value, ...FRESH_CELLS })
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
