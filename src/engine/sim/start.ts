import { CELL, HALF_CELL } from '../math/units';
import { STEP_HEIGHT } from '../model/rules';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import { spanAt } from '../world/column';
import { columnAt, type Pose, type World } from '../world/world';
import { playerSpan, roomAround } from './body';
import { settle } from './footing';
import { Tick } from './tick';

/** A pose to begin from, which may also look up or down. */
export interface Opening extends Pose {
  readonly pitch?: number;
  /** It turns only the compass and the sky, so a recording leaves it out. */
  readonly twist?: number;
}

/** The state before the first tick, or null if the body does not fit at that pose. */
export function startAt(world: World, opening: Opening): State | null {
  const { x, y, z, heading, pitch = 0, twist = 0 } = opening;
  const state: State = {
    tick: 0,
    player: {
      x,
      y,
      z,
      cellX: Math.floor((x + HALF_CELL) / CELL),
      cellY: Math.floor((y + HALF_CELL) / CELL),
      heading,
      pitch,
      twist,
      arc: 0,
      crouched: false,
      stride: 0,
      blocked: false,
    },
    keys: 0,
    gems: 0,
    finished: false,
    slots: new Int32Array(world.slotCount),
    awake: [],
    signalled: [],
  };
  const { player } = state;
  if (!spanAt(columnAt(world, player.cellX, player.cellY), z)) return null;

  const tick = new Tick(world, state, undefined);
  for (const thing of world.things) kindOf(thing).begin?.(tick, thing);

  player.crouched = !roomAround(world, state, 0, 0, STEP_HEIGHT);
  const room = roomAround(world, state, 0, 0, STEP_HEIGHT);
  if (!room) return null;
  settle(player, room.floor);
  tick.enter(playerSpan(world, player));
  return state;
}

/** The state before the first tick, at the map's own start. */
export function startState(world: World): State {
  const state = startAt(world, world.start);
  if (!state) throw new Error('The player does not fit at the start of this world.');
  return state;
}
