import { courseOf } from '../map/compiler/forms';
import { isObject } from '../map/json';
import type { Path } from '../map/locate';
import type { ShapeDoc } from '../map/shapes';
import { cellsHolding } from './changed-cells';
import { roundedCell, writtenAt, type CellRef, type Draft } from './draft';
import { sourceOf } from './meanings';
import { shifted } from './places';
import type { ThingEntry } from './operation';

const known = new WeakMap<Draft, ThingEntry[]>();

/** The doors in the doorways of shapes, as things, so that they can be selected and wired. */
export function hungDoors(draft: Draft): ThingEntry[] {
  const doors = known.get(draft) ?? [...listedDoors(draft), ...legendDoors(draft)];
  known.set(draft, doors);
  return doors;
}

function listedDoors(draft: Draft): ThingEntry[] {
  return draft.doc.shapes.flatMap((shape, i) =>
    doorsIn(draft, shape, ['shapes', i], { x: 0, y: 0, storey: shape.storey ?? 0 }),
  );
}

function legendDoors(draft: Draft): ThingEntry[] {
  return Object.entries(draft.doc.legend).flatMap(([glyph, { shapes = [] }]) =>
    shapes.flatMap((shape, i) => {
      if (!('openings' in shape) || !shape.openings?.some(({ door }) => door)) return [];
      const field = ['legend', sourceOf(draft, glyph, 'shape'), 'shape'];
      const path = Array.isArray(writtenAt(draft, field)) ? [...field, i] : field;
      return cellsHolding(draft.doc, glyph).flatMap((cell) => doorsIn(draft, shape, path, cell));
    }),
  );
}

function doorsIn(draft: Draft, shape: ShapeDoc, path: Path, origin: CellRef): ThingEntry[] {
  if (!('openings' in shape) || !shape.openings) return [];
  return shape.openings.flatMap(({ along }, i) => {
    const door = [...path, 'openings', i, 'door'];
    const written = writtenAt(draft, door);
    if (!isObject(written)) return [];
    const point = shifted(origin, ...courseOf(shape).at(along));
    const data = { ...written, kind: 'door' };
    return { ref: { door, origin }, cell: roundedCell(point), point, data };
  });
}
