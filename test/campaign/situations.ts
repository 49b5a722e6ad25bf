import { cloneState, type State } from '../../src/engine/model/state';
import { kindOf } from '../../src/engine/things/registry';
import type { World } from '../../src/engine/world/world';
import { Budget } from '../../src/engine/solve/budget';
import { Puzzle } from '../../src/engine/solve/puzzle';
import { MoveLister } from '../../src/engine/solve/search/moves';
import type { Move } from '../../src/engine/solve/search/stances';
import { play } from '../../src/engine/solve/search/play';
import {
  decisiveThings,
  isFleeting,
  Situations,
  terrainIn,
} from '../../src/engine/solve/search/situation';
import type { Survey } from '../../src/engine/solve/walk/survey';

/**
 * A real, unfinished state for each combination of region and thing state that the pilot can bring
 * about, the start first. Things that are picked up only to be counted, and doors that `use`
 * opens, do not make a new one. Unlike the search for traps, this has no limit, and leaves none out.
 */
export function* reachableSituations(world: World): Generator<State> {
  const puzzle = new Puzzle(world);
  const budget = new Budget(Infinity);
  const lifts = [...puzzle.floorMovers.values()].filter(
    (thing) => (kindOf(thing).stops?.(thing.fields).length ?? 0) > 1,
  );
  const watched = [...new Set([...decisiveThings(puzzle), ...lifts])].filter(
    (thing) => !(kindOf(thing).tally && kindOf(thing).onEnter),
  );
  const situations = new Situations(watched, budget);
  const lister = new MoveLister(
    puzzle,
    watched.filter((thing) => puzzle.triggers.has(thing) || lifts.includes(thing)),
    budget,
  );

  const open = [situations.admit(terrainIn(puzzle, puzzle.start, budget)) as Survey];
  for (let survey = open.shift(); survey; survey = open.shift()) {
    yield cloneState(survey.terrain.state);
    const moves = lister.list(survey).map(({ move }) => move);
    for (const move of [...moves.filter(doesMoreThanStep), ...riskyMoves(survey)]) {
      const state = play(survey, move, isFleeting(survey.terrain), budget)?.state;
      const next = state && !state.finished && situations.admit(terrainIn(puzzle, state, budget));
      if (next) open.push(next);
    }
  }
}

/** Plain steps are left out: while a timer runs, each would count as a new situation. */
function doesMoreThanStep({ thing, waits, scramble }: Move): boolean {
  return Boolean(thing ?? waits ?? scramble);
}

/** A move along each edge that may be one-way: a drop, a jump, or a step past something wired. */
function riskyMoves(survey: Survey): Move[] {
  const { terrain, costs } = survey;
  const { places } = terrain.puzzle;
  const tried = new Set<string>();
  return [...costs.keys()].flatMap((place) => {
    const edge = survey.arrivalAt(place);
    if (!edge) return [];
    // One edge stands for all those like it between the spots of two places.
    const name = [places.spot(edge.from).place, edge.gait, places.spot(edge.to).place].join();
    if (tried.size === tried.add(name).size) return [];
    const isWired = places.span(edge.from).things.some(({ sources }) => sources.length > 0);
    return edge.gait !== 'walk' || isWired ? [{ place: edge.to, waits: true }] : [];
  });
}
