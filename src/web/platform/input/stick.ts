/** How far a stick is pushed, right and down. Its length is at most 1. */
export interface Push {
  readonly x: number;
  readonly y: number;
}

export const AT_REST: Push = { x: 0, y: 0 };

/** A worn stick rests this far off its centre, and few reach the very rim. */
export const DEAD_ZONE = 0.18;
export const RIM = 0.95;
/** A thumb that pushes this nearly along an axis means to go straight. */
const STRAIGHT = 0.12;

/** Takes out the dead zone, which is round, so that the push grows from nothing in any direction. */
export function pushOf(rawX: number, rawY: number, deadZone = DEAD_ZONE): Push {
  const length = Math.hypot(rawX, rawY);
  if (!(length > deadZone)) return AT_REST;
  const x = beyond(rawX, length * STRAIGHT);
  const y = beyond(rawY, length * STRAIGHT);
  const scale = Math.min(1, (length - deadZone) / (RIM - deadZone)) / Math.hypot(x, y);
  return { x: x * scale, y: y * scale };
}

function beyond(value: number, slack: number): number {
  return Math.abs(value) > slack ? value - Math.sign(value) * slack : 0;
}
