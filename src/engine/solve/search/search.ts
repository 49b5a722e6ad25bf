import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import type { Thing } from '../../world/column';
import { boundFrom, mayFinish } from '../bound/bound';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import { isProviding, type Puzzle } from '../puzzle';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import { MoveLister } from './moves';
import { withStances, type Move } from './stances';
import { play } from './play';
import { decisiveThings, isFleeting, Situations, surveyOf, terrainIn } from './situation';

/** What is asked: to finish from a state, having first found the extras. */
export interface Task {
  readonly puzzle: Puzzle;
  readonly from: State;
  readonly extras: readonly Thing[];
  /** The search also ends at any state that passes this test. */
  readonly suffices?: (state: State) => boolean;
}

/** A move that was made, and what came of it. */
export interface Leg {
  readonly move: Move;
  readonly holds: readonly Hold[];
  readonly state: State;
}

interface SearchNode {
  readonly parent: SearchNode | null;
  readonly leg: Leg | null;
  readonly terrain: Terrain;
  /** Lower is more promising. */
  readonly rank: number;
}

// Added to a move's rank. Using a new thing outweighs any distance; using one again is penalised.
const FRESH = -1e5;
const REPEAT = 0.4e5;
const LONG_SHOT = 4e5;

export function isDone({ extras }: Task, state: State): boolean {
  return extras.every((thing) => isProviding(thing, state));
}

/** A best-first search over game states. Null if the moves or the budget run out. */
export function search(task: Task, budget: Budget): Leg[] | null {
  const { puzzle, from, extras } = task;
  const situations = new Situations([...decisiveThings(puzzle), ...extras], budget);
  const lister = new MoveLister(puzzle, [...new Set([...puzzle.triggers, ...extras])], budget);
  const open = new Heap<{ node: SearchNode; move: Move; rank: number }>();
  // A survey is as big as the map, so only the latest is kept.
  let latest: Survey | null = null;

  const expand = (node: SearchNode, survey: Survey): void => {
    latest = survey;
    const worked = new Set(legsTo(node).map(({ move }) => move.thing));
    for (const { move, cost, isLongShot } of lister.list(survey)) {
      const isFresh = move.thing && !worked.has(move.thing);
      const rank = node.rank + (isFresh ? FRESH : REPEAT) + (isLongShot ? LONG_SHOT : 0);
      open.push({ node, move, rank }, rank + cost);
      budget.spend(1);
    }
    for (const thing of isDone(task, node.terrain.state) ? puzzle.goals : []) {
      const move = withStances(survey, [{ place: puzzle.places.of(thing), thing }], budget).at(0);
      if (!move || !survey.finishesAt(move.place)) continue;
      const rank = node.rank + 2 * FRESH;
      open.push({ node, move, rank }, rank + survey.costs[move.place]);
    }
  };

  const root = { parent: null, leg: null, terrain: terrainIn(puzzle, from, budget), rank: 0 };
  expand(root, situations.admit(root.terrain) as Survey);

  for (let next = open.pop(); next && !budget.isSpent; next = open.pop()) {
    const { node: parent, move, rank } = next;
    const kept = latest as Survey | null;
    const before =
      kept?.terrain === parent.terrain ? kept : surveyOf(parent.terrain, budget, move.place);
    const outcome = play(before, move, isFleeting(parent.terrain), budget);
    if (!outcome) continue;
    const leg = { move, holds: outcome.holds, state: outcome.state };
    if (task.suffices?.(leg.state)) return [...legsTo(parent), leg];
    if (leg.state.finished) {
      if (isDone(task, leg.state)) return [...legsTo(parent), leg];
      continue;
    }
    const terrain = terrainIn(puzzle, leg.state, budget);
    const survey = situations.admit(terrain);
    if (!survey) continue;
    if (survey.costs[before.origin] === Infinity && isHopeless(task, leg.state, budget)) continue;
    expand({ parent, leg, terrain, rank }, survey);
  }
  return null;
}

function legsTo(node: SearchNode): Leg[] {
  const legs: Leg[] = [];
  for (let at: SearchNode | null = node; at?.leg; at = at.parent) legs.push(at.leg);
  return legs.reverse();
}

/** Whether the task is provably impossible from a state, as after a one-way drop. */
function isHopeless({ puzzle, extras }: Task, state: State, budget: Budget): boolean {
  const flood = boundFrom(puzzle, state);
  budget.spend(flood.work);
  if (flood.isCutShort) return false;
  const isLost = (thing: Thing): boolean =>
    thing.sources.length === 0 && !isProviding(thing, state) && !flood.reaches(thing);
  return !mayFinish(flood) || extras.some(isLost);
}
