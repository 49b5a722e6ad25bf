import { loadMap } from '../../../engine/map/load';
import type { Problem } from '../../../engine/map/problem';
import { startState } from '../../../engine/sim/start';
import { runRoute, type Trail } from '../../../engine/solve/route';
import { findTraps } from '../../../engine/solve/traps/find-traps';
import type { Trap } from '../../../engine/solve/traps/trap';
import { asWarnings, mindsTraps } from '../../../engine/solve/traps/trap-warnings';

/** A trap as plain data, with the warning that `roomcast check` would give and the cells on the way in. */
export interface MarkedTrap extends Trap {
  readonly warning: Problem;
  readonly way: Trail['places'];
}

export interface TrapAnswer {
  readonly traps: readonly MarkedTrap[];
  readonly safe: boolean | null;
}

/** Null for a map that has errors or no exit, or that allows dead ends. */
export function trapAnswer(mapText: string): TrapAnswer | null {
  const map = loadMap(mapText);
  const { doc, world } = map;
  if (!doc || !world || !mindsTraps(map)) return null;
  const { traps, safe } = findTraps(world);
  const warnings = asWarnings(traps, doc, mapText);
  const marked = traps.map(({ cell, storey, reason, holds }, i) => {
    const way = runRoute(world, startState(world), holds).trail.places;
    return { cell, storey, reason, holds, warning: warnings[i], way };
  });
  return { traps: marked, safe };
}
