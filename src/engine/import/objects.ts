import { colord } from 'colord';
import * as z from 'zod/mini';
import { quote, type Cell } from '../map/problem';
import { KEY_COLORS, type KeyColor } from '../model/state';
import { KEY_HUES } from '../things/key';
import { KINDS } from '../things/registry';
import { MAX_THINGS, TOO_MANY_THINGS } from '../map/limits';
import type { MapData, ThingData } from '../map/write';
import { axisAt, openIn, START_NAME } from './rooms';
import { drawSheet } from './draw';
import { best } from './counting';
import { numberIn, textIn } from './fields';
import { listed, Refusal, type Job } from './job';

/** An object or entity of an editor, in the cell of its middle. */
export interface PlacedObject {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  readonly properties: ReadonlyMap<string, unknown>;
  readonly at: Cell;
}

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
  cells: unknown[][],
  open: string[],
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
  const rows = cells.map((row) => row.map(String));
  const [underStart] = [...starts].map(({ at: [x, y] }) => rows[y]?.[x]);
  const { grid = [] } = drawSheet({ rows, open, underStart, offsetOf: () => 0 }, job);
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

/** Keys and doors match by colour here. In an editor they may match by any word, or by an id. */
class Locks {
  private readonly byId: Map<string, PlacedObject>;
  private readonly colors = new Map<string, string>();
  private readonly free: Set<KeyColor>;

  constructor(
    objects: readonly PlacedObject[],
    private readonly job: Job,
  ) {
    this.byId = new Map(objects.map((object) => [object.id, object]));
    const used = new Set(objects.map(colorOf));
    this.free = new Set(KEY_COLORS.filter((color) => !used.has(color)));
  }

  fieldsOf(object: PlacedObject, shape: Record<string, z.core.$ZodType>): [string, string][] {
    const { properties } = object;
    if (shape.color instanceof z.ZodMiniEnum) return [['color', this.keyColor(object)]];
    if (!('needs' in shape) || properties.has('needs') || properties.get('locked') === false)
      return [];
    const id = properties.get('key');
    const key = id ? this.byId.get(textIn(id) || String(numberIn(id))) : undefined;
    if (key) return [['needs', this.keyColor(key)]];
    const word = colorOf(object) || textIn(id).toLowerCase();
    if (word) return [['needs', this.colorFor(word)]];
    if (properties.get('locked') === true) {
      this.job.notes.push(`The door at ${object.at.join(', ')} names no key, so it is not locked.`);
    }
    return [];
  }

  private keyColor(key: PlacedObject): string {
    return this.colorFor(colorOf(key) || key.name.toLowerCase() || `key ${key.id}`);
  }

  private colorFor(word: string): string {
    const known = KEY_COLORS.find((one) => one === word) ?? this.colors.get(word);
    if (known) return known;
    const color = best(this.free, (one) => -distance(word, one)) ?? KEY_COLORS[0];
    this.free.delete(color);
    this.colors.set(word, color);
    this.job.notes.push(`Keys match by colour, so ${quote(word)} is made ${color}.`);
    return color;
  }
}

function colorOf({ properties }: PlacedObject): string {
  return textIn(properties.get('color')).toLowerCase();
}

/** How unlike a key's colour a word such as "#0000ff" is. Any other word is as near to all. */
function distance(word: string, color: KeyColor): number {
  if (!word.startsWith('#')) return 0;
  const { r, g, b } = colord(word).toRgb();
  const hue = KEY_HUES[color];
  return Math.abs(r - (hue >> 16)) + Math.abs(g - ((hue >> 8) & 255)) + Math.abs(b - (hue & 255));
}
