import { EAST, NORTH, SOUTH, WEST, type Side } from '../../math/sides';
import { CROUCHED_HEIGHT, JUMP_HEIGHT, STEP_HEIGHT } from '../../model/rules';
import { floorOf } from '../../world/column';
import { STAY } from '../../world/passage';
import { gapOf, standingHeight } from '../../world/halves';
import { sagAfter, ticksBetween } from '../arc';
import { riskOf, type Edge } from './edge';
import { isLaneBlocked } from './lattice';
import type { Terrain } from './terrain';

const LEAP_COST = 4;
const FARTHEST = 6;
const FARTHEST_ASLANT = 4;

/** A cell to aim at, and the sides that the straight line to it crosses. */
interface Aim {
  readonly dx: number;
  readonly dy: number;
  readonly sides: readonly Side[];
}

const AIMS: Aim[] = [];
for (let dy = -FARTHEST; dy <= FARTHEST; dy++) {
  for (let dx = -FARTHEST; dx <= FARTHEST; dx++) {
    const [x, y] = [Math.abs(dx), Math.abs(dy)];
    if (x + y < 2 || (x * y > 0 && Math.max(x, y) > FARTHEST_ASLANT)) continue;
    const sides: Side[] = [];
    for (let i = 0, j = 0; i + j < x + y;) {
      const isAcross = (2 * i + 1) * y < (2 * j + 1) * x;
      sides.push(isAcross ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH);
      if (isAcross) i++;
      else j++;
    }
    AIMS.push({ dx, dy, sides });
  }
}

/** The work of looking for one place's leaps. */
export const LEAP_WORK = AIMS.length;

/** The jumps over lower ground that look possible. Only making one tells for sure. */
export function leapsFrom(terrain: Terrain, from: number): Edge[] {
  const floors = terrain.floors(terrain.puzzle.places.span(from), from);
  return floors.flatMap((floor) => AIMS.flatMap((aim) => leap(terrain, from, floor, aim) ?? []));
}

function leap(terrain: Terrain, from: number, fromFloor: number, aim: Aim): Edge | null {
  const { puzzle, forecast } = terrain;
  const { bodyHalfWidth } = puzzle.world;
  const { dx, dy, sides } = aim;
  let place = from;
  let level = fromFloor;
  let passage = STAY;
  let headroom = JUMP_HEIGHT;

  for (let i = 0; ; i++) {
    if (isLaneBlocked(puzzle.places.span(place), bodyHalfWidth, passage.side(sides[i])))
      return null;
    const crossing = puzzle.layout.across(place, passage.side(sides[i]));
    const face = crossing.openingAt(level + STEP_HEIGHT) ?? crossing.openingAt(level + JUMP_HEIGHT);
    const span = face?.span;
    if (!span || gapOf(span, forecast.highs) === 0) return null;
    headroom = Math.min(headroom, face.top - level - CROUCHED_HEIGHT);
    if (headroom < 0) return null;
    place = puzzle.places.of(face);
    level += face.passage.rise;
    passage = passage.followedBy(face.passage);

    const toFloor =
      floorOf(span, forecast.end.slots) + standingHeight(span) + terrain.stackIn(place);
    const rise = toFloor - level;
    if (i < sides.length - 1) {
      // Ground that is as high is a better place to land on, or to jump from.
      if (rise >= -STEP_HEIGHT) return null;
      continue;
    }
    if (rise > headroom - sagAfter(ticksBetween(dx, dy, bodyHalfWidth), headroom)) return null;
    if (toFloor + CROUCHED_HEIGHT > span.ceiling || isLaneBlocked(span, bodyHalfWidth)) return null;
    const cost = LEAP_COST + 2 * sides.length + terrain.toll(span) + riskOf(rise);
    return { from, to: place, gait: 'leap', passage, crouch: false, fromFloor, toFloor, cost };
  }
}
