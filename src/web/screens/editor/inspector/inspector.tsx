import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  figureAt,
  meaningOfGlyph,
  setField,
  thingOf,
  type Region,
  type Draft,
} from '../../../../engine/edit';
import { writtenAt } from '../../../../engine/edit/draft';
import { UNREADABLE } from '../document';
import { deleteSelection } from '../selection-edits';
import type { EditorSession, Selection } from '../session';
import { changeCells, glyphsIn } from './edits';
import { RefusedTexts } from './field-row';
import { FigurePanel, figureTitle } from './figure-panel';
import { Form, MeaningForm } from './form';
import { PORTAL_FIELDS } from './map-fields';
import { MapForm, MapPanel } from './map-panel';
import { ThingPicture } from './pictures';
import { Section } from './section';
import { ThingList } from './thing-list';
import { ThingPanel } from './thing-panel';
import { valuesIn } from './values';
import { thingLabel } from './variants';
import './palette.css';
import './inspector.css';

interface Panel {
  readonly title: string;
  readonly body: JSX.Element;
  readonly picture?: JSX.Element;
  readonly canDelete?: boolean;
}

/** The fields of whatever is selected, or else of the map. */
export function Inspector({ session }: { readonly session: EditorSession }): JSX.Element | null {
  const [refused] = useState(() => new Map<string, string>());
  const draft = session.document.draft.value;
  if (!draft) return null;
  const selection = session.selection.value;
  const panel = selection && panelOf(session, draft, selection);
  const subject = panel && JSON.stringify(selection);
  const isUnreadable = session.document.isUnreadable.value;
  return (
    <section key={subject} ref={showTop} class="inspector" aria-label="Inspector">
      <header>
        {panel?.picture}
        <h2>{panel?.title ?? 'Map'}</h2>
        {panel?.canDelete && (
          <button type="button" onClick={() => deleteSelection(session)}>
            Delete
          </button>
        )}
        {panel && (
          <button
            type="button"
            title="Select nothing, and show the map's own fields"
            onClick={() => (session.selection.value = null)}
          >
            Map
          </button>
        )}
      </header>
      {isUnreadable && <p class="field-fault">{UNREADABLE}</p>}
      <div inert={isUnreadable}>
        <RefusedTexts.Provider value={subject ? { subject, refused } : null}>
          {panel?.body ?? <MapPanel session={session} draft={draft} />}
        </RefusedTexts.Provider>
      </div>
    </section>
  );
}

/** The pane may have been scrolled for the last subject. */
function showTop(section: HTMLElement | null): void {
  section?.parentElement?.scrollTo(0, 0);
}

/** Null if what was selected does not exist any more. */
function panelOf(session: EditorSession, draft: Draft, selection: Selection): Panel | null {
  switch (selection.type) {
    case 'start':
      return {
        title: 'Start',
        body: <MapForm session={session} draft={draft} names={['start']} />,
      };
    case 'region':
      return cellsPanel(session, draft, selection.region);
    case 'portal':
      return portalPanel(session, draft, selection.index);
    case 'figure': {
      const figure = figureAt(draft, selection.path);
      return (
        figure && {
          title: figureTitle(figure),
          body: (
            <FigurePanel session={session} draft={draft} path={selection.path} figure={figure} />
          ),
          canDelete: true,
        }
      );
    }
    case 'thing': {
      const thing = thingOf(draft, selection.ref);
      return (
        thing && {
          title: thingLabel(thing.data),
          picture: <ThingPicture session={session} data={thing.data} />,
          body: <ThingPanel session={session} draft={draft} thing={thing} />,
          canDelete: true,
        }
      );
    }
  }
}

function portalPanel(session: EditorSession, draft: Draft, index: number): Panel | null {
  const written = writtenAt(draft, ['portals', index]);
  if (written === undefined) return null;
  const change = (name: string, value: unknown): void =>
    void session.applyAsTyped(setField(['portals', index, name], value));
  const body = (
    <Form session={session} fields={PORTAL_FIELDS} values={valuesIn(written)} onChange={change} />
  );
  return { title: 'Portal', body, canDelete: true };
}

function cellsPanel(session: EditorSession, draft: Draft, bounds: Region): Panel | null {
  const { x, y, storey, width, height } = bounds;
  const glyphs = storey in draft.doc.storeys ? glyphsIn(draft, bounds) : [];
  if (glyphs.length === 0) return null;
  const body = (
    <>
      <MeaningForm
        session={session}
        meanings={glyphs.map((glyph) => meaningOfGlyph(draft, glyph) ?? {})}
        cell={bounds}
        onChange={(name, value) => session.apply(changeCells(bounds, name, value))}
      />
      <Section title="Things here" startsOpen>
        <ThingList session={session} bounds={bounds} />
      </Section>
    </>
  );
  return { title: width * height === 1 ? `Cell ${x}, ${y}` : `${width} × ${height} cells`, body };
}
