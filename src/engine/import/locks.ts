import { colord } from 'colord';
import * as z from 'zod/mini';
import { KEY_COLORS, type KeyColor } from '../model/state';
import { KEY_HUES } from '../things/key';
import { quote, type Cell } from '../map/problem';
import { best } from './counting';
import { numberIn, textIn } from './fields';
import type { Job } from './job';

/** An object or entity of an editor, in the cell of its middle. */
export interface PlacedObject {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  readonly properties: ReadonlyMap<string, unknown>;
  readonly at: Cell;
}

/** Keys and doors match by colour here. In an editor they may match by any word, or by an id. */
export class Locks {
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
