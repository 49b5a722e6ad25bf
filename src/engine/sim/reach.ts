import { exactCosine, exactSine } from '../math/exact-trig';
import { toUnits } from '../math/units';
import { lineFromEye } from '../model/body';
import { boxAhead } from '../model/box-ahead';
import { HANDLE_HEIGHT, REACH, RULES } from '../model/rules';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import { floorOf, spanAt, placeInAir, type Span, type Thing } from '../world/column';
import { Line } from '../world/line';
import { barrierIn, isWalledOff } from '../world/halves';
import { stopsHands } from '../world/hits';
import { NO_THING } from '../world/solid';
import { columnAt, type World } from '../world/world';

const line = new Line();

/** A thing that `use` could act on. The lowest rank wins, and among equals the first found. */
interface UseTarget {
  readonly thing: Thing;
  readonly rank: number;
}

/** Added to the rank of a thing that hangs on a wall to the side, or would refuse. */
const ASIDE = 1;
/** Added to the rank of a thing that is behind the player. */
const BEHIND = 2;
/** In cells: what is further than this past a thing that hangs is behind its wall. */
const BEHIND_WALL = 0.05;

/** The thing that `use` would act on: the best of those along the heading, within reach. */
export function thingInReach(world: World, state: State): Thing | null {
  const { player, slots } = state;
  lineFromEye(line, world, player).along(
    exactSine(player.heading),
    -exactCosine(player.heading),
    0,
  );

  const box = boxAhead(world, state)?.box.thing;
  let best = box ? better(world, box, state, 1, null) : null;
  if (best?.rank === 0) return best.thing;
  for (let ownCell = true; ; ownCell = false) {
    const hit = line.firstHit(world, slots, stopsHands);
    const centreDistance = -(line.startX * line.deltaX + line.startY * line.deltaY);
    const distance = hit && !hit.solid.isShape ? hit.t : centreDistance;
    // In the player's own cell everything is at hand, except a door behind their back.
    const ahead = distance >= 0 || !barrierIn(line.span);
    if (ahead && (ownCell || isInReach(distance))) {
      best = bestIn(world, line.span, state, toUnits(line.startZ), centreDistance, best);
    }

    if (hit && hit.solid.thing !== NO_THING && isInReach(hit.t)) {
      best = better(world, world.things[hit.solid.thing], state, centreDistance, best);
    }

    if (best?.rank === 0 || hit || !isInReach(line.exit)) break;
    if (!line.advance(world, slots)) {
      best = raisedFloorAhead(world, state) ?? best;
      break;
    }
  }
  return best && best.thing;
}

/** A secret wall or a raised lift is a floor that stands in the line's way. */
function raisedFloorAhead(world: World, state: State): UseTarget | null {
  const face = line.obstacle;
  if (!face || face.mirror) return null;
  const eye = toUnits(line.startZ) + face.passage.rise;
  const span = spanAt(columnAt(world, face.x, face.y), eye);
  return span && bestIn(world, span, state, eye, Infinity, null);
}

function isInReach(distance: number): boolean {
  return toUnits(Math.min(distance, 2)) <= REACH;
}

/** The best of a span's things and `best`. The span's centre is `centreDistance` cells ahead. */
function bestIn(
  world: World,
  span: Span,
  state: State,
  eye: number,
  centreDistance: number,
  best: UseTarget | null,
): UseTarget | null {
  const { slots, rules } = state;
  const isLevel = Math.abs(floorOf(span, slots) + HANDLE_HEIGHT - eye) <= RULES[rules].useHeight;
  const { startX, startY, startZ, deltaX, deltaY, entry } = line;
  const cameIn = [startX + deltaX * entry, startY + deltaY * entry, startZ];
  for (const thing of span.things) {
    const { fillsCell, prompt } = kindOf(thing);
    if ((!isLevel && !fillsCell) || !prompt?.(thing, state, world)) continue;
    // A door in a shape is used only by its leaves.
    if (span.solids.some((solid) => solid.slide && solid.thing === thing.index)) continue;
    if (span === line.span && isOutOfHand(thing, slots, cameIn)) continue;
    const { x, y } = thing.offset;
    best = better(world, thing, state, centreDistance + x * deltaX + y * deltaY, best);
  }
  return best;
}

/** Whether a shape keeps a hand at a point of a thing's cell from it. Its own wall does, however thin. */
function isOutOfHand(thing: Thing, slots: Int32Array, hand: readonly number[]): boolean {
  const { toWall, span } = thing;
  const place = placeInAir(thing);
  const behind = (hand[0] - place[0]) * toWall.x + (hand[1] - place[1]) * toWall.y;
  return behind > BEHIND_WALL || isWalledOff(span, slots, hand, place);
}

/** The better of a thing that the line reaches, and `best`. */
function better(
  world: World,
  thing: Thing,
  state: State,
  centreDistance: number,
  best: UseTarget | null,
): UseTarget | null {
  const kind = kindOf(thing);
  if (!kind.prompt?.(thing, state, world)) return best;
  const { side, toWall } = thing;
  // From 1 when the line runs straight at the thing's wall, to -1 when it runs straight away.
  const towardsWall = line.deltaX * toWall.x + line.deltaY * toWall.y;
  const isAside = (side !== null && towardsWall <= 0.7) || kind.refuses?.(thing, state, world);
  const isBehind =
    RULES[state.rules].prefersAhead && !kind.fillsCell && centreDistance + towardsWall / 2 < 0;
  const rank = (isAside ? ASIDE : 0) + (isBehind ? BEHIND : 0);
  return !best || rank < best.rank ? { thing, rank } : best;
}
