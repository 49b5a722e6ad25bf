import { bodyHeight, type Clearance } from '../model/body';
import { FALL_TICKS, JUMP_HEIGHT, JUMP_TICKS, STEP_HEIGHT } from '../model/rules';
import type { Player } from '../model/state';

const TOP_OF_ARC = JUMP_TICKS / 2;

/** Puts the feet on a floor that is within a step of them, or starts a fall. */
export function settle(player: Player, floor: number): void {
  if (floor > player.z) player.z = floor;
  else if (player.arc > 0) return;
  else if (player.z - floor <= STEP_HEIGHT) player.z = floor;
  else player.arc = TOP_OF_ARC;
}

/** One tick of a jump or a fall. It ends with `arc` at 0 if the player has landed. */
export function fly(player: Player, clearance: Clearance): void {
  player.arc = Math.min(player.arc + 1, TOP_OF_ARC + FALL_TICKS);
  player.z += arcHeight(player.arc) - arcHeight(player.arc - 1);

  const highest = clearance.ceiling - bodyHeight(player);
  if (player.z > highest) {
    player.z = highest;
    player.arc = TOP_OF_ARC;
  }
  if (player.z <= clearance.floor) {
    player.z = clearance.floor;
    player.arc = 0;
  }
}

/** The height of a jump after some ticks: a parabola, taken whole so that its top is exact. */
function arcHeight(ticks: number): number {
  return Math.trunc((JUMP_HEIGHT * ticks * (JUMP_TICKS - ticks)) / (TOP_OF_ARC * TOP_OF_ARC));
}
