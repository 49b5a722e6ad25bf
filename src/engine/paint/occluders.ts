import { Polygon } from '../cast/polygon';
import { Pool } from '../cast/pool';

/** A convex part of the screen that something solid will cover. */
class Occluder {
  /** Three numbers for each side. A point is `byX * x + byY * y + constant` pixels outside it. */
  readonly sides: number[] = [];
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  /** It hides what comes before this place in the painting order. */
  order = 0;
  /** In pixels: how far what is left of a polygon reaches in under it. */
  overlap = 0;
}

/** Each one can cut a polygon into four or more, so only so many are worth having. */
const MOST_SPRITES = 3;
const MOST_OCCLUDERS = 64;
/** As shares of the screen. Behind anything smaller, painting costs less than cutting. */
const SMALLEST_SPRITE = 1 / 32;
const SMALLEST_CUT = 1 / 700;
/** In pixels: corners that are this nearly one above the other make an upright side. */
const HAIR = 1e-3;
/** In pixels. Pieces that are cut along a slant overlap by this much, or rounding would leave cracks. */
const OVERLAP = 1 / 8;

/**
 * The parts of the screen that near sprites and large facets will cover. Nothing is painted behind
 * them, because a software renderer shades every pixel before it looks at the depth buffer.
 */
export class Occluders {
  /** The place in the painting order that has been reached. Surfaces come before all overlays. */
  order = -1;
  private readonly occluders = new Pool(() => new Occluder());
  private readonly polygons = new Pool(() => new Polygon());
  private readonly rest = new Polygon();
  private screenPixels = 0;

  get hasEnoughSprites(): boolean {
    return this.occluders.count >= MOST_SPRITES;
  }

  begin(screenPixels: number): void {
    this.occluders.clear();
    this.order = -1;
    this.screenPixels = screenPixels;
  }

  /**
   * Adds the rectangle between a solid polygon's upright sides, if it has them. Its edges lie between
   * pixels, so that the pieces of a blended overlay neither overlap nor leave cracks.
   */
  addSprite({ corners: { items, count } }: Polygon, order: number): void {
    let left = Infinity;
    let right = -Infinity;
    for (let i = 0; i < count; i++) {
      left = Math.min(left, items[i].x);
      right = Math.max(right, items[i].x);
    }
    let top = -Infinity;
    let bottom = Infinity;
    for (const side of [left, right]) {
      let sideTop = Infinity;
      let sideBottom = -Infinity;
      for (let i = 0; i < count; i++) {
        if (Math.abs(items[i].x - side) > HAIR) continue;
        sideTop = Math.min(sideTop, items[i].y);
        sideBottom = Math.max(sideBottom, items[i].y);
      }
      top = Math.max(top, sideTop);
      bottom = Math.min(bottom, sideBottom);
    }
    if ((right - left) * (bottom - top) < this.screenPixels * SMALLEST_SPRITE) return;

    [left, top] = [Math.ceil(left), Math.ceil(top)];
    [right, bottom] = [Math.floor(right), Math.floor(bottom)];
    this.add([left, top, right, top, right, bottom, left, bottom], order, 0);
  }

  /** Adds a facet that is in front of every surface. Its outline is x and y for each corner in turn. */
  addFacet(outline: readonly number[]): void {
    if (this.occluders.count < MOST_OCCLUDERS) this.add(outline, 0, OVERLAP);
  }

  /** The pieces of a polygon that show, good until the next call, or null if all of it does. */
  cut(polygon: Polygon): Polygon[] | null {
    let pieces: Polygon[] | null = null;
    const { items, count } = this.occluders;
    if (count === 0 || polygon.pixels() < this.screenPixels * SMALLEST_CUT) return null;
    this.polygons.clear();
    for (let i = 0; i < count; i++) {
      const occluder = items[i];
      if (occluder.order <= this.order || !mayOverlap(polygon, occluder)) continue;
      const shown: Polygon[] = [];
      for (const piece of pieces ?? [polygon]) this.cutPiece(piece, occluder, shown);
      pieces = shown;
    }
    return pieces;
  }

  private add(outline: readonly number[], order: number, overlap: number): void {
    let twiceArea = 0;
    for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
      twiceArea += outline[from] * outline[to + 1] - outline[from + 1] * outline[to];
    }
    if (Math.abs(twiceArea) / 2 < this.screenPixels * SMALLEST_CUT) return;

    const occluder = this.occluders.add();
    occluder.order = order;
    occluder.overlap = overlap;
    occluder.sides.length = 0;
    occluder.left = occluder.top = Infinity;
    occluder.right = occluder.bottom = -Infinity;
    for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
      const x = outline[to];
      const y = outline[to + 1];
      const dx = x - outline[from];
      const dy = y - outline[from + 1];
      const length = Math.sqrt(dx * dx + dy * dy) * Math.sign(twiceArea);
      if (Math.abs(length) > HAIR) {
        occluder.sides.push(dy / length, -dx / length, (dx * y - dy * x) / length);
      }
      occluder.left = Math.min(occluder.left, x);
      occluder.right = Math.max(occluder.right, x);
      occluder.top = Math.min(occluder.top, y);
      occluder.bottom = Math.max(occluder.bottom, y);
    }
  }

  /** Takes off what lies outside each side in turn. The rest is hidden. If that is little, the piece stays whole. */
  private cutPiece(piece: Polygon, occluder: Occluder, shown: Polygon[]): void {
    const { rest } = this;
    const { sides, overlap } = occluder;
    const shownBefore = shown.length;
    let isHidden = mayOverlap(piece, occluder);
    if (isHidden) rest.copy(piece);
    for (let i = 0; isHidden && i < sides.length; i += 3) {
      const [byX, byY, constant] = [sides[i], sides[i + 1], sides[i + 2]];
      // What sticks out by no more than the overlap lies under a neighbour.
      if (rest.furthestOnScreen(byX, byY) + constant <= overlap + HAIR) continue;
      const outside = this.polygons.add();
      outside.copy(rest);
      outside.trimOnScreen(byX, byY, constant + overlap);
      shown.push(outside);
      isHidden = rest.trimOnScreen(-byX, -byY, -constant);
    }
    const isWorthIt =
      shown.length === shownBefore || rest.pixels() >= this.screenPixels * SMALLEST_CUT;
    if (isHidden && isWorthIt) return;
    shown.length = shownBefore;
    shown.push(piece);
  }
}

/** False if all its corners lie beyond one edge of the box round the occluder. */
function mayOverlap({ corners: { items, count } }: Polygon, box: Occluder): boolean {
  let allBeyond = 0b1111;
  for (let i = 0; i < count; i++) {
    const { x, y } = items[i];
    if (x > box.left) allBeyond &= ~1;
    if (x < box.right) allBeyond &= ~2;
    if (y > box.top) allBeyond &= ~4;
    if (y < box.bottom) allBeyond &= ~8;
  }
  return allBeyond === 0;
}
