import { CROUCHED_HEIGHT, RULES, type Rules } from '../../model/rules';
import { holds, type State } from '../../model/state';
import { kindOf } from '../../things/registry';
import { floorOf, NO_SLOT, type Span, type Thing } from '../../world/column';
import { barrierIn } from '../../world/halves';
import {
  actsByItself,
  isProviding,
  needsTouch,
  onlySinks,
  slotsEnd,
  type Need,
  type Puzzle,
} from '../puzzle';
import { feelsCrates } from '../pushes/crates';
import { CrateReach } from '../pushes/reach';

/** What time and its wires leave of a door or a lift that is not locked. */
export interface Limits {
  readonly thing: Thing;
  /** For a door: no body can pass it, and no arm. */
  readonly isShut: boolean;
  readonly isSealed: boolean;
  /** For a lift: the heights of its floor. */
  readonly lowest: number;
  readonly highest: number;
  /** The lowest at which it can be caught as it rises. Infinity if it can only sink. */
  readonly risesFrom: number;
}

/** What may have been taken or switched on so far, and so unlocked. Nothing ever locks again. */
export class Locks {
  private constructor(
    private readonly puzzle: Puzzle,
    readonly rules: Rules,
    readonly crates: CrateReach,
    private readonly slots: Int32Array,
    readonly fired: Set<Thing>,
    readonly locked: Set<Thing>,
    private readonly counts: Map<Need, number>,
    private readonly limits: ReadonlyMap<Thing, Limits> = new Map(),
  ) {}

  static in(puzzle: Puzzle, state: State): Locks {
    const locks = new Locks(
      puzzle,
      RULES[state.rules],
      state === puzzle.start ? puzzle.crates : new CrateReach(puzzle.layout, state.slots),
      state.slots.slice(),
      new Set(),
      new Set(),
      new Map(),
    );
    for (const [thing, { lock, count }] of puzzle.needOf) {
      const isMet = count === 0 || ('item' in lock && holds(state, lock.item));
      if (!isMet && !hasMoved(thing, state, puzzle.start)) locks.locked.add(thing);
    }
    for (const thing of puzzle.triggers) {
      // A thing that a signal is on its way to may go live, whatever its wires say by now.
      const isSignalled = thing.targets.length > 0 && state.signalled.includes(thing.index);
      const isPressed = locks.crates.has(puzzle.places.of(thing)) && feelsCrates(thing);
      // What has given its item counts for nothing more. If that is still held, it has met its locks above.
      if (kindOf(thing).gives && isProviding(thing, state)) locks.fired.add(thing);
      else if (isPressed || isProviding(thing, state) || actsByItself(thing) || isSignalled)
        locks.fire(thing);
    }
    return locks;
  }

  copy(limits: readonly Limits[] = []): Locks {
    const { puzzle, rules, slots, fired, locked, counts } = this;
    const byThing = new Map(limits.map((one) => [one.thing, one]));
    return new Locks(
      puzzle,
      rules,
      this.crates,
      slots,
      new Set(fired),
      new Set(locked),
      new Map(counts),
      byThing,
    );
  }

  /** Counts a trigger, and those that it is wired to, as on. Returns what that unlocks. */
  fire(trigger: Thing): Thing[] {
    const { puzzle, fired, locked, counts } = this;
    const unlocked: Thing[] = [];
    const chain = [trigger];
    for (const thing of chain) {
      if (fired.has(thing) || !puzzle.triggers.has(thing)) continue;
      fired.add(thing);
      for (const target of thing.targets) chain.push(target);
      for (const need of puzzle.needsMetBy.get(thing) ?? []) {
        counts.set(need, (counts.get(need) ?? 0) + 1);
        if (counts.get(need) !== need.count) continue;
        for (const other of need.locked) if (locked.delete(other)) unlocked.push(other);
      }
    }
    return unlocked;
  }

  isBarrier(thing: Thing): boolean {
    return this.locked.has(thing) && !kindOf(thing).isGoal;
  }

  /** The locked door in a thing's cell that keeps the player from touching it, if there is one. */
  doorShutOn(thing: Thing): Thing | undefined {
    if (this.rules.touchesInShutDoor || !needsTouch(thing) || !barrierIn(thing.span))
      return undefined;
    return thing.span.things.find((other) => kindOf(other).isShut && this.locked.has(other));
  }

  mayOpen(span: Span): boolean {
    const mover = this.puzzle.barrierMovers.get(span);
    return mover !== undefined && !this.locked.has(mover) && !this.limits.get(mover)?.isSealed;
  }

  /** Whether a body can get through the door that a slot opens. */
  letsPass(slot: number): boolean {
    const door = this.puzzle.doors.get(slot);
    return door !== undefined && !this.locked.has(door) && !this.limits.get(door)?.isShut;
  }

  /** Of the door that a slot opens. */
  isLockedShut(slot: number): boolean {
    return this.locked.has(this.puzzle.doors.get(slot) as Thing);
  }

  lowestFloor(span: Span): number {
    if (span.liftSlot === NO_SLOT) return span.floor;
    const mover = this.freeMover(span);
    if (!mover) return floorOf(span, this.puzzle.start.slots);
    return this.limits.get(mover)?.lowest ?? span.floor;
  }

  highestFloor(span: Span): number {
    const atStart = floorOf(span, this.puzzle.start.slots);
    const mover = this.freeMover(span);
    if (!mover) return atStart;
    if (onlySinks(mover))
      return Math.min(floorOf(span, this.slots), span.ceiling - CROUCHED_HEIGHT);
    const stops = kindOf(mover).stops?.(mover.fields) ?? [Infinity];
    const highest =
      this.limits.get(mover)?.highest ?? Math.max(atStart, span.floor + Math.max(...stops));
    return Math.min(highest, span.ceiling - CROUCHED_HEIGHT);
  }

  /** How high the player must meet a floor for it to take them any higher. Null if they always do. */
  risesFrom(span: Span): number | null {
    const mover = this.freeMover(span);
    const height = mover && (onlySinks(mover) ? Infinity : this.limits.get(mover)?.risesFrom);
    return height === null || height === undefined || height <= this.lowestFloor(span)
      ? null
      : height;
  }

  private freeMover(span: Span): Thing | null {
    const mover = span.liftSlot === NO_SLOT ? null : this.puzzle.floorMovers.get(span);
    return mover && !this.locked.has(mover) ? mover : null;
  }
}

/** A door on a timer may still be open though its wire has gone dead. */
function hasMoved(thing: Thing, state: State, start: State): boolean {
  for (let slot = slotsEnd(thing) - 1; slot >= thing.slot; slot--) {
    if (state.slots[slot] !== start.slots[slot]) return true;
  }
  return false;
}
