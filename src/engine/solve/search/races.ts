import { TICKS_PER_SECOND } from '../../math/units';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { deadlineOf, heldTicks, isTimed, leavingTicks, type Machine } from '../time/machines';
import type { Race } from './race';

export interface ListedRace {
  readonly race: Race;
  /** There is so little time to spare that the pilot's usual pace is unlikely to do. */
  readonly isTight: boolean;
}

const TIGHT_TICKS = TICKS_PER_SECOND;
/** A race that looks lost by no more ticks than this is run all the same, as a higher start may win it. */
const DOUBT = 25;
/** More sources of one machine than this are not tried in every order. */
const MOST_SOURCES = 3;

/** The races from the sources of each machine to that machine that might be won. */
export function racesIn(
  puzzle: Puzzle,
  machines: readonly Machine[],
  budget: Budget,
): ListedRace[] {
  const { distances } = puzzle;
  const measured = distances.work;
  // A source with no timer calls for haste only if it moves a lift that can be got to as it sets off.
  const hurried = new Set<Thing>();
  for (const machine of machines) {
    for (const source of machine.thing.sources) {
      const isNear = (): boolean =>
        distances.ticks(source, machine.thing) <= leavingTicks(machine) + DOUBT;
      if (isTimed(source) || (machine.ends && !budget.isSpent && isNear())) hurried.add(source);
    }
  }

  const races = machines.flatMap((machine) => {
    const sources = machine.thing.sources.filter((source) => hurried.has(source));
    const legs = sources.length <= MOST_SOURCES ? Math.min(machine.needed, sources.length) : 1;
    return ordersOf(sources, legs).flatMap((order) => {
      if (order.length === 0 || budget.isSpent) return [];
      const course = [...order, machine.thing];
      let [ticks, spare] = [0, Infinity];
      for (let i = order.length - 1; i >= 0; i--) {
        ticks += distances.ticks(course[i], course[i + 1]);
        const deadline =
          machine.ends && !isTimed(course[i])
            ? leavingTicks(machine)
            : deadlineOf(machine, course[i]);
        spare = Math.min(spare, deadline - ticks);
      }
      if (spare < -DOUBT) return [];
      const isTight = spare < TIGHT_TICKS * order.length && order.some(isTimed);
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
