import type { Atlas } from './atlas';
import { BRIGHTEST, levelling, type Light } from './light';
import type { Daylight } from './daylight';
import { WAVER_STEPS } from './flicker';
import { TILE_TEXELS, type Tile } from './tile';

/** Corners keep out light that comes from all round more than they do a lamp's. */
const LAMPLIGHT_IN_CORNERS = 0.45;

/** For each texel: red, green and blue, the light that follows each waver, and the way to the light. */
const [WAVERS, WAY, SUMS] = [3, 5, 8];
const sums = new Float32Array(TILE_TEXELS * SUMS);
const texels = new Uint8Array(TILE_TEXELS * 4);

/** Adds up a tile's lit contributions and its ambient light, and writes the sum into the atlas. */
export function compose(tile: Tile, daylight: Daylight, atlas: Atlas): void {
  const { ways } = atlas;
  sums.fill(0);
  for (let contribution = tile.contributions; contribution; contribution = contribution.next) {
    const { lit, reaches, amounts, light } = contribution;
    if (!lit || !reaches || !amounts) continue;
    addLight(amounts, light);
    if (ways) addWays(amounts, light, tile.points);
  }

  const { indoors, outdoors } = daylight;
  for (let texel = 0, at = 0; texel < TILE_TEXELS; texel++, at += SUMS) {
    const openness = tile.openness[texel] * (1 / 255);
    const direct = LAMPLIGHT_IN_CORNERS + (1 - LAMPLIGHT_IN_CORNERS) * openness;
    const outside = openness * tile.outdoors[texel] * (1 / 255);
    const inside = openness - outside;
    const red = sums[at] * direct + indoors[0] * inside + outdoors[0] * outside;
    const green = sums[at + 1] * direct + indoors[1] * inside + outdoors[1] * outside;
    const blue = sums[at + 2] * direct + indoors[2] * inside + outdoors[2] * outside;
    const level = levelling(Math.max(red, green, blue)) * (255 / BRIGHTEST) ** 2;
    texels[4 * texel] = Math.sqrt(red * level) + 0.5;
    texels[4 * texel + 1] = Math.sqrt(green * level) + 0.5;
    texels[4 * texel + 2] = Math.sqrt(blue * level) + 0.5;
    const share = direct / (red + green + blue + 1e-9);
    const first = sums[at + WAVERS] * share * WAVER_STEPS + 0.5;
    const second = sums[at + WAVERS + 1] * share * WAVER_STEPS + 0.5;
    texels[4 * texel + 3] = first | (second << 4);
    for (let axis = 0, to = 4 * (tile.row * TILE_TEXELS + texel); ways && axis < 3; axis++) {
      ways[to + axis] = 128.5 + 127 * share * sums[at + WAY + axis];
    }
  }
  atlas.write(tile, texels);
}

function addLight(amounts: Float32Array, { color, wavers }: Light): void {
  const [red, green, blue] = color;
  const first = wavers[0] * (red + green + blue);
  const second = wavers[1] * (red + green + blue);
  for (let texel = 0, at = 0; texel < TILE_TEXELS; texel++, at += SUMS) {
    const amount = amounts[texel];
    if (amount === 0) continue;
    sums[at] += amount * red;
    sums[at + 1] += amount * green;
    sums[at + 2] += amount * blue;
    sums[at + WAVERS] += amount * first;
    sums[at + WAVERS + 1] += amount * second;
  }
}

function addWays(amounts: Float32Array, light: Light, points: Float32Array): void {
  const strength = light.color[0] + light.color[1] + light.color[2];
  // The way to the sun is the same from everywhere.
  const nearness = light.thing ? 1 : 0;
  for (let texel = 0, at = WAY; texel < TILE_TEXELS; texel++, at += SUMS) {
    if (amounts[texel] === 0) continue;
    const x = light.x - nearness * points[3 * texel];
    const y = light.y - nearness * points[3 * texel + 1];
    const z = light.z - nearness * points[3 * texel + 2];
    const weight = (amounts[texel] * strength) / Math.sqrt(x * x + y * y + z * z + 1e-9);
    sums[at] += weight * x;
    sums[at + 1] += weight * y;
    sums[at + 2] += weight * z;
  }
}
