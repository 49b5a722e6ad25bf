import type { JSX } from 'preact';
import { isWall } from '../../../../engine/map/doc';
import type { Meaning } from '../../../../engine/edit';
import type { EditorSession } from '../session';
import { isWallField } from './edits';
import { textOf } from './fields';
import { MIXED } from './field-row';
import { Form } from './form';
import { MAP_FIELDS, MEANING_FIELDS } from './map-fields';
import { valuesIn, type Values } from './values';

interface Props {
  readonly session: EditorSession;
  readonly meanings: readonly Meaning[];
  readonly onChange: (name: string, value: unknown) => void;
}

/** What one or more cells mean. An empty field shows what the map gives it. */
export function MeaningForm({ session, meanings, onChange }: Props): JSX.Element {
  const map = valuesIn(session.document.doc.value);
  const open = meanings.filter((meaning) => !isWall(meaning));
  const values: Record<string, unknown> = {};
  const fields = MEANING_FIELDS.flatMap((field) => {
    const { name } = field;
    const all = (isWallField(name) ? meanings : open).map((meaning) => (meaning as Values)[name]);
    if (all.length === 0) return [];
    if (new Set(all).size > 1) return { ...field, placeholder: MIXED };
    values[name] = all[0];
    const source = name === 'side' ? 'wall' : name;
    const usual = !isWallField(name) && MAP_FIELDS.find((other) => other.name === source);
    return usual ? { ...field, placeholder: textOf(map[source]) || usual.placeholder } : field;
  });
  return <Form session={session} fields={fields} values={values} onChange={onChange} />;
}
