import type { Signal } from '@preact/signals';
import { Stage } from '../../platform/render/stage';
import { stageOptions } from '../../platform/settings/preferences';
import { GRAPHICS_LOST } from '../../ui/failures';

/**
 * Opens a stage that follows the player's settings until `signal` aborts, and sets `trouble`
 * whenever nothing can be drawn. `begin` is given the stage, and must see that it is destroyed.
 */
export function openStage(
  canvas: HTMLCanvasElement,
  trouble: Signal<string | null>,
  signal: AbortSignal,
  begin: (stage: Stage) => void,
): void {
  const onOpen = (stage: Stage): void => {
    if (signal.aborted) return stage.destroy();
    const unsubscribe = stageOptions.subscribe((options) => stage.configure(options));
    signal.addEventListener('abort', unsubscribe);
    stage.onContextLoss = (lost): void => {
      trouble.value = lost ? GRAPHICS_LOST : null;
    };
    begin(stage);
  };
  Stage.open(canvas, stageOptions.peek()).then(
    onOpen,
    (error: Error) => (trouble.value = error.message),
  );
}
