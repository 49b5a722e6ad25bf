import { TICKS_PER_SECOND } from '../../math/units';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { deadlineOf, heldTicks, isTimed, type Machine } from '../time/machines';
import type { Race } from './race';

export interface ListedRace {
  readonly race: Race;
  /** There is so little time to spare that the pilot's usual pace is unlikely to do. */
  readonly isTight: boolean;
}

const TIGHT_TICKS = TICKS_PER_SECOND;
/** The sources of a machine that needs more wires than this are not tried in every order. */
const MOST_LEGS = 3;

/** The races from the sources of each machine to that machine. */
export function racesIn(
  puzzle: Puzzle,
  machines: readonly Machine[],
  budget: Budget,
): ListedRace[] {
  const lifts = new Set(machines.flatMap(({ thing, ends }) => (ends ? thing : [])));
  const { distances } = puzzle;
  const measured = distances.work;
  const races = machines.flatMap((machine) => {
    const { thing, needed } = machine;
    const sources = thing.sources.filter(
      (one) => isTimed(one) || one.targets.some((other) => lifts.has(other)),
    );
    const legs = needed <= MOST_LEGS && sources.length <= MOST_LEGS + 1 ? needed : 1;
    return ordersOf(sources, Math.min(legs, sources.length)).flatMap((order) => {
      if (order.length === 0 || budget.isSpent) return [];
      const course = [...order, thing];
      let [ticks, spare] = [0, Infinity];
      for (let i = order.length - 1; i >= 0; i--) {
        ticks += distances.ticks(course[i], course[i + 1]);
        spare = Math.min(spare, deadlineOf(machine, course[i]) - ticks);
      }
      const isTight = spare < TIGHT_TICKS * order.length || !isTimed(order[0]);
      const starts = kindOf(order[0]).onUse ? [true, false] : [false, true];
      return starts.map((rests) => ({ race: { course, rests }, isTight }));
    });
  });
  budget.spend(distances.work - measured);
  return races;
}

/** The races from a doorway to a thing and back, for which the door has to be made to open again. */
export function errandsFrom(puzzle: Puzzle, machine: Machine, things: Iterable<Thing>): Race[] {
  const { thing: door } = machine;
  return [...things]
    .filter((thing) => !door.sources.includes(thing))
    .filter((thing) => 2 * puzzle.distances.ticks(thing, door) <= heldTicks(machine))
    .map((thing) => ({ course: [door, thing, door], rests: true }));
}

/** Every list of so many different things. */
function ordersOf(things: readonly Thing[], count: number): Thing[][] {
  if (count === 0) return [[]];
  return things.flatMap((first) => {
    const others = things.filter((other) => other !== first);
    return ordersOf(others, count - 1).map((rest) => [first, ...rest]);
  });
}
