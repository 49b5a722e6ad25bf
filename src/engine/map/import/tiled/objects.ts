import * as z from 'zod/mini';
import { KINDS } from '../../../things/registry';
import type { MapData, ThingData } from '../../write';
import { listed, type Job } from '../job';
import { axisAt } from '../panel-axis';
import { numberIn, textIn } from './fields';
import { Locks } from './locks';
import type { PlacedObject, WholeObject } from './references';

const START = /^(start|spawn|player)([ _-]?(start|spawn|point))?$/;
const SYNONYMS = new Map(
  Object.entries({ goal: 'exit', finish: 'exit', end: 'exit', light: 'lamp' }),
);
/** What a door says of its lock. */
const LOCK_PROPERTIES = ['color', 'key', 'locked'];

/** From an object's `x` and `y` to its middle, in pixels. It turns about that anchor. */
export function toMiddle({ fields, anchor }: WholeObject): [number, number] {
  const across = anchor.endsWith('left') ? 0.5 : anchor.endsWith('right') ? -0.5 : 0;
  const down = anchor.startsWith('top') ? 0.5 : anchor.startsWith('bottom') ? -0.5 : 0;
  let [x, y] = [across * numberIn(fields.width), down * numberIn(fields.height)];
  for (let turns = Math.round(numberIn(fields.rotation) / 90) & 3; turns > 0; turns--)
    [x, y] = [-y, x];
  return [x, y];
}

/** An object whose type or name is a kind of thing becomes one, with its properties as fields. */
export function readObjects(
  objects: readonly PlacedObject[],
  isOpen: (x: number, y: number) => boolean,
  job: Job,
): Pick<MapData, 'start' | 'things'> {
  const things: ThingData[] = [];
  const leftOut = new Map<string, string[]>();
  const omit = (why: string, what: string): void => {
    if (!leftOut.has(why)) leftOut.set(why, []);
    leftOut.get(why)?.push(what);
  };
  const locks = new Locks(objects, job);
  let start: MapData['start'];

  for (const object of objects) {
    const { at, properties } = object;
    const name = textIn(object.fields.name);
    const type = (object.type || name).toLowerCase();
    const label = name || type || `object ${numberIn(object.fields.id)}`;
    const kind = KINDS.get(SYNONYMS.get(type) ?? type);
    if (!kind && !START.test(type)) omit('as no kind of thing has its type', label);
    else if (!isOpen(...at)) omit('as it is in a wall or outside the map', label);
    else if (!kind && start) omit('as there is a start already', label);
    else if (!kind) {
      const heading = properties.get('heading');
      start = { at, heading: heading === undefined ? undefined : numberIn(heading) };
    } else {
      const shape: Record<string, z.core.$ZodType> = kind.fields.shape;
      const given = new Map([...properties, ...locks.fieldsOf(object, shape)]);
      const fits = ([field, value]: [string, unknown]): boolean =>
        Object.hasOwn(shape, field) && z.safeParse(shape[field], value).success;
      const fields = Object.fromEntries([...given].filter(fits));
      for (const field of given.keys()) {
        const isRead = field in fields || ('needs' in shape && LOCK_PROPERTIES.includes(field));
        if (!isRead) omit('as it fits no field', `${label}: ${field}`);
      }
      if ('axis' in shape) fields.axis ??= axisAt(at, isOpen);
      if (!z.safeParse(kind.fields, fields).success)
        omit('as it lacks a property that it needs', label);
      else things.push({ kind: kind.name, name: name || undefined, at, ...fields });
    }
  }
  for (const [why, labels] of leftOut) job.notes.push(`Left out, ${why}: ${listed(labels)}.`);
  return { start, things };
}
