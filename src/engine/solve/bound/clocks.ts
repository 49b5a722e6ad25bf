import { CELL } from '../../math/units';
import { REACH, RUN_SPEED } from '../../model/rules';
import type { Player, State } from '../../model/state';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { isProviding, type Puzzle } from '../puzzle';
import {
  heldTicks,
  isTimed,
  lingeringTicks,
  liveFor,
  openingTicks,
  WIRE_TICKS,
  type Machine,
} from '../time/machines';
import { forecast } from '../walk/forecast';
import type { Limits } from './locks';

/** Where a machine can be at any time after the player could have got to it. */
export interface Leeway extends Limits {
  /** Whether the player could hold it up by getting in its way. */
  readonly isMoving: boolean;
}

/** The ticks that it takes to run from an arm's length off a door to its middle. */
const ARM_TICKS = (REACH + CELL) / RUN_SPEED;

/** What all the clocks of one proof share. */
interface Setting {
  readonly puzzle: Puzzle;
  readonly machines: readonly Machine[];
  /** The machines and their sources, each with its index among the ages. */
  readonly indexes: ReadonlyMap<Thing, number>;
  /** What was running at the start, and so may not have been set off from beside it. */
  readonly running: ReadonlySet<Thing>;
  /** The ticks that are added to each run. */
  readonly margin: number;
}

/**
 * What is known of some machines at the moment that the player works a thing. A source's age is the
 * ticks since it was worked, and a machine's those since the player held it up. Each is a lower bound:
 * the player runs as fast as can be, and may always have waited longer. So younger is never worse.
 */
export class Clocks {
  private constructor(
    private readonly setting: Setting,
    /** Where the player is. */
    readonly at: Thing | Player,
    private readonly ages: readonly number[],
    /** The sources that stay live until they are worked again. */
    private readonly on: ReadonlySet<Thing>,
  ) {}

  static in(
    puzzle: Puzzle,
    machines: readonly Machine[],
    state: State,
    margin: number,
    budget: Budget,
  ): Clocks {
    const busyFor = machines.length > 0 ? forecast(puzzle, state, budget).busyFor : null;
    const sources = [...new Set(machines.flatMap(({ thing }) => thing.sources))];
    const live = sources.filter((source) => isProviding(source, state));
    const running = new Set(live.filter(isTimed));
    const ageOf = (thing: Thing, longest: number): number =>
      Math.max(0, longest - (busyFor?.get(thing) ?? Infinity) - WIRE_TICKS);
    const ages = [
      ...sources.map((one) => (running.has(one) ? ageOf(one, liveFor(one) as number) : Infinity)),
      ...machines.map((machine) => {
        if (!busyFor?.has(machine.thing)) return Infinity;
        // A door's own timer may be running, and be longer than its pause after meeting the player.
        const longest = Math.max(
          heldTicks(machine),
          openingTicks(machine) + lingeringTicks(machine),
        );
        const left = Math.min(longest, busyFor.get(machine.thing) as number);
        return machine.ends ? 0 : heldTicks(machine) - left;
      }),
    ];
    const things = [...sources, ...machines.map(({ thing }) => thing)];
    const indexes = new Map(things.map((thing, index) => [thing, index]));
    const on = new Set(live.filter((source) => !isTimed(source)));
    return new Clocks(
      {
        puzzle,
        machines,
        indexes,
        margin,
        running: new Set([...running, ...(busyFor?.keys() ?? [])]),
      },
      { ...state.player },
      ages,
      on,
    );
  }

  /** Two clocks can be compared only if they have the same name. */
  get name(): string {
    const on = [...this.on].map(({ index }) => index).sort();
    return `${'kind' in this.at ? this.at.id : 'start'} ${on.join()}`;
  }

  /** Whether it allows all that another of the same name does. */
  covers(other: Clocks): boolean {
    return this.ages.every((age, i) => age <= other.ages[i]);
  }

  follows(source: Thing): boolean {
    return this.setting.indexes.has(source);
  }

  /** The clocks once the player has run to a thing and worked it, and perhaps held machines up first. */
  after(worked: Thing, held: readonly Thing[]): Clocks {
    const { puzzle, indexes } = this.setting;
    const { distances } = puzzle;
    const ages = [...indexes.keys()].map((thing) => this.ageAt(worked, thing));
    for (const thing of held) {
      const index = indexes.get(thing) as number;
      ages[index] = Math.min(ages[index], distances.fewestTicks(worked, thing));
    }
    const on = new Set(this.on);
    const live = liveFor(worked);
    if (indexes.has(worked) && !(live === Infinity && on.has(worked))) {
      ages[indexes.get(worked) as number] = 0;
      if (!isTimed(worked) && !on.delete(worked)) on.add(worked);
    }
    const clocks = new Clocks(this.setting, worked, ages, on);
    clocks.forget(ages);
    return clocks;
  }

  leeways(): Leeway[] {
    return this.setting.machines.map((machine) => this.leewayOf(machine));
  }

  private leewayOf(machine: Machine): Leeway {
    const { thing, needed, ends, motion } = machine;
    const ages = thing.sources.map((source) => this.ageAt(thing, source));
    const sinceWorked = Math.min(...ages);
    const sinceHeld = this.ageAt(thing, thing);
    const lefts = thing.sources.map((source, i) => {
      if (this.on.has(source)) return Infinity;
      return (isTimed(source) ? (liveFor(source) as number) : 0) - ages[i];
    });
    // For how much longer it may have power. If that is negative, it has had none for so long.
    const powered = lefts.sort((a, b) => (a < b ? 1 : a > b ? -1 : 0)).at(needed - 1) ?? -Infinity;
    const fixed = {
      thing,
      isShut: false,
      isSealed: false,
      lowest: 0,
      highest: 0,
      risesFrom: Infinity,
    };

    if (!ends) {
      const [opening, lingering] = [openingTicks(machine), lingeringTicks(machine)];
      const isOpenBefore = (early: number): boolean => {
        const mayBeOpening = sinceWorked - early <= opening + lingering;
        const left = powered + early + lingering + (mayBeOpening ? opening : 0);
        return left >= 0 || sinceHeld - early <= heldTicks(machine);
      };
      const isOpen = isOpenBefore(0);
      // An arm gets there sooner than a body, and needs no more than a crack.
      const isSealed = !isOpenBefore(ARM_TICKS + opening);
      return { ...fixed, isShut: !isOpen, isSealed, isMoving: isOpen && powered < Infinity };
    }

    const [resting, other] = ends;
    const travelled = (from: number, to: number, ticks: number): number => {
      const length = Math.max(0, Math.min(ticks, sinceHeld) - WIRE_TICKS) * motion.speed;
      return from < to ? Math.min(to, from + length) : Math.max(to, from - length);
    };
    // The furthest back that it can be on its way out, and on its way home.
    const out = travelled(resting, other, sinceWorked);
    const home = travelled(other, resting, -powered);
    const [from, to] = powered === Infinity ? [out, other] : [home, resting];
    const [lowest, highest] = [Math.min(from, to), Math.max(from, to)];
    const mayGoUp = resting < other && powered + WIRE_TICKS >= 0;
    const risesFrom = from < to ? from : mayGoUp ? out : Infinity;
    return { ...fixed, lowest, highest, risesFrom, isMoving: risesFrom < highest };
  }

  /** The age of a source or a machine by the time that the player can be at a goal. */
  private ageAt(goal: Thing, thing: Thing): number {
    const { puzzle, indexes, running, margin } = this.setting;
    const age = this.ages[indexes.get(thing) as number];
    if (age === Infinity) return age;
    // Runs added up fall short of a real one, as each may end and begin an arm's length from a thing.
    const direct = running.has(thing) ? 0 : puzzle.distances.fewestTicks(thing, goal);
    // The run from a source straight to its machine is one that the pilot makes well.
    const isPadded = this.at !== thing || !thing.targets.includes(goal);
    const run = puzzle.distances.fewestTicks(this.at, goal) + (isPadded ? margin : 0);
    return Math.max(age + run, direct);
  }

  /** Sets to Infinity each age that is too great to matter, so that more clocks are alike. */
  private forget(ages: number[]): void {
    const { machines, indexes } = this.setting;
    const needed = new Set<Thing>();
    for (const machine of machines) {
      const { thing, ends, motion } = machine;
      const ride = ends && WIRE_TICKS + Math.abs(ends[0] - ends[1]) / motion.speed;
      const crack = ARM_TICKS + openingTicks(machine);
      if (this.ageAt(thing, thing) <= (ride ?? crack + heldTicks(machine))) needed.add(thing);
      for (const source of thing.sources) {
        const live = isTimed(source) ? (liveFor(source) as number) : 0;
        const after = ride ?? crack + openingTicks(machine) + lingeringTicks(machine);
        if (this.ageAt(thing, source) <= live + after) needed.add(source);
      }
    }
    for (const [thing, index] of indexes) if (!needed.has(thing)) ages[index] = Infinity;
  }
}
