import {
  EMPTY_CLIP,
  mended,
  moveRegion,
  pasteClip,
  difference,
  unchanged,
  type Region,
  type Change,
  type Draft,
  type FigurePath,
  type Operation,
} from '../../../engine/edit';
import { isSameSelection } from './selection';
import type { EditorSession, Piece } from './session';

/** The piece that lies in a region: the last one laid, or else the region's own cells. */
export function pieceAt({ piece }: EditorSession, draft: Draft, region: Region): Piece {
  const isLoose =
    piece?.laid?.text === draft.text &&
    isSameSelection({ type: 'region', region }, { type: 'region', region: piece.laid.region });
  return isLoose
    ? piece
    : { beneath: draft, source: region, transform: (clip) => clip, corner: region };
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
  // A region that is turned near an edge slides back onto the grid.
  const fitted = (at: number, room: number): number =>
    isPasted ? at : Math.max(0, Math.min(at, room));
  const x = fitted(corner.x, beneath.width - size.width);
  const y = fitted(corner.y, beneath.height - size.height);
  const to = { x, y, storey: corner.storey };
  const lay = isPasted ? pasteClip(transform(source), to) : moveRegion(source, to, transform);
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
  const region = { ...to, width, height };
  session.piece = { ...piece, laid: { text, region } };
  if (change.thing) session.selection.value = { type: 'thing', ref: change.thing };
  else if (change.subject)
    session.selection.value = { type: 'figure', path: change.subject as FigurePath };
  else session.selection.value = { type: 'region', region };
}
