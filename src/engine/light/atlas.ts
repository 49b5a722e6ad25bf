import { scramble } from '../math/random';
import { Tile, TILE_SIDE, TILE_TEXELS, type Facing } from './tile';

/** The squares between a tile's texels, along one side and in all. */
export const SQUARES_ACROSS = TILE_SIDE - 1;
export const ATLAS_WIDTH = SQUARES_ACROSS * SQUARES_ACROSS;
export const ATLAS_ROWS = 1024;
const CHAINS = 4096;

/**
 * One texture's worth of tiles, a row for each. When it is full, those longest out of sight make way.
 * It holds squares and not texels, so that one lookup brings a shader all four that it must blend.
 */
export class Atlas {
  /** For each square: red, green, blue and how it wavers. Each has a byte for each corner. */
  readonly squares = new Uint32Array(ATLAS_WIDTH * ATLAS_ROWS * 4);
  /** For each texel: the way to its light as three bytes with 128 for 0, and a spare. Null if none will ask. */
  readonly ways: Uint8Array | null;
  /** The rows that have been written since they were last sent. */
  readonly changed = { rows: new Uint16Array(ATLAS_ROWS), count: 0 };

  /** By row. The reserved rows are left empty. */
  private readonly tiles = new Array<Tile>(ATLAS_ROWS);
  private readonly chains = new Array<Tile | null>(CHAINS).fill(null);
  private places = 0;

  constructor(hasWays: boolean) {
    this.ways = hasWays ? new Uint8Array(TILE_TEXELS * ATLAS_ROWS * 4).fill(128) : null;
  }

  /** A tile that is never looked up and never given away. */
  reserve(): Tile {
    return new Tile(this.places++);
  }

  find(facing: Facing, plane: number, tileU: number, tileV: number, twist: number): Tile | null {
    let tile = this.chains[chainOf(facing, plane, tileU, tileV)];
    for (; tile; tile = tile.next) {
      const samePlace = tile.tileU === tileU && tile.tileV === tileV && tile.plane === plane;
      if (samePlace && tile.facing === facing && tile.twist === twist) break;
    }
    return tile;
  }

  /** A tile to be filled in and filed, or null if every one is in use in this frame. */
  take(frame: number): Tile | null {
    if (this.places < ATLAS_ROWS) {
      const tile = this.reserve();
      return (this.tiles[tile.row] = tile);
    }
    const oldest = this.tiles.reduce(older);
    // What the last frame used, this one is likely to ask for yet.
    if (oldest.frame >= frame - 1) return null;
    this.unfile(oldest);
    return oldest;
  }

  file(tile: Tile): void {
    const chain = chainOf(tile.facing, tile.plane, tile.tileU, tile.tileV);
    tile.next = this.chains[chain];
    this.chains[chain] = tile;
  }

  /** Takes a tile's texels, four bytes to each. */
  write({ row }: Tile, texels: Uint8Array): void {
    const { squares, changed } = this;
    const down = 4 * TILE_SIDE;
    for (let v = 0, at = row * ATLAS_WIDTH * 4; v < SQUARES_ACROSS; v++) {
      for (let u = 0; u < SQUARES_ACROSS; u++, at += 4) {
        for (let part = 0, i = v * down + 4 * u; part < 4; part++, i++) {
          squares[at + part] = packSquare(texels, i, 4, down);
        }
      }
    }
    if (changed.count < ATLAS_ROWS) changed.rows[changed.count++] = row;
  }

  private unfile(tile: Tile): void {
    const chain = chainOf(tile.facing, tile.plane, tile.tileU, tile.tileV);
    let before = this.chains[chain];
    if (before === tile) this.chains[chain] = tile.next;
    while (before && before.next !== tile) before = before.next;
    if (before) before.next = tile.next;
  }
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

function older(a: Tile, b: Tile): Tile {
  return b.frame < a.frame ? b : a;
}

function chainOf(facing: Facing, plane: number, tileU: number, tileV: number): number {
  return scramble(facing + plane * 7 + tileU * 4099 + tileV * 524_309) & (CHAINS - 1);
}
