import { useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../input/bindings';
import { Controls } from '../input/controls';
import { Stage } from '../render/stage';
import { stageOptions } from '../settings/preferences';
import { GRAPHICS_LOST } from '../ui/graphics-lost';
import { RoomPlayer, type RoomListener } from './room-player';

interface Handlers extends RoomListener {
  readonly onPress: (action: Action) => void;
}

interface Mounted {
  /** Null until the graphics are ready. */
  readonly player: RoomPlayer | null;
  /** Why nothing can be drawn. */
  readonly trouble: string | null;
}

/** Holds a canvas's graphics, the devices and the sound for as long as a component is mounted. */
export function useRoomPlayer(
  canvas: RefObject<HTMLCanvasElement | null>,
  handlers: Handlers,
): Mounted {
  const player = useSignal<RoomPlayer | null>(null);
  const trouble = useSignal<string | null>(null);
  const latest = useRef(handlers);
  latest.current = handlers;

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const onPress = (action: Action): void => latest.current.onPress(action);
    const controls = new Controls(canvas.current!, onPress, signal);
    const begin = (stage: Stage): void => {
      if (signal.aborted) return stage.destroy();
      const rooms = (player.value = new RoomPlayer(stage, controls, () => latest.current));
      const unsubscribe = stageOptions.subscribe((options) => stage.configure(options));
      signal.addEventListener('abort', () => {
        unsubscribe();
        rooms.destroy();
      });
      stage.onContextLoss = (lost): void => {
        trouble.value = lost ? GRAPHICS_LOST : null;
      };
    };
    Stage.open(canvas.current!, stageOptions.value).then(
      begin,
      (error: Error) => (trouble.value = error.message),
    );
    return (): void => leaving.abort();
  }, []);

  return { player: player.value, trouble: trouble.value };
}
