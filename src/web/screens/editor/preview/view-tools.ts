// What the tools do in the first-person view.

import {
  changeFigure,
  changeThing,
  isFurniture,
  meaningAt,
  setField,
  unchanged,
  thingOf,
  thingsAt,
  type Draft,
  type Operation,
} from '../../../../engine/edit';
import { roundedCell } from '../../../../engine/edit/draft';
import { isWall } from '../../../../engine/map/doc';
import { SIDE_NAMES } from '../../../../engine/math/sides';
import { KINDS } from '../../../../engine/things/registry';
import type { DrawingBoard } from '../drawing-board';
import { furnitureNear, shapesNear } from '../footprints';
import { changeCells } from '../inspector/edits';
import { isSameSelection, regionOfCell } from '../selection';
import type { Brush, Selection } from '../session';
import { TOOLS } from '../tools';
import { lay, nearestInGrid } from '../tools/painting';
import { dragThing } from '../tools/select';
import { steppedBearing } from '../tools/snapping';
import type { Point, Spot } from '../tools/tool';
import type { Hit, Picked } from '../../../player/pick';

/** In cells: how near to a shape or to furniture a ray must end, for that to be what it met. */
const REACH = 0.03;
const DEGREES_A_PIXEL = 1;

function spotOf({ x, y }: Point, storey: number): Spot {
  return { x, y, cell: roundedCell({ x, y, storey }), isReversed: false, reach: REACH };
}

function selectionOf(draft: Draft, { cell, thing, hit }: Picked): Selection {
  const piece = hit?.isInAir && furnitureNear(draft, hit.point, REACH, hit.height).at(0);
  if (piece) return { type: 'thing', ref: piece.ref };
  const path = hit?.isInAir && shapesNear(draft, hit.point, REACH).at(0);
  if (path) return { type: 'figure', path };
  const inGrid = nearestInGrid(draft, cell);
  const ref = thingsAt(draft, inGrid).find(
    ({ data }) => data.kind === thing?.kind && !isFurniture(data),
  )?.ref;
  return ref ? { type: 'thing', ref } : { type: 'region', region: regionOfCell(inGrid) };
}

/** The brush paints or places, the opening tool cuts, and any other tool selects. */
export function clickOn({ session, gestures }: DrawingBoard, picked: Picked): void {
  const [draft, tool, brush] = [
    session.document.draft.peek(),
    session.tool.peek(),
    session.brush.peek(),
  ];
  const { cell, hit } = picked;
  if (!draft) return;
  const selection = selectionOf(draft, picked);
  if (!hit || (tool !== 'brush' && tool !== 'opening'))
    return session.show(nearestInGrid(draft, cell), selection);
  if (tool === 'brush' && brush.type === 'cell')
    return void session.apply(paint(draft, brush, selection, picked, hit));
  if (tool === 'brush' && brush.type === 'thing' && hit.surface === 'wall' && hit.isInAir) {
    // A shape's wall has two faces in one cell, and a thing that hangs goes on the one that was clicked.
    if (selection.type === 'figure' && hangs(brush)) {
      const fields = { ...brush.fields, side: SIDE_NAMES[hit.side] };
      const { thing } = session.apply(lay({ ...brush, fields }, [roundedCell(hit.point)]));
      if (thing) session.selection.value = { type: 'thing', ref: thing };
      return;
    }
  }
  const isInWall = tool === 'opening' && !hit.isInAir;
  const spot = spotOf(isInWall ? cell : hit.point, cell.storey);
  gestures.press(spot, () => TOOLS[tool].press(session, spot, draft));
  // New furniture faces the eye.
  if (
    brush.type === 'thing' &&
    tool === 'brush' &&
    isFurniture({ ...brush.fields, kind: brush.kind })
  )
    gestures.move(spotOf(hit.eye, cell.storey));
  gestures.release();
}

function hangs({ kind, fields }: Brush & { type: 'thing' }): boolean {
  const { fields: schema, looks } = KINDS.get(kind) ?? {};
  const read = schema?.safeParse(fields);
  return Boolean(read?.success && looks?.(read.data).at(0)?.pose === 'wall');
}

/** The brush's material goes on the one surface. A brush with none is laid on the cell. */
function paint(
  draft: Draft,
  brush: Brush & { type: 'cell' },
  selection: Selection,
  { cell }: Picked,
  { surface, point }: Hit,
): Operation {
  const { wall, floorMaterial, ceilingMaterial } = brush.meaning ?? {};
  const material =
    wall ??
    (surface === 'ceiling'
      ? (ceilingMaterial ?? floorMaterial)
      : (floorMaterial ?? ceilingMaterial));
  if (material === undefined) return lay(brush, [cell]);
  if (selection.type === 'figure') return changeFigure(selection.path, { material });
  if (selection.type === 'thing')
    return (now) => unchanged(now, 'Only walls, floors, ceilings and shapes take paint.');
  if (surface === 'floor' || surface === 'ceiling')
    return changeCells(regionOfCell(point), `${surface}Material`, material);
  const meaning = meaningAt(draft, cell);
  // Beyond the grid stands the map's usual wall.
  if (!meaning) return setField(['wall'], material);
  return changeCells(regionOfCell(cell), isWall(meaning) ? 'wall' : 'side', material);
}

/**
 * Takes hold of the selected furniture, if that is what was pressed. Gives a function to call with
 * the CSS pixels that the pointer has moved in all, and the view's own pixels to each of those.
 */
export function grab(
  { session, gestures }: DrawingBoard,
  picked: Picked,
  turns: boolean,
): ((right: number, down: number, zoom: number) => void) | null {
  const [draft, selected, { hit }] = [
    session.document.draft.peek(),
    session.selection.peek(),
    picked,
  ];
  const isHeld =
    draft && selected?.type === 'thing' && isSameSelection(selected, selectionOf(draft, picked));
  const thing = isHeld && thingOf(draft, selected.ref);
  if (!thing || !hit || !isFurniture(thing.data)) return null;
  const { storey } = thing.cell;
  const first = spotOf(hit.point, storey);
  if (!turns) {
    gestures.press(first, () => dragThing(session, draft, thing, first));
    return (right, down, zoom) =>
      gestures.move(spotOf(hit.slid(right * zoom, down * zoom), storey));
  }
  gestures.press(first, () => ({}));
  return (right) => {
    if (!gestures.isDragging) return;
    const facing = steppedBearing(Number(thing.data.facing ?? 0) - right * DEGREES_A_PIXEL);
    const ref = session.rubberBand(changeThing(thing.ref, { facing })).thing ?? thing.ref;
    session.selection.value = { type: 'thing', ref };
  };
}
