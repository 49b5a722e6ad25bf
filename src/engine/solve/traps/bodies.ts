/** Puts a body into a state by hand, to ask what could happen to a player who stood there. */
import { STEP_X, STEP_Y } from '../../math/sides';
import { CELL, roundEvenly, toUnits } from '../../math/units';
import { clearanceAt } from '../../model/body';
import { CROUCHED_HEIGHT } from '../../model/rules';
import { cloneState, type State } from '../../model/state';
import { floorOf } from '../../world/column';
import { barrierIn, standingHeight } from '../../world/halves';
import type { Corner } from '../../world/outline';
import type { Spot } from '../places';
import type { Puzzle } from '../puzzle';

/** How far from the middle of its cell a body may stand when a barrier halves the cell. */
const BESIDE_BARRIER = [0.25, 0.3, 0.4].map(toUnits);

/** A state that shares its things with `state`, with the player crouched at a spot. Null if no body stands there. */
function crouchedAt({ world, places }: Puzzle, state: State, spot: Spot): State | null {
  const span = places.span(spot.place);
  const [cellX, cellY] = [places.x(spot.place), places.y(spot.place)];
  const [x, y] = [cellX * CELL + spot.x, cellY * CELL + spot.y];
  const z = floorOf(span, state.slots) + spot.z;
  if (spot.z < 0 || z + CROUCHED_HEIGHT > span.ceiling) return null;
  const player = { ...state.player, cellX, cellY, x, y, z, arc: 0, crouched: true };
  const placed = { ...state, player };
  return clearanceAt(world, placed, 0, 0, 0)?.floor === z ? placed : null;
}

/** A copy of a state with the player at a spot, having entered nothing. Null if no body stands there. */
export function standingAt(puzzle: Puzzle, state: State, spot: Spot): State | null {
  const placed = crouchedAt(puzzle, state, spot);
  return placed && cloneState(placed);
}

/** The spots above some points of a place, measured from its middle, at which a body can stand. */
export function spotsAt(
  puzzle: Puzzle,
  state: State,
  place: number,
  points: readonly Corner[],
): Spot[] {
  const { layout, places, nodes } = puzzle;
  const footholds =
    nodes.footholdsAt(place) ??
    layout.around(place).map(({ place: near, passage }) => {
      const span = places.span(near);
      return { span, height: standingHeight(span) - passage.rise };
    });
  const floor = floorOf(places.span(place), state.slots);
  const heights = new Set(
    footholds.map(({ span, height }) => floorOf(span, state.slots) + height - floor),
  );
  return points
    .flatMap(([x, y]) => [...heights].map((z) => ({ place, x, y, z })))
    .filter((spot) => crouchedAt(puzzle, state, spot));
}

/** Each spot of the lattice in a place at which a body can stand. */
export function latticeSpotsIn(puzzle: Puzzle, state: State, place: number): Spot[] {
  const { grain } = puzzle.lattice;
  const lines = Array.from({ length: grain }, (_, i) =>
    roundEvenly(((i - (grain - 1) / 2) * CELL) / grain),
  );
  const points = lines.flatMap((y) => lines.map((x): Corner => [x, y]));
  return spotsAt(puzzle, state, place, points);
}

/** A copy of a state with the player in a node. Null if no body stands there. */
export function standingIn(puzzle: Puzzle, state: State, node: number): State | null {
  const { places, nodes } = puzzle;
  const place = nodes.placeOf(node);
  const side = nodes.sideOf(places.span(place), node);
  const points: Corner[] =
    side === null
      ? [[0, 0]]
      : BESIDE_BARRIER.map((away) => [STEP_X[side] * away, STEP_Y[side] * away]);
  const [spot] = nodes.regionOf(node)
    ? latticeSpotsIn(puzzle, state, place)
    : spotsAt(puzzle, state, place, points);
  return spot ? standingAt(puzzle, state, spot) : null;
}

/** A spot at which a body sets nothing off and is in the way of nothing, if the map has one. */
export function idleSpot(puzzle: Puzzle): Spot | null {
  const { places, start } = puzzle;
  for (let place = 0; place < places.count; place++) {
    const span = places.span(place);
    const isBare = span.things.length === 0 && span.slideSlots.length === 0 && !barrierIn(span);
    if (isBare && crouchedAt(puzzle, start, places.spot(place))) return places.spot(place);
  }
  return null;
}
