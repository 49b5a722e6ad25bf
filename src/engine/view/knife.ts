import { CELL } from '../math/units';
import type { Beam } from './beam';
import { Strip } from './strip';

/**
 * At each wall, step or lintel a beam's window is cut into pieces from the bottom up, so no pixel is
 * missed and none is given twice. A piece that shows open air goes on as a fan of its own.
 *
 *   eye <  ------------#   ceiling
 *          . . . . . . #   wall
 *          . . . . . . .   fan ->
 *          ________----#   step, floor
 */
export class Knife {
  /** The piece from the last cut. */
  readonly piece = new Strip();
  horizon = 0;

  /** Takes what is below a height (in units) off the beam's window. False if that is nothing. */
  cutBelow(beam: Beam, height: number): boolean {
    if (beam.bottom <= beam.top) return false;
    const aboveEye = height / CELL - beam.viewpoint.z;
    const y = this.horizon - aboveEye * beam.cellSize;
    const slope = -aboveEye * beam.cellSizeSlope;

    beam.value = y - beam.bottom;
    beam.valueSlope = slope - beam.bottomSlope;
    beam.keepSign();
    if (y >= beam.bottom) return false;
    beam.value = beam.top - y;
    beam.valueSlope = beam.topSlope - slope;
    beam.keepSign();
    if (y <= beam.top) return this.cutRest(beam);

    const { piece } = this;
    piece.bottom = beam.bottom;
    piece.bottomSlope = beam.bottomSlope;
    piece.top = beam.bottom = y;
    piece.topSlope = beam.bottomSlope = slope;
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
