import { wrap } from '../math/angles';
import { exactCosine, exactSine } from '../math/exact-trig';
import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, turnSide, WEST, type Side } from '../math/sides';
import {
  CELL,
  clamp,
  FULL_TURN,
  HALF_CELL,
  QUARTER_TURN,
  roundEvenly,
  toUnits,
} from '../math/units';
import { clearanceAt, isOpenGround, playerSpan } from '../model/body';
import { FULL_INPUT, type Input } from '../model/input';
import { RUN_SPEED, STEEPEST_PITCH, STEP_HEIGHT, WALK_SPEED } from '../model/rules';
import type { Footstep } from '../world/built-in-materials';
import { cross, Crossing } from '../world/cross';
import { fly, settle } from './footing';
import { alongSlants } from './slants';
import type { Tick } from './tick';

const STRIDE = toUnits(1.15);

/** Between two slanted sides a body zigzags, as it moves along one axis at a time. */
const MOST_ZIGZAGS = 8;

const crossing = new Crossing();

export function movePlayer(tick: Tick, input: Input): void {
  const { player } = tick.state;
  player.heading = wrap(player.heading + (input.turn % FULL_TURN), FULL_TURN);
  player.pitch = clamp(player.pitch + input.pitch, -STEEPEST_PITCH, STEEPEST_PITCH);

  if (input.crouch) {
    player.crouched = true;
  } else if (player.crouched) {
    player.crouched = false;
    player.crouched = !clearanceAt(tick.world, tick.state, 0, 0, 0);
  }

  if (input.jump && player.arc === 0) tick.events?.push({ type: 'jump' });
  if (input.jump || player.arc > 0) stayAirborne(tick);
  if (input.forward !== 0 || input.strafe !== 0) walk(tick, input);
  else player.blocked = false;
}

function stayAirborne(tick: Tick): void {
  const { player } = tick.state;
  const clearance = clearanceAt(tick.world, tick.state, 0, 0, 0);
  if (clearance) fly(player, clearance);
  if (player.arc === 0) tick.events?.push({ type: 'land', footstep: underfoot(tick) });
}

function walk(tick: Tick, { forward, strafe, run }: Input): void {
  const { player } = tick.state;
  const push = Math.max(FULL_INPUT, Math.sqrt(forward * forward + strafe * strafe));
  const speed = (run ? RUN_SPEED : WALK_SPEED) / push;
  const sine = exactSine(player.heading);
  const cosine = exactCosine(player.heading);
  const dx = roundEvenly((forward * sine + strafe * cosine) * speed);
  const dy = roundEvenly((strafe * sine - forward * cosine) * speed);
  const movedSquared = crossOpenGround(tick, dx, dy) ? dx * dx + dy * dy : feelTheWay(tick, dx, dy);

  if (player.arc > 0) return;
  player.stride += Math.trunc(Math.sqrt(movedSquared));
  if (player.stride >= STRIDE) {
    player.stride -= STRIDE;
    tick.events?.push({ type: 'step', footstep: underfoot(tick) });
  }
}

/** Most moves stay in one cell and meet nothing. False, having done nothing, if this one may not. */
function crossOpenGround({ world, state }: Tick, dx: number, dy: number): boolean {
  const { player } = state;
  if (player.blocked) return false;
  const east = player.x + dx - player.cellX * CELL;
  const south = player.y + dy - player.cellY * CELL;
  if (Math.abs(east) >= HALF_CELL || Math.abs(south) >= HALF_CELL) return false;
  if (!isOpenGround(world, state, dx, dy)) return false;
  player.x += dx;
  player.y += dy;
  return true;
}

/** Makes as much of a move as fits, and returns the square of its length. */
function feelTheWay(tick: Tick, dx: number, dy: number): number {
  const { player } = tick.state;
  // One axis at a time, so a blocked body keeps the part of its move that runs along the wall.
  // The longer part goes first, with ties broken in a way that a quarter turn does not change.
  let xFirst = Math.abs(dx) === Math.abs(dy) ? dx * dy > 0 : Math.abs(dx) > Math.abs(dy);
  const wantedSquared = dx * dx + dy * dy;
  const slanted = tick.world.hasShapes
    ? alongSlants(tick.world, tick.state, { dx, dy, xFirst })
    : null;
  if (slanted) ({ dx, dy, xFirst } = slanted);
  const sideX = dx < 0 ? WEST : EAST;
  const sideY = dy < 0 ? NORTH : SOUTH;
  const firstSide = xFirst ? sideX : sideY;
  const secondSide = xFirst ? sideY : sideX;
  const first = Math.abs(xFirst ? dx : dy);
  const second = Math.abs(xFirst ? dy : dx);
  const { twist } = player;
  let movedFirst = 0;
  let movedSecond = 0;
  for (let left = slanted ? MOST_ZIGZAGS : 1; left > 0; left--) {
    const before = movedFirst + movedSecond;
    movedFirst += slide(tick, turnSide(firstSide, player.twist - twist), first - movedFirst);
    movedSecond += slide(tick, turnSide(secondSide, player.twist - twist), second - movedSecond);
    if (movedFirst + movedSecond === before) break;
  }
  const movedSquared = movedFirst * movedFirst + movedSecond * movedSecond;

  // Brushing along a wall is not a bump; meeting it head on is.
  const blocked = slanted ? 2 * movedSquared < wantedSquared : movedFirst < first;
  if (blocked && !player.blocked) tick.events?.push({ type: 'bump' });
  player.blocked = blocked;
  return movedSquared;
}

/** Moves the body towards one side, as far as it fits, and returns how far that was. */
function slide(tick: Tick, side: Side, wanted: number): number {
  if (wanted === 0 || tick.state.finished) return 0;
  const { player } = tick.state;
  let distance = wanted;
  let floor = floorAfter(tick, side, distance);
  if (floor === null) {
    distance = distanceToContact(tick, side, wanted);
    floor = distance === 0 ? null : floorAfter(tick, side, distance);
    if (floor === null) return 0;
  }

  const fromCentre =
    (player.x - player.cellX * CELL) * STEP_X[side] +
    (player.y - player.cellY * CELL) * STEP_Y[side];
  const before = fromCentre + distance >= HALF_CELL ? { ...player } : null;
  player.x += STEP_X[side] * distance;
  player.y += STEP_Y[side] * distance;
  if (floor > player.z) player.z = floor;
  if (!before) {
    settle(player, floor);
  } else if (!enterNextCell(tick, side)) {
    Object.assign(player, before);
    return 0;
  }
  return distance;
}

function floorAfter(tick: Tick, side: Side, distance: number): number | null {
  const climb = tick.state.player.arc === 0 ? STEP_HEIGHT : 0;
  const dx = STEP_X[side] * distance;
  const dy = STEP_Y[side] * distance;
  const clearance = clearanceAt(tick.world, tick.state, dx, dy, climb);
  return clearance && clearance.floor;
}

/** Halves the gap until the body is flush with whatever blocks it, wall, door or object alike. */
function distanceToContact(tick: Tick, side: Side, blockedAt: number): number {
  if (floorAfter(tick, side, 1) === null) return 0;
  let free = 1;
  let blocked = blockedAt;
  while (blocked - free > 1) {
    const middle = (free + blocked) >> 1;
    if (floorAfter(tick, side, middle) === null) blocked = middle;
    else free = middle;
  }
  return free;
}

/** Hands the body to the cell beyond a side. False if, seen from there, it does not fit. */
function enterNextCell(tick: Tick, side: Side): boolean {
  const { world, state } = tick;
  const { player } = state;
  const left = playerSpan(world, player);
  cross(world, state.slots, player.cellX, player.cellY, left, side, crossing);
  const face = crossing.openingAt(player.z);
  if (!face?.span) return false;
  const { span } = face;
  const passage = face.passage.onMap(player.cellX, player.cellY, face.x, face.y);
  const { turns } = passage;
  const { x, y } = player;
  player.x = passage.x(x, y, CELL);
  player.y = passage.y(x, y, CELL);
  player.z += passage.rise;
  player.cellX = face.x;
  player.cellY = face.y;
  player.heading = (player.heading + turns * QUARTER_TURN) % FULL_TURN;
  player.twist = (player.twist + turns) & 3;
  const clearance = clearanceAt(world, state, 0, 0, 0);
  if (!clearance) return false;
  settle(player, clearance.floor);

  if (face.portal) tick.events?.push({ type: 'portal', passage });
  tick.enter(span);
  return true;
}

function underfoot({ world, state }: Tick): Footstep {
  return playerSpan(world, state.player).floorMaterial.footstep;
}
