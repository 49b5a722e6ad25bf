import { cellPath, type MapDoc } from '../../map/doc';
import type { LoadedMap } from '../../map/load';
import { locate } from '../../map/locate';
import type { Problem } from '../../map/problem';
import { kindOf } from '../../things/registry';
import { searchForTraps } from './find-traps';
import { isReversible } from './reversible';
import type { Trap } from './trap';

/** The work that `check` allows: so much for any map, and more for each cell. It skips a larger map. */
const BASE_WORK = 200_000;
const WORK_A_CELL = 8;
const MOST_CELLS = 256 * 256;

/** Whether a map's author wants to hear of its traps. */
export function mindsTraps({ doc, world }: LoadedMap): boolean {
  return !doc?.deadEnds && Boolean(world?.things.some((thing) => kindOf(thing).isGoal));
}

/** A warning for each trap that a short search finds. */
export function warnOfTraps(map: LoadedMap): Problem[] {
  const { text, doc, world } = map;
  if (!doc || !world || !mindsTraps(map) || world.cells.length > MOST_CELLS) return [];
  if (isReversible(world)) return [];
  return asWarnings(searchForTraps(world, BASE_WORK + WORK_A_CELL * world.cells.length), doc, text);
}

/** Each points at its cell in the map's grid. They stay in the same order. */
export function asWarnings(traps: readonly Trap[], doc: MapDoc, text: string): Problem[] {
  const places = traps.map(({ cell, storey }) => ({ path: cellPath(doc, ...cell, storey) }));
  return locate(text, places).map((position, i) => ({
    severity: 'warning',
    code: 'trap',
    message: `The player can get stuck. ${traps[i].reason}.`,
    ...position,
    cell: traps[i].cell,
  }));
}
