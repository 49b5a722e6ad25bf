import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { playInterface } from '../platform/audio/interface-sounds';
import { QuietButton } from '../ui/quiet-button';
import { RewindButton } from './rewind-button';
import type { RoomPlayer } from './room-player';
import { showTheWay, type Guide } from './show-the-way';

/** Gives the way to ask for a hint, and the panel that tells of a dead end, if there is one. */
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
