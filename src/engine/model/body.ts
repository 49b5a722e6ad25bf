import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST, type Side } from '../math/sides';
import { CELL, HALF_CELL, toCells } from '../math/units';
import { boxesIn, hasBox, type BoxPiece } from '../world/boxes';
import { floorOf, NO_SLOT, obstaclesOf, spanAt, type Span } from '../world/column';
import { airBeside, cross, Crossing, isRockBeside } from '../world/cross';
import type { Line } from '../world/line';
import type { Corner } from '../world/outline';
import { STAY, type Passage } from '../world/passage';
import { overlaps, contactWith, type Contact, type Solid } from '../world/solid';
import { columnAt, type World } from '../world/world';
import { Blocker } from './blocker';
import { CROUCHED_EYE, CROUCHED_HEIGHT, STANDING_EYE, STANDING_HEIGHT, STEP_HEIGHT } from './rules';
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
  const x = toCells(player.x - cellX * CELL);
  const y = toCells(player.y - cellY * CELL);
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
  const { player } = state;
  const blocker = dx === 0 ? blockerAlongY : blockerAlongX;
  if (blocker.stops(world, player, dx, dy, climb)) return null;
  if (bodyFit.measure(world, state, dx, dy, climb)) return bodyFit;
  const { fixedSolid, fixedX, fixedY } = bodyFit;
  if (fixedSolid) blocker.remember(world, player, climb, fixedSolid, fixedX, fixedY);
  return null;
}

/**
 * Whether the player stands on their cell's floor, and all of a move by (dx, dy) is over level ground
 * with nothing in the way. One look at the whole sweep then does for a look at each part of the move.
 */
export function isOpenGround(world: World, state: State, dx: number, dy: number): boolean {
  const { player, slots } = state;
  if (player.arc > 0 || player.z !== floorOf(playerSpan(world, player), slots)) return false;
  // The two units are more than halving the move, and the arithmetic of an overlap, can be out by.
  const halfWidth = world.bodyHalfWidth + (Math.max(Math.abs(dx), Math.abs(dy)) >> 1) + 2;
  const fits = bodyFit.measure(world, state, dx >> 1, dy >> 1, STEP_HEIGHT, halfWidth);
  return fits && bodyFit.floor === player.z;
}

/** A slanted side, 'square' for anything that is met along the grid, or null for nothing. */
export type Obstacle = Contact | 'square' | null;

/** Whether a move by (dx, dy), or any part of it, may meet a shape that has a slanted side. */
export function isSlantOnWay(
  world: World,
  state: State,
  dx: number,
  dy: number,
  climb: number,
): boolean {
  return shapesOnWay(world, state, dx, dy, climb, 'slants').length > 0;
}

function shapesOnWay(
  world: World,
  state: State,
  dx: number,
  dy: number,
  climb: number,
  listing: Listing,
): readonly Overlap[] {
  const wayHalfWidth = world.bodyHalfWidth + Math.max(Math.abs(dx), Math.abs(dy));
  bodyFit.measure(world, state, 0, 0, climb, wayHalfWidth, listing);
  return bodyFit.shapes ?? NO_SHAPES;
}

/** What would stop the player from moving by (dx, dy). */
export function obstacleAhead(
  world: World,
  state: State,
  dx: number,
  dy: number,
  climb: number,
): Obstacle {
  if (bodyFit.measure(world, state, dx, dy, climb)) return null;
  if (!bodyFit.meetsShape) return 'square';
  const { footing, ceiling } = bodyFit;
  const [highestStep, height] = [state.player.z + climb, bodyHeight(state.player)];

  // The move may pass through one piece of a wall and end in the next, so all along its way are tried.
  const shapes = shapesOnWay(world, state, dx, dy, climb, 'shapes');
  let first: Contact | null = null;
  for (let i = 0; i < shapes.length; i++) {
    const { solid, at, passage, bottom, top } = shapes[i];
    // A low shape is a step, unless there is no headroom on it.
    if (top > highestStep ? bottom >= footing + height : top + height <= ceiling) continue;
    const move = [passage.directionX(dx, dy), passage.directionY(dx, dy)] as const;
    const met = contactWith(solid, at, move, world.bodyHalfWidth);
    if (!met || (first && met.time > first.time)) continue;
    const back = passage === STAY ? STAY : passage.inverse();
    const normalX = back.directionX(met.normalX, met.normalY);
    const normalY = back.directionY(met.normalX, met.normalY);
    // A tie is broken in a way that neither a quarter turn nor the order of shapes changes.
    if (!first || met.time < first.time || normalX * first.normalY > normalY * first.normalX) {
      first = { normalX, normalY, gap: met.gap, time: met.time };
    }
  }
  return first && first.normalX * first.normalY !== 0 ? first : 'square';
}

/** A shape that the body overlaps, with the body's centre in the shape's cell and the portals on the way there. */
interface Overlap {
  readonly solid: Solid;
  readonly at: Corner;
  readonly passage: Passage;
  readonly bottom: number;
  readonly top: number;
}

/** Which shapes to list. With 'slants', all square solids are passed over, so only the list is true. */
type Listing = 'shapes' | 'slants' | null;

const NO_SHAPES: readonly Overlap[] = [];

/** The body overlaps its own cell, at most one neighbour on each axis, and the corner between. */
class BodyFit implements Clearance {
  floor = 0;
  ceiling = 0;
  /** Where the feet would be after any step up that they can make. */
  footing = 0;
  /** Whether it overlaps a shape that rises above the feet. `shapes` lists any, if that was asked for. */
  meetsShape = false;
  shapes: Overlap[] | null = null;
  /** For `Blocker`: a fixed solid in the body's way, with no portal between, and its cell's centre. */
  fixedSolid: Solid | null = null;
  fixedX = 0;
  fixedY = 0;
  private listing: Listing = null;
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
    listing: Listing = null,
  ): boolean {
    const { player } = state;
    const { cellX, cellY, z } = player;
    if (this.slots !== state.slots || this.world !== world) {
      this.world = world;
      this.slots = state.slots;
    }
    this.highestStep = z + climb;
    this.height = bodyHeight(player);
    this.halfWidth = halfWidth;
    this.floor = -Infinity;
    this.ceiling = Infinity;
    this.feet = this.footing = z;
    this.meetsShape = false;
    this.fixedSolid = null;
    this.listing = listing;
    this.shapes = null;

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

  /** (x, y) is the body's centre from the cell's. `route` is the portals between the body's own cell and it. */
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
    const { world, slots } = this;
    const z = this.highestStep + route.rise;
    const beside = airBeside(world, slots, cellX, cellY, span, side, z);
    if (beside) {
      const besideX = cellX + STEP_X[side];
      const besideY = cellY + STEP_Y[side];
      const nextX = x - STEP_X[side] * CELL;
      const nextY = y - STEP_Y[side] * CELL;
      this.include(besideX, besideY, beside, nextX, nextY, route);
      if (thenSide === null) return;
      return this.includeAcross(besideX, besideY, beside, nextX, nextY, route, thenSide, null);
    }

    if (isRockBeside(world, cellX, cellY, span, side)) return void (this.floor = Infinity);
    const face = cross(world, slots, cellX, cellY, span, side, this.crossing).openingAt(z);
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
    const { world, slots } = this;
    const floor = floorOf(span, slots) - route.rise;
    this.standOn(floor);
    if (span.ceiling - route.rise < this.ceiling) this.ceiling = span.ceiling - route.rise;
    const onlySlants = this.listing === 'slants';
    if (span.obstacles.length > 0) {
      const solids = obstaclesOf(span, slots);
      for (let i = 0; i < solids.length; i++) {
        const solid = solids[i];
        if ((onlySlants && !solid.isSlanted) || !overlaps(solid, x, y, this.halfWidth)) continue;
        this.includeSolid(solid, floor, x, y, route);
        if (route === STAY && span.liftSlot === NO_SLOT) this.noteFixed(solid, floor, cellX, cellY);
      }
    }
    if (!onlySlants && hasBox(world, slots, cellX, cellY, span))
      this.includeBoxes(boxesIn(world, slots, cellX, cellY, span), floor, x, y, route);
  }

  private includeBoxes(
    pieces: readonly BoxPiece[],
    floor: number,
    x: number,
    y: number,
    route: Passage,
  ): void {
    for (let i = 0; i < pieces.length; i++) {
      const { solid } = pieces[i];
      if (overlaps(solid, x, y, this.halfWidth)) this.includeSolid(solid, floor, x, y, route);
    }
  }

  private noteFixed(solid: Solid, floor: number, cellX: number, cellY: number): void {
    if (solid.slide || solid.when) return;
    if (floor + solid.top <= this.highestStep) return;
    if (floor + solid.bottom >= this.feet + this.height) return;
    this.fixedSolid = solid;
    this.fixedX = cellX * CELL;
    this.fixedY = cellY * CELL;
  }

  private includeSolid(solid: Solid, floor: number, x: number, y: number, route: Passage): void {
    const bottom = floor + solid.bottom;
    const top = floor + solid.top;
    if (bottom > this.highestStep) this.ceiling = Math.min(this.ceiling, bottom);
    else this.standOn(top);
    if (!solid.isShape || top <= this.feet) return;
    this.meetsShape = true;
    if (!this.listing) return;
    const overlap: Overlap = { solid, at: [x, y], passage: route, bottom, top };
    if (this.shapes) this.shapes.push(overlap);
    else this.shapes = [overlap];
  }

  private standOn(top: number): void {
    if (top > this.floor) this.floor = top;
    if (top > this.footing && top <= this.highestStep) this.footing = top;
  }
}

const bodyFit = new BodyFit();
/** A body moves along one axis at a time, and in a corner a different solid stops each. */
const [blockerAlongX, blockerAlongY] = [new Blocker(), new Blocker()];

/** The side of its cell that the body sticks out of, along one axis. */
function overhang(offset: number, halfWidth: number, lowSide: Side, highSide: Side): Side | null {
  if (offset + halfWidth > HALF_CELL) return highSide;
  return offset - halfWidth < -HALF_CELL ? lowSide : null;
}
