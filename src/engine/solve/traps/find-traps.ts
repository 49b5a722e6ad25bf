import type { State } from '../../model/state';
import type { World } from '../../world/world';
import { Budget } from '../budget';
import { Puzzle } from '../puzzle';
import { Arrangements } from './arrangements';
import { explore, type Visit } from './explore';
import { whyTrapped } from './no-return';
import { isProvablySafe } from './safety';
import { trapAt, type SprungTrap, type Trap } from './trap';

export interface TrapReport {
  readonly traps: readonly Trap[];
  /** True with proof that there is no trap, false if there is one, and else null. */
  readonly safe: boolean | null;
}

/** The work for the proof of safety: so much for any map, and more for each of its places. */
const BASE_WORK = 400_000;
const WORK_A_PLACE = 40;
/** The search for traps may take so many times that. It spends this share on playing, and the rest on proofs. */
const SEARCH_FACTOR = 2.5;
const PLAYING_SHARE = 0.8;
/** The search stops once it has found so many. */
const MOST_TRAPS = 50;

/** Proves that no trap can be reached from the start or from a state, or else looks for them. */
export function findTraps(world: World, state?: State): TrapReport {
  const puzzle = new Puzzle(world);
  const from = state ?? puzzle.start;
  const work = BASE_WORK + WORK_A_PLACE * puzzle.places.count;
  const budget = new Budget(work);
  const cause = whyTrapped(puzzle, from);
  if (cause) {
    const start = { parent: null, holds: [], state: from, sources: [] };
    return { traps: [trapAt(new Arrangements(puzzle, budget), start, cause, budget)], safe: false };
  }
  if (from.finished || isProvablySafe(puzzle, from, budget)) return { traps: [], safe: true };
  const traps = searchForTraps(world, SEARCH_FACTOR * work, from);
  return { traps, safe: traps.length > 0 ? false : null };
}

/** The traps that it can walk into with so much work, each once. None if it begins in one. */
export function searchForTraps(world: World, work: number, state?: State): Trap[] {
  const puzzle = new Puzzle(world, { isShy: true });
  const proving = new Budget((1 - PLAYING_SHARE) * work);
  const arrangements = new Arrangements(puzzle, proving);
  const { visits, finishing } = explore(puzzle, state ?? puzzle.start, PLAYING_SHARE * work);

  const leadsTo = ({ reach }: SprungTrap, { state }: SprungTrap): boolean =>
    reach.has(puzzle.places.ofPlayer(state.player));
  // A hole in the floor of a pit is no new trap. Nor is the same pit with another key in hand.
  const repeats = (trap: SprungTrap, earlier: SprungTrap): boolean => {
    if (trap.culprit ?? earlier.culprit) return trap.culprit === earlier.culprit;
    const isAlike = arrangements.keyOf(trap.state) === arrangements.keyOf(earlier.state);
    return leadsTo(earlier, trap) && (isAlike || leadsTo(trap, earlier));
  };

  const [sprung, traps]: SprungTrap[][] = [[], []];
  const doomed = new Set<Visit | null>();
  for (const visit of visits) {
    if (proving.isSpent || traps.length === MOST_TRAPS) break;
    if (doomed.has(visit.parent)) doomed.add(visit);
    if (doomed.has(visit) || finishing.has(visit)) continue;
    const cause = whyTrapped(puzzle, visit.state, proving);
    if (!cause) continue;
    doomed.add(visit);
    const trap = visit.parent && trapAt(arrangements, visit, cause, proving);
    if (!trap) continue;
    if (!sprung.some((earlier) => repeats(trap, earlier))) traps.push(trap);
    sprung.push(trap);
  }
  return traps;
}
