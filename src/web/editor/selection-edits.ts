import { signal } from '@preact/signals';
import {
  addThing,
  changeHeights,
  changeThing,
  clearArea,
  copyArea,
  pasteClip,
  rectangleCells,
  removePortal,
  removeThing,
  sequence,
  setField,
  thingOf,
  type Area,
  type CellRef,
  type Clip,
  type Draft,
  type Operation,
} from '../../engine/map/edit';
import type { ThingData } from '../../engine/map/write';
import { selectedAreas, startOf } from './selection';
import type { EditorSession } from './session';

export type Copied = { readonly clip: Clip } | { readonly thing: ThingData };

const PORTAL_LOST = 'A portal that led out of the selection was removed. Undo brings it back.';

/** It outlives a document, so that a piece can be carried from one room to another. */
export const clipboard = signal<Copied | null>(null);

/** False if the selection is not something that can be copied. */
export function copySelection({ document, selection }: EditorSession): boolean {
  const [draft, selected] = [document.draft.peek(), selection.peek()];
  const thing = draft && selected?.type === 'thing' && thingOf(draft, selected.ref);
  if (thing) clipboard.value = { thing: thing.data };
  else if (draft && selected?.type === 'area')
    clipboard.value = { clip: copyArea(draft, selected.area) };
  else return false;
  return true;
}

export function deleteSelection(session: EditorSession): void {
  const selected = session.selection.peek();
  if (selected?.type === 'area') return deleteArea(session, selected.area);
  if (selected?.type === 'thing') session.apply(removeThing(selected.ref));
  if (selected?.type === 'portal') session.apply(removePortal(selected.index));
  if (selected?.type === 'start') session.apply(setField(['start'], undefined));
  session.selection.value = null;
}

function deleteArea(session: EditorSession, area: Area): void {
  const before = session.document.draft.peek();
  const after = session.apply(clearArea(area)).draft;
  if (!before || !after) return;
  const removed = before.doc.portals.length - after.doc.portals.length;
  if (removed > 0 && removed > copyArea(before, area).portals.length) session.say(PORTAL_LOST);
}

export function paste(session: EditorSession, corner: CellRef | undefined): void {
  const [copied, draft] = [clipboard.peek(), session.document.draft.peek()];
  if (!copied || !draft) return;
  if (!corner) return session.say('Point at the cell to paste into.');
  const { x, y, storey } = corner;
  if ('thing' in copied) {
    const { thing } = session.apply(addThing({ x, y, storey }, copied.thing));
    if (thing) session.selection.value = { type: 'thing', ref: thing };
  } else {
    session.apply(pasteClip(copied.clip, { x, y, storey }));
    const width = Math.min(copied.clip.width, draft.width - x);
    const height = Math.min(copied.clip.height, draft.height - y);
    session.selection.value = { type: 'area', area: { x, y, storey, width, height } };
  }
  session.tool.value = 'select';
}

export function raiseSelection(
  session: EditorSession,
  by: Parameters<typeof changeHeights>[1],
): void {
  session.apply(changeHeights(selectedAreas(session).flatMap(rectangleCells), by));
}

/** Turns or flips the selection where it lies. */
export function transformSelection(session: EditorSession, transform: (clip: Clip) => Clip): void {
  const [draft, selected] = [session.document.draft.peek(), session.selection.peek()];
  const area = selectedAreas(session).at(0);
  if (!draft || !selected || !area) return;
  if (selected.type === 'area') return transformArea(session, draft, area, transform);

  const cell = copyArea(draft, area);
  if (selected.type === 'start') {
    const start = { at: [0, 0], heading: startOf(session.document)?.heading };
    session.apply(setField(['start', 'heading'], transform({ ...cell, start }).start?.heading));
  } else if (selected.type === 'thing') {
    const [turned] = transform({ ...cell, things: [thingOf(draft, selected.ref)!.data] }).things;
    session.apply(changeThing(selected.ref, turned));
  }
}

function transformArea(
  session: EditorSession,
  draft: Draft,
  area: Area,
  transform: (clip: Clip) => Clip,
): void {
  const clip = transform(copyArea(draft, area));
  const { width, height } = clip;
  if (width > draft.width || height > draft.height) {
    return session.say('Turned, that would not fit. Make the grid larger first.');
  }
  const x = Math.min(area.x, draft.width - width);
  const y = Math.min(area.y, draft.height - height);
  const replace: Operation = sequence(
    clearArea(area),
    pasteClip(clip, { x, y, storey: area.storey }),
  );
  const after = session.apply(replace).draft;
  session.selection.value = { type: 'area', area: { ...area, x, y, width, height } };
  if (after && after.doc.portals.length < draft.doc.portals.length) session.say(PORTAL_LOST);
}
