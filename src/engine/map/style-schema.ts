/** Styles as an author writes them. */
import * as z from 'zod/mini';
import { colorField, materialSchema, numberBetween, table, wholeBetween } from '../model/fields';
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

const pair = z
  .array(numberBetween(-0.5, 2), 'Write a pair of numbers.')
  .check(z.length(2, 'Write a pair of numbers.'));
const profile = z.optional(z.array(pair).check(z.maxLength(MAX_PROFILE_POINTS)));

const rhythm = {
  every: z.optional(wholeBetween(0, 16)),
  offset: z.optional(wholeBetween(0, 15)),
  where: z.optional(z.enum(['indoors', 'outdoors', 'anywhere'])),
};

export const trimSchema = z.strictObject({
  form: z.optional(z.enum(TRIM_FORMS)),
  material: z.optional(tinted),
  base: profile,
  head: profile,
  frame: profile,
  fill: z.optional(z.array(tinted).check(z.maxLength(8))),
  fit: z.optional(z.boolean()),
  width: z.optional(numberBetween(0.01, 1)),
  bottom: z.optional(numberBetween(0, 2)),
  top: z.optional(numberBetween(0, 2)),
  rise: z.optional(numberBetween(0, 0.5)),
  pointed: z.optional(z.boolean()),
  at: z.optional(z.array(numberBetween(-0.5, 0.5)).check(z.maxLength(4))),
  sides: z.optional(wholeBetween(4, 16)),
  corners: z.optional(z.boolean()),
  glow: z.optional(numberBetween(0, 2)),
  shade: z.optional(numberBetween(0, 2)),
  ...rhythm,
});

export const styleLampSchema = z.strictObject({
  style: z.optional(z.enum(['sconce', 'lantern', 'chandelier', 'none'])),
  on: z.optional(z.enum(['wall', 'ceiling'])),
  color: z.optional(colorField()),
  strength: z.optional(numberBetween(0, 4)),
  radius: z.optional(numberBetween(0.5, 6)),
  height: z.optional(numberBetween(0, 2)),
  size: z.optional(numberBetween(0.05, 1)),
  apart: z.optional(wholeBetween(1, 4)),
  ...rhythm,
});

export const styleSchema = z.strictObject({
  like: z.optional(z.string()),
  description: z.optional(z.string()),
  materials: z.optional(z.record(z.string(), tinted)),
  walls: z.optional(z.array(tinted).check(z.maxLength(MAX_STYLE_WALLS))),
  outdoorWalls: z.optional(z.array(tinted).check(z.maxLength(MAX_STYLE_WALLS))),
  floorMaterial: z.optional(tinted),
  ceilingMaterial: z.optional(tinted),
  groundMaterial: z.optional(tinted),
  sky: z.optional(z.enum(SKIES)),
  ambient: z.optional(numberBetween(0, 1)),
  ambientColor: z.optional(colorField()),
  fogColor: z.optional(colorField()),
  trim: z.optional(table),
  lamps: z.optional(table),
});

export type TintedName = z.output<typeof tinted>;
export type TrimDoc = z.output<typeof trimSchema>;
export type StyleLampDoc = z.output<typeof styleLampSchema>;

export interface StyleDoc extends Omit<z.output<typeof styleSchema>, 'trim' | 'lamps'> {
  trim?: Record<string, TrimDoc | null>;
  lamps?: Record<string, StyleLampDoc | null>;
}
