import type { Side } from '../../../engine/math/sides';
import { FULL_TURN } from '../../../engine/math/units';
import { playerSpan } from '../../../engine/model/body';
import {
  CROUCHED_HEIGHT,
  JUMP_HEIGHT,
  STANDING_HEIGHT,
  STEP_HEIGHT,
} from '../../../engine/model/rules';
import type { State } from '../../../engine/model/state';
import { cross } from '../../../engine/world/cross';
import type { World } from '../../../engine/world/world';

/** What it takes to enter the cell that the player faces, if walking is not enough. */
export function obstacleAhead(world: World, { player, slots }: State): 'jump' | 'crouch' | null {
  if (player.arc > 0) return null;
  const side = (Math.round((4 * player.heading) / FULL_TURN) % 4) as Side;
  const span = playerSpan(world, player);
  const crossing = cross(world, slots, player.cellX, player.cellY, span, side);
  for (const face of crossing.faces.slice(0, crossing.count)) {
    if (!face.span || face.mirror || face.span.solids.length > 0) continue;
    const [rise, headroom] = [face.bottom - player.z, face.top - Math.max(face.bottom, player.z)];
    if (headroom < CROUCHED_HEIGHT || rise > JUMP_HEIGHT) continue;
    if (rise > STEP_HEIGHT) return 'jump';
    return headroom < STANDING_HEIGHT ? 'crouch' : null;
  }
  return null;
}
