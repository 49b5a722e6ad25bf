import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { playInterface } from '../../platform/audio/interface-sounds';
import { QuietButton } from '../../ui/buttons';
import { RewindButton } from '../hud/rewind-button';
import type { RoomPlayer } from '../loop/room-player';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import { takeSnapshot, type Snapshot } from '../../../engine/replay/snapshot';
import type { Trail } from '../../../engine/solve/route';
import { HintLights } from '../../../engine/cast/hint-lights';
import { Hint } from './hint';
import type { RoomView } from '../loop/room-view';

interface Guidance {
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  readonly reason: string;
  readonly trail: Trail;
}

/** Finds the way on from a game in progress. Once the signal is aborted, it is not wanted. */
export type Guide = (mapText: string, snapshot: Snapshot, signal: AbortSignal) => Promise<Guidance>;

const SEARCH_TICKS = 60 * TICKS_PER_SECOND;

/** Lays a trail to the next goal. If the room cannot be finished, returns the reason. */
async function showTheWay(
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

/** Returns a function that asks for a hint, and the panel that explains a dead end, if any. */
export function useHint(
  player: RoomPlayer | null,
  guide?: Guide,
): [ask: () => void, panel: JSX.Element | null] {
  const deadEnd = useSignal<string | null>(null);
  const asking = useRef<AbortController | null>(null);
  const game = player?.game.value;
  const drop = (): void => {
    asking.current?.abort();
    deadEnd.value = null;
  };
  // At once: an ordinary effect runs after a frame, and would drop a hint asked for in the new room.
  useLayoutEffect(() => drop, [game]);

  const ask = (): void => {
    if (!guide || !game || game.recorder.state.finished) return;
    drop();
    playInterface('hint');
    const { signal } = (asking.current = new AbortController());
    void showTheWay(game.view, player!.room!.file.text, guide, signal).then((reason) => {
      if (!signal.aborted) deadEnd.value = reason;
    });
  };
  // The panel stays for as long as its button is held, and goes when the rewind ends.
  const isRewinding = Boolean(game?.rewind.value);
  useEffect(() => (isRewinding ? drop : undefined), [isRewinding]);

  if (deadEnd.value === null || !player) return [ask, null];
  return [
    ask,
    <section class="panel dead-end" role="alert" data-menu="passive">
      <h2>This room cannot be finished from here</h2>
      <p>{deadEnd.value}. Hold Rewind to go back in time.</p>
      <footer>
        <RewindButton controls={player.controls} />
        <QuietButton onClick={drop}>Close</QuietButton>
      </footer>
    </section>,
  ];
}
