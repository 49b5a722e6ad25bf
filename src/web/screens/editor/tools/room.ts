import { isWall } from '../../../../engine/map/doc';
import { meaningOfGlyph, paintRoom, type Draft, type Paint } from '../../../../engine/edit';
import type { Brush } from '../session';
import { areaInGrid } from './painting';
import type { Tool } from './tool';

export const room: Tool = {
  label: 'Room',
  key: 'O',
  hint: 'Drag from corner to corner: walls go round, and the inside opens.',
  press(session, first, draft) {
    const [wall, inside] = paintsOf(draft, session.brush.peek());
    return {
      enter: ({ cell }) =>
        session.rubberBand(paintRoom(areaInGrid(draft, first.cell, cell), wall, inside)),
      sketch: ({ cell }) => ({ area: areaInGrid(draft, first.cell, cell) }),
    };
  },
};

/** A wall on the brush goes round the room, and a floor goes inside it. */
function paintsOf(draft: Draft, brush: Brush): [wall: Paint, inside?: Paint] {
  const usual = { meaning: { wall: draft.doc.wall ?? 1 } };
  if (brush.type === 'thing') return [usual];
  const meaning = brush.meaning ?? meaningOfGlyph(draft, brush.glyph ?? '');
  return meaning && isWall(meaning) ? [brush] : [usual, brush];
}
