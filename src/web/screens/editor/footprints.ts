// Where shapes and furniture lie on the plan, for the pointer to find them.

import { isInside } from '../../../engine/edit/regions';
import {
  boundsOf,
  figuresOf,
  isFurniture,
  thingsOf,
  type CellRef,
  type Draft,
  type FigurePath,
  type ThingEntry,
} from '../../../engine/edit';
import { partsOf } from '../../../engine/map/compiler/forms';
import type { ShapeDoc } from '../../../engine/map/shapes';
import type { ThingData } from '../../../engine/map/write';
import { clamp } from '../../../engine/math/units';
import type { Part } from '../../../engine/model/part';
import { parseThing } from './inspector/variants';

/** In cells: no part of a piece of furniture is further from its cell. */
const FARTHEST_PART = 4;

/** The parts of a piece of furniture, measured from its place. None for any other thing. */
export function furnitureParts(data: ThingData): readonly Part[] {
  const thing = isFurniture(data) && parseThing(data);
  if (!thing) return [];
  const unwired = { fields: thing.fields, looks: [], sources: [], targets: [] };
  return thing.kind.fixture?.(unwired).parts ?? [];
}

/** Only their outlines are true, since heights depend on the room. */
export function shapeParts(shape: ShapeDoc): Part[] {
  return partsOf({ ...shape, bottom: 0, top: 2 }, { floor: 0, ceiling: 2 });
}

/** The shapes within `reach` of a point, the nearest first. */
export function shapesNear({ doc }: Draft, { x, y, storey }: CellRef, reach: number): FigurePath[] {
  const here = [...doc.shapes.keys()].filter(
    (i) => doc.shapes[i] && (doc.shapes[i].storey ?? 0) === storey,
  );
  const distanceOf = (i: number): number => distanceTo(shapeParts(doc.shapes[i]), x, y);
  return nearest(here, distanceOf, reach).map((i) => ['shapes', i]);
}

/** Likewise for furniture. With a `height` above the floor, only the parts at that height count. */
export function furnitureNear(
  draft: Draft,
  at: CellRef,
  reach: number,
  height?: number,
): ThingEntry[] {
  const here = thingsOf(draft).filter(
    ({ cell }) =>
      cell.storey === at.storey && Math.hypot(cell.x - at.x, cell.y - at.y) < FARTHEST_PART,
  );
  const counts = ({ bottom, top }: Part): boolean =>
    height === undefined || (height > bottom - reach && height < top + reach);
  const distanceOf = ({ data, point }: ThingEntry): number =>
    distanceTo(furnitureParts(data).filter(counts), at.x - point.x, at.y - point.y);
  return nearest(here, distanceOf, reach);
}

/** The areas that hold a cell, from the one that wins. */
export function areasAt(draft: Draft, cell: CellRef): FigurePath[] {
  return figuresOf(draft)
    .filter(({ path, data }) => path[0] === 'areas' && isInside(boundsOf(data), cell))
    .map(({ path }) => path)
    .reverse();
}

/** Of two that are as near, the later comes first. */
function nearest<Item>(items: Item[], distanceOf: (item: Item) => number, reach: number): Item[] {
  return items
    .map((item) => ({ item, distance: distanceOf(item) }))
    .filter(({ distance }) => distance <= reach)
    .reverse()
    .sort((a, b) => a.distance - b.distance)
    .map(({ item }) => item);
}

/** 0 inside any of the parts. */
function distanceTo(parts: readonly Part[], x: number, y: number): number {
  let least = Infinity;
  for (const { outline } of parts) {
    let isWithin = true;
    for (const [i, [fromX, fromY]] of outline.entries()) {
      const [toX, toY] = outline[(i + 1) % outline.length];
      const [sideX, sideY, atX, atY] = [toX - fromX, toY - fromY, x - fromX, y - fromY];
      const share = clamp((atX * sideX + atY * sideY) / (sideX ** 2 + sideY ** 2 || 1), 0, 1);
      least = Math.min(least, Math.hypot(atX - sideX * share, atY - sideY * share));
      isWithin &&= sideX * atY - sideY * atX >= 0;
    }
    if (isWithin) return 0;
  }
  return least;
}
