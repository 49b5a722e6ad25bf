import { exactCosine, exactSine } from '../math/exact-trig';
import { STEP_X, STEP_Y } from '../math/sides';
import { CELL, toCells, toUnits } from '../math/units';
import { playerSpan } from '../model/body';
import { CROUCHED_EYE, REACH, STANDING_EYE } from '../model/rules';
import type { Player, State } from '../model/state';
import { kindOf } from '../things/registry';
import { spanAt, type Span } from '../world/column';
import { Line } from '../world/line';
import type { Thing } from '../world/thing';
import { columnAt, type World } from '../world/world';

const line = new Line();

export function eyeHeight(player: Player): number {
  return player.z + (player.crouched ? CROUCHED_EYE : STANDING_EYE);
}

/**
 * The thing that `use` would act on: the first usable one along the heading, within reach. One that
 * hangs on a wall to the side, or would refuse, gives way to any that is faced and would work.
 */
export function thingInReach(world: World, state: State): Thing | null {
  const { player, slots } = state;
  line.startX = toCells(player.x - player.cellX * CELL);
  line.startY = toCells(player.y - player.cellY * CELL);
  line.startZ = toCells(eyeHeight(player));
  line.deltaX = exactSine(player.heading);
  line.deltaY = -exactCosine(player.heading);
  line.deltaZ = 0;
  line.begin(player.cellX, player.cellY, playerSpan(world, player));

  let aside: Thing | null = null;
  for (let ownCell = true; ; ownCell = false) {
    const panelDistance = line.meetsPanel(slots) ? line.panelAt : Infinity;
    const centreDistance = -(line.startX * line.deltaX + line.startY * line.deltaY);
    const distance = panelDistance < Infinity ? panelDistance : centreDistance;
    // In the player's own cell everything is at hand, except a door behind their back.
    const ahead = distance >= 0 || !line.span.panel;
    const thing = usableIn(line.span, state);
    if (thing && ahead && (ownCell || isInReach(distance))) {
      if (comesFirst(thing, state)) return thing;
      aside ??= thing;
    }

    if (panelDistance < Infinity || !isInReach(line.exit)) return aside;
    if (!line.advance(world, slots)) return raisedFloorAhead(world, state) ?? aside;
  }
}

/** A secret wall or a raised lift is a floor that stands in the line's way. */
function raisedFloorAhead(world: World, state: State): Thing | null {
  const face = line.obstacle;
  if (!face || face.mirror) return null;
  const span = spanAt(columnAt(world, face.x, face.y), toUnits(line.startZ) + face.rise);
  return span && usableIn(span, state);
}

function isInReach(distance: number): boolean {
  return toUnits(Math.min(distance, 2)) <= REACH;
}

function comesFirst(thing: Thing, state: State): boolean {
  return isFaced(thing) && !kindOf(thing).refuses?.(thing, state);
}

/** Whether the line runs more towards a thing's wall than along it. True if it hangs on none. */
function isFaced({ side }: Thing): boolean {
  return side === null || line.deltaX * STEP_X[side] + line.deltaY * STEP_Y[side] > 0.7;
}

function usableIn(span: Span, state: State): Thing | null {
  let aside: Thing | null = null;
  for (const thing of span.things) {
    if (!kindOf(thing).prompt?.(thing, state)) continue;
    if (comesFirst(thing, state)) return thing;
    aside ??= thing;
  }
  return aside;
}
