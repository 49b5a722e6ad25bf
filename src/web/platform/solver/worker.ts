import { loadMap } from '../../../engine/map/load';
import { answer, type Question } from './answer';

/** A question for the solver, or the text of a map that is only to be checked. */
export type Job = Question | { readonly check: string };

export type Reply<Result> = { readonly answer: Result } | { readonly error: string };

function replyTo(job: Job): Reply<unknown> {
  try {
    return { answer: 'check' in job ? loadMap(job.check).problems : answer(job) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Job>): void => postMessage(replyTo(data));
