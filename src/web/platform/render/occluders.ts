import { Polygon } from '../../../engine/cast/polygon';
import { Pool } from '../../../engine/cast/pool';

/** A rectangle of whole pixels. Cuts along such edges leave no cracks. */
class Occluder {
  /** Left, right, top and bottom. */
  readonly edges = new Int32Array(4);
  /** Its sprite's place in the painting order. */
  order = 0;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [0, 1, 2, 3];
/** Each one can cut a polygon into four, so only a few are worth having. */
const MOST_OCCLUDERS = 3;
/** As a share of the screen. Behind anything smaller, painting costs less than cutting. */
const SMALLEST = 1 / 32;
/** In pixels: corners that are this nearly one above the other make an upright side. */
const HAIR = 1e-3;

/** The parts of the screen that near sprites will cover solidly. Nothing before them need be painted there. */
export class Occluders {
  /** The place in the painting order that has been reached. Surfaces come before all overlays. */
  order = -1;
  private readonly occluders = new Pool(() => new Occluder());
  private readonly rest = new Polygon();
  private pieces = new Pool(() => new Polygon());
  private spare = new Pool(() => new Polygon());
  private leastPixels = 0;

  get isFull(): boolean {
    return this.occluders.count === MOST_OCCLUDERS;
  }

  begin(screenPixels: number): void {
    this.occluders.clear();
    this.order = -1;
    this.leastPixels = screenPixels * SMALLEST;
  }

  /** Adds the rectangle between a solid polygon's upright sides, if it has them. */
  add({ corners: { items, count } }: Polygon, order: number): void {
    let left = Infinity;
    let right = -Infinity;
    for (let i = 0; i < count; i++) {
      left = Math.min(left, items[i].x);
      right = Math.max(right, items[i].x);
    }
    let top = -Infinity;
    let bottom = Infinity;
    for (let side = LEFT; side <= RIGHT; side++) {
      let sideTop = Infinity;
      let sideBottom = -Infinity;
      for (let i = 0; i < count; i++) {
        if (Math.abs(items[i].x - (side === LEFT ? left : right)) > HAIR) continue;
        sideTop = Math.min(sideTop, items[i].y);
        sideBottom = Math.max(sideBottom, items[i].y);
      }
      top = Math.max(top, sideTop);
      bottom = Math.min(bottom, sideBottom);
    }
    if ((right - left) * (bottom - top) < this.leastPixels) return;

    const occluder = this.occluders.add();
    occluder.order = order;
    occluder.edges[LEFT] = Math.ceil(left);
    occluder.edges[RIGHT] = Math.floor(right);
    occluder.edges[TOP] = Math.ceil(top);
    occluder.edges[BOTTOM] = Math.floor(bottom);
  }

  /** The pieces of a polygon that show, good until the next call, or null if all of it does. */
  cut(polygon: Polygon): Pool<Polygon> | null {
    let isCut = false;
    for (let i = 0; i < this.occluders.count; i++) {
      const occluder = this.occluders.items[i];
      if (occluder.order <= this.order || !mayOverlap(polygon, occluder)) continue;
      if (!isCut) {
        this.pieces.clear();
        this.pieces.add().copy(polygon);
      }
      isCut = true;
      this.cutPieces(occluder);
    }
    return isCut ? this.pieces : null;
  }

  /** Takes off what lies left of the occluder, then right of it, above and below. The rest is hidden. */
  private cutPieces({ edges }: Occluder): void {
    const { pieces, spare: shown, rest } = this;
    shown.clear();
    for (let i = 0; i < pieces.count; i++) {
      rest.copy(pieces.items[i]);
      for (let edge = LEFT; edge <= BOTTOM; edge++) {
        const axis = edge < TOP ? 'x' : 'y';
        const outwards = edge & 1 ? 1 : -1;
        const piece = shown.add();
        piece.copy(rest);
        if (!piece.trimOnScreen(axis, edges[edge], outwards)) shown.count--;
        if (!rest.trimOnScreen(axis, edges[edge], -outwards)) break;
      }
    }
    this.pieces = shown;
    this.spare = pieces;
  }
}

/** False if all its corners lie beyond one edge. */
function mayOverlap({ corners: { items, count } }: Polygon, { edges }: Occluder): boolean {
  let allBeyond = 0b1111;
  for (let i = 0; i < count; i++) {
    const { x, y } = items[i];
    if (x > edges[LEFT]) allBeyond &= ~(1 << LEFT);
    if (x < edges[RIGHT]) allBeyond &= ~(1 << RIGHT);
    if (y > edges[TOP]) allBeyond &= ~(1 << TOP);
    if (y < edges[BOTTOM]) allBeyond &= ~(1 << BOTTOM);
  }
  return allBeyond === 0;
}
