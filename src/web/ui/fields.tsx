/** The form controls of the settings, the inspector, the import dialog and the lab. */
import type { ComponentProps, JSX, TargetedKeyboardEvent } from 'preact';
import { useId, useRef } from 'preact/hooks';
import './fields.css';

export interface ValueProps<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface LabelProps {
  readonly label: string;
}

export type Option<T> = readonly [value: T, text: string];

interface SelectProps<T>
  extends ValueProps<T>, Pick<ComponentProps<'select'>, 'id' | 'class' | 'disabled'> {
  readonly options: readonly Option<T>[];
  /**
   * For a page with keys of its own. After a click, the next key takes the focus away and goes to
   * the page. A list that was reached with Tab keeps the keys, as any other does.
   */
  readonly isQuiet?: boolean;
}

/** A drop-down list with no label. */
export function Select<T>({
  options,
  value,
  onChange,
  isQuiet,
  ...rest
}: SelectProps<T>): JSX.Element {
  const wasClicked = useRef(false);
  const passToPage = (event: TargetedKeyboardEvent<HTMLSelectElement>): void => {
    if (!isQuiet || !wasClicked.current || event.code === 'Tab') return;
    event.stopPropagation();
    event.currentTarget.blur();
    const copy = new KeyboardEvent(event.type, event);
    if (!document.body.dispatchEvent(copy)) event.preventDefault();
  };
  return (
    <select
      {...rest}
      value={String(value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      onPointerDown={() => (wasClicked.current = true)}
      onBlur={() => (wasClicked.current = false)}
      onKeyDown={passToPage}
    >
      {options.map(([option, text]) => (
        <option value={String(option)}>{text}</option>
      ))}
    </select>
  );
}

/** A drop-down list with its label. */
export function Choice<T>({ label, ...select }: LabelProps & SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Select id={id} {...select} />
    </div>
  );
}

export interface SliderProps extends LabelProps, ValueProps<number> {
  readonly range: { readonly min: number; readonly max: number };
  readonly step?: number;
  /** The value as it is shown and spoken. */
  readonly text: string;
  readonly color?: string;
}

export function Slider(props: SliderProps): JSX.Element {
  const { label, value, onChange, range, step, text, color } = props;
  const id = useId();
  return (
    <div class="field" style={{ color, accentColor: color }}>
      <label for={id}>{label}</label>
      <span class="field-value" aria-hidden="true">
        {text}
      </span>
      <input
        id={id}
        type="range"
        min={range.min}
        max={range.max}
        step={step}
        value={value}
        aria-valuetext={text}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Checkbox({
  label,
  value,
  onChange,
}: LabelProps & ValueProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span>{label}</span>
    </label>
  );
}

type TextBoxProps = Pick<
  ComponentProps<'input'>,
  'id' | 'value' | 'placeholder' | 'onInput' | 'onBlur' | 'onKeyDown'
> & {
  readonly suggestions?: readonly string[];
};

/** One line of text. Numbers are typed here too, as a number input would drop a decimal comma. */
export function TextBox({ suggestions, ...rest }: TextBoxProps): JSX.Element {
  const id = useId();
  return (
    <>
      <input
        type="text"
        list={suggestions && id}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        {...rest}
      />
      <datalist id={id}>
        {suggestions?.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </>
  );
}
