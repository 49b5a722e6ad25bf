/** Plays a map in every way that leads somewhere new. All that it finds is real, as it comes with its inputs. */
import type { State } from '../../model/state';
import { seedOf } from '../bound/bound';
import type { Budget } from '../budget';
import { isFleeting, surveyOf, terrainIn } from '../search/situation';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import type { Arrangements } from './arrangements';
import { Errands, type Leg } from './errands';
import { closure } from './graph';
import { Stunts } from './stunts';

/** The first state that was found of a situation, with the inputs that lead to it from its parent. */
export interface Visit extends Leg {
  readonly parent: Visit | null;
  /** Every visit from which play has led to its situation. */
  readonly sources: Visit[];
}

export interface Exploration {
  /** The start first, and each before its children. */
  readonly visits: readonly Visit[];
  /** Those from which play has led on to the finish. */
  readonly finishing: ReadonlySet<Visit>;
}

/** Goes on from each situation while the budget lasts: first with errands, and then with stunts. */
export function explore(arrangements: Arrangements, from: State, budget: Budget): Exploration {
  const { puzzle } = arrangements;
  const [errands, stunts] = [new Errands(arrangements, budget), new Stunts(budget)];
  const situations = new Map<string, Visit>();
  const [open, surveyed, last]: Visit[][] = [[], [], []];
  const repeats = new Set<Visit>();

  const meet = ({ holds, state }: Leg, parent: Visit | null): void => {
    if (state.finished) return void (parent && last.push(parent));
    const terrain = terrainIn(puzzle, state, budget);
    const { node } = seedOf(puzzle, state);
    const place = isFleeting(terrain) ? 'hurrying' : terrain.origin;
    const key = `${describeThings(arrangements, terrain)} at ${node} ${place}`;
    const visit = situations.get(key) ?? { parent, holds, state, sources: [] };
    if (!situations.has(key)) open.push(visit);
    situations.set(key, visit);
    if (parent) visit.sources.push(parent);
  };
  // A survey is as big as the map, so it is made again and not kept.
  const surveyFrom = ({ state }: Visit): Survey =>
    surveyOf(terrainIn(puzzle, state, budget), budget);

  const runErrands = (visit: Visit): void => {
    const survey = surveyFrom(visit);
    if (!isFleeting(survey.terrain)) {
      // While nothing is running out, all the places that lead to each other are one situation.
      const key = `${describeThings(arrangements, survey.terrain)} in ${survey.region}`;
      const earlier = situations.get(key);
      earlier?.sources.push(visit);
      if (earlier) return void repeats.add(visit);
      situations.set(key, visit);
    }
    surveyed.push(visit);
    for (const leg of errands.playAll(survey)) meet(leg, visit);
  };

  meet({ holds: [], state: from }, null);
  for (let [walked, dared] = [0, 0]; !budget.isSpent;) {
    if (walked < open.length) {
      runErrands(open[walked++]);
    } else if (dared < surveyed.length) {
      const visit = surveyed[dared++];
      for (const leg of stunts.playAll(surveyFrom(visit))) meet(leg, visit);
    } else break;
  }
  const visits = open.filter((visit) => !repeats.has(visit));
  return { visits, finishing: closure(last, ({ sources }) => sources) };
}

/** The things' part of a situation: how they will come to rest, and which are to run out first. */
function describeThings(arrangements: Arrangements, { forecast }: Terrain): string {
  const lapses = new Set(forecast.lapses.map(({ index }) => index));
  return `${arrangements.keyOf(forecast.end)} ${[...lapses].join()}`;
}
