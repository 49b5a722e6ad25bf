import { apparentSize, NEAREST_DEPTH } from '../math/projection';
import { EAST, NORTH, SOUTH, WEST, type Side } from '../math/sides';
import type { Span } from '../world/column';
import type { Scenery } from '../world/world';
import type { Lens } from './camera';
import type { Fan } from './fan';
import { Strip } from './strip';
import type { Viewpoint } from './viewpoint';

/** More than rounding error: in pixels for edges, and in columns for corners. */
const HAIR = 1e-7;

/**
 * The first ray of a fan, on its way to the next thing that it shows, and the rays after it that do
 * just as it does. Each choice that the ray makes holds up to some column, and the beam narrows to
 * that. So one ray's work is done for hundreds of columns.
 */
export class Beam extends Strip {
  lens!: Lens;
  viewpoint!: Viewpoint;
  cellX = 0;
  cellY = 0;
  span!: Span;
  /** The way the first ray goes for each cell of depth, and how that changes with each column. */
  directionX = 0;
  directionY = 0;
  swingX = 0;
  swingY = 0;
  /** 1 or -1. All of a beam's rays step the same ways. */
  stepX = 0;
  stepY = 0;

  /** The place being looked at: its depth, and the pixels that one cell of height takes there. */
  depth = 0;
  cellSize = 0;
  /** How that size changes from one column to the next. */
  cellSizeSlope = 0;

  /** For `keepSign`: something that changes evenly. As arguments, these would be boxed as garbage. */
  value = 0;
  valueSlope = 0;

  leave(fan: Fan): void {
    const { lens } = this;
    const { forwardX, forwardY, rightX, rightY } = fan.viewpoint;
    this.setEdges(fan);
    this.firstColumn = fan.firstColumn;
    this.lastColumn = fan.lastColumn;
    this.viewpoint = fan.viewpoint;
    this.cellX = fan.cellX;
    this.cellY = fan.cellY;
    this.span = fan.span;
    this.depth = fan.depth;

    this.directionX = forwardX + rightX * lens.sideways[fan.firstColumn];
    this.directionY = forwardY + rightY * lens.sideways[fan.firstColumn];
    // A ray along a grid line would divide by zero, so it leans a little.
    if (this.directionX === 0) this.directionX = Number.EPSILON;
    if (this.directionY === 0) this.directionY = Number.EPSILON;
    this.swingX = rightX * lens.sidewaysStep;
    this.swingY = rightY * lens.sidewaysStep;
    this.stepX = this.directionX > 0 ? 1 : -1;
    this.stepY = this.directionY > 0 ? 1 : -1;
  }

  /** Takes what is needed to cut another beam's window without changing it. */
  copyLook(other: Beam): void {
    this.setEdges(other);
    this.firstColumn = other.firstColumn;
    this.lastColumn = other.lastColumn;
    this.viewpoint = other.viewpoint;
    this.cellSize = other.cellSize;
    this.cellSizeSlope = other.cellSizeSlope;
  }

  /** The side by which the rays leave a cell, going east or west or else north or south. */
  sideAhead(eastWest: boolean): Side {
    if (eastWest) return this.stepX > 0 ? EAST : WEST;
    return this.stepY > 0 ? SOUTH : NORTH;
  }

  /** Looks at where the ray meets a north-south or an east-west line, given in half cells. */
  meet(eastWest: boolean, halfCells: number): void {
    const { viewpoint, lens } = this;
    const offset = halfCells / 2 - (eastWest ? viewpoint.x : viewpoint.y);
    const direction = eastWest ? this.directionX : this.directionY;
    const swing = eastWest ? this.swingX : this.swingY;
    this.depth = offset / direction;
    const isGuarded = this.depth <= NEAREST_DEPTH;
    this.cellSize = apparentSize(lens.focal, this.depth);
    this.cellSizeSlope = isGuarded ? 0 : (lens.focal * swing) / offset;

    // Sizes stop growing at the zero guard, so edges bend there.
    this.value = NEAREST_DEPTH - this.depth;
    this.valueSlope = (NEAREST_DEPTH * swing) / direction;
    this.keepSign();
  }

  /** Whether the line last met lies past the end of sight. Keeps the rays for which that is so too. */
  isPastSight(eastWest: boolean, { fogDistance }: Scenery): boolean {
    const direction = eastWest ? this.directionX : this.directionY;
    const swing = eastWest ? this.swingX : this.swingY;
    this.value = fogDistance - this.depth;
    this.valueSlope = (fogDistance * swing) / direction;
    this.keepSign();
    return this.depth > fogDistance;
  }

  /** Looks at the end of sight, which is square on to the eye. */
  meetFog({ fogDistance }: Scenery): void {
    this.depth = fogDistance;
    this.cellSize = apparentSize(this.lens.focal, fogDistance);
    this.cellSizeSlope = 0;
  }

  /** Keeps the rays for which `value` has the sign that it has for the first. */
  keepSign(): void {
    const { value, valueSlope } = this;
    const atLast = value + valueSlope * (this.lastColumn - this.firstColumn);
    if (value >= 0 ? atLast < -HAIR : atLast > HAIR) {
      this.lastColumn = (this.firstColumn + Math.max(0, Math.ceil(-value / valueSlope) - 1)) | 0;
    }
  }

  /** Drops the rays from the one that passes over a point. The point is given in half cells. */
  stopBefore(halfX: number, halfY: number): void {
    const x = halfX / 2 - this.viewpoint.x;
    const y = halfY / 2 - this.viewpoint.y;
    const columns =
      (this.directionY * x - this.directionX * y) / (this.swingX * y - this.swingY * x);
    if (columns > -HAIR && columns - HAIR <= this.lastColumn - this.firstColumn) {
      this.lastColumn = (this.firstColumn + Math.max(0, Math.ceil(columns - HAIR) - 1)) | 0;
    }
  }
}
