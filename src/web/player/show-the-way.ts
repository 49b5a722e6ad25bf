import { TICKS_PER_SECOND } from '../../engine/math/units';
import { takeSnapshot, type Snapshot } from '../../engine/replay/snapshot';
import type { Trail } from '../../engine/solve/route';
import { HintLights } from '../../engine/cast/hint-lights';
import { Hint } from './hint';
import type { RoomView } from './room-view';

interface Guidance {
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  readonly reason: string;
  readonly trail: Trail;
}

/** Finds the way on from a game in progress. Once the signal is aborted, it is not wanted. */
export type Guide = (mapText: string, snapshot: Snapshot, signal: AbortSignal) => Promise<Guidance>;

const SEARCH_TICKS = 60 * TICKS_PER_SECOND;

/** Asks the way and shows it. Gives the reason if there is none, and otherwise null. */
export async function showTheWay(
  view: RoomView,
  mapText: string,
  guide: Guide,
  signal: AbortSignal,
): Promise<string | null> {
  const { world, state, readout } = view;
  readout.say('Looking for the way…', SEARCH_TICKS);
  const answer = await guide(mapText, takeSnapshot(world, state), signal).catch(() => null);
  if (signal.aborted) return null;
  if (answer?.verdict === 'solved') {
    const { places, firstGoal } = answer.trail;
    view.hint = new Hint(new HintLights(world, places.slice(0, firstGoal + 1)), state.tick);
    readout.say(firstGoal > 0 ? 'Follow the lights.' : 'What you need is within reach.');
    return null;
  }
  const isLost = answer?.verdict === 'unsolvable';
  if (isLost) readout.say('');
  else readout.say(answer ? 'No way was found from here.' : 'The hint could not be loaded.');
  return isLost ? answer.reason : null;
}
