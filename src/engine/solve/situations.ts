import { cloneState, type State } from '../model/state';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';
import { Budget } from './budget';
import { Puzzle } from './puzzle';
import { play, type Move } from './search/moves';
import { Options } from './search/options';
import { decisiveThings, isFleeting, Situations, terrainIn } from './search/situation';
import type { Survey } from './walk/survey';

export interface Situation {
  readonly state: State;
  /** The situations that one move was seen to reach from it, by their places in the list. */
  readonly leadsTo: ReadonlySet<number>;
}

/**
 * A real, unfinished state for each combination of region and thing state that the pilot can bring
 * about, the start first. Gems, and doors that a hand opens, do not make a new one.
 */
export function* reachableSituations(world: World): Generator<Situation> {
  const puzzle = new Puzzle(world);
  const budget = new Budget(Infinity);
  const lifts = [...puzzle.floorMovers.values()].filter(
    (thing) => (kindOf(thing).stops?.(thing.fields).length ?? 0) > 1,
  );
  const watched = [...new Set([...decisiveThings(puzzle), ...lifts])].filter(
    (thing) => kindOf(thing).tally?.name !== 'gems',
  );
  const situations = new Situations(watched, budget);
  const options = new Options(
    puzzle,
    watched.filter((thing) => puzzle.triggers.has(thing) || lifts.includes(thing)),
  );

  const open = [situations.admit(terrainIn(puzzle, puzzle.start, budget)).survey as Survey];
  for (let survey = open.shift(); survey; survey = open.shift()) {
    const leadsTo = new Set<number>();
    const moves = options.in(survey).map(({ move }) => move);
    for (const move of [...moves.filter(doesMoreThanStep), ...strayings(survey)]) {
      const state = play(survey, move, isFleeting(survey.terrain), budget)?.state;
      if (!state || state.finished) continue;
      const terrain = terrainIn(puzzle, state, budget);
      const next = situations.admit(terrain);
      if (next.survey) open.push(next.survey);
      // A second arrival may have less time left than the one that stands for the situation.
      if (next.survey || !isFleeting(terrain)) leadsTo.add(next.index);
    }
    yield { state: cloneState(survey.terrain.state), leadsTo };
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
