import type { StartSolver } from './connection';

/** For the site, where the worker's script is fetched when it is first wanted. */
export const startSolver: StartSolver = () =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
