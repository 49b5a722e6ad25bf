import { toUnits } from '../../math/units';
import { doubleArea, type Corner } from '../../world/outline';
import { courseOf, extentOf, headOf, sillOf } from '../compiler/forms';
import type { MapDoc } from '../doc';
import { isObject } from '../json';
import type { Path } from '../locate';
import { isMaterial, unknownMaterial } from '../materials';
import type { Report } from '../report';
import { SHAPE_FORMS, type FormName, type ShapeDoc } from '../shapes';
import { suggestion } from '../suggest';
import { describe, readFields } from './fields';
import type { ThingReader } from './things';

/** A field to mend, and what is wrong with it. The sentence goes on from "The wall ". */
type Fault = readonly [field: Path, message: string];

/** In cells: a shape shorter than this has no direction. */
const SHORTEST = 0.01;

/** Reads one shape, of the map's list or of its legend. Null if it is too faulty to keep. */
export function readShape(
  doc: MapDoc,
  value: unknown,
  path: Path,
  things: ThingReader,
  report: Report,
): ShapeDoc | null {
  if (!isObject(value)) {
    report.error(path, `A shape cannot be ${describe(value)}. Write { "form": ... }.`);
    return null;
  }
  const { form } = value;
  if (typeof form !== 'string' || !Object.hasOwn(SHAPE_FORMS, form)) {
    const fault = form === undefined ? '"form" is missing' : `Unknown form ${describe(form)}`;
    report.error(
      [...path, 'form'],
      `${fault}. ${suggestion(String(form ?? ''), Object.keys(SHAPE_FORMS))}`,
    );
    return null;
  }
  const hasAt = 'at' in value;
  const shape: ShapeDoc | null = readFields(SHAPE_FORMS[form as FormName], value, path, report);
  if (!shape) return null;
  const fault = faultOf(shape, path[0] === 'legend', hasAt);
  if (fault) {
    report.error([...path, ...fault[0]], `The ${form} ${fault[1]}`);
    return null;
  }
  // An "at" that could not be read has been reported.
  if (hasAt && !('at' in shape) && 'at' in SHAPE_FORMS[shape.form].shape) return null;
  if (shape.material !== undefined && !isMaterial(doc, shape.material)) {
    report.error([...path, 'material'], unknownMaterial(doc, shape.material));
  }
  for (const [index, opening] of ('openings' in shape ? (shape.openings ?? []) : []).entries()) {
    if (!opening.door) continue;
    const door = things.inDoorway(opening.door, [...path, 'openings', index, 'door']);
    opening.door = door ? { ...door } : undefined;
  }
  return shape;
}

function faultOf(shape: ShapeDoc, isInLegend: boolean, hasAt: boolean): Fault | null {
  const { bottom = -Infinity, top = Infinity } = shape;
  if (top <= bottom)
    return [['top'], `has its top (${top}) at or below its bottom (${bottom}). Raise "top".`];
  if (isInLegend && shape.storey !== undefined) {
    return [['storey'], 'is in the legend, so it stands wherever its glyph is. Remove "storey".'];
  }
  if (shape.form === 'prism') {
    return isSimple(shape.points)
      ? null
      : [
          ['points'],
          'has sides that cross or touch, or no area. List its corners in order, once each.',
        ];
  }
  if (!isInLegend && 'at' in SHAPE_FORMS[shape.form].shape && !hasAt) {
    return [[], 'has no "at". Write its middle as [x, y].'];
  }
  if (shape.form === 'diagonal' || shape.form === 'column' || shape.form === 'stairs') return null;

  const { length } = courseOf(shape);
  if (!(length >= SHORTEST)) return [['to'], 'ends where it starts. Move "from" or "to".'];
  if (shape.form === 'ring' && (shape.thickness ?? 0) >= 2 * shape.radius) {
    return [['thickness'], 'is too thick to have a hole. Make it thinner, or use a "column".'];
  }
  if (!('openings' in shape) || !shape.openings) return null;
  const isClosed =
    shape.form === 'ring' && ((shape.to ?? shape.from ?? 0) - (shape.from ?? 0)) % 360 === 0;
  const extents = shape.openings.map(extentOf);
  for (const [index, opening] of shape.openings.entries()) {
    const { form, along, door } = opening;
    const [from, to] = extents[index];
    const at = (field: string): Path => ['openings', index, field];
    if (isClosed ? along > length || to - from >= length : from < -1e-6 || to > length + 1e-6) {
      return [
        at('along'),
        `is ${Number(length.toFixed(2))} long, and this ${form} runs off its end. Change "along" or "width".`,
      ];
    }
    const overlaps = ([otherFrom, otherTo]: number[]): boolean =>
      (isClosed ? [-length, 0, length] : [0]).some(
        (lap) => from + lap < otherTo - 1e-6 && to + lap > otherFrom + 1e-6,
      );
    if (extents.slice(0, index).some(overlaps)) {
      return [at('along'), `has two openings that overlap. Move this ${form}.`];
    }
    if (sillOf(opening) >= headOf(opening, Infinity))
      return [
        at('sill'),
        `has an opening whose sill is not below its top. Lower "sill", or raise "height".`,
      ];
    if (door && (form !== 'doorway' || shape.form === 'railing')) {
      return [at('door'), 'cannot hold a door there. Only a "doorway" of a wall or a ring can.'];
    }
  }
  return null;
}

/** Whether a polygon has an area, and no two of its sides meet but at the corner between them. */
function isSimple(points: readonly (readonly number[])[]): boolean {
  const corners = points.map(([x, y]): Corner => [toUnits(x), toUnits(y)]);
  const count = corners.length;
  for (let i = 0; i < count; i++) {
    // The last side and the first are neighbours too.
    for (let j = i + 2; j < (i === 0 ? count - 1 : count); j++) {
      if (meet(corners[i], corners[i + 1], corners[j], corners[(j + 1) % count])) return false;
    }
  }
  return doubleArea(corners) !== 0;
}

/** Whether the line from a to b and the line from c to d have a point in common. */
function meet(a: Corner, b: Corner, c: Corner, d: Corner): boolean {
  for (let axis = 0; axis < 2; axis++) {
    if (Math.max(a[axis], b[axis]) < Math.min(c[axis], d[axis])) return false;
    if (Math.max(c[axis], d[axis]) < Math.min(a[axis], b[axis])) return false;
  }
  return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

/** Its sign says which side of the line from a to b a point is on. */
function turn(a: Corner, b: Corner, point: Corner): number {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}
