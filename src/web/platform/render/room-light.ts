import { BufferImageSource, UniformGroup } from 'pixi.js';
import type { State } from '../../../engine/model/state';
import { ATLAS_ROWS, ATLAS_WIDTH, TILE_TEXELS } from '../../../engine/light/tiling';
import { DEEPEST_WAVER, waver, WAVER_STEPS } from '../../../engine/light/flicker';
import { LightMap } from '../../../engine/light/light-map';
import { TileSplitter } from '../../../engine/paint/tile-splitter';
import type { Camera } from '../../../engine/cast/camera';
import type { Details } from '../../../engine/cast/details';
import type { World } from '../../../engine/world/world';
import { reducedMotion } from '../settings/settings';
import type { Quality } from './quality';

/** A world's light, and the textures and uniforms that carry it to the shader. */
export class RoomLight {
  /** What a shader that reads light must be given. */
  readonly resources: Record<string, BufferImageSource | UniformGroup>;
  map!: LightMap;
  readonly Splitter = TileSplitter;
  private readonly squares = new BufferImageSource({
    resource: new Uint32Array(ATLAS_WIDTH * ATLAS_ROWS * 4),
    width: ATLAS_WIDTH,
    height: ATLAS_ROWS,
    format: 'rgba32uint',
    scaleMode: 'nearest',
  });
  private readonly ways: BufferImageSource | null = null;
  private readonly wavers = new Float32Array(2);

  constructor(quality: Quality) {
    const flames = new UniformGroup({ uWavers: { value: this.wavers, type: 'vec2<f32>' } });
    this.resources = { uLight: this.squares, flames };
    if (quality !== 'high') return;
    this.resources.uLightWays = this.ways = new BufferImageSource({
      resource: new Uint8Array(TILE_TEXELS * ATLAS_ROWS * 4),
      width: TILE_TEXELS,
      height: ATLAS_ROWS,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
    });
  }

  beginFrame(world: World, state: State, details: Details): void {
    if (this.map?.world !== world) {
      this.map = new LightMap(world, this.ways !== null);
      const { squares, ways } = this.map.atlas;
      this.squares.resource = squares;
      if (this.ways && ways) this.ways.resource = ways;
    }
    this.map.beginFrame(state, details);
    const depth = reducedMotion.peek() ? 0 : DEEPEST_WAVER / WAVER_STEPS;
    this.wavers[0] = depth * waver(0, state.tick);
    this.wavers[1] = depth * waver(1, state.tick);
  }

  /** Call it once every view has been painted. It sends the rows that have changed. */
  finishFrame(camera: Camera): void {
    this.map.finishFrame(camera);
    const { changed } = this.map.atlas;
    while (changed.count > 0) {
      const row = changed.rows[--changed.count];
      this.squares.update(row * ATLAS_WIDTH, (row + 1) * ATLAS_WIDTH);
      this.ways?.update(row * TILE_TEXELS, (row + 1) * TILE_TEXELS);
    }
  }

  destroy(): void {
    this.squares.destroy();
    this.ways?.destroy();
  }
}
