// What <Room> asks of the solver's worker. None of it is loaded until it is first asked.

export { startSolver as guideInWorker } from '../platform/solver/start';

export interface SolvedRoom {
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  readonly reason: string;
  /** The route, as a replay's text. Null unless it is solved. */
  readonly replay: string | null;
}

export type Solver = typeof solveRoom;

export async function solveRoom(mapText: string, signal: AbortSignal): Promise<SolvedRoom> {
  const [{ solveInWorker }, { proofText }] = await Promise.all([
    import('../platform/solver/client'),
    import('../../engine/solve/proof'),
  ]).catch(() => {
    throw new Error('The solver could not be loaded. Reload the page.');
  });
  const { verdict, reason, holds } = await solveInWorker(mapText, { signal });
  const replay = verdict === 'solved' ? proofText({ holds, steps: [] }, mapText) : null;
  return { verdict, reason: `${reason}.`, replay };
}
