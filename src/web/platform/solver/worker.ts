import { loadMap } from '../../../engine/map/load';
import type { State } from '../../../engine/model/state';
import type { Hold } from '../../../engine/replay/moves';
import type { Answer, Director } from '../../../engine/replay/intents';
import { openReplay } from '../../../engine/replay/open';
import { newDirector } from '../../../engine/solve/steps/direct';
import { writeTest, type TestRequest } from '../../../engine/solve/steps/write-test';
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
  /** The answer to each of a script's steps by intent, in order. */
  | { readonly steps: string; readonly mapText: string }
  | { readonly test: TestRequest }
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
  // An exported page is only played, and so carries none of the code for authors' jobs.
  if ('game' in job) return import.meta.env.IS_EXPORT ? null : gameAnswer(job.game);
  if ('steps' in job) return import.meta.env.IS_EXPORT ? null : answersIn(job.steps, job.mapText);
  if ('test' in job) return import.meta.env.IS_EXPORT ? null : writeTest(job.test);
  if ('whyTrapped' in job) return whyTrapped(kept, job.whyTrapped)?.reason ?? null;
  if ('holds' in job) return lastSafeTick(kept, job.from, job.holds);
  if (!('keep' in job)) return answer(job);
  const { world } = loadMap(job.keep);
  if (!world) throw new Error('The map has errors.');
  kept = new Puzzle(world);
  return !whyTrapped(kept, kept.start);
}

function answersIn(script: string, mapText: string): Answer[] {
  const answers: Answer[] = [];
  const director = newDirector();
  const direct: Director = (...intent) => answers[answers.push(director(...intent)) - 1];
  openReplay(script, { mapText, direct });
  return answers;
}

function replyTo(job: Job): Reply<unknown> {
  try {
    return { answer: answerTo(job) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Job>): void => postMessage(replyTo(data));
