// The tools that paint, erase, sample or raise cells.

import { lay, stroke, regionInGrid } from './painting';
import { bearingOf, FINE_STEP, stepped } from './snapping';
import type { Gesture, Spot, Tool } from './tool';
import { thingLabel } from '../../../../engine/edit/places';
import { figureAt, figureLabel, tidy } from '../../../../engine/edit/figures';
import { clamp } from '../../../../engine/math/units';
import type { ThingData } from '../../../../engine/map/write';
import { furnitureNear, shapesNear } from '../footprints';
import {
  addThing,
  isFurniture,
  setField,
  changeHeights,
  glyphAt,
  thingsAt,
  floodFill,
  meaningOfGlyph,
  paintRoom,
  rectangleCells,
  lineCells,
  paintCells,
  removePortal,
  removeThing,
  sequence,
  type Draft,
  type Paint,
  type CellRef,
  type Operation,
} from '../../../../engine/edit';
import { choose } from '../inspector/brushes';
import { isWall } from '../../../../engine/map/doc';
import type { Brush, EditorSession } from '../session';
import { portalsAt } from '../selection';

export const eraser: Tool = {
  label: 'Eraser',
  key: 'E',
  hint: 'Removes a thing, a shape or a portal, or else opens the cell. So does the right button.',
  press(session, { x, y, cell, reach }, draft) {
    session.selection.value = null;
    const point = { x, y, storey: cell.storey };
    const piece = furnitureNear(draft, point, 0).at(0);
    const shape = shapesNear(draft, point, reach / 2).at(0);
    if (!piece && !shape) return stroke(session, cell, (cells) => sequence(...cells.map(erase)));
    // It may reach far from the pointer, so it is named.
    const label = piece ? thingLabel(piece) : figureLabel(figureAt(draft, shape!)!);
    const change = session.apply(piece ? removeThing(piece.ref) : setField(shape!, undefined));
    session.report({ ...change, lost: [label, ...(change.lost ?? [])] });
    return null;
  },
};

function erase(cell: CellRef): Operation {
  return (draft) => {
    const thing = thingsAt(draft, cell).at(-1);
    if (thing) return removeThing(thing.ref)(draft);
    const portal = portalsAt(draft, cell).at(-1);
    return (portal === undefined ? paintCells([cell], { meaning: {} }) : removePortal(portal))(
      draft,
    );
  };
}

export const line: Tool = {
  label: 'Line',
  key: 'L',
  hint: 'Drag from one end to the other.',
  press: (session, first) => ({
    enter: ({ cell }) => session.rubberBand(lay(session.brush.peek(), lineCells(first.cell, cell))),
  }),
};

export const rectangle: Tool = {
  label: 'Rectangle',
  key: 'R',
  hint: 'Drag from corner to corner.',
  press: (session, first, draft) => ({
    enter({ cell }): void {
      const cells = rectangleCells(regionInGrid(draft, first.cell, cell));
      session.rubberBand(lay(session.brush.peek(), cells));
    },
    sketch: ({ cell }) => ({ region: regionInGrid(draft, first.cell, cell) }),
  }),
};

export const room: Tool = {
  label: 'Room',
  key: 'O',
  hint: 'Drag from corner to corner: walls go round, and the inside opens.',
  press(session, first, draft) {
    const [wall, inside] = paintsOf(draft, session.brush.peek());
    return {
      enter: ({ cell }) =>
        session.rubberBand(paintRoom(regionInGrid(draft, first.cell, cell), wall, inside)),
      sketch: ({ cell }) => ({ region: regionInGrid(draft, first.cell, cell) }),
    };
  },
};

/** A wall on the brush goes round the room, and a floor goes inside it. */
function paintsOf(draft: Draft, brush: Brush): [wall: Paint, inside?: Paint] {
  const usual = { glyph: '#', meaning: { wall: draft.doc.wall ?? 1 } };
  if (brush.type === 'thing') return [usual];
  const meaning = brush.meaning ?? meaningOfGlyph(draft, brush.glyph ?? '');
  return meaning && isWall(meaning) ? [brush] : [usual, brush];
}

export const fill: Tool = {
  label: 'Fill',
  key: 'G',
  hint: 'Click to paint all the like cells that join this one.',
  press(session, { cell }, draft) {
    session.apply(lay(session.brush.peek(), floodFill(draft, cell)));
    return null;
  },
};

export const pick: Tool = {
  label: 'Pick',
  key: 'I',
  hint: 'Click a cell or a thing to put it on the brush. So does Alt with any tool.',
  press(session, { cell }, draft) {
    const thing = thingsAt(draft, cell).at(-1);
    const glyph = glyphAt(draft, cell);
    if (thing) {
      const { kind, ...fields } = thing.data;
      choose(session, { type: 'thing', kind, fields });
    } else if (glyph !== undefined) {
      choose(session, { type: 'cell', glyph });
    }
    return null;
  },
};

/** In cells: a step that can be walked up. Five of them climb a storey. */
export const HEIGHT_STEP = 0.25;

function heightTool(part: 'floor' | 'ceiling', label: string, key: string): Tool {
  return {
    label,
    key,
    hint: `Click or drag to raise the ${part}. Shift or the right button lowers it.`,
    isReversible: true,
    press: (session, { cell, isReversed }) =>
      stroke(session, cell, (cells) =>
        changeHeights(cells, { [part]: isReversed ? -HEIGHT_STEP : HEIGHT_STEP }),
      ),
  };
}

export const floor = heightTool('floor', 'Floor height', 'F');
export const ceiling = heightTool('ceiling', 'Ceiling height', 'C');

export const brush: Tool = {
  label: 'Brush',
  key: 'B',
  hint: 'Click or drag to lay down the choice in the palette.',
  press(session, first) {
    const held = session.brush.peek();
    const data = held.type === 'thing' && { ...held.fields, kind: held.kind };
    if (data && isFurniture(data)) return furnish(session, data, first);
    return stroke(session, first.cell, (cells) => lay(held, cells));
  },
};

/** Puts furniture just where the press is. A drag turns it to face the pointer. */
function furnish(session: EditorSession, data: ThingData, first: Spot): Gesture {
  // The edge between two cells counts as in the later one, which may be a wall.
  const [x, y] = (['x', 'y'] as const)
    .map((axis) =>
      clamp(stepped(first[axis], FINE_STEP), first.cell[axis] - 0.45, first.cell[axis] + 0.45),
    )
    .map(tidy);
  const at = { ...first.cell, x, y };
  const put = (fields: object): void => {
    const { thing } = session.rubberBand(addThing(at, { ...data, ...fields }));
    session.selection.value = thing ? { type: 'thing', ref: thing } : null;
  };
  put({});
  return { move: (spot) => put({ facing: bearingOf(at, spot) }) };
}
