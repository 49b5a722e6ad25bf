import { EAST, NORTH, SOUTH, WEST, type Side } from '../../math/sides';
import { CROUCHED_HEIGHT, JUMP_HEIGHT, STEP_HEIGHT } from '../../model/rules';
import { floorOf } from '../../world/column';
import { STAY, type Passage } from '../../world/passage';
import { gapOf, standingHeight } from '../../world/halves';
import { sagAfter, ticksBetween } from '../arc';
import { riskOf, type Edge } from './edge';
import { isLaneBlocked } from './lattice';
import type { Terrain } from './terrain';

const LEAP_COST = 4;
const FARTHEST = 6;
const FARTHEST_ASLANT = 4;

/** A cell to aim at. Edges are listed in the `order` of their aims. */
interface Aim {
  readonly order: number;
  readonly dx: number;
  readonly dy: number;
}

/** The straight lines to all aims, as a tree of the sides that they cross. Most end at the first. */
interface Branch {
  aim: Aim | null;
  readonly onward: Map<Side, Branch>;
}

const LINES: Branch = { aim: null, onward: new Map() };
let aimCount = 0;
for (let dy = -FARTHEST; dy <= FARTHEST; dy++) {
  for (let dx = -FARTHEST; dx <= FARTHEST; dx++) {
    const [x, y] = [Math.abs(dx), Math.abs(dy)];
    if (x + y < 2 || (x * y > 0 && Math.max(x, y) > FARTHEST_ASLANT)) continue;
    let branch = LINES;
    for (let i = 0, j = 0; i + j < x + y;) {
      const isAcross = (2 * i + 1) * y < (2 * j + 1) * x;
      const side = isAcross ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH;
      const next = branch.onward.get(side) ?? { aim: null, onward: new Map<Side, Branch>() };
      branch.onward.set(side, next);
      branch = next;
      if (isAcross) i++;
      else j++;
    }
    branch.aim = { order: aimCount++, dx, dy };
  }
}

/** The work of looking for one place's leaps. */
export const LEAP_WORK = aimCount;

/** A leap on its way, over a place. `level` is the height that it began at, as measured there. */
interface Flight {
  readonly place: number;
  readonly level: number;
  readonly passage: Passage;
  readonly headroom: number;
}

/** The jumps over lower ground that look possible. Only making one tells for sure. */
export function leapsFrom(terrain: Terrain, from: number): Edge[] {
  const floors = terrain.floors(terrain.puzzle.places.span(from), from);
  return floors.flatMap((floor) => leapsOff(terrain, from, floor));
}

function leapsOff(terrain: Terrain, from: number, fromFloor: number): Edge[] {
  const { puzzle, forecast } = terrain;
  const { bodyHalfWidth } = puzzle.world;
  const found: { order: number; edge: Edge }[] = [];
  const start = { place: from, level: fromFloor, passage: STAY, headroom: JUMP_HEIGHT };
  const open: [Branch, Flight][] = [[LINES, start]];

  for (const [{ onward }, before] of open) {
    for (const [side, branch] of onward) {
      const flight = flyAcross(terrain, before, side);
      if (!flight) continue;
      const { place: to, level, passage, headroom } = flight;
      const span = puzzle.places.span(to);
      const toFloor =
        floorOf(span, forecast.end.slots) + standingHeight(span) + terrain.stackIn(to);
      const rise = toFloor - level;
      // Ground that is as high is a better place to land on, or to jump from.
      if (rise < -STEP_HEIGHT) open.push([branch, flight]);

      if (!branch.aim) continue;
      const { order, dx, dy } = branch.aim;
      if (rise > headroom - sagAfter(ticksBetween(dx, dy, bodyHalfWidth), headroom)) continue;
      if (toFloor + CROUCHED_HEIGHT > span.ceiling || isLaneBlocked(span, bodyHalfWidth)) continue;
      const length = Math.abs(dx) + Math.abs(dy);
      const cost = LEAP_COST + 2 * length + terrain.toll(span) + riskOf(rise);
      const edge: Edge = {
        from,
        to,
        gait: 'leap',
        passage,
        crouch: false,
        fromFloor,
        toFloor,
        cost,
        isOnLattice: false,
      };
      found.push({ order, edge });
    }
  }
  return found.sort((a, b) => a.order - b.order).map(({ edge }) => edge);
}

/** The flight one place on, or null if something is in its way. */
function flyAcross({ puzzle, forecast }: Terrain, flight: Flight, side: Side): Flight | null {
  const { place, level, passage } = flight;
  const ahead = passage.side(side);
  if (isLaneBlocked(puzzle.places.span(place), puzzle.world.bodyHalfWidth, ahead)) return null;
  const crossing = puzzle.layout.across(place, ahead);
  const face = crossing.openingAt(level + STEP_HEIGHT) ?? crossing.openingAt(level + JUMP_HEIGHT);
  if (!face?.span || gapOf(face.span, forecast.highs) === 0) return null;
  const headroom = Math.min(flight.headroom, face.top - level - CROUCHED_HEIGHT);
  if (headroom < 0) return null;
  return {
    place: puzzle.places.of(face),
    level: level + face.passage.rise,
    passage: passage.followedBy(face.passage),
    headroom,
  };
}
