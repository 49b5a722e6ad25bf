/** Styles as an author writes them. */
import * as z from 'zod/mini';
import { colorField, materialSchema, numberBetween, optionalField } from '../model/fields';
import { SKIES } from '../world/built-in-materials';
import { TRIM_FORMS } from '../world/style';

export const MAX_STYLES = 64;
/** Of trim in one style, and again of lamps. */
export const MAX_STYLE_PIECES = 32;
const MAX_STYLE_WALLS = 64;
const MAX_PROFILE_POINTS = 12;

const tinted = z.union(
  [materialSchema, z.tuple([materialSchema, colorField()])],
  'Write a material, or a material and a tint: ["ashlar", "#d8c8a8"].',
);

const profile = (description: string): z.ZodMiniOptional<z.ZodMiniType<number[][]>> =>
  optionalField(
    z
      .array(
        z
          .array(numberBetween(-0.5, 2), 'Write a pair of numbers.')
          .check(z.length(2, 'Write a pair of numbers.')),
      )
      .check(z.maxLength(MAX_PROFILE_POINTS)),
    description,
  );

const wholeBetween = (low: number, high: number): z.ZodMiniType<number> =>
  z.int().check(z.minimum(low), z.maximum(high));

const rhythm = {
  every: optionalField(
    wholeBetween(0, 16),
    'It comes once in so many cells, counted both ways from the middle of a wall. Default 1. 0 is never.',
  ),
  offset: optionalField(
    wholeBetween(0, 15),
    'How many cells from the middle it first comes. Default 0.',
  ),
  where: optionalField(
    z.enum(['indoors', 'outdoors', 'anywhere']),
    'Whether it comes under a ceiling or under the sky. Default anywhere.',
  ),
};

export const trimSchema = z.strictObject({
  form: optionalField(z.enum(TRIM_FORMS), 'What sort of trim it is.'),
  material: optionalField(tinted, 'What it is made of. Default "wall", that of the wall behind.'),
  base: profile('Its cross-section from the floor: [out, up] points, from the bottom up.'),
  head: profile('Its cross-section from the top: [out, down] points, from the bottom up.'),
  frame: profile("The cross-section of a panel's frame: [in, out] points, from its edge inwards."),
  fill: optionalField(
    z.array(tinted).check(z.maxLength(8)),
    "What fills a panel's frame. Each takes one by lot. Or what fills the corners over an arch.",
  ),
  fit: optionalField(z.boolean(), 'Whether one picture is stretched over a panel.'),
  width: optionalField(
    numberBetween(0.01, 1),
    'Of a post or a panel, or the thickness of an arch. Default 0.15.',
  ),
  bottom: optionalField(numberBetween(0, 2), "The height of a panel's bottom. Default 0.4."),
  top: optionalField(numberBetween(0, 2), "The height of a panel's top. Default 0.8."),
  rise: optionalField(
    numberBetween(0, 0.5),
    "The height of the curve of an arch, of a panel's head, or of a rib's brackets. Default 0.",
  ),
  pointed: optionalField(z.boolean(), 'Whether that curve comes to a point.'),
  at: optionalField(
    z.array(numberBetween(-0.5, 0.5)).check(z.maxLength(4)),
    'Where each panel is, from the middle of its cell. Default [0].',
  ),
  sides: optionalField(wholeBetween(4, 16), 'How many sides a rose has. Default 8.'),
  corners: optionalField(z.boolean(), 'Whether a post also stands at each end of a wall.'),
  glow: optionalField(
    numberBetween(0, 2),
    "How brightly it shines, or a panel's fill does. Default 0, which takes the room's light.",
  ),
  shade: optionalField(numberBetween(0, 2), "Multiplies its light, or its fill's. Default 1."),
  ...rhythm,
});

export const styleLampSchema = z.strictObject({
  style: optionalField(
    z.enum(['sconce', 'lantern', 'chandelier', 'none']),
    'How it looks. "none" is light alone. Default sconce.',
  ),
  on: optionalField(
    z.enum(['wall', 'ceiling']),
    'What it is fixed to. Default the wall for a sconce, and else the ceiling.',
  ),
  color: optionalField(colorField(), 'The colour of its light.'),
  strength: optionalField(numberBetween(0, 4), 'How bright it is. Default 1.'),
  radius: optionalField(numberBetween(0.5, 6), 'How far its light reaches. Default 4.'),
  height: optionalField(
    numberBetween(0, 2),
    'Of its flame, above the floor. Default by its style.',
  ),
  size: optionalField(numberBetween(0.05, 1), 'The height of its picture. Default by its style.'),
  apart: optionalField(
    wholeBetween(1, 4),
    "No other of the style's lamps is within so many steps. Default 2.",
  ),
  ...rhythm,
});

const table = z.record(z.string(), z.unknown());

export const styleSchema = z.strictObject({
  like: optionalField(z.string(), 'Another style, whose fields this one starts from.'),
  description: optionalField(z.string(), 'What it looks like, in a line.'),
  materials: optionalField(
    z.record(z.string(), tinted),
    'Names for materials, which the rest of the style can use.',
  ),
  walls: optionalField(
    z.array(tinted).check(z.maxLength(MAX_STYLE_WALLS)),
    'The materials of walls 1, 2 and so on. The first is also the usual wall.',
  ),
  outdoorWalls: optionalField(
    z.array(tinted).check(z.maxLength(MAX_STYLE_WALLS)),
    'The same walls under the sky. Default as indoors.',
  ),
  floorMaterial: optionalField(tinted, 'The usual floor.'),
  ceilingMaterial: optionalField(tinted, 'The usual ceiling, or "sky" for none.'),
  groundMaterial: optionalField(tinted, 'The usual floor under the sky. Default the usual floor.'),
  sky: optionalField(z.enum(SKIES), 'The sky, if this is the style of the whole map.'),
  ambient: optionalField(numberBetween(0, 1), 'Likewise, how light it is where no lamp reaches.'),
  ambientColor: optionalField(colorField(), 'Likewise, the hue of that light.'),
  fogColor: optionalField(colorField(), 'Likewise, the colour that distance fades to indoors.'),
  trim: optionalField(table, 'Pieces of trim, by name. null takes away one that is inherited.'),
  lamps: optionalField(table, 'Sorts of lamp, by name. null takes away one that is inherited.'),
});

export type TintedName = z.output<typeof tinted>;
export type TrimDoc = z.output<typeof trimSchema>;
export type StyleLampDoc = z.output<typeof styleLampSchema>;

export interface StyleDoc extends Omit<z.output<typeof styleSchema>, 'trim' | 'lamps'> {
  trim?: Record<string, TrimDoc | null>;
  lamps?: Record<string, StyleLampDoc | null>;
}
