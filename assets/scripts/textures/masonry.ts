import { hash, smooth, wrap } from '../numbers';
import { brighten, mix, ramp, rgb, type Color } from '../paint/color';
import { crack, flecks, sand } from '../paint/grain';
import { bond, courses, paving, type Piece } from '../paint/layouts';
import { fractal, mottle, noise, patches, runs } from '../paint/noise';
import { box, inside, shoulder } from '../paint/shapes';
import { blend, TILE, type Material, type Surface } from '../paint/surface';

/** Each piece sits a little askew, so that it catches the light in its own way. */
export const tilt = (piece: Piece, slope: number): number =>
  slope * (piece.x * (hash(piece.id, 91) - 0.5) + piece.y * (hash(piece.id, 92) - 0.5));

/** Nibbles at a piece's outline: a slight wander everywhere, and the odd chip. */
export const chipped = (piece: Piece, x: number, y: number, wear: number): number =>
  piece.depth -
  wear *
    (0.25 * noise(x, y, 20, 20, 7) +
      0.16 * noise(x, y, 58, 58, 8) +
      smooth(0.3, 1, mottle(x, y, 14, piece.id, 2)));

/** Noise pressed into ledges, as split stone is. */
export function riven(value: number, ledges: number): number {
  const level = Math.floor(value * ledges);
  return (level + smooth(0.55, 1, value * ledges - level)) / ledges;
}

/** Sets a face in its joint. `depth` is 0 where they meet. */
export function pointed(face: Surface, depth: number, mortar: Color): Surface {
  return blend({ color: mortar, height: 0 }, face, inside(depth));
}

/** Gives a stone its sandy grain and its pits. A `roughness` of 1 is that of brick. */
export function gritty(
  face: Surface,
  x: number,
  y: number,
  id: number,
  roughness: number,
): Surface {
  const grains = sand(x, y, 1);
  const pits = flecks(x, y, 44, 0.14 * roughness, id);
  return {
    ...face,
    color: brighten(face.color, 1 + roughness * (0.06 * grains - 0.13 * pits)),
    height: face.height + roughness * (0.015 * grains - 0.2 * pits),
  };
}

const BRICK_ROWS = 24;
/** A stretcher and a header, which lie six times across a tile. */
const BRICK_PAIR = TILE / 6;

/** Each course has stretchers and headers by turns. */
function flemishBond(x: number, y: number, cells: number): Piece & { isHeader: boolean } {
  const height = TILE / BRICK_ROWS;
  const row = Math.floor((y - 0.5) / height);
  const along = x - 0.5 + (wrap(row, 2) * BRICK_PAIR) / 2;
  const pair = wrap(Math.floor(along / BRICK_PAIR), 6 * cells);
  const isHeader = wrap(along, BRICK_PAIR) > (2 / 3) * BRICK_PAIR;
  const width = (isHeader ? 1 / 3 : 2 / 3) * BRICK_PAIR;
  const across = wrap(along, BRICK_PAIR) - (isHeader ? BRICK_PAIR - width / 2 : width / 2);
  const down = y - 0.5 - (row + 0.5) * height;
  const id = 2 * (pair + 12 * wrap(row, BRICK_ROWS * cells)) + Number(isHeader);
  return { id, x: across, y: down, depth: box(across, down, width, height, 0.7), isHeader };
}

const CLAY = ramp(0x5c3436, 0x804036, 0x9a4c38, 0xaa6044, 0xbe8460);

export const brick: Material = (x, y, cells) => {
  const block = flemishBond(x, y, cells);
  const depth = chipped(block, x, y, 0.36) - 0.46;
  const grit = mottle(x, y, 30, block.id, 2);
  // Bricks from one firing were laid together, so a wall has darker and lighter reaches.
  const batch = 0.2 * patches(x - block.x, y - block.y, cells, 2, 11);
  const firing = 0.24 + 0.56 * hash(block.id, 1) + batch;
  const clay = CLAY(firing + 0.16 * mottle(x, y, 12, block.id));
  const bloom = smooth(0.2, 0.9, patches(x, y, cells, 3, 3) + 0.25 * grit);
  const burnt = hash(block.id, 9) < (block.isHeader ? 0.3 : 0.03) ? 0.42 : 0;
  const fired = mix(mix(clay, rgb(0x4c3e44), burnt), rgb(0xd8bca4), bloom * 0.16);
  const color = brighten(fired, 1 + 0.07 * grit);
  const height = shoulder(depth, 0.7) * (0.7 + 0.12 * hash(block.id, 2)) + 0.05 * grit;
  const mortar = brighten(
    rgb(0xccb8a0),
    1 + 0.12 * patches(x, y, cells, 3, 4) + 0.1 * sand(x, y, 5),
  );
  return pointed(gritty({ color, height }, x, y, block.id, 0.8), depth, mortar);
};

const RUBBLE = paving(courses([18, 14, 13, 19, 16, 16, 20, 12], 4, 5), 2.5);
const GRANITE = ramp(0x626a76, 0x80848a, 0x96948e, 0xac9f8a, 0xbcb8ae);

export const stone: Material = (x, y, cells) => {
  const block = RUBBLE(x + 0.8 * noise(x, y, 7, 7, 1), y + 0.6 * noise(x, y, 7, 7, 2), cells);
  const depth = chipped(block, x, y, 1) - 0.5;
  const facets = riven(mottle(x, y, 7, block.id, 4), 3);
  const grit = mottle(x, y, 28, 3, 2);
  const granite = GRANITE(0.1 + 0.8 * hash(block.id, 3) + 0.25 * mottle(x, y, 10, block.id + 50));
  const height = shoulder(depth, 2.4) * (1.7 + 0.7 * facets + tilt(block, 0.06)) + 0.06 * grit;
  const split = crack(block, 0.2);
  const crystals = 0.16 * flecks(x, y, 70, 0.3, 2) - 0.2 * flecks(x, y, 61, 0.3, 3);
  const color = brighten(
    granite,
    1 + 0.05 * grit + 0.09 * facets + crystals - 0.3 * split + 0.05 * runs(x, y, cells, 6),
  );
  const face = gritty({ color, height: height - 0.3 * split }, x, y, block.id, 0.8);
  return pointed(face, depth, brighten(rgb(0x78736a), 1 + 0.12 * sand(x, y, 5)));
};

const CELLAR_BLOCKS = paving(courses([19, 13, 16, 16, 13, 19, 15, 17], 3, 12), 4.5);
const WET_STONE = ramp(0x4a5a58, 0x5e6e66, 0x727d70, 0x828672);
const MOSS = ramp(0x38502f, 0x506c36, 0x6c8442, 0x929e58);

export const moss: Material = (x, y, cells) => {
  const block = CELLAR_BLOCKS(
    x + 1.2 * noise(x, y, 6, 6, 3),
    y + 0.9 * noise(x, y, 6, 6, 4),
    cells,
  );
  const depth = chipped(block, x, y, 1.2) - 0.5;
  const seepage = smooth(-0.1, 0.8, runs(x, y, cells, 5));
  const rock = WET_STONE(0.15 + 0.7 * hash(block.id, 4) + 0.3 * mottle(x, y, 11, block.id));
  const face = {
    color: mix(rock, rgb(0x33473f), seepage * 0.45),
    height: shoulder(depth, 3.5) * (2.6 + 0.8 * riven(mottle(x, y, 9, block.id + 9), 3)),
    gloss: 0.2 + 0.35 * seepage,
  };
  const wall = pointed(gritty(face, x, y, block.id, 1), depth, rgb(0x39423a));

  // Moss takes hold in the joints and on the ledge at the top of each block.
  const tufts = mottle(x, y, 30, 6, 3);
  const foothold = 0.4 * smooth(4, 0, depth) - (0.5 * block.y) / block.height;
  const growth = 0.9 * patches(x, y, cells, 3, 8) + foothold + 0.25 * tufts;
  const cushion = {
    color: MOSS(0.15 + 0.55 * growth + 0.2 * tufts + 0.16 * sand(x, y, 7)),
    height: wall.height * 0.7 + 1.1 + 0.25 * tufts,
  };
  return blend(wall, cushion, smooth(0.15, 0.5, growth));
};

const ASHLAR = paving(bond(64, 32, 32), 1.5);
const SAND = ramp(0xa06c44, 0xc09058, 0xd6b274, 0xecd8a8);

export const sandstone: Material = (x, y, cells) => {
  const block = ASHLAR(x, y, cells);
  const depth = chipped(block, x, y, 1) - 0.5;
  const dip = block.x * (hash(block.id, 5) - 0.5) * 0.35 + 2.5 * noise(x, y, 4, 4, block.id);
  const strata = fractal(x, y + dip, 2, 14, block.id, 4);
  // A smooth margin is drafted around a rough, raised boss.
  const boss = smooth(3, 5, depth + 0.5 * noise(x, y, 18, 18, 2));
  const tooling = 0.15 * mottle(x, y, 20, 6, 2) + 0.7 * riven(mottle(x, y, 5, block.id, 4), 3);
  const color = SAND(
    0.15 + 0.75 * hash(block.id, 6) + 0.28 * strata + 0.14 * patches(x, y, cells, 3, 1),
  );
  const isEnd = block.width / 2 - Math.abs(block.x) < block.height / 2 - Math.abs(block.y);
  const chiselled = 0.07 * (1 - boss) * Math.sin((isEnd ? y : x) * Math.PI * 1.25);
  const height = 1.2 * shoulder(depth, 1.4) + boss * (1 + tooling) + 0.08 * strata + chiselled;
  return pointed(gritty({ color, height }, x, y, block.id, 0.7), depth, rgb(0xa88a5e));
};

const LEDGES = paving(courses([9, 6, 10, 7, 6, 11, 7, 8, 10, 7, 6, 9, 7, 10, 6, 9], 3, 21), 1);
const SLATE = ramp(0x38425c, 0x45526f, 0x505a7c, 0x566a86, 0x6b7a96);

export const slate: Material = (x, y, cells) => {
  const block = LEDGES(x, y + 0.5 * noise(x, y, 9, 9, 5), cells);
  const depth = chipped(block, x, y, 0.6) - 0.3;
  const cleavage = riven(fractal(x, y, 4, 12, block.id, 4), 3);
  const color = SLATE(
    0.1 + 0.75 * hash(block.id, 7) + 0.22 * cleavage + 0.1 * noise(x, y, 24, 100, 2),
  );
  const height = shoulder(depth, 1.1) * (1.1 + 1.1 * hash(block.id, 8) + 0.4 * cleavage);
  return pointed({ color, height, gloss: 0.35 }, depth, rgb(0x272c3e));
};
