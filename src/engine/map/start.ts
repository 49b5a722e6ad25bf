import { toHeading } from '../math/angles';
import {
  isEastWest,
  SIDES,
  STEP_X,
  STEP_Y,
  turnedX,
  turnedY,
  turnSide,
  type Side,
} from '../math/sides';
import { CELL, HALF_CELL, QUARTER_TURN, toCells, toUnits } from '../math/units';
import type { Play } from '../model/kind';
import { BLOCK_HALF_WIDTH, BODY_HALF_WIDTH, CROUCHED_HEIGHT, STEP_HEIGHT } from '../model/rules';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import { floorOf, gapOf, type Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { columnAt, type Pose, type World } from '../world/world';
import { cellPath, gridPath } from './doc';
import { UNREAD } from './plan';
import type { Site, Spot } from './site';

/** The body as one of the cells under it sees it: `dx` and `dy` are from that cell's centre. */
interface Stance {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  readonly dx: number;
  readonly dy: number;
  readonly z: number;
}

const crossing = new Crossing();

/** Where the player begins, or null after an error. Everything else must be in place. */
export function findStart(site: Site): Pose | null {
  const { world, doc } = site;
  const slots = openingSlots(world);
  const at = doc.start?.at;
  const stance = at ? givenStance(site, slots, at) : firstStance(site, slots);
  if (!stance) return null;
  const heading = doc.start?.heading;
  return {
    x: stance.x * CELL + stance.dx,
    y: stance.y * CELL + stance.dy,
    z: stance.z,
    heading: heading === undefined ? longestLine(world, slots, stance) : toHeading(heading),
  };
}

/** The slots as play begins, when a door may stand open or a floor be raised. */
function openingSlots(world: World): Int32Array {
  const slots = new Int32Array(world.slotCount);
  const ignore = (): void => {};
  const move = (slot: number, value: number): boolean => ((slots[slot] = value), true);
  const state = { slots } as State;
  const play: Play = { world, state, emit: ignore, wake: ignore, signal: ignore, move };
  for (const thing of world.things) kindOf(thing).begin?.(play, thing);
  return slots;
}

function givenStance(site: Site, slots: Int32Array, at: readonly number[]): Stance | null {
  const path = ['start', 'at'];
  const [x, y] = at.map((value) => Math.floor(toCells(toUnits(value) + HALF_CELL)));
  const spot = site.findSpot([x, y, at[2] ?? 0], 'The start', path);
  if (!spot) return null;
  site.warnIfFloorIsGone(spot, 'The start', path);
  const centred = stanceAt(site.world, slots, spot);
  const stance = { ...centred, dx: toUnits(at[0]) - x * CELL, dy: toUnits(at[1]) - y * CELL };
  if (fits(site.world, slots, stance)) return stance;

  const { span } = stance;
  const fault = fits(site.world, slots, centred)
    ? `is too near the side of its cell for a body 0.5 wide. Move it towards [${x}, ${y}].`
    : span.ceiling - span.floor < CROUCHED_HEIGHT
      ? 'has less than 0.5 of headroom. Move it, or raise the ceiling.'
      : 'is blocked by a thing that stands there. Move one of the two.';
  site.report.error(path, `The start ${fault}`, [x, y]);
  return null;
}

function firstStance(site: Site, slots: Int32Array): Stance | null {
  const { world, plan, doc } = site;
  let hasOpenCell = false;
  for (let storey = 0; storey < plan.grids.length; storey++) {
    for (let y = 0; y < world.height; y++) {
      for (let x = 0; x < world.width; x++) {
        const spot = site.spotAt(x, y, storey);
        if (!spot) continue;
        hasOpenCell = true;
        const stance = stanceAt(world, slots, spot);
        if (!fits(world, slots, stance)) continue;
        site.warnIfFloorIsGone(spot, 'The start', cellPath(doc, x, y, storey));
        return stance;
      }
    }
  }
  if (plan.grids.some((grid) => grid.includes(UNREAD))) return null;
  const message = hasOpenCell
    ? 'No open cell has room for the player to start. Leave one empty and at least 0.5 high.'
    : 'The map has no open cell to start in. Make one open, with 0 or ".".';
  site.report.error(gridPath(doc, 0), message);
  return null;
}

function stanceAt(world: World, slots: Int32Array, { x, y, spanIndex }: Spot): Stance {
  const span = columnAt(world, x, y).spans[spanIndex];
  return { x, y, span, dx: 0, dy: 0, z: floorOf(span, slots) };
}

/** Whether a crouched body has room there. A test holds this to the simulation's own answer. */
function fits(world: World, slots: Int32Array, start: Stance): boolean {
  if (start.z + CROUCHED_HEIGHT > start.span.ceiling) return false;
  let step = 0;
  let headroom = Infinity;
  const covers = (stance: Stance, sides: readonly Side[]): boolean => {
    const { x, y, span, dx, dy, z } = stance;
    const onBlock = Math.max(Math.abs(dx), Math.abs(dy)) < BLOCK_HALF_WIDTH + BODY_HALF_WIDTH;
    step = Math.max(step, floorOf(span, slots) + (onBlock ? span.blockHeight : 0) - z);
    headroom = Math.min(headroom, span.ceiling - z);
    if (touchesPanel(stance, slots)) return false;
    return sides.every((side) => {
      const face = cross(world, slots, x, y, span, side, crossing).openingAt(z + STEP_HEIGHT);
      if (!face?.span) return false;
      headroom = Math.min(headroom, face.top - z);
      const { turns } = face;
      const [farX, farY] = [dx - STEP_X[side] * CELL, dy - STEP_Y[side] * CELL];
      const offsets = { dx: turnedX(farX, farY, turns), dy: turnedY(farX, farY, turns) };
      const rest = sides.filter((other) => other !== side).map((other) => turnSide(other, turns));
      return covers({ x: face.x, y: face.y, span: face.span, ...offsets, z: z + face.rise }, rest);
    });
  };
  const overhangs = SIDES.filter(
    (side) => start.dx * STEP_X[side] + start.dy * STEP_Y[side] + BODY_HALF_WIDTH > HALF_CELL,
  );
  return covers(start, overhangs) && step <= STEP_HEIGHT && step + CROUCHED_HEIGHT <= headroom;
}

function touchesPanel({ span: { panel }, dx, dy }: Stance, slots: Int32Array): boolean {
  if (!panel) return false;
  const [across, along] = isEastWest(panel.facing) ? [dx, dy] : [dy, dx];
  const gap = gapOf(panel, slots);
  const inGap = gap >= CELL || Math.abs(along) + BODY_HALF_WIDTH <= gap / 2;
  return Math.abs(across) < BODY_HALF_WIDTH && !inGap;
}

/** The heading of the longest straight walk. Ties go north, east, south, west. */
function longestLine(world: World, slots: Int32Array, start: Stance): number {
  const lengths = SIDES.map((side) => {
    let here = start;
    for (let length = 0; ; length++) {
      cross(world, slots, here.x, here.y, here.span, side, crossing);
      const face = crossing.openingAt(here.z + STEP_HEIGHT);
      if (!face?.span || face.portal) return length;
      here = { x: face.x, y: face.y, span: face.span, dx: 0, dy: 0, z: floorOf(face.span, slots) };
      if (!fits(world, slots, here)) return length;
    }
  });
  return lengths.indexOf(Math.max(...lengths)) * QUARTER_TURN;
}
