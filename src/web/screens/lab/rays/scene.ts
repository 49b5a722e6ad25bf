import { toRadians } from '../../../../engine/math/angles';
import type { Camera } from '../../../../engine/cast/camera';
import { MIRROR_COLOR, PORTAL_COLOR, type PlanFigure } from '../grid/plan';
import { SCREEN } from '../grid/stand';
import { paintStrips } from '../grid/strips';
import type { Pen } from '../kit/pen';
import { INK } from '../kit/inks';
import { shownAt, stripsWith } from './mistakes';
import { COLUMNS, type RaySettings } from './settings';
import type { Meeting, TracedStep, RayScene } from './trace';

/** Beside the screen, the picked column is shown enlarged. */
const ENLARGED = { left: SCREEN.width + 16, width: 64 };
export const PICTURE = { width: ENLARGED.left + ENLARGED.width, height: SCREEN.height };

const MARKS: Partial<Record<Meeting, number>> = {
  portal: PORTAL_COLOR,
  mirror: MIRROR_COLOR,
  missed: INK.x,
};

function edgesOf({ lens }: Camera, column: number, settings: RaySettings): [number, number] {
  const edge = (at: number): number => shownAt(lens, at * lens.columnWidth, settings);
  return [edge(column), edge(column + 1)];
}

export function columnUnder(camera: Camera, x: number, settings: RaySettings): number {
  let column = 0;
  while (column < COLUMNS - 1 && edgesOf(camera, column, settings)[1] < x) column++;
  return column;
}

/** `taken` are the steps of the picked column's ray so far. */
export function drawPicture(
  pen: Pen,
  scene: RayScene,
  settings: RaySettings,
  taken: readonly TracedStep[],
): void {
  const soFar = taken.flatMap(({ strips }) => strips);
  for (let column = 0; column < COLUMNS; column++) {
    const [left, right] = edgesOf(scene.camera, column, settings);
    const strips = column === settings.column ? soFar : stripsWith(scene, column, settings);
    paintStrips(pen, strips, left, right - left);
  }
  paintStrips(pen, soFar, ENLARGED.left, ENLARGED.width);
  const [left, right] = edgesOf(scene.camera, settings.column, settings);
  for (const x of [left - 1, right + 1, ENLARGED.left - 1, PICTURE.width - 1]) {
    pen.line({ x, y: 0 }, { x, y: SCREEN.height }, INK.screen, 2);
  }
  pen.label({ x: left, y: 20 }, `column ${settings.column}`, 'screen', left < 320 ? 72 : -68);
}

export function drawPlan(
  pen: Pen,
  plan: PlanFigure,
  scene: RayScene,
  steps: readonly TracedStep[],
  taken: number,
): void {
  const { camera, state } = scene;
  const present = steps[taken - 1];
  plan.draw(pen, state, present.height);
  for (const { cell } of steps.slice(0, taken - 1)) plan.fill(pen, cell, INK.distance, 0.14);
  plan.fill(pen, present.cell, INK.distance, 0.4);
  steps.forEach(({ from, to, meets }, i) => {
    const end = plan.toFigure(to);
    pen.line(plan.toFigure(from), end, INK.distance, i < taken ? 3 : 1, i < taken ? 1 : 0.4);
    if (i < taken) pen.disc(end, meets === 'air' ? 3 : 5.5, MARKS[meets] ?? INK.plain);
  });
  pen.arc(plan.toFigure(present.to), 9, INK.screen);
  const eye = plan.toFigure(camera);
  pen.eye(eye, toRadians(camera.heading), toRadians(camera.lens.fov), 1.5 * plan.cellSize);
}
