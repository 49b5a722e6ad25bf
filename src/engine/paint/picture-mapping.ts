import { EAST, NORTH, turnedX, turnedY, turnSide, type Side } from '../math/sides';
import { CELL } from '../math/units';
import type { Slice } from '../cast/slice';
import type { PolygonWriter } from './polygon-writer';

/** The eye is level with a seam between texels, along which rounding would otherwise speckle a row. */
const OFF_THE_SEAM = 2 ** -14;

/** Pictures are laid in cells, by places on the compass, so that they run on through a portal. */
export function mapSurface(writer: PolygonWriter, slice: Slice): void {
  const eye = slice.viewpoint;
  const [shiftX, shiftY] = [eye.shiftX - writer.originX, eye.shiftY - writer.originY];
  if (slice.surface === 'floor' || slice.surface === 'ceiling') {
    const turns = 0 - eye.twist;
    writer.sByU = turnedX(1, 0, turns);
    writer.sByV = turnedX(0, 1, turns);
    writer.tByU = turnedY(1, 0, turns);
    writer.tByV = turnedY(0, 1, turns);
    writer.sAtOrigin = 0.5 + shiftX;
    writer.tAtOrigin = 0.5 + shiftY;
    return;
  }
  writer.sByU = rightwards(slice.side);
  writer.sByV = writer.tByU = 0;
  writer.tByV = -1;
  const firstCell = slice.side & 1 ? slice.cellY : slice.cellX;
  const onCompass = turnSide(slice.side, -eye.twist);
  // A pane has one whole picture to itself.
  const shift =
    slice.surface === 'pane'
      ? -writer.sByU * firstCell
      : rightwards(onCompass) * (onCompass & 1 ? shiftY : shiftX);
  writer.sAtOrigin = 0.5 + shift - writer.sByU * slice.pictureShift;
  writer.tAtOrigin = slice.pictureBase + OFF_THE_SEAM;
  // A door's picture is stretched to the height of its doorway.
  if (slice.surface === 'wall' && slice.solid) {
    const height = (slice.span.ceiling - slice.span.floor) / CELL;
    writer.tByV /= height;
    writer.tAtOrigin /= height;
  }
}

/** 1 if x or y grows to the right for someone who faces a side, and -1 if it falls. */
export function rightwards(side: Side): number {
  return side === NORTH || side === EAST ? 1 : -1;
}
