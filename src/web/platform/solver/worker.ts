import { loadMap } from '../../../engine/map/load';
import { answer, type Question } from './answer';

/** A question for the solver, or the text of a map that is only to be checked. */
export type Errand = Question | { readonly check: string };

export type Reply<Result> = { readonly answer: Result } | { readonly error: string };

function replyTo(errand: Errand): Reply<unknown> {
  try {
    return { answer: 'check' in errand ? loadMap(errand.check).problems : answer(errand) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Errand>): void => postMessage(replyTo(data));
