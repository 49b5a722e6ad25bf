import { apparentSize, NEAREST_DEPTH } from '../math/projection';
import { CELL } from '../math/units';
import type { Span } from '../world/column';
import type { Scenery } from '../world/world';
import type { Lens } from './camera';
import { Window } from './slice';
import type { Viewpoint } from './viewpoint';

/**
 * A ray and the part of its screen column that is still to be filled. At each wall, step or lintel
 * the window is cut into pieces from the bottom up, so no pixel is missed and none is given twice.
 * A piece that shows open air becomes a beam of its own.
 *
 *   eye <  ------------#   ceiling
 *          . . . . . . #   wall
 *          . . . . . . .   beam ->
 *          ________----#   step, floor
 */
export class Beam extends Window {
  viewpoint!: Viewpoint;
  cellX = 0;
  cellY = 0;
  span!: Span;
  steps = 0;
  /** The way the ray goes for each cell of depth. */
  directionX = 0;
  directionY = 0;

  /** The place being looked at: its depth, and the pixels that one cell of height takes there. */
  depth = 0;
  cellSize = 0;
  /** How that size changes from one column to the next. */
  cellSizeSlope = 0;

  copy(other: Beam): void {
    this.setEdges(other);
    this.viewpoint = other.viewpoint;
    this.cellX = other.cellX;
    this.cellY = other.cellY;
    this.span = other.span;
    this.steps = other.steps;
    this.depth = other.depth;
    this.cellSize = other.cellSize;
    this.cellSizeSlope = other.cellSizeSlope;
  }

  aim(lens: Lens, column: number): void {
    const { forwardX, forwardY, rightX, rightY } = this.viewpoint;
    this.directionX = forwardX + rightX * lens.sideways[column];
    this.directionY = forwardY + rightY * lens.sideways[column];
    // A ray along a grid line would divide by zero, so it leans a little.
    if (this.directionX === 0) this.directionX = Number.EPSILON;
    if (this.directionY === 0) this.directionY = Number.EPSILON;
  }

  /** Looks at where the ray meets a north-south or an east-west line, given in half cells. */
  meet(lens: Lens, eastWest: boolean, halfCells: number): void {
    const { viewpoint } = this;
    const offset = halfCells / 2 - (eastWest ? viewpoint.x : viewpoint.y);
    this.depth = offset / (eastWest ? this.directionX : this.directionY);
    const swing = (eastWest ? viewpoint.rightX : viewpoint.rightY) * lens.columnWidth;
    this.cellSize = apparentSize(lens.focal, this.depth);
    this.cellSizeSlope = this.depth > NEAREST_DEPTH ? swing / offset : 0;
  }

  /** Looks at the end of sight, which is square on to the eye. */
  meetFog(lens: Lens, { fogDistance }: Scenery): void {
    this.depth = fogDistance;
    this.cellSize = apparentSize(lens.focal, fogDistance);
    this.cellSizeSlope = 0;
  }
}

/** Cuts windows at heights in the world, for one frame's screen. */
export class Knife {
  /** The piece from the last cut. */
  readonly piece = new Window();
  horizon = 0;
  focal = 0;

  /** Takes what is below a height (in units) off the beam's window. False if that is nothing. */
  cutBelow(beam: Beam, height: number): boolean {
    const aboveEye = height / CELL - beam.viewpoint.z;
    const y = this.horizon - aboveEye * beam.cellSize;
    if (y >= beam.bottom) return false;
    if (y <= beam.top) return this.cutRest(beam);
    const { piece } = this;
    piece.bottom = beam.bottom;
    piece.bottomSlope = beam.bottomSlope;
    piece.top = beam.bottom = y;
    piece.topSlope = beam.bottomSlope = -aboveEye * beam.cellSizeSlope;
    return true;
  }

  /** Takes all that is left of the beam's window. */
  cutRest(beam: Beam): boolean {
    if (beam.bottom <= beam.top) return false;
    this.piece.setEdges(beam);
    beam.bottom = beam.top;
    return true;
  }
}
