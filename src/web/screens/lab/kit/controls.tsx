import type { ComponentChildren, JSX } from 'preact';
import { cssColor } from '../../../platform/css-color';
import { QuietSelect } from '../../../ui/quiet-select';
import { figures } from './formula';
import { INK, type Ink } from './inks';

interface Control<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface SliderProps extends Control<number> {
  readonly range: { readonly min: number; readonly max: number };
  readonly step?: number;
  readonly ink?: Ink;
  /** The value in words, where the bare number will not do. */
  readonly text?: string;
}

export function Slider(props: SliderProps): JSX.Element {
  const { label, value, onChange, range, step = 1, ink = 'plain' } = props;
  const text = props.text ?? figures(value, step < 1 ? 2 : 0);
  const color = cssColor(INK[ink]);
  return (
    <label class="lab-slider" style={{ color, accentColor: color }}>
      <span>{label}</span>
      <input
        type="range"
        min={range.min}
        max={range.max}
        step={step}
        value={value}
        aria-label={label}
        aria-valuetext={text}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <span>{text}</span>
    </label>
  );
}

export function Switch({ label, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <label class="lab-switch">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

interface ChooserProps<T> extends Control<T> {
  readonly options: readonly (readonly [value: T, label: string])[];
}

export function Chooser<T>({ label, value, onChange, options }: ChooserProps<T>): JSX.Element {
  return (
    <label class="lab-chooser">
      <span>{label}</span>
      <QuietSelect
        aria-label={label}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option value={String(option)}>{text}</option>
        ))}
      </QuietSelect>
    </label>
  );
}

export function Group(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset>
      <legend>{props.title}</legend>
      {props.children}
    </fieldset>
  );
}
