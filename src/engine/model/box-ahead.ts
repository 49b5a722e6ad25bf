import { exactCosine, exactSine } from '../math/exact-trig';
import { STEP_X, STEP_Y, type Side } from '../math/sides';
import { boxesIn, hasBox, type BoxPiece } from '../world/boxes';
import { floorOf } from '../world/column';
import { airBeside, cross, Crossing } from '../world/cross';
import { Line } from '../world/line';
import { stopsHands } from '../world/hits';
import type { Box, World } from '../world/world';
import { eyeHeight, lineFromEye } from './body';
import type { State } from './state';

/** A box, and the side of its own cell towards which it would be pushed. */
export interface Push {
  readonly box: Box;
  readonly side: Side;
}

const line = new Line();
const crossing = new Crossing();

/** The lowest box in the next cell along the heading that stands between the player's feet and eye. */
export function boxAhead(world: World, state: State): Push | null {
  if (world.boxes.length === 0) return null;
  const { player, slots } = state;
  const { heading, cellX, cellY } = player;
  lineFromEye(line, world, player).along(exactSine(heading), -exactCosine(heading), 0);
  const { exitSide, span } = line;
  const beside = airBeside(world, slots, cellX, cellY, span, exitSide, eyeHeight(player));
  if (beside && !hasBox(world, slots, cellX + STEP_X[exitSide], cellY + STEP_Y[exitSide], beside))
    return null;
  if (line.firstHit(world, slots, stopsHands)) return null;
  cross(world, slots, cellX, cellY, span, exitSide, crossing);
  const face = crossing.openingAt(eyeHeight(player));
  if (!face?.span) return null;

  const floor = floorOf(face.span, slots) - face.passage.rise;
  let lowest: BoxPiece | null = null;
  for (const piece of boxesIn(world, slots, face.x, face.y, face.span)) {
    const isAtHand = floor + piece.solid.top > player.z && floor + piece.bottom < eyeHeight(player);
    if (isAtHand && (!lowest || piece.bottom < lowest.bottom)) lowest = piece;
  }
  return lowest && { box: lowest.box, side: face.passage.side(exitSide) };
}
