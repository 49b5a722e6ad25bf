import { scramble } from '../math/random';
import { HELD, Tile, TileMemory, USED } from './tile';
import {
  ATLAS_ROWS,
  ATLAS_WIDTH,
  SQUARES_ACROSS,
  TEXELS_PER_CELL,
  TILE_CELLS,
  TILE_SIDE,
  TILE_TEXELS,
  type Facing,
} from './tiling';

/** A step that takes any byte to any other. */
export const AT_ONCE = 255;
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
  private readonly memory: TileMemory;
  private places = 0;

  constructor(hasWays: boolean) {
    this.memory = new TileMemory(ATLAS_ROWS, hasWays);
    this.ways = hasWays ? new Uint8Array(TILE_TEXELS * ATLAS_ROWS * 4).fill(128) : null;
  }

  /** A tile that is never looked up and never given away. */
  reserve(): Tile {
    return new Tile(this.places++, this.memory);
  }

  find(facing: Facing, plane: number, tileU: number, tileV: number, twist: number): Tile | null {
    let tile = this.chains[chainOf(facing, plane, tileU, tileV)];
    for (; tile; tile = tile.next) {
      const samePlace = tile.tileU === tileU && tile.tileV === tileV && tile.plane === plane;
      if (samePlace && tile.facing === facing && tile.twist === twist) break;
    }
    return tile;
  }

  /** A tile to be filled in and filed, or null if none was last wanted before the given frame. */
  take(before: number): Tile | null {
    if (this.places < ATLAS_ROWS) {
      const tile = this.reserve();
      return (this.tiles[tile.row] = tile);
    }
    const oldest = this.tiles.reduce(older);
    if (oldest.wantedIn >= before) return null;
    this.unfile(oldest);
    return oldest;
  }

  file(tile: Tile): void {
    const chain = chainOf(tile.facing, tile.plane, tile.tileU, tile.tileV);
    tile.next = this.chains[chain];
    this.chains[chain] = tile;
  }

  /**
   * Moves each colour of a tile's squares up to `step` towards its texels, and gives true once they are
   * there. Those in `newCells`, which has a bit for each cell, are taken at once.
   */
  write(tile: Tile, step: number, newCells = 0): boolean {
    const { row, words, uses } = tile;
    const { squares, changed } = this;
    const isHeld = uses.includes(HELD);
    let left = 0;
    for (let v = 0; v < SQUARES_ACROSS; v++) {
      if (!tile.wants(0, v, SQUARES_ACROSS, 1)) continue;
      let at = (row * ATLAS_WIDTH + v * SQUARES_ACROSS) * 4;
      for (let u = 0, i = v * TILE_SIDE; u < SQUARES_ACROSS; u++, i++, at += 4) {
        const a = words[isHeld ? standIn(uses, i, 1, TILE_SIDE) : i];
        const b = words[isHeld ? standIn(uses, i + 1, -1, TILE_SIDE) : i + 1];
        const c = words[isHeld ? standIn(uses, i + TILE_SIDE, 1, -TILE_SIDE) : i + TILE_SIDE];
        const d =
          words[isHeld ? standIn(uses, i + TILE_SIDE + 1, -1, -TILE_SIDE) : i + TILE_SIDE + 1];
        // The four words are the rows of a square of bytes, which is turned over to give its columns.
        const evenUpper = (a & 0xff00ff) | ((b & 0xff00ff) << 8);
        const evenLower = (c & 0xff00ff) | ((d & 0xff00ff) << 8);
        const oddUpper = ((a >> 8) & 0xff00ff) | (b & ~0xff00ff);
        const oddLower = ((c >> 8) & 0xff00ff) | (d & ~0xff00ff);
        const red = (evenUpper & 0xffff) | (evenLower << 16);
        const green = (oddUpper & 0xffff) | (oddLower << 16);
        const blue = (evenUpper >>> 16) | (evenLower & ~0xffff);
        const wavers = (oddUpper >>> 16) | (oddLower & ~0xffff);
        const cell = ((v / TEXELS_PER_CELL) | 0) * TILE_CELLS + ((u / TEXELS_PER_CELL) | 0);
        if (step === AT_ONCE || ((newCells >> cell) & 1) === 1) {
          squares[at] = red;
          squares[at + 1] = green;
          squares[at + 2] = blue;
          squares[at + 3] = wavers;
          continue;
        }
        left |= approach(squares, at, red, step, 8) | approach(squares, at + 1, green, step, 8);
        left |= approach(squares, at + 2, blue, step, 8) | approach(squares, at + 3, wavers, 1, 4);
      }
    }
    if (changed.count < ATLAS_ROWS) changed.rows[changed.count++] = row;
    return left === 0;
  }

  /** Gives a tile another's squares to fade from. */
  copy(from: Tile, to: Tile): void {
    const length = ATLAS_WIDTH * 4;
    this.squares.copyWithin(to.row * length, from.row * length, (from.row + 1) * length);
  }

  private unfile(tile: Tile): void {
    const chain = chainOf(tile.facing, tile.plane, tile.tileU, tile.tileV);
    let before = this.chains[chain];
    if (before === tile) this.chains[chain] = tile.next;
    while (before && before.next !== tile) before = before.next;
    if (before) before.next = tile.next;
  }
}

/**
 * The texel that lights one corner of a square. A held one is dark on the lit side of its wall. But if
 * another corner is free then no wall crosses the square, and that corner's light is right for all of it.
 */
function standIn(uses: Uint8Array, texel: number, across: number, down: number): number {
  if (uses[texel] !== HELD) return texel;
  if (uses[texel + across] === USED) return texel + across;
  if (uses[texel + down] === USED) return texel + down;
  return uses[texel + across + down] === USED ? texel + across + down : texel;
}

/** Moves each of a word's fields, of so many bits, up to `step` towards that of another. Gives the bits that still differ. */
function approach(words: Uint32Array, at: number, to: number, step: number, bits: number): number {
  const from = words[at] | 0;
  if (from === to) return 0;
  const mask = (1 << bits) - 1;
  let fields = 0;
  for (let shift = 0; shift < 32; shift += bits) {
    const field = (from >> shift) & mask;
    fields |= Math.max(field - step, Math.min(field + step, (to >> shift) & mask)) << shift;
  }
  words[at] = fields;
  return fields ^ to;
}

function older(a: Tile, b: Tile): Tile {
  return b.wantedIn < a.wantedIn ? b : a;
}

function chainOf(facing: Facing, plane: number, tileU: number, tileV: number): number {
  return scramble(facing + plane * 7 + tileU * 4099 + tileV * 524_309) & (CHAINS - 1);
}
