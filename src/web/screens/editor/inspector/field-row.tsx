import { createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { namesIn } from '../../../../engine/edit/wires';
import { ENDING } from '../../../../engine/game/schema';
import { TextBox } from '../../../ui/fields';
import { StylePicker } from '../../../ui/style-picker';
import type { EditorSession } from '../session';
import { ColorWell, FieldPicture, FieldSelect, Picker } from './controls';
import { takesList, textOf, type Field } from './fields';
import { faultOf, styleNames, textOfValue, valueOfText } from './values';

/** Keeps text that was refused, so that it is still there when its subject is selected again. */
export const RefusedTexts = createContext<{ subject: string; refused: Map<string, string> } | null>(
  null,
);

interface Props {
  readonly session: EditorSession;
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const MOST_SUGGESTIONS = 100;
/**
 * The page can close with no blur event. On these events typed text is entered, or, if it is
 * refused, the browser asks before it leaves.
 */
const LEAVING = ['beforeunload', 'pagehide', 'visibilitychange', 'popstate'];

/** One field: its control, its help, and what is typed there until the map accepts it. */
export function FieldRow({ session, field, value, onChange }: Props): JSX.Element {
  const { control, label, placeholder } = field;
  const id = useId();
  const written = textOfValue(field, value);
  const doc = session.document.doc.value!;
  const keeper = useContext(RefusedTexts);
  const key = JSON.stringify([keeper?.subject, field.name, written]);
  /** Text that is not in the map: still being typed, or refused. */
  const [typed, setTyped] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isPicking, setPicking] = useState(false);
  const fault = refusal ?? (value === undefined ? null : faultOf(doc, field, value));

  const recall = (): void => {
    const kept = keeper?.refused.get(key) ?? null;
    setTyped(kept);
    setRefusal(kept === null ? null : faultOf(doc, field, valueOfText(field, kept)));
  };
  const forget = (): void => {
    keeper?.refused.delete(key);
    recall();
  };
  const offer = (next: unknown): void => {
    const reason = faultOf(doc, field, next);
    if (reason) return setRefusal(reason);
    forget();
    onChange(next);
  };
  const commit = (): void => {
    if (typed === null) return;
    keeper?.refused.set(key, typed);
    offer(valueOfText(field, typed));
  };
  /** With nothing typed, Ctrl+Z undoes the map's last change. */
  const undo = (event: KeyboardEvent): void => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    if (!isUndo || typed !== null || event.defaultPrevented) return;
    event.preventDefault();
    session.document[event.shiftKey ? 'redo' : 'undo']();
  };
  const onLeave = useRef<(event: Event) => void>(commit);
  onLeave.current = (event): void => {
    commit();
    if (typed !== null && faultOf(doc, field, valueOfText(field, typed))) event.preventDefault();
  };
  useLayoutEffect(recall, [key]);
  // A press on the plan changes the selection before the field would lose the focus.
  useLayoutEffect(() => {
    if (typed === null) return;
    const onPress = ({ target }: Event): void => {
      if (!(target as Element).closest?.('.inspector')) document.getElementById(id)?.blur();
    };
    const ending = new AbortController();
    const options = { capture: true, signal: ending.signal };
    addEventListener('pointerdown', onPress, options);
    for (const type of LEAVING) addEventListener(type, (event) => onLeave.current(event), options);
    session.unenteredFields.value++;
    return (): void => {
      ending.abort();
      session.unenteredFields.value--;
    };
  }, [typed === null]);

  const typing = {
    id,
    value: typed ?? written,
    placeholder,
    'aria-invalid': fault !== null,
    'aria-describedby': `${id}-help`,
    onInput: ({ target }: Event): void => setTyped((target as HTMLInputElement).value),
    onBlur: commit,
    onKeyDown: ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Escape') forget();
      if (key === 'Enter' && !isComposing && control !== 'long text') commit();
    },
  };
  const hasPictures = control === 'material' || control === 'picture';
  const shown = written || placeholder;
  return (
    <div class="field" data-field={field.name} data-control={control} onKeyDown={undo}>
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
        {control === 'choice' || control === 'sound' || control === 'room' ? (
          <FieldSelect
            id={id}
            field={withOwnOptions(session, field)}
            value={value}
            onChange={offer}
          />
        ) : control === 'long text' ? (
          <textarea rows={4} {...typing} />
        ) : (
          <TextBox suggestions={suggestionsFor(session, field, typing.value)} {...typing} />
        )}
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
      {control === 'style' && (
        <StylePicker names={styleNames(doc)} value={value} onChange={offer} />
      )}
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

/** Adds the map's own sounds, or the rooms of its game. */
function withOwnOptions({ document, game }: EditorSession, field: Field): Field {
  if (field.control === 'room')
    return {
      ...field,
      placeholder: 'the next room',
      options: [...(game?.rooms.value ?? []), ENDING],
    };
  if (field.control !== 'sound') return field;
  const { sounds } = document.doc.value!;
  return { ...field, options: [...new Set([...Object.keys(sounds), ...field.options])] };
}

function limitsOf(field: Field): string {
  const {
    control,
    types: [{ minimum, maximum = Infinity }],
  } = field;
  if (control === 'long text' && takesList(field)) return 'A line of --- begins a new page.';
  const isBounded =
    control === 'number' && minimum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return isBounded ? `From ${minimum} to ${maximum}.` : '';
}

/** In a list of names, a suggestion completes the last name. */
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
