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
