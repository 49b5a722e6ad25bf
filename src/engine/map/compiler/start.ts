import { toHeading } from '../../math/angles';
import { SIDES } from '../../math/sides';
import { CELL, HALF_CELL, QUARTER_TURN, toCells, toUnits } from '../../math/units';
import { clearanceAt } from '../../model/body';
import type { Play } from '../../model/kind';
import { CROUCHED_HEIGHT, STEP_HEIGHT } from '../../model/rules';
import { blankState, type State } from '../../model/state';
import { kindOf } from '../../things/registry';
import { floorOf, type Span } from '../../world/column';
import { cross, Crossing } from '../../world/cross';
import { columnAt, type Pose, type World } from '../../world/world';
import { cellPath, gridPath } from '../doc';
import { UNREAD } from './grids';
import type { WorldBuilder, OpenCell } from './world-builder';

/** A place to stand. `dx` and `dy` are from the cell's centre. */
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
export function findStart(builder: WorldBuilder): Pose | null {
  const { world, doc } = builder;
  const state = openingState(world);
  const at = doc.start?.at;
  const stance = at ? givenStance(builder, state, at) : firstStance(builder, state);
  if (!stance) return null;
  const heading = doc.start?.heading;
  return {
    x: stance.x * CELL + stance.dx,
    y: stance.y * CELL + stance.dy,
    z: stance.z,
    heading: heading === undefined ? longestLine(world, state, stance) : toHeading(heading),
  };
}

/** The state as play begins, when a door may stand open or a floor be raised. */
function openingState(world: World): State {
  const state = blankState(world.slotCount, { x: 0, y: 0, z: 0, heading: 0, pitch: 0, twist: 0 });
  const ignore = (): void => {};
  const play: Play = {
    world,
    state,
    emit: ignore,
    wake: ignore,
    signal: ignore,
    reshape: ignore,
    move: (_, slot, value) => ((state.slots[slot] = value), true),
    fitPlayer: () => true,
    isLive: () => false,
    isTouching: () => false,
  };
  for (const thing of world.things) kindOf(thing).begin?.(play, thing);
  return state;
}

function givenStance(builder: WorldBuilder, state: State, at: readonly number[]): Stance | null {
  const { doc } = builder;
  const path = ['start', 'at'];
  const [x, y] = at.map((value) => Math.floor(toCells(toUnits(value) + HALF_CELL)));
  const cell = builder.findOpenCell([x, y, at[2] ?? 0], 'The start', path);
  if (!cell) return null;
  builder.warnIfFloorIsGone(cell, 'The start', path);
  const centred = stanceAt(builder.world, state, cell);
  const stance = { ...centred, dx: toUnits(at[0]) - x * CELL, dy: toUnits(at[1]) - y * CELL };
  if (fits(builder.world, state, stance)) return stance;

  const { span } = stance;
  const fault = fits(builder.world, state, centred)
    ? `is too near the side of its cell for a body ${doc.bodyWidth ?? 0.5} wide. Move it towards [${x}, ${y}].`
    : span.ceiling - span.floor < CROUCHED_HEIGHT
      ? 'has less than 0.5 of headroom. Move it, or raise the ceiling.'
      : 'is blocked by a thing or a shape that stands there. Move one of the two.';
  builder.report.error(path, `The start ${fault}`, [x, y]);
  return null;
}

function firstStance(builder: WorldBuilder, state: State): Stance | null {
  const { world, grids: plan, doc } = builder;
  let hasOpenCell = false;
  for (let storey = 0; storey < plan.storeys.length; storey++) {
    for (let y = 0; y < world.height; y++) {
      for (let x = 0; x < world.width; x++) {
        const cell = builder.openCellAt(x, y, storey);
        if (!cell) continue;
        hasOpenCell = true;
        const stance = stanceAt(world, state, cell);
        if (!fits(world, state, stance)) continue;
        builder.warnIfFloorIsGone(cell, 'The start', cellPath(doc, x, y, storey));
        return stance;
      }
    }
  }
  if (plan.storeys.some((grid) => grid.includes(UNREAD))) return null;
  const message = hasOpenCell
    ? 'No open cell has room for the player to start. Leave one empty and at least 0.5 high.'
    : 'The map has no open cell to start in. Make one open, with 0 or ".".';
  builder.report.error(gridPath(doc, 0), message);
  return null;
}

function stanceAt(world: World, state: State, { x, y, spanIndex }: OpenCell): Stance {
  const span = columnAt(world, x, y).spans[spanIndex];
  return { x, y, span, dx: 0, dy: 0, z: floorOf(span, state.slots) };
}

/** Puts the state's player there, crouched, and says whether there is room. */
function fits(world: World, state: State, { x, y, span, dx, dy, z }: Stance): boolean {
  if (z + CROUCHED_HEIGHT > span.ceiling) return false;
  const { player } = state;
  player.cellX = x;
  player.cellY = y;
  player.x = x * CELL + dx;
  player.y = y * CELL + dy;
  player.z = z;
  player.crouched = true;
  return clearanceAt(world, state, 0, 0, STEP_HEIGHT) !== null;
}

/** The heading of the longest straight walk. Ties go north, east, south, west. */
function longestLine(world: World, state: State, start: Stance): number {
  const lengths = SIDES.map((side) => {
    let here = start;
    for (let length = 0; ; length++) {
      cross(world, state.slots, here.x, here.y, here.span, side, crossing);
      const face = crossing.openingAt(here.z + STEP_HEIGHT);
      if (!face?.span || face.portal) return length;
      const z = floorOf(face.span, state.slots);
      here = { x: face.x, y: face.y, span: face.span, dx: 0, dy: 0, z };
      if (!fits(world, state, here)) return length;
    }
  });
  return lengths.indexOf(Math.max(...lengths)) * QUARTER_TURN;
}
