import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { namesIn } from '../../../engine/map/edit/wires';
import type { EditorSession } from '../session';
import { Choice, ColorWell, FieldPicture, Picker } from './controls';
import {
  faultOf,
  textOf,
  valueOfText,
  valuesIn,
  withMember,
  type Field,
  type Values,
} from './fields';

interface FormProps {
  readonly session: EditorSession;
  readonly fields: readonly Field[];
  /** As written. */
  readonly values: Values;
  /** `undefined` is the way back to the default. */
  readonly onChange: (name: string, value: unknown) => void;
}

/** A control for each field of a schema. */
export function Form({ session, fields, values, onChange }: FormProps): JSX.Element {
  return (
    <>
      {fields.map((field) => {
        const { name } = field;
        const value = values[name];
        return field.control === 'group' ? (
          <fieldset key={name} data-field={name}>
            <legend title={field.help}>{field.label}</legend>
            <Form
              session={session}
              fields={field.members}
              values={valuesIn(value)}
              onChange={(member, inner) => onChange(name, withMember(value, member, inner))}
            />
          </fieldset>
        ) : (
          <Row
            key={name}
            session={session}
            field={field}
            value={value}
            onChange={(next) => onChange(name, next)}
          />
        );
      })}
    </>
  );
}

interface RowProps {
  readonly session: EditorSession;
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const MOST_SUGGESTIONS = 100;

function Row({ session, field, value, onChange }: RowProps): JSX.Element {
  const { control, label, placeholder } = field;
  const id = useId();
  const written = textOf(value);
  /** Text that is not in the map: still being typed, or refused. */
  const [typed, setTyped] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isPicking, setPicking] = useState(false);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const doc = session.document.doc.value!;
  const fault = refusal ?? (value === undefined ? null : faultOf(doc, field, value));

  const forget = (): void => {
    setTyped(null);
    setRefusal(null);
  };
  const offer = (next: unknown): void => {
    const reason = faultOf(doc, field, next);
    if (reason) return setRefusal(reason);
    forget();
    onChange(next);
  };
  const commit = (): void => {
    if (typed !== null) offer(valueOfText(field, typed));
  };
  useLayoutEffect(forget, [written]);
  // A press on the plan changes the selection before the field would lose the focus.
  useLayoutEffect(() => {
    if (typed === null) return;
    const onPress = ({ target }: Event): void => {
      if (!(target as Element).closest?.('.inspector')) input.current?.blur();
    };
    addEventListener('pointerdown', onPress, true);
    return () => removeEventListener('pointerdown', onPress, true);
  }, [typed === null]);

  const typing = {
    id,
    ref: input,
    value: typed ?? written,
    placeholder,
    'aria-invalid': fault !== null,
    'aria-describedby': `${id}-help`,
    onInput: (): void => setTyped(input.current!.value),
    onBlur: commit,
    onKeyDown: ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Escape') forget();
      if (key === 'Enter' && !isComposing && control !== 'long text') commit();
    },
  };
  const hasPictures = control === 'material' || control === 'picture';
  const shown = written || placeholder;
  return (
    <div class="field" data-field={field.name} data-control={control}>
      <label for={id} title={field.help}>
        {label}
      </label>
      <div class="field-control">
        {hasPictures && (
          <button
            type="button"
            class="swatch"
            aria-label={`Choose: ${label}`}
            aria-expanded={isPicking}
            onClick={() => setPicking(!isPicking)}
          >
            {faultOf(doc, field, shown) ? (
              '…'
            ) : (
              <FieldPicture session={session} field={field} name={shown} />
            )}
          </button>
        )}
        {control === 'color' && (
          <ColorWell label={`Choose: ${label}`} value={shown} onChange={offer} />
        )}
        {control === 'choice' ? (
          <Choice id={id} field={field} value={value} onChange={offer} />
        ) : control === 'long text' ? (
          <textarea rows={4} {...typing} />
        ) : (
          <input
            type="text"
            list={`${id}-list`}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            {...typing}
          />
        )}
        <datalist id={`${id}-list`}>
          {suggestionsFor(session, field, typing.value).map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
        {!field.isRequired && (value !== undefined || placeholder === MIXED) && (
          <button
            type="button"
            class="field-reset"
            aria-label={`Reset: ${label}`}
            title="Back to the default"
            onClick={() => offer(undefined)}
          >
            ↺
          </button>
        )}
      </div>
      {isPicking && <Picker session={session} field={field} name={shown} onChange={offer} />}
      {fault && (
        <p class="field-fault" role="alert">
          {fault}
        </p>
      )}
      <p class="field-help" id={`${id}-help`}>
        {field.help} {limitsOf(field)}
      </p>
    </div>
  );
}

/** The placeholder of a field that differs among the things that it stands for. */
export const MIXED = 'mixed';

function limitsOf({ control, shapes: [{ minimum, maximum = Infinity }] }: Field): string {
  const isBounded =
    control === 'number' && minimum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return isBounded ? `From ${minimum} to ${maximum}.` : '';
}

/** In a list of names, they complete the last one. */
function suggestionsFor(
  session: EditorSession,
  { control, options }: Field,
  text: string,
): string[] {
  if (control !== 'name' && control !== 'names') return options.map(textOf);
  const before = control === 'names' ? text.replace(/[^,]*$/, '').replace(/,$/, ', ') : '';
  const names = [...namesIn(session.document.draft.value!)].filter(
    (name) => typeof name === 'string',
  );
  return names.slice(0, MOST_SUGGESTIONS).map((name) => before + name);
}
