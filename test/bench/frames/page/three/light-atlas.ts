import * as THREE from 'three';
import type { Details } from '../../../../../src/engine/cast/details';
import {
  ATLAS_ROWS,
  TILE_SIDE,
  TILE_TEXELS,
  type TileName,
} from '../../../../../src/engine/light/tiling';
import { DEEPEST_WAVER, waver, WAVER_STEPS } from '../../../../../src/engine/light/flicker';
import { LightMap } from '../../../../../src/engine/light/light-map';
import type { Tile } from '../../../../../src/engine/light/tile';
import { clamp } from '../../../../../src/engine/math/units';
import type { State } from '../../../../../src/engine/model/state';

const TILES_ACROSS = Math.ceil(Math.sqrt(ATLAS_ROWS));
const SIDE = TILES_ACROSS * TILE_SIDE;

/** Roomcast's baked light at one tick, as ordinary textures. Tiles are baked as they are asked for. */
export class LightAtlas {
  readonly light = blankTexture();
  /** The way to each texel's light, in the map's axes. Its length is the share that comes from there. */
  readonly ways = blankTexture();
  private readonly map: LightMap;
  private readonly copied = new Set<Tile>();

  constructor(
    private readonly details: Details,
    private readonly state: State,
  ) {
    this.map = new LightMap(details.world, true);
  }

  /** Takes a texel of a tile to a point of the textures. With no name, it is the light of what glows. */
  placesIn(name: TileName | null) {
    const tile = name ? this.bake(name) : this.map.full;
    const left = (tile.row % TILES_ACROSS) * TILE_SIDE;
    const top = Math.floor(tile.row / TILES_ACROSS) * TILE_SIDE;
    if (!this.copied.has(tile)) this.copy(tile, left, top);
    return (u: number, v: number) => [
      (left + clamp(u, 0, TILE_SIDE - 1) + 0.5) / SIDE,
      (top + clamp(v, 0, TILE_SIDE - 1) + 0.5) / SIDE,
    ];
  }

  private bake({ facing, plane, u, v, page }: TileName) {
    this.map.beginStill(this.state, this.details);
    const tile = this.map.tile(facing, plane, u, v, 0, page) ?? this.map.plain(false);
    this.map.squaresToBake(tile.row)?.add(0, 0, TILE_SIDE, TILE_SIDE);
    this.map.finishStill();
    return tile;
  }

  private copy(tile: Tile, left: number, top: number) {
    const { texels, row } = tile;
    const [first, second] = ([0, 1] as const).map(
      (which) => (DEEPEST_WAVER / WAVER_STEPS) * waver(which, this.state.tick),
    );
    for (let i = 0; i < TILE_TEXELS; i++) {
      const to = 4 * ((top + Math.floor(i / TILE_SIDE)) * SIDE + left + (i % TILE_SIDE));
      const wavers = texels[4 * i + 3];
      const gain = 1 + first * (wavers & 15) + second * (wavers >> 4);
      for (let part = 0; part < 3; part++) {
        this.light.image.data![to + part] = Math.min(255, Math.round(texels[4 * i + part] * gain));
        this.ways.image.data![to + part] = this.map.atlas.ways![4 * (row * TILE_TEXELS + i) + part];
      }
    }
    this.copied.add(tile);
  }
}

/** It is sent to the GPU when it is first drawn. */
function blankTexture() {
  const texture = new THREE.DataTexture(new Uint8Array(4 * SIDE * SIDE), SIDE, SIDE);
  texture.magFilter = texture.minFilter = THREE.LinearFilter;
  texture.channel = 1;
  texture.needsUpdate = true;
  return texture;
}
