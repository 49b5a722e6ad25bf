import type { Atlas } from './atlas';
import { BRIGHTEST, brightness, type Rgb } from './light';
import type { Daylight } from './daylight';
import { TILE_TEXELS, type Tile } from './tile';

/** Corners keep out light that comes from all round more than they do a lamp's. */
const LAMPLIGHT_IN_CORNERS = 0.45;

const direct = new Float32Array(TILE_TEXELS * 3);
const texels = new Uint8Array(TILE_TEXELS * 3);

/** Adds up a tile's lit contributions and its ambient light, and writes the sum into the atlas. */
export function compose(tile: Tile, daylight: Daylight, atlas: Atlas): void {
  direct.fill(0);
  for (let contribution = tile.contributions; contribution; contribution = contribution.next) {
    const { lit, reaches, amounts, light } = contribution;
    if (lit && reaches && amounts) addLight(amounts, light.color);
  }

  const { indoors, outdoors } = daylight;
  for (let part = 0; part < 3; part++) {
    const inside = indoors[part];
    const moreOutside = (outdoors[part] - inside) / 255;
    for (let texel = 0, at = part; texel < TILE_TEXELS; texel++, at += 3) {
      const openness = tile.openness[texel] * (1 / 255);
      const lamplight = LAMPLIGHT_IN_CORNERS + (1 - LAMPLIGHT_IN_CORNERS) * openness;
      const ambient = inside + moreOutside * tile.outdoors[texel];
      texels[at] =
        (255 / BRIGHTEST) * brightness(ambient * openness + direct[at] * lamplight) + 0.5;
    }
  }
  atlas.write(tile, texels);
}

function addLight(amounts: Float32Array, color: Rgb): void {
  const red = color[0];
  const green = color[1];
  const blue = color[2];
  for (let texel = 0; texel < TILE_TEXELS; texel++) {
    const amount = amounts[texel];
    if (amount === 0) continue;
    direct[texel * 3] += amount * red;
    direct[texel * 3 + 1] += amount * green;
    direct[texel * 3 + 2] += amount * blue;
  }
}
