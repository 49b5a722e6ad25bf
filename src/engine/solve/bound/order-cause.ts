/** Puts into words why no order of the triggers finishes a map. */
import { TICKS_PER_SECOND } from '../../math/units';
import type { Thing } from '../../world/column';
import { labelOf, nameOf, type Puzzle } from '../puzzle';
import { deadlineOf, isTimed, type Machine } from '../time/machines';
import { causeOf, type Cause } from './cause';

/** A sentence names no more things than this in one list. */
const LONGEST_LIST = 3;

/** For a circuit that alone keeps the player from finishing. `worked` are the sources that they can get to. */
export function whyCircuitFails(
  puzzle: Puzzle,
  machines: readonly Machine[],
  worked: ReadonlySet<Thing>,
): Cause {
  // Of several machines, a lift may be in the way just as well as be missed.
  for (const machine of machines.filter(({ ends }) => !ends || machines.length === 1)) {
    const cause = whyLate(puzzle, machine, worked);
    if (cause) return cause;
  }
  const movers = machines.map(({ thing }) => thing);
  const sources = [...new Set(movers.flatMap((thing) => thing.sources))];
  const lost = sources.find((source) => !worked.has(source));
  if (lost && sources.every((source) => isTimed(source) || !worked.has(source))) {
    const needer = movers.find((mover) => mover.sources.includes(lost)) as Thing;
    const clause = `no way leads to ${nameOf(lost)}, which ${nameOf(needer)} needs`;
    return causeOf([clause], [lost, needer]);
  }
  const clause = sources.some(isTimed)
    ? `no run from ${listOf(sources)} is quick enough to get past ${listOf(movers)}`
    : `no setting of ${listOf(sources)} lets the player past ${listOf(movers)}`;
  return causeOf([clause], [...sources, ...movers].slice(0, 2 * LONGEST_LIST));
}

/** Null unless a machine needs a source from which it is too far. */
function whyLate(puzzle: Puzzle, machine: Machine, worked: ReadonlySet<Thing>): Cause | null {
  const { thing, needed, ends } = machine;
  const away = (source: Thing): number => puzzle.distances.ticks(source, thing);
  const late = thing.sources.filter((source) => away(source) > deadlineOf(machine, source));
  const source = late.find((one) => worked.has(one) && away(one) < Infinity);
  if (!source || thing.sources.length - late.length >= needed) return null;

  // The two are rounded apart, so that they never read the same.
  const seconds = (ticks: number, round: (value: number) => number): string =>
    `${(round((10 * ticks) / TICKS_PER_SECOND) / 10).toFixed(1)} s`;
  const deadline = seconds(deadlineOf(machine, source), Math.floor);
  const name = thing.sources.length > 1 ? nameOf(source) : labelOf(source);
  const clause = `${nameOf(thing)} ${ends ? 'is gone' : 'shuts'} ${deadline} after ${name}`;
  return causeOf([clause, `is ${seconds(away(source), Math.ceil)} away`], [thing, source]);
}

/** For when no one circuit is to blame. `trap` is a thing that was taken with no way back. */
export function whyNoWayBack(
  puzzle: Puzzle,
  trap: Thing | null,
  machines: readonly Machine[],
): Cause {
  const [goal] = puzzle.goals;
  if (trap) {
    const needer = puzzle.needsMetBy.get(trap)?.[0].locked[0] ?? goal;
    const clause = `there is no way back from ${nameOf(trap)} to ${nameOf(needer)}`;
    return causeOf([clause], [trap, needer]);
  }
  const movers = machines.map(({ thing }) => thing);
  const why = movers.length > 0 ? `, in whatever order the player works ${listOf(movers)}` : '';
  const named = [goal, ...movers.slice(0, LONGEST_LIST)];
  return causeOf([`no way leads to ${nameOf(goal)}${why}`], named);
}

function listOf(things: readonly Thing[]): string {
  const names = things.slice(0, LONGEST_LIST).map(nameOf);
  if (things.length > LONGEST_LIST) names.push(`${things.length - LONGEST_LIST} more`);
  const last = names.pop() as string;
  return names.length > 0 ? `${names.join(', ')} and ${last}` : last;
}
