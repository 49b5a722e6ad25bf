import {
  EMPTY_CLIP,
  mended,
  moveArea,
  pasteClip,
  difference,
  unchanged,
  type Area,
  type Change,
  type Draft,
  type Operation,
} from '../../../engine/edit';
import { isSameSelection } from './selection';
import type { EditorSession, Piece } from './session';

/** The piece that lies in an area: the last one laid, or else the area's own cells. */
export function pieceAt({ piece }: EditorSession, draft: Draft, area: Area): Piece {
  const isLoose =
    piece?.laid?.text === draft.text &&
    isSameSelection({ type: 'area', area }, { type: 'area', area: piece.laid.area });
  return isLoose
    ? piece
    : { beneath: draft, source: area, transform: (clip) => clip, corner: area };
}

/** Lays a piece down and selects it. */
export function layPiece(
  session: EditorSession,
  piece: Piece,
  apply = (operation: Operation): Change => session.apply(operation),
): void {
  const { beneath, source, transform, corner } = piece;
  const size = transform({ ...EMPTY_CLIP, width: source.width, height: source.height });
  const isPasted = 'cells' in source;
  // An area that is turned near an edge slides back onto the grid.
  const fitted = (at: number, room: number): number =>
    isPasted ? at : Math.max(0, Math.min(at, room));
  const x = fitted(corner.x, beneath.width - size.width);
  const y = fitted(corner.y, beneath.height - size.height);
  const to = { x, y, storey: corner.storey };
  const lay = isPasted ? pasteClip(transform(source), to) : moveArea(source, to, transform);
  const change = mended(lay)(beneath);
  const text = change.draft!.text;
  if (change.changes.empty && change.note) return session.say(change.note);

  session.message.value = null;
  apply((draft) => {
    const changes = draft === beneath ? change.changes : difference(draft.text, text);
    return changes.empty ? unchanged(draft) : { ...change, changes };
  });
  if (session.document.text.peek() !== text) return;
  const width = Math.min(size.width, beneath.width - x);
  const height = Math.min(size.height, beneath.height - y);
  const area = { ...to, width, height };
  session.piece = { ...piece, laid: { text, area } };
  session.selection.value = change.thing
    ? { type: 'thing', ref: change.thing }
    : { type: 'area', area };
}
