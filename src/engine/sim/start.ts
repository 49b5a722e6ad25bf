import { playerSpan, clearanceAt } from '../model/body';
import { STEP_HEIGHT } from '../model/rules';
import { blankState, type State } from '../model/state';
import { kindOf } from '../things/registry';
import { spanAt } from '../world/column';
import { columnAt, type Pose, type World } from '../world/world';
import { settle } from './footing';
import { Tick } from './tick';

/** A pose to begin from, which may also look up or down. */
export interface StartPose extends Pose {
  readonly pitch?: number;
  /** It turns only the compass and the sky, so a recording leaves it out. */
  readonly twist?: number;
}

/** The state before the first tick, or null if the body does not fit at that pose. */
export function startAt(world: World, opening: StartPose, rules?: number): State | null {
  const { x, y, z, heading, pitch = 0, twist = 0 } = opening;
  const state = blankState(world.slotCount, { x, y, z, heading, pitch, twist }, rules);
  const { player } = state;
  state.inventory = world.inventory;
  if (!spanAt(columnAt(world, player.cellX, player.cellY), z)) return null;

  const tick = new Tick(world, state, undefined);
  for (const thing of world.things) kindOf(thing).begin?.(tick, thing);
  for (const things of world.watchers) kindOf(things[0]).onReshape?.(tick, things, null);
  const unsettled = world.things.filter((thing) => kindOf(thing).settle);
  while (unsettled.filter((thing) => kindOf(thing).settle?.(tick, thing)).length > 0);

  player.crouched = !clearanceAt(world, state, 0, 0, STEP_HEIGHT);
  const clearance = clearanceAt(world, state, 0, 0, STEP_HEIGHT);
  if (!clearance) return null;
  settle(player, clearance.floor);
  tick.enter(playerSpan(world, player));
  return state;
}

/** The state before the first tick, at the map's own start. */
export function startState(world: World, rules?: number): State {
  const state = startAt(world, world.start, rules);
  if (!state) throw new Error('The player does not fit at the start of this world.');
  return state;
}
