import type { JSX } from 'preact';
import type { Signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { SKY, type MapDoc } from '../../../../engine/map/doc';
import { meaningOfGlyph, type Meaning } from '../../../../engine/edit';
import type { ThingData } from '../../../../engine/map/write';
import { KINDS } from '../../../../engine/things/registry';
import { WALL_NAMES } from '../../../../engine/world/built-in-materials';
import { FileButton } from '../../../ui/buttons';
import { SHAPE_FORMS, type FormName } from '../../../../engine/map/shapes';
import { meaningKey } from '../../../../engine/edit/meanings';
import { compileStyle } from '../../../../engine/map/compiler/styles';
import { Materials } from '../../../../engine/map/materials';
import { Icon, type IconName } from '../chrome/icon';
import { OPENINGS, type EditorSession } from '../session';
import { addFiles, takeFileDrops } from './add-files';
import { CEILINGS, choose, FLOORS, openMeaningOf, presetHeights, PRESETS } from './brushes';
import { ColorWell, Swatch } from './controls';
import { helpForKind, capitalized } from './fields';
import type { PanelProps } from './form';
import { meaningLabel, thingLabel, variantsOf, variesInPlay } from './variants';
import { MaterialPicture, MeaningPicture, Picture, ThingPicture } from './pictures';
import { Section } from './section';
import './palette.css';

interface Props {
  readonly session: EditorSession;
  readonly doc: MapDoc;
}

/** A row of text holds no higher wall number. */
const LAST_DIGIT = 9;

/** All that can be put on the brush. */
export function Palette({ session }: Pick<Props, 'session'>): JSX.Element | null {
  useEffect(() => takeFileDrops(session), [session]);
  const draft = session.document.draft.value;
  if (!draft) return null;
  const { doc } = draft;
  return (
    <section class="palette" aria-label="Palette">
      <Section title="Walls" startsOpen>
        <Walls session={session} doc={doc} />
      </Section>
      <Section title="Shapes and openings" startsOpen>
        <Forms session={session} />
      </Section>
      <Section title="Things" startsOpen>
        <Things session={session} doc={doc} />
      </Section>
      <Section title="Open cells" startsOpen>
        <OpenCells session={session} doc={doc} />
      </Section>
      {Object.keys(doc.legend).length > 0 && (
        <Section title="In this map" startsOpen>
          <Legend session={session} draft={draft} />
        </Section>
      )}
    </section>
  );
}

function Walls({ session, doc }: Props): JSX.Element {
  const [color, setColor] = useState('#4f8fba');
  const brush = session.brush.value;
  const chosen = brush.type === 'cell' ? brush.meaning : undefined;
  const pick = (meaning: Meaning): void => choose(session, { type: 'cell', meaning });
  const names = new Set([...WALL_NAMES, ...Object.keys(doc.textures), color]);
  const walls: Meaning[] = [{ mirror: true }, ...[...names].map((wall) => ({ wall }))];
  const pickColor = (wall: string): void => {
    setColor(wall);
    pick({ wall });
  };
  return (
    <div class="swatches">
      {compileStyle(doc, doc.style, new Materials(doc))
        ?.walls.slice(0, LAST_DIGIT)
        .map(({ picture, tint }, i) => (
          <Swatch
            key={i}
            label={`Wall ${i + 1} of the style`}
            isChosen={chosen?.wall === i + 1}
            onChoose={() => pick({ wall: i + 1 })}
          >
            <Picture session={session} folder="textures" picture={picture} tint={tint} />
          </Swatch>
        ))}
      {walls.map((meaning) => (
        <Swatch
          key={meaningLabel(meaning)}
          label={meaningLabel(meaning)}
          isChosen={!!chosen && meaningKey(doc, chosen) === meaningKey(doc, meaning)}
          onChoose={() => pick(meaning)}
        >
          <MeaningPicture session={session} meaning={meaning} />
        </Swatch>
      ))}
      <ColorWell label="Any colour" value={color} onChange={pickColor} />
      <FileButton label="Add a picture…" onFiles={(files) => void addFiles(session, files)} />
    </div>
  );
}

/** Each takes up its tool, with that form. */
function Forms({ session }: Pick<Props, 'session'>): JSX.Element {
  const swatches = <Name extends IconName>(
    tool: 'shape' | 'opening',
    chosen: Signal<Name>,
    names: Name[],
  ): JSX.Element[] =>
    names.map((name) => (
      <Swatch
        key={name}
        label={`${capitalized(tool)}: ${name}`}
        caption={name}
        isChosen={session.tool.value === tool && chosen.value === name}
        onChoose={() => {
          chosen.value = name;
          session.tool.value = tool;
        }}
      >
        <span class="swatch-picture swatch-form">
          <Icon name={name} />
        </span>
      </Swatch>
    ));
  return (
    <div class="swatches">
      {swatches('shape', session.form, Object.keys(SHAPE_FORMS) as FormName[])}
      {swatches('opening', session.opening, Object.keys(OPENINGS) as (keyof typeof OPENINGS)[])}
    </div>
  );
}

function Things({ session, doc }: Props): JSX.Element {
  const brush = session.brush.value;
  const chosen = brush.type === 'thing' && thingLabel({ ...brush.fields, kind: brush.kind });
  const swatch = (data: ThingData, hasCaption: boolean): JSX.Element => {
    const { kind, ...fields } = data;
    const label = thingLabel(data);
    return (
      <Swatch
        key={label}
        label={label}
        caption={hasCaption ? kind : undefined}
        hint={helpForKind(kind)}
        isChosen={chosen === label}
        onChoose={() => choose(session, { type: 'thing', kind, fields })}
      >
        <ThingPicture session={session} data={data} />
      </Swatch>
    );
  };
  const families = [...KINDS.values()].map((kind) => ({ kind, things: variantsOf(doc, kind) }));
  const varied = families.filter(({ things }) => things.length > 1);
  return (
    <>
      {varied
        .filter(({ kind }) => variesInPlay(kind))
        .map(({ kind, things }) => (
          <div class="swatches" key={kind.name}>
            {things.map((data) => swatch(data, false))}
          </div>
        ))}
      <div class="swatches">
        {families.flatMap(({ things }) => (things.length === 1 ? swatch(things[0], true) : []))}
      </div>
      {varied
        .filter(({ kind }) => !variesInPlay(kind))
        .map(({ kind, things }) => (
          <div class="swatches" key={kind.name}>
            <h4>{capitalized(kind.name)}</h4>
            {things.map((data) => swatch(data, false))}
          </div>
        ))}
    </>
  );
}

/** A preset, a floor and a ceiling combine on the brush. A second click takes one off. */
function OpenCells({ session, doc }: Props): JSX.Element {
  const chosen = openMeaningOf(session.brush.value);
  const toggle = (part: Meaning): { isChosen: boolean; onChoose: () => void } => {
    const names = Object.keys(part) as (keyof Meaning)[];
    const isChosen = chosen !== null && names.every((name) => chosen[name] === part[name]);
    const members = Object.entries({ ...chosen, ...part }).filter(
      ([name, value]) => value !== undefined && !(isChosen && name in part),
    );
    const meaning = Object.fromEntries(members);
    return { isChosen, onChoose: () => choose(session, { type: 'cell', meaning }) };
  };
  const materials = (title: string, field: keyof Meaning, names: string[]): JSX.Element => (
    <div class="swatches">
      <h4>{title}</h4>
      {[...new Set([...names, ...Object.keys(doc.textures)])].map((name) => (
        <Swatch key={name} label={`${title}: ${name}`} {...toggle({ [field]: name })}>
          <MaterialPicture session={session} name={name} />
        </Swatch>
      ))}
    </div>
  );
  return (
    <>
      <div class="swatches">
        <Swatch
          label="Plain open cell"
          caption="plain"
          isChosen={chosen !== null && Object.keys(chosen).length === 0}
          onChoose={() => choose(session, { type: 'cell', meaning: {} })}
        >
          <Profile />
        </Swatch>
        {PRESETS.map(({ label, hint, ...heights }) => (
          <Swatch
            key={label}
            label={label}
            hint={hint}
            caption={label.split(' ')[0].toLowerCase()}
            {...toggle(presetHeights(doc, heights))}
          >
            <Profile {...heights} />
          </Swatch>
        ))}
      </div>
      {materials('Floor', 'floorMaterial', FLOORS)}
      {materials('Ceiling', 'ceilingMaterial', [SKY, ...CEILINGS])}
    </>
  );
}

/** A cell cut through, between two plain ones. */
function Profile({ floor = 0, ceiling = 1 }: Pick<Meaning, 'floor' | 'ceiling'>): JSX.Element {
  return (
    <svg class="swatch-picture swatch-profile" viewBox="0 -1.7 2.4 2.4" aria-hidden="true">
      <path d={`M0 0H.7V${-floor}H1.7V0H2.4V-1H1.7V${-ceiling}H.7V-1H0Z`} />
    </svg>
  );
}

function Legend({ session, draft }: PanelProps): JSX.Element {
  const brush = session.brush.value;
  return (
    <div class="swatches">
      {Object.keys(draft.doc.legend).map((glyph) => {
        const meaning = meaningOfGlyph(draft, glyph) ?? {};
        return (
          <Swatch
            key={glyph}
            label={`Legend ${glyph}`}
            hint={meaningLabel(meaning)}
            caption={glyph}
            isChosen={brush.type === 'cell' && String(brush.glyph) === glyph}
            onChoose={() => choose(session, { type: 'cell', glyph })}
          >
            <MeaningPicture session={session} meaning={meaning} />
          </Swatch>
        );
      })}
    </div>
  );
}
