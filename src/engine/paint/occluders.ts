import { Polygon } from '../cast/polygon';
import { Pool } from '../cast/pool';

/** The upright rectangle round part of the screen. */
class Rectangle {
  left = 0.5;
  right = 0.5;
  top = 0.5;
  bottom = 0.5;

  clear(): void {
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
  }

  include(x: number, y: number): void {
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }

  overlaps({ left, right, top, bottom }: Rectangle): boolean {
    return left < this.right && right > this.left && top < this.bottom && bottom > this.top;
  }
}

/** Part of a polygon that is being cut. */
class Piece {
  readonly polygon = new Polygon();
  readonly bounds = new Rectangle();

  measure(): this {
    const { items, count } = this.polygon.corners;
    this.bounds.clear();
    for (let i = 0; i < count; i++) this.bounds.include(items[i].x, items[i].y);
    return this;
  }
}

/** A convex part of the screen that something solid will cover. */
class Occluder {
  /** Three numbers for each side. A point is `byX * x + byY * y + constant` pixels outside it. */
  readonly sides: number[] = [];
  readonly bounds = new Rectangle();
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
  private readonly pieces = new Pool(() => new Piece());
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
    const { items, count } = this.occluders;
    if (count === 0 || polygon.pixels() < this.screenPixels * SMALLEST_CUT) return null;
    this.pieces.clear();
    const whole = this.pieces.add();
    whole.polygon.copy(polygon);
    const shown = [whole.measure()];
    for (let i = 0; i < count; i++) {
      const occluder = items[i];
      if (occluder.order <= this.order || !occluder.bounds.overlaps(whole.bounds)) continue;
      // Going backwards skips the pieces that this occluder has just made.
      for (let at = shown.length - 1; at >= 0; at--) {
        const piece = shown[at];
        if (!occluder.bounds.overlaps(piece.bounds) || !this.cutPiece(piece, occluder, shown))
          continue;
        shown[at] = shown[shown.length - 1];
        shown.pop();
      }
    }
    return shown[0] === whole ? null : shown.map((piece) => piece.polygon);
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
    occluder.bounds.clear();
    for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
      const x = outline[to];
      const y = outline[to + 1];
      const dx = x - outline[from];
      const dy = y - outline[from + 1];
      const length = Math.sqrt(dx * dx + dy * dy) * Math.sign(twiceArea);
      if (Math.abs(length) > HAIR) {
        occluder.sides.push(dy / length, -dx / length, (dx * y - dy * x) / length);
      }
      occluder.bounds.include(x, y);
    }
  }

  /**
   * Adds what lies outside each side in turn to `shown`. The rest is hidden. If that is little, it adds
   * nothing and gives false, so that the piece stays whole.
   */
  private cutPiece({ polygon }: Piece, { sides, overlap }: Occluder, shown: Piece[]): boolean {
    const { rest } = this;
    for (let i = 0; i < sides.length; i += 3) {
      if (polygon.furthestOnScreen(-sides[i], -sides[i + 1]) <= sides[i + 2]) return false;
    }
    const shownBefore = shown.length;
    let isHidden = true;
    rest.copy(polygon);
    for (let i = 0; isHidden && i < sides.length; i += 3) {
      const byX = sides[i];
      const byY = sides[i + 1];
      const constant = sides[i + 2];
      // What sticks out by no more than the overlap lies under a neighbour.
      if (rest.furthestOnScreen(byX, byY) + constant <= overlap + HAIR) continue;
      const outside = this.pieces.add();
      outside.polygon.copy(rest);
      outside.polygon.trimOnScreen(byX, byY, constant + overlap);
      shown.push(outside.measure());
      isHidden =
        rest.trimOnScreen(-byX, -byY, -constant) &&
        rest.pixels() >= this.screenPixels * SMALLEST_CUT;
    }
    if (!isHidden) shown.length = shownBefore;
    return isHidden;
  }
}
