import type { Problem } from '../../../engine/map/problem';
import type { Answer, Question } from './answer';
import type { TrapAnswer } from './trap-answer';
import type { Job, Reply } from './worker';

export type { Answer } from './answer';

interface WorkerOptions extends Omit<Question, 'mapText'> {
  readonly signal?: AbortSignal;
}

/**
 * Solves off the page's thread, in a worker of its own that an abort ends at once. It rejects with
 * the signal's reason, or if the map has errors or the snapshot is not of this map.
 */
export function solveInWorker(mapText: string, options: WorkerOptions = {}): Promise<Answer> {
  const { signal, ...rest } = options;
  return send({ mapText, ...rest }, signal);
}

/** The problems that loading a map finds, without holding the page up. */
export function checkInWorker(mapText: string, signal: AbortSignal): Promise<Problem[]> {
  return send({ check: mapText }, signal);
}

/** A map's traps. Null if it has no exit, or allows dead ends. */
export function findTrapsInWorker(
  mapText: string,
  signal: AbortSignal,
): Promise<TrapAnswer | null> {
  return send({ traps: mapText }, signal);
}

async function send<Result>(job: Job, signal?: AbortSignal): Promise<Result> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const ended = new AbortController();
  const reply = await new Promise<Reply<Result>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
    worker.onmessage = ({ data }): void => resolve(data);
    worker.onerror = (): void =>
      resolve({ error: 'The solver could not be loaded. Reload the page.' });
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    ended.abort();
  });
  if ('error' in reply) throw new Error(reply.error);
  return reply.answer;
}
