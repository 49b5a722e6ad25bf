import * as z from 'zod/mini';
import { KEY_COLORS } from '../../../model/state';
import { quote } from '../../problem';
import type { Job } from '../job';
import { numberIn, textIn } from './fields';
import type { PlacedObject, WholeObject } from './references';

/** Keys and doors match by colour here. In Tiled they may match by any word, or by an object's id. */
export class Locks {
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
