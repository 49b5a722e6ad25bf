import * as z from 'zod/mini';
import { clearanceAt } from '../model/body';
import type { State } from '../model/state';
import { settle } from '../sim/footing';
import { positionsNear } from '../sim/reload';
import { startState } from '../sim/start';
import { kindOf } from '../things/registry';
import { tally } from '../things/tally';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { slotsOf } from './observe';
import { takeSnapshot } from './snapshot';
import { restoreSnapshot } from './restore';

/** The parts of a snapshot that this file reads. `restoreSnapshot` checks the rest. */
const savedSchema = z.looseObject({
  player: z.looseObject({ x: z.int(), y: z.int(), z: z.int(), cellX: z.int(), cellY: z.int() }),
  keys: z.array(z.string()),
  items: z.optional(z.record(z.string(), z.int())),
  things: z.record(z.string(), z.record(z.string(), z.int32())),
});

type Saved = z.output<typeof savedSchema>;

export interface CarriedOver {
  readonly state: State;
  /** False if the player had to go back to the start. */
  readonly keepsPlace: boolean;
}

/** A snapshot of another version of a map, fitted to this one. Null if it is damaged. */
export function carryOver(world: World, snapshot: unknown): CarriedOver | null {
  const saved = savedSchema.safeParse(snapshot).data;
  if (!saved) return null;
  const start = startState(world);
  carryThings(world, saved, start);
  const { fingerprint, things } = takeSnapshot(world, start);
  const gems = tally(world, start, 'gems').found;

  const stances = positionsNear(world, start.slots, saved.player).flatMap((place) => [
    { ...saved.player, ...place },
    { ...saved.player, ...place, crouched: true },
  ]);
  for (const player of [...stances, start.player]) {
    const { state } = restoreSnapshot(world, { ...saved, fingerprint, things, gems, player });
    if (!state) continue;
    settle(state.player, clearanceAt(world, state, 0, 0, 0)!.floor);
    return { state, keepsPlace: player !== start.player };
  }
  return null;
}

/** Each thing takes the state saved under its id. One that has none is as the map begins it. */
function carryThings(world: World, { things, keys, items = {} }: Saved, state: State): void {
  const ids = new Set(world.things.map(({ id }) => id));
  const gone = new Set(Object.keys(things).filter((id) => !ids.has(id)));
  /** A new gem or secret counts as moved if a found one of its kind has gone from the map. */
  const idBeforeMove = (thing: Thing): string | undefined => {
    const counted = kindOf(thing).tally;
    if (!counted) return undefined;
    const { name } = slotsOf(thing)[counted.slot];
    const id = [...gone].find((id) => id.startsWith(`${thing.kind}@`) && things[id][name] === 1);
    if (id) gone.delete(id);
    return id;
  };

  for (const thing of world.things) {
    const kind = kindOf(thing);
    const id = thing.id in things ? thing.id : idBeforeMove(thing);
    // A key that has changed its colour must still be there to pick up.
    const item = kind.gives?.(thing.fields);
    const isHeld =
      item === undefined ||
      keys.includes(item) ||
      Object.hasOwn(items, item) ||
      world.usedUp.has(item);
    if (!id || !isHeld) continue;
    for (const { name, slot } of slotsOf(thing)) {
      state.slots[slot] = things[id][name] ?? state.slots[slot];
    }
    kind.refit?.(thing, state, world);
  }
}
