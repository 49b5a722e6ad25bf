import { BufferImageSource, Texture, type WebGLRenderer } from 'pixi.js';
import type { State } from '../../engine/model/state';
import { ATLAS_ROWS, ATLAS_WIDTH } from '../../engine/view/light/atlas';
import { LightMap } from '../../engine/view/light/light-map';
import { SpriteLight } from '../../engine/view/light/sprite-light';
import type { World } from '../../engine/world/world';

/** A world's light, and the texture that carries it to the shader. */
export class RoomLight {
  readonly source = new BufferImageSource({
    resource: new Uint32Array(ATLAS_WIDTH * ATLAS_ROWS * 4),
    width: ATLAS_WIDTH,
    height: ATLAS_ROWS,
    format: 'rgba32uint',
    scaleMode: 'nearest',
  });
  map!: LightMap;
  sprites!: SpriteLight;

  beginFrame(world: World, state: State): void {
    if (this.map?.world !== world) {
      this.map = new LightMap(world);
      this.sprites = new SpriteLight(this.map);
    }
    this.map.beginFrame(state);
  }

  /** Sends the rows that have been baked. PixiJS's own way would make garbage for each. */
  upload({ gl, texture }: WebGLRenderer): void {
    const { changed, squares } = this.map.atlas;
    if (changed.count === 0) return;
    // Binding it afresh also makes its unit the active one.
    texture.bind(Texture.EMPTY);
    texture.bind(this.source);
    // PixiJS may leave this on, and Chromium crashes if it is asked to do it to whole numbers.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const { TEXTURE_2D, RGBA_INTEGER, UNSIGNED_INT } = gl;
    while (changed.count > 0) {
      const row = changed.rows[--changed.count];
      const from = row * ATLAS_WIDTH * 4;
      gl.texSubImage2D(
        TEXTURE_2D,
        0,
        0,
        row,
        ATLAS_WIDTH,
        1,
        RGBA_INTEGER,
        UNSIGNED_INT,
        squares,
        from,
      );
    }
  }
}
