import type { Side } from '../math/sides';
import type { Contribution } from './contribution';
import { SlotWatch } from './watch';

/**
 * Light is baked for each plane in square tiles, when they are first seen. Texels lie on the edges
 * of cells and of tiles, so neighbouring tiles agree where they meet and no light seeps under a wall.
 */
export const TILE_CELLS = 4;
export const TEXELS_PER_CELL = 8;
export const TILE_SIDE = TILE_CELLS * TEXELS_PER_CELL + 1;
export const TILE_TEXELS = TILE_SIDE * TILE_SIDE;

export const FLOOR = 4;
export const CEILING = 5;
/** A wall is named by the side that one faces to see it. */
export type Facing = Side | typeof FLOOR | typeof CEILING;

/** The tile that holds a coordinate of a plane, and the coordinate at which a tile starts. */
export function tileOf(coordinate: number): number {
  return Math.floor((coordinate + 0.5) / TILE_CELLS) | 0;
}

export function tileStart(tile: number): number {
  return tile * TILE_CELLS - 0.5;
}

export class Tile {
  facing: Facing = FLOOR;
  /** The plane's x, y or z, in texels. */
  plane = 0;
  tileU = 0;
  tileV = 0;
  twist = 0;

  /** The last frame that used it, and the next tile with the same hash. */
  frame = -1;
  next: Tile | null = null;

  /** For each texel, from 0 to 255: how little it is hemmed in, and how far it is out of doors. */
  readonly openness = new Uint8Array(TILE_TEXELS);
  readonly outdoors = new Uint8Array(TILE_TEXELS);
  readonly watch = new SlotWatch();
  /** The first of a chain: the sun's, or else the nearest lamp's. */
  contributions: Contribution | null = null;
  /** It has only the even ambient light, and so is never baked. */
  isPlain = false;

  /** Its row of the atlas. */
  constructor(readonly row: number) {}
}
