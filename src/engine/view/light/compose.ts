import { ATLAS_SIDE, type Atlas } from './atlas';
import { BRIGHTEST, brightness } from './color';
import type { Daylight } from './daylight';
import { TILE_SIDE, TILE_TEXELS, type Tile } from './tile';

/** Corners keep out light that comes from all round more than they do a lamp's. */
const LAMPLIGHT_IN_CORNERS = 0.45;

const direct = new Float32Array(TILE_TEXELS * 3);

/** Adds up a tile's lit contributions and its ambient light, and writes the sum into the atlas. */
export function compose(tile: Tile, daylight: Daylight, atlas: Atlas): void {
  direct.fill(0);
  for (const { lit, amounts, light } of tile.contributions) {
    if (!lit || !amounts) continue;
    const [red, green, blue] = light.color;
    for (let texel = 0; texel < TILE_TEXELS; texel++) {
      direct[texel * 3] += amounts[texel] * red;
      direct[texel * 3 + 1] += amounts[texel] * green;
      direct[texel * 3 + 2] += amounts[texel] * blue;
    }
  }

  const { indoors, outdoors } = daylight;
  const { texels } = atlas;
  for (let row = 0, texel = 0; row < TILE_SIDE; row++) {
    let at = ((tile.atlasY + row) * ATLAS_SIDE + tile.atlasX) * 4;
    for (let column = 0; column < TILE_SIDE; column++, texel++, at += 4) {
      const openness = tile.openness[texel] / 255;
      const outside = tile.outdoors[texel] / 255;
      const lamplight = LAMPLIGHT_IN_CORNERS + (1 - LAMPLIGHT_IN_CORNERS) * openness;
      for (let part = 0; part < 3; part++) {
        const ambient = indoors[part] + (outdoors[part] - indoors[part]) * outside;
        const light = ambient * openness + direct[texel * 3 + part] * lamplight;
        texels[at + part] = (255 / BRIGHTEST) * brightness(light) + 0.5;
      }
    }
  }
  atlas.markDirty(tile);
}
