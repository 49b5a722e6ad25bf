import { scramble } from '../../math/random';
import { TICKS_PER_SECOND } from '../../math/units';
import { NO_INPUT } from '../../model/input';
import { cloneState, type State } from '../../model/state';
import { step } from '../../sim/step';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { actsByItself, slotsEnd, type Puzzle } from '../puzzle';

/** Whatever takes longer than this is taken to last for good. */
const HORIZON = 120 * TICKS_PER_SECOND;

/** What the things will do if the player stands still. */
export interface Forecast {
  /** The least and the most that each slot will hold, from now on. */
  readonly lows: Int32Array;
  readonly highs: Int32Array;
  /** The state once all is still, and the ticks until then. */
  readonly end: State;
  readonly ticks: number;
  /** The triggers that will switch off, in order. */
  readonly lapses: readonly Thing[];
  /** For each thing that has anything to do, the ticks until it is done. Infinity if it never is. */
  readonly busyFor: ReadonlyMap<Thing, number>;
}

export function forecast({ world, triggers }: Puzzle, state: State, budget: Budget): Forecast {
  const end = cloneState(state);
  const lows = state.slots.slice();
  const highs = state.slots.slice();
  const lapses: Thing[] = [];
  const busyFor = new Map<Thing, number>();
  const isOn = (thing: Thing): boolean => kindOf(thing).isOn?.(thing, end) ?? false;
  budget.spend(world.slotCount >> 4);

  let ticks = 0;
  for (let before = NaN; ticks < HORIZON && !end.finished; ticks++) {
    const busy = [...end.awake, ...end.signalled].map((index) => world.things[index]);
    if (busy.length === 0 && end.player.arc === 0) break;
    for (const thing of busy) busyFor.set(thing, ticks + 1);
    const live = busy.filter((thing) => triggers.has(thing) && isOn(thing));
    step(world, end, NO_INPUT);
    budget.spend(1 + busy.length);
    lapses.push(...live.filter((thing) => !isOn(thing)));

    // A plate that is stood on stays awake, so stop when the slots no longer change.
    let hash = end.player.z;
    for (const thing of busy) {
      for (let slot = slotsEnd(thing) - 1; slot >= thing.slot; slot--) {
        lows[slot] = Math.min(lows[slot], end.slots[slot]);
        highs[slot] = Math.max(highs[slot], end.slots[slot]);
        hash = scramble(hash + end.slots[slot] + slot);
      }
    }
    if (hash === before && end.signalled.length === 0 && !busy.some(actsByItself)) break;
    before = hash;
  }
  for (const index of [...end.awake, ...end.signalled]) busyFor.set(world.things[index], Infinity);
  return { lows, highs, end, ticks, lapses, busyFor };
}
