import type { Side } from '../math/sides';
import type { Light } from './light';
import { NO_SLOT, type Span } from '../world/column';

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

export class Tile {
  facing: Facing = FLOOR;
  /** The plane's x, y or z, in texels. For charts, the id of their page. */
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
  /** For each texel: the x, y and z of its sample. */
  readonly points = new Float32Array(TILE_TEXELS * 3);
  readonly watch = new SlotWatch();
  /** The first of a chain: the sun's, or else the nearest lamp's. */
  contributions: Contribution | null = null;
  /** It has only the even ambient light, and so is never baked. */
  isPlain = false;

  /** Its row of the atlas. */
  constructor(readonly row: number) {}
}

/** The doors and lifts that some baked light depends on, and how they stood. */
export class SlotWatch {
  /** Setting it back forgets what has been noted since. */
  count = 0;
  private readonly slots: number[] = [];
  private readonly values: number[] = [];

  noteLift({ liftSlot }: Span, slots: Int32Array): void {
    if (liftSlot !== NO_SLOT) this.add(liftSlot, slots);
  }

  noteDoors({ slideSlots }: Span, slots: Int32Array): void {
    for (const slot of slideSlots) this.add(slot, slots);
  }

  hasMoved(slots: Int32Array): boolean {
    for (let i = 0; i < this.count; i++) {
      if (slots[this.slots[i]] !== this.values[i]) return true;
    }
    return false;
  }

  private add(slot: number, slots: Int32Array): void {
    for (let i = 0; i < this.count; i++) if (this.slots[i] === slot) return;
    this.slots[this.count] = slot;
    this.values[this.count++] = slots[slot];
  }
}

export const UNBAKED = 0;
export const ROUGH = 1;
export const FINE = 2;

/** What one light gives one tile. It is kept apart, so that switching a lamp is only a sum. */
export class Contribution {
  light!: Light;
  detail = UNBAKED;
  lit = false;
  /** If not, `amounts` is missing or left over. */
  reaches = false;
  amounts: Float32Array | null = null;
  readonly watch = new SlotWatch();
  /** That of the tile's next light, which is further away. */
  next: Contribution | null = null;
}

/**
 * Tiles share these, as most of the lamps that are tried on one turn out not to reach it. Only those
 * that do are given `amounts`, which is nearly all of the memory.
 */
export class SpareContributions {
  private bare: Contribution | null = null;
  private withAmounts: Contribution | null = null;

  take(light: Light, next: Contribution | null): Contribution {
    const contribution = this.bare ?? new Contribution();
    this.bare = contribution.next;
    contribution.light = light;
    contribution.next = next;
    contribution.detail = UNBAKED;
    contribution.lit = contribution.reaches = false;
    contribution.watch.count = 0;
    return contribution;
  }

  /** They still hold whatever they held before. */
  takeAmounts(): Float32Array {
    const giver = this.withAmounts;
    if (!giver?.amounts) return new Float32Array(TILE_TEXELS);
    const { amounts } = giver;
    giver.amounts = null;
    this.withAmounts = this.putBack(giver);
    return amounts;
  }

  /** Gives what came after it. */
  putBack(contribution: Contribution): Contribution | null {
    const { next, amounts } = contribution;
    contribution.next = amounts ? this.withAmounts : this.bare;
    if (amounts) this.withAmounts = contribution;
    else this.bare = contribution;
    return next;
  }
}
