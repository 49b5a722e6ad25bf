import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isGlyph, isWall } from '../../../../engine/map/doc';
import { meaningOfGlyph, setField, type Meaning } from '../../../../engine/edit';
import { writtenAt } from '../../../../engine/edit/draft';
import { thingsIn, withThings } from '../../../../engine/edit/meanings';
import { quote } from '../../../../engine/map/problem';
import type { ThingData } from '../../../../engine/map/write';
import { KINDS } from '../../../../engine/things/registry';
import { Select, TextBox, type Option } from '../../../ui/fields';
import type { EditorSession } from '../session';
import { changedMeaning, removeLegendEntry } from './edits';
import { Form, MeaningForm, type PanelProps } from './form';
import { figureTitle } from './figure-panel';
import { shapeFields, thingFields } from './map-fields';
import { meaningLabel, asKind, newThing, thingLabel } from './variants';
import { MeaningPicture } from './pictures';
import { valuesIn } from './values';
import { Section } from './section';

export function LegendPanel({ session, draft }: PanelProps): JSX.Element {
  const [added, setAdded] = useState('');
  const [fault, setFault] = useState<string | null>(null);
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const input = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    const glyph = input.value.trim() || input.value;
    if (!isGlyph(glyph)) return setFault('Use one character or a whole number.');
    if (Object.hasOwn(draft.doc.legend, glyph))
      return setFault(`${quote(glyph)} is in the legend already.`);
    session.apply(setField(['legend', glyph], meaningOfGlyph(draft, glyph) ?? {}));
    setFault(null);
    setAdded(glyph);
    input.value = '';
  };
  return (
    <>
      {Object.keys(draft.doc.legend).map((glyph) => {
        const meaning = meaningOfGlyph(draft, glyph) ?? {};
        const title = (
          <>
            <MeaningPicture session={session} meaning={meaning} />
            <kbd>{glyph}</kbd> <span>{meaningLabel(meaning)}</span>
          </>
        );
        return (
          <Section key={glyph} title={title} startsOpen={glyph === added}>
            <Entry
              session={session}
              glyph={glyph}
              meaning={valuesIn(writtenAt(draft, ['legend', glyph]))}
            />
          </Section>
        );
      })}
      <form class="buttons field-control" onSubmit={add}>
        <TextBox aria-label="New character or number" placeholder="character or number" />
        <button>Add entry</button>
      </form>
      {fault && (
        <p class="field-fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}

interface EntryProps {
  readonly session: EditorSession;
  readonly glyph: string;
  readonly meaning: Meaning;
}

const KIND_OPTIONS = [...KINDS.keys()].map((kind): Option<string> => [kind, kind]);

function Entry({ session, glyph, meaning }: EntryProps): JSX.Element {
  const things = thingsIn(meaning);
  const write = (next: Meaning): void => void session.apply(setField(['legend', glyph], next));
  const replace = (nth: number, ...others: ThingData[]): void =>
    write(withThings(meaning, [...things.slice(0, nth), ...others, ...things.slice(nth + 1)]));
  const change = (nth: number, name: string, value: unknown): void => {
    const data = things[nth];
    if (name === 'kind') return replace(nth, { ...data, ...asKind(data, value as string) });
    const changed = things.map((thing) => (thing === data ? { ...data, [name]: value } : thing));
    session.applyAsTyped(setField(['legend', glyph], withThings(meaning, changed)));
  };
  return (
    <>
      <MeaningForm
        session={session}
        meanings={[meaning]}
        isEntry
        onChange={(name, value) => write(changedMeaning(meaning, name, value))}
      />
      {[meaning.shape ?? []]
        .flat()
        .map(valuesIn)
        .map((shape, nth) => {
          const path = ['legend', glyph, 'shape', ...(Array.isArray(meaning.shape) ? [nth] : [])];
          return (
            <fieldset key={`shape ${nth}`}>
              <legend>{figureTitle(shape)}</legend>
              <Form
                session={session}
                fields={shapeFields(String(shape.form)).filter(({ name }) => name !== 'storey')}
                values={shape}
                onChange={(name, value) => session.applyAsTyped(setField([...path, name], value))}
              />
              <button type="button" onClick={() => session.apply(setField(path, undefined))}>
                Remove shape
              </button>
            </fieldset>
          );
        })}
      {things.map((data, nth) => (
        <fieldset key={nth}>
          <legend>{thingLabel(data)}</legend>
          <Form
            session={session}
            fields={thingFields(data.kind, false)}
            values={data}
            onChange={(name, value) => change(nth, name, value)}
          />
          <button type="button" onClick={() => replace(nth)}>
            Remove thing
          </button>
        </fieldset>
      ))}
      <div class="buttons field-control">
        {!isWall(meaning) && (
          <Select
            aria-label="Add a thing"
            data-field="thing"
            options={[['', 'Add a thing…'], ...KIND_OPTIONS]}
            value=""
            onChange={(kind) => replace(things.length, newThing(kind))}
          />
        )}
        <button type="button" onClick={() => session.apply(removeLegendEntry(glyph))}>
          Remove entry
        </button>
      </div>
    </>
  );
}
