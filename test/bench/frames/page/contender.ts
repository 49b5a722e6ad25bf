import type { Camera } from '../../../../src/engine/cast/camera';
import type { World } from '../../../../src/engine/world/world';
import type { Quality } from '../../../../src/web/platform/render/quality';
import type { RoomPictures } from '../../../../src/web/platform/render/room-pictures';

/** What every contender is given. */
export interface Setting {
  world: World;
  quality: Quality;
  pictures: RoomPictures;
  /** The attributes of Roomcast's own WebGL context. */
  attributes: WebGLContextAttributes;
}

export type Draw = (camera: Camera) => void;

export interface Contender {
  gl: WebGL2RenderingContext;
  draw: Draw;
}

/** Each tier's filters, by their names in WebGL. Roomcast's shaders do the first two themselves. */
export const FILTERS = {
  low: { mag: 'NEAREST', min: 'NEAREST' },
  medium: { mag: 'NEAREST', min: 'NEAREST_MIPMAP_NEAREST' },
  high: { mag: 'LINEAR', min: 'LINEAR_MIPMAP_LINEAR' },
} as const;
