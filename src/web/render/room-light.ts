import { BufferImageSource } from 'pixi.js';
import type { State } from '../../engine/model/state';
import { ATLAS_SIDE } from '../../engine/view/light/atlas';
import { LightMap } from '../../engine/view/light/light-map';
import { SpriteLight } from '../../engine/view/light/sprite-light';
import type { World } from '../../engine/world/world';

/** A world's light, and the texture that carries it to the shader. */
export class RoomLight {
  readonly source = new BufferImageSource({
    resource: new Uint8Array(ATLAS_SIDE * ATLAS_SIDE * 4),
    width: ATLAS_SIDE,
    height: ATLAS_SIDE,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
    scaleMode: 'linear',
  });
  map!: LightMap;
  sprites!: SpriteLight;

  beginFrame(world: World, state: State): void {
    if (this.map?.world !== world) {
      this.map = new LightMap(world);
      this.sprites = new SpriteLight(this.map);
      this.source.resource = this.map.atlas.texels;
    }
    this.map.beginFrame(state);
  }

  /** Sends the rows that this frame has baked. */
  upload(): void {
    const { atlas } = this.map;
    if (atlas.lastDirtyRow < 0) return;
    this.source.update(atlas.firstDirtyRow * ATLAS_SIDE, (atlas.lastDirtyRow + 1) * ATLAS_SIDE);
    atlas.markClean();
  }
}
