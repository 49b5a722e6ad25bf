// The tools that draw shapes and areas, and cut openings.

import {
  addFigures,
  changeFigure,
  defaultsAt,
  figureAt,
  heightsOf,
  lineCells,
  meaningAt,
  paintCells,
  sequence,
  shapeOf,
  unchanged,
  type CellRef,
  type Draft,
  type Figure,
  type FigurePath,
  type Operation,
} from '../../../../engine/edit';
import { isSameCell } from '../../../../engine/edit/draft';
import { tidy } from '../../../../engine/edit/figures';
import { likelyAxis } from '../../../../engine/edit/mend';
import { shifted } from '../../../../engine/edit/places';
import { isWall } from '../../../../engine/map/doc';
import { SHAPE_FORMS, type FormName } from '../../../../engine/map/shapes';
import { SIDE_NAMES, STEP_X, STEP_Y } from '../../../../engine/math/sides';
import { areasAt, shapesNear } from '../footprints';
import { OPENINGS, type EditorSession } from '../session';
import { alongAt, cornersBetween, dragHandle, shapeHandles } from './handles';
import { nearestInGrid, regionInGrid } from './painting';
import { bearingOf, snapped, STEP } from './snapping';
import { isInGrid, type Spot, type Tool } from './tool';

const ROOF_WIDTH = 2;

/** Shows an operation as the gesture's result, and selects the figure that it made or changed. */
function show(session: EditorSession, operation: Operation): void {
  const { subject } = session.rubberBand(operation);
  session.selection.value = subject ? { type: 'figure', path: subject as FigurePath } : null;
}

export const shape: Tool = {
  label: 'Shape',
  key: 'N',
  hint: 'Drag to draw the form that is chosen in the palette. Shift takes finer steps.',
  press(session, first, draft) {
    const storey = first.cell.storey || undefined;
    const draw = (spot: Spot): void => {
      const shapes = drawn(draft, session.form.peek(), first, spot);
      show(session, addFigures(shapes.map((one) => ({ ...one, storey }))));
    };
    draw(first);
    return { move: draw };
  },
};

/** What a drag draws. It is nothing until it is long enough for that form. */
function drawn(draft: Draft, form: FormName, first: Spot, spot: Spot): Figure[] {
  const [from, to] = [snapped(draft, first), snapped(draft, spot)];
  const isClick = `${from}` === `${to}`;
  const sized = (seed: Figure): Figure[] => [
    { ...seed, ...shapeHandles(draft, shapeOf(seed)!)[0].to(spot) },
  ];
  if (!isInGrid(draft, first.cell)) return [];
  switch (form) {
    case 'stairs':
      return flight(draft, first.cell, spot.cell);
    case 'diagonal':
      return sized({ form, at: [first.cell.x, first.cell.y], corner: 'northwest' });
    case 'column':
      return isClick ? [{ form, at: from }] : sized({ form, at: from });
    case 'ring':
      return isClick ? [] : sized({ form, at: from, radius: 1 });
    case 'prism':
      if (from[0] === to[0] || from[1] === to[1]) return [];
      return [{ form, points: [from, [to[0], from[1]], to, [from[0], to[1]]] }];
    default:
      if (isClick) return [];
      return [{ form, from, to, ...('width' in SHAPE_FORMS[form].shape && { width: ROOF_WIDTH }) }];
  }
}

/** Stairs in each cell of a straight run. They climb to the floor beyond, if that is higher. */
function flight(draft: Draft, first: CellRef, last: CellRef): Figure[] {
  const side = isSameCell(first, last) ? 0 : bearingOf(first, last, 90) / 90;
  const cells = lineCells(
    first,
    nearestInGrid(draft, side % 2 ? { ...first, x: last.x } : { ...first, y: last.y }),
  );
  const floorOf = (cell: CellRef): number =>
    heightsOf(defaultsAt(draft.doc, cell), meaningAt(draft, cell) ?? {}).floor;
  const climb =
    floorOf(shifted(cells[cells.length - 1], STEP_X[side], STEP_Y[side])) - floorOf(first);
  const rise = climb > 0 ? tidy(climb / cells.length) : STEP;
  return cells.map(({ x, y }, i) => ({
    form: 'stairs',
    at: [x, y],
    up: SIDE_NAMES[side],
    rise,
    bottom: i === 0 ? undefined : tidy(floorOf(first) + i * rise),
  }));
}

export const opening: Tool = {
  label: 'Opening',
  key: 'Q',
  hint: 'Click a wall to cut the opening that is chosen in the palette.',
  press(session, first) {
    const cut = (spot: Spot): void =>
      show(session, cutOpening(OPENINGS[session.opening.peek()], first, spot));
    cut(first);
    return { move: cut };
  },
};

/** Cuts the wall that is at one spot, as near as may be to another. */
function cutOpening(fields: Figure, first: Spot, spot: Spot): Operation {
  const { x, y, cell, reach } = first;
  return (draft) => {
    for (const path of shapesNear(draft, { x, y, storey: cell.storey }, reach)) {
      const wall = shapeOf(figureAt(draft, path));
      if (wall?.form !== 'wall' && wall?.form !== 'ring' && wall?.form !== 'railing') continue;
      const openings = [...(wall.openings ?? []), { ...fields, along: alongAt(wall, spot) }];
      return changeFigure(path, { openings })(draft);
    }
    const meaning = meaningAt(draft, cell);
    if (!meaning || !isWall(meaning)) return unchanged(draft, 'There is no wall here to cut.');
    // A wall of the grid gives way to a shape that fills its cell.
    const [dx, dy] = likelyAxis(draft, cell) === 'x' ? [0.5, 0] : [0, 0.5];
    const wall = {
      form: 'wall',
      from: [cell.x - dx, cell.y - dy],
      to: [cell.x + dx, cell.y + dy],
      thickness: 1,
      storey: cell.storey || undefined,
      material: meaning.wall === (draft.doc.wall ?? 1) ? undefined : meaning.wall,
      openings: [{ ...fields, along: 0.5 }],
    };
    return sequence(paintCells([cell], { meaning: {} }), addFigures([wall]))(draft);
  };
}

export const area: Tool = {
  label: 'Area',
  key: 'A',
  hint: 'Drag over cells, and then give them a style, a label or heights. A click selects an area.',
  press(session, first, draft) {
    const resize = dragHandle(session, draft, first);
    if (resize) return resize;
    const path = areasAt(draft, first.cell).at(0);
    const corner = nearestInGrid(draft, first.cell);
    session.selection.value = path ? { type: 'figure', path } : null;
    let isDrag = false;
    return {
      enter({ cell }): void {
        isDrag ||= !isSameCell(cell, first.cell);
        const corners = cornersBetween(corner, nearestInGrid(draft, cell));
        if (isDrag) show(session, addFigures([{ ...corners, storey: corner.storey || undefined }]));
      },
      sketch: ({ cell }) => (isDrag ? { region: regionInGrid(draft, first.cell, cell) } : null),
    };
  },
};
