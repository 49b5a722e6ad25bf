import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playInterface } from '../../platform/audio/interface-sounds';
import type { Answer } from '../../platform/solver/answer';
import { askOnce, type StartSolver } from '../../platform/solver/connection';
import type { RoomPlayer } from '../loop/room-player';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import { takeSnapshot } from '../../../engine/replay/snapshot';
import { HintLights } from '../../../engine/cast/hint-lights';
import { DeadEndNotice } from './dead-end-notice';
import { Hint } from './hint';
import { Lookout } from './lookout';
import type { RoomView } from '../loop/room-view';

/** What finds the way on from a game in progress, and looks out for traps. */
export type Guide = StartSolver;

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
  const question = { mapText, snapshot: takeSnapshot(world, state) };
  const answer = await askOnce<Answer>(guide, question, signal).catch(() => null);
  if (signal.aborted) return null;
  if (answer?.verdict === 'solved') {
    const { places, firstGoal, push } = answer.trail;
    view.hint = new Hint(new HintLights(world, places.slice(0, firstGoal + 1)), state.tick);
    const way = firstGoal > 0 ? 'Follow the lights.' : 'What you need is within reach.';
    readout.say(push ? `${way} Push the crate ${push}.` : way);
    return null;
  }
  const isLost = answer?.verdict === 'unsolvable';
  if (isLost) readout.say('');
  else readout.say(answer ? 'No way was found from here.' : 'The hint could not be loaded.');
  return isLost ? answer.reason : null;
}

interface Hints {
  readonly ask: () => void;
  /** Takes up the notice's offer of a rewind, if there is one. */
  readonly goBack: () => void;
  /** It shows while the player is known to be in a dead end. */
  readonly notice: JSX.Element | null;
}

export function useHint(player: RoomPlayer | null, guide?: Guide): Hints {
  const lookout = useSignal<Lookout | null>(null);
  const asking = useRef<AbortController | null>(null);
  const game = player?.game.value;
  // At once: an ordinary effect runs after a frame, and would drop a hint asked for in the new room.
  useLayoutEffect(() => {
    const own = game && guide ? new Lookout(game, player!.room!.file.text, guide) : null;
    lookout.value = own;
    return (): void => {
      asking.current?.abort();
      own?.stop();
    };
  }, [game]);

  const forget = (): void => {
    asking.current?.abort();
    lookout.peek()?.forget();
  };
  // The notice stays for as long as its button is held, and goes when the rewind ends.
  const isRewinding = Boolean(game?.rewind.value);
  useLayoutEffect(() => (isRewinding ? forget : undefined), [isRewinding, game]);

  const ask = (): void => {
    if (!guide || !game || game.recorder.state.finished) return;
    asking.current?.abort();
    playInterface('hint');
    const { signal } = (asking.current = new AbortController());
    void showTheWay(game.view, player!.room!.file.text, guide, signal).then((reason) => {
      if (reason && !signal.aborted) lookout.peek()?.report(reason);
    });
  };

  return {
    ask,
    goBack: () => void lookout.peek()?.goBack(),
    notice: player && lookout.value && (
      <DeadEndNotice lookout={lookout.value} controls={player.controls} />
    ),
  };
}
