import { useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../platform/input/bindings';
import { Controls } from '../../platform/input/controls';
import { openStage } from './open-stage';
import { RoomPlayer, type RoomListener } from './room-player';

interface Handlers extends RoomListener {
  readonly onPress: (action: Action) => void;
}

/**
 * Holds a canvas's graphics, the devices and the sound for as long as a component is mounted.
 * `player` is null until the graphics are ready, and `trouble` says why nothing can be drawn.
 */
export function useRoomPlayer(
  canvas: RefObject<HTMLCanvasElement | null>,
  handlers: Handlers,
): { player: RoomPlayer | null; trouble: string | null } {
  const player = useSignal<RoomPlayer | null>(null);
  const trouble = useSignal<string | null>(null);
  const latest = useRef(handlers);
  latest.current = handlers;

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const onPress = (action: Action): void => latest.current.onPress(action);
    const controls = new Controls(canvas.current!, onPress, signal);
    openStage(canvas.current!, trouble, signal, (stage) => {
      const rooms = (player.value = new RoomPlayer(stage, controls, () => latest.current));
      signal.addEventListener('abort', () => rooms.destroy());
    });
    return (): void => leaving.abort();
  }, []);

  return { player: player.value, trouble: trouble.value };
}
