import { EAST, NORTH, turnedX, turnedY, turnSide, type Side } from '../../../engine/math/sides';
import { CELL } from '../../../engine/math/units';
import type { Plane } from '../../../engine/cast/polygon';
import type { Slice } from '../../../engine/cast/slice';
import type { Sprite } from '../../../engine/cast/sprites';
import type { PolygonWriter } from './polygon-writer';
import type { Patch } from './footprint';
import { MARGIN } from './picture-budget';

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

/** The picture's longer side fills the look's square. A wide one that stands keeps its foot. */
export function mapSprite(writer: PolygonWriter, sprite: Sprite, aspect = 1): void {
  const { look, side } = sprite;
  const height = look.size / Math.max(1, aspect);
  const down = (1 - 2 * MARGIN) / height;
  const across = down / aspect;
  const sinks = look.pose === 'upright' ? (look.size - height) / (look.fromCeiling ? -2 : 2) : 0;
  writer.sByU = look.pose === 'wall' ? across * rightwards(side ?? NORTH) : across;
  writer.tByV = look.pose === 'floor' ? down : -down;
  writer.sByV = writer.tByU = 0;
  writer.sAtOrigin = 0.5 - writer.sByU * sprite.centreU;
  writer.tAtOrigin = 0.5 - writer.tByV * (sprite.centreV - sinks);
}

/** A ribbon takes one line through the middle of its picture, from side to side. */
export function mapRibbon(writer: PolygonWriter, { plane, runsAlong }: Sprite): void {
  const [least, most] = runsAlong === 'u' ? [plane.minV, plane.maxV] : [plane.minU, plane.maxU];
  const across = (1 - 2 * MARGIN) / (most - least);
  writer.sByU = writer.sByV = 0;
  writer.sAtOrigin = 0.5;
  writer.tByU = runsAlong === 'u' ? 0 : across;
  writer.tByV = runsAlong === 'u' ? across : 0;
  writer.tAtOrigin = 0.5 - (across * (least + most)) / 2;
}

/** Gives a plane the bounds of a patch of the sprite that the writer has been mapped to. */
export function placePatch(bounds: Plane, writer: PolygonWriter, patch: Patch): Plane {
  const { sByU, tByV, sAtOrigin, tAtOrigin } = writer;
  bounds.minU = ((sByU > 0 ? patch.left : patch.right) - sAtOrigin) / sByU;
  bounds.maxU = ((sByU > 0 ? patch.right : patch.left) - sAtOrigin) / sByU;
  bounds.minV = ((tByV > 0 ? patch.top : patch.bottom) - tAtOrigin) / tByV;
  bounds.maxV = ((tByV > 0 ? patch.bottom : patch.top) - tAtOrigin) / tByV;
  return bounds;
}

/** 1 if x or y grows to the right for someone who faces a side, and -1 if it falls. */
function rightwards(side: Side): number {
  return side === NORTH || side === EAST ? 1 : -1;
}
