import { guardDepth } from '../math/projection';
import { isEastWest } from '../math/sides';
import { horizonOf, type Camera, type Lens } from './camera';
import { Pool } from './pool';
import type { Slice } from './slice';
import type { Viewpoint } from './viewpoint';

/**
 * A corner on screen, and the point of a flat surface that it shows. The point (u, v) is kept
 * divided by its depth, because only then does it change evenly across the screen.
 */
class Corner {
  x = 0;
  y = 0;
  /** 1 / depth. */
  nearness = 0;
  nearU = 0;
  nearV = 0;
  /** While trimming: how far it lies on the side that is kept. */
  inside = 0;
}

/**
 * A plane, and a part of it. On a level plane (u, v) is (x, y); on a wall it is (x or y, z); on a
 * plane that faces the eye it is (distance to the right of the heading, z).
 */
export class Plane {
  kind: 'level' | 'eastWest' | 'northSouth' | 'facing' = 'level';
  /** Its z, x, y or depth. */
  offset = 0;
  /** For a wall that does not follow the grid: its x or y is `offset + slant * u`. */
  slant = 0;
  minU = 0;
  maxU = 0;
  minV = 0;
  maxV = 0;

  setFromSlice(slice: Slice): void {
    const upright = slice.surface === 'wall' || slice.surface === 'pane';
    this.kind = !upright ? 'level' : isEastWest(slice.side) ? 'eastWest' : 'northSouth';
    this.offset = slice.plane;
  }
}

/** In cells: further than anything is drawn. A rectangle has no edge there. */
export const ENDLESS = 1e4;
/** Neighbours overlap by an eighth of a pixel, or rounding would leave cracks between them. */
export const OVERLAP_EIGHTHS = 1;
/** In cells: a plane nearer to the eye than this is moved away, to keep the arithmetic finite. */
const THINNEST_OFFSET = 1e-4;

/** A convex shape on screen that can be trimmed to a rectangle of the surface that it shows. */
export class Polygon {
  corners = new Pool(() => new Corner());
  /** From the eye to the plane that it was last laid on, in cells. */
  distance = 0;
  /** The point of that plane which is nearest to the eye. */
  private footU = 0;
  private footV = 0;
  private spare = new Pool(() => new Corner());
  /** The camera is not kept, as a pooled polygon would keep its room alive. */
  private lens!: Lens;
  horizon = 0;

  begin(camera: Camera): void {
    this.lens = camera.lens;
    this.horizon = horizonOf(camera);
  }

  /** Takes a slice's outline, grown up and down by some eighths of a pixel. */
  outline(slice: Slice, eighths: number): void {
    const { columnWidth } = this.lens;
    const grow = eighths / 8;
    const columns = slice.lastColumn - slice.firstColumn + 1;
    // The edges are known at the middles of columns. One column alone is a plain rectangle.
    const toLeft = columns === 1 ? 0 : -0.5;
    const toRight = columns === 1 ? 0 : columns - 0.5;
    this.corners.clear();
    for (let i = 0; i < 4; i++) {
      const corner = this.corners.add();
      const isRight = i === 1 || i === 2;
      const shift = isRight ? toRight : toLeft;
      corner.x = (slice.firstColumn + (isRight ? columns : 0)) * columnWidth;
      corner.y =
        i < 2
          ? slice.top + slice.topSlope * shift - grow
          : slice.bottom + slice.bottomSlope * shift + grow;
    }
  }

  /** Finds where the ray through each corner meets a plane. */
  layOn(plane: Plane, eye: Viewpoint): void {
    const { width, focal } = this.lens;
    const { kind, slant } = plane;
    const eyeAcross = kind === 'eastWest' ? eye.x - slant * eye.y : eye.y - slant * eye.x;
    const eyeOffset = kind === 'level' ? eye.z : eyeAcross;
    let distance = kind === 'facing' ? guardDepth(plane.offset) : plane.offset - eyeOffset;
    if (Math.abs(distance) < THINNEST_OFFSET) {
      distance = distance < 0 ? -THINNEST_OFFSET : THINNEST_OFFSET;
    }

    this.distance = Math.abs(distance);
    this.footU = kind === 'facing' ? 0 : kind === 'eastWest' ? eye.y : eye.x;
    this.footV = kind === 'level' ? eye.y : eye.z;

    for (let i = 0; i < this.corners.count; i++) {
      const corner = this.corners.items[i];
      const right = (corner.x - width / 2) / focal;
      const rayX = eye.forwardX + eye.rightX * right;
      const rayY = eye.forwardY + eye.rightY * right;
      const rayZ = (this.horizon - corner.y) / focal;
      if (kind === 'level') {
        corner.nearness = rayZ / distance;
        corner.nearU = eye.x * corner.nearness + rayX;
        corner.nearV = eye.y * corner.nearness + rayY;
        continue;
      }
      if (kind === 'facing') {
        corner.nearness = 1 / distance;
        corner.nearU = right;
      } else if (kind === 'eastWest') {
        corner.nearness = (rayX - slant * rayY) / distance;
        corner.nearU = eye.y * corner.nearness + rayY;
      } else {
        corner.nearness = (rayY - slant * rayX) / distance;
        corner.nearU = eye.x * corner.nearness + rayX;
      }
      corner.nearV = eye.z * corner.nearness + rayZ;
    }
  }

  /** Keeps what shows the plane's rectangle, and some eighths of a pixel round it. False if nothing does. */
  trimTo(plane: Plane, eighths = 0): boolean {
    for (let edge = 0; edge < 4 && this.corners.count > 2; edge++) {
      const { items, count } = this.corners;
      const limit =
        edge === 0 ? plane.minU : edge === 1 ? plane.maxU : edge === 2 ? plane.minV : plane.maxV;
      if (Math.abs(limit) === ENDLESS) continue;
      // The most that `past` can change from one pixel to the next.
      const steepest =
        (1 + Math.abs(limit - (edge < 2 ? this.footU : this.footV)) / this.distance) /
        this.lens.focal;
      const margin = (steepest * eighths) / 8;
      let isCut = false;
      for (let i = 0; i < count; i++) {
        const corner = items[i];
        const past = (edge < 2 ? corner.nearU : corner.nearV) - limit * corner.nearness;
        corner.inside = (edge & 1 ? -past : past) + margin;
        isCut ||= corner.inside <= 0;
      }
      if (isCut) this.keepInside();
    }
    return this.corners.count > 2;
  }

  /** Keeps the part of the screen where `byX * x + byY * y + constant` is positive. False if nothing is left. */
  trimOnScreen(byX: number, byY: number, constant: number): boolean {
    const { items, count } = this.corners;
    for (let i = 0; i < count; i++)
      items[i].inside = byX * items[i].x + byY * items[i].y + constant;
    this.keepInside();
    return this.corners.count > 2;
  }

  /** How far it reaches along a direction of the screen. */
  furthestOnScreen(byX: number, byY: number): number {
    const { items, count } = this.corners;
    let most = -Infinity;
    for (let i = 0; i < count; i++) most = Math.max(most, byX * items[i].x + byY * items[i].y);
    return most;
  }

  /** Its area on screen. */
  pixels(): number {
    const { items, count } = this.corners;
    let twice = 0;
    for (let i = 0, before = count - 1; i < count; before = i++) {
      twice += items[before].x * items[i].y - items[before].y * items[i].x;
    }
    return (Math.abs(twice) / 2) | 0;
  }

  copy(other: Polygon): void {
    this.lens = other.lens;
    this.distance = other.distance;
    this.footU = other.footU;
    this.footV = other.footV;
    this.corners.clear();
    for (let i = 0; i < other.corners.count; i++) {
      copyCorner(this.corners.add(), other.corners.items[i]);
    }
  }

  private keepInside(): void {
    const { spare: kept } = this;
    const { items, count } = this.corners;
    kept.clear();
    let from = items[count - 1];
    for (let i = 0; i < count; i++) {
      const to = items[i];
      if (from.inside > 0 !== to.inside > 0) {
        const share = from.inside / (from.inside - to.inside);
        const cut = kept.add();
        cut.x = from.x + (to.x - from.x) * share;
        cut.y = from.y + (to.y - from.y) * share;
        cut.nearness = from.nearness + (to.nearness - from.nearness) * share;
        cut.nearU = from.nearU + (to.nearU - from.nearU) * share;
        cut.nearV = from.nearV + (to.nearV - from.nearV) * share;
      }
      if (to.inside > 0) copyCorner(kept.add(), to);
      from = to;
    }
    this.spare = this.corners;
    this.corners = kept;
  }
}

function copyCorner(to: Corner, from: Corner): void {
  to.x = from.x;
  to.y = from.y;
  to.nearness = from.nearness;
  to.nearU = from.nearU;
  to.nearV = from.nearV;
}
