import { CELL } from '../math/units';
import { JUMP_HEIGHT, JUMP_TICKS, RUN_SPEED } from '../model/rules';

export const TICKS_TO_TOP = JUMP_TICKS / 2;

/** The fewest ticks between touching one cell and touching another, so many cells away. */
export function ticksBetween(dx: number, dy: number, halfWidth: number): number {
  const x = Math.max(0, (Math.abs(dx) - 1) * CELL - 2 * halfWidth);
  const y = Math.max(0, (Math.abs(dy) - 1) * CELL - 2 * halfWidth);
  return Math.sqrt(x * x + y * y) / RUN_SPEED;
}

/** How far a jump has risen by some tick before its top. */
export function riseAfter(ticks: number): number {
  return (JUMP_HEIGHT * ticks * (JUMP_TICKS - ticks)) / (TICKS_TO_TOP * TICKS_TO_TOP);
}

/** How far below its top a jump must be by some tick, if it has `headroom` to rise in. */
export function sagAfter(ticks: number, headroom = JUMP_HEIGHT): number {
  const ticksUp = TICKS_TO_TOP * (1 - Math.sqrt(1 - headroom / JUMP_HEIGHT));
  const falling = Math.max(0, ticks - ticksUp) / TICKS_TO_TOP;
  return JUMP_HEIGHT * falling * falling;
}
