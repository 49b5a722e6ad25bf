import { EAST, NORTH, turnedX, turnedY, type Side } from '../../../engine/math/sides';
import { CELL } from '../../../engine/math/units';
import type { Plane } from '../../../engine/cast/polygon';
import type { Slice } from '../../../engine/cast/slice';
import type { Sprite } from '../../../engine/cast/sprites';
import type { Brush } from './brush';
import type { Patch } from './footprint';

/** The eye is level with a seam between texels, along which rounding would otherwise speckle a row. */
const OFF_THE_SEAM = 2 ** -14;

/** A picture covers one cell. Whole cells are taken off, so that far from the origin floats suffice. */
export function mapSurface(brush: Brush, slice: Slice): void {
  const eye = slice.viewpoint;
  if (slice.surface === 'floor' || slice.surface === 'ceiling') {
    // Boards run the same way on both sides of a portal that turns.
    const turns = 0 - eye.twist;
    brush.sByU = turnedX(1, 0, turns);
    brush.sByV = turnedX(0, 1, turns);
    brush.tByU = turnedY(1, 0, turns);
    brush.tByV = turnedY(0, 1, turns);
    brush.sAtOrigin = 0.5 - Math.round(brush.sByU * eye.x + brush.sByV * eye.y);
    brush.tAtOrigin = 0.5 - Math.round(brush.tByU * eye.x + brush.tByV * eye.y);
    return;
  }
  brush.sByU = rightwards(slice.side);
  brush.sByV = brush.tByU = 0;
  brush.tByV = -1;
  const firstCell = slice.side & 1 ? slice.cellY : slice.cellX;
  brush.sAtOrigin = 0.5 - brush.sByU * (firstCell + slice.pictureShift);
  brush.tAtOrigin = slice.pictureBase + OFF_THE_SEAM;
  // A door's picture is stretched to the height of its doorway.
  if (slice.surface === 'wall' && slice.solid) {
    const height = (slice.span.ceiling - slice.span.floor) / CELL;
    brush.tByV /= height;
    brush.tAtOrigin /= height;
  }
}

/** Keeps the filter from reaching round to the picture's other edge. */
const INSET = 1 - 1 / 128;

export function mapSprite(brush: Brush, sprite: Sprite): void {
  const { look, thing } = sprite;
  const scale = INSET / look.size;
  brush.sByU = look.pose === 'wall' ? scale * rightwards(thing?.side ?? NORTH) : scale;
  brush.tByV = look.pose === 'floor' ? scale : -scale;
  brush.sByV = brush.tByU = 0;
  brush.sAtOrigin = 0.5 - brush.sByU * sprite.centreU;
  brush.tAtOrigin = 0.5 - brush.tByV * sprite.centreV;
}

/** Gives a plane the bounds of a patch of the sprite that the brush has been mapped to. */
export function placePatch(bounds: Plane, brush: Brush, patch: Patch): Plane {
  const { sByU, tByV, sAtOrigin, tAtOrigin } = brush;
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
