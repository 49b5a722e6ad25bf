import type { State } from '../../model/state';
import type { Budget } from '../budget';
import { play, type Move } from './moves';
import { isDone, type Leg, type Task } from './search';
import { isFleeting, surveyOf, terrainIn } from './situation';

/** Drops the moves that turn out not to be needed, and then the haste, while the budget lasts. */
export function polish(task: Task, found: readonly Leg[], budget: Budget): readonly Leg[] {
  let legs = found;
  const redo = (kept: number, resumed: number, mayHurry: boolean): void => {
    const moves = legs.slice(resumed).map(({ move }) => move);
    const rest = playAll(task, legs[kept - 1]?.state ?? task.from, moves, mayHurry, budget);
    if (rest) legs = [...legs.slice(0, kept), ...rest];
  };

  for (let i = legs.length - 2; i >= 0 && !budget.isSpent; i--) {
    const { thing } = legs[i].move;
    if (!thing || !task.extras.includes(thing)) redo(i, i + 1, true);
  }
  const hasty = legs.findIndex(({ state }) => isFleeting(terrainIn(task.puzzle, state, budget)));
  if (hasty >= 0) redo(hasty + 1, hasty + 1, false);
  return legs;
}

function playAll(
  task: Task,
  from: State,
  moves: readonly Move[],
  mayHurry: boolean,
  budget: Budget,
): Leg[] | null {
  const legs: Leg[] = [];
  let state = from;
  for (const move of moves) {
    const terrain = terrainIn(task.puzzle, state, budget);
    const survey = surveyOf(terrain, budget, move.place);
    const outcome = play(survey, move, mayHurry && isFleeting(terrain), budget);
    if (!outcome) return null;
    state = outcome.state;
    legs.push({ move, state, holds: outcome.holds });
    if (state.finished) return isDone(task, state) ? legs : null;
  }
  return null;
}
