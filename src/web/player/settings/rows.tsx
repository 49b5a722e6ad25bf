import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { RANGES, type Settings } from '../../platform/settings/fields';
import { settings, store } from '../../platform/settings/settings';

type FlagName = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export function Flag({
  name,
  label,
}: {
  readonly name: FlagName;
  readonly label: string;
}): JSX.Element {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={({ currentTarget }) => store.change({ [name]: currentTarget.checked })}
      />
    </label>
  );
}

interface SliderProps {
  readonly name: keyof typeof RANGES;
  readonly label: string;
  readonly show?: (value: number) => string;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function Slider({ name, label, show = percent }: SliderProps): JSX.Element {
  const id = useId();
  const value = settings.value[name];
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <span class="amount" aria-hidden="true">
        {show(value)}
      </span>
      <input
        id={id}
        type="range"
        {...RANGES[name]}
        value={value}
        aria-valuetext={show(value)}
        onInput={({ currentTarget }) => store.change({ [name]: currentTarget.valueAsNumber })}
      />
    </div>
  );
}

interface ChoiceProps<Name extends keyof Settings> {
  readonly name: Name;
  readonly label: string;
  readonly options: readonly (readonly [value: Settings[Name], text: string])[];
  readonly isFixedByAddress?: boolean;
}

export function Choice<Name extends keyof Settings>(props: ChoiceProps<Name>): JSX.Element {
  const { name, label, options, isFixedByAddress } = props;
  const id = useId();
  const chosen = options.findIndex(([value]) => value === settings.value[name]);
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      {isFixedByAddress ? (
        <select id={id} disabled>
          <option>By address</option>
        </select>
      ) : (
        <select
          id={id}
          value={chosen}
          onChange={({ currentTarget }) =>
            store.change({ [name]: options[currentTarget.selectedIndex][0] })
          }
        >
          {options.map(([, text], index) => (
            <option value={index}>{text}</option>
          ))}
        </select>
      )}
    </div>
  );
}
