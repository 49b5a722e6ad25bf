import * as z from 'zod/mini';
import { SIDE_NAMES } from '../../math/sides';
import { fieldWithDefault, numberBetween, optionalField } from '../../model/fields';

// Fields that mean the same in every kind that has them.

export const axisField = optionalField(
  z.enum(['x', 'y']),
  'The way it runs: "x" from west to east, "y" from north to south. Needed unless it stands between two opposite walls.',
);

export const sideField = optionalField(
  z.enum(SIDE_NAMES),
  'The wall it hangs on. Default the nearest, and of those the first clockwise from north.',
);

export const targetsField = fieldWithDefault(
  z.union([z.string(), z.array(z.string())], 'Write a name, or a list of names.'),
  [],
  'The name of what it is wired to, or a list of names.',
);

export const wiresField = fieldWithDefault(
  z.union([z.int().check(z.minimum(1)), z.literal('all')], 'Write a number from 1 up, or "all".'),
  1,
  'How many of the things that target it must be on at once.',
);

/** In seconds. */
export const LONGEST_TIMER = 3600;

export const timerField = numberBetween(0.05, LONGEST_TIMER);

/** In cells, above the floor. */
export const heightField = numberBetween(0, 64);
