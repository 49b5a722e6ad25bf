/** The forms of shape that a map can hold, and the fields of each. */
import * as z from 'zod/mini';
import { SIDE_NAMES } from '../math/sides';
import { materialSchema, numberBetween } from '../model/fields';
import { MAX_CORNERS, MAX_HEIGHT, MAX_OPENINGS, MAX_RADIUS, MAX_SIDE } from './limits';

const height = numberBetween(-MAX_HEIGHT, MAX_HEIGHT);
const coordinate = numberBetween(-MAX_SIDE, MAX_SIDE);
const point = z.array(coordinate, 'Write [x, y].').check(z.length(2, 'Write [x, y].'));
const at = z.optional(point);
const thickness = z.optional(numberBetween(0.02, 4));
const width = numberBetween(0.2, 2 * MAX_RADIUS);

export const WALL_THICKNESS = 0.06;
export const RAFTER_THICKNESS = 0.1;
export const COLUMN_RADIUS = 0.15;
/** The usual body is a square, and 0.71 from corner to corner. This lets it through at any angle. */
export const OPENING_WIDTH = 0.8;
export const CORNER_NAMES = ['northwest', 'northeast', 'southeast', 'southwest'] as const;

export const openingSchema = z.strictObject({
  form: z.enum(['doorway', 'arch', 'window']),
  along: numberBetween(0, 4 * MAX_SIDE),
  width: z.optional(numberBetween(0.1, 16)),
  height: z.optional(numberBetween(0.1, MAX_HEIGHT)),
  sill: z.optional(numberBetween(0, MAX_HEIGHT)),
  door: z.optional(z.record(z.string(), z.unknown())),
});

const openings = z.optional(z.array(openingSchema).check(z.maxLength(MAX_OPENINGS)));

const common = {
  storey: z.optional(z.int().check(z.minimum(0))),
  material: z.optional(materialSchema),
  solid: z.optional(z.boolean()),
  bottom: z.optional(height),
  top: z.optional(height),
};

function form<Name extends string, Fields extends z.core.$ZodLooseShape>(
  name: Name,
  fields: Fields,
): z.ZodMiniObject<{ form: z.ZodMiniLiteral<Name> } & Fields & typeof common, z.core.$strict> {
  return z.strictObject({ form: z.literal(name), ...fields, ...common });
}

export const SHAPE_FORMS = {
  prism: form('prism', { points: z.array(point).check(z.minLength(3), z.maxLength(MAX_CORNERS)) }),
  diagonal: form('diagonal', { at, corner: z.enum(CORNER_NAMES) }),
  column: form('column', { at, radius: z.optional(numberBetween(0.02, MAX_RADIUS)) }),
  wall: form('wall', { from: point, to: point, thickness, openings }),
  ring: form('ring', {
    at,
    radius: numberBetween(0.1, MAX_RADIUS),
    thickness,
    from: z.optional(z.number()),
    to: z.optional(z.number()),
    openings,
  }),
  railing: form('railing', { from: point, to: point, thickness, openings }),
  stairs: form('stairs', { at, up: z.enum(SIDE_NAMES), rise: numberBetween(0.05, 2.5) }),
  rafter: form('rafter', { from: point, to: point, thickness }),
  vault: form('vault', { from: point, to: point, width }),
  gable: form('gable', { from: point, to: point, width }),
};

export type FormName = keyof typeof SHAPE_FORMS;
export type ShapeDoc<Name extends FormName = FormName> = z.output<(typeof SHAPE_FORMS)[Name]>;
export type OpeningDoc = z.output<typeof openingSchema>;
