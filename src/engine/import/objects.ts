import { colord } from 'colord';
import { least } from 'd3-array';
import * as z from 'zod/mini';
import { MAX_THINGS, TOO_MANY_THINGS } from '../map/limits';
import { quote, type Cell } from '../map/problem';
import type { MapData, ThingData } from '../map/write';
import { KEY_COLORS, type KeyColor } from '../model/state';
import { KEY_HUES } from '../things/key';
import { KINDS } from '../things/registry';
import { drawSheet } from './draw';
import { numberIn, textIn } from './fields';
import { noteLeftOut, Refusal, type Job } from './job';
import { axisAt, openIn, START_NAME } from './rooms';

/** An object or entity of an editor, in the cell of its middle. */
export interface PlacedObject {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  readonly properties: ReadonlyMap<string, unknown>;
  readonly at: Cell;
}

/** What a door says of its lock. */
const LOCK_PROPERTIES = ['color', 'key', 'locked'];

function kindName({ type, name }: PlacedObject): string {
  const word = (type || name).toLowerCase();
  return /^(goal|finish|end)$/.test(word) ? 'exit' : word === 'light' ? 'lamp' : word;
}

/** An editor's walls and objects. An object of a kind of thing becomes one, with its properties. */
export function drawScene(
  cells: unknown[][],
  open: string[],
  objects: PlacedObject[],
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
  const { grid = [] } = drawSheet({ rows, isMap: true, open, offsetOf: () => 0 }, job);
  const isOpen = openIn(grid);
  const player = [...starts].find(({ at }) => isOpen(...at));
  const things: ThingData[] = [];
  const leftOut: Record<string, string[]> = {};
  const omit = (why: string, what: string): number => (leftOut[why] ??= []).push(what);
  const keyColor = keyColorsFor(objects, job);
  const byId = new Map(objects.map((object) => [object.id, object]));

  for (const object of objects.filter((one) => one !== player)) {
    const { at, properties, name } = object;
    const label = name || object.type || `object ${object.id}`;
    const kind = KINDS.get(kindName(object));
    if (!kind && !starts.has(object)) omit('no kind of thing has its type', label);
    else if (!isOpen(...at)) omit('it is in a wall or outside the map', label);
    else if (!kind) omit('there is a start already', label);
    else {
      const shape: Record<string, z.core.$ZodType> = kind.fields.shape;
      const given = new Map(properties);
      if (shape.color instanceof z.ZodMiniEnum) given.set('color', keyColor(keyWord(object)));
      const lock = 'needs' in shape && lockWord(object, byId, job);
      if (lock) given.set('needs', keyColor(lock));
      const fields: Record<string, unknown> = {};
      for (const [field, value] of given) {
        const isLock = 'needs' in shape && LOCK_PROPERTIES.includes(field);
        if (Object.hasOwn(shape, field) && z.safeParse(shape[field], value).success)
          fields[field] = value;
        else if (!isLock) omit('it fits no field', `${label}: ${field}`);
      }
      if ('axis' in shape) fields.axis ??= axisAt(at, isOpen);
      if (!z.safeParse(kind.fields, fields).success)
        omit('it lacks a property that it needs', label);
      else things.push({ kind: kind.name, name: name || undefined, at, ...fields });
    }
  }
  for (const [why, labels] of Object.entries(leftOut)) noteLeftOut(job, labels, why);
  const degrees = player?.properties.get('heading');
  const heading = degrees === undefined ? undefined : numberIn(degrees);
  return { start: player && { at: player.at, heading }, things, grid };
}

const colorOf = (one: PlacedObject): string => textIn(one.properties.get('color')).toLowerCase();
const keyWord = (key: PlacedObject): string =>
  colorOf(key) || key.name.toLowerCase() || `key ${key.id}`;

/** The word for the key that a door needs, or "". A door may name that key by its id. */
function lockWord(door: PlacedObject, byId: Map<string, PlacedObject>, job: Job): string {
  const { key: id, locked, needs } = Object.fromEntries(door.properties);
  if (needs !== undefined || locked === false) return '';
  const key = id ? byId.get(textIn(id) || String(numberIn(id))) : undefined;
  const word = key ? keyWord(key) : colorOf(door) || textIn(id).toLowerCase();
  if (!word && locked === true)
    job.notes.push(`The door at ${door.at.join(', ')} names no key, so it is not locked.`);
  return word;
}

/** Keys and doors match by colour here, and by any word in an editor. Gives each word a colour. */
function keyColorsFor(objects: readonly PlacedObject[], job: Job): (word: string) => KeyColor {
  const colors = new Map<string, KeyColor>(KEY_COLORS.map((color) => [color, color]));
  const used = new Set(objects.map(colorOf));
  return (word) => {
    const free = KEY_COLORS.filter((color) => !used.has(color));
    const color = colors.get(word) ?? least(free, (one) => distance(word, one)) ?? KEY_COLORS[0];
    if (!colors.has(word))
      job.notes.push(`Keys match by colour, so ${quote(word)} is made ${color}.`);
    colors.set(word, color);
    used.add(color);
    return color;
  };
}

/** How unlike a key's colour a word such as "#0000ff" is. Any other word is as near to all. */
function distance(word: string, color: KeyColor): number {
  if (!word.startsWith('#')) return 0;
  const { r, g, b } = colord(word).toRgb();
  const hue = KEY_HUES[color];
  return Math.abs(r - (hue >> 16)) + Math.abs(g - ((hue >> 8) & 255)) + Math.abs(b - (hue & 255));
}
