import { SIDES, STEP_X, STEP_Y, turnSide } from '../../math/sides';
import { toCells } from '../../math/units';
import { floorOf, type Span } from '../../world/column';
import { cross, Crossing, type Face } from '../../world/cross';
import { columnAt, type World } from '../../world/world';
import type { Watch } from './watch';

/** A corner's shade reaches this far, in cells, and takes this much of the light at its deepest. */
const SHADE_REACH = 0.55;
const DEEPEST_SHADE = 0.66;

/** The share of light that is left at some distance from a wall of full height. */
export function cornerLight(distance: number, strength = 1): number {
  const nearness = Math.max(0, 1 - distance / SHADE_REACH);
  return 1 - DEEPEST_SHADE * strength * nearness * nearness;
}

const MIDDLE = 4;

/** The eight cells round an air span, as `cross()` finds them, so a portal makes no dark corner. */
export class Surroundings {
  /** Three rows of three: how much of a wall stands there, and whether the sky is over it. */
  private readonly walls = new Float32Array(9);
  private readonly sky = new Float32Array(9);
  private readonly near = new Crossing();
  private readonly far = new Crossing();
  private atCeiling = false;
  private level = 0;

  constructor(private readonly world: World) {}

  read(
    slots: Int32Array,
    x: number,
    y: number,
    span: Span,
    atCeiling: boolean,
    watch: Watch,
  ): void {
    const { world } = this;
    this.atCeiling = atCeiling;
    this.level = atCeiling ? span.ceiling : floorOf(span, slots);
    this.walls.fill(0);
    this.sky.fill(span.sky ? 1 : 0);
    for (let i = 0; i < 9; i++) {
      const { spans } = columnAt(world, x + (i % 3) - 1, y + Math.floor(i / 3) - 1);
      for (let j = 0; j < spans.length; j++) watch.noteLift(spans[j], slots);
    }

    for (let i = 0; i < SIDES.length; i++) {
      const side = SIDES[i];
      const beside = MIDDLE + STEP_X[side] + 3 * STEP_Y[side];
      const face = this.include(beside, cross(world, slots, x, y, span, side, this.near), 0);
      if (!face?.span) continue;
      for (let turn = -1; turn <= 1; turn += 2) {
        const next = turnSide(side, turn);
        const corner = beside + STEP_X[next] + 3 * STEP_Y[next];
        cross(world, slots, face.x, face.y, face.span, turnSide(next, face.turns), this.far);
        this.include(corner, this.far, face.rise);
      }
    }
  }

  /** How little a point of the floor or ceiling is hemmed in. It is given from the cell's centre. */
  openness(x: number, y: number): number {
    const { walls } = this;
    const across = x < 0 ? -1 : 1;
    const down = y < 0 ? -3 : 3;
    const toX = 0.5 - Math.abs(x);
    const toY = 0.5 - Math.abs(y);
    const bySides =
      cornerLight(toX, walls[MIDDLE + across]) * cornerLight(toY, walls[MIDDLE + down]);
    const byCorner = cornerLight(Math.sqrt(toX * toX + toY * toY), walls[MIDDLE + across + down]);
    return Math.min(bySides, byCorner);
  }

  /** From 0 indoors to 1 outdoors, changing evenly between the centres of cells. */
  outdoors(x: number, y: number): number {
    const { sky } = this;
    const across = x < 0 ? -1 : 1;
    const down = y < 0 ? -3 : 3;
    const ownRow = sky[MIDDLE] + (sky[MIDDLE + across] - sky[MIDDLE]) * Math.abs(x);
    const nextRow =
      sky[MIDDLE + down] + (sky[MIDDLE + down + across] - sky[MIDDLE + down]) * Math.abs(x);
    return ownRow + (nextRow - ownRow) * Math.abs(y);
  }

  /** Notes what stands in one of the eight places, and returns the way into it, if there is one. */
  private include(place: number, { faces, count }: Crossing, rise: number): Face | null {
    let opening: Face | null = null;
    for (let i = 0; i < count; i++) {
      if (faces[i].span && (this.atCeiling || !opening)) opening = faces[i];
    }
    let height = Infinity;
    if (opening?.span) {
      height = this.atCeiling
        ? this.level - opening.top + rise
        : opening.bottom - rise - this.level;
      this.sky[place] = opening.span.sky ? 1 : 0;
    }
    const wall = Math.min(1, toCells(height) / SHADE_REACH);
    this.walls[place] = Math.max(this.walls[place], wall);
    return opening;
  }
}
