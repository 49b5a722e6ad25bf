import { BufferImageSource } from 'pixi.js';
import type { State } from '../../../engine/model/state';
import { ATLAS_ROWS, ATLAS_WIDTH } from '../../../engine/light/atlas';
import { LightMap } from '../../../engine/light/light-map';
import { SpriteLight } from '../../../engine/light/sprite-light';
import type { World } from '../../../engine/world/world';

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
      this.source.resource = this.map.atlas.squares;
    }
    this.map.beginFrame(state);
  }

  /** Sends the rows that have been baked. */
  upload(): void {
    const { changed } = this.map.atlas;
    while (changed.count > 0) {
      const start = changed.rows[--changed.count] * ATLAS_WIDTH;
      this.source.update(start, start + ATLAS_WIDTH);
    }
  }
}
