import { scramble } from '../../math/random';
import { Tile, TILE_SIDE, type Facing } from './tile';

export const ATLAS_SIDE = 1024;
const TILES_ACROSS = Math.floor(ATLAS_SIDE / TILE_SIDE);
const CHAINS = 4096;

/** One texture's worth of tiles. When it is full, those longest out of sight make way. */
export class Atlas {
  /** Red, green, blue and a spare byte for each texel. */
  readonly texels = new Uint8Array(ATLAS_SIDE * ATLAS_SIDE * 4);
  /** The rows that have changed since `markClean`. */
  firstDirtyRow = ATLAS_SIDE;
  lastDirtyRow = -1;

  private readonly tiles: Tile[] = [];
  private readonly chains = new Array<Tile | null>(CHAINS).fill(null);
  private places = 0;

  /** A tile that is never looked up and never given away. */
  reserve(): Tile {
    const place = this.places++;
    return new Tile(
      (place % TILES_ACROSS) * TILE_SIDE,
      Math.floor(place / TILES_ACROSS) * TILE_SIDE,
    );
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
    if (this.places < TILES_ACROSS * TILES_ACROSS) {
      return this.tiles[this.tiles.push(this.reserve()) - 1];
    }
    const oldest = this.tiles.reduce((a, b) => (b.frame < a.frame ? b : a));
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

  markDirty({ atlasY }: Tile): void {
    this.firstDirtyRow = Math.min(this.firstDirtyRow, atlasY);
    this.lastDirtyRow = Math.max(this.lastDirtyRow, atlasY + TILE_SIDE - 1);
  }

  markClean(): void {
    this.firstDirtyRow = ATLAS_SIDE;
    this.lastDirtyRow = -1;
  }

  private unfile(tile: Tile): void {
    const chain = chainOf(tile.facing, tile.plane, tile.tileU, tile.tileV);
    let before = this.chains[chain];
    if (before === tile) this.chains[chain] = tile.next;
    while (before && before.next !== tile) before = before.next;
    if (before) before.next = tile.next;
  }
}

function chainOf(facing: Facing, plane: number, tileU: number, tileV: number): number {
  return scramble(facing + plane * 7 + tileU * 4099 + tileV * 524_309) & (CHAINS - 1);
}
