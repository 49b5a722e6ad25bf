/** What a player asks of the solver's worker, and how a worker replies. */
import { loadMap } from '../../../engine/map/load';
import type { State } from '../../../engine/model/state';
import type { Hold } from '../../../engine/replay/moves';
import { Puzzle } from '../../../engine/solve/puzzle';
import { lastSafeTick, whyTrapped } from '../../../engine/solve/traps/no-return';
import { answer, type Question } from './answer';

export type PlayerJob =
  | Question
  /** Keeps a map for the two jobs below. False if it provably cannot be finished at all. */
  | { readonly keep: string }
  /** Why there is no way on from a state, or null. */
  | { readonly whyTrapped: State }
  /** The last safe tick of some play, or null. */
  | { readonly from: State; readonly holds: readonly Hold[] };

export type Reply<Result> = { readonly answer: Result } | { readonly error: string };

let kept: Puzzle;

export function answerPlayer(job: PlayerJob): unknown {
  if ('whyTrapped' in job) return whyTrapped(kept, job.whyTrapped)?.reason ?? null;
  if ('holds' in job) return lastSafeTick(kept, job.from, job.holds);
  if (!('keep' in job)) return answer(job);
  const { world } = loadMap(job.keep);
  if (!world) throw new Error('The map has errors.');
  kept = new Puzzle(world);
  return !whyTrapped(kept, kept.start);
}

export function serve<Job>(answerTo: (job: Job) => unknown): void {
  onmessage = ({ data }: MessageEvent<Job>): void => {
    try {
      postMessage({ answer: answerTo(data) });
    } catch (error) {
      postMessage({ error: (error as Error).message });
    }
  };
}
