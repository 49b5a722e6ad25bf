import { signal } from '@preact/signals';
import {
  changeHeights,
  changeThing,
  clearRegion,
  copyRegion,
  copyThing,
  EMPTY_CLIP,
  rectangleCells,
  removePortal,
  removeThing,
  setField,
  thingOf,
  type CellRef,
  type Clip,
  type Transform,
} from '../../../engine/edit';
import { layPiece, pieceAt } from './piece';
import { selectedRegions, startOf } from './selection';
import type { EditorSession } from './session';

/** It outlives a document, so that a piece can be carried from one room to another. */
export const clipboard = signal<Clip | null>(null);

/** False if the selection is not something that can be copied. */
export function copySelection({ document, selection }: EditorSession): boolean {
  const [draft, selected] = [document.draft.peek(), selection.peek()];
  const thing = draft && selected?.type === 'thing' && thingOf(draft, selected.ref);
  if (thing) clipboard.value = copyThing(draft, thing);
  else if (draft && selected?.type === 'region')
    clipboard.value = copyRegion(draft, selected.region);
  else return false;
  return true;
}

export function deleteSelection(session: EditorSession): void {
  const selected = session.selection.peek();
  if (selected?.type === 'region') session.apply(clearRegion(selected.region));
  if (selected?.type === 'thing') session.apply(removeThing(selected.ref));
  if (selected?.type === 'portal') session.apply(removePortal(selected.index));
  if (selected?.type === 'start') session.apply(setField(['start'], undefined));
  session.selection.value = null;
}

export function paste(session: EditorSession, corner: CellRef | undefined): void {
  const [source, beneath] = [clipboard.peek(), session.document.draft.peek()];
  if (!source || !beneath) return;
  if (!corner) return session.say('Point at the cell to paste into.');
  layPiece(session, { beneath, source, transform: (clip) => clip, corner });
  session.tool.value = 'select';
}

export function raiseSelection(
  session: EditorSession,
  by: Parameters<typeof changeHeights>[1],
): void {
  session.apply(changeHeights(selectedRegions(session).flatMap(rectangleCells), by));
}

/** Turns or flips the selection where it lies. With none, it does so to what was cut or copied. */
export function transformSelection(session: EditorSession, transform: Transform): void {
  const [draft, selected] = [session.document.draft.peek(), session.selection.peek()];
  const copied = clipboard.peek();
  if (!selected && copied) {
    const { width, height } = (clipboard.value = transform(copied));
    session.say(
      `Changed the piece on the clipboard. It is ${width} × ${height}, and ready to paste.`,
    );
  }
  if (!draft || !selected || selectedRegions(session).length === 0) return;
  if (selected.type === 'region') {
    const piece = pieceAt(session, draft, selected.region);
    layPiece(session, { ...piece, transform: (clip) => transform(piece.transform(clip)) });
  } else if (selected.type === 'start') {
    const start = { at: [0, 0], heading: startOf(session.document)?.heading };
    const heading = transform({ ...EMPTY_CLIP, start }).start?.heading;
    session.apply(setField(['start', 'heading'], heading));
  } else if (selected.type === 'thing') {
    const things = [thingOf(draft, selected.ref)!.data];
    session.apply(changeThing(selected.ref, transform({ ...EMPTY_CLIP, things }).things[0]));
  }
}
