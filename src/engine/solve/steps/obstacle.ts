/** Says what keeps the player from a step's destination. */
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import { seedOf } from '../bound/bound';
import { Explainer } from '../bound/cause';
import { Flood } from '../bound/flood';
import { Locks } from '../bound/locks';
import type { Budget } from '../budget';
import { nameOf, type Puzzle } from '../puzzle';
import { whatIsInTheWay } from '../search/furthest';
import { surveyOf, terrainIn } from '../search/situation';
import type { Survey } from '../walk/survey';
import type { Destination } from './destination';

/** Such as "the red door at 3,1 is in the way. It needs the red key". */
export function whyNoWay(
  puzzle: Puzzle,
  state: State,
  { places, things }: Destination,
  budget: Budget,
): string {
  const locks = Locks.in(puzzle, state);
  const terrain = terrainIn(puzzle, state, budget);
  // The pilot does not open a door that would use something up.
  for (const door of puzzle.doors.values()) if (!terrain.opens(door)) locks.locked.add(door);
  const explainer = new Explainer(new Flood(puzzle, locks, [seedOf(puzzle, state)]));
  const barrier =
    explainer.barrierBeforeAny(places) ?? (things[0] && explainer.barrierBefore(things[0]));
  if (barrier)
    return [`${nameOf(barrier)} is in the way`, ...whyShut(puzzle, state, barrier)].join('. ');
  if (budget.isSpent) return 'the way is too long to find in one step';
  const survey = surveyOf(terrain, budget);
  const exit = exitBefore(survey, places);
  const obstacle = exit ? nameOf(exit) : whatIsInTheWay(survey, places, budget);
  return obstacle
    ? `${obstacle} is in the way`
    : 'no way was found. A hard jump or exact timing needs raw moves';
}

/** An open exit that has to be walked through to get to any of some places. */
function exitBefore(survey: Survey, wanted: readonly number[]): Thing | undefined {
  const { terrain } = survey;
  const { goals, places } = terrain.puzzle;
  const ends = new Set(wanted);
  return goals.find((goal) => {
    if (!survey.reaches(goal) || !survey.finishesAt(places.of(goal))) return false;
    const beyond = new Set([places.of(goal)]);
    for (const point of beyond) {
      for (const { to } of terrain.steps(point)) {
        if (survey.costs[to] < Infinity) continue;
        if (ends.has(places.placeOf(to))) return true;
        beyond.add(to);
      }
    }
    return false;
  });
}

/** One sentence, or none if there is nothing to add. */
function whyShut({ world }: Puzzle, state: State, barrier: Thing): string[] {
  const { prompt, refuses } = kindOf(barrier);
  if (barrier.sources.length > 0) {
    const [first, ...others] = barrier.sources;
    return [
      `It is wired to ${nameOf(first)}${others.length > 0 ? ` and ${others.length} more` : ''}`,
    ];
  }
  if (refuses?.(barrier, state, world) === false) {
    return ['It uses something up, so it needs a "use" line'];
  }
  const words = prompt?.(barrier, state, world);
  return words ? [words] : [];
}
