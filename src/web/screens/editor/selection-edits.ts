import { signal } from '@preact/signals';
import {
  boundsOf,
  changeFigure,
  changeHeights,
  copyFigure,
  figureAt,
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
import { figureWithin } from '../../../engine/edit/clip';
import { isArea, movedFigure } from '../../../engine/edit/figures';
import { isAt } from '../../../engine/edit/draft';
import { layPiece, pieceAt } from './piece';
import { selectedRegions, startOf } from './selection';
import type { EditorSession } from './session';

/** It outlives a document, so that a piece can be carried from one room to another. */
export const clipboard = signal<Clip | null>(null);

/** False if the selection is not something that can be copied. */
export function copySelection({ document, selection }: EditorSession): boolean {
  const [draft, selected] = [document.draft.peek(), selection.peek()];
  const thing = draft && selected?.type === 'thing' && thingOf(draft, selected.ref);
  const figure = draft && selected?.type === 'figure' && figureAt(draft, selected.path);
  if (thing) clipboard.value = copyThing(draft, thing);
  else if (figure) clipboard.value = copyFigure(draft, figure);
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
  if (selected?.type === 'figure') session.apply(setField(selected.path, undefined));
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
  } else if (selected.type === 'figure') {
    // An area keeps its corner, as a region does. A shape turns about its middle.
    const figure = figureAt(draft, selected.path)!;
    const bounds = boundsOf(figure);
    const { width, height } = bounds;
    const [x, y] = isAt(figure.at)
      ? figure.at
      : [bounds.x + (width - 1) / 2, bounds.y + (height - 1) / 2];
    const frame = isArea(figure) ? bounds : { ...bounds, x, y, width: 1, height: 1 };
    const clip = {
      ...EMPTY_CLIP,
      width: frame.width,
      height: frame.height,
      figures: [figureWithin(frame, figure)],
    };
    session.apply(changeFigure(selected.path, movedFigure(transform(clip).figures[0], frame)));
  } else if (selected.type === 'thing') {
    const things = [thingOf(draft, selected.ref)!.data];
    session.apply(changeThing(selected.ref, transform({ ...EMPTY_CLIP, things }).things[0]));
  }
}
