import type { Place } from '../map/dressing/survey';
import { SIDES, STEP_X, STEP_Y, turnSide } from '../math/sides';
import { toCells } from '../math/units';
import { floorOf, type Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { STAY, type Passage } from '../world/passage';
import { columnAt, type World } from '../world/world';
import { FROM_CENTRE } from './sample';
import type { SlotWatch } from './watch';

/** A corner's shade reaches this far, in cells, and takes this much of the light at its deepest. */
export const SHADE_REACH = 0.55;
const DEEPEST_SHADE = 0.7;

/** The share of light that is left at some distance from a wall of full height. */
export function cornerLight(distance: number, strength = 1): number {
  const nearness = Math.max(0, 1 - distance / SHADE_REACH);
  return 1 - DEEPEST_SHADE * strength * nearness * nearness;
}

/** Of three rows of three places. */
export const MIDDLE = 4;

/** One of those places, and the way to it from the middle one. */
export interface NearCell extends Place {
  readonly passage: Passage;
}

/** For each of a cell's texels: the light lost to the nearest side, and to the nearest corner. */
const SIDE = FROM_CENTRE.length;
const BY_WALL = FROM_CENTRE.map((x) => 1 - cornerLight(0.5 - Math.abs(x)));
const BY_CORNER = Float64Array.from({ length: SIDE * SIDE }, (_, texel) => {
  const [x, y] = [FROM_CENTRE[texel % SIDE], FROM_CENTRE[Math.floor(texel / SIDE)]];
  return 1 - cornerLight(Math.hypot(0.5 - Math.abs(x), 0.5 - Math.abs(y)));
});

/** The eight cells round an air span, as `cross()` finds them, so a portal makes no dark corner. */
export class Surroundings {
  /** Three rows of three. Null where there is no way in. */
  readonly cells = new Array<NearCell | null>(9).fill(null);
  /** For each of those: how much of a wall stands there, and whether the sky is over it. */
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
    watch: SlotWatch,
  ): void {
    const { world } = this;
    this.atCeiling = atCeiling;
    this.level = atCeiling ? span.ceiling : floorOf(span, slots);
    this.walls.fill(0);
    this.cells.fill(null)[MIDDLE] = { x, y, span, passage: STAY };
    this.sky.fill(span.sky ? 1 : 0);
    for (let i = 0; i < 9; i++) {
      const { spans } = columnAt(world, x + (i % 3) - 1, y + Math.floor(i / 3) - 1);
      for (let j = 0; j < spans.length; j++) watch.noteLift(spans[j], slots);
    }

    for (let i = 0; i < SIDES.length; i++) {
      const side = SIDES[i];
      const beside = MIDDLE + STEP_X[side] + 3 * STEP_Y[side];
      const face = this.include(beside, cross(world, slots, x, y, span, side, this.near), STAY);
      if (!face?.span) continue;
      for (let turn = -1; turn <= 1; turn += 2) {
        const next = turnSide(side, turn);
        const corner = beside + STEP_X[next] + 3 * STEP_Y[next];
        cross(world, slots, face.x, face.y, face.span, face.passage.side(next), this.far);
        this.include(corner, this.far, face.passage);
      }
    }
  }

  /** From 0 to 255: how little one of the cell's floor or ceiling texels is hemmed in. */
  openness(column: number, row: number): number {
    const { walls } = this;
    const x = FROM_CENTRE[column];
    const y = FROM_CENTRE[row];
    const across = x < 0 ? -1 : 1;
    const down = y < 0 ? -3 : 3;
    const texel = row * SIDE + column;
    const bySides =
      (1 - BY_WALL[column] * walls[MIDDLE + across]) * (1 - BY_WALL[row] * walls[MIDDLE + down]);
    const byCorner = 1 - BY_CORNER[texel] * walls[MIDDLE + across + down];
    return 255 * Math.min(bySides, byCorner);
  }

  /** From 0 indoors to 255 outdoors, changing evenly between the centres of cells. */
  outdoors(column: number, row: number): number {
    const { sky } = this;
    const x = FROM_CENTRE[column];
    const y = FROM_CENTRE[row];
    const across = x < 0 ? -1 : 1;
    const down = y < 0 ? -3 : 3;
    const ownRow = sky[MIDDLE] + (sky[MIDDLE + across] - sky[MIDDLE]) * Math.abs(x);
    const nextRow =
      sky[MIDDLE + down] + (sky[MIDDLE + down + across] - sky[MIDDLE + down]) * Math.abs(x);
    return (255 * (ownRow + (nextRow - ownRow) * Math.abs(y))) | 0;
  }

  /** Notes what stands in one of the eight places, and returns the way into it, if there is one. */
  private include(place: number, { faces, count }: Crossing, before: Passage): Face | null {
    const { rise } = before;
    let opening: Face | null = null;
    for (let i = 0; i < count; i++) {
      if (faces[i].span && (this.atCeiling || !opening)) opening = faces[i];
    }
    let height = Infinity;
    if (opening?.span) {
      height = this.atCeiling
        ? this.level - opening.top + rise
        : opening.bottom - rise - this.level;
      const { x, y, span, passage } = opening;
      this.sky[place] = span.sky ? 1 : 0;
      this.cells[place] ??= { x, y, span, passage: before.followedBy(passage) };
    }
    const wall = Math.min(1, toCells(height) / SHADE_REACH);
    this.walls[place] = Math.max(this.walls[place], wall);
    return opening;
  }
}
