import { reachableSituations, solve } from '../../src/engine/solve/solve';
import type { World } from '../../src/engine/world/world';

/**
 * Tells of each situation from which no way to finish is found. One that leads to a winnable
 * situation is winnable, so the solver is asked only about the rest, the latest first.
 */
export function deadEnds(world: World, situations = [...reachableSituations(world)]): string[] {
  const winnable = new Set<number>();
  const win = (index: number) => {
    if (winnable.has(index)) return;
    winnable.add(index);
    situations.forEach(({ leadsTo }, earlier) => leadsTo.has(index) && win(earlier));
  };

  const failures: string[] = [];
  for (const [index, { state }] of [...situations.entries()].reverse()) {
    if (winnable.has(index)) continue;
    const { verdict, reason } = solve(world, { from: state });
    if (verdict === 'solved') win(index);
    else failures.unshift(`From ${state.player.cellX},${state.player.cellY}: ${reason}`);
  }
  return failures;
}
