/** What can be proved of a game's rooms without playing them: where their exits lead, and with which items. */
import { destinationOf, exitsOf } from '../../game/leaving';
import type { Items } from '../../game/room-text';
import type { GameRooms } from '../../game/rooms';
import { isKeyColor } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { boundFrom, mayFinish, saturate, seedOf } from '../bound/bound';
import { Flood } from '../bound/flood';
import { Locks } from '../bound/locks';
import { whyUnfinishable } from '../bound/unfinishable';
import type { Cause } from '../bound/cause';
import { Budget, defaultWork } from '../budget';
import { addTo, givesItem, Puzzle } from '../puzzle';

/** A room's file, or null for the ending. */
export type Target = string | null;

/** The furthest room that no exit can be reached from, and why. */
export interface Blockage extends Cause {
  readonly file: string;
  /** An item that would unblock it, if one would. */
  readonly lacks?: string;
}

/** It stands for as many of an item as anyone could want. */
const PLENTY = 1000;

export function needsOf({ things }: World): { name: string; isTaken: boolean }[] {
  return things
    .flatMap((thing) => kindOf(thing).itemsNeeded?.(thing.fields) ?? [])
    .filter(({ name }) => !isKeyColor(name));
}

export function plentyOf(names: Iterable<string>): Items {
  return Object.fromEntries([...names].map((name) => [name, { count: PLENTY }]));
}

/** Its rooms must all load. */
export class Outline {
  /** The items that one room needs and another gives or starts with. Only these matter from room to room. */
  readonly carried: ReadonlySet<string>;
  /** By item: one more than the game can use up. A room that is entered again gives its items again, without end. */
  readonly mostUseful = new Map<string, number>();
  private readonly prospects = new Map<
    string,
    { onward: Map<Target, Set<string>>; cause: Cause | null }
  >();

  constructor(readonly rooms: GameRooms) {
    const [needers, givers] = [new Map<string, string[]>(), new Map<string, string[]>()];
    for (const file of rooms.doc.rooms) {
      const world = this.worldOf(file);
      for (const { name, isTaken } of needsOf(world)) {
        addTo(needers, name, file);
        this.mostUseful.set(name, (this.mostUseful.get(name) ?? 1) + Number(isTaken));
      }
      for (const name of world.items.keys()) {
        if (world.inventory.has(name) || world.things.some((thing) => givesItem(thing, name)))
          addTo(givers, name, file);
      }
    }
    const crosses = ([name, files]: [string, string[]]): boolean =>
      (givers.get(name) ?? []).some((giver) => files.some((file) => file !== giver));
    this.carried = new Set([...needers].filter(crosses).map(([name]) => name));
  }

  worldOf(file: string, items?: Items): World {
    return this.rooms.enter(file, items).world as World;
  }

  /** Only those of some items that a room has a use for. A room plays alike whatever else is held. */
  usedIn(file: string, items: Items): Items {
    const needed = new Set(needsOf(this.worldOf(file)).map(({ name }) => name));
    return Object.fromEntries(Object.entries(items).filter(([name]) => needed.has(name)));
  }

  /** A room's exits, by where they lead: first to the ending, and last back to an earlier room. */
  exitsIn(file: string, world: World): Map<Target, Thing[]> {
    const exits = new Map<Target, Thing[]>();
    for (const exit of exitsOf(world))
      addTo(exits, destinationOf(this.rooms.doc, file, exit) ?? null, exit);
    const { rooms } = this.rooms.doc;
    const rank = (to: Target): number =>
      to === null ? 0 : rooms.indexOf(to) > rooms.indexOf(file) ? 1 : 2;
    return new Map([...exits].sort(([a], [b]) => rank(a) - rank(b)));
  }

  /** Null unless it is proved that no play from the start of a room, with so much in hand, gets to the ending. */
  whyNoEnding(first: string, held: Iterable<string>): Blockage | null {
    const most = new Map([[first, new Set(held)]]);
    let blockage: Blockage | null = null;
    for (const queue = [first]; queue.length > 0;) {
      const file = queue.shift() as string;
      const { onward, cause } = this.prospectFrom(file, most.get(file) as Set<string>);
      if (onward.has(null)) return null;
      if (cause) blockage = { ...cause, file };
      for (const [next, gained] of onward as Map<string, Set<string>>) {
        const before = most.get(next);
        const after = new Set([...(before ?? []), ...(most.get(file) as Set<string>), ...gained]);
        if (after.size === before?.size) continue;
        most.set(next, after);
        queue.push(next);
      }
    }
    if (!blockage) return { file: first, reason: 'No exit leads on to the ending', cells: [] };
    const { file } = blockage;
    const has = most.get(file) as Set<string>;
    const opens = (name: string): boolean =>
      !has.has(name) && this.prospectFrom(file, new Set([...has, name])).cause === null;
    return {
      ...blockage,
      lacks: needsOf(this.worldOf(file))
        .map(({ name }) => name)
        .find(opens),
    };
  }

  /** Whether it is proved that a room cannot be left by some exits without picking an item up. */
  mustGain(world: World, exits: readonly Thing[], name: string): boolean {
    const puzzle = new Puzzle(world, { goals: exits });
    const flood = new Flood(puzzle, Locks.in(puzzle, puzzle.start), [seedOf(puzzle, puzzle.start)]);
    return !mayFinish(saturate(flood, (thing) => !givesItem(thing, name)));
  }

  /** Where a room may lead, with the most that may be gained on the way. `cause` says why some exit cannot be reached. */
  private prospectFrom(
    file: string,
    held: ReadonlySet<string>,
  ): { onward: Map<Target, Set<string>>; cause: Cause | null } {
    const items = this.usedIn(file, plentyOf(held));
    const key = JSON.stringify([file, Object.keys(items).sort()]);
    const known = this.prospects.get(key);
    if (known) return known;

    const world = this.worldOf(file, items);
    const onward = new Map<Target, Set<string>>();
    let cause: Cause | null =
      exitsOf(world).length > 0 ? null : { reason: 'The room has no exit', cells: [] };
    for (const [target, goals] of this.exitsIn(file, world)) {
      const puzzle = new Puzzle(world, { goals, items: [...this.carried] });
      const why = whyUnfinishable(puzzle, puzzle.start, new Budget(defaultWork(puzzle) / 8));
      cause ??= why;
      if (why) continue;
      const flood = boundFrom(puzzle, puzzle.start);
      const mayGain = (name: string): boolean =>
        world.things.some(
          (thing) => givesItem(thing, name) && (flood.isCutShort || flood.reaches(thing)),
        );
      onward.set(target, new Set([...this.carried].filter(mayGain)));
    }
    this.prospects.set(key, { onward, cause });
    return { onward, cause };
  }
}
