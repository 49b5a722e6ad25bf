import * as z from 'zod/mini';
import { SIDE_NAMES } from '../math/sides';
import {
  colorField,
  described,
  materialSchema,
  numberBetween,
  optionalField,
  soundField,
} from '../model/fields';
import { FOOTSTEPS, SKIES } from '../world/built-in-materials';
import { FARTHEST_SIGHT } from '../world/world';
import { MAX_FRAMES, MAX_HEIGHT, MAX_SIDE, MAX_THINGS } from './limits';

/**
 * The fields of each part of a map. Parts that hold other parts leave them unread, so that a fault
 * in one hides nothing in the rest and no grid is walked here. json-schema.ts joins them up.
 */

const height = numberBetween(-MAX_HEIGHT, MAX_HEIGHT);
const list = z.custom<unknown[]>(Array.isArray, 'Write a list: [ ... ].');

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

const portalEnd = z.strictObject({
  at: at(z.int()),
  side: described(z.enum(SIDE_NAMES), 'The side of that open cell. A wall must stand there.'),
});

export const portalSchema = z.strictObject({
  from: described(portalEnd, 'One end.'),
  to: described(portalEnd, 'The other end.'),
  width: optionalField(
    z.int().check(z.minimum(1), z.maximum(MAX_SIDE)),
    'In cells, to the right as one leaves "from". Default 1.',
  ),
});

export const storeySchema = z.strictObject({
  z: optionalField(height, 'The height of this storey. Default 1.25 times its index.'),
  grid: described(list, 'Its rows, from north to south.'),
});

const corner = (description: string): z.ZodMiniType<number[]> =>
  described(
    z.array(z.int().check(z.minimum(0)), 'Write [x, y].').check(z.length(2, 'Write [x, y].')),
    description,
  );

export const areaSchema = z.strictObject({
  name: optionalField(z.string(), 'What it is called. Several rectangles may share a name.'),
  label: optionalField(
    z.string().check(z.maxLength(80)),
    'The words that players see on entering it.',
  ),
  from: corner('[x, y] of the cell at one corner.'),
  to: corner('[x, y] of the cell at the opposite corner.'),
  storey: optionalField(z.int().check(z.minimum(0)), 'The storey that it is on. Default 0.'),
  style: optionalField(z.string(), 'The style here, or "none".'),
  floor: optionalField(height, "The usual height of a floor here, from its storey's z."),
  ceiling: optionalField(height, "The usual height of a ceiling here, from its storey's z."),
  wall: optionalField(
    materialSchema,
    'The material of #, steps and lintels here, and of those round it as seen from here.',
  ),
  floorMaterial: optionalField(materialSchema, 'The usual floor here.'),
  ceilingMaterial: optionalField(materialSchema, 'The usual ceiling here, or "sky" for none.'),
  ambience: optionalField(soundField('ambience'), 'The usual background sound here.'),
  music: optionalField(soundField('music'), 'The music here, or "none".'),
});

export const legendEntrySchema = z.strictObject({
  like: optionalField(
    z.union([z.string(), z.int()]),
    'Another glyph, whose fields this one starts from.',
  ),
  wall: optionalField(materialSchema, 'Makes the cell a wall of this material.'),
  mirror: optionalField(z.boolean(), 'Makes the cell a wall that reflects.'),
  floor: optionalField(height, "The height of the floor, from the storey's z."),
  ceiling: optionalField(height, "The height of the ceiling, from the storey's z."),
  floorMaterial: optionalField(materialSchema, 'The material of the floor.'),
  ceilingMaterial: optionalField(materialSchema, 'The material of the ceiling, or "sky" for none.'),
  side: optionalField(materialSchema, 'The material of the solid below and above this open cell.'),
  ambience: optionalField(soundField('ambience'), 'The background sound for whoever stands here.'),
  shape: optionalField(
    z.unknown(),
    'A shape, or a list of shapes, measured from the middle of every such cell.',
  ),
  thing: optionalField(z.unknown(), 'A thing, or a list of things, to put in every such cell.'),
});

const amountOrPicture = z.union(
  [numberBetween(0, 1), z.string()],
  'Write a number from 0 to 1, or the path of a picture.',
);

export const textureSchema = z.strictObject({
  image: described(
    z.string(),
    "The path of a PNG, JPEG or WebP inside the map's folder, or a data: address.",
  ),
  frames: optionalField(
    z.int().check(z.minimum(1), z.maximum(MAX_FRAMES)),
    'Makes it a row of so many frames. Without this, only a prop whose width is a whole multiple of its height is one.',
  ),
  smooth: optionalField(
    z.boolean(),
    'False keeps the pixels square, for pixel art. Default true above 128 pixels a side.',
  ),
  relief: optionalField(
    amountOrPicture,
    'A grey picture in which lighter is higher, or how much of that to take from the image, from 0 to 1.',
  ),
  gloss: optionalField(
    amountOrPicture,
    'How polished it is, from 0 to 1, or a grey picture of that.',
  ),
  glow: optionalField(
    amountOrPicture,
    'How much it shows without light, from 0 to 1, or a grey picture of that.',
  ),
  color: optionalField(
    colorField(),
    'Stands for the picture in the classic look and on the minimap.',
  ),
  footstep: optionalField(z.enum(FOOTSTEPS), 'What walking on it sounds like.'),
});

const startSchema = z.strictObject({
  at: z.optional(at(z.number())),
  heading: optionalField(
    z.number(),
    'In degrees: 0 is north, 90 east. Default the longest free line.',
  ),
});

const fogSchema = z.strictObject({
  color: optionalField(colorField(), 'The colour that distant things fade to.'),
  distance: optionalField(
    z.number().check(z.positive(), z.maximum(FARTHEST_SIGHT)),
    `The depth, in cells, at which only fog shows. Default ${FARTHEST_SIGHT}.`,
  ),
});

export const table = z.record(z.string(), z.unknown());

export const heldItemSchema = z.strictObject({
  count: optionalField(
    z.int().check(z.minimum(0), z.maximum(MAX_THINGS)),
    'How many the player starts with. Default 1.',
  ),
  label: optionalField(z.string().check(z.maxLength(80)), 'What the player sees it called.'),
  picture: optionalField(z.string(), 'As for an item.'),
});

export const mapSchema = z.strictObject({
  $schema: optionalField(z.string(), 'Where editors find this schema.'),
  version: optionalField(z.int().check(z.minimum(1)), 'The version of the map format. Default 1.'),
  name: optionalField(z.string(), 'The title that players see.'),
  style: optionalField(
    z.string(),
    'Gives the map materials, trim and lamps: a built-in style, or one of "styles".',
  ),
  styles: optionalField(table, "The map's own styles, by name."),
  start: optionalField(startSchema, 'Where the player begins. Default the first open cell.'),
  grid: optionalField(list, 'The rows, from north to south. Short for one storey at z 0.'),
  storeys: optionalField(list, 'Grids of one size, each at its own height.'),
  areas: optionalField(
    list,
    'Rectangles of cells, each with its own heights, materials and label.',
  ),
  legend: optionalField(table, 'The meaning of each character or number in the grids.'),
  things: optionalField(list, 'Things, each with its own place.'),
  shapes: optionalField(list, 'Walls at any angle, columns, stairs and other solids within cells.'),
  bodyWidth: optionalField(numberBetween(0.2, 0.5), "The width of the player's body. Default 0.5."),
  portals: optionalField(list, 'Pairs of walls that are joined, both ways.'),
  floor: optionalField(height, "The usual height of a floor, from its storey's z. Default 0."),
  ceiling: optionalField(height, "The usual height of a ceiling, from its storey's z. Default 1."),
  wall: optionalField(
    materialSchema,
    'The material of #, the outside, steps and lintels. Default brick.',
  ),
  floorMaterial: optionalField(materialSchema, 'The usual floor. Default flagstone.'),
  ceilingMaterial: optionalField(
    materialSchema,
    'The usual ceiling, or "sky" for none. Default beams.',
  ),
  sky: optionalField(z.enum(SKIES), 'What shows where a ceiling is "sky". Default day.'),
  fog: optionalField(fogSchema, 'How distant things fade.'),
  ambient: optionalField(
    numberBetween(0, 1),
    'How light it is where no lamp reaches. Default 0.35 in a map with lamps, else 0.7.',
  ),
  ambientColor: optionalField(colorField(), 'The hue of that light. Default a cool white.'),
  torch: optionalField(
    z.union([z.boolean(), colorField()]),
    'Whether the player carries a light, or its colour. Default true in a map with no lamp or sky.',
  ),
  ambience: optionalField(soundField('ambience'), 'The usual background sound. Default none.'),
  textures: optionalField(table, "The map's own pictures, by the names that its materials use."),
  music: optionalField(soundField('music'), 'The music that plays. Default none.'),
  sounds: optionalField(table, "The map's own MP3, WAV and Ogg files, by name."),
  inventory: optionalField(
    z.record(z.string(), heldItemSchema),
    'The items that the player starts with, by name.',
  ),
  showWires: optionalField(
    z.boolean(),
    'Whether wires show on the floor, as lines that light up. Default false.',
  ),
  deadEnds: optionalField(
    z.boolean(),
    'True says that the player is meant to be able to get stuck, so check warns of no trap. Default false.',
  ),
});
