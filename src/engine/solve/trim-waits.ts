import { INPUT_FIELDS } from '../model/input';
import { cloneState, type State } from '../model/state';
import type { Hold } from '../replay/moves';
import { step } from '../sim/step';
import type { Budget } from './budget';
import { isDone, type Task } from './search/task';

/** A wait of fewer ticks is left as it is. */
const SHORTEST_WAIT = 20;

/** While the budget lasts, cuts each wait to the fewest ticks after which the rest still finishes. */
export function trimWaits(task: Task, holds: readonly Hold[], budget: Budget): Hold[] {
  const run = (state: State, some: readonly Hold[]): State => {
    for (const { ticks, input } of some) {
      for (let i = 0; i < ticks; i++) step(task.puzzle.world, state, input);
      budget.spend(ticks);
    }
    return state;
  };
  const isWait = ({ ticks, input }: Hold): boolean =>
    ticks >= SHORTEST_WAIT && INPUT_FIELDS.every((name) => input[name] === 0);
  if (!holds.some(isWait)) return [...holds];

  const state = cloneState(task.from);
  return holds.flatMap((hold, i) => {
    const isEnough = (ticks: number): boolean => {
      const end = run(cloneState(state), [{ ...hold, ticks }, ...holds.slice(i + 1)]);
      return end.finished && isDone(task, end);
    };
    let [tooFew, ticks] = [-1, hold.ticks];
    while (isWait(hold) && ticks - tooFew > 1 && !budget.isSpent) {
      // Most waits are as short as can be, and the first try shows that.
      const tried = ticks === hold.ticks ? ticks - 1 : (tooFew + ticks) >> 1;
      if (isEnough(tried)) ticks = tried;
      else tooFew = tried;
    }
    run(state, [{ ...hold, ticks }]);
    return ticks > 0 ? { ...hold, ticks } : [];
  });
}
