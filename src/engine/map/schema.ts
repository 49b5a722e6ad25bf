import * as z from 'zod/mini';
import { SIDE_NAMES } from '../math/sides';
import { colorField, described, numberBetween } from '../model/fields';
import { AMBIENCES, FOOTSTEPS, SKIES } from '../world/built-in-materials';
import { FARTHEST_SIGHT } from '../world/world';
import { MAX_HEIGHT, MAX_SIDE } from './limits';

/**
 * The fields of each part of a map. Parts that hold other parts leave them unread, so that a fault
 * in one hides nothing in the rest and no grid is walked here. json-schema.ts joins them up.
 */

function optional<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

const height = numberBetween(-MAX_HEIGHT, MAX_HEIGHT);
const list = z.custom<unknown[]>(Array.isArray, 'Write a list: [ ... ].');

const materialSchema = z.union([z.string(), z.int().check(z.minimum(1))]);

function at(coordinate: z.ZodMiniType<number>): z.ZodMiniType<number[]> {
  const hasShape = (parts: number[]): boolean =>
    parts.length === 2 || (parts.length === 3 && Number.isInteger(parts[2]));
  return described(
    z
      .array(coordinate, 'Write [x, y] or [x, y, storey].')
      .check(z.refine(hasShape, 'Write [x, y] or [x, y, storey].'))
      .check(z.meta({ minItems: 2, maxItems: 3 })),
    '[x, y] or [x, y, storey]: the column, the row and the storey, each counted from 0.',
  );
}

export const thingSchema = z.strictObject({
  name: optional(z.string(), 'What other things call it when they are wired to it.'),
});

export const placedThingSchema = z.extend(thingSchema, { at: at(z.int()) });

const portalEnd = z.strictObject({
  at: at(z.int()),
  side: described(z.enum(SIDE_NAMES), 'The side of that open cell. A wall must stand there.'),
});

export const portalSchema = z.strictObject({
  from: described(portalEnd, 'One end.'),
  to: described(portalEnd, 'The other end.'),
  width: optional(
    z.int().check(z.minimum(1), z.maximum(MAX_SIDE)),
    'In cells, to the right as one leaves "from". Default 1.',
  ),
});

export const storeySchema = z.strictObject({
  z: optional(height, 'The height of this storey. Default 1.25 times its index.'),
  grid: described(list, 'Its rows, from north to south.'),
});

export const legendEntrySchema = z.strictObject({
  wall: optional(materialSchema, 'Makes the cell a wall of this material.'),
  mirror: optional(z.boolean(), 'Makes the cell a wall that reflects.'),
  floor: optional(height, "The height of the floor, from the storey's z."),
  ceiling: optional(height, "The height of the ceiling, from the storey's z."),
  floorMaterial: optional(materialSchema, 'The material of the floor.'),
  ceilingMaterial: optional(materialSchema, 'The material of the ceiling, or "sky" for none.'),
  side: optional(materialSchema, 'The material of the solid below and above this open cell.'),
  ambience: optional(z.enum(AMBIENCES), 'The background sound for whoever stands here.'),
  thing: optional(z.unknown(), 'A thing, or a list of things, to put in every such cell.'),
});

export const textureSchema = z.strictObject({
  image: described(z.string(), "A .png path inside the map's folder, or a data:image/png address."),
  color: optional(colorField(), 'Stands for the picture in the classic look and on the minimap.'),
  footstep: optional(z.enum(FOOTSTEPS), 'What walking on it sounds like.'),
});

const startSchema = z.strictObject({
  at: z.optional(at(z.number())),
  heading: optional(z.number(), 'In degrees: 0 is north, 90 east. Default the longest free line.'),
});

const fogSchema = z.strictObject({
  color: optional(colorField(), 'The colour that distant things fade to.'),
  distance: optional(
    z.number().check(z.positive(), z.maximum(FARTHEST_SIGHT)),
    `The depth, in cells, at which only fog shows. Default ${FARTHEST_SIGHT}.`,
  ),
});

const table = z.record(z.string(), z.unknown());

export const mapSchema = z.strictObject({
  $schema: optional(z.string(), 'Where editors find this schema.'),
  version: optional(z.int().check(z.minimum(1)), 'The version of the map format. Default 1.'),
  name: optional(z.string(), 'The title that players see.'),
  start: optional(startSchema, 'Where the player begins. Default the first open cell.'),
  grid: optional(list, 'The rows, from north to south. Short for one storey at z 0.'),
  storeys: optional(list, 'Grids of one size, each at its own height.'),
  legend: optional(table, 'The meaning of each character or number in the grids.'),
  things: optional(list, 'Things, each with its own place.'),
  portals: optional(list, 'Pairs of walls that are joined, both ways.'),
  floor: optional(height, "The usual height of a floor, from its storey's z. Default 0."),
  ceiling: optional(height, "The usual height of a ceiling, from its storey's z. Default 1."),
  wall: optional(
    materialSchema,
    'The material of #, the outside, steps and lintels. Default brick.',
  ),
  floorMaterial: optional(materialSchema, 'The usual floor. Default flagstone.'),
  ceilingMaterial: optional(materialSchema, 'The usual ceiling, or "sky" for none. Default beams.'),
  sky: optional(z.enum(SKIES), 'What shows where a ceiling is "sky". Default day.'),
  fog: optional(fogSchema, 'How distant things fade.'),
  ambient: optional(
    numberBetween(0, 1),
    'How light it is where no lamp reaches. Default 0.35 in a map with lamps, else 0.7.',
  ),
  ambientColor: optional(colorField(), 'The hue of that light. Default a cool white.'),
  torch: optional(
    z.union([z.boolean(), colorField()]),
    'Whether the player carries a light, or its colour. Default true in a map with no lamp or sky.',
  ),
  ambience: optional(z.enum(AMBIENCES), 'The usual background sound. Default none.'),
  textures: optional(table, "The map's own pictures, by the names that its materials use."),
});
