import { toRadians } from '../../engine/math/angles';
import { STEP_X, STEP_Y, turnedX, turnedY } from '../../engine/math/sides';
import { clamp } from '../../engine/math/units';
import type { State } from '../../engine/model/state';
import { displayHeading, type Camera } from '../../engine/view/camera';
import { unfoldAround } from '../../engine/view/unfold';
import type { World } from '../../engine/world/world';
import { cssColor } from '../ui/css-color';

const RADIUS = 8;
const CELLS_ACROSS = RADIUS * 2 + 1;
const CELL_PIXELS = 20;
const WALL_PIXELS = 5;

/** A plan of the cells around the player, north up. It is painted once for each cell, then slid. */
export class Minimap {
  private painted = '';

  constructor(
    private readonly plan: HTMLCanvasElement,
    private readonly arrow: HTMLElement,
  ) {
    plan.width = plan.height = CELLS_ACROSS * CELL_PIXELS;
  }

  show(world: World, state: State, camera: Camera): void {
    const place = [camera.cellX, camera.cellY, camera.span.index, camera.twist].join();
    if (place !== this.painted) this.paint(world, state, camera);
    this.painted = place;

    const dx = camera.x - camera.cellX;
    const dy = camera.y - camera.cellY;
    const left = (-100 * turnedX(dx, dy, -camera.twist)) / CELLS_ACROSS;
    const top = (-100 * turnedY(dx, dy, -camera.twist)) / CELLS_ACROSS;
    this.plan.style.transform = `translate(${left}%, ${top}%)`;
    this.arrow.style.transform = `rotate(${toRadians(displayHeading(camera))}rad)`;
  }

  private paint(world: World, state: State, camera: Camera): void {
    const pen = this.plan.getContext('2d') as CanvasRenderingContext2D;
    pen.resetTransform();
    pen.clearRect(0, 0, this.plan.width, this.plan.height);
    pen.setTransform(CELL_PIXELS, 0, 0, CELL_PIXELS, this.plan.width / 2, this.plan.height / 2);
    const cells = unfoldAround(world, state.slots, camera, RADIUS);
    for (const { east, south, height } of cells) {
      pen.fillStyle = `hsl(38 22% ${clamp(34 + height * 26, 16, 62)}%)`;
      pen.fillRect(east - 0.5, south - 0.5, 1, 1);
    }
    const thickness = WALL_PIXELS / CELL_PIXELS;
    for (const { east, south, walls } of cells) {
      walls.forEach((wall, side) => {
        if (!wall) return;
        const width = STEP_X[side] ? thickness : 1 + thickness;
        const height = STEP_Y[side] ? thickness : 1 + thickness;
        pen.fillStyle = `color-mix(in srgb, ${cssColor(wall.color)}, white 30%)`;
        pen.fillRect(
          east + (STEP_X[side] - width) / 2,
          south + (STEP_Y[side] - height) / 2,
          width,
          height,
        );
      });
    }
  }
}
