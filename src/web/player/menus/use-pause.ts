import { useSignal, type Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomPlayer } from '../loop/room-player';

/**
 * Whether the game is paused. It pauses by itself when the tab is hidden or the pointer is let go,
 * but never while it is a backdrop.
 */
export function usePause(player: RoomPlayer | null, backdrop: boolean): Signal<boolean> {
  const paused = useSignal(false);
  const hadPointer = useRef(false);
  const [game, watching] = [player?.game.value, player?.watching.value];

  useLayoutEffect(() => {
    paused.value = false;
    // Leaving for the title ends the pause too, and the title needs the pointer.
    if (backdrop) hadPointer.current = false;
    if (!game || watching || backdrop) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const pause = (): void => {
      // The end card, and a dialog from elsewhere, take the pointer for themselves.
      if (game.recorder.state.finished || document.querySelector('dialog[open]')) return;
      paused.value = true;
    };
    const onLockChange = (): void => {
      if (document.pointerLockElement) return;
      pause();
      hadPointer.current = paused.value;
    };
    document.addEventListener('pointerlockchange', onLockChange, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
    return (): void => leaving.abort();
  }, [game, watching, backdrop]);

  useLayoutEffect(() => {
    if (!paused.value || !player) return;
    player.controls.release();
    return (): void => {
      if (player.watching.peek()) return;
      player.controls.engage();
      if (hadPointer.current) player.takePointer();
      hadPointer.current = false;
    };
  }, [paused.value]);

  return paused;
}
