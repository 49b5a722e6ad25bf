import { device } from './device';
import { isGameBlocked } from './menus';

/** Hundredths of a degree for each pixel. */
const SENSITIVITY = 11;
/** More, because a drag ends at the edge of the screen. */
const DRAG_SENSITIVITY = 25;
/** Browsers now and then report a false move, far longer than the one before it. */
const SPIKE_PIXELS = 300;
const SPIKE_FACTOR = 8;

/** Looks about with the mouse, once a click has captured it. Until then, a drag looks. */
export class Mouse {
  private lastMove = 0;
  private mayCapture = true;

  constructor(
    private readonly element: HTMLElement,
    look: (turn: number, pitch: number) => void,
    signal: AbortSignal,
  ) {
    const capture = (): void => {
      if (!this.mayCapture || device.value === 'touch') return;
      // It is refused for a moment after Esc, and then the next click does it.
      Promise.resolve(element.requestPointerLock?.()).catch(() => undefined);
    };
    const onMove = ({ movementX, movementY }: MouseEvent): void => {
      if (document.pointerLockElement !== element) return;
      const move = Math.hypot(movementX, movementY);
      const isSpike = move > SPIKE_PIXELS && move > this.lastMove * SPIKE_FACTOR;
      this.lastMove = move;
      if (!isSpike) look(movementX * SENSITIVITY, -movementY * SENSITIVITY);
    };
    let dragged: PointerEvent | null = null;
    const onDown = (event: PointerEvent): void => {
      if (!this.mayCapture || event.button !== 0 || document.pointerLockElement) return;
      element.setPointerCapture(event.pointerId);
      dragged = event;
    };
    const onDrag = (event: PointerEvent): void => {
      if (dragged?.pointerId !== event.pointerId) return;
      const [x, y] = [event.clientX - dragged.clientX, event.clientY - dragged.clientY];
      look(x * DRAG_SENSITIVITY, -y * DRAG_SENSITIVITY);
      dragged = event;
    };
    // The capture comes a moment after it is asked for, and a menu may have opened meanwhile.
    const yieldToMenu = (): void => {
      if (document.pointerLockElement === element && isGameBlocked()) document.exitPointerLock();
    };
    element.addEventListener('click', capture, { signal });
    element.addEventListener('pointerdown', onDown, { signal });
    element.addEventListener('pointermove', onDrag, { signal });
    element.addEventListener('lostpointercapture', () => (dragged = null), { signal });
    element.addEventListener('pointerup', () => (dragged = null), { signal });
    document.addEventListener('pointerlockchange', yieldToMenu, { signal });
    document.addEventListener('mousemove', onMove, { signal });
  }

  /** Forbidding it also gives the pointer back. */
  allowCapture(allowed: boolean): void {
    this.mayCapture = allowed;
    if (!allowed && document.pointerLockElement === this.element) document.exitPointerLock();
  }
}
