import { TICKS_PER_SECOND } from '../../math/units';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { Puzzle } from '../puzzle';
import { feelsCrates, needsCrate } from '../pushes/crates';
import { deadlineOf, isTimed, machinesOf } from './machines';

/** A wire along which the player has to hurry. */
export interface TimedWire {
  readonly source: Thing;
  readonly target: Thing;
  /** What the best run has to spare, to a tenth. It is negative if that run is late. */
  readonly seconds: number;
}

/** The time to spare on each wire from a timer or a plate to a door or a lift that can be run to. */
export function timesToSpare(world: World): TimedWire[] {
  if (!world.things.some((thing) => thing.targets.length > 0 && isTimed(thing))) return [];
  const puzzle = new Puzzle(world);
  return machinesOf(puzzle).flatMap((machine) =>
    machine.thing.sources.filter(isTimed).flatMap((source) => {
      // A crate can hold a plate down for as long as it takes.
      if (needsCrate(source) || (feelsCrates(source) && puzzle.meetsCrates(source))) return [];
      const target = machine.thing;
      const spare = deadlineOf(machine, source) - puzzle.distances.ticks(source, target);
      const seconds = Math.floor((10 * spare) / TICKS_PER_SECOND) / 10;
      return Number.isFinite(seconds) ? { source, target, seconds } : [];
    }),
  );
}
