import { opposite, SIDES, STEP_X, STEP_Y } from '../../src/engine/math/sides';
import { CELL } from '../../src/engine/math/units';
import { clearanceAt } from '../../src/engine/model/body';
import { BODY_HALF_WIDTH, CROUCHED_HEIGHT } from '../../src/engine/model/rules';
import { cloneState, type State } from '../../src/engine/model/state';
import { seedOf } from '../../src/engine/solve/bound/bound';
import { Flood } from '../../src/engine/solve/bound/flood';
import { Locks } from '../../src/engine/solve/bound/locks';
import { Budget } from '../../src/engine/solve/budget';
import { Puzzle } from '../../src/engine/solve/puzzle';
import { surveyOf, terrainIn } from '../../src/engine/solve/search/situation';
import { floorOf } from '../../src/engine/world/column';
import { standingHeight } from '../../src/engine/world/halves';
import type { World } from '../../src/engine/world/world';

/**
 * A body on each sill, ledge and nook that the best jump might reach but the pilot never visits,
 * in the first situation from which it might.
 */
export function* ledges(world: World, situations: readonly State[]): Generator<State> {
  const puzzle = new Puzzle(world);
  const { places } = puzzle;
  const budget = new Budget(Infinity);
  const surveys = situations.map((state) => surveyOf(terrainIn(puzzle, state, budget), budget));
  const done = new Set<number>();
  for (const situation of situations) {
    const flood = new Flood(puzzle, Locks.in(puzzle, situation), [seedOf(puzzle, situation)]);
    for (const node of squeezable(flood)) {
      const place = puzzle.nodes.placeOf(node);
      if (done.has(node) || surveys.some(({ costs }) => costs[place] < Infinity)) continue;
      done.add(node);
      const [span, cellX, cellY] = [places.span(place), places.x(place), places.y(place)];
      const side = puzzle.nodes.sideOf(span, node);
      const off = (steps) => (side === null ? 0 : steps[side] * BODY_HALF_WIDTH);
      const state = cloneState(situation);
      Object.assign(state.player, {
        cellX,
        cellY,
        x: cellX * CELL + off(STEP_X),
        y: cellY * CELL + off(STEP_Y),
        z: floorOf(span, state.slots) + standingHeight(span),
        crouched: true,
        arc: 0,
      });
      if (state.player.z < span.ceiling && clearanceAt(world, state, 0, 0, 0)) yield state;
    }
  }
}

/** The flood takes no heed of a lintel behind a prop. These are its nodes that no such pair seals off. */
function squeezable({ puzzle, locks, reached }: Flood): Set<number> {
  const [flooded, found] = [new Set(reached), new Set([reached[0]])];
  for (const node of found) {
    const span = puzzle.places.span(puzzle.nodes.placeOf(node));
    const against = puzzle.nodes.sideOf(span, node);
    if (against !== null && locks.mayOpen(span)) found.add(node ^ 1);
    for (const side of SIDES.filter((side) => against !== opposite(side))) {
      const { faces, count } = puzzle.layout.across(puzzle.nodes.placeOf(node), side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror) continue;
        if (locks.lowestFloor(span) + standingHeight(span) + CROUCHED_HEIGHT > face.top) continue;
        for (const next of puzzle.nodes.beyond(node, span, side, face)) {
          if (flooded.has(next)) found.add(next);
        }
      }
    }
  }
  return found;
}
