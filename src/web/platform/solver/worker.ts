import { loadMap } from '../../../engine/map/load';
import { answer, type Question } from './answer';
import { trapAnswer } from './trap-answer';

/** A question for the solver, or the text of a map that is to be checked, or searched for traps. */
export type Job = Question | { readonly check: string } | { readonly traps: string };

export type Reply<Result> = { readonly answer: Result } | { readonly error: string };

function replyTo(job: Job): Reply<unknown> {
  try {
    if ('check' in job) return { answer: loadMap(job.check).problems };
    return { answer: 'traps' in job ? trapAnswer(job.traps) : answer(job) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Job>): void => postMessage(replyTo(data));
