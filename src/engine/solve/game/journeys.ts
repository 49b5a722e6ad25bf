/** Real ways through a game, room by room, with different items in hand. */
import { destinationOf, exitTaken, itemsCarried } from '../../game/leaving';
import type { Items } from '../../game/room-text';
import { holds, type State } from '../../model/state';
import { startState } from '../../sim/start';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { Budget, defaultWork } from '../budget';
import { findRoute } from '../find-route';
import { givesItem, Puzzle } from '../puzzle';
import { runRoute, type Route } from '../route';
import { solve, type Solution } from '../solve';
import type { Outline, Target } from './outline';

/** The player at the start of a room, or at the ending. */
export interface Arrival {
  readonly file: Target;
  readonly items: Items;
  /** Where in the room they are, if not at its start. */
  readonly state?: State;
  /** How they came. */
  readonly leg?: Leg;
}

export interface Leg {
  readonly from: Arrival & { readonly file: string };
  readonly world: World;
  readonly route: Route;
}

/** A search for a route that holds or lacks some items is worth this share of a room's work. */
const SIDE_SHARE = 1 / 8;

export function legsTo(arrival: Arrival): Leg[] {
  const legs: Leg[] = [];
  for (let { leg } = arrival; leg; { leg } = leg.from) legs.push(leg);
  return legs.reverse();
}

export class Journeys {
  /** The last room for which the solver had no route, and what it said. */
  lastDoubt: { readonly file: string; readonly solution: Solution } | null = null;
  private readonly routes = new Map<string, Route | null>();

  constructor(
    private readonly outline: Outline,
    /** Whether each route must find every gem and secret. */
    private readonly everything = false,
  ) {}

  /** Two arrivals are alike if they share this. */
  keyOf({ file, items }: Arrival): string {
    const { carried, mostUseful } = this.outline;
    const held = Object.entries(items).filter(([name]) => carried.has(name));
    const counts = held.map(([name, { count }]) => [name, Math.min(count, mostUseful.get(name)!)]);
    return JSON.stringify([file, counts.sort()]);
  }

  /** Ways on from a room: first those that hold the most. Each is searched for only when it is asked for. */
  *onFrom(from: Leg['from']): Generator<Arrival> {
    const { outline } = this;
    const world = outline.worldOf(from.file, from.items);
    const mayGain = (name: string): boolean => world.things.some((thing) => givesItem(thing, name));
    const changing = [...outline.carried].filter(
      (name) => mayGain(name) || (world.usedUp.has(name) && name in from.items),
    );
    const wishes: Wish[] = [
      ...(changing.length > 0 ? [{ holding: changing, lacking: [] }] : []),
      { holding: [], lacking: [] },
      ...changing.flatMap((name): Wish[] => [
        { holding: [], lacking: [name] },
        ...(changing.length > 1 ? [{ holding: [name], lacking: [] }] : []),
      ]),
    ];
    for (const wish of wishes) {
      for (const [target, goals] of outline.exitsIn(from.file, world)) {
        const route = this.routeFor(from, world, target, goals, wish);
        if (!route) continue;
        const { end } = runRoute(world, from.state ?? startState(world), route.holds);
        const file = destinationOf(outline.rooms.doc, from.file, exitTaken(world, end)) ?? null;
        yield { file, items: itemsCarried(world, end), leg: { from, world, route } };
      }
    }
  }

  private routeFor(
    from: Leg['from'],
    world: World,
    target: Target,
    goals: Thing[],
    wish: Wish,
  ): Route | null {
    const used = this.outline.usedIn(from.file, from.items);
    const counts = Object.entries(used).map(([name, { count }]) => [name, count]);
    const held = [...wish.holding, ...wish.lacking].map((name) => name in from.items);
    const key = JSON.stringify([from.file, from.state?.tick, counts.sort(), target, wish, held]);
    if (!this.routes.has(key)) this.routes.set(key, this.search(from, world, goals, wish));
    return this.routes.get(key) ?? null;
  }

  private search(
    from: Leg['from'],
    world: World,
    goals: Thing[],
    { holding, lacking }: Wish,
  ): Route | null {
    const { everything } = this;
    const isOnlyWay = goals.length === world.things.filter((thing) => kindOf(thing).isGoal).length;
    if (isOnlyWay && holding.length + lacking.length === 0) {
      const solution = solve(world, { everything, from: from.state });
      if (solution.verdict !== 'solved') this.lastDoubt = { file: from.file, solution };
      return solution.verdict === 'solved' ? solution : null;
    }
    if (
      lacking.some(
        (name) =>
          !world.usedUp.has(name) &&
          (name in from.items || this.outline.mustGain(world, goals, name)),
      )
    )
      return null;
    const puzzle = new Puzzle(world, { goals, items: holding, isShy: lacking.length > 0 });
    const accepts = (state: State): boolean =>
      (!state.finished || goals.includes(exitTaken(world, state) as Thing)) &&
      holding.every((name) => holds(state, name)) &&
      !lacking.some((name) => holds(state, name));
    const extras = everything ? world.things.filter((thing) => kindOf(thing).tally) : [];
    const work = defaultWork(puzzle) * (lacking.length > 0 ? SIDE_SHARE : 1);
    return findRoute(
      { puzzle, from: from.state ?? puzzle.start, extras, accepts },
      new Budget(work),
    );
  }
}

/** The items to leave a room with, and without. */
interface Wish {
  readonly holding: readonly string[];
  readonly lacking: readonly string[];
}
