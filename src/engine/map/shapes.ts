/** The forms of shape that a map can hold, and the fields of each. */
import * as z from 'zod/mini';
import { SIDE_NAMES } from '../math/sides';
import { described, materialSchema, numberBetween, optionalField } from '../model/fields';
import { MAX_CORNERS, MAX_HEIGHT, MAX_OPENINGS, MAX_RADIUS, MAX_SIDE } from './limits';

const height = numberBetween(-MAX_HEIGHT, MAX_HEIGHT);
const coordinate = numberBetween(-MAX_SIDE, MAX_SIDE);
const point = (description: string): z.ZodMiniType<number[]> =>
  described(z.array(coordinate, 'Write [x, y].').check(z.length(2, 'Write [x, y].')), description);

const at = z.optional(
  point('[x, y] of its middle. In the legend, the default is that of the cell.'),
);
const from = point('[x, y] of one end.');
const to = point('[x, y] of the other end.');
const thickness = (usual: number): z.ZodMiniOptional<z.ZodMiniNumber<number>> =>
  optionalField(numberBetween(0.02, 4), `How thick it is. Default ${usual}.`);
const width = described(numberBetween(0.2, 2 * MAX_RADIUS), 'From side to side.');

export const WALL_THICKNESS = 0.06;
export const RAFTER_THICKNESS = 0.1;
export const COLUMN_RADIUS = 0.15;
/** The usual body is a square, and 0.71 from corner to corner. This lets it through at any angle. */
export const OPENING_WIDTH = 0.8;
export const CORNER_NAMES = ['northwest', 'northeast', 'southeast', 'southwest'] as const;

export const openingSchema = z.strictObject({
  form: described(z.enum(['doorway', 'arch', 'window']), 'What sort of opening it is.'),
  along: described(numberBetween(0, 4 * MAX_SIDE), "From the wall's start to its middle."),
  width: optionalField(numberBetween(0.1, 16), `How wide it is. Default ${OPENING_WIDTH}.`),
  height: optionalField(
    numberBetween(0.1, MAX_HEIGHT),
    'Of its top, above the foot of the wall. Default by its form.',
  ),
  sill: optionalField(
    numberBetween(0, MAX_HEIGHT),
    'Of its bottom, above the foot of the wall. Default 0.35 for a window, else 0.',
  ),
  door: optionalField(
    z.record(z.string(), z.unknown()),
    'Hangs a door in a doorway. It takes the fields of that kind, and {} is a plain one.',
  ),
});

const openings = optionalField(
  z.array(openingSchema).check(z.maxLength(MAX_OPENINGS)),
  'Its doorways, arches and windows.',
);

const common = {
  storey: optionalField(z.int().check(z.minimum(0)), 'The storey that it stands on. Default 0.'),
  material: optionalField(materialSchema, 'What it is made of. Default the usual wall.'),
  solid: optionalField(z.boolean(), 'Whether it stops bodies and hands. Default true.'),
  bottom: optionalField(
    height,
    "The height of its bottom, from the storey's z. Default by its form.",
  ),
  top: optionalField(height, "The height of its top, from the storey's z. Default by its form."),
};

function form<Name extends string, Fields extends z.core.$ZodLooseShape>(
  name: Name,
  summary: string,
  fields: Fields,
): z.ZodMiniObject<{ form: z.ZodMiniLiteral<Name> } & Fields & typeof common, z.core.$strict> {
  return described(z.strictObject({ form: z.literal(name), ...fields, ...common }), summary);
}

export const SHAPE_FORMS = {
  prism: form('prism', 'An upright solid on any simple polygon.', {
    points: described(
      z.array(point('[x, y].')).check(z.minLength(3), z.maxLength(MAX_CORNERS)),
      'Its corners, in order.',
    ),
  }),
  diagonal: form('diagonal', 'The half of a cell that holds one corner.', {
    at,
    corner: described(z.enum(CORNER_NAMES), 'The corner that it fills.'),
  }),
  column: form('column', 'A round column.', {
    at,
    radius: optionalField(numberBetween(0.02, MAX_RADIUS), `Default ${COLUMN_RADIUS}.`),
  }),
  wall: form('wall', 'A straight wall at any angle.', {
    from,
    to,
    thickness: thickness(WALL_THICKNESS),
    openings,
  }),
  ring: form('ring', 'A round wall, or part of one.', {
    at,
    radius: described(numberBetween(0.1, MAX_RADIUS), 'To the middle of the wall.'),
    thickness: thickness(WALL_THICKNESS),
    from: optionalField(z.number(), 'The bearing that it starts at. Default 0, which is north.'),
    to: optionalField(z.number(), 'The bearing that it runs to, clockwise. Default all round.'),
    openings,
  }),
  railing: form('railing', 'It stops bodies, and passes sight and light.', {
    from,
    to,
    thickness: thickness(WALL_THICKNESS),
    openings,
  }),
  stairs: form('stairs', 'A flight of steps within one cell.', {
    at,
    up: described(z.enum(SIDE_NAMES), 'The side that it climbs towards.'),
    rise: described(numberBetween(0.05, 2.5), 'How far it climbs.'),
  }),
  rafter: form('rafter', 'A beam under the ceiling.', {
    from,
    to,
    thickness: thickness(RAFTER_THICKNESS),
  }),
  vault: form('vault', 'A round ceiling, along a line. Its bottom is where the curve springs.', {
    from,
    to,
    width,
  }),
  gable: form('gable', 'A pitched roof, along its ridge. Its bottom is the eaves.', {
    from,
    to,
    width,
  }),
};

export type FormName = keyof typeof SHAPE_FORMS;
export type ShapeDoc<Name extends FormName = FormName> = z.output<(typeof SHAPE_FORMS)[Name]>;
export type OpeningDoc = z.output<typeof openingSchema>;
