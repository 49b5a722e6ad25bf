import { CROUCHED_HEIGHT, JUMP_HEIGHT } from '../../model/rules';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import { floorOf, type Thing } from '../../world/column';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import { addTo, type Puzzle } from '../puzzle';
import { isTimed, liveFor, machinesOf, type Machine } from '../time/machines';
import { mayFinish, saturate, seedOf } from './bound';
import type { Cause } from './cause';
import { Clocks, mayBeMissed, type Leeway } from './clocks';
import { Flood, type Seed } from './flood';
import { Locks } from './locks';
import { whyNoWayBack, whyCircuitFails } from './order-cause';

/** With more lifts in doubt than this, each is taken to be caught. */
const MOST_CAPPED = 4;

/** All that may be so at the moment that the player works a thing. */
interface Moment {
  readonly seeds: readonly Seed[];
  readonly locks: Locks;
  readonly clocks: Clocks;
  /** The last key or the like that was taken with no way back. */
  readonly trap: Thing | null;
}

/** Where the player can get to from a moment, without working anything more. */
interface Outlook {
  readonly flood: Flood;
  /** The machines that they can hold up on the way. */
  readonly held: readonly Thing[];
}

/**
 * Finds what a single flood cannot: timers that are too short, switches that shut one way as they open
 * another, and one-way drops. It works the triggers in every order, and floods on from where each
 * lies. Null unless it proves that no order finishes.
 */
export function whyNoOrderFinishes(puzzle: Puzzle, state: State, budget: Budget): Cause | null {
  const circuits = circuitsOf(puzzle);
  // One circuit is mostly to blame, and is far quicker to follow alone.
  for (const machines of circuits) {
    const orders = new Orders(puzzle, machines, false, budget);
    if (!orders.mayFinishFrom(state)) return whyCircuitFails(puzzle, machines, orders.worked);
  }
  const orders = new Orders(puzzle, circuits.flat(), true, budget);
  if (orders.mayFinishFrom(state)) return null;
  return whyNoWayBack(puzzle, orders.lastTrap, circuits.flat());
}

/** The machines that can be followed, in groups that share no source. Doors that stay open are left out. */
function circuitsOf(puzzle: Puzzle): Machine[][] {
  const machines = new Map(
    machinesOf(puzzle)
      .filter(({ thing }) => thing.sources.every((source) => liveFor(source) !== null))
      // Whatever stands on a lift could be held up on its way down as well.
      .filter(({ thing, ends }) => !ends || !thing.span.solids.some(({ stops }) => stops.bodies))
      .map((machine) => [machine.thing, machine]),
  );
  const circuits: Machine[][] = [];
  for (const first of machines.keys()) {
    const circuit: Machine[] = [];
    const wired = new Set([first]);
    for (const thing of wired) {
      const machine = machines.get(thing);
      if (machine) circuit.push(machine);
      machines.delete(thing);
      for (const next of machine ? thing.sources : thing.targets) {
        if (machine || machines.has(next)) wired.add(next);
      }
    }
    if (circuit.some(({ thing, ends }) => ends || thing.sources.some(isTimed)))
      circuits.push(circuit);
  }
  return circuits;
}

/** The floors that are only ever sent down, such as a secret's. */
function sinkingFloors({ floorMovers, start }: Puzzle): Leeway[] {
  return [...floorMovers.values()].flatMap((thing) => {
    const stops = kindOf(thing).stops?.(thing.fields);
    const [lowest, highest] = [thing.span.floor, floorOf(thing.span, start.slots)];
    if (stops?.length !== 1 || stops[0] !== 0) return [];
    const top = Math.min(highest, thing.span.ceiling - CROUCHED_HEIGHT);
    return { thing, lowest, highest: top, risesFrom: Infinity, isShut: false, isMoving: false };
  });
}

/**
 * A search over moments that follows some machines and their sources in time. Every other trigger
 * stays on once it has been reached. With `mindsWayBack`, the player must then go on from it.
 */
class Orders {
  readonly worked = new Set<Thing>();
  lastTrap: Thing | null = null;
  private readonly seen = new Map<string, Clocks[]>();
  private readonly floods = new Map<string, Flood>();
  private readonly sinking: readonly Leeway[];
  private isCutShort = false;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly machines: readonly Machine[],
    private readonly mindsWayBack: boolean,
    private readonly budget: Budget,
  ) {
    this.sinking = sinkingFloors(puzzle);
  }

  /** False only if every order has been tried. */
  mayFinishFrom(state: State): boolean {
    const { puzzle, machines, budget } = this;
    if (budget.isSpent) return true;
    const locks = Locks.in(puzzle, state);
    for (const { thing } of machines) locks.locked.delete(thing);
    const clocks = Clocks.in(puzzle, machines, state, budget);
    const open = new Heap<Moment>();
    open.push({ seeds: [seedOf(puzzle, state)], locks, clocks, trap: null }, 0);

    for (let moment = open.pop(); moment; moment = open.pop()) {
      const measured = puzzle.distances.work;
      if (!this.isNew(moment)) continue;
      const outlook = this.outlookFrom(moment);
      if (mayFinish(outlook.flood)) return true;
      this.lastTrap = moment.trap ?? this.lastTrap;
      for (const next of this.momentsAfter(moment, outlook)) {
        // To be done soon with a map that can be finished, it tries first what it has not yet tried.
        const isTried = this.worked.has(next.clocks.at as Thing) && next.locks === moment.locks;
        open.push(next, Number(isTried) - outlook.flood.reached.length / puzzle.nodes.count);
      }
      budget.spend(puzzle.distances.work - measured);
      if (budget.isSpent || this.isCutShort) return true;
    }
    return false;
  }

  private isNew({ seeds, locks, clocks }: Moment): boolean {
    const key = `${clocks.name} ${nameOfFlood(seeds, locks)}`;
    const others = this.seen.get(key) ?? [];
    this.budget.spend(1 + (others.length >> 2));
    if (others.some((other) => other.covers(clocks))) return false;
    addTo(this.seen, key, clocks);
    if ('kind' in clocks.at) this.worked.add(clocks.at);
    return true;
  }

  private momentsAfter(moment: Moment, { flood, held }: Outlook): Moment[] {
    const next: Moment[] = [];
    for (const trigger of this.puzzle.triggers) {
      if (this.budget.isSpent) break;
      const isFollowed = moment.clocks.follows(trigger);
      const seeds = !isFollowed && flood.locks.fired.has(trigger) ? [] : flood.seedsAt(trigger);
      if (seeds.length === 0) continue;
      const locks = flood.locks.copy();
      if (!isFollowed || !trigger.targets.every((target) => moment.clocks.follows(target)))
        locks.fire(trigger);
      const clocks = moment.clocks.after(trigger, held);
      const after = { seeds, locks, clocks, trap: isFollowed ? moment.trap : trigger };
      if (!isFollowed) {
        // With a way back, it may as well count as taken from the first, and no other order be tried.
        const back = this.outlookFrom(after).flood;
        if (moment.seeds.every(({ node }) => back.heightAt(node) > -Infinity))
          return [{ ...moment, locks }];
      }
      next.push(after);
    }
    return next;
  }

  private outlookFrom(moment: Moment): Outlook {
    const { puzzle } = this;
    const capped = this.capLifts(moment, [...moment.clocks.leeways(), ...this.sinking]);
    const flood = this.flood(moment, capped);
    const isMet = (thing: Thing): boolean =>
      puzzle.layout.leafPlaces.has(thing) || this.heightOver(thing, flood) > -Infinity;
    const moving = capped.filter(({ isMoving }) => isMoving).map(({ thing }) => thing);
    return { flood, held: moving.filter(isMet) };
  }

  /** A lift that is not caught as it rises takes the player no higher than they can meet it. */
  private capLifts(moment: Moment, leeways: readonly Leeway[]): readonly Leeway[] {
    const doubtful = leeways.filter(mayBeMissed);
    if (doubtful.length > MOST_CAPPED) return leeways;
    const cappedAt = (leeway: Leeway, peak: number): Leeway => {
      if (peak >= leeway.risesFrom) return leeway;
      const highest = Math.max(leeway.lowest, Math.min(leeway.highest, peak));
      return { ...leeway, highest, isMoving: false };
    };
    const capped = leeways.map((one) => (mayBeMissed(one) ? cappedAt(one, -Infinity) : one));
    // One lift may be a step to the next, so there is a round for each.
    for (let round = 0; round < doubtful.length; round++) {
      for (const leeway of doubtful) {
        const index = leeways.indexOf(leeway);
        capped[index] = cappedAt(leeway, -Infinity);
        const height = this.heightOver(leeway.thing, this.flood(moment, capped));
        capped[index] = cappedAt(leeway, height + JUMP_HEIGHT);
      }
    }
    return capped;
  }

  private heightOver(thing: Thing, flood: Flood): number {
    const { nodes, places } = this.puzzle;
    return Math.max(...nodes.in(places.of(thing)).map((node) => flood.heightAt(node)));
  }

  private flood({ seeds, locks, clocks }: Moment, leeways: readonly Leeway[]): Flood {
    const { puzzle } = this;
    const limits = leeways.map(({ isShut, lowest, highest }) => [Number(isShut), lowest, highest]);
    const key = `${nameOfFlood(seeds, locks)} ${limits.join()}`;
    let flood = this.floods.get(key);
    if (!flood) {
      flood = new Flood(puzzle, locks.copy(leeways), seeds, true);
      if (!this.mindsWayBack) saturate(flood, (trigger) => !clocks.follows(trigger));
      this.budget.spend(flood.work + puzzle.triggers.size + (puzzle.places.count >> 4));
      this.isCutShort ||= flood.isCutShort;
      this.floods.set(key, flood);
    }
    return flood;
  }
}

function nameOfFlood(seeds: readonly Seed[], { fired }: Locks): string {
  const triggers = [...fired].map(({ index }) => index).sort();
  return `${triggers.join()} ${seeds.map(({ node, height, flown }) => [node, height, flown]).join()}`;
}
