import type { Answer } from './solve-button';

/** Solves in a worker. None of the solver is loaded until it is first asked. */
export async function solveRoom(mapText: string, signal: AbortSignal): Promise<Answer> {
  const [{ solveInWorker }, { proofText }] = await Promise.all([
    import('../solve/client'),
    import('../../engine/solve/proof'),
  ]).catch(() => {
    throw new Error('The solver could not be loaded. Reload the page.');
  });
  const { verdict, reason, holds } = await solveInWorker(mapText, { signal });
  const replay = verdict === 'solved' ? proofText({ holds, steps: [] }, mapText) : null;
  return { verdict, reason: `${reason}.`, replay };
}
