import { CELL, HALF_CELL } from '../math/units';
import type { Thing } from '../world/column';
import { RULES_VERSION } from './rules';

/** All that changes in play. Whole numbers only, and never the grid, so a copy is small. */
export interface State {
  /** The version of the rules that this game is played by. */
  readonly rules: number;
  tick: number;
  readonly player: Player;
  inventory: Inventory;
  finished: boolean;
  /** The state of every thing; see `Thing.slot`. */
  readonly slots: Int32Array;
  /** The indexes, in order, of the things that have work to do each tick. The rest cost nothing. */
  awake: number[];
  /** The indexes of the things whose wires changed in the last tick. */
  signalled: number[];
}

/** In units and hundredths of a degree (see math/units). */
export interface Player {
  x: number;
  y: number;
  /** The height of the feet. */
  z: number;
  /** The cell that the centre is in. On an edge, that is the one it was walking into. */
  cellX: number;
  cellY: number;
  heading: number;
  pitch: number;
  /** The quarter turns that portals have added to the heading, which the compass takes off again. */
  twist: number;
  /** Ticks along the curve of a jump, or 0 on the ground. A fall starts at the curve's top. */
  arc: number;
  crouched: boolean;
  /** The distance walked since the last footstep. */
  stride: number;
  /** Whether the last move was blocked, so that a wall bumps once and not every tick. */
  blocked: boolean;
}

export const KEY_COLORS = ['red', 'green', 'blue', 'yellow', 'purple', 'white'] as const;
export type KeyColor = (typeof KEY_COLORS)[number];

export function isKeyColor(name: string): name is KeyColor {
  return KEY_COLORS.includes(name as KeyColor);
}

/**
 * What the player holds: a count for each item's name. It is replaced and never changed, so copies
 * of a state can share it.
 */
export type Inventory = ReadonlyMap<string, number>;

export function countHeld({ inventory }: State, item: string): number {
  return inventory.get(item) ?? 0;
}

export function holds(state: State, item: string): boolean {
  return countHeld(state, item) > 0;
}

export function setHeld(state: State, item: string, count: number): void {
  const inventory = new Map(state.inventory);
  if (count > 0) inventory.set(item, count);
  else inventory.delete(item);
  state.inventory = inventory;
}

/** A state in which nothing has happened, and no thing has yet set its slots. */
export function blankState(
  slotCount: number,
  { x, y, z, heading, pitch, twist }: Pick<Player, 'x' | 'y' | 'z' | 'heading' | 'pitch' | 'twist'>,
  rules: number = RULES_VERSION,
): State {
  return {
    rules,
    tick: 0,
    player: {
      x,
      y,
      z,
      cellX: Math.floor((x + HALF_CELL) / CELL),
      cellY: Math.floor((y + HALF_CELL) / CELL),
      heading,
      pitch,
      twist,
      arc: 0,
      crouched: false,
      stride: 0,
      blocked: false,
    },
    inventory: new Map(),
    finished: false,
    slots: new Int32Array(slotCount),
    awake: [],
    signalled: [],
  };
}

export function cloneState(state: State): State {
  const { player, slots, awake, signalled } = state;
  return stateOf(state, clonePlayer(player), slots.slice(), awake.slice(), signalled.slice());
}

/** A state that shares all but its player with another. */
export function withPlayer(state: State, player: Player): State {
  return stateOf(state, player, state.slots, state.awake, state.signalled);
}

// The solver makes millions of copies, and naming each field is much quicker than spreading them.

function stateOf(
  { rules, tick, inventory, finished }: State,
  player: Player,
  slots: Int32Array,
  awake: number[],
  signalled: number[],
): State {
  return { rules, tick, player, inventory, finished, slots, awake, signalled };
}

export function clonePlayer(player: Player): Player {
  const { x, y, z, cellX, cellY, heading, pitch, twist, arc, crouched, stride, blocked } = player;
  return { x, y, z, cellX, cellY, heading, pitch, twist, arc, crouched, stride, blocked };
}

/** Whether the player's centre is in a thing's cell and span. */
export function isPlayerAt({ x, y, span }: Thing, { player }: State): boolean {
  return (
    player.cellX === x && player.cellY === y && player.z >= span.floor && player.z < span.ceiling
  );
}
