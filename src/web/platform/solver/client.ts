import type { Problem } from '../../../engine/map/problem';
import type { Answer, Question } from './answer';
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

function send<Result>(job: Job, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const end = (): void => {
      worker.terminate();
      signal?.removeEventListener('abort', abort);
    };
    const abort = (): void => {
      end();
      reject(signal?.reason);
    };
    signal?.addEventListener('abort', abort);
    worker.onmessage = ({ data }: MessageEvent<Reply<Result>>): void => {
      end();
      if ('answer' in data) resolve(data.answer);
      else reject(new Error(data.error));
    };
    worker.onerror = (): void => {
      end();
      reject(new Error('The solver could not be loaded. Reload the page.'));
    };
    worker.postMessage(job);
  });
}
