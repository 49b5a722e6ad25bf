/** Proves that a map has no trap: every state in which a player may come to rest can be finished from. */
import { playerSpan } from '../../model/body';
import type { State } from '../../model/state';
import { Tick } from '../../sim/tick';
import type { Budget } from '../budget';
import { search } from '../search/search';
import { forecast } from '../walk/forecast';
import { Arrangements, type Arrangement } from './arrangements';
import { actsByItself, type Puzzle } from '../puzzle';
import { Graph } from './graph';
import { listStages } from './stages';
import { standingRoom } from './standing-room';
import { SureSteps } from './sure-steps';

/**
 * Whoever stands still comes to rest in some stage, and from there has sure steps into some sink. So
 * it is enough that the search finishes from each sink. False proves nothing.
 */
export function isProvablySafe(puzzle: Puzzle, from: State, budget: Budget): boolean {
  // The stages do not follow crates.
  if (puzzle.world.boxes.length > 0) return false;
  // The stages follow only what the player sets off, and not a beam or a wire that inverts.
  if ([...puzzle.triggers].some(actsByItself)) return false;
  const arrangements = new Arrangements(puzzle, budget);
  const stages = listStages(arrangements, from, budget);
  if (!stages) return false;

  const safe = new Map<Arrangement | undefined, Set<number>>();
  const suffices = (state: State): boolean => {
    const { end } = forecast(puzzle, state, budget);
    const vertices = safe.get(arrangements.find(end));
    return end.finished || Boolean(vertices?.has(puzzle.lattice.nearest(end)));
  };
  const leadsOn = (state: State): boolean => {
    new Tick(puzzle.world, state, undefined).enter(playerSpan(puzzle.world, state.player));
    return (
      suffices(state) || search({ puzzle, from: state, extras: [], suffices }, budget) !== null
    );
  };

  // With the latest stages first, most searches end after a move or two, somewhere that is known to be safe.
  for (const { arrangement, extent } of stages.reverse()) {
    const steps = new SureSteps(arrangements, arrangement, budget);
    const { vertices, nooks } = standingRoom(extent, steps, budget);
    const proved = new Set<number>();
    safe.set(arrangement, proved);
    const graph = new Graph(vertices, (vertex) => steps.after(vertex));
    for (const sink of graph.sinks()) {
      const basin = graph.basinOf(sink[0]);
      budget.spend(basin.size >> 2);
      if (budget.isSpent) return false;
      const state = firstBody(steps, sink);
      if (state ? !leadsOn(state) : sink.some((one) => steps.mayMakeRoom(one))) return false;
      for (const vertex of basin) proved.add(vertex);
    }
    if (budget.isSpent || !nooks.every(leadsOn)) return false;
  }
  return true;
}

function firstBody(steps: SureSteps, vertices: readonly number[]): State | null {
  for (const vertex of vertices) {
    const body = steps.bodyAt(vertex);
    if (body) return body;
  }
  return null;
}
