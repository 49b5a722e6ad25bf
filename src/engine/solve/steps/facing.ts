/** Carries out `face`. */
import { shortestTurn } from '../../math/angles';
import { SIDE_NAMES, SIDES } from '../../math/sides';
import { clamp, DEGREE, QUARTER_TURN, toCells } from '../../math/units';
import { NO_INPUT } from '../../model/input';
import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { placeInAir } from '../../world/column';
import type { Budget } from '../budget';
import { CALM } from '../search/play';
import { surveyOf } from '../search/situation';
import { addHold } from '../walk/pilot';
import { bearingOf, type Point } from '../walk/point';
import { unfold } from '../walk/straighten';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import { CENTRE, reachedIn, untilNear } from './approach';
import type { Destination } from './destination';

/** More than any path costs. */
const NO_PATH = 1e6;

/** A point as seen from the centre of the player's cell, and what the way to it costs. */
interface Sighting extends Point {
  readonly cost: number;
}

/** The moves that turn the player to a heading. A crouched player stays so. */
export function turnTo({ player }: State, heading: number): Hold[] {
  const holds: Hold[] = [];
  const rate = CALM.turnRate * DEGREE;
  for (let left = shortestTurn(player.heading, heading); left !== 0;) {
    const turn = clamp(left, -rate, rate);
    addHold(holds, { ticks: 1, input: { ...NO_INPUT, turn, crouch: Number(player.crouched) } });
    left -= turn;
  }
  return holds;
}

/** The heading that a word such as "north" stands for, if it is one. */
export function headingNamed(word: string): number | undefined {
  const side = SIDE_NAMES.findIndex((name) => name === word.toLowerCase());
  return side < 0 ? undefined : side * QUARTER_TURN;
}

/** The heading to the nearest part of a destination, as the way to it has it: through portals too. */
export function headingTo(
  terrain: Terrain,
  { places, things }: Destination,
  budget: Budget,
): number {
  const { player } = terrain.state;
  const survey = surveyOf(terrain, budget, untilNear(terrain.puzzle, places));
  const sightings = places.map((place, i) => {
    if (!things[i]) return sight(survey, place, CENTRE);
    const [x, y] = placeInAir(things[i]);
    return sight(survey, place, { x, y });
  });
  const { x, y } = cheapest(sightings);
  const from = { x: toCells(player.x) - player.cellX, y: toCells(player.y) - player.cellY };
  const isUnderfoot = x === from.x && y === from.y;
  return isUnderfoot ? player.heading : Math.round(bearingOf({ x: x - from.x, y: y - from.y }));
}

/** Where a point of a place seems to be. With no path to the place or next to it, that is where the map has it. */
function sight(survey: Survey, place: number, { x, y }: Point): Sighting {
  const { puzzle, state } = survey.terrain;
  const neighbours = SIDES.flatMap((side) => puzzle.layout.beside(place, side));
  const ways = [{ place, passage: null }, ...neighbours].flatMap(({ place: near, passage }) =>
    reachedIn(survey, near).map((point) => ({
      point,
      passage,
      cost: survey.costs[point] + (passage ? 1 : 0),
    })),
  );
  if (ways.length === 0) {
    const east = puzzle.places.x(place) - state.player.cellX + x;
    const south = puzzle.places.y(place) - state.player.cellY + y;
    return { x: east, y: south, cost: NO_PATH + Math.abs(east) + Math.abs(south) };
  }
  const { point, passage, cost } = cheapest(ways);
  const waypoints = unfold(survey.terrain, survey.pathTo(point) ?? []);
  const back = waypoints[waypoints.length - 1].passage.inverse();
  const home = passage ? passage.followedBy(back) : back;
  return { x: home.x(x, y), y: home.y(x, y), cost };
}

function cheapest<Item extends { readonly cost: number }>(items: readonly Item[]): Item {
  return items.reduce((a, b) => (b.cost < a.cost ? b : a));
}
