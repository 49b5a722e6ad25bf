/** Says how far a search that found no route got, and what stopped it there. */
import { SIDES } from '../../math/sides';
import { JUMP_HEIGHT, STEP_HEIGHT } from '../../model/rules';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import { floorOf, type Thing } from '../../world/column';
import { barrierIn, standingHeight } from '../../world/halves';
import type { Cause } from '../bound/cause';
import type { Budget } from '../budget';
import type { Neighbour } from '../layout';
import { isProviding, nameOf, placeName, type Puzzle } from '../puzzle';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import { play } from './play';
import type { Task } from './task';
import { isFleeting, surveyOf, terrainIn } from './situation';

/** It looks again at so many of the situations that the search met, the most promising first. */
const MOST_SURVEYS = 8;
/** What is in the way may lie so many cells on from where the player stops. */
const LOOK_AHEAD = 2;

/** Such as "It got as far as 3,1, where the door at 4,1 is in the way". `met` is what the search saw. */
export function furthestPoint(task: Task, met: readonly Terrain[], budget: Budget): Cause {
  const { puzzle, from, extras } = task;
  const terrains = met.length > 0 ? met : [terrainIn(puzzle, from, budget)];
  const needs = (goal: Thing): Thing[] => [
    ...(puzzle.needOf.get(goal)?.providers ?? []),
    ...extras,
  ];
  const lacking = ({ state }: Terrain, goal: Thing): Thing[] =>
    needs(goal).filter((thing) => !isProviding(thing, state));

  // The situations in which the least is lacking, and from those the way to the first thing that is.
  const goal = puzzle.goals.reduce((a, b) => (needs(b).length < needs(a).length ? b : a));
  const counts = terrains.map((terrain) => lacking(terrain, goal).length);
  const fewest = counts.reduce((a, b) => Math.min(a, b));
  const best = terrains.filter((_, i) => counts[i] === fewest);
  const wanted = lacking(best[0], goal).at(0) ?? goal;
  const steps = stepsTo(puzzle, [puzzle.places.of(wanted)]);
  budget.spend(steps.length);
  const stepsFrom = ({ player }: State): number => steps[puzzle.places.ofPlayer(player)];

  const promising = [...best].sort((a, b) => stepsFrom(a.state) - stepsFrom(b.state));
  const steady = promising.filter((terrain) => !isFleeting(terrain)).slice(0, MOST_SURVEYS);
  const ends = steady.map((terrain) => approach(surveyOf(terrain, budget), steps, budget));
  const state = [promising[0].state, ...ends].reduce((a, b) =>
    stepsFrom(b) < stepsFrom(a) ? b : a,
  );

  // The search may have left it only because there is no way on from it.
  if (wanted !== goal && isProviding(wanted, state) && !budget.isSpent)
    return furthestPoint(task, [terrainIn(puzzle, state, budget)], budget);

  const { places } = puzzle;
  const place = places.ofPlayer(state.player);
  const obstacle = obstacleAfter(puzzle, state, place, steps);
  const rest = obstacle
    ? `where ${obstacle.name} is in the way to ${nameOf(wanted)}`
    : `short of ${nameOf(wanted)}`;
  const named = [place, ...(obstacle ? [obstacle.place] : []), places.of(wanted)];
  return {
    reason: `It got as far as ${placeName(places, place)}, ${rest}`,
    cells: named.map((one) => [places.x(one), places.y(one)]),
  };
}

/** Such as "the ledge at 4,1": what the pilot meets on its way to some places that it cannot get to. */
export function whatIsInTheWay(
  survey: Survey,
  places: readonly number[],
  budget: Budget,
): string | null {
  const { puzzle } = survey.terrain;
  const steps = stepsTo(puzzle, places);
  const state = approach(survey, steps, budget);
  return obstacleAfter(puzzle, state, puzzle.places.ofPlayer(state.player), steps)?.name ?? null;
}

/** For each place, the steps to the nearest of some others if nothing but walls were in the way. */
function stepsTo({ layout, places }: Puzzle, ends: readonly number[]): Int32Array {
  const steps = new Int32Array(places.count).fill(places.count);
  const queue = [...ends];
  for (const end of ends) steps[end] = 0;
  for (const place of queue) {
    for (const { place: next } of SIDES.flatMap((side) => layout.beside(place, side))) {
      if (steps[next] < places.count) continue;
      steps[next] = steps[place] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** The state after going as far as the pilot can towards the surveyed point with the fewest steps. */
function approach(survey: Survey, steps: Int32Array, budget: Budget): State {
  const { terrain, costs, origin } = survey;
  const { places } = terrain.puzzle;
  const stepsAt = (point: number): number => steps[places.placeOf(point)];
  let nearest = origin;
  for (let point = 0; point < costs.length; point++) {
    if (costs[point] < Infinity && stepsAt(point) < stepsAt(nearest)) nearest = point;
  }
  const path = survey.pathTo(nearest) ?? [];
  let state = terrain.state;
  for (let [done, most, next] = [0, path.length, path.length]; done < most;) {
    const outcome = play(survey, { place: path[next - 1].to }, false, budget);
    if (outcome && !outcome.state.finished) [done, state] = [next, outcome.state];
    else most = next - 1;
    next = Math.ceil((done + most) / 2);
  }
  return state;
}

interface Obstacle {
  readonly name: string;
  readonly place: number;
}

function obstacleAfter(
  puzzle: Puzzle,
  state: State,
  first: number,
  steps: Int32Array,
): Obstacle | null {
  const { layout, places } = puzzle;
  const heightOf = (place: number): number =>
    floorOf(places.span(place), state.slots) + standingHeight(places.span(place));
  const at = (what: string, place: number): Obstacle => ({
    name: `${what} at ${placeName(places, place)}`,
    place,
  });
  const thingAt = (place: number): Obstacle | null => {
    const span = places.span(place);
    const isSolid = barrierIn(span) !== null || standingHeight(span) > 0;
    const thing =
      span.things.find((one) => puzzle.gapSlots.has(one) || puzzle.floorMovers.get(span) === one) ??
      span.things.find((one) => isSolid && !kindOf(one).onEnter);
    return thing ? { name: nameOf(thing), place } : null;
  };
  if (steps[first] === places.count) return { name: 'a wall', place: first };

  for (let i = 0, place = first, rise = 0; i <= LOOK_AHEAD; i++) {
    const thing = i > 0 && thingAt(place);
    if (thing) return thing;
    if (rise > JUMP_HEIGHT) return thingAt(first) ?? at('the ledge', place);
    if (rise < -STEP_HEIGHT) return at('the drop', place);

    const next: Neighbour | undefined = SIDES.flatMap((side) => layout.beside(place, side)).find(
      (one) => steps[one.place] < steps[place],
    );
    const isShaped = layout.shapedPlaces.has(place);
    if (isShaped && (i > 0 || !next || !layout.shapedPlaces.has(next.place)))
      return at('a shape', place);
    if (!next) break;
    rise = heightOf(next.place) - next.passage.rise - heightOf(place);
    place = next.place;
  }
  return thingAt(first);
}
