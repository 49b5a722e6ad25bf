import { NORTH } from '../math/sides';
import type { Plane } from '../cast/polygon';
import type { Sprite } from '../cast/sprites';
import { MARGIN, type Patch } from './footprint';
import { rightwards } from './picture-mapping';
import type { PolygonWriter } from './polygon-writer';

/** The picture's longer side fills the look's square. A wide one that stands keeps its foot. */
export function mapSprite(writer: PolygonWriter, sprite: Sprite, aspect = 1): void {
  const { look, side } = sprite;
  const height = look.size / Math.max(1, aspect);
  const down = (1 - 2 * MARGIN) / height;
  const across = down / aspect / sprite.narrowing;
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
