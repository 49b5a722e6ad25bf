import type { State } from '../../model/state';
import type { Thing } from '../../world/column';
import { boundFrom, mayFinish } from '../bound/bound';
import { whyUnfinishable } from '../bound/unfinishable';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import { isProviding } from '../puzzle';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import { MoveLister } from './moves';
import { sinkersAmongShapes, stuntsFrom } from './stunts';
import { withStances, type Move } from './stances';
import { followPlans } from './plans';
import { play } from './play';
import { decisiveThings, isFleeting, Situations, surveyOf, terrainIn } from './situation';
import { isDone, type Leg, type Task } from './task';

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

/** The tries after which a node is put to the proof, and the work that the proof may take. */
const TRIES_BEFORE_PROOF = 4;
const PROOF_WORK = 10_000;
const MOVES_BEFORE_PLANS = 25;
/** Timers can run in endless ways, so a move is given up after so many tries among them. */
const MOST_TIMED_TRIES = 4;

/** A move that has yet to be tried. */
interface Candidate {
  readonly node: SearchNode;
  /** Null stands for all of the node's stunts, which are costly to list. */
  readonly move: Move | null;
  /** The rank of the node that it leads to, and what is added to that to put it in its turn. */
  readonly rank: number;
  readonly extra: number;
  /** How often it had been tried from the same place when it was given its turn. */
  readonly tries: number;
}

/** A best-first search over game states. Null if the moves or the budget run out. */
export function search(task: Task, budget: Budget): Leg[] | null {
  return new Search(task, budget).run();
}

class Search {
  private readonly situations: Situations;
  private readonly lister: MoveLister;
  private readonly open = new Heap<Candidate>();
  private readonly tried = new Map<string, number>();
  /** A survey is as big as the map, so only the latest is kept. */
  private latest: Survey | null = null;

  constructor(
    private readonly task: Task,
    private readonly budget: Budget,
  ) {
    const { puzzle, extras } = task;
    const watched = [...decisiveThings(puzzle), ...sinkersAmongShapes(puzzle), ...extras];
    this.situations = new Situations(watched, budget, true);
    this.lister = new MoveLister(puzzle, [...new Set([...puzzle.triggers, ...extras])], budget);
  }

  run(): Leg[] | null {
    const { task, budget, open } = this;
    const terrain = terrainIn(task.puzzle, task.from, budget);
    const root = { parent: null, leg: null, terrain, rank: 0, tries: 0 };
    this.expand(root, this.situations.admit(terrain) as Survey);

    for (let next = open.pop(), played = 0; next && !budget.isSpent; next = open.pop()) {
      const { node, move, rank } = next;
      if (!task.isOpenEnded && isGivenUp(task, node, budget)) continue;
      if (!move) {
        for (const stunt of stuntsFrom(this.surveyFrom(node), this.lister, budget))
          this.offer(node, stunt, rank);
      } else if (this.takesTurn(next, move)) {
        const isPlain = task.extras.length === 0 && !task.accepts;
        const needsPlans = ++played === MOVES_BEFORE_PLANS && isPlain;
        const legs =
          this.attempt(node, move, rank) ??
          (needsPlans ? followPlans(task, this.lister, budget) : null);
        if (legs) return legs;
      }
    }
    return null;
  }

  private expand(node: SearchNode, survey: Survey): void {
    const { task, budget } = this;
    const { places, goals } = task.puzzle;
    this.latest = survey;
    task.met?.push(node.terrain);
    const worked = new Set(legsTo(node).map(({ move }) => move.thing));
    for (const { move, cost, odds } of this.lister.list(survey)) {
      const isFresh =
        move.sweep ?? move.coversPlates ?? (move.thing && !move.push && !worked.has(move.thing));
      const rank = node.rank + (isFresh ? FRESH : REPEAT) + (odds === 'wild' ? WILD_GUESS : 0);
      this.offer(node, move, rank, cost + (odds === 'long' ? LONG_SHOT : 0));
    }
    for (const thing of isDone(task, node.terrain.state) ? goals : []) {
      const move = withStances(survey, [{ place: places.of(thing), thing }], budget).at(0);
      if (!move || !survey.finishesAt(move.place)) continue;
      this.offer(node, move, node.rank + 2 * FRESH, survey.costs[move.place]);
    }
    if (!isFleeting(node.terrain)) this.offer(node, null, node.rank + WILD_GUESS);
  }

  private offer(node: SearchNode, move: Move | null, rank: number, extra = 0, tries = 0): void {
    this.budget.spend(1);
    this.open.push({ node, move, rank, extra, tries }, rank + extra + TRIED * tries);
  }

  /** Counts a try of a move. False if the like has been tried since it was offered, so that it must wait. */
  private takesTurn({ node, rank, extra, tries: before }: Candidate, move: Move): boolean {
    const name = nameOfTry(node, move);
    const tries = this.tried.get(name) ?? 0;
    if (tries >= MOST_TIMED_TRIES && isFleeting(node.terrain)) return false;
    if (tries > before) {
      this.offer(node, move, rank, extra, tries);
      return false;
    }
    this.tried.set(name, tries + 1);
    node.tries++;
    return true;
  }

  /** Plays a move. Gives the legs if that ends the search, and else goes on from any new situation. */
  private attempt(parent: SearchNode, move: Move, rank: number): Leg[] | null {
    const { task, budget } = this;
    const before = this.surveyFrom(parent, move.place);
    const outcome = play(before, move, isFleeting(parent.terrain), budget);
    if (!outcome) return null;
    const { holds, state } = outcome;
    const leg = { move, holds, state };
    if (task.suffices?.(state) || (state.finished && isDone(task, state)))
      return [...legsTo(parent), leg];
    if (state.finished) return null;

    const terrain = terrainIn(task.puzzle, state, budget);
    const survey = this.situations.admit(terrain);
    const hasNoWayBack = !task.isOpenEnded && survey?.costs[before.origin] === Infinity;
    if (survey && !(hasNoWayBack && isOutOfReach(task, state, budget)))
      this.expand({ parent, leg, terrain, rank, tries: 0 }, survey);
    return null;
  }

  private surveyFrom({ terrain }: SearchNode, target?: number): Survey {
    return this.latest?.terrain === terrain ? this.latest : surveyOf(terrain, this.budget, target);
  }
}

/** Two tries share a name if they make one move from one place, with the same things held. */
function nameOfTry({ terrain: { puzzle, state } }: SearchNode, move: Move): string {
  const { place, thing, race, waits, scramble, stunt } = move;
  if (move.push) return JSON.stringify([move.push, thing && [place, thing.index, move.aim]]);
  const from = puzzle.places.ofPlayer(state.player);
  const course = race && [race.rests, race.course.map(({ index }) => index)];
  const what = [puzzle.places.placeOf(place), thing?.index, course, waits, scramble, stunt];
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
  if (node.tries < TRIES_BEFORE_PROOF) return false;
  for (let at = node; at.parent && at.isHopeless === undefined; at = at.parent) {
    const { state } = at.terrain;
    at.isHopeless = budget.allow(
      PROOF_WORK,
      (part) => whyUnfinishable(puzzle, state, part) !== null,
    );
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
