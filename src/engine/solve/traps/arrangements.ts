import { cloneState, holds, type State } from '../../model/state';
import { Tick } from '../../sim/tick';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import type { Spot } from '../places';
import { describeItems, isProviding, slotsEnd, type Puzzle } from '../puzzle';
import { describeCrates } from '../pushes/crates';
import { decisiveThings } from '../search/situation';
import { forecast } from '../walk/forecast';
import { idleSpot, standingAt, standingIn } from './bodies';

/** How the things that matter stand once all is still, wherever the player is. */
export interface Arrangement {
  /** One state that has it, with the player out of the way. */
  readonly state: State;
  readonly outcomes: Map<Thing, Outcome | null>;
}

/** What comes of entering or using a thing, and of then keeping out of the way. */
export interface Outcome {
  /** Null if that finishes the map. */
  readonly arrangement: Arrangement | null;
  /** How long things go on moving afterwards. */
  readonly ticks: number;
  /** The triggers that go off again by themselves. */
  readonly lapses: readonly Thing[];
}

/** The arrangements of a puzzle, each made once, and what leads from one to another. */
export class Arrangements {
  /**
   * The things whose state tells arrangements apart. Left out are those that are only collected,
   * as having more never hurts, and doors that a hand can always open again.
   */
  readonly watched: readonly Thing[];
  private readonly items: readonly string[];
  private readonly known = new Map<string, Arrangement>();
  private readonly idle: Spot | null;

  constructor(
    readonly puzzle: Puzzle,
    private readonly budget: Budget,
  ) {
    const lifts = [...puzzle.floorMovers.values()].filter(goesBothWays);
    this.watched = [...new Set([...decisiveThings(puzzle), ...lifts])].filter(
      (thing) => !isCollected(thing),
    );
    const locks = [...puzzle.needOf.values()].map(({ lock }) => lock);
    this.items = [...new Set(locks.flatMap((lock) => ('item' in lock ? lock.item : [])))];
    this.idle = idleSpot(puzzle);
  }

  /** What a state settles into once the player is out of the way. Null if it never comes to rest. */
  settle(state: State): Outcome | null {
    const { puzzle, budget, idle } = this;
    const aside = idle && standingAt(puzzle, state, idle);
    if (!aside) return null;
    const { end, ticks, lapses } = forecast(puzzle, aside, budget);
    if (end.finished) return { arrangement: null, ticks, lapses };
    const busy = new Set([...end.awake, ...end.signalled]);
    if (this.watched.some(({ index }) => busy.has(index))) return null;

    const key = this.keyOf(end);
    const arrangement = this.known.get(key) ?? { state: end, outcomes: new Map() };
    this.known.set(key, arrangement);
    return { arrangement, ticks, lapses };
  }

  /** The arrangement that a state has as it stands, if that has been met. */
  find(state: State): Arrangement | undefined {
    return this.known.get(this.keyOf(state));
  }

  /** What comes of working a thing. Null if that cannot be told. */
  outcomeOf({ state, outcomes }: Arrangement, thing: Thing): Outcome | null {
    if (!outcomes.has(thing)) outcomes.set(thing, this.work(state, thing));
    return outcomes.get(thing) ?? null;
  }

  /** Runs the thing's own hook, so that this holds for any kind. */
  private work(before: State, thing: Thing): Outcome | null {
    const { puzzle, budget } = this;
    const { onEnter, onUse } = kindOf(thing);
    const nodes = puzzle.nodes.in(puzzle.places.of(thing));
    if (onEnter && nodes.length === 0) return null;
    const state = onEnter
      ? (standingIn(puzzle, before, nodes[0]) ??
        standingIn(puzzle, before, nodes[nodes.length - 1]))
      : cloneState(before);
    if (!state || (onEnter && onUse)) return null;
    const { x, y } = state.player;
    (onEnter ?? onUse)?.(new Tick(puzzle.world, state, undefined), thing);
    if (state.player.x !== x || state.player.y !== y) return null;
    if (!onEnter) return this.settle(state);

    // One who has entered a cell may stay in it for as long as they like.
    const stay = forecast(puzzle, state, budget);
    const outcome = this.settle(stay.end);
    return outcome && { ...outcome, lapses: [...stay.lapses, ...outcome.lapses] };
  }

  /** The same for two states just when they have the same arrangement. */
  keyOf(state: State): string {
    this.budget.spend(this.watched.length >> 2);
    const things = this.watched.map((thing) =>
      kindOf(thing).gives
        ? isProviding(thing, state)
        : state.slots.subarray(thing.slot, slotsEnd(thing)).join(),
    );
    const crates = describeCrates(this.puzzle.places, state.slots);
    return [
      ...things,
      crates,
      ...this.items.map((item) => holds(state, item)),
      describeItems(this.puzzle.world, state),
    ].join(' ');
  }
}

/** Whether it is picked up only to be counted. */
export function isCollected(thing: Thing): boolean {
  const { tally, onEnter } = kindOf(thing);
  return Boolean(tally && onEnter);
}

/** Whether it is a floor that can rest at more than one height. */
export function goesBothWays(mover: Thing): boolean {
  return kindOf(mover).stops?.(mover.fields).length !== 1;
}
