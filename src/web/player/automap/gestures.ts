import { pad } from '../../platform/input/gamepad';
import { isGameBlocked } from '../../platform/input/menus';
import type { Point } from './framing';
import type { AutomapView } from './automap-view';

/** The scale doubles in so many pixels of the wheel, of a touchpad's pinch, or ms of a full push. */
const DOUBLING = { wheel: 240, pinch: 70, stick: 400 };
const PIXELS_A_LINE = 40;

/** Lets the wheel, a pinch and the right stick zoom the automap, and a drag move it. */
export function listenToGestures(
  automap: AutomapView,
  canvas: HTMLElement,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  const onWheel = (event: WheelEvent): void => {
    // A captured pointer is nowhere on the page, so its wheel zooms about the player.
    const isOver = event.target === canvas;
    if (!isOver && !document.pointerLockElement) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    const factor = 2 ** (-pixels / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel']);
    automap.zoom(factor, isOver ? pointOf(event) : undefined);
  };
  const onDown = (event: PointerEvent): void => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
  };
  const onMove = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    if (other) {
      const spread = ({ x, y }: Point): number => Math.hypot(x - other.x, y - other.y) || 1;
      automap.zoom(spread(to) / spread(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    }
    automap.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
  };
  const onUp = ({ pointerId }: PointerEvent): void => void pointers.delete(pointerId);
  addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerup', onUp, { signal });
  canvas.addEventListener('pointercancel', onUp, { signal });

  let before = performance.now();
  const readStick = (now: number): void => {
    if (signal.aborted) return;
    const push = isGameBlocked() ? 0 : -pad.look.y;
    if (push !== 0) automap.zoom(2 ** ((push * (now - before)) / DOUBLING.stick));
    before = now;
    requestAnimationFrame(readStick);
  };
  requestAnimationFrame(readStick);
  pad.zoomsMap = true;
  signal.addEventListener('abort', () => (pad.zoomsMap = false));
}
