import type { Controls } from './controls';
import { FloatingStick, STICK_RADIUS } from './floating-stick';

/** Hundredths of a degree for each CSS pixel. Looking up is slower, as a thumb moves in an arc. */
const TURN_SENSITIVITY = 36;
const PITCH_SENSITIVITY = 16;

/** A finger on the left half of the surface is a stick, drawn by `ring`. One on the right looks. */
export function listenToFingers(
  surface: HTMLElement,
  ring: HTMLElement,
  controls: Controls,
  signal: AbortSignal,
): void {
  let walker: number | null = null;
  let looker: PointerEvent | null = null;

  const showStick = (): void => {
    const { thumb } = controls;
    ring.classList.toggle('pushed', thumb !== null);
    ring.classList.toggle('runs', thumb?.runs === true);
    const { left, top } = surface.getBoundingClientRect();
    ring.style.cssText = thumb
      ? `left: ${thumb.centreX - left}px; top: ${thumb.centreY - top}px;` +
        `--x: ${thumb.x * STICK_RADIUS}px; --y: ${thumb.y * STICK_RADIUS}px`
      : '';
  };
  const dropStick = (): void => {
    walker = controls.thumb = null;
    showStick();
  };

  const onDown = (event: PointerEvent): void => {
    const { left, width } = surface.getBoundingClientRect();
    if (event.clientX >= left + width / 2 || walker !== null) {
      looker ??= event;
    } else {
      walker = event.pointerId;
      controls.thumb = new FloatingStick(event.clientX, event.clientY);
      showStick();
    }
  };
  const onMove = (event: PointerEvent): void => {
    const { pointerId, clientX, clientY } = event;
    if (pointerId === walker) {
      controls.thumb?.moveTo(clientX, clientY);
      showStick();
    } else if (pointerId === looker?.pointerId) {
      controls.look(
        (clientX - looker.clientX) * TURN_SENSITIVITY,
        (looker.clientY - clientY) * PITCH_SENSITIVITY,
      );
      looker = event;
    }
  };
  const onUp = ({ pointerId }: PointerEvent): void => {
    if (pointerId === walker) dropStick();
    if (pointerId === looker?.pointerId) looker = null;
  };
  const dropAll = (): void => {
    looker = null;
    dropStick();
  };

  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
  addEventListener('blur', dropAll, { signal });
  signal.addEventListener('abort', dropAll);
}
