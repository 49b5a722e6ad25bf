import * as z from 'zod/mini';
import { opposite, STEP_X, STEP_Y, type Side } from '../math/sides';
import { CELL, toCells, toUnits } from '../math/units';
import { numberBetween } from '../model/fields';
import { defineKind, type Kind, type Play } from '../model/kind';
import { boxAhead } from '../model/box-ahead';
import { restingHeight, wayOut } from '../model/pushing';
import type { State } from '../model/state';
import { boxesIn, placeBox, type CellAir, type PiecePlace } from '../world/boxes';
import { floorOf, type Thing } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { WHITE } from '../world/material';
import { columnAt, type Box, type World } from '../world/world';

const [X, Y, SPAN, BOTTOM, SIDE, BEHIND, SPEED, TURNS, SLOTS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const BATTEN_TINT = 0xb87c48;

/** Units a tick: it crosses a cell in 16 ticks. */
const SLIDE_SPEED = CELL / 16;
/** What a fall gains each tick, and the most that it reaches, in units a tick. */
const GRAVITY = toUnits(0.005);
const FASTEST_FALL = toUnits(0.2);

const crossing = new Crossing();

export const crate: Kind = defineKind({
  name: 'crate',
  most: 5000,
  sounds: ['crate-push', 'crate-stuck', 'crate-land'],
  undoable: 'crate-push',
  fields: z.strictObject({
    height: z._default(numberBetween(0.1, 4), 0.5),
    material: z.optional(z.string()),
  }),
  gameplay: ['height'],
  state: {
    x: 'The cell that it is in, or is sliding into.',
    y: 'The same, from north to south.',
    span: "Which of that cell's stretches of air it is in, from 0 for the lowest.",
    bottom: 'How far it is above the floor there, in millionths of a cell.',
    side: 'The way that it slides: 0 for north, then clockwise.',
    behind: 'How far it has still to slide, in millionths of a cell.',
    speed: 'How fast it falls, in millionths of a cell a tick.',
    turns: 'The quarter turns that portals have given it.',
  },
  ranges: (_, { width, height }) => [
    [0, width - 1],
    [0, height - 1],
    [0, Infinity],
    [0, Infinity],
    [0, 3],
    [0, CELL],
    [0, FASTEST_FALL],
    [0, 3],
  ],

  behaviour: () => ({}),

  fault(thing, world) {
    const { span } = thing;
    const top = startingBottom(world, thing) + boxOf(world, thing).height;
    if (span.solids.some(({ stops, bottom }) => stops.bodies && bottom < top)) {
      const message = 'shares its cell with something solid. Move one of the two.';
      return { severity: 'error', field: 'kind', message };
    }
    const lacking = toCells(top - (span.ceiling - span.floor));
    const message = `does not fit under the ceiling. Lower "height" by ${lacking}, or raise the ceiling.`;
    return lacking > 0 ? { severity: 'error', field: 'height', message } : null;
  },
  fixture: ({ fields: { height, material } }) => ({
    box: material
      ? { height, material, tint: WHITE }
      : { height, material: 'wood', tint: BATTEN_TINT, boards: 'planks' },
  }),

  begin({ world, state }, thing) {
    putAtStart(world, state, thing);
  },
  refit(thing, state, world) {
    putAtStart(world, state, thing);
  },
  restore(thing, { slots }, world) {
    const box = boxOf(world, thing);
    const pieces = piecesOf(world, slots, box);
    if (pieces) placeBox(world, slots, box, pieces);
    return pieces !== null;
  },

  prompt: (thing, state) => (isMoving(thing, state.slots) ? null : 'Push the crate'),
  refuses: (thing, state, world) => destinationOf(world, state, thing) === null,
  onUse(play, thing) {
    const { world, state } = play;
    const destination = destinationOf(world, state, thing);
    if (destination && moveTo(play, thing, destination)) emitAtCrate(play, thing, 'crate-push');
    else emitAtCrate(play, thing, 'crate-stuck', 'It will not move that way');
  },
  onTick(play, thing) {
    const { world, state } = play;
    const now = slotsOf(thing, state.slots);
    if (now[BEHIND] > 0) {
      now[BEHIND] = Math.max(0, now[BEHIND] - SLIDE_SPEED);
      if (now[BEHIND] === 0) now[SIDE] = 0;
      moveTo(play, thing, now);
      return true;
    }
    const air = airOf(world, state.slots, thing) as CellAir;
    const rest = restingHeight(world, state.slots, boxOf(world, thing), air, now[BOTTOM]);
    if (now[BOTTOM] === rest && now[SPEED] === 0) return false;
    const speed = Math.min(now[SPEED] + GRAVITY, FASTEST_FALL);
    now[BOTTOM] = Math.max(rest, now[BOTTOM] - speed);
    now[SPEED] = now[BOTTOM] === rest ? 0 : speed;
    if (moveTo(play, thing, now) && now[SPEED] === 0) emitAtCrate(play, thing, 'crate-land');
    return true;
  },
});

function boxOf({ boxes }: World, { index }: Thing): Box {
  // Boxes are in the order of their things, so this is a binary search.
  let [low, high] = [0, boxes.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (boxes[middle].thing.index < index) low = middle + 1;
    else high = middle;
  }
  return boxes[low];
}

function isMoving({ slot }: Thing, slots: Int32Array): boolean {
  return slots[slot + BEHIND] > 0 || slots[slot + SPEED] > 0;
}

/** Where it is, or is sliding to. Null only for slots from a damaged save. */
export function airOf(world: World, slots: Int32Array, { slot }: Thing): CellAir | null {
  const [x, y] = [slots[slot + X], slots[slot + Y]];
  const span = columnAt(world, x, y).spans.at(slots[slot + SPAN]);
  return span ? { x, y, span } : null;
}

/** Crates that are placed in one cell stand on each other. */
function startingBottom(world: World, thing: Thing): number {
  let bottom = 0;
  for (let i = boxOf(world, thing).index - 1; world.boxes[i]?.thing.span === thing.span; i--) {
    bottom += world.boxes[i].height;
  }
  return bottom;
}

function putAtStart(world: World, { slots }: State, thing: Thing): void {
  const bottom = startingBottom(world, thing);
  put(world, slots, boxOf(world, thing), [thing.x, thing.y, thing.span.index, bottom, 0, 0, 0, 0]);
}

function slotsOf({ slot }: Thing, slots: Int32Array): number[] {
  const values: number[] = [];
  for (let part = 0; part < SLOTS; part++) values.push(slots[slot + part]);
  return values;
}

/** Gives it new slots, and returns where its pieces then are. */
function put(world: World, slots: Int32Array, box: Box, values: readonly number[]): PiecePlace[] {
  for (let part = 0; part < SLOTS; part++) slots[box.thing.slot + part] = values[part];
  const pieces = piecesOf(world, slots, box) as PiecePlace[];
  placeBox(world, slots, box, pieces);
  return pieces;
}

/** Where its slots say that it is. Null if it does not fit there. */
function piecesOf(world: World, slots: Int32Array, { thing, height }: Box): PiecePlace[] | null {
  const air = airOf(world, slots, thing);
  const bottom = slots[thing.slot + BOTTOM];
  const side = slots[thing.slot + SIDE];
  const behind = slots[thing.slot + BEHIND];
  const turns = slots[thing.slot + TURNS];
  if (!air || bottom + height > air.span.ceiling - air.span.floor) return null;
  const front = {
    x: air.x,
    y: air.y,
    span: air.span,
    east: 0 - STEP_X[side] * behind,
    south: 0 - STEP_Y[side] * behind,
    bottom,
    turns,
  };
  if (behind === 0) return [front];

  const z = floorOf(air.span, slots) + bottom;
  cross(world, slots, air.x, air.y, air.span, opposite(side as Side), crossing);
  const face = crossing.openingAt(z);
  if (!face?.span) return null;
  const { x, y, span, passage } = face;
  const east = passage.x(front.east, front.south, CELL);
  const south = passage.y(front.east, front.south, CELL);
  const above = z + passage.rise - floorOf(span, slots);
  return [front, { x, y, span, east, south, bottom: above, turns: (turns + passage.turns) & 3 }];
}

/** Its slots at the start of the push that the player would give it. Null if something is in the way. */
function destinationOf(world: World, state: State, thing: Thing): number[] | null {
  const { slots } = state;
  const push = boxAhead(world, state);
  if (push?.box.thing !== thing) return null;
  const air = airOf(world, slots, thing) as CellAir;
  const bottom = slots[thing.slot + BOTTOM];
  // It must stand firm. For one tick before it falls, it has no speed and nothing under it.
  const under = boxesIn(world, slots, air.x, air.y, air.span).filter((one) => one.bottom < bottom);
  if (under.some(({ box }) => isMoving(box.thing, slots))) return null;
  if (restingHeight(world, slots, push.box, air, bottom) < bottom) return null;
  const face = wayOut(world, slots, push.box, air, bottom, push.side);
  if (!face?.span) return null;
  const { x, y, span, passage } = face;
  const bottomBeyond = floorOf(air.span, slots) + bottom + passage.rise - floorOf(span, slots);
  const turns = (slots[thing.slot + TURNS] + passage.turns) & 3;
  return [x, y, span.index, bottomBeyond, passage.side(push.side), CELL - SLIDE_SPEED, 0, turns];
}

/** Gives it new slots, unless the player is in the way. */
function moveTo(play: Play, thing: Thing, values: readonly number[]): boolean {
  const { world, state } = play;
  const box = boxOf(world, thing);
  const before = slotsOf(thing, state.slots);
  const left = piecesOf(world, state.slots, box) as PiecePlace[];
  const cells = left.concat(put(world, state.slots, box, values));
  if (!play.fitPlayer()) return (put(world, state.slots, box, before), false);

  // All in its cells is kept awake while it moves: plates, doors, and the crates that it holds up.
  for (const air of cells) {
    play.reshape(air);
    for (const other of air.span.things) play.wake(other);
    for (const piece of boxesIn(world, state.slots, air.x, air.y, air.span))
      play.wake(piece.box.thing);
  }
  return true;
}

/** A sound comes from where the crate is now. */
function emitAtCrate(play: Play, thing: Thing, what: string, text?: string): void {
  play.emit({ ...thing, ...airOf(play.world, play.state.slots, thing) }, what, text);
}
