/** Picks the place to stand for a step, and has the pilot go there. */
import { exactCosine, exactSine } from '../../math/exact-trig';
import { DEGREE, FULL_TURN, toCells } from '../../math/units';
import { thingInReach } from '../../sim/reach';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { play, type Outcome } from '../search/play';
import { isFleeting, surveyOf } from '../search/situation';
import { withStances, type Move } from '../search/stances';
import { lengthOf, type Point } from '../walk/point';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';

/** Once a survey has come to what is wanted, it looks this much further for a better place to stand. */
const LOOK_ON = 4;
const MOST_TRIES = 8;
/** The cost of a walk that is worth making to stand in front of a thing. */
const ASIDE = 3;
/** Among shapes, a thing is looked for from so many points, along headings so far apart. */
const MOST_LOOKOUTS = 200;
const LOOK_STEP = 15 * DEGREE;

export const CENTRE: Point = { x: 0, y: 0 };

/** Some moves, of which any one will do. */
export interface Choice {
  readonly moves: readonly Move[];
  /** Among shapes, where in its cell the player should stand. By default, the centre. */
  readonly offset?: Point;
}

/** Plays the cheapest move that works. Null if none does. */
export function approach(
  terrain: Terrain,
  { moves, offset = CENTRE }: Choice,
  runs: boolean,
  budget: Budget,
): Outcome | null {
  if (moves.length === 0) return null;
  const hurries = runs || isFleeting(terrain);
  const playAny = (survey: Survey, stances: readonly Move[]): Outcome | null => {
    for (const move of stances.slice(0, MOST_TRIES)) {
      const outcome = play(survey, move, hurries, budget);
      if (outcome) return outcome;
    }
    return null;
  };
  const places = moves.map(({ place }) => place);
  for (const limit of [untilNear(terrain.puzzle, places), undefined]) {
    const survey = surveyOf(terrain, budget, limit);
    const outcome =
      playAny(survey, ranked(survey, moves, offset, hurries, budget)) ??
      playAny(survey, lookouts(survey, moves, budget));
    if (outcome) return outcome;
  }
  return null;
}

/** Whether a direction leads fairly straight at the wall that a thing hangs on, if it has one. */
export function facesWall({ side, toWall }: Thing, aim: Point): boolean {
  return side === null || aim.x * toWall.x + aim.y * toWall.y > 0.8 * lengthOf(aim);
}

/** The moves that a survey has a path to, each from its best point, and the cheapest first. */
function ranked(
  survey: Survey,
  moves: readonly Move[],
  offset: Point,
  hurries: boolean,
  budget: Budget,
): Move[] {
  const stances = moves.flatMap((move) => {
    const touchesThing = move.thing && (move.presses !== 0 || !move.aim);
    return touchesThing ? withStances(survey, [move], budget) : nearestTo(survey, move, offset);
  });
  // Two cells off, or round a corner, a thing is seldom within reach.
  const awkwardness = ({ aim }: Move): number =>
    aim ? 2 * Math.max(0, Math.abs(aim.x) + Math.abs(aim.y) - 1) : 0;
  // With time to spare, what hangs is used from in front, and not from along its wall.
  const isAside = ({ aim, thing }: Move): boolean =>
    !hurries && aim !== undefined && thing !== undefined && !facesWall(thing, aim);
  const rank = (move: Move): number =>
    survey.costs[move.place] + awkwardness(move) + (isAside(move) ? ASIDE : 0);
  return stances.sort((a, b) => rank(a) - rank(b));
}

/** A move, shifted to the point of its place that is nearest to an offset. Empty if no path leads there. */
function nearestTo(survey: Survey, move: Move, offset: Point): Move[] {
  const { places } = survey.terrain.puzzle;
  const miss = (point: number): number => {
    const { x, y, z } = places.spot(point);
    return Math.abs(toCells(x) - offset.x) + Math.abs(toCells(y) - offset.y) + toCells(z);
  };
  const points = reachedIn(survey, move.place);
  if (points.length === 0) return [];
  const place = points.reduce((a, b) => (miss(b) < miss(a) ? b : a));
  const { x, y } = places.spot(place);
  const aim = move.aim && { x: move.aim.x - toCells(x), y: move.aim.y - toCells(y) };
  return [{ ...move, place, aim }];
}

/**
 * Ways to use a thing that is not at the centre of its cell, such as a door in a thin wall: the
 * nearest points from which some heading has it in reach.
 */
function lookouts(survey: Survey, moves: readonly Move[], budget: Budget): Move[] {
  const { lattice } = survey.terrain.puzzle;
  const candidates = moves
    .filter(({ presses, place }) => presses === 1 && lattice.covers(place))
    .flatMap((move) => reachedIn(survey, move.place).map((place) => ({ ...move, place })))
    .sort((a, b) => survey.costs[a.place] - survey.costs[b.place]);
  const found: Move[] = [];
  for (const move of candidates.slice(0, MOST_LOOKOUTS)) {
    budget.spend(FULL_TURN / LOOK_STEP);
    const aim = aimFrom(survey.terrain, move.place, move.thing as Thing);
    if (aim) found.push({ ...move, aim });
    if (found.length === MOST_TRIES) break;
  }
  return found;
}

/** The middle one of the directions in which a thing is in reach from a point. */
function aimFrom({ puzzle, state }: Terrain, point: number, thing: Thing): Point | null {
  const player = puzzle.lattice.playerAt(point, state);
  if (player.z >= puzzle.places.span(point).ceiling) return null;
  const headings: number[] = [];
  for (let heading = 0; heading < FULL_TURN; heading += LOOK_STEP) {
    const turned = { ...state, player: { ...player, heading } };
    if (thingInReach(puzzle.world, turned) === thing) headings.push(heading);
  }
  const heading = headings.at(headings.length >> 1);
  return heading === undefined ? null : { x: exactSine(heading), y: -exactCosine(heading) };
}

/** The points of a place that a survey has a path to: its centre, and its spots among shapes. */
export function reachedIn({ terrain, costs }: Survey, place: number): number[] {
  return [place, ...terrain.puzzle.places.spotsIn(place)].filter(
    (point) => costs[point] < Infinity,
  );
}

/** Ends a survey soon after it has come to one of some places. */
export function untilNear(
  { places }: Puzzle,
  wanted: readonly number[],
): (point: number, cost: number) => boolean {
  const ends = new Set(wanted);
  let limit = Infinity;
  return (point, cost) => {
    if (limit === Infinity && ends.has(places.placeOf(point))) limit = cost + LOOK_ON;
    return cost > limit;
  };
}
