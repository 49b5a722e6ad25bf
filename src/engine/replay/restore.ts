import * as z from 'zod/mini';
import { MAX_THINGS } from '../map/limits';
import { quote } from '../map/problem';
import { CELL, FULL_TURN, HALF_CELL } from '../math/units';
import { clearanceAt } from '../model/body';
import { wholeBetween } from '../model/fields';
import { FALL_TICKS, JUMP_TICKS, RULES_VERSION, STEEPEST_PITCH } from '../model/rules';
import { holds, KEY_COLORS, setHeld, type State } from '../model/state';
import { startState } from '../sim/start';
import { GEMS } from '../things/gem';
import { kindOf } from '../things/registry';
import { tally } from '../things/tally';
import { spanAt } from '../world/column';
import { columnAt, type World } from '../world/world';
import { affectsPlay, fingerprint } from './fingerprint';
import { slotsOf } from './observe';
import { SNAPSHOT_VERSION } from './snapshot';

const count = wholeBetween(0, Number.MAX_SAFE_INTEGER);

const snapshotSchema = z.object({
  version: z.literal(SNAPSHOT_VERSION),
  rules: wholeBetween(1, RULES_VERSION),
  fingerprint: z.string(),
  tick: count,
  player: z.object({
    x: z.int(),
    y: z.int(),
    z: z.int(),
    cellX: count,
    cellY: count,
    heading: wholeBetween(0, FULL_TURN - 1),
    pitch: wholeBetween(-STEEPEST_PITCH, STEEPEST_PITCH),
    twist: wholeBetween(0, 3),
    arc: wholeBetween(0, JUMP_TICKS / 2 + FALL_TICKS),
    crouched: z.boolean(),
    stride: count,
    blocked: z.boolean(),
  }),
  keys: z.array(z.enum(KEY_COLORS)),
  gems: count,
  items: z.optional(z.record(z.string(), wholeBetween(1, MAX_THINGS))),
  finished: z.boolean(),
  things: z.record(z.string(), z.record(z.string(), z.int32())),
});

type Restored = { state: State; error: null } | { state: null; error: string };

/** Takes any value, as it may come from storage or a file. Never throws. */
export function restoreSnapshot(world: World, value: unknown): Restored {
  const { data: snapshot, error } = z.safeParse(snapshotSchema, value);
  if (error) {
    const field = error.issues[0].path.join('.');
    if (field === 'version' || field === 'rules') {
      return refuse('This is not a saved game from this version of Roomcast.');
    }
    return field ? damagedAt(field) : refuse('This saved game is damaged.');
  }
  if (snapshot.fingerprint !== fingerprint(world)) {
    return refuse('The map changed since this game was saved.');
  }

  const { slots } = startState(world);
  for (const thing of world.things) {
    const ranges = kindOf(thing).ranges?.(thing, world) ?? [];
    for (const [index, { name, slot }] of slotsOf(thing).entries()) {
      const saved = snapshot.things[thing.id]?.[name];
      // Scenery, or a kind's later slots, may be newer than the snapshot. They stay as they begin.
      if (saved === undefined && (index > 0 || !affectsPlay(thing))) continue;
      const [least, most] = ranges[index] ?? [-Infinity, Infinity];
      if (!(saved >= least && saved <= most)) return damagedAt(`things.${thing.id}.${name}`);
      slots[slot] = saved;
    }
  }
  const state: State = {
    // Whichever rules it was saved under, a game goes on under the newest.
    rules: RULES_VERSION,
    tick: snapshot.tick,
    player: snapshot.player,
    inventory: new Map(snapshot.keys.map((color) => [color, 1])),
    finished: snapshot.finished,
    slots,
    // Ticking or signalling a thing at rest changes nothing, so which were busy need not be saved.
    awake: world.things.filter((thing) => kindOf(thing).onTick).map(({ index }) => index),
    signalled: world.things.filter(({ sources }) => sources.length > 0).map(({ index }) => index),
  };
  setHeld(state, GEMS, snapshot.gems);
  for (const [name, held] of Object.entries(snapshot.items ?? {})) setHeld(state, name, held);
  const lost = world.things.find((thing) => kindOf(thing).restore?.(thing, state, world) === false);
  if (lost) return damagedAt(`things.${lost.id}`);
  if (snapshot.gems !== tally(world, state, 'gems').found) return damagedAt('gems');
  if (lacksTakenItem(world, state)) return damagedAt('keys');
  if (playerFits(world, state)) return { state, error: null };
  return refuse('This saved game is damaged: the player does not fit where it puts them.');
}

/** Whether an item was picked up but is not held, though nothing takes it. One held from an older map is allowed. */
function lacksTakenItem(world: World, state: State): boolean {
  return world.things.some((thing) => {
    const item = kindOf(thing).gives?.(thing.fields);
    return (
      item !== undefined &&
      !world.usedUp.has(item) &&
      state.slots[thing.slot] === 1 &&
      !holds(state, item)
    );
  });
}

function playerFits(world: World, state: State): boolean {
  const { player } = state;
  return (
    Math.abs(player.x - player.cellX * CELL) <= HALF_CELL &&
    Math.abs(player.y - player.cellY * CELL) <= HALF_CELL &&
    spanAt(columnAt(world, player.cellX, player.cellY), player.z) !== null &&
    clearanceAt(world, state, 0, 0, 0) !== null
  );
}

function damagedAt(field: string): Restored {
  return refuse(`This saved game is damaged at ${quote(field)}.`);
}

function refuse(error: string): Restored {
  return { state: null, error };
}
