import type { State } from '../../model/state';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import { addTo, type Puzzle } from '../puzzle';
import { needsCrate } from '../pushes/crates';
import { isTimed, liveFor, machinesOf, type Machine } from '../time/machines';
import { goalsIn, mayFinish, saturate, seedOf } from './bound';
import type { Cause } from './cause';
import { Clocks, type Leeway } from './clocks';
import { Flood } from './flood';
import { Locks } from './locks';
import type { Seed } from './nodes';
import { whyNoWayBack, whyCircuitFails } from './order-cause';
import type { PlainWays } from './plain-ways';

/** What a moment costs, in the units of a budget. */
const MOMENT_WORK = 8;

/** All that may be so at the moment that the player works a thing. */
interface Moment {
  readonly before: Moment | null;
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
  if (budget.isSpent) return null;
  const circuits = circuitsOf(puzzle);
  // One circuit is mostly to blame, and is far quicker to follow alone.
  for (const machines of circuits) {
    const orders = new Orders(puzzle, machines, false, budget);
    if (orders.search(state)) continue;
    return orders.isCutShort ? null : whyCircuitFails(puzzle, machines, orders.worked);
  }
  const orders = new Orders(puzzle, circuits.flat(), true, budget);
  if (orders.search(state) || orders.isCutShort) return null;
  return whyNoWayBack(puzzle, orders.lastTrap, circuits.flat());
}

/** False if `whyNoOrderFinishes` could prove nothing of the map's start. */
export function mayOrderMatter(puzzle: Puzzle, ways: PlainWays): boolean {
  return !ways.finishes || circuitsOf(puzzle).length > 0;
}

/** Things to work in turn, the last a goal, that may finish a map with `margin` ticks more for each run. */
export function planOrder(
  puzzle: Puzzle,
  state: State,
  margin: number,
  budget: Budget,
): Thing[] | null {
  const machines = circuitsOf(puzzle).flat();
  if (machines.length === 0 || budget.isSpent) return null;
  const orders = new Orders(puzzle, machines, true, budget, margin);
  const last = orders.search(state);
  if (!last) return null;
  const plan = goalsIn(orders.outlookFrom(last).flood).slice(0, 1);
  for (let moment = last; moment.before; moment = moment.before)
    plan.unshift(moment.clocks.at as Thing);
  return plan;
}

/** The machines that can be followed, in groups that share no source. Doors that stay open are left out. */
function circuitsOf(puzzle: Puzzle): Machine[][] {
  const machines = new Map(
    machinesOf(puzzle)
      .filter(({ thing }) => thing.sources.every((source) => liveFor(source) !== null))
      // A crate can hold a plate down or a door open for good.
      .filter(
        ({ thing }) =>
          ![thing, ...thing.sources].some((one) => puzzle.meetsCrates(one) || needsCrate(one)),
      )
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

/**
 * A search over moments that follows some machines and their sources in time. Every other trigger
 * stays on once it has been reached. With `mindsWayBack`, the player must then go on from it.
 */
class Orders {
  readonly worked = new Set<Thing>();
  lastTrap: Thing | null = null;
  private readonly seen = new Map<string, Clocks[]>();
  private readonly floods = new Map<string, Flood>();
  private readonly triggers = new Map<Flood, [Thing, Seed[]][]>();
  private hasCutFlood = false;

  /** With a `margin`, each run takes so many ticks more than it must, and nothing is proved. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly machines: readonly Machine[],
    private readonly mindsWayBack: boolean,
    private readonly budget: Budget,
    private readonly margin = 0,
  ) {}

  /** A moment from which the map may be finished. Null if there is none, or the search was cut short. */
  search(state: State): Moment | null {
    const { puzzle, machines, budget } = this;
    const locks = Locks.in(puzzle, state);
    for (const { thing } of machines) locks.locked.delete(thing);
    const clocks = Clocks.in(puzzle, machines, state, this.margin, budget);
    const open = new Heap<Moment>();
    const visits = new Map<Flood, number>();
    open.push({ before: null, seeds: [seedOf(puzzle, state)], locks, clocks, trap: null }, 0);

    for (let moment = open.pop(); moment && !this.isCutShort; moment = open.pop()) {
      const measured = puzzle.distances.work;
      const outlook = this.outlookFrom(moment);
      const { flood } = outlook;
      if (!flood.isCutShort && mayFinish(flood)) return moment;
      this.lastTrap = moment.trap ?? this.lastTrap;
      // To be soon done with a map that can be finished, it goes on from what is new, and has got far.
      visits.set(flood, (visits.get(flood) ?? 0) + 1);
      const rank =
        (visits.get(flood) as number) -
        flood.locks.fired.size -
        flood.reached.length / puzzle.nodes.count;
      for (const next of this.momentsAfter(moment, outlook))
        if (this.isNew(next)) open.push(next, rank);
      budget.spend(puzzle.distances.work - measured);
    }
    return null;
  }

  /** If it is, a search that found nothing proves nothing. */
  get isCutShort(): boolean {
    return this.hasCutFlood || this.budget.isSpent;
  }

  private isNew({ seeds, locks, clocks }: Moment): boolean {
    const key = `${clocks.name} ${nameOfFlood(seeds, locks)}`;
    const others = this.seen.get(key) ?? [];
    this.budget.spend(MOMENT_WORK + (others.length >> 3));
    if (others.some((other) => other.covers(clocks))) return false;
    addTo(this.seen, key, clocks);
    if ('kind' in clocks.at) this.worked.add(clocks.at);
    return true;
  }

  private momentsAfter(moment: Moment, { flood, held }: Outlook): Moment[] {
    const next: Moment[] = [];
    for (const [trigger, seeds] of this.triggersIn(flood, moment.clocks)) {
      if (this.isCutShort) break;
      const isFollowed = moment.clocks.follows(trigger);
      const isContained = isFollowed && trigger.targets.every((one) => moment.clocks.follows(one));
      const locks = isContained ? flood.locks : flood.locks.copy();
      if (!isContained) locks.fire(trigger);
      const clocks = moment.clocks.after(trigger, this.margin > 0 ? [] : held);
      const after = {
        before: moment,
        seeds,
        locks,
        clocks,
        trap: isFollowed ? moment.trap : trigger,
      };
      if (!isFollowed && this.margin === 0) {
        // With a way back, it may as well count as taken from the first, and no other order be tried.
        const back = this.outlookFrom(after).flood;
        if (moment.seeds.every(({ node }) => back.heightAt(node) > -Infinity))
          return [{ ...moment, locks }];
      }
      next.push(after);
    }
    return next;
  }

  /** Each trigger that there is any use in working, with where the player may then be. */
  private triggersIn(flood: Flood, clocks: Clocks): [Thing, Seed[]][] {
    const known = this.triggers.get(flood);
    if (known) return known;
    const before = flood.work;
    const triggers = [...this.puzzle.triggers]
      .filter((trigger) => clocks.follows(trigger) || !flood.locks.fired.has(trigger))
      .map((trigger): [Thing, Seed[]] => [trigger, flood.seedsAt(trigger)])
      .filter(([, seeds]) => seeds.length > 0);
    this.budget.spend(flood.work - before);
    this.triggers.set(flood, triggers);
    return triggers;
  }

  outlookFrom({ seeds, locks, clocks }: Moment): Outlook {
    const { puzzle } = this;
    const leeways = clocks.leeways();
    const limits = leeways.map((one) => [
      Number(one.isShut) + Number(one.isSealed),
      one.lowest,
      one.highest,
      one.risesFrom,
    ]);
    const key = `${nameOfFlood(seeds, locks)} ${limits.join()}`;
    let flood = this.floods.get(key);
    if (!flood) {
      flood = new Flood(puzzle, locks.copy(leeways), seeds, true);
      if (!this.mindsWayBack) saturate(flood, (trigger) => !clocks.follows(trigger));
      this.budget.spend(flood.work + puzzle.triggers.size + (puzzle.places.count >> 4));
      this.hasCutFlood ||= flood.isCutShort;
      this.floods.set(key, flood);
    }
    const held = leeways.filter((one) => one.isMoving && this.isMet(one, flood));
    return { flood, held: held.map(({ thing }) => thing) };
  }

  /** Whether the player can get between a door's leaves, or onto a lift as it rises. */
  private isMet({ thing, lowest, risesFrom }: Leeway, flood: Flood): boolean {
    const { nodes, places, layout, gapSlots } = this.puzzle;
    if (!gapSlots.has(thing) && risesFrom > lowest) return flood.caught.has(thing.span);
    const isReached = (node: number): boolean => flood.heightAt(node) > -Infinity;
    return layout.leafPlaces.has(thing) || nodes.in(places.of(thing)).some(isReached);
  }
}

function nameOfFlood(seeds: readonly Seed[], { fired }: Locks): string {
  const triggers = [...fired].map(({ index }) => index).sort();
  return `${triggers.join()} ${seeds.map(({ node, height, flown }) => [node, height, flown]).join()}`;
}
