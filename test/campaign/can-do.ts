import type { State } from '../../src/engine/model/state';
import { boundFrom } from '../../src/engine/solve/bound/bound';
import { Budget } from '../../src/engine/solve/budget';
import { Puzzle, slotsEnd } from '../../src/engine/solve/puzzle';
import { surveyOf, terrainIn } from '../../src/engine/solve/search/situation';
import { solve } from '../../src/engine/solve/solve';
import { kindOf } from '../../src/engine/things/registry';
import type { World } from '../../src/engine/world/world';
import { reachableSituations } from './situations';

/** Whether the solver can bring about that a thing is taken, worked or opened. */
export function canDo(
  world: World,
  id: string,
  situations: Iterable<State> = reachableSituations(world),
): boolean {
  const thing = world.things.find((other) => other.id === id);
  if (!thing) throw new Error(`The map has no ${id}`);
  const puzzle = new Puzzle(world);
  if (puzzle.goals.includes(thing)) return solve(world).verdict === 'solved';

  // What even the generous search cannot get to needs no list of situations.
  const flood = boundFrom(puzzle, puzzle.start);
  const isOutOfReach = thing.sources.length === 0 && !flood.reaches(thing);
  if (!flood.isCutShort && (isOutOfReach || flood.locks.locked.has(thing))) return false;

  const budget = new Budget(Infinity);
  const slotsIn = ({ slots }) => slots.slice(thing.slot, slotsEnd(thing)).join();
  for (const state of situations) {
    if (slotsIn(state) !== slotsIn(puzzle.start)) return true;
    // What is picked up or opened in passing may make no situation: it is enough to get there.
    const opensByHand = puzzle.movers.includes(thing) && puzzle.obeysHand(thing, state);
    if (!opensByHand && !kindOf(thing).onEnter) continue;
    const { costs } = surveyOf(terrainIn(puzzle, state, budget), budget);
    if (costs[puzzle.places.of(thing)] < Infinity) return true;
  }
  return false;
}
