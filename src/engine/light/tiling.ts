import type { Facet, Vector } from '../cast/facets';
import type { Place } from '../map/dressing/survey';
import type { Side } from '../math/sides';

/**
 * Light is baked for each plane in square tiles. Texels lie on the edges
 * of cells and of tiles, so neighbouring tiles agree where they meet and no light seeps under a wall.
 */
export const TILE_CELLS = 4;
export const TEXELS_PER_CELL = 8;
export const TILE_SIDE = TILE_CELLS * TEXELS_PER_CELL + 1;
export const TILE_TEXELS = TILE_SIDE * TILE_SIDE;
/** The squares between a tile's texels, along one side and in all. */
export const SQUARES_ACROSS = TILE_SIDE - 1;
export const ATLAS_WIDTH = SQUARES_ACROSS * SQUARES_ACROSS;
export const ATLAS_ROWS = 1024;

export const FLOOR = 4;
export const CEILING = 5;
/** A tile of charts, whose facets face any way. */
export const CHARTS = 6;
/** A wall is named by the side that one faces to see it. */
export type Facing = Side | typeof FLOOR | typeof CEILING | typeof CHARTS;

/** The tile that holds a coordinate of a plane, and the coordinate at which a tile starts. */
export function tileOf(coordinate: number): number {
  return Math.floor((coordinate + 0.5) / TILE_CELLS) | 0;
}

export function tileStart(tile: number): number {
  return tile * TILE_CELLS - 0.5;
}

/** A rectangle of a facet's plane, and where its texels are. */
export interface Chart {
  readonly facet: Facet;
  readonly page: Page;
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** The point of the first texel, and the steps to the next one across and down. */
  readonly origin: Vector;
  readonly across: Vector;
  readonly down: Vector;
  /** Each vertex's place in the tile, in texels: across, then down. */
  readonly places: readonly number[];
}

/** As many of a cell's charts as fit in one tile. */
export interface Page {
  /** No two pages have the same. */
  readonly id: number;
  readonly place: Place;
  readonly charts: Chart[];
  /** In cells: the heights that its facets lie between. */
  low: number;
  high: number;
}

/** What to ask a light map for. */
export interface TileName {
  readonly facing: Facing;
  readonly plane: number;
  readonly u: number;
  readonly v: number;
  readonly page: Page | null;
}

/** One colour of a square's four corners, as the bytes of one number. */
export function packSquare(
  bytes: ArrayLike<number>,
  first: number,
  right: number,
  down: number,
): number {
  const upper = bytes[first] | (bytes[first + right] << 8);
  const lower = bytes[first + down] | (bytes[first + down + right] << 8);
  return upper | (lower << 16);
}
