import type { Reply } from './jobs';
import type { Job } from './worker';

/** Starts the solver's worker. The site fetches its script, and an exported page carries it. */
export type StartSolver = () => Worker;

/** Gives a job to the worker. Wait for the answer before giving it another. */
export type Ask = <Result>(job: Job) => Promise<Result>;

/** Starts a worker that lasts until an abort. A job then rejects with the signal's reason. */
export function connect(start: StartSolver, signal: AbortSignal): Ask {
  signal.throwIfAborted();
  const worker = start();
  let fail: (reason: unknown) => void = () => undefined;
  worker.onerror = (): void => fail(new Error('The solver could not be loaded. Reload the page.'));
  signal.addEventListener('abort', () => {
    worker.terminate();
    fail(signal.reason);
  });
  return <Result>(job: Job) =>
    new Promise<Result>((resolve, reject) => {
      signal.throwIfAborted();
      fail = reject;
      worker.onmessage = ({ data }: MessageEvent<Reply<Result>>): void =>
        'error' in data ? reject(new Error(data.error)) : resolve(data.answer);
      worker.postMessage(job);
    });
}

/** Does one job in a worker of its own. */
export async function askOnce<Result>(
  start: StartSolver,
  job: Job,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const ending = new AbortController();
  signal?.addEventListener('abort', () => ending.abort(signal.reason), { signal: ending.signal });
  try {
    return await connect(start, ending.signal)(job);
  } finally {
    ending.abort();
  }
}
