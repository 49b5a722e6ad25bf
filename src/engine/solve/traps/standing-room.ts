import { toUnits } from '../../math/units';
import { JUMP_HEIGHT } from '../../model/rules';
import type { State } from '../../model/state';
import { floorOf } from '../../world/column';
import type { Corner } from '../../world/outline';
import { SQUARE, type Region } from '../bound/division';
import type { Budget } from '../budget';
import type { Spot } from '../places';
import { latticeSpotsIn, spotsAt, standingAt } from './bodies';
import type { Extent } from './stages';
import type { SureSteps } from './sure-steps';

/** A body this near to a spot of the lattice counts as being at it. */
const NEAR = toUnits(0.15);
/** The points of a square at which a body is tried, from its middle. */
const SAMPLES = [-1, 0, 1].flatMap((i) =>
  [-1, 0, 1].map((j): Corner => [Math.round((i * SQUARE) / 3), Math.round((j * SQUARE) / 3)]),
);

interface StandingRoom {
  readonly vertices: number[];
  /** A body in each gap among shapes that one may fall into, and that is too small to hold a vertex. */
  readonly nooks: State[];
}

/** Everywhere that the player may stand in a stage. It is not whole if the budget runs out. */
export function standingRoom(
  { flood, places }: Extent,
  steps: SureSteps,
  budget: Budget,
): StandingRoom {
  const { puzzle, state, opened } = steps.terrain;
  const { nodes, lattice, layout } = puzzle;
  const room: StandingRoom = { vertices: [], nooks: [] };
  for (const place of places) {
    if (budget.isSpent) break;
    const reached = nodes.in(place).filter((node) => flood.heightAt(node) > -Infinity);
    if (!layout.shapedPlaces.has(place) || !lattice.covers(place)) {
      room.vertices.push(...reached.map((node) => steps.vertexOf(node)));
      continue;
    }
    const spots = latticeSpotsIn(puzzle, opened, place);
    budget.spend(2 * lattice.grain * lattice.grain);
    for (const node of reached) {
      const height = flood.heightAt(node) - floorOf(puzzle.places.span(place), state.slots);
      const isReached = ({ x, y, z }: Spot): boolean =>
        z <= height && nodes.at(place, x, y) === node;
      room.vertices.push(...spots.filter(isReached).map((spot) => puzzle.places.numberOf(spot)));

      for (const [x, y] of lonelySquares(nodes.regionOf(node) as Region, height, spots)) {
        const points = SAMPLES.map(([dx, dy]): Corner => [x + dx, y + dy]);
        const spot = spotsAt(puzzle, state, place, points).find(
          ({ z }) => z + JUMP_HEIGHT < height,
        );
        budget.spend(SAMPLES.length);
        if (spot) room.nooks.push(standingAt(puzzle, state, spot) as State);
      }
    }
  }
  return room;
}

/**
 * The squares with no spot near them into which a body may fall from a height. One that gets into
 * such a square without falling can leave by the way that it came.
 */
function lonelySquares(
  { lowest, squares }: Region,
  height: number,
  spots: readonly Spot[],
): Corner[] {
  if (height <= lowest + JUMP_HEIGHT) return [];
  const low = spots.filter(({ z }) => z <= lowest + JUMP_HEIGHT);
  return squares.filter(
    ([x, y]) => !low.some((spot) => Math.abs(spot.x - x) <= NEAR && Math.abs(spot.y - y) <= NEAR),
  );
}
