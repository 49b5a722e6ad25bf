import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { thingsAt } from '../../../../engine/edit';
import { Controls } from '../../../platform/input/controls';
import { openStage } from '../../../player/loop/open-stage';
import { regionOfCell } from '../selection';
import type { EditorSession } from '../session';
import { nearestInGrid } from '../tools/painting';
import type { Picked } from './pick';
import { Walker } from './walker';
import './preview.css';

/** Hundredths of a degree for each pixel dragged. */
const SENSITIVITY = 22;
/** In CSS pixels: a press that strays further is a drag, and no click. */
const CLICK_SLACK = 4;

/** The room in first person, as it is after the last edit. */
export function Preview({ session }: { readonly session: EditorSession }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const trouble = useSignal<string | null>(null);
  const { world, problems } = session.document;
  const isStale = useComputed(() => problems.value.some(({ severity }) => severity === 'error'));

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
      listenToPointer(stage.canvas, walker, session, signal);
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
      {notice && <p class="bench-view-notice">{notice}</p>}
      <p id="bench-view-hint">
        <span class="when-idle">Click to select, drag to look, double-click to go</span>
        <span class="when-walking">
          <kbd>W A S D</kbd> walk <kbd>E</kbd> use <kbd>Esc</kbd> back to the plan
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
  session: EditorSession,
  signal: AbortSignal,
): void {
  let last: PointerEvent | null = null;
  let strayed = 0;
  const onDown = (event: PointerEvent): void => {
    canvas.setPointerCapture(event.pointerId);
    [last, strayed] = [event, 0];
  };
  const onMove = (event: PointerEvent): void => {
    if (last?.pointerId !== event.pointerId || event.buttons === 0) return;
    const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
    last = event;
    strayed += Math.hypot(x, y);
    if (strayed > CLICK_SLACK) walker.look(x * SENSITIVITY, -y * SENSITIVITY);
  };
  const pickedBy = ({ offsetX, offsetY }: MouseEvent): Picked | null =>
    strayed > CLICK_SLACK
      ? null
      : walker.pick(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight);
  const onDoubleClick = (event: MouseEvent): void => {
    const picked = pickedBy(event);
    if (picked) walker.goTo(picked.cell);
  };
  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('click', (event) => select(session, pickedBy(event)), { signal });
  canvas.addEventListener('dblclick', onDoubleClick, { signal });
}

function select(session: EditorSession, picked: Picked | null): void {
  const draft = session.document.draft.peek();
  if (!picked || !draft) return;
  const cell = nearestInGrid(draft, picked.cell);
  const ref = thingsAt(draft, cell).find(({ data }) => data.kind === picked.thing?.kind)?.ref;
  session.show(cell, ref ? { type: 'thing', ref } : { type: 'region', region: regionOfCell(cell) });
}
