import { NO_INPUT } from '../../model/input';
import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { pushAhead, pushesToPlates } from '../pushes/moves';
import { isProviding } from '../puzzle';
import { Follower } from '../walk/follow';
import { hasFooting } from '../walk/footing';
import { forecast } from '../walk/forecast';
import { addHold, Pilot, type Manner } from '../walk/pilot';
import { lengthOf, type Point } from '../walk/point';
import { Survey, edgeName } from '../walk/survey';
import type { Edge } from '../walk/edge';
import type { Terrain } from '../walk/terrain';
import { runRace } from './race';
import { isFleeting, surveyOf, terrainIn } from './situation';
import type { Move } from './stances';
import { tryStunt } from './stunts';
import { sweep } from './sweep';

export interface Outcome {
  readonly state: State;
  readonly holds: readonly Hold[];
}

export const CALM: Manner = { run: false, turnRate: 5, flows: true };
const CAREFUL: Manner = { run: false, turnRate: 5, flows: false };
const HURRIED: Manner = { run: true, turnRate: 10, flows: true };

/** How many failed edges a move may go round before it is given up. */
const DETOURS = 12;
const TICKS_BETWEEN_USES = 10;
const LONGEST_SCRAMBLE = 90;
/** How far to lean towards a thing that is out of reach from the middle of a cell, in cells. */
const LEANS = [0, 0.3, 0.7];

/** Plays a move in the simulation. Null if the pilot cannot make it. */
export function play(survey: Survey, move: Move, hurries: boolean, budget: Budget): Outcome | null {
  const { terrain } = survey;
  const { world } = terrain.puzzle;
  if (move.scramble) {
    const pilot = new Pilot(world, terrain.state, HURRIED, budget);
    for (let i = 0, wasAdrift = false; i < LONGEST_SCRAMBLE; i++) {
      if (!hasFooting(world, pilot.state)) wasAdrift = true;
      else if (wasAdrift) break;
      pilot.press(move.scramble);
    }
    return pilot;
  }

  if (move.coversPlates) return playPushes(terrain, pushesToPlates(terrain, budget), budget);

  if (move.sweep) {
    const pilot = new Pilot(world, terrain.state, CALM, budget);
    return sweep(pilot, terrain, move.sweep, budget) ? pilot : null;
  }

  const failed = new Set<string>();
  // While a timer runs, a race begins where the player is.
  let path = move.race && isFleeting(terrain) && !move.race.rests ? [] : survey.pathTo(move.place);
  while (path && failed.size <= DETOURS && !budget.isSpent) {
    let obstacle: Edge | null = null;
    for (const manner of hurries ? [HURRIED, CALM, CAREFUL] : [CALM, HURRIED, CAREFUL]) {
      const pilot = new Pilot(world, terrain.state, manner, budget);
      const follower = new Follower(pilot, terrain, path);
      obstacle = follower.follow();
      if (obstacle) continue;
      if (pilot.state.finished) return pilot;
      if (move.stunt !== undefined)
        return tryStunt(pilot, terrain.puzzle, move.stunt, budget) ? pilot : null;
      const isDone = move.race
        ? runRace(pilot, terrain.puzzle, move.race, budget)
        : finish(pilot, follower, terrain, move, budget);
      const { otherwise } = move;
      if (isDone || !otherwise) return isDone ? pilot : null;
      return play(surveyOf(terrain, budget, otherwise.place), otherwise, hurries, budget);
    }
    failed.add(edgeName(terrain.puzzle.places, obstacle as Edge));
    path = new Survey(terrain, budget, failed, move.place).pathTo(move.place);
  }
  return null;
}

/** Plays pushes one after another. Null if there are none, or one fails. */
export function playPushes(from: Terrain, moves: readonly Move[], budget: Budget): Outcome | null {
  const holds: Hold[] = [];
  let terrain = from;
  for (const move of moves) {
    const outcome = play(surveyOf(terrain, budget, move.place), move, false, budget);
    if (!outcome) return null;
    for (const hold of outcome.holds) addHold(holds, hold);
    terrain = terrainIn(from.puzzle, outcome.state, budget);
  }
  if (moves.length === 0) return null;
  // An exit that waits for the last plate takes a moment to hear of it.
  const { end, ticks } = terrain.forecast;
  if (end.finished && ticks > 0) addHold(holds, { ticks, input: NO_INPUT });
  return { state: end.finished ? end : terrain.state, holds };
}

function finish(
  pilot: Pilot,
  follower: Follower,
  { puzzle }: Terrain,
  move: Move,
  budget: Budget,
): boolean {
  const { thing, aim, waits, presses } = move;
  if (thing && aim && move.push !== undefined) {
    const crate = pointAlong(follower, aim, 1);
    if (move.floor !== undefined) follower.bring(puzzle.places.span(move.place), move.floor, crate);
    pilot.face(crate);
    return pushAhead(pilot, thing);
  }
  if (aim && presses === 0) pilot.face(pointAlong(follower, aim, 1));
  else if (thing && aim && !(presses ? use : useFully)(pilot, follower, thing, aim)) return false;
  if (waits) pilot.waitUntil(() => false, forecast(puzzle, pilot.state, budget).ticks);
  return true;
}

/** Some share of the way from the end of a path to what is aimed at. */
function pointAlong({ points }: Follower, aim: Point, share: number): Point {
  const end = points[points.length - 1];
  const back = end.passage.inverse();
  return {
    x: end.x + back.directionX(aim.x, aim.y) * share,
    y: end.y + back.directionY(aim.x, aim.y) * share,
  };
}

/** A thing such as a dial is used until its wires change, as no use in between does anything else. */
function useFully(pilot: Pilot, follower: Follower, thing: Thing, aim: Point): boolean {
  const { uses = 1 } = kindOf(thing).behaviour?.(thing.fields) ?? {};
  const wasOn = isProviding(thing, pilot.state);
  if (!use(pilot, follower, thing, aim)) return false;
  for (let left = uses - 1; left > 0 && isProviding(thing, pilot.state) === wasOn; left--) {
    pilot.waitUntil(() => false, TICKS_BETWEEN_USES);
    pilot.use(thing);
  }
  return true;
}

function use(pilot: Pilot, follower: Follower, thing: Thing, aim: Point): boolean {
  const along = (share: number): Point => pointAlong(follower, aim, share);
  const length = lengthOf(aim);
  if (length === 0) return pilot.use(thing);
  return LEANS.some((lean) =>
    pilot.attempt(() => {
      if (lean > 0) pilot.goTo(along(lean / length), { run: false });
      pilot.face(along(1));
      return pilot.state.player.arc === 0 && pilot.use(thing);
    }),
  );
}
