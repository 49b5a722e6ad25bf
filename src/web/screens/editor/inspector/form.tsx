import type { JSX } from 'preact';
import type { EditorSession } from '../session';
import { FieldRow, MIXED } from './field-row';
import { textOf, type Field } from './fields';
import { valuesIn, withMember, type Values } from './values';
import { isWall } from '../../../../engine/map/doc';
import {
  defaultsAt,
  meaningOfGlyph,
  type CellRef,
  type Draft,
  type Meaning,
} from '../../../../engine/edit';
import { isWallField } from './edits';
import { MAP_FIELDS, MEANING_FIELDS } from './map-fields';

interface MeaningFormProps {
  readonly session: EditorSession;
  readonly meanings: readonly Meaning[];
  /** The cell whose areas give the defaults. */
  readonly cell?: CellRef;
  /** It is a legend entry as written, which may be like another. */
  readonly isEntry?: boolean;
  readonly onChange: (name: string, value: unknown) => void;
}

/** The fields of one or more cells. An empty field shows its default. */
export function MeaningForm({
  session,
  meanings,
  cell,
  isEntry,
  onChange,
}: MeaningFormProps): JSX.Element {
  const draft = session.document.draft.value!;
  const map = valuesIn(cell ? defaultsAt(draft.doc, cell) : draft.doc);
  const { like } = meanings[0];
  const inherited = valuesIn(like !== undefined && meaningOfGlyph(draft, like));
  const open = meanings.filter((meaning) => !isWall(meaning));
  const values: Record<string, unknown> = {};
  const fields = MEANING_FIELDS.flatMap((field) => {
    const { name } = field;
    if (name === 'like' && !isEntry) return [];
    const all = (isWallField(name) || name === 'like' ? meanings : open).map(
      (meaning) => (meaning as Values)[name],
    );
    if (all.length === 0) return [];
    if (new Set(all).size > 1) return { ...field, placeholder: MIXED };
    values[name] = all[0];
    if (name in inherited) return { ...field, placeholder: textOf(inherited[name]) };
    const source = name === 'side' ? 'wall' : name;
    const usual = !isWallField(name) && MAP_FIELDS.find((other) => other.name === source);
    return usual ? { ...field, placeholder: textOf(map[source]) || usual.placeholder } : field;
  });
  return <Form session={session} fields={fields} values={values} onChange={onChange} />;
}

interface FormProps {
  readonly session: EditorSession;
  readonly fields: readonly Field[];
  /** As they are written in the map, without defaults. */
  readonly values: Values;
  /** A value of `undefined` resets the field to its default. */
  readonly onChange: (name: string, value: unknown) => void;
}

/** A control for each field of a schema. */
export function Form({ session, fields, values, onChange }: FormProps): JSX.Element {
  return (
    <>
      {fields.map((field) => {
        const { name } = field;
        const value = values[name];
        if (field.control === 'groups') {
          return (
            <GroupList
              key={name}
              session={session}
              field={field}
              value={value}
              onChange={(list) => onChange(name, list)}
            />
          );
        }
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
          <FieldRow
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

interface GroupListProps {
  readonly session: EditorSession;
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (list: unknown[]) => void;
}

/** A list of groups of fields, such as the lines that a person says. It keeps at least one. */
function GroupList({ session, field, value, onChange }: GroupListProps): JSX.Element {
  const list: unknown[] = Array.isArray(value) ? value : [];
  const replace = (from: number, count: number, ...others: unknown[]): void =>
    onChange([...list.slice(0, from), ...others, ...list.slice(from + count)]);
  return (
    <div data-field={field.name} data-control="groups">
      {list.map((group, i) => (
        <fieldset key={i}>
          <legend title={field.help}>{`${field.label} ${i + 1}`}</legend>
          <Form
            session={session}
            fields={field.members}
            values={valuesIn(group)}
            onChange={(member, inner) => replace(i, 1, withMember(group, member, inner) ?? {})}
          />
          <div class="buttons">
            <button
              type="button"
              disabled={i === 0}
              onClick={() => replace(i - 1, 2, group, list[i - 1])}
            >
              Move up
            </button>
            <button type="button" disabled={list.length === 1} onClick={() => replace(i, 1)}>
              Remove
            </button>
          </div>
        </fieldset>
      ))}
      <div class="buttons">
        <button
          type="button"
          disabled={list.length >= (field.types[0].maxItems ?? Infinity)}
          onClick={() => replace(list.length, 0, {})}
        >
          Add a line
        </button>
      </div>
    </div>
  );
}

export interface PanelProps {
  readonly session: EditorSession;
  readonly draft: Draft;
}
