import * as z from 'zod/mini';
import { KINDS } from '../things/registry';
import { MAX_THINGS, TOO_MANY_THINGS } from '../map/limits';
import type { MapData, ThingData } from '../map/write';
import { openIn, START_NAME } from './choose-start';
import { drawSheet } from './draw';
import { numberIn } from './fields';
import { listed, Refusal, type Job } from './job';
import { Locks, type PlacedObject } from './locks';
import { axisAt } from './panel-axis';
import type { Sheet } from './sheet';

export type { PlacedObject };

const SYNONYMS = new Map(
  Object.entries({ goal: 'exit', finish: 'exit', end: 'exit', light: 'lamp' }),
);
/** What a door says of its lock. */
const LOCK_PROPERTIES = ['color', 'key', 'locked'];

function kindName({ type, name }: PlacedObject): string {
  const word = (type || name).toLowerCase();
  return SYNONYMS.get(word) ?? word;
}

/** An editor's walls and objects. An object of a kind of thing becomes one, with its properties. */
export function drawScene(
  layer: Pick<Sheet, 'rows' | 'open'>,
  objects: readonly PlacedObject[],
  job: Job,
): MapData {
  if (objects.length > MAX_THINGS) throw new Refusal(TOO_MANY_THINGS);
  // Of several spawn points, the player's is the one that says so.
  const spawns = objects.filter(
    (one) => !KINDS.has(kindName(one)) && (START_NAME.test(one.type) || START_NAME.test(one.name)),
  );
  const players = spawns.filter(({ type, name }) => /player|hero/i.test(type + name));
  const starts = new Set([...players, ...spawns]);
  const [first] = starts;
  const { grid = [] } = drawSheet({ ...layer, start: first?.at, offsetOf: () => 0 }, job);
  const isOpen = openIn(grid);
  const player = [...starts].find(({ at }) => isOpen(...at));
  const things: ThingData[] = [];
  const leftOut = new Map<string, string[]>();
  const omit = (why: string, what: string): void => {
    if (!leftOut.has(why)) leftOut.set(why, []);
    leftOut.get(why)?.push(what);
  };
  const locks = new Locks(objects, job);
  let start: MapData['start'];

  for (const object of objects) {
    const { at, properties, name } = object;
    const label = name || object.type || `object ${object.id}`;
    const kind = KINDS.get(kindName(object));
    if (!kind && !starts.has(object)) omit('as no kind of thing has its type', label);
    else if (!isOpen(...at)) omit('as it is in a wall or outside the map', label);
    else if (!kind && object !== player) omit('as there is a start already', label);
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
  return { start, things, grid };
}
