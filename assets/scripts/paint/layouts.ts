// Ways to divide a tile into bricks, boards and stones.
import { centred, hash, length, seeded, wrap } from '../numbers';
import { box } from './shapes';
import { TILE } from './surface';

export type Rectangle = readonly [left: number, top: number, width: number, height: number];

/** The piece that a point lies on. */
export interface Piece {
  /** The same all over the piece, to seed its colour and grain. */
  readonly id: number;
  /** The point, from the middle of the piece. */
  readonly x: number;
  readonly y: number;
  /** How far the point is from the nearest joint. */
  readonly depth: number;
}

interface Block extends Piece {
  readonly width: number;
  readonly height: number;
}

/** The pieces of `cells` by `cells` tiles all have different ids. */
type Layout = (x: number, y: number, cells: number) => Block;

/** Numbers the tiles of a repeat, given a point in tiles. */
export const tileNumber = (across: number, down: number, cells: number): number =>
  wrap(Math.floor(across), cells) + cells * wrap(Math.floor(down), cells);

/** Lays whole-texel rectangles that cover the tile. They may run over its edges. */
export function paving(rectangles: readonly Rectangle[], corner = 0): Layout {
  const owners = new Uint16Array(TILE * TILE);
  const texel = (x: number, y: number): number =>
    wrap(Math.floor(y), TILE) * TILE + wrap(Math.floor(x), TILE);
  rectangles.forEach(([left, top, width, height], id) => {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) owners[texel(x, y)] = id;
    }
  });
  return (pointX, pointY, cells) => {
    // Joints run down the middle of a texel, so that thin ones stay crisp.
    const index = owners[texel(pointX - 0.5, pointY - 0.5)] ?? 0;
    const [left, top, width, height] = rectangles[index] ?? [0, 0, TILE, TILE];
    const x = centred(pointX - 0.5 - left - width / 2, TILE);
    const y = centred(pointY - 0.5 - top - height / 2, TILE);
    const tile = tileNumber((pointX - x) / TILE, (pointY - y) / TILE, cells);
    const id = index + tile * rectangles.length;
    return { id, x, y, width, height, depth: box(x, y, width, height, corner) };
  };
}

/** Rows of equal blocks, each row shifted by `stagger` from the one above. */
export function bond(width: number, height: number, stagger = 0): Rectangle[] {
  const blocks: Rectangle[] = [];
  for (let row = 0; row < TILE / height; row++) {
    for (let left = 0; left < TILE; left += width) {
      blocks.push([left + row * stagger, row * height, width, height]);
    }
  }
  return blocks;
}

/** Rows of the given heights, each cut unevenly into `perRow` blocks that break joint. */
export function courses(heights: readonly number[], perRow: number, seed: number): Rectangle[] {
  const random = seeded(seed);
  const pitch = TILE / perRow;
  const blocks: Rectangle[] = [];
  let top = 0;
  heights.forEach((height, row) => {
    const joints = Array.from({ length: perRow }, (_, index) =>
      Math.round((index + row / 2 + random() * 0.38) * pitch),
    );
    joints.forEach((left, index) => {
      const right = joints[index + 1] ?? (joints[0] ?? 0) + TILE;
      blocks.push([left, top, right - left, height]);
    });
    top += height;
  });
  return blocks;
}

/** One randomly placed point in each square of a grid. */
export interface Site {
  readonly id: number;
  /** The point being painted, as seen from the site. */
  readonly x: number;
  readonly y: number;
}

/** The sites of the nine grid squares around a point, on a grid of `count` squares to a tile. */
export function sitesNear(
  x: number,
  y: number,
  cells: number,
  count: number,
  seed: number,
  jitter = 1,
): Site[] {
  const pitch = TILE / count;
  const homeColumn = Math.floor(x / pitch);
  const homeRow = Math.floor(y / pitch);
  const sites: Site[] = [];
  for (let row = homeRow - 1; row <= homeRow + 1; row++) {
    for (let column = homeColumn - 1; column <= homeColumn + 1; column++) {
      const layer = seed + 100 * tileNumber(column / count, row / count, cells);
      const id = (layer * count + wrap(row, count)) * count + wrap(column, count);
      sites.push({
        id,
        x: x - (column + 0.5 + (hash(id, -1) - 0.5) * jitter) * pitch,
        y: y - (row + 0.5 + (hash(id, -2) - 0.5) * jitter) * pitch,
      });
    }
  }
  return sites;
}

/** Voronoi cells, whose corners are worn away by about `rounding` texels. */
export function pebbles(sites: readonly Site[], rounding: number): Piece {
  const own = sites.reduce((a, b) => (length(a.x, a.y) < length(b.x, b.y) ? a : b));
  let crowding = 0;
  for (const other of sites) {
    if (other === own) continue;
    const apart = length(other.x - own.x, other.y - own.y);
    const toBorder = (other.x ** 2 + other.y ** 2 - own.x ** 2 - own.y ** 2) / (2 * apart);
    crowding += Math.exp(-toBorder / rounding);
  }
  return { id: own.id, x: own.x, y: own.y, depth: -rounding * Math.log(crowding) };
}
