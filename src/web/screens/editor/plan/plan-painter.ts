import { computed, effect } from '@preact/signals';
import { thingsOf, wiresOf } from '../../../../engine/edit';
import type { DrawingBoard } from '../drawing-board';
import { allProblems, storeyOf } from '../problems/all-problems';
import { timedWiresOf, trapsOf } from '../problems/judgement';
import { selectedRegions, startOf } from '../selection';
import { isInGrid } from '../tools/tool';
import { CellPainter } from './cell-painter';
import { markAreas, markHandles, markOutline, paintPrisms } from './figure-painter';
import { INK, PlanPen } from './ink';
import {
  markEdges,
  markEye,
  markPortals,
  markProblems,
  markSketch,
  markStart,
  markTimes,
  markTraps,
  markWires,
} from './marks';
import { PlanPictures } from './pictures';
import { paintBeams, paintThing } from './thing-painter';
import type { Viewport } from './viewport';

/** Keeps the map drawn on one canvas. Gives a function that stops it. */
export function paintMap(canvas: HTMLCanvasElement, board: DrawingBoard): () => void {
  const { document, storey, locate } = board.session;
  const pictures = new PlanPictures(locate);
  const cells = new CellPainter(pictures);
  const things = computed(() => (document.draft.value ? thingsOf(document.draft.value) : []));
  const wires = computed(() => (things.value.length > 0 ? wiresOf(document.draft.value!) : []));
  const problems = computed(() =>
    allProblems(document).filter(
      (problem) =>
        problem.cell && problem.code !== 'trap' && storeyOf(document, problem) === storey.value,
    ),
  );
  const traps = computed(() => trapsOf(document).filter((trap) => trap.storey === storey.value));
  const times = computed(() => timedWiresOf(document));
  const sources = [
    document.draft,
    document.world,
    problems,
    traps,
    times,
    storey,
    pictures.arrivals,
  ];
  return keepPainted(canvas, board.viewport, sources, (pen) => {
    const draft = document.draft.value;
    if (!draft) return;
    const { storeys } = board;
    cells.paint(pen, draft, storey.value, storeys[storeys.indexOf(storey.value) - 1]);
    markEdges(pen, draft);
    markAreas(pen, draft, storey.value);
    if (document.world.value) paintPrisms(pen, document.world.value, storey.value);
    if (document.world.value) paintBeams(pen, document.world.value, storey.value);
    for (const thing of things.value) {
      if ('door' in thing.ref) continue;
      if (thing.cell.storey !== storey.value || !pen.sees(thing.cell)) continue;
      paintThing(pen, pictures, draft.doc, document.world.value, thing);
    }
    const start = startOf(document);
    if (start?.storey === storey.value) markStart(pen, start);
    markPortals(pen, draft, storey.value);
    markWires(pen, wires.value, storey.value);
    markProblems(pen, problems.value);
    markTraps(pen, traps.value);
    markTimes(pen, times.value, storey.value);
  });
}

/** What follows the pointer and the walker has a canvas of its own, so the map is not redrawn. */
export function paintCursors(
  canvas: HTMLCanvasElement,
  { session, viewport, gestures }: DrawingBoard,
): () => void {
  const { document, storey, selection, cursor, eye, tool } = session;
  const sources = [document.draft, storey, selection, cursor, eye, tool, gestures.sketch];
  return keepPainted(canvas, viewport, sources, (pen) => {
    const draft = document.draft.value;
    if (eye.value?.storey === storey.value) markEye(pen, eye.value);
    if (draft && cursor.value && isInGrid(draft, cursor.value)) {
      pen.frame({ ...cursor.value, width: 1, height: 1 });
      pen.stroke(INK.paper, 1);
    }
    for (const region of selectedRegions(session)) {
      if (!draft || region.storey !== storey.value) continue;
      if (!markOutline(pen, draft, selection.value)) {
        pen.frame(region);
        if (region.width * region.height > 1) pen.fill(`${INK.brass}28`);
        pen.stroke(INK.brass, 2.5);
      }
      if (tool.value === 'select' || tool.value === 'area')
        markHandles(pen, draft, selection.value);
    }
    if (gestures.sketch.value) markSketch(pen, gestures.sketch.value);
  });
}

/** Paints at most once a frame, and only after a source has changed. */
function keepPainted(
  canvas: HTMLCanvasElement,
  { framing }: Viewport,
  sources: readonly { readonly value: unknown }[],
  paint: (pen: PlanPen) => void,
): () => void {
  const context = canvas.getContext('2d')!;
  let request = 0;
  const frame = (): void => {
    request = 0;
    const ratio = devicePixelRatio;
    const [width, height] = [framing.value.width, framing.value.height].map((size) =>
      Math.round(size * ratio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width / ratio, height / ratio);
    paint(new PlanPen(context, framing.value));
  };
  const stop = effect(() => {
    for (const source of [framing, ...sources]) void source.value;
    request ||= requestAnimationFrame(frame);
  });
  return () => {
    stop();
    cancelAnimationFrame(request);
  };
}
