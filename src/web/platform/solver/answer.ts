import { loadMap } from '../../../engine/map/load';
import type { Problem } from '../../../engine/map/problem';
import type { Snapshot } from '../../../engine/replay/snapshot';
import { restoreSnapshot } from '../../../engine/replay/restore';
import {
  solve,
  timesToSpare,
  warnUnreachable,
  type Solution,
  type Step,
} from '../../../engine/solve/solve';
import type { Thing } from '../../../engine/world/column';

export interface Question {
  readonly mapText: string;
  /** The game to go on from. By default, the map's start. */
  readonly snapshot?: Snapshot;
  readonly everything?: boolean;
}

/** The seconds that the best run has to spare on a wire. They are negative if it is late. */
export interface WireTime {
  readonly from: WireEnd;
  readonly to: WireEnd;
  readonly seconds: number;
}

type WireEnd = Pick<Thing, 'x' | 'y' | 'storey'>;

/** A solution as plain data: a step gives its thing's index in `World.things`. */
export interface Answer extends Omit<Solution, 'steps'> {
  readonly steps: readonly (Omit<Step, 'thing'> & { readonly thing: number })[];
  /** What `roomcast check` says is out of reach. Empty when going on from a snapshot. */
  readonly warnings: readonly Problem[];
  /** Also empty when going on from a snapshot. */
  readonly timedWires: readonly WireTime[];
}

/** Throws if the map has errors, or the snapshot is not of this map. */
export function answer({ mapText, snapshot, everything }: Question): Answer {
  const map = loadMap(mapText);
  if (!map.world) throw new Error('The map has errors.');
  const restored = snapshot && restoreSnapshot(map.world, snapshot);
  if (restored?.error) throw new Error(restored.error);
  const solution = solve(map.world, { from: restored?.state ?? undefined, everything });
  return {
    ...solution,
    steps: solution.steps.map((step) => ({ ...step, thing: step.thing.index })),
    warnings: snapshot ? [] : warnUnreachable(map),
    timedWires: (snapshot ? [] : timesToSpare(map.world)).map(({ source, target, seconds }) => ({
      from: endAt(source),
      to: endAt(target),
      seconds,
    })),
  };
}

function endAt({ x, y, storey }: Thing): WireEnd {
  return { x, y, storey };
}
