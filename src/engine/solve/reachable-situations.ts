import { cloneState, type State } from '../model/state';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';
import { Budget } from './budget';
import { Puzzle } from './puzzle';
import { play, type Move } from './search/moves';
import { Options } from './search/options';
import { decisiveThings, isFleeting, Situations, terrainIn } from './search/situation';
import type { Survey } from './walk/survey';

/**
 * A real, unfinished state for each combination of region and thing state that the pilot can bring
 * about, the start first. Things that are picked up only to be counted, and doors that a hand
 * opens, do not make a new one.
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
  const options = new Options(
    puzzle,
    watched.filter((thing) => puzzle.triggers.has(thing) || lifts.includes(thing)),
  );

  const open = [situations.admit(terrainIn(puzzle, puzzle.start, budget)) as Survey];
  for (let survey = open.shift(); survey; survey = open.shift()) {
    yield cloneState(survey.terrain.state);
    const moves = options.in(survey).map(({ move }) => move);
    for (const move of [...moves.filter(doesMoreThanStep), ...strayings(survey)]) {
      const state = play(survey, move, isFleeting(survey.terrain), budget)?.state;
      const next = state && !state.finished && situations.admit(terrainIn(puzzle, state, budget));
      if (next) open.push(next);
    }
  }
}

/** Bare steps would make a situation of every cell in reach of a timer. Strayings try the risky ones. */
function doesMoreThanStep({ thing, waits, scramble }: Move): boolean {
  return Boolean(thing ?? waits ?? scramble);
}

/** A move along each way that may have no way back: down, across, or past something wired. */
function strayings(survey: Survey): Move[] {
  const { terrain, costs } = survey;
  const { places } = terrain.puzzle;
  return [...costs.keys()].flatMap((place) => {
    const way = survey.arrivalAt(place);
    if (!way) return [];
    const isWired = places.span(way.from).things.some(({ sources }) => sources.length > 0);
    return way.gait !== 'walk' || isWired ? [{ place: way.to, waits: true }] : [];
  });
}
