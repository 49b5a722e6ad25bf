/**
 * Boxes: solids that move from cell to cell, such as crates. A box's thing keeps where it is in its
 * own slots. From those, an index of the pieces in each cell is kept in the last of the slots, so a
 * copy of a state brings its index along. The index is a hash table whose chains are in order, so
 * equal positions give equal slots.
 */
import { scramble } from '../math/random';
import { HALF_CELL } from '../math/units';
import { solidsOf, type Span } from './column';
import type { Prism } from './prism';
import { makeSolid, type Solid } from './solid';
import type { Box, World } from './world';

/** The air of one cell. */
export interface CellAir {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
}

/** The part of a box that is in one cell. A box has one piece at rest, and two while it slides. */
export interface BoxPiece {
  readonly box: Box;
  /** In units: where the box's centre is from the cell's, and its bottom from the floor. */
  readonly east: number;
  readonly south: number;
  readonly bottom: number;
  /** The quarter turns that portals have given it, which show only in its pictures. */
  readonly turns: number;
  readonly solid: Solid;
}

/** Where to put a piece. */
export type PiecePlace = CellAir & Pick<BoxPiece, 'east' | 'south' | 'bottom' | 'turns'>;

/** A piece's slots. Pieces are numbered from 1, so that slots of 0 are an empty index. */
const [NEXT, KEY, EAST, SOUTH, BOTTOM, TURNS, PIECE_SLOTS] = [0, 1, 2, 3, 4, 5, 6];
/** The map is tiled with squares of so many cells, which share this many slots between them. */
const SQUARE_BITS = 2;
const SQUARE_SLOTS = 256;
const PIECES_A_BOX = 2;
/** Multiplying by this spreads neighbouring keys over the chains. */
const SPREAD = 0x9e3779b1 | 0;
const NO_PIECES: readonly BoxPiece[] = [];
const STOPS = { bodies: true, hands: true, sight: true, light: 1 };

/** How many slots the index takes. */
export function indexSize(boxes: number): number {
  return boxes === 0 ? 0 : SQUARE_SLOTS + chainsFor(boxes) + boxes * PIECES_A_BOX * PIECE_SLOTS;
}

/** From the first box of the world to the last. */
export function boxesIn(
  world: World,
  slots: Int32Array,
  x: number,
  y: number,
  span: Span,
): readonly BoxPiece[] {
  if (world.boxes.length === 0) return NO_PIECES;
  const key = keyOf(world, x, y, span);
  let found: BoxPiece[] | null = null;
  for (let piece = slots[chainOf(world, key)]; piece !== 0;) {
    const at = slotOf(world, piece);
    if (slots[at + KEY] === key) {
      // A list that began empty would make room for many, and nearly every cell has just one.
      if (found) found.push(readPiece(world, slots, piece));
      else found = [readPiece(world, slots, piece)];
    }
    piece = slots[at + NEXT];
  }
  return found ?? NO_PIECES;
}

/** All that stands in a cell now: the span's own solids, and boxes. */
export function solidsIn(
  world: World,
  slots: Int32Array,
  x: number,
  y: number,
  span: Span,
): readonly Solid[] {
  const solids = solidsOf(span, slots);
  if (!hasBox(world, slots, x, y, span)) return solids;
  return withBoxes(solids, boxesIn(world, slots, x, y, span));
}

/**
 * Every tick asks this of several cells, and it is all that a box at rest costs. So `keyOf` and
 * `chainOf` are written out here: called, they make a whole tick a tenth slower.
 */
export function hasBox(world: World, slots: Int32Array, x: number, y: number, span: Span): boolean {
  const count = world.boxes.length;
  if (count === 0) return false;
  const key = (Math.imul(Math.imul(span.index, world.height) + y, world.width) + x + 1) | 0;
  const chain = (Math.imul(key, SPREAD) >>> 12) & ((8 << (32 - Math.clz32(count))) - 1);
  const first = slots[(world.slotCount - 1 - chain) | 0];
  return first !== 0 && isInChain(world, slots, first, key);
}

function isInChain(world: World, slots: Int32Array, first: number, key: number): boolean {
  for (let piece = first; piece !== 0;) {
    const at = slotOf(world, piece);
    if (slots[at + KEY] === key) return true;
    piece = slots[at + NEXT];
  }
  return false;
}

/** All that is drawn as prisms in a cell now. A box is the same after a turn, but for its pictures. */
export function prismsIn(
  world: World,
  slots: Int32Array,
  { x, y, span }: CellAir,
): readonly Prism[] {
  const pieces = boxesIn(world, slots, x, y, span);
  if (pieces.length === 0) return span.prisms;
  const moved = pieces.flatMap(({ box, east, south, bottom }) =>
    box.prisms.map((prism): Prism => ({
      ...prism,
      outline: prism.outline.map((corner) => [corner[0] + east, corner[1] + south]),
      bottom: [prism.bottom[0] + bottom, 0, 0],
      top: [prism.top[0] + bottom, 0, 0],
    })),
  );
  return [...span.prisms, ...moved];
}

/** Whether a box stands squarely on a cell's floor. */
export function isCovered(world: World, slots: Int32Array, { x, y, span }: CellAir): boolean {
  for (const { east, south, bottom } of boxesIn(world, slots, x, y, span)) {
    if (east === 0 && south === 0 && bottom === 0) return true;
  }
  return false;
}

/** Puts a box's one or two pieces in the index, in place of those that it had. */
export function placeBox(
  world: World,
  slots: Int32Array,
  box: Box,
  places: readonly PiecePlace[],
): void {
  for (let i = 0; i < PIECES_A_BOX; i++) {
    const piece = box.index * PIECES_A_BOX + i + 1;
    const at = slotOf(world, piece);
    if (slots[at + KEY] !== 0) {
      slots[linkTo(world, slots, slots[at + KEY], piece)] = slots[at + NEXT];
      flipInSquare(world, slots, at);
    }
    for (let part = 0; part < PIECE_SLOTS; part++) slots[at + part] = 0;
    if (i >= places.length) continue;

    const { x, y, span, east, south, bottom, turns } = places[i];
    const key = keyOf(world, x, y, span);
    const link = linkTo(world, slots, key, piece);
    slots[at + NEXT] = slots[link];
    slots[at + KEY] = key;
    slots[at + EAST] = east;
    slots[at + SOUTH] = south;
    slots[at + BOTTOM] = bottom;
    slots[at + TURNS] = turns;
    slots[link] = piece;
    flipInSquare(world, slots, at);
  }
}

/** A slot whose value changes whenever a box moves in or near a cell. */
export function slotNear({ slotCount, boxes }: World, x: number, y: number): number {
  const square = ((y >> SQUARE_BITS) << 4) ^ ((x >> SQUARE_BITS) & 15);
  return slotCount - chainsFor(boxes.length) - 1 - (square & (SQUARE_SLOTS - 1));
}

/** That slot holds a hash of each piece, joined by exclusive or, so this both adds one and takes it out. */
function flipInSquare(world: World, slots: Int32Array, at: number): void {
  const cell = (slots[at + KEY] - 1) % world.cells.length;
  let hash = 0;
  for (let part = KEY; part < PIECE_SLOTS; part++) hash = scramble(hash + slots[at + part]);
  slots[slotNear(world, cell % world.width, Math.floor(cell / world.width))] ^= hash >> 3;
}

function withBoxes(solids: readonly Solid[], pieces: readonly BoxPiece[]): Solid[] {
  return [...solids, ...pieces.map(({ solid }) => solid)];
}

/** The slot that points to a piece in its chain, or would. */
function linkTo(world: World, slots: Int32Array, key: number, piece: number): number {
  let link = chainOf(world, key);
  while (slots[link] !== 0 && slots[link] < piece) link = slotOf(world, slots[link]) + NEXT;
  return link;
}

/** The last answer for each piece, as making a solid costs far more than finding one. */
const lastRead = new WeakMap<Box, BoxPiece[]>();

function readPiece(world: World, slots: Int32Array, piece: number): BoxPiece {
  const box = world.boxes[Math.floor((piece - 1) / PIECES_A_BOX)];
  const at = slotOf(world, piece);
  const east = slots[at + EAST];
  const south = slots[at + SOUTH];
  const bottom = slots[at + BOTTOM];
  const turns = slots[at + TURNS];
  const pieces = lastRead.get(box) ?? [];
  const last = pieces[piece % PIECES_A_BOX] as BoxPiece | undefined;
  if (last?.east === east && last.south === south && last.bottom === bottom && last.turns === turns)
    return last;

  const [left, right] = [Math.max(east, 0) - HALF_CELL, Math.min(east, 0) + HALF_CELL];
  const [back, front] = [Math.max(south, 0) - HALF_CELL, Math.min(south, 0) + HALF_CELL];
  const outline = [
    [left, back],
    [right, back],
    [right, front],
    [left, front],
  ] as const;
  const { thing, height } = box;
  const options = {
    bottom,
    top: bottom + height,
    stops: STOPS,
    isShape: true,
    isBox: true,
    name: thing.kind,
  };
  const solid = makeSolid(outline, options);
  lastRead.set(box, pieces);
  return (pieces[piece % PIECES_A_BOX] = { box, east, south, bottom, turns, solid });
}

/** A number for a cell's air that is never 0. */
function keyOf({ width, height }: World, x: number, y: number, span: Span): number {
  return (span.index * height + y) * width + x + 1;
}

/** A power of two, with room to keep most chains empty. */
function chainsFor(boxes: number): number {
  return 8 << (32 - Math.clz32(boxes));
}

/** The chains come last of all, so they are counted back from the end. */
function chainOf({ slotCount, boxes }: World, key: number): number {
  return slotCount - 1 - ((Math.imul(key, SPREAD) >>> 12) & (chainsFor(boxes.length) - 1));
}

function slotOf({ slotCount, boxes }: World, piece: number): number {
  return slotCount - indexSize(boxes.length) + (piece - 1) * PIECE_SLOTS;
}
