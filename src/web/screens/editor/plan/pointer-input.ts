import type { DrawingBoard } from '../drawing-board';
import { TOOLS } from '../tools';
import { dragEdge, edgeAt } from '../tools/edges';
import type { Point, Spot, Tool } from '../tools/tool';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A mouse's wheel moves in steps at least this long. A trackpad's are shorter, or slanted. */
const WHEEL_NOTCH = 50;
/** But on a Mac it moves in multiples of this, while a trackpad moves in whole pixels. */
const MAC_NOTCH = 4.000244140625;
const PIXELS_A_LINE = 33;
/** In CSS pixels, and then at most so many cells: how near the pointer must be to a handle or a wall. */
const [REACH, FINGER_REACH, MOST_REACH] = [8, 16, 0.35];

/** Mouse, pen, trackpad and fingers on the plan. */
export function listenToPointers(
  element: HTMLElement,
  board: DrawingBoard,
  signal: AbortSignal,
): void {
  const { session, viewport, gestures } = board;
  const down = new Map<number, Point>();
  let isPanning = false;
  let isSpaceDown = false;
  let swipedAt = -Infinity;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const spotOf = (event: MouseEvent): Spot => {
    const { x, y } = viewport.toPlan(pointOf(event));
    const cell = { x: Math.round(x) + 0, y: Math.round(y) + 0, storey: session.storey.peek() };
    const pixels = (event as PointerEvent).pointerType === 'touch' ? FINGER_REACH : REACH;
    const reach = Math.min(pixels / viewport.scale, MOST_REACH);
    return { x, y, cell, reach, isReversed: event.shiftKey || event.button === RIGHT_BUTTON };
  };
  const toolFor = ({ altKey, button }: MouseEvent): Tool => {
    const tool = TOOLS[session.tool.peek()];
    if (altKey) return TOOLS.pick;
    return button === RIGHT_BUTTON && !tool.isReversible ? TOOLS.eraser : tool;
  };
  const pansByDrag = (): boolean => isSpaceDown || session.tool.peek() === 'pan';

  const onDown = (event: PointerEvent): void => {
    element.setPointerCapture(event.pointerId);
    element.focus({ preventScroll: true });
    getSelection()?.removeAllRanges();
    down.set(event.pointerId, pointOf(event));
    // The first finger of two was not meant to draw.
    if (down.size > 1 && gestures.isDragging) gestures.cancel();
    isPanning = down.size > 1 || event.button === MIDDLE_BUTTON || pansByDrag();
    if (isPanning) return event.preventDefault();
    const spot = spotOf(event);
    gestures.press(spot, (draft) => {
      const edge = edgeAt(draft, spot, viewport.scale);
      return edge
        ? dragEdge(session, viewport, draft, edge, spot)
        : toolFor(event).press(session, spot, draft);
    });
  };

  const onMove = (event: PointerEvent): void => {
    const [from, to] = [down.get(event.pointerId), pointOf(event)];
    if (from) down.set(event.pointerId, to);
    if (!from) element.style.cursor = pansByDrag() ? 'grab' : resizeCursor(board, spotOf(event));
    if (!from || !isPanning) return gestures.move(spotOf(event));
    const other = [...down.values()].find((point) => point !== to);
    viewport.pan((to.x - from.x) / down.size, (to.y - from.y) / down.size);
    if (!other) return;
    const spread = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    viewport.zoom(spread(to) / spread(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  };

  const onUp = (event: PointerEvent): void => {
    if (!down.delete(event.pointerId) || isPanning) return;
    if (event.type === 'pointercancel') gestures.cancel();
    else gestures.release();
  };

  // A finger leaves whenever it lifts, and its cursor stays for the buttons to use.
  const onLeave = ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'mouse') session.cursor.value = null;
  };

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const notches = Math.abs(y) / MAC_NOTCH;
    const isMacWheel = notches > 0.5 && Math.abs(notches - Math.round(notches)) < 1e-5;
    const isFine = unit === 1 && Math.abs(y) < WHEEL_NOTCH && !isMacWheel;
    // Browsers report a trackpad's pinch as a wheel with Ctrl held.
    const isPinch = event.ctrlKey || event.metaKey;
    const isSwipe = x !== 0 || isFine || (!isMacWheel && event.timeStamp - swipedAt < 150);
    if (isSwipe && !isPinch) {
      swipedAt = event.timeStamp;
      return viewport.pan(-x, -y);
    }
    const step = isFine ? y * 5 : Math.sign(y) * Math.max(Math.abs(y), WHEEL_NOTCH);
    viewport.zoom(Math.exp(-step * 0.002), pointOf(event));
  };

  const onSpace = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') return;
    const { target } = event;
    // A swatch that was just clicked has the focus, but the pointer has come back to the plan.
    const isLeftBehind = target instanceof HTMLButtonElement && element.matches(':hover');
    isSpaceDown =
      event.type === 'keydown' && (target === element || target === document.body || isLeftBehind);
    if (isSpaceDown) event.preventDefault();
    element.style.cursor = isSpaceDown ? 'grab' : '';
  };

  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerup', onUp, { signal });
  element.addEventListener('pointercancel', onUp, { signal });
  element.addEventListener('pointerleave', onLeave, { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('keydown', onSpace, { signal });
  addEventListener('keyup', onSpace, { signal });
  addEventListener('blur', () => (isSpaceDown = false), { signal });
}

function resizeCursor({ session, viewport }: DrawingBoard, spot: Spot): string {
  const draft = session.document.draft.peek();
  const edge = draft && edgeAt(draft, spot, viewport.scale);
  if (!edge) return '';
  return `${['n', '', 's'][edge.y + 1]}${['w', '', 'e'][edge.x + 1]}-resize`;
}
