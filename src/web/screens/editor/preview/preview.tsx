import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFurniture, thingOf } from '../../../../engine/edit';
import { Controls } from '../../../platform/input/controls';
import { openStage } from '../../../player/loop/open-stage';
import { IconButton } from '../chrome/buttons';
import type { DrawingBoard } from '../drawing-board';
import { clickOn, grab } from './view-tools';
import type { Picked } from '../../../player/pick';
import { Walker } from './walker';
import './preview.css';

/** Hundredths of a degree for each pixel dragged. */
const SENSITIVITY = 22;
/** In CSS pixels: a press that strays further is a drag, and no click. */
const CLICK_SLACK = 4;

/** The room in first person, as it is after the last edit. */
export function Preview({ board }: { readonly board: DrawingBoard }): JSX.Element {
  const { session } = board;
  const tool = session.tool.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const trouble = useSignal<string | null>(null);
  const { world, problems } = session.document;
  const isStale = useComputed(() => problems.value.some(({ severity }) => severity === 'error'));
  const holdsFurniture = useComputed(() => {
    const [draft, selected] = [session.document.draft.value, session.selection.value];
    const thing = draft && selected?.type === 'thing' && thingOf(draft, selected.ref);
    return !!thing && isFurniture(thing.data);
  });

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    openStage(canvas.current!, trouble, signal, (stage) => {
      const walker = new Walker(stage, session);
      const stops = [
        world.subscribe((built) => void (built && walker.show(built))),
        session.visited.subscribe((cell) => cell && walker.goTo(cell)),
        (): void => walker.destroy(),
      ];
      signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
      listenToKeys(stage.canvas, walker, signal);
      listenToPointer(stage.canvas, walker, board, signal);
    });
    return (): void => leaving.abort();
  }, []);

  const stale = world.value ? 'As it was before the errors' : 'Mend the errors to see the room';
  const notice = trouble.value ?? (isStale.value ? stale : null);
  return (
    <section class="bench-view" aria-label="First-person view">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="The room, in first person"
        aria-describedby="bench-view-hint"
      />
      <div class="bench-view-tools">
        <IconButton
          icon="select"
          label="Select in the view"
          aria-pressed={tool !== 'brush' && tool !== 'opening'}
          onClick={() => (session.tool.value = 'select')}
        />
        <IconButton
          icon="brush"
          label="Paint or place in the view"
          aria-pressed={tool === 'brush'}
          onClick={() => (session.tool.value = 'brush')}
        />
      </div>
      {notice && <p class="bench-view-notice">{notice}</p>}
      <p id="bench-view-hint">
        <span class="when-idle">
          Click to {tool === 'brush' ? 'paint or place' : tool === 'opening' ? 'cut' : 'select'},
          drag to look, double-click to go
        </span>
        <span class="when-walking">
          <kbd>W A S D</kbd> walk <kbd>E</kbd> use <kbd>Esc</kbd> back to the plan
          {holdsFurniture.value && (
            <>
              <br />
              Drag the furniture to move it, or with <kbd>Shift</kbd> to turn it
            </>
          )}
        </span>
      </p>
    </section>
  );
}

/** The game's own keys, for as long as the view has the focus. */
function listenToKeys(canvas: HTMLCanvasElement, walker: Walker, signal: AbortSignal): void {
  let focus = new AbortController();
  const letGo = (): void => {
    focus.abort();
    walker.controls = null;
  };
  const take = (): void => {
    letGo();
    focus = new AbortController();
    walker.controls = new Controls(canvas, () => walker.stir(), focus.signal);
    walker.controls.release();
  };
  canvas.addEventListener('focus', take, { signal });
  canvas.addEventListener('blur', letGo, { signal });
  signal.addEventListener('abort', letGo);
  if (document.activeElement === canvas) take();
}

function listenToPointer(
  canvas: HTMLCanvasElement,
  walker: Walker,
  board: DrawingBoard,
  signal: AbortSignal,
): void {
  let first: PointerEvent;
  let last: PointerEvent | null = null;
  let strayed = 0;
  let carry: ReturnType<typeof grab> = null;
  const pickedBy = ({ offsetX, offsetY }: MouseEvent): Picked | null =>
    strayed > CLICK_SLACK
      ? null
      : walker.pick(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight);
  const onDown = (event: PointerEvent): void => {
    canvas.setPointerCapture(event.pointerId);
    [first, last, strayed] = [event, event, 0];
    const picked = pickedBy(event);
    carry = picked && grab(board, picked, event.shiftKey);
  };
  const onMove = (event: PointerEvent): void => {
    if (last?.pointerId !== event.pointerId || event.buttons === 0) return;
    const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
    last = event;
    strayed += Math.hypot(x, y);
    if (strayed <= CLICK_SLACK) return;
    if (!carry) return walker.look(x * SENSITIVITY, -y * SENSITIVITY);
    carry(
      event.clientX - first.clientX,
      event.clientY - first.clientY,
      walker.width / canvas.clientWidth,
    );
  };
  const onClick = (event: MouseEvent): void => {
    // The second click of a double click only goes there.
    const picked = !carry && event.detail < 2 && pickedBy(event);
    if (picked) clickOn(board, picked);
  };
  const onDoubleClick = (event: MouseEvent): void => {
    const picked = pickedBy(event);
    if (picked) walker.goTo(picked.cell);
  };
  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerup', () => carry && board.gestures.release(), { signal });
  canvas.addEventListener('pointercancel', () => carry && board.gestures.cancel(), { signal });
  canvas.addEventListener('click', onClick, { signal });
  canvas.addEventListener('dblclick', onDoubleClick, { signal });
}
