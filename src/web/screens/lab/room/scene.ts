import { toRadians } from '../../../../engine/math/angles';
import type { Pixel } from '../../../../engine/math/perspective';
import type { State } from '../../../../engine/model/state';
import { Lens, type Camera } from '../../../../engine/cast/camera';
import { castColumns } from '../../../../engine/cast/plain-caster';
import type { Slice } from '../../../../engine/cast/slice';
import { SpriteFinder } from '../../../../engine/cast/sprites';
import type { World } from '../../../../engine/world/world';
import type { PlanFigure } from '../grid/plan';
import { SCREEN } from '../grid/stand';
import { paintStrips, stripsOf, type Strip } from '../grid/strips';
import { between, toward, type Pen } from '../kit/pen';
import { formatNumber } from '../kit/formula';
import { INK } from '../kit/inks';
import type { Sighting } from './model';

/** One pixel's width of a dot. */
interface Sliver {
  readonly cell: Pixel;
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
  readonly color: number;
}

interface View {
  readonly world: World;
  readonly state: State;
  readonly camera: Camera;
  readonly strips: readonly (readonly Strip[])[];
  readonly walls: readonly Slice[];
  /** From the far to the near. */
  readonly slivers: readonly Sliver[];
}

export function castView(world: World, state: State, camera: Camera): View {
  const columns = castColumns(world, state, camera);
  const strips = columns.map(stripsOf);
  const walls = columns.flat().filter(({ surface }) => surface === 'wall');
  return { world, state, camera, strips, walls, slivers: castDots(world, state, camera) };
}

/** Dots stay round, however fat the walls' rectangles are. */
function castDots(world: World, state: State, coarse: Camera): Sliver[] {
  const camera = { ...coarse, lens: new Lens(SCREEN.width, SCREEN.height, coarse.lens.fov) };
  return new SpriteFinder()
    .find(state, camera, castColumns(world, state, camera).flat())
    .sort((a, b) => b.dot.depth - a.dot.depth)
    .map(({ dot: { x, y, size }, window, look, centre }) => {
      const column = window.firstColumn;
      const half = Math.sqrt(Math.max(0, (size / 2) ** 2 - (column + 0.5 - x) ** 2));
      const cell = { x: centre[0], y: centre[1] };
      return { cell, column, top: y - half, bottom: y + half, color: look.color };
    });
}

/** The cell of the dot at a pixel, or else of the wall in its column. */
export function cellUnder({ slivers, walls, camera }: View, { x, y }: Pixel): Pixel | undefined {
  const dots = slivers.filter(
    ({ column, top, bottom }) => column === Math.floor(x) && y >= top && y <= bottom,
  );
  const column = Math.floor(x / camera.lens.columnWidth);
  const wall = walls.find(({ firstColumn }) => firstColumn === column);
  return dots.at(-1)?.cell ?? (wall && { x: wall.cellX, y: wall.cellY });
}

export function drawScreen(pen: Pen, view: View, sighting: Sighting | null): void {
  const { columnWidth } = view.camera.lens;
  view.strips.forEach((strips, i) => paintStrips(pen, strips, i * columnWidth, columnWidth));
  for (const { column, top, bottom, color } of view.slivers) {
    pen.rectangle(column, top, 1, bottom - top, color);
  }
  if (!sighting?.pixel) return;
  const { pixel, size, target } = sighting;
  const top = {
    x: pixel.x + (target.isDot ? size / 2 + 10 : 0),
    y: pixel.y - (target.isDot ? size / 2 : 0),
  };
  const bottom = { x: top.x, y: top.y + size };
  pen.line(top, bottom, INK.board, 8);
  pen.line(top, bottom, INK.screen, 4);
  pen.disc(pixel, 8, INK.board);
  pen.disc(pixel, 5, INK.screen);
  pen.label(between(top, bottom), `size ${formatNumber(size)}`, 'screen', 62);
  pen.label(top, `(${formatNumber(pixel.x)}, ${formatNumber(pixel.y)})`, 'screen', 0, -26);
}

export function drawPlan(pen: Pen, plan: PlanFigure, view: View, sighting: Sighting | null): void {
  const { world, camera, state, walls } = view;
  const { lens } = camera;
  const eye = plan.toFigure(camera);
  const heading = toRadians(camera.heading);
  plan.draw(pen, state, camera.eye);
  for (const { firstColumn, depth } of walls) {
    const bearing = Math.atan(lens.sideways[firstColumn]);
    const end = toward(eye, heading + bearing, (depth / Math.cos(bearing)) * plan.cellSize);
    pen.line(eye, end, INK.plain, 1, Math.min(0.4, 0.03 + 5 / lens.columns));
  }
  for (const thing of world.things) pen.disc(plan.toFigure(thing), 8, thing.looks[0].color);

  if (sighting) {
    const target = plan.toFigure(sighting.target);
    const corner = { x: target.x, y: eye.y };
    const foot = toward(eye, heading, sighting.depth * plan.cellSize);
    pen.line(eye, corner, INK.x, 3.5);
    pen.line(corner, target, INK.y, 3.5);
    pen.line(eye, foot, INK.plain, 3);
    pen.line(foot, target, INK.plain, 1);
    pen.line(eye, target, INK.distance, 3.5);
    pen.arc(eye, 44, INK.angle, heading, heading + sighting.bearing);
    pen.disc(target, 5, INK.screen);
    pen.label(between(eye, corner), 'dx', 'x', 0, sighting.dy < 0 ? 18 : -18);
    pen.label(between(corner, target), 'dy', 'y', sighting.dx < 0 ? -20 : 20);
    pen.label(toward(foot, heading, 14), 'ahead', 'plain');
  }
  pen.eye(eye, heading, toRadians(lens.fov), 0);
}
