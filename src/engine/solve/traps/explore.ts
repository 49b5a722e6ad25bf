/** Plays a map in every way that leads somewhere new. All that it finds is real, as it comes with its inputs. */
import type { State } from '../../model/state';
import type { Thing } from '../../world/column';
import { seedOf } from '../bound/bound';
import { Budget } from '../budget';
import { isProviding, type Puzzle } from '../puzzle';
import { search } from '../search/search';
import { isFleeting, surveyOf, terrainIn } from '../search/situation';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import { Arrangements, isCollected } from './arrangements';
import { Errands, type Leg } from './errands';
import { closure } from './graph';
import { Stunts } from './stunts';

/** The most of the work that goes to finding a route, and to stunts while there are errands left. */
const ROUTE_SHARE = 0.4;
const STUNT_SHARE = 0.2;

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

/**
 * Spreads out from the solver's own route, so that the end of a large map is looked at as well as
 * its start. It goes on from each situation with errands and stunts, until so much work is done.
 */
export function explore(puzzle: Puzzle, from: State, work: number): Exploration {
  const budget = new Budget(work);
  const arrangements = new Arrangements(puzzle, budget);
  const log = new Log(arrangements, budget);
  const [errands, stunts] = [new Errands(arrangements, budget), new Stunts(budget)];

  const routing = new Budget(ROUTE_SHARE * work);
  const route = search({ puzzle, from, extras: [] }, routing) ?? [];
  budget.spend(routing.spent);
  let last = log.add({ holds: [], state: from }, null);
  for (const leg of route) last = log.add(leg, last);

  const surveyed: Visit[] = [];
  for (let [walked, dared, stuntWork] = [0, 0, 0]; !budget.isSpent;) {
    const hasErrands = walked < log.visits.length;
    if (dared < surveyed.length && (!hasErrands || stuntWork < STUNT_SHARE * budget.spent)) {
      const [visit, before] = [surveyed[dared++], budget.spent];
      for (const leg of stunts.playAll(log.surveyFrom(visit))) log.addIfNew(leg, visit);
      stuntWork += budget.spent - before;
    } else if (hasErrands) {
      const visit = log.visits[walked++];
      const survey = log.surveyFrom(visit);
      if (log.isRepeat(visit, survey)) continue;
      surveyed.push(visit);
      for (const leg of errands.playAll(survey)) log.addIfNew(leg, visit);
    } else break;
  }
  return {
    visits: log.visits.filter((visit) => !log.repeats.has(visit)),
    finishing: closure(log.lastButOne, ({ sources }) => sources),
  };
}

/** The visits so far, and which of them are of the same situation. */
class Log {
  readonly visits: Visit[] = [];
  readonly repeats = new Set<Visit>();
  /** The visits from which one leg has finished the map. */
  readonly lastButOne: Visit[] = [];
  private readonly situations = new Map<string, Visit>();
  private readonly wanted: readonly Thing[];

  constructor(
    private readonly arrangements: Arrangements,
    private readonly budget: Budget,
  ) {
    this.wanted = [...arrangements.puzzle.triggers].filter(isCollected);
  }

  /** Gives null if the leg finishes the map. */
  add({ holds, state }: Leg, parent: Visit | null, key = this.keyOf(state)): Visit | null {
    if (state.finished) {
      if (parent) this.lastButOne.push(parent);
      return null;
    }
    const visit = { parent, holds, state, sources: parent ? [parent] : [] };
    this.visits.push(visit);
    this.situations.set(key, visit);
    return visit;
  }

  addIfNew(leg: Leg, parent: Visit): void {
    const key = this.keyOf(leg.state);
    const known = leg.state.finished ? undefined : this.situations.get(key);
    if (known) known.sources.push(parent);
    else this.add(leg, parent, key);
  }

  /** A survey is as big as the map, so it is made again and not kept. */
  surveyFrom({ state }: Visit): Survey {
    return surveyOf(terrainIn(this.arrangements.puzzle, state, this.budget), this.budget);
  }

  /** While nothing is running out, all the places that lead to each other are one situation. */
  isRepeat(visit: Visit, { terrain, region }: Survey): boolean {
    if (isFleeting(terrain)) return false;
    const key = `${this.describeThings(terrain)} in ${region}`;
    const earlier = this.situations.get(key);
    if (!earlier) this.situations.set(key, visit);
    else {
      earlier.sources.push(visit);
      visit.sources.push(earlier);
      this.repeats.add(visit);
    }
    return earlier !== undefined;
  }

  private keyOf(state: State): string {
    const { puzzle } = this.arrangements;
    const terrain = terrainIn(puzzle, state, this.budget);
    const where = isFleeting(terrain)
      ? `hurrying in ${puzzle.places.ofPlayer(state.player)}`
      : `at ${terrain.origin} ${seedOf(puzzle, state).node}`;
    return `${this.describeThings(terrain)} ${where}`;
  }

  /** How they will come to rest, which are to run out first, and how many that an exit wants are held. */
  private describeThings({ state, forecast }: Terrain): string {
    const lapses = new Set(forecast.lapses.map(({ index }) => index));
    const held = this.wanted.filter((thing) => isProviding(thing, state)).length;
    return `${this.arrangements.keyOf(forecast.end)} ${[...lapses].join()} ${held}`;
  }
}
