import { DEGREE, toUnits } from '../math/units';

/** Recordings depend on every number here. Changing one needs a new RULES_VERSION. */
export const RULES_VERSION = 1;

/** Units a tick. */
export const WALK_SPEED = toUnits(0.05);
export const RUN_SPEED = toUnits(0.09);

/** The body is a square, because a square is the same after a portal's quarter turn. */
export const BODY_HALF_WIDTH = toUnits(0.25);
export const STANDING_HEIGHT = toUnits(0.75);
export const CROUCHED_HEIGHT = toUnits(0.5);
export const STANDING_EYE = toUnits(0.5);
export const CROUCHED_EYE = toUnits(0.35);

export const STEP_HEIGHT = toUnits(0.25);
export const JUMP_HEIGHT = toUnits(0.55);
export const JUMP_TICKS = 30;
/** A fall gains no more speed after this many ticks. */
export const FALL_TICKS = 45;

export const REACH = toUnits(1.5);

/** Half the width of a solid object: too wide to squeeze past, in any direction. */
export const BLOCK_HALF_WIDTH = toUnits(0.3);

export const STEEPEST_PITCH = 45 * DEGREE;
