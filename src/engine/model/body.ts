import {
  EAST,
  isEastWest,
  NORTH,
  SOUTH,
  STEP_X,
  STEP_Y,
  turnedX,
  turnedY,
  turnSide,
  WEST,
  type Side,
} from '../math/sides';
import { CELL, HALF_CELL } from '../math/units';
import { floorOf, gapOf, spanAt, type Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { columnAt, type World } from '../world/world';
import { BLOCK_HALF_WIDTH, BODY_HALF_WIDTH, CROUCHED_HEIGHT, STANDING_HEIGHT } from './rules';
import type { Player, State } from './state';

/** The highest floor and the lowest ceiling in the cells that a body overlaps. */
export interface Room {
  floor: number;
  ceiling: number;
}

export function bodyHeight(player: Player): number {
  return player.crouched ? CROUCHED_HEIGHT : STANDING_HEIGHT;
}

/** The air that the player's centre is in. */
export function playerSpan(world: World, player: Player): Span {
  return spanAt(columnAt(world, player.cellX, player.cellY), player.z) as Span;
}

/**
 * The room around the player if they were moved by (dx, dy), or null if they would not fit there
 * even by stepping `climb` up. The answer is good until the next call.
 */
export function roomAround(
  world: World,
  state: State,
  dx: number,
  dy: number,
  climb: number,
): Room | null {
  return gauge.measure(world, state, dx, dy, climb) ? gauge : null;
}

/** The body overlaps its own cell, at most one neighbour on each axis, and the corner between. */
class Gauge implements Room {
  floor = 0;
  ceiling = 0;
  private readonly crossing = new Crossing();
  private world!: World;
  private slots!: Int32Array;
  /** A height that is inside the body however it steps, and so picks one opening of a side. */
  private waist = 0;

  measure(world: World, state: State, dx: number, dy: number, climb: number): boolean {
    const { player } = state;
    const { cellX, cellY, z } = player;
    this.world = world;
    this.slots = state.slots;
    this.waist = z + climb;
    this.floor = -Infinity;
    this.ceiling = Infinity;

    const span = playerSpan(world, player);
    const x = player.x + dx - cellX * CELL;
    const y = player.y + dy - cellY * CELL;
    const sideX = overhang(x, WEST, EAST);
    const sideY = overhang(y, NORTH, SOUTH);
    // The corner is reached both ways round, as portals can make those two different cells.
    return (
      this.include(span, x, y, 0) &&
      (sideX === null || this.includeAcross(cellX, cellY, span, x, y, 0, sideX, sideY)) &&
      (sideY === null || this.includeAcross(cellX, cellY, span, x, y, 0, sideY, sideX)) &&
      this.floor <= z + climb &&
      Math.max(this.floor, z) + bodyHeight(player) <= this.ceiling
    );
  }

  /** (x, y) is the body's centre from the cell's; `rise` is what portals added on the way here. */
  private includeAcross(
    cellX: number,
    cellY: number,
    span: Span,
    x: number,
    y: number,
    rise: number,
    side: Side,
    thenSide: Side | null,
  ): boolean {
    const crossing = cross(this.world, this.slots, cellX, cellY, span, side, this.crossing);
    const face = crossing.openingAt(this.waist + rise);
    if (!face?.span) return false;
    if (face.top - rise < this.ceiling) this.ceiling = face.top - rise;

    const shiftedX = x - STEP_X[side] * CELL;
    const shiftedY = y - STEP_Y[side] * CELL;
    const nextX = turnedX(shiftedX, shiftedY, face.turns);
    const nextY = turnedY(shiftedX, shiftedY, face.turns);
    const nextRise = rise + face.rise;
    if (!this.include(face.span, nextX, nextY, nextRise)) return false;
    if (thenSide === null) return true;
    const nextSide = turnSide(thenSide, face.turns);
    return this.includeAcross(face.x, face.y, face.span, nextX, nextY, nextRise, nextSide, null);
  }

  private include(span: Span, x: number, y: number, rise: number): boolean {
    let floor = floorOf(span, this.slots) - rise;
    const blockReach = BLOCK_HALF_WIDTH + BODY_HALF_WIDTH;
    if (span.blockHeight > 0 && Math.abs(x) < blockReach && Math.abs(y) < blockReach) {
      floor += span.blockHeight;
    }
    if (floor > this.floor) this.floor = floor;
    if (span.ceiling - rise < this.ceiling) this.ceiling = span.ceiling - rise;

    if (!span.panel) return true;
    const across = isEastWest(span.panel.facing) ? x : y;
    const along = isEastWest(span.panel.facing) ? y : x;
    const gap = gapOf(span.panel, this.slots);
    return (
      Math.abs(across) >= BODY_HALF_WIDTH ||
      gap >= CELL ||
      Math.abs(along) + BODY_HALF_WIDTH <= gap / 2
    );
  }
}

const gauge = new Gauge();

/** The side of its cell that the body sticks out of, along one axis. */
function overhang(offset: number, lowSide: Side, highSide: Side): Side | null {
  if (offset + BODY_HALF_WIDTH > HALF_CELL) return highSide;
  return offset - BODY_HALF_WIDTH < -HALF_CELL ? lowSide : null;
}
