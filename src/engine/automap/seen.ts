import { MAX_SIDE } from '../map/limits';
import type { Side } from '../math/sides';
import { STANDING_EYE } from '../model/rules';
import type { Span } from '../world/column';
import { compartmentsBy, UNDIVIDED, type Compartment } from '../world/compartments';

/** One byte for each span: a bit for each of its four sides, and one for the air itself. */
const AIR = 1 << 4;
/** Bytes are kept in tiles of 16 by 16 cells, so a huge map costs only what was seen of it. */
const TILE_BITS = 4;
const TILE_MASK = (1 << TILE_BITS) - 1;
const TILE_BYTES = 1 << (2 * TILE_BITS);
const TILES_ACROSS = MAX_SIDE >> TILE_BITS;
/** Where thin walls divide a span, a second byte has a bit for each compartment. Its tiles start here. */
const COMPARTMENT_TILES = 1 << 20;
/** Any past this many in one cell share the last bit. */
const MOST_COMPARTMENTS = 8;

/** On a plan, a wall is whatever hides things from someone who stands. */
export const compartmentsOf = compartmentsBy(
  ({ stops, bottom, top }) => stops.sight && bottom < STANDING_EYE && top > STANDING_EYE,
);

/** A span that was first seen by standing in it or through a portal, and the compass's twist there. */
type Entrance = readonly [x: number, y: number, spanIndex: number, twist: number];

/** Plain data, fit for JSON. Each tile is its number, then pairs of a byte and how often it repeats. */
interface SavedSeen {
  readonly tiles: readonly (readonly number[])[];
  readonly entrances: readonly Entrance[];
}

/** The air spans, and the sides of them, that the player has seen. Play never depends on it. */
export class Seen {
  /** Goes up whenever something new is seen. */
  version = 0;
  /** Oldest first. Every seen span can be reached from one without passing a portal. */
  readonly entrances: Entrance[] = [];
  private readonly tiles = new Map<number, Uint8Array>();
  /** A ray stays in one tile for many cells. */
  private lastKey = -1;
  private lastTile: Uint8Array = new Uint8Array(0);

  static restore({ tiles, entrances }: SavedSeen): Seen {
    const seen = new Seen();
    for (const entrance of entrances) seen.entrances.push(entrance);
    for (const [key, ...runs] of tiles) {
      const tile = new Uint8Array(TILE_BYTES);
      for (let i = 0, at = 0; i < runs.length; i += 2) tile.fill(runs[i], at, (at += runs[i + 1]));
      seen.tiles.set(key, tile);
    }
    return seen;
  }

  save(): SavedSeen {
    const tiles = [...this.tiles].map(([key, tile]) => {
      const runs = [key];
      tile.forEach((byte, i) =>
        byte === tile[i - 1] ? runs[runs.length - 1]++ : runs.push(byte, 1),
      );
      return runs;
    });
    return { tiles, entrances: [...this.entrances] };
  }

  /** Adds all that was seen in another walk of the same world. */
  add(other: Seen): void {
    for (const entrance of other.entrances) this.entrances.push(entrance);
    for (const [key, theirs] of other.tiles) {
      const ours = this.tiles.get(key);
      this.tiles.set(
        key,
        theirs.map((byte, i) => byte | (ours?.[i] ?? 0)),
      );
    }
    this.lastKey = -1;
    this.version++;
  }

  has(x: number, y: number, span: Span): boolean {
    return this.bitsAt(x, y, span) !== 0;
  }

  hasSide(x: number, y: number, span: Span, side: Side): boolean {
    return (this.bitsAt(x, y, span) & (1 << side)) !== 0;
  }

  /** Whether a compartment of a span was seen. A door's strip is seen from either side. */
  hasCompartment(x: number, y: number, span: Span, compartment: Compartment | null): boolean {
    if (!compartment) return false;
    if (compartmentsOf(span) === UNDIVIDED) return this.has(x, y, span);
    const bits = this.tiles.get(COMPARTMENT_TILES + tileKey(x, y, span))?.[indexInTile(x, y)] ?? 0;
    const isMarked = (each: Compartment): boolean => (bits & bitOf(each)) !== 0;
    return (
      isMarked(compartment) || (compartment.door !== null && compartment.neighbours.some(isMarked))
    );
  }

  /** Marks a span, and the sides whose bits are set. True if the span had not been seen before. */
  mark(x: number, y: number, span: Span, sides: number): boolean {
    return this.setBits(tileKey(x, y, span), indexInTile(x, y), AIR | sides) === 0;
  }

  /** Marks the compartment of a span that holds a place, which is in cells from its centre. */
  markPlace(x: number, y: number, span: Span, east: number, south: number): void {
    const compartments = compartmentsOf(span);
    const compartment = compartments !== UNDIVIDED && compartments.at(east, south);
    if (!compartment) return;
    this.setBits(COMPARTMENT_TILES + tileKey(x, y, span), indexInTile(x, y), bitOf(compartment));
  }

  /** Gives the byte as it was before. */
  private setBits(key: number, index: number, bits: number): number {
    if (key !== this.lastKey) {
      if (!this.tiles.has(key)) this.tiles.set(key, new Uint8Array(TILE_BYTES));
      this.lastKey = key;
      this.lastTile = this.tiles.get(key) as Uint8Array;
    }
    const tile = this.lastTile;
    const before = tile[index];
    tile[index] |= bits;
    if (tile[index] !== before) this.version++;
    return before;
  }

  private bitsAt(x: number, y: number, span: Span): number {
    return this.tiles.get(tileKey(x, y, span))?.[indexInTile(x, y)] ?? 0;
  }
}

function bitOf({ index }: Compartment): number {
  return 1 << Math.min(index, MOST_COMPARTMENTS - 1);
}

function tileKey(x: number, y: number, span: Span): number {
  return (span.index * TILES_ACROSS + (y >> TILE_BITS)) * TILES_ACROSS + (x >> TILE_BITS);
}

function indexInTile(x: number, y: number): number {
  return ((y & TILE_MASK) << TILE_BITS) | (x & TILE_MASK);
}
