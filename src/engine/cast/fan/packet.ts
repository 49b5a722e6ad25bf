import { apparentSize, NEAREST_DEPTH } from '../../math/projection';
import { EAST, NORTH, SOUTH, WEST, type Side } from '../../math/sides';
import { CELL } from '../../math/units';
import type { Span } from '../../world/column';
import type { Segment } from '../../world/hits';
import type { Edge } from '../../world/solid';
import type { Lens } from '../camera';
import { Trapezium, type RayPosition } from '../slice';
import type { Viewpoint } from '../viewpoint';
import type { Fan } from './fan';

/** More than rounding error: in pixels for edges, and in columns for corners. */
const EPSILON = 1e-7;

/**
 * A ray packet: the first ray of a fan, and the rays after it that do just as it does. Each choice
 * that the first ray makes holds up to some column, and the packet narrows to that. So one ray's
 * work is done for hundreds of columns.
 */
export class Packet implements RayPosition {
  lens!: Lens;
  horizon = 0;
  /** The part of the screen that it has still to fill. */
  readonly window = new Trapezium();
  viewpoint!: Viewpoint;
  cellX = 0;
  cellY = 0;
  span!: Span;
  /** The way the first ray goes for each cell of depth, and how that changes with each column. */
  directionX = 0;
  directionY = 0;
  swingX = 0;
  swingY = 0;
  /** 1 or -1. All of a packet's rays step the same ways. */
  stepX = 0;
  stepY = 0;
  /** Of the first ray, at the place that it has reached. */
  depth = 0;

  /** The pixels that one cell of height takes there, and how that changes with each column. */
  private cellSize = 0;
  private cellSizeSlope = 0;
  /** The share by which each column brings a ray sooner to the line last met. */
  private swingShare = 0;
  private readonly piece = new Trapezium();

  /** The number of rays after the first. */
  get spread(): number {
    return this.window.lastColumn - this.window.firstColumn;
  }

  /** Sets out with all that is left of a fan. */
  leave(fan: Fan): void {
    const { lens } = this;
    const { forwardX, forwardY, rightX, rightY } = fan.viewpoint;
    const sideways = lens.sideways[fan.window.firstColumn];
    this.window.copy(fan.window);
    this.viewpoint = fan.viewpoint;
    this.cellX = fan.cellX;
    this.cellY = fan.cellY;
    this.span = fan.span;
    this.depth = fan.depth;

    // A ray along a grid line would divide by zero, so it leans a little.
    this.directionX = forwardX + rightX * sideways || Number.EPSILON;
    this.directionY = forwardY + rightY * sideways || Number.EPSILON;
    this.swingX = rightX * lens.sidewaysStep;
    this.swingY = rightY * lens.sidewaysStep;
    this.stepX = this.directionX > 0 ? 1 : -1;
    this.stepY = this.directionY > 0 ? 1 : -1;
  }

  /** The side by which the rays leave a cell, going east or west or else north or south. */
  sideAhead(eastWest: boolean): Side {
    if (eastWest) return this.stepX > 0 ? EAST : WEST;
    return this.stepY > 0 ? SOUTH : NORTH;
  }

  /** The first ray's way across the cell that it has just entered. */
  firstRayInCell(): Segment {
    const { viewpoint, directionX: deltaX, directionY: deltaY, depth: entry } = this;
    const [startX, startY] = [viewpoint.x - this.cellX, viewpoint.y - this.cellY];
    const exit = Math.min((this.stepX / 2 - startX) / deltaX, (this.stepY / 2 - startY) / deltaY);
    return { startX, startY, startZ: viewpoint.z, deltaX, deltaY, deltaZ: 0, entry, exit };
  }

  /** Goes to where the first ray meets the line at some x, going east or west, or else at some y. */
  meet(eastWest: boolean, line: number): void {
    const { viewpoint } = this;
    if (eastWest) this.goTo(line - viewpoint.x, this.directionX, this.swingX);
    else this.goTo(line - viewpoint.y, this.directionY, this.swingY);
  }

  /** Goes to where the first ray meets a diagonal of its cell, which faces some way. */
  meetDiagonal({ normalX, normalY }: Edge): void {
    const { viewpoint: eye, cellX, cellY } = this;
    this.goTo(
      (cellX - eye.x) * normalX + (cellY - eye.y) * normalY,
      this.directionX * normalX + this.directionY * normalY,
      this.swingX * normalX + this.swingY * normalY,
    );
  }

  /** All are measured across a line: how far it is, the first ray's way, and how that changes with each column. */
  private goTo(offset: number, direction: number, swing: number): void {
    const { lens } = this;
    this.swingShare = swing / direction;
    this.depth = offset / direction;
    this.cellSize = apparentSize(lens.focal, this.depth);
    this.cellSizeSlope = this.depth <= NEAREST_DEPTH ? 0 : (lens.focal * swing) / offset;
    // Sizes stop growing at the zero guard, so edges bend there.
    this.isPast(NEAREST_DEPTH);
  }

  /** Whether the line last met is past some depth. Keeps the rays for which the answer is the same. */
  isPast(depth: number): boolean {
    this.keepSign(depth - this.depth, depth * this.swingShare);
    return this.depth > depth;
  }

  /** Goes to the end of sight, which is square on to the eye. */
  meetFog(fogDistance: number): void {
    this.depth = fogDistance;
    this.cellSize = apparentSize(this.lens.focal, fogDistance);
    this.cellSizeSlope = 0;
  }

  /** Drops the rays from the one that passes over a point. */
  stopBefore(pointX: number, pointY: number): void {
    const x = pointX - this.viewpoint.x;
    const y = pointY - this.viewpoint.y;
    const columns =
      (this.directionY * x - this.directionX * y) / (this.swingX * y - this.swingY * x);
    if (columns > -EPSILON && columns - EPSILON <= this.spread) this.keepColumns(columns - EPSILON);
  }

  /**
   * Takes the rows that are below a height (in units) off the window. Null if there are none. The
   * piece is good until the next call.
   */
  takeBelow(height: number): Trapezium | null {
    const { window, piece } = this;
    if (window.bottom <= window.top) return null;
    const aboveEye = height / CELL - this.viewpoint.z;
    const row = this.horizon - aboveEye * this.cellSize;
    const slope = -aboveEye * this.cellSizeSlope;
    if (height !== Infinity) {
      this.keepSign(row - window.bottom, slope - window.bottomSlope);
      if (row >= window.bottom) return null;
      this.keepSign(window.top - row, window.topSlope - slope);
    }

    piece.copy(window);
    if (height === Infinity || row <= window.top) {
      window.bottom = window.top;
    } else {
      piece.top = window.bottom = row;
      piece.topSlope = window.bottomSlope = slope;
    }
    return piece;
  }

  /** Keeps the rays for which a value that changes evenly has the sign that it has for the first. */
  private keepSign(value: number, slope: number): void {
    const atLast = value + slope * this.spread;
    if (value >= 0 ? atLast < -EPSILON : atLast > EPSILON) this.keepColumns(-value / slope);
  }

  /** Keeps the first ray, and those that are fewer than so many columns after it. */
  private keepColumns(columns: number): void {
    this.window.lastColumn = (this.window.firstColumn + Math.max(0, Math.ceil(columns) - 1)) | 0;
  }
}
