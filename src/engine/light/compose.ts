import type { Daylight } from './daylight';
import { WAVER_STEPS } from './flicker';
import { levelling, type Light, type Rgb } from './light';
import { BRIGHTEST } from './lighting';
import { BOUNCE_UNIT, UNUSED, type Tile } from './tile';
import { FLOOR, TILE_SIDE, TILE_TEXELS } from './tiling';

/** Corners keep out light that comes from all round more than they do a lamp's. */
const LAMPLIGHT_IN_CORNERS = 0.15;

/** For each texel: red, green and blue, the light that follows each waver, and the way to the light. */
const [WAVERS, WAY, SUMS] = [3, 5, 8];
const sums = new Float32Array(TILE_TEXELS * SUMS);

/** Adds up a tile's lit contributions, its bounce and its ambient light. `ways` is the atlas's. */
export function compose(
  tile: Tile,
  { indoors, outdoors }: Daylight,
  ways: Uint8Array | null,
): void {
  const { texels, uses, bounce, points } = tile;
  sums.fill(0);
  for (let contribution = tile.contributions; contribution; contribution = contribution.next) {
    const { lit, reaches, amounts, light } = contribution;
    if (!lit || !reaches || !amounts) continue;
    addLight(amounts, light);
    if (points) addWays(amounts, light, points);
  }

  composeEven(tile, tile.isUnderSky ? outdoors : indoors);
  for (let texel = 0, at = 0; texel < TILE_TEXELS; texel++, at += SUMS) {
    if (uses[texel] === UNUSED) continue;
    const openness = tile.openness[texel] * (1 / 255);
    // The light is levelled off before it is shaded, or bright light would wash the shade out.
    const unshaded = LAMPLIGHT_IN_CORNERS + (1 - LAMPLIGHT_IN_CORNERS) * openness;
    const indirect = openness / unshaded;
    const outside = indirect * tile.outdoors[texel] * (1 / 255);
    const inside = indirect - outside;
    const bounced = indirect * (1 / BOUNCE_UNIT);
    const red =
      sums[at] + bounce[3 * texel] * bounced + indoors[0] * inside + outdoors[0] * outside;
    const green =
      sums[at + 1] + bounce[3 * texel + 1] * bounced + indoors[1] * inside + outdoors[1] * outside;
    const blue =
      sums[at + 2] + bounce[3 * texel + 2] * bounced + indoors[2] * inside + outdoors[2] * outside;
    setTexel(texels, texel, red, green, blue, unshaded);
    const share = 1 / (red + green + blue + 1e-9);
    const first = sums[at + WAVERS] * share * WAVER_STEPS + 0.5;
    const second = sums[at + WAVERS + 1] * share * WAVER_STEPS + 0.5;
    texels[4 * texel + 3] = first | (second << 4);
    for (let axis = 0, to = 4 * (tile.row * TILE_TEXELS + texel); ways && axis < 3; axis++) {
      ways[to + axis] = 128.5 + 127 * share * sums[at + WAY + axis];
    }
  }
  if (tile.facing < FLOOR) extendWalls(tile);
}

/** Gives every texel of a tile one steady light. */
export function composeEven({ texels, words }: Tile, [red, green, blue]: Rgb): void {
  words[0] = 0;
  setTexel(texels, 0, red, green, blue, 1);
  words.fill(words[0]);
}

function setTexel(
  texels: Uint8Array,
  texel: number,
  red: number,
  green: number,
  blue: number,
  share: number,
): void {
  const level = share * levelling(Math.max(red, green, blue)) * (255 / BRIGHTEST) ** 2;
  texels[4 * texel] = Math.sqrt(red * level) + 0.5;
  texels[4 * texel + 1] = Math.sqrt(green * level) + 0.5;
  texels[4 * texel + 2] = Math.sqrt(blue * level) + 0.5;
}

/** A lift bares more of a wall before that is baked again, so each wall's light is carried on up and down. */
function extendWalls({ uses, words }: Tile): void {
  for (let column = 0; column < TILE_SIDE; column++) {
    let nearest = column;
    while (nearest < TILE_TEXELS && uses[nearest] === UNUSED) nearest += TILE_SIDE;
    for (let texel = column; texel < TILE_TEXELS && nearest < TILE_TEXELS; texel += TILE_SIDE) {
      if (uses[texel] === UNUSED) words[texel] = words[nearest];
      else nearest = texel;
    }
  }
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
