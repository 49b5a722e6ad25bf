import { CELL, toCells, toUnits } from '../../math/units';
import type { Part, Point } from '../../model/part';
import { doubleArea } from '../../world/outline';
import { columnAt } from '../../world/world';
import { cellPath, type ThingDoc } from '../doc';
import { MAX_SHAPE_CELLS, MAX_SHAPES, TOO_MANY_SHAPE_CELLS, TOO_MANY_SHAPES } from '../limits';
import type { Path } from '../locate';
import type { ShapeDoc } from '../shapes';
import { partsOf, type Headroom } from './forms';
import { addPart, cellsUnder, type PartsPlacement } from './parts';
import type { OpenCell, WorldBuilder } from './world-builder';

/** A door in one of a shape's doorways. It is placed as a thing, and then given its leaves. */
export interface HungDoor {
  readonly doc: ThingDoc;
  readonly cell: OpenCell;
  readonly path: Path;
  readonly leaves: readonly Part[];
  readonly placement: PartsPlacement;
}

/** Builds the map's shapes and those of its legend, and gives the doors that they hold. */
export function addShapes(builder: WorldBuilder): HungDoor[] {
  const { doc, grids } = builder;
  const doors: HungDoor[] = [];
  let [count, cells] = [0, 0];
  /** False once a limit has been passed. */
  const add = (shape: ShapeDoc, place: number[], path: Path): boolean => {
    if (builder.isOverLimit || cells > MAX_SHAPE_CELLS) return false;
    // Its outlines are the same whatever the heights are.
    const outlines = partsOf({ ...shape, bottom: 0, top: 1 }, { floor: 0, ceiling: 1 }).map(
      ({ outline }) => outline,
    );
    cells += outlines.reduce((sum, outline) => sum + cellsCovered(outline), 0);
    const excess =
      ++count > MAX_SHAPES ? TOO_MANY_SHAPES : cells > MAX_SHAPE_CELLS && TOO_MANY_SHAPE_CELLS;
    if (excess) builder.report.error(path, excess);
    else doors.push(...addShape(builder, shape, outlines, place, path));
    return !excess;
  };
  doc.shapes.forEach((shape, index) => add(shape, [0, 0, shape.storey ?? 0], ['shapes', index]));

  if (grids.types.every(({ shapes }) => shapes.length === 0)) return doors;
  for (const [storey, grid] of grids.storeys.entries()) {
    for (let index = 0; index < grid.length; index++) {
      for (const shape of grids.types[grid[index]].shapes) {
        const [x, y] = [index % grids.width, Math.floor(index / grids.width)];
        if (!add(shape, [x, y, storey], cellPath(doc, x, y, storey))) return doors;
      }
    }
  }
  return doors;
}

/** About how many cells an outline lies over, open or not: those inside it, along its sides, and at a corner. */
function cellsCovered(outline: readonly Point[]): number {
  const extent = (axis: 0 | 1): number => {
    const values = outline.map((corner) => corner[axis]);
    return Math.max(...values) - Math.min(...values);
  };
  return 4 + doubleArea(outline) / 2 + extent(0) + extent(1);
}

/** The shape's coordinates are measured from the middle of the cell `[x, y, storey]`. */
function addShape(
  builder: WorldBuilder,
  shape: ShapeDoc,
  outlines: readonly (readonly Point[])[],
  [x, y, storey]: number[],
  path: Path,
): HungDoor[] {
  const { doc, report, materials } = builder;
  if (storey >= doc.storeys.length) {
    const advice = `Use 0 to ${doc.storeys.length - 1}.`;
    report.error(
      [...path, 'storey'],
      `The ${shape.form} is on storey ${storey}, which is not there. ${advice}`,
    );
    return [];
  }
  const placement: PartsPlacement = {
    storey,
    origin: [x * CELL, y * CELL, toUnits(doc.storeys[storey].z)],
    material: shape.material === undefined ? undefined : materials.get(shape.material),
    isSolid: shape.solid ?? true,
    path,
  };
  const headroom = headroomOf(builder, outlines, placement);
  if (!headroom) {
    const advice = 'Shapes stand in open cells, and whole numbers are the middles of cells.';
    report.warn(path, `The ${shape.form} is not in any open cell, so it does not show. ${advice}`);
    return [];
  }

  const parts = partsOf(shape, headroom);
  for (const part of parts)
    if (!part.leaf && !builder.isOverLimit) addPart(builder, part, placement);
  return ('openings' in shape ? (shape.openings ?? []) : []).flatMap(({ door }, index) => {
    const leaves = parts.filter(({ leaf }) => leaf?.opening === index);
    if (!door || leaves.length === 0) return [];
    const [middleX, middleY] = leaves[0].leaf?.from as Point;
    const at = [Math.round(x + middleX) + 0, Math.round(y + middleY) + 0, storey];
    const doorPath = path[0] === 'shapes' ? [...path, 'openings', index, 'door'] : path;
    const cell = builder.findOpenCell(at, 'The door', doorPath);
    return cell
      ? { doc: door as unknown as ThingDoc, cell, path: doorPath, leaves, placement }
      : [];
  });
}

/** The lowest floor and the highest ceiling that a shape meets. Null if it is in no open cell. */
function headroomOf(
  builder: WorldBuilder,
  outlines: readonly (readonly Point[])[],
  placement: PartsPlacement,
): Headroom | null {
  let [floor, ceiling] = [Infinity, -Infinity];
  for (const outline of outlines) {
    for (const [{ x, y, spanIndex }] of cellsUnder(builder, outline, placement)) {
      const span = columnAt(builder.world, x, y).spans[spanIndex];
      floor = Math.min(floor, span.floor);
      ceiling = Math.max(ceiling, span.ceiling);
    }
  }
  const z = placement.origin[2];
  return floor < Infinity ? { floor: toCells(floor - z), ceiling: toCells(ceiling - z) } : null;
}
