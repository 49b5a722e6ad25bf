import { CELL, toCells, toUnits } from '../../math/units';
import type { Part, Point } from '../../model/part';
import { columnAt } from '../../world/world';
import { cellPath, type ThingDoc } from '../doc';
import { MAX_SHAPES, TOO_MANY_SHAPES } from '../limits';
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
  let count = 0;
  doc.shapes.forEach((shape, index) => {
    count++;
    doors.push(...addShape(builder, shape, [0, 0, shape.storey ?? 0], ['shapes', index]));
  });

  if (grids.types.every(({ shapes }) => shapes.length === 0)) return doors;
  for (const [storey, grid] of grids.storeys.entries()) {
    for (let index = 0; index < grid.length; index++) {
      for (const shape of grids.types[grid[index]].shapes) {
        const [x, y] = [index % grids.width, Math.floor(index / grids.width)];
        const path = cellPath(doc, x, y, storey);
        if (++count > MAX_SHAPES) {
          builder.report.error(path, TOO_MANY_SHAPES, [x, y]);
          return doors;
        }
        doors.push(...addShape(builder, shape, [x, y, storey], path));
      }
    }
  }
  return doors;
}

/** The shape's coordinates are measured from the middle of the cell `[x, y, storey]`. */
function addShape(
  builder: WorldBuilder,
  shape: ShapeDoc,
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
  if (builder.isOverLimit) return [];
  const placement: PartsPlacement = {
    storey,
    origin: [x * CELL, y * CELL, toUnits(doc.storeys[storey].z)],
    material: shape.material === undefined ? undefined : materials.get(shape.material),
    isSolid: shape.solid ?? true,
    path,
  };
  const headroom = headroomOf(builder, shape, placement);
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
  shape: ShapeDoc,
  placement: PartsPlacement,
): Headroom | null {
  let [floor, ceiling] = [Infinity, -Infinity];
  // Its outlines are the same whatever the heights are.
  for (const { outline } of partsOf({ ...shape, bottom: 0, top: 1 }, { floor: 0, ceiling: 1 })) {
    for (const [{ x, y, spanIndex }] of cellsUnder(builder, outline, placement)) {
      const span = columnAt(builder.world, x, y).spans[spanIndex];
      floor = Math.min(floor, span.floor);
      ceiling = Math.max(ceiling, span.ceiling);
    }
  }
  const z = placement.origin[2];
  return floor < Infinity ? { floor: toCells(floor - z), ceiling: toCells(ceiling - z) } : null;
}
