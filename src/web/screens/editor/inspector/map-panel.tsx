import type { JSX } from 'preact';
import { STOREY_HEIGHT } from '../../../../engine/map/doc';
import { isEmbedded } from '../../../../engine/map/named-files';
import { addStorey, removeStorey, setField, setStoreyHeight } from '../../../../engine/edit';
import { cellOf, writtenAt } from '../../../../engine/edit/draft';
import { FileButton } from '../../../ui/buttons';
import { addFiles } from './add-files';
import { textOf, type Field } from './fields';
import { FigureList } from './figure-panel';
import { Form, type PanelProps } from './form';
import { InventoryPanel } from './inventory-panel';
import { LegendPanel } from './legend-panel';
import { MAP_FIELDS, STOREY_FIELDS, TEXTURE_FIELDS } from './map-fields';
import { MaterialPicture } from './pictures';
import { Section } from './section';
import { CappedList, ThingList } from './thing-list';
import { valuesIn, withMember } from './values';

const GROUPS = {
  'Heights and materials': ['floor', 'ceiling', 'wall', 'floorMaterial', 'ceilingMaterial'],
  'Sky, light and sound': ['sky', 'ambient', 'ambientColor', 'torch', 'ambience', 'music', 'fog'],
  Start: ['start'],
};
const FILE_FIELDS = ['version', '$schema'];
const GROUPED = [...Object.values(GROUPS).flat(), ...FILE_FIELDS];

export function MapPanel({ session, draft }: PanelProps): JSX.Element {
  const parts = { session, draft };
  return (
    <>
      <MapForm
        {...parts}
        names={MAP_FIELDS.map(({ name }) => name).filter((name) => !GROUPED.includes(name))}
      />
      {Object.entries(GROUPS).map(([title, names], i) => (
        <Section key={title} title={title} startsOpen={i === 0}>
          <MapForm {...parts} names={names} />
        </Section>
      ))}
      <Section title="Storeys">
        <Storeys {...parts} />
      </Section>
      <Section title="Legend">
        <LegendPanel {...parts} />
      </Section>
      <Section title="Textures">
        <Textures {...parts} />
      </Section>
      <Section title="Sounds">
        <Sounds {...parts} />
      </Section>
      <Section title="Inventory">
        <InventoryPanel {...parts} />
      </Section>
      <Section title="Things">
        <ThingList session={session} />
      </Section>
      <Section title="Areas and shapes">
        <FigureList {...parts} />
      </Section>
      <Section title="Portals">
        <Portals {...parts} />
      </Section>
      <Section title="File">
        <MapForm {...parts} names={FILE_FIELDS} />
      </Section>
    </>
  );
}

/** Some of the fields at the top of the map. */
export function MapForm({
  session,
  draft,
  names,
}: PanelProps & { readonly names: string[] }): JSX.Element {
  const fields = names.flatMap((name) => MAP_FIELDS.filter((field) => field.name === name));
  const values = Object.fromEntries(names.map((name) => [name, writtenAt(draft, [name])]));
  return (
    <Form
      session={session}
      fields={fields}
      values={values}
      onChange={(name, value) => session.applyAsTyped(setField([name], value))}
    />
  );
}

function Storeys({ session, draft }: PanelProps): JSX.Element {
  const { storeys } = draft.doc;
  const remove = (index: number): void => {
    const shown = session.storey.peek();
    const after = session.apply(removeStorey(index)).draft;
    if (after?.doc.storeys.length === storeys.length - 1 && shown >= index) {
      session.storey.value = Math.max(0, shown - 1);
    }
  };
  const add = (): void => {
    const after = session.apply(addStorey()).draft;
    if (after?.doc.storeys.length === storeys.length + 1) session.storey.value = storeys.length;
  };
  return (
    <>
      {storeys.map((_, index) => (
        <fieldset key={index}>
          <legend>Storey {index}</legend>
          <Form
            session={session}
            fields={STOREY_FIELDS.map((field) => ({
              ...field,
              placeholder: textOf(index * STOREY_HEIGHT),
            }))}
            values={{ z: writtenAt(draft, ['storeys', index, 'z']) }}
            onChange={(name, z) =>
              session.applyAsTyped(
                typeof z === 'number'
                  ? setStoreyHeight(index, z)
                  : setField(['storeys', index, name], z),
              )
            }
          />
          {storeys.length > 1 && (
            <button type="button" onClick={() => remove(index)}>
              Remove storey {index}
            </button>
          )}
        </fieldset>
      ))}
      <button type="button" onClick={add}>
        Add a storey
      </button>
    </>
  );
}

/** An embedded picture is too long to show. A path typed here takes its place. */
function isEmbeddedFile(value: unknown): boolean {
  return typeof value === 'string' && isEmbedded(value);
}

function Shared({ name }: { readonly name: string }): JSX.Element {
  return <p class="aside">{name} is shared by the game.</p>;
}

function Textures({ session, draft }: PanelProps): JSX.Element {
  return (
    <>
      {Object.keys(draft.doc.textures).map((name) => {
        const path = ['textures', name];
        const written = writtenAt(draft, path);
        if (written === undefined) return <Shared key={name} name={name} />;
        const texture = typeof written === 'string' ? { image: written } : valuesIn(written);
        const fields = TEXTURE_FIELDS.map((field): Field =>
          isEmbeddedFile(texture[field.name]) ? { ...field, placeholder: 'embedded' } : field,
        );
        const shown = Object.entries(texture).filter(([, value]) => !isEmbeddedFile(value));
        const title = (
          <>
            <MaterialPicture session={session} name={name} /> <span>{name}</span>
          </>
        );
        return (
          <Section key={name} title={title}>
            <Form
              session={session}
              fields={fields}
              values={Object.fromEntries(shown)}
              onChange={(field, value) =>
                session.apply(setField(path, withMember(texture, field, value)))
              }
            />
            <button type="button" onClick={() => session.apply(setField(path, undefined))}>
              Remove texture
            </button>
          </Section>
        );
      })}
      <FileButton label="Add a picture…" onFiles={(files) => void addFiles(session, files)} />
    </>
  );
}

function Sounds({ session, draft }: PanelProps): JSX.Element {
  return (
    <>
      {Object.entries(draft.doc.sounds).map(([name, source]) =>
        writtenAt(draft, ['sounds', name]) === undefined ? (
          <Shared key={name} name={name} />
        ) : (
          <fieldset key={name}>
            <legend>{name}</legend>
            <p>{isEmbedded(source) ? 'Embedded' : source}</p>
            <button
              type="button"
              onClick={() => session.apply(setField(['sounds', name], undefined))}
            >
              Remove sound
            </button>
          </fieldset>
        ),
      )}
      <FileButton label="Add a sound…" onFiles={(files) => void addFiles(session, files)} />
    </>
  );
}

function Portals({ session, draft }: PanelProps): JSX.Element {
  return (
    <CappedList items={draft.doc.portals} none="None. The portal tool joins two walls.">
      {(portal, index) =>
        portal && (
          <button
            type="button"
            key={index}
            class="entry"
            onClick={() => session.show(cellOf(portal.from.at), { type: 'portal', index })}
          >
            {[portal.from, portal.to].map(({ at, side }) => `${textOf(at)} ${side}`).join(' ↔ ')}
          </button>
        )
      }
    </CappedList>
  );
}
