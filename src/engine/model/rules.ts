import { DEGREE, toUnits } from '../math/units';

// Recordings depend on every number here. To change one, move it into RULES and add a version.

export interface Rules {
  /** How far above its floor the feet may be when they touch a thing, such as a key or an exit. */
  readonly touchHeight: number;
  /** Whether a thing can be touched while a door in its cell is shut. */
  readonly touchesInShutDoor: boolean;
  /** How far above or below the eye `use` reaches. */
  readonly useHeight: number;
  /** Whether `use` takes any thing ahead before one that is behind the player. */
  readonly prefersAhead: boolean;
}

/** All that differs between the versions of the rules. */
export const RULES: Readonly<Record<number, Rules>> = {
  1: { touchHeight: Infinity, touchesInShutDoor: true, useHeight: Infinity, prefersAhead: false },
  2: {
    touchHeight: toUnits(1),
    touchesInShutDoor: false,
    useHeight: toUnits(1.5),
    prefersAhead: true,
  },
};

/** The newest version. Only a replay that names an older one runs on any other. */
export const RULES_VERSION = 2;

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
/** How far above its floor a thing is used, wherever its picture is drawn. */
export const HANDLE_HEIGHT = toUnits(0.5);

/** Half the width of a solid object: too wide to squeeze past, in any direction. */
export const BLOCK_HALF_WIDTH = toUnits(0.3);

export const STEEPEST_PITCH = 45 * DEGREE;
