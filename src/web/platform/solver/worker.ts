import { loadMap } from '../../../engine/map/load';
import type { State } from '../../../engine/model/state';
import type { Hold } from '../../../engine/replay/moves';
import { Puzzle } from '../../../engine/solve/puzzle';
import { lastSafeTick, whyTrapped } from '../../../engine/solve/traps/no-return';
import { answer, type Question } from './answer';
import { gameAnswer } from './game-answer';
import { trapAnswer } from './trap-answer';

export type Job =
  | Question
  /** The problems of a map's text. */
  | { readonly check: string }
  | { readonly traps: string }
  /** A packed game. */
  | { readonly game: string }
  /** Keeps a map for the two jobs below. False if it provably cannot be finished at all. */
  | { readonly keep: string }
  /** Why there is no way on from a state, or null. */
  | { readonly whyTrapped: State }
  /** The last safe tick of some play, or null. */
  | { readonly from: State; readonly holds: readonly Hold[] };

export type Reply<Result> = { readonly answer: Result } | { readonly error: string };

let kept: Puzzle;

function answerTo(job: Job): unknown {
  if ('check' in job) return loadMap(job.check).problems;
  if ('traps' in job) return trapAnswer(job.traps);
  // An exported page neither edits nor shares, and so carries none of the code for this.
  if ('game' in job) return import.meta.env.IS_EXPORT ? null : gameAnswer(job.game);
  if ('whyTrapped' in job) return whyTrapped(kept, job.whyTrapped)?.reason ?? null;
  if ('holds' in job) return lastSafeTick(kept, job.from, job.holds);
  if (!('keep' in job)) return answer(job);
  const { world } = loadMap(job.keep);
  if (!world) throw new Error('The map has errors.');
  kept = new Puzzle(world);
  return !whyTrapped(kept, kept.start);
}

function replyTo(job: Job): Reply<unknown> {
  try {
    return { answer: answerTo(job) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Job>): void => postMessage(replyTo(data));
