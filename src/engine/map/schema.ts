import * as z from 'zod/mini';
import { SIDE_NAMES } from '../math/sides';
import {
  colorField,
  described,
  materialSchema,
  numberBetween,
  optionalField,
  soundField,
  table,
  wholeBetween,
} from '../model/fields';
import { FOOTSTEPS, SKIES } from '../world/built-in-materials';
import { FARTHEST_SIGHT } from '../world/world';
import { MAX_FRAMES, MAX_HEIGHT, MAX_SIDE, MAX_THINGS } from './limits';

/**
 * The fields of each part of a map. Parts that hold other parts leave them unread, so that a fault
 * in one hides nothing in the rest and no grid is walked here. json-schema.ts joins them up,
 * and descriptions.ts says what each field means.
 */

const height = numberBetween(-MAX_HEIGHT, MAX_HEIGHT);
const list = z.custom<unknown[]>(Array.isArray, 'Write a list: [ ... ].');

export const MEANING_OF_AT =
  '[x, y] or [x, y, storey]: the column, the row and the storey, each counted from 0.';

function at(coordinate: z.ZodMiniType<number>): z.ZodMiniType<number[]> {
  const hasShape = (parts: number[]): boolean =>
    parts.length === 2 || (parts.length === 3 && Number.isInteger(parts[2]));
  return described(
    z
      .array(coordinate, 'Write [x, y] or [x, y, storey].')
      .check(z.refine(hasShape, 'Write [x, y] or [x, y, storey].'))
      .check(z.meta({ minItems: 2, maxItems: 3 })),
    MEANING_OF_AT,
  );
}

export const thingSchema = z.strictObject({
  name: optionalField(z.string(), 'What other things call it when they are wired to it.'),
});

export const placedThingSchema = z.extend(thingSchema, { at: at(z.int()) });

/** For the kinds that need not stand in the middle of a cell. */
export const looseThingSchema = z.extend(thingSchema, {
  at: described(
    at(z.number()),
    '[x, y] or [x, y, storey]. x and y may have fractions: whole numbers are the middles of cells.',
  ),
});

export const portalEndSchema = z.strictObject({
  at: at(z.int()),
  side: z.enum(SIDE_NAMES),
});

export const portalSchema = z.strictObject({
  from: portalEndSchema,
  to: portalEndSchema,
  width: z.optional(wholeBetween(1, MAX_SIDE)),
});

export const storeySchema = z.strictObject({
  z: z.optional(height),
  grid: list,
});

const corner = z
  .array(z.int().check(z.minimum(0)), 'Write [x, y].')
  .check(z.length(2, 'Write [x, y].'));

export const areaSchema = z.strictObject({
  name: z.optional(z.string()),
  label: z.optional(z.string().check(z.maxLength(80))),
  from: corner,
  to: corner,
  storey: z.optional(z.int().check(z.minimum(0))),
  style: z.optional(z.string()),
  floor: z.optional(height),
  ceiling: z.optional(height),
  wall: z.optional(materialSchema),
  floorMaterial: z.optional(materialSchema),
  ceilingMaterial: z.optional(materialSchema),
  ambience: z.optional(soundField('ambience')),
  music: z.optional(soundField('music')),
});

export const legendEntrySchema = z.strictObject({
  like: z.optional(z.union([z.string(), z.int()])),
  wall: z.optional(materialSchema),
  mirror: z.optional(z.boolean()),
  floor: z.optional(height),
  ceiling: z.optional(height),
  floorMaterial: z.optional(materialSchema),
  ceilingMaterial: z.optional(materialSchema),
  side: z.optional(materialSchema),
  ambience: z.optional(soundField('ambience')),
  shape: z.optional(z.unknown()),
  thing: z.optional(z.unknown()),
});

const amountOrPicture = z.union(
  [numberBetween(0, 1), z.string()],
  'Write a number from 0 to 1, or the path of a picture.',
);

export const textureSchema = z.strictObject({
  image: z.string(),
  frames: z.optional(wholeBetween(1, MAX_FRAMES)),
  smooth: z.optional(z.boolean()),
  relief: z.optional(amountOrPicture),
  gloss: z.optional(amountOrPicture),
  glow: z.optional(amountOrPicture),
  color: z.optional(colorField()),
  footstep: z.optional(z.enum(FOOTSTEPS)),
});

export const startSchema = z.strictObject({
  at: z.optional(at(z.number())),
  heading: z.optional(z.number()),
});

export const fogSchema = z.strictObject({
  color: z.optional(colorField()),
  distance: z.optional(z.number().check(z.positive(), z.maximum(FARTHEST_SIGHT))),
});

export const heldItemSchema = z.strictObject({
  count: z.optional(wholeBetween(0, MAX_THINGS)),
  label: z.optional(z.string().check(z.maxLength(80))),
  picture: z.optional(z.string()),
});

export const mapSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.optional(z.int().check(z.minimum(1))),
  name: z.optional(z.string()),
  style: z.optional(z.string()),
  styles: z.optional(table),
  start: z.optional(startSchema),
  grid: z.optional(list),
  storeys: z.optional(list),
  areas: z.optional(list),
  legend: z.optional(table),
  things: z.optional(list),
  shapes: z.optional(list),
  bodyWidth: z.optional(numberBetween(0.2, 0.5)),
  portals: z.optional(list),
  floor: z.optional(height),
  ceiling: z.optional(height),
  wall: z.optional(materialSchema),
  floorMaterial: z.optional(materialSchema),
  ceilingMaterial: z.optional(materialSchema),
  sky: z.optional(z.enum(SKIES)),
  fog: z.optional(fogSchema),
  ambient: z.optional(numberBetween(0, 1)),
  ambientColor: z.optional(colorField()),
  torch: z.optional(z.union([z.boolean(), colorField()])),
  ambience: z.optional(soundField('ambience')),
  textures: z.optional(table),
  music: z.optional(soundField('music')),
  sounds: z.optional(table),
  inventory: z.optional(z.record(z.string(), heldItemSchema)),
  showWires: z.optional(z.boolean()),
  deadEnds: z.optional(z.boolean()),
});
