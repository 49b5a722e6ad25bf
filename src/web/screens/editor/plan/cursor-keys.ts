import { SIDE_NAMES, STEP_X, STEP_Y } from '../../../../engine/math/sides';
import type { DrawingBoard } from '../drawing-board';
import { startOf } from '../selection';
import { TOOLS } from '../tools';
import { resizeGrid } from '../tools/edges';
import { nearestInGrid } from '../tools/painting';
import type { Spot } from '../tools/tool';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
/** In cells: the cursor leans the way that it last went, which chooses a portal's side. */
const LEAN = 0.1;

/** Works the plan without a pointer: arrows move a cursor, Enter clicks, and Shift drags. */
export function listenToCursorKeys(
  element: HTMLElement,
  board: DrawingBoard,
  signal: AbortSignal,
): void {
  const { session, viewport, gestures } = board;
  let side = 0;
  let isDragging = false;

  const spotAfter = (steps: number, isReversed = false): Spot | null => {
    const draft = session.document.draft.peek();
    if (!draft) return null;
    const from = session.cursor.peek() ?? startOf(session.document) ?? { x: 0, y: 0 };
    const cell = nearestInGrid(draft, {
      x: Math.round(from.x) + STEP_X[side] * steps,
      y: Math.round(from.y) + STEP_Y[side] * steps,
      storey: session.storey.peek(),
    });
    return {
      cell,
      x: cell.x + STEP_X[side] * LEAN,
      y: cell.y + STEP_Y[side] * LEAN,
      isReversed,
      reach: 2 * LEAN,
    };
  };
  const press = (isReversed: boolean): void => {
    const spot = spotAfter(0, isReversed);
    if (spot)
      gestures.press(spot, (draft) => TOOLS[session.tool.peek()].press(session, spot, draft));
  };
  const endDrag = (): void => {
    if (isDragging) gestures.release();
    isDragging = false;
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, altKey } = event;
    if (event.target !== element && event.target !== document.body) return;
    if (session.playing.peek() || event.ctrlKey || event.metaKey) return;
    if (key !== 'Enter' && !ARROWS.includes(key)) return;
    event.preventDefault();
    element.focus();
    if (key === 'Enter') {
      press(shiftKey);
      return gestures.release();
    }
    side = ARROWS.indexOf(key);
    if (altKey) return resizeGrid(session, viewport, { [SIDE_NAMES[side]]: shiftKey ? -1 : 1 });
    if (shiftKey && !isDragging) press(false);
    isDragging = shiftKey;
    const spot = spotAfter(1);
    if (!spot) return;
    gestures.move(spot);
    viewport.keepInView(spot.cell);
  };

  addEventListener('keydown', onKeyDown, { signal });
  element.addEventListener('keyup', ({ key }) => key === 'Shift' && endDrag(), { signal });
  element.addEventListener('blur', endDrag, { signal });
}
