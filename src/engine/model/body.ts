import { EAST, NORTH, SOUTH, WEST, type Side } from '../math/sides';
import { CELL, HALF_CELL, toCells } from '../math/units';
import { floorOf, solidsOf, spanAt, type Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import type { Line } from '../world/line';
import { overlaps } from '../world/solid';
import { columnAt, type World } from '../world/world';
import {
  BODY_HALF_WIDTH,
  CROUCHED_EYE,
  CROUCHED_HEIGHT,
  STANDING_EYE,
  STANDING_HEIGHT,
} from './rules';
import type { Player, State } from './state';

/** The highest floor and the lowest ceiling that a body overlaps. A solid's top counts as a floor. */
export interface Clearance {
  floor: number;
  ceiling: number;
}

export function bodyHeight(player: Player): number {
  return player.crouched ? CROUCHED_HEIGHT : STANDING_HEIGHT;
}

export function eyeHeight(player: Player): number {
  return player.z + (player.crouched ? CROUCHED_EYE : STANDING_EYE);
}

/** Starts a line at the player's eye. */
export function lineFromEye(line: Line, world: World, player: Player): Line {
  const { cellX, cellY } = player;
  const [x, y] = [toCells(player.x - cellX * CELL), toCells(player.y - cellY * CELL)];
  return line.from(cellX, cellY, playerSpan(world, player), x, y, toCells(eyeHeight(player)));
}

/** The air that the player's centre is in. */
export function playerSpan(world: World, player: Player): Span {
  return spanAt(columnAt(world, player.cellX, player.cellY), player.z) as Span;
}

/**
 * The player's clearance if they were moved by (dx, dy), or null if they would not fit there even by
 * stepping `climb` up. The answer is good until the next call.
 */
export function clearanceAt(
  world: World,
  state: State,
  dx: number,
  dy: number,
  climb: number,
): Clearance | null {
  return bodyFit.measure(world, state, dx, dy, climb) ? bodyFit : null;
}

/** The body overlaps its own cell, at most one neighbour on each axis, and the corner between. */
class BodyFit implements Clearance {
  floor = 0;
  ceiling = 0;
  private readonly crossing = new Crossing();
  private world!: World;
  private slots!: Int32Array;
  /** The highest that the feet can be. It is inside the body, and so picks one opening of a side. */
  private highestStep = 0;

  measure(world: World, state: State, dx: number, dy: number, climb: number): boolean {
    const { player } = state;
    const { cellX, cellY, z } = player;
    this.world = world;
    this.slots = state.slots;
    this.highestStep = z + climb;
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
    const face = crossing.openingAt(this.highestStep + rise);
    if (!face?.span) return false;
    if (face.top - rise < this.ceiling) this.ceiling = face.top - rise;

    const { passage } = face;
    const nextX = passage.x(x, y, CELL);
    const nextY = passage.y(x, y, CELL);
    const nextRise = rise + passage.rise;
    if (!this.include(face.span, nextX, nextY, nextRise)) return false;
    if (thenSide === null) return true;
    const nextSide = passage.side(thenSide);
    return this.includeAcross(face.x, face.y, face.span, nextX, nextY, nextRise, nextSide, null);
  }

  /** False if the feet cannot step onto what is there. */
  private include(span: Span, x: number, y: number, rise: number): boolean {
    const floor = floorOf(span, this.slots) - rise;
    if (floor > this.floor) this.floor = floor;
    if (span.ceiling - rise < this.ceiling) this.ceiling = span.ceiling - rise;
    for (const solid of solidsOf(span, this.slots)) {
      if (!solid.stops.bodies || !overlaps(solid, x, y, BODY_HALF_WIDTH)) continue;
      this.floor = Math.max(this.floor, floor + solid.height);
    }
    return this.floor <= this.highestStep;
  }
}

const bodyFit = new BodyFit();

/** The side of its cell that the body sticks out of, along one axis. */
function overhang(offset: number, lowSide: Side, highSide: Side): Side | null {
  if (offset + BODY_HALF_WIDTH > HALF_CELL) return highSide;
  return offset - BODY_HALF_WIDTH < -HALF_CELL ? lowSide : null;
}
