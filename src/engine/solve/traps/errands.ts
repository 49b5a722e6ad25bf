import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { MoveLister } from '../search/moves';
import { play } from '../search/play';
import { isFleeting } from '../search/situation';
import type { Move } from '../search/stances';
import type { Survey } from '../walk/survey';
import type { Arrangement, Arrangements } from './arrangements';
import { Graph } from './graph';
import { SureSteps } from './sure-steps';

/** In cells: the pilot goes this much further to stop in the middle of an empty cell, where it holds no door open. */
const CLUTTER_COST = 10;

/** Some inputs, and the state that they end in. */
export interface Leg {
  readonly holds: readonly Hold[];
  readonly state: State;
}

/** What the pilot tries: to go wherever there may be no way back from, and to work each thing. */
export class Errands {
  private readonly lister: MoveLister;
  private readonly graphs = new Map<Arrangement, SureSteps>();

  constructor(
    private readonly arrangements: Arrangements,
    private readonly budget: Budget,
  ) {
    const { puzzle, watched } = arrangements;
    const things = watched.filter((one) => puzzle.triggers.has(one) || one.sources.length === 0);
    this.lister = new MoveLister(puzzle, things, budget);
  }

  *playAll(survey: Survey): Generator<Leg> {
    const { budget } = this;
    const worked = new Set<Thing | undefined>();
    const options = [
      ...this.intoSinks(survey).map((move) => ({ move, odds: 'plain' })),
      ...this.lister.list(survey),
    ];
    for (const { move, odds } of options) {
      if (budget.isSpent) return;
      // Plain steps are left out: while a timer runs, each would count as a new situation.
      if (!(move.thing ?? move.waits ?? move.scramble)) continue;
      // A thing is not tried in a harder way once it has been worked.
      if (move.thing && odds !== 'plain' && worked.has(move.thing)) continue;
      const leg = play(survey, move, isFleeting(survey.terrain), budget);
      if (!leg) continue;
      worked.add(move.thing);
      yield leg;
    }
  }

  /** For each other sink, a move past the first point with no sure way back, and one into the sink itself. */
  private intoSinks({ terrain, costs }: Survey): Move[] {
    const { arrangements, budget, graphs } = this;
    const { places } = arrangements.puzzle;
    const arrangement = arrangements.settle(terrain.state)?.arrangement ?? {
      state: terrain.state,
      outcomes: new Map(),
    };
    const steps = graphs.get(arrangement) ?? new SureSteps(arrangements, arrangement, budget);
    graphs.set(arrangement, steps);

    const points: number[] = [];
    costs.forEach((cost, point) => cost < Infinity && points.push(point));
    budget.spend(points.length);
    const rank = (point: number): number => {
      const isClear = point < places.count && places.span(point).things.length === 0;
      return costs[point] + (isClear ? 0 : CLUTTER_COST);
    };
    const nearest = (among: Iterable<number>): number[] =>
      [...among]
        .filter((point) => costs[point] < Infinity)
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, 1);

    const graph = new Graph(points, (point) => steps.after(point));
    const home = graph.basinOf(terrain.origin);
    const goals = graph.sinks().flatMap((sink) => {
      if (home.has(sink[0]) || budget.isSpent) return [];
      const basin = graph.basinOf(sink[0]);
      budget.spend(basin.size >> 2);
      return [...nearest([...basin].filter((point) => !home.has(point))), ...nearest(sink)];
    });
    return [...new Set(goals)].map((place) => ({ place, waits: true }));
  }
}
