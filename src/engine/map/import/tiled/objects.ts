import * as z from 'zod/mini';
import { KEY_COLORS } from '../../../model/state';
import { KINDS } from '../../../things/registry';
import { quote, type Cell } from '../../problem';
import type { MapData, ThingData } from '../../write';
import { listed, type Job } from '../job';
import { numberIn, textIn } from './fields';
import type { WholeObject } from './references';

export interface PlacedObject extends WholeObject {
  readonly at: Cell;
}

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

/** Undefined between two opposite walls, where the map needs none. */
function axisAt([x, y]: Cell, isOpen: (x: number, y: number) => boolean): string | undefined {
  const across = Number(!isOpen(x - 1, y)) + Number(!isOpen(x + 1, y));
  const down = Number(!isOpen(x, y - 1)) + Number(!isOpen(x, y + 1));
  if ((across === 2) !== (down === 2)) return undefined;
  return across >= down ? 'x' : 'y';
}

/** Keys and doors match by colour here. In Tiled they may match by any word, or by an object's id. */
class Locks {
  private readonly byId: Map<number, PlacedObject>;
  private readonly colors = new Map<string, string>();
  private readonly free: string[];

  constructor(
    objects: readonly PlacedObject[],
    private readonly job: Job,
  ) {
    this.byId = new Map(objects.map((object) => [numberIn(object.fields.id), object]));
    const used = new Set(objects.map(colorOf));
    this.free = KEY_COLORS.filter((color) => !used.has(color));
  }

  fieldsOf(object: PlacedObject, shape: Record<string, z.core.$ZodType>): [string, string][] {
    const { properties } = object;
    if (shape.color instanceof z.ZodMiniEnum) return [['color', this.keyColor(object)]];
    if (!('needs' in shape) || properties.has('needs') || properties.get('locked') === false)
      return [];
    const key = this.byId.get(numberIn(properties.get('key')) || NaN);
    if (key) return [['needs', this.keyColor(key)]];
    const word = colorOf(object) || textIn(properties.get('key')).toLowerCase();
    if (word) return [['needs', this.colorFor(word)]];
    if (properties.get('locked') === true) {
      this.job.notes.push(`The door at ${object.at.join(', ')} names no key, so it is not locked.`);
    }
    return [];
  }

  private keyColor(key: PlacedObject): string {
    const name = textIn(key.fields.name).toLowerCase();
    return this.colorFor(colorOf(key) || name || `key ${numberIn(key.fields.id)}`);
  }

  private colorFor(word: string): string {
    let color = KEY_COLORS.find((one) => one === word) ?? this.colors.get(word);
    if (color) return color;
    this.colors.set(word, (color = this.free.shift() ?? KEY_COLORS[0]));
    this.job.notes.push(`Keys match by colour, so ${quote(word)} is made ${color}.`);
    return color;
  }
}

function colorOf({ properties }: WholeObject): string {
  return textIn(properties.get('color')).toLowerCase();
}
