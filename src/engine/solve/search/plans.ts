/** Where many timers must overlap, the search is led by a plan that the proof's own search has made. */
import type { State } from '../../model/state';
import type { Thing } from '../../world/column';
import { planOrder } from '../bound/order';
import type { Budget } from '../budget';
import type { Survey } from '../walk/survey';
import type { MoveLister } from './moves';
import { play } from './play';
import type { Leg, Task } from './task';
import { isFleeting, surveyOf, terrainIn } from './situation';
import type { Move } from './stances';

/** The ticks that a plan allows for each run beyond the best. One with more to spare is tried first. */
const MARGINS = [36, 24, 12, 4];
const PLAN_WORK = 100_000;
const FOLLOW_WORK = 30_000;

/** Null if no plan can be made, or none carried out. */
export function followPlans(task: Task, lister: MoveLister, budget: Budget): Leg[] | null {
  const tried = new Set<string>();
  for (const margin of MARGINS) {
    const plan = budget.allow(PLAN_WORK, (some) => planOrder(task.puzzle, task.from, margin, some));
    const name = plan?.map(({ index }) => index).join() ?? '';
    if (!plan || tried.has(name)) continue;
    tried.add(name);
    const legs = budget.allow(FOLLOW_WORK, (some) => follow(task, lister, task.from, plan, some));
    if (legs) return legs;
  }
  return null;
}

/** Works each thing of a plan in turn, and goes back to try another way if one leads nowhere. */
function follow(
  task: Task,
  lister: MoveLister,
  state: State,
  plan: readonly Thing[],
  budget: Budget,
): Leg[] | null {
  const terrain = terrainIn(task.puzzle, state, budget);
  const [thing, next] = plan;
  const hurries = isFleeting(terrain);
  const dash = { place: terrain.origin, thing, race: { course: [thing], next, rests: false } };

  function* tries(): Generator<[Move, Survey]> {
    if (hurries) yield [dash, surveyOf(terrain, budget, terrain.origin)];
    const survey = surveyOf(terrain, budget);
    const moves = lister.movesTo(survey, thing);
    for (const rests of next && moves.length > 0 ? [false, true] : []) {
      yield [{ ...dash, place: moves[0].place, race: { ...dash.race, rests } }, survey];
    }
    for (const move of moves.slice(0, 1)) {
      yield [move, survey];
      // The way on may be by a lift that has to be caught.
      for (const lift of thing.targets.filter(
        (one) => task.puzzle.floorMovers.get(one.span) === one,
      )) {
        for (const rests of [false, true])
          yield [{ place: move.place, thing, race: { course: [thing, lift], rests } }, survey];
      }
    }
  }

  for (const [move, survey] of tries()) {
    const outcome = budget.isSpent ? null : play(survey, move, hurries, budget);
    if (!outcome) continue;
    const leg = { move, holds: outcome.holds, state: outcome.state };
    if (leg.state.finished) return [leg];
    const rest = next && follow(task, lister, leg.state, plan.slice(1), budget);
    if (rest) return [leg, ...rest];
  }
  return null;
}
