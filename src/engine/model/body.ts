import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST, type Side } from '../math/sides';
import { CELL, HALF_CELL, toCells } from '../math/units';
import { solidsIn } from '../world/boxes';
import { floorOf, spanAt, type Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import type { Line } from '../world/line';
import type { Corner } from '../world/outline';
import { NEXT_DOOR, STAY, type Passage } from '../world/passage';
import { overlaps, contactWith, type Contact, type Solid } from '../world/solid';
import { columnAt, type World } from '../world/world';
import { CROUCHED_EYE, CROUCHED_HEIGHT, STANDING_EYE, STANDING_HEIGHT } from './rules';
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

/** A slanted side, 'square' for anything that is met along the grid, or null for nothing. */
export type Obstacle = Contact | 'square' | null;

/** What would stop the player from moving by (dx, dy). */
export function obstacleAhead(
  world: World,
  state: State,
  dx: number,
  dy: number,
  climb: number,
): Obstacle {
  if (bodyFit.measure(world, state, dx, dy, climb)) return null;
  if (bodyFit.shapes.length === 0) return 'square';
  const { footing, ceiling } = bodyFit;
  const [highestStep, height] = [state.player.z + climb, bodyHeight(state.player)];

  // The move may pass through one piece of a wall and end in the next, so all along its way are tried.
  const wayHalfWidth = world.bodyHalfWidth + Math.max(Math.abs(dx), Math.abs(dy));
  bodyFit.measure(world, state, 0, 0, climb, wayHalfWidth);
  let first: Contact | null = null;
  for (const { solid, at, passage, bottom, top } of bodyFit.shapes) {
    // A low shape is a step, unless there is no headroom on it.
    if (top > highestStep ? bottom >= footing + height : top + height <= ceiling) continue;
    const move = [passage.directionX(dx, dy), passage.directionY(dx, dy)] as const;
    const met = contactWith(solid, at, move, world.bodyHalfWidth);
    if (!met || (first && met.time > first.time)) continue;
    const back = passage.inverse();
    const normalX = back.directionX(met.normalX, met.normalY);
    const normalY = back.directionY(met.normalX, met.normalY);
    // A tie is broken in a way that neither a quarter turn nor the order of shapes changes.
    if (!first || met.time < first.time || normalX * first.normalY > normalY * first.normalX) {
      first = { normalX, normalY, gap: met.gap, time: met.time };
    }
  }
  return first && first.normalX * first.normalY !== 0 ? first : 'square';
}

/** A shape that the body overlaps, with the body's centre in the shape's cell and the way there. */
interface Overlap {
  readonly solid: Solid;
  readonly at: Corner;
  readonly passage: Passage;
  readonly bottom: number;
  readonly top: number;
}

/** The body overlaps its own cell, at most one neighbour on each axis, and the corner between. */
class BodyFit implements Clearance {
  floor = 0;
  ceiling = 0;
  /** Where the feet would be after any step up that they can make. */
  footing = 0;
  /** Those that rise above the feet. */
  shapes: Overlap[] = [];
  private readonly crossing = new Crossing();
  private world!: World;
  private slots!: Int32Array;
  /** The highest that the feet can be. It is inside the body, and so picks one opening of a side. */
  private highestStep = 0;
  private height = 0;
  private halfWidth = 0;
  private feet = 0;

  measure(
    world: World,
    state: State,
    dx: number,
    dy: number,
    climb: number,
    halfWidth = world.bodyHalfWidth,
  ): boolean {
    const { player } = state;
    const { cellX, cellY, z } = player;
    this.world = world;
    this.slots = state.slots;
    this.highestStep = z + climb;
    this.height = bodyHeight(player);
    this.halfWidth = halfWidth;
    this.floor = -Infinity;
    this.ceiling = Infinity;
    this.feet = this.footing = z;
    if (this.shapes.length > 0) this.shapes = [];

    const span = playerSpan(world, player);
    const x = player.x + dx - cellX * CELL;
    const y = player.y + dy - cellY * CELL;
    const sideX = overhang(x, halfWidth, WEST, EAST);
    const sideY = overhang(y, halfWidth, NORTH, SOUTH);
    this.include(cellX, cellY, span, x, y, STAY);
    // The corner is reached both ways round, as portals can make those two different cells.
    if (sideX !== null) this.includeAcross(cellX, cellY, span, x, y, STAY, sideX, sideY);
    if (sideY !== null) this.includeAcross(cellX, cellY, span, x, y, STAY, sideY, sideX);
    return this.floor <= this.highestStep && Math.max(this.floor, z) + this.height <= this.ceiling;
  }

  /** (x, y) is the body's centre from the cell's, and `route` leads from the body's own cell to it. */
  private includeAcross(
    cellX: number,
    cellY: number,
    span: Span,
    x: number,
    y: number,
    route: Passage,
    side: Side,
    thenSide: Side | null,
  ): void {
    const { world } = this;
    const besideX = cellX + STEP_X[side];
    const besideY = cellY + STEP_Y[side];
    const isBare = span.solids.length === 0 && !span.portals;
    if (isBare && columnAt(world, besideX, besideY) === columnAt(world, cellX, cellY)) {
      // Most neighbours are alike and add nothing, and skipping `cross` for them makes a tick much quicker.
      const nextX = x - STEP_X[side] * CELL;
      const nextY = y - STEP_Y[side] * CELL;
      if (world.boxes.length > 0) this.include(besideX, besideY, span, nextX, nextY, route);
      if (thenSide === null) return;
      return this.includeAcross(
        besideX,
        besideY,
        span,
        nextX,
        nextY,
        NEXT_DOOR[side],
        thenSide,
        null,
      );
    }

    const crossing = cross(world, this.slots, cellX, cellY, span, side, this.crossing);
    const face = crossing.openingAt(this.highestStep + route.rise);
    if (!face?.span) return void (this.floor = Infinity);
    if (face.top - route.rise < this.ceiling) this.ceiling = face.top - route.rise;

    const { passage } = face;
    const nextX = passage.x(x, y, CELL);
    const nextY = passage.y(x, y, CELL);
    const onward = route === STAY ? passage : route.followedBy(passage);
    this.include(face.x, face.y, face.span, nextX, nextY, onward);
    if (thenSide === null) return;
    this.includeAcross(
      face.x,
      face.y,
      face.span,
      nextX,
      nextY,
      onward,
      passage.side(thenSide),
      null,
    );
  }

  private include(
    cellX: number,
    cellY: number,
    span: Span,
    x: number,
    y: number,
    route: Passage,
  ): void {
    const floor = floorOf(span, this.slots) - route.rise;
    this.standOn(floor);
    if (span.ceiling - route.rise < this.ceiling) this.ceiling = span.ceiling - route.rise;
    const solids = solidsIn(this.world, this.slots, cellX, cellY, span);
    if (solids.length > 0) this.includeSolids(solids, floor, x, y, route);
  }

  private includeSolids(
    solids: readonly Solid[],
    floor: number,
    x: number,
    y: number,
    route: Passage,
  ): void {
    for (const solid of solids) {
      if (!solid.stops.bodies || !overlaps(solid, x, y, this.halfWidth)) continue;
      const bottom = floor + solid.bottom;
      const top = floor + solid.top;
      if (bottom > this.highestStep) this.ceiling = Math.min(this.ceiling, bottom);
      else this.standOn(top);
      if (solid.isShape && top > this.feet) {
        this.shapes.push({ solid, at: [x, y], passage: route, bottom, top });
      }
    }
  }

  private standOn(top: number): void {
    if (top > this.floor) this.floor = top;
    if (top > this.footing && top <= this.highestStep) this.footing = top;
  }
}

const bodyFit = new BodyFit();

/** The side of its cell that the body sticks out of, along one axis. */
function overhang(offset: number, halfWidth: number, lowSide: Side, highSide: Side): Side | null {
  if (offset + halfWidth > HALF_CELL) return highSide;
  return offset - halfWidth < -HALF_CELL ? lowSide : null;
}
