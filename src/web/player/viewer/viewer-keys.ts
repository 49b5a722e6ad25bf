import { TICKS_PER_SECOND } from '../../../engine/math/units';
import { belongsToPage } from '../../platform/input/keyboard';
import type { Viewer } from './viewer';

const LEAP_TICKS = 5 * TICKS_PER_SECOND;

export interface ViewerExits {
  readonly onTakeOver: () => void;
  readonly onClose: () => void;
}

/** Returns the way to stop. The help's list of these keys is `VIEWER_KEYS`. */
export function listenToKeys(viewer: Viewer, { onTakeOver, onClose }: ViewerExits): () => void {
  const move = (direction: 1 | -1, { shiftKey }: KeyboardEvent): void =>
    shiftKey ? viewer.seek(viewer.tick.value + direction * LEAP_TICKS) : viewer.step(direction);
  const deeds: Partial<Record<string, (event: KeyboardEvent) => void>> = {
    Space: ({ repeat }) => void (repeat || viewer.toggle()),
    ArrowLeft: (event) => move(-1, event),
    ArrowRight: (event) => move(1, event),
    ArrowDown: () => viewer.shiftSpeed(-1),
    ArrowUp: () => viewer.shiftSpeed(1),
    Home: () => viewer.seek(0),
    End: () => viewer.pauseAt(viewer.length),
    Enter: onTakeOver,
    Escape: onClose,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const deed = deeds[event.code];
    if (!deed || event.ctrlKey || event.metaKey || event.altKey || belongsToPage(event)) return;
    event.preventDefault();
    deed(event);
  };
  addEventListener('keydown', onKeyDown);
  return (): void => removeEventListener('keydown', onKeyDown);
}
