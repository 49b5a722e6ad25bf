import type { Guide } from './hint';

/** Asks the solver's worker, none of which is loaded until then. */
export const guideInWorker: Guide = async (mapText, snapshot, signal) => {
  const { solveInWorker } = await import('../solve/client');
  return solveInWorker(mapText, { snapshot, signal });
};
