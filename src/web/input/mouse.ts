import { device } from './device';

/** Hundredths of a degree for each pixel. */
const SENSITIVITY = 11;
/** Browsers now and then report a leap that no hand made: far longer than the move before it. */
const SPIKE_PIXELS = 300;
const SPIKE_FACTOR = 8;

/** Looks about with the mouse, once a click has captured it. */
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
    element.addEventListener('click', capture, { signal });
    document.addEventListener('mousemove', onMove, { signal });
  }

  /** Forbidding it also gives the pointer back. */
  allowCapture(allowed: boolean): void {
    this.mayCapture = allowed;
    if (!allowed && document.pointerLockElement === this.element) document.exitPointerLock();
  }
}
