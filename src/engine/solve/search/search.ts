import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import type { Thing } from '../../world/column';
import { boundFrom, mayFinish } from '../bound/bound';
import { whyUnfinishable } from '../bound/unfinishable';
import { Budget } from '../budget';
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
  /** Each situation that the search comes to is added to this. */
  readonly met?: Terrain[];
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
  /** How many moves have been tried from it. */
  tries: number;
  /** Whether the task is provably impossible from it. Undefined until that has been asked. */
  isHopeless?: boolean;
}

// Added to a move's rank, and to those of all that follow it. Using a new thing outweighs any distance.
const FRESH = -1e5;
const REPEAT = 0.4e5;
const WILD_GUESS = 2e9;
// Added to its rank alone: for each time that it has been tried from the same place, and for a long shot.
const TRIED = 1e9;
const LONG_SHOT = 0.5e9;

const PATIENCE = 4;
const PROOF_WORK = 10_000;

/** A move that has yet to be tried. */
interface Candidate {
  readonly node: SearchNode;
  readonly move: Move;
  /** The rank of the node that it leads to, and what is added to that to put it in its turn. */
  readonly rank: number;
  readonly extra: number;
  /** How often it had been tried from the same place when it took its turn. */
  readonly tries: number;
}

export function isDone({ extras }: Task, state: State): boolean {
  return extras.every((thing) => isProviding(thing, state));
}

/** A best-first search over game states. Null if the moves or the budget run out. */
export function search(task: Task, budget: Budget): Leg[] | null {
  const { puzzle, from, extras } = task;
  const situations = new Situations([...decisiveThings(puzzle), ...extras], budget, true);
  const lister = new MoveLister(puzzle, [...new Set([...puzzle.triggers, ...extras])], budget);
  const open = new Heap<Candidate>();
  const tried = new Map<string, number>();
  const push = (candidate: Candidate): void =>
    open.push(candidate, candidate.rank + candidate.extra + TRIED * candidate.tries);
  // A survey is as big as the map, so only the latest is kept.
  let latest: Survey | null = null;

  const expand = (node: SearchNode, survey: Survey): void => {
    latest = survey;
    task.met?.push(node.terrain);
    const worked = new Set(legsTo(node).map(({ move }) => move.thing));
    for (const { move, cost, odds } of lister.list(survey)) {
      const isFresh = move.sweep || (move.thing && !worked.has(move.thing));
      const rank = node.rank + (isFresh ? FRESH : REPEAT) + (odds === 'wild' ? WILD_GUESS : 0);
      push({ node, move, rank, extra: cost + (odds === 'long' ? LONG_SHOT : 0), tries: 0 });
      budget.spend(1);
    }
    for (const thing of isDone(task, node.terrain.state) ? puzzle.goals : []) {
      const move = withStances(survey, [{ place: puzzle.places.of(thing), thing }], budget).at(0);
      if (!move || !survey.finishesAt(move.place)) continue;
      const rank = node.rank + 2 * FRESH;
      push({ node, move, rank, extra: survey.costs[move.place], tries: 0 });
    }
  };

  const root = {
    parent: null,
    leg: null,
    terrain: terrainIn(puzzle, from, budget),
    rank: 0,
    tries: 0,
  };
  expand(root, situations.admit(root.terrain) as Survey);

  for (let next = open.pop(); next && !budget.isSpent; next = open.pop()) {
    const { node: parent, move, rank } = next;
    if (isGivenUp(task, parent, budget)) continue;
    const name = nameOfTry(parent, move);
    const tries = tried.get(name) ?? 0;
    if (tries > next.tries) {
      push({ ...next, tries });
      continue;
    }
    tried.set(name, tries + 1);
    parent.tries++;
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
    const hasNoWayBack = survey.costs[before.origin] === Infinity;
    if (hasNoWayBack && isOutOfReach(task, leg.state, budget)) continue;
    expand({ parent, leg, terrain, rank, tries: 0 }, survey);
  }
  return null;
}

/** Two tries share a name if they make one move from one place, with the same things held. */
function nameOfTry({ terrain: { puzzle, state } }: SearchNode, move: Move): string {
  const { place, thing, race, waits, scramble } = move;
  const from = puzzle.places.ofPlayer(state.player);
  const course = race && [race.rests, race.course.map(({ index }) => index)];
  const what = [puzzle.places.spot(place).place, thing?.index, course, waits, scramble];
  return JSON.stringify([from, what, [...state.inventory].sort()]);
}

function legsTo(node: SearchNode): Leg[] {
  const legs: Leg[] = [];
  for (let at: SearchNode | null = node; at?.leg; at = at.parent) legs.push(at.leg);
  return legs.reverse();
}

/**
 * Whether a node or one before it is hopeless. The proof is asked only about a node that has had some
 * tries. If it is hopeless, so may its parent be.
 */
function isGivenUp({ puzzle }: Task, node: SearchNode, budget: Budget): boolean {
  for (let at: SearchNode | null = node; at; at = at.parent) if (at.isHopeless) return true;
  if (node.tries < PATIENCE) return false;
  for (let at = node; at.parent && at.isHopeless === undefined; at = at.parent) {
    const allowance = new Budget(PROOF_WORK);
    at.isHopeless = whyUnfinishable(puzzle, at.terrain.state, allowance) !== null;
    budget.spend(allowance.spent);
    if (!at.isHopeless) break;
  }
  return node.isHopeless ?? false;
}

/** Whether a single flood shows the task to be impossible from a state, as after a one-way drop. */
function isOutOfReach({ puzzle, extras }: Task, state: State, budget: Budget): boolean {
  const flood = boundFrom(puzzle, state);
  budget.spend(flood.work);
  if (flood.isCutShort) return false;
  const isLost = (thing: Thing): boolean =>
    thing.sources.length === 0 && !isProviding(thing, state) && !flood.reaches(thing);
  return !mayFinish(flood) || extras.some(isLost);
}
