import { exitsOf } from '../game/leaving';
import type { Lock } from '../model/kind';
import { BODY_HALF_WIDTH } from '../model/rules';
import { countHeld, holds, isKeyColor, type Inventory, type State } from '../model/state';
import { startState } from '../sim/start';
import { kindOf } from '../things/registry';
import { isFound } from '../things/tally';
import type { Span, Thing } from '../world/column';
import { NO_THING } from '../world/solid';
import type { World } from '../world/world';
import { Nodes } from './bound/nodes';
import { Layout } from './layout';
import type { Places } from './places';
import { CrateReach } from './pushes/reach';
import { Distances } from './time/distances';
import { Lattice } from './walk/lattice';

/** What some locked things wait for: `count` of its providers. */
export interface Need {
  /** An item that is nowhere to be had, without which one of its wires stays dead. */
  readonly lacks?: string;
  readonly lock: Lock;
  readonly count: number;
  readonly providers: readonly Thing[];
  readonly locked: Thing[];
}

const NOTHING: Inventory = new Map();

interface PuzzleOptions {
  /** That of the lattice. By default it suits the size of the map. */
  readonly grain?: number;
  /** The squares along a cell's side into which the flood cuts it among shapes. */
  readonly squares?: number;
  /** Whether the pilot also goes round keys and the like that it is not making for. */
  readonly isShy?: boolean;
  /** The things to get to. By default, every exit. */
  readonly goals?: readonly Thing[];
  /** Items that are worth having though nothing here needs them. */
  readonly items?: readonly string[];
}

/** A world as the solver reads it: its places, and which things depend on which. */
export class Puzzle {
  readonly layout: Layout;
  readonly places: Places;
  /** Where the pilot can stand among shapes. */
  readonly lattice: Lattice;
  readonly start: State;
  /** Where crates can get to from the start. */
  readonly crates: CrateReach;
  readonly goals: readonly Thing[];
  /** By place: 1 if an exit is there, or a thing that can be entered or locked. */
  readonly isOccupied: Uint8Array;
  readonly needOf = new Map<Thing, Need>();
  readonly needsMetBy = new Map<Thing, Need[]>();
  /** The thing that moves a span's floor, and the one that opens its barrier. */
  readonly floorMovers = new Map<Span, Thing>();
  readonly barrierMovers = new Map<Span, Thing>();
  /** Every door by the slot that opens it, and the other way round. */
  readonly doors: Map<number, Thing>;
  readonly gapSlots = new Map<Thing, number>();
  /** The things that bear on a way or a goal, directly or through wires. */
  readonly triggers = new Set<Thing>();
  /** The things that do something, and whose kinds do not say what. */
  readonly undeclared: readonly Thing[];

  readonly isShy: boolean;
  /** The items whose givers are among the triggers. */
  private readonly wanted = new Set<string>();
  private knownNodes?: Nodes;
  private knownDistances?: Distances;

  constructor(
    readonly world: World,
    private readonly options: PuzzleOptions = {},
  ) {
    const { grain, isShy = false, goals = exitsOf(world), items = [] } = options;
    this.isShy = isShy;
    this.layout = new Layout(world);
    this.places = this.layout.places;
    this.doors = this.layout.doors;
    this.start = startState(world);
    this.goals = goals;
    this.isOccupied = new Uint8Array(this.places.count);
    this.undeclared = world.things.filter(isUndeclared);

    const shared = new Map<string, Need>();
    for (const thing of world.things) {
      const { span } = thing;
      const { isGoal, onEnter, lock: lockOf } = kindOf(thing);
      if (isGoal || onEnter || lockOf) this.isOccupied[this.places.of(thing)] = 1;
      if (ownsSlot(thing, span.liftSlot)) this.floorMovers.set(span, thing);
      if (ownsSlot(thing, span.gapSlot)) {
        this.barrierMovers.set(span, thing);
        this.addDoor(thing, span.gapSlot);
      }
      const lock = lockOf?.(thing);
      if (!lock) continue;
      const name = 'wires' in lock ? thing.id : JSON.stringify(lock);
      const need = shared.get(name) ?? this.newNeed(thing, lock);
      shared.set(name, need);
      need.locked.push(thing);
      this.needOf.set(thing, need);
    }

    if (hasTightWays(world)) this.findShapes();
    this.lattice = new Lattice(this.layout, grain);

    this.crates = new CrateReach(this.layout, this.start.slots);

    for (const thing of this.undeclared) this.triggers.add(thing);
    // The pilot works a door or a lift on its own way, but on a crate's way that is a move.
    for (const thing of this.movers) {
      if (thing.sources.length === 0 && this.meetsCrates(thing)) this.triggers.add(thing);
    }
    // What uses an item up is worked on purpose, and never in passing.
    for (const thing of this.movers) if (takesItem(thing)) this.triggers.add(thing);
    for (const name of items) this.addGivers(name);
    for (const thing of [...this.goals, ...this.movers]) this.addCauses(thing);
    for (const thing of this.triggers) this.addCauses(thing);
  }

  /** What the flood spreads over. It is made when first asked for, as a script's steps seldom need it. */
  get nodes(): Nodes {
    return (this.knownNodes ??= new Nodes(this.layout, this.options.squares));
  }

  get distances(): Distances {
    return (this.knownDistances ??= new Distances(this.layout, this.nodes));
  }

  /** The same puzzle, read in another way. */
  with(options: PuzzleOptions): Puzzle {
    return new Puzzle(this.world, { ...this.options, ...options });
  }

  get movers(): Thing[] {
    return [...this.floorMovers.values(), ...this.doors.values()];
  }

  meetsCrates(thing: Thing): boolean {
    return this.layout.placesOf(thing).some((place) => this.crates.has(place));
  }

  /** Whether `use` would move it in this state. */
  obeysHand(thing: Thing, state: State): boolean {
    const lock = this.needOf.get(thing)?.lock;
    if (!kindOf(thing).onUse) return false;
    if (takesItem(thing))
      return !kindOf(thing).refuses?.(thing, { ...state, inventory: NOTHING }, this.world);
    return !lock || ('item' in lock && holds(state, lock.item));
  }

  private addCauses(thing: Thing): void {
    const { world, triggers } = this;
    const { dependsOn, itemsNeeded } = kindOf(thing);
    for (const source of thing.sources) triggers.add(source);
    for (const other of dependsOn?.(thing, world) ?? []) triggers.add(other);
    for (const { name } of itemsNeeded?.(thing.fields) ?? []) this.addGivers(name);
  }

  private addGivers(item: string): void {
    if (this.wanted.has(item)) return;
    this.wanted.add(item);
    for (const giver of this.world.things) if (givesItem(giver, item)) this.triggers.add(giver);
  }

  private findShapes(): void {
    const { world, places } = this;
    const isSlim = world.bodyHalfWidth < BODY_HALF_WIDTH;
    for (let place = 0; place < places.count; place++) {
      for (const { stops, isShape, top, slide, thing } of places.span(place).solids) {
        if (stops.bodies && (isShape || (isSlim && top < Infinity)))
          this.layout.shapedPlaces.add(place);
        if (!slide || thing === NO_THING) continue;
        this.addDoor(world.things[thing], slide.slot);
        addTo(this.layout.leafPlaces, world.things[thing], place);
      }
    }
  }

  private addDoor(door: Thing, slot: number): void {
    this.doors.set(slot, door);
    this.gapSlots.set(door, slot);
  }

  private newNeed(thing: Thing, lock: Lock): Need {
    const { things } = this.world;
    const mayBeHeld = (item: string): boolean =>
      holds(this.start, item) || things.some((other) => givesItem(other, item));
    const lackedBy = (source: Thing): string | undefined => {
      const items = kindOf(source).itemsToPower?.(source, thing) ?? [];
      return items.some(mayBeHeld) ? undefined : items.at(0);
    };
    const providers =
      'wires' in lock
        ? thing.sources.filter((source) => lackedBy(source) === undefined)
        : things.filter((other) => fits(other, lock));
    const count = 'wires' in lock ? lock.wires : 'item' in lock ? 1 : providers.length;
    const need = {
      lock,
      count,
      providers,
      locked: [],
      lacks: thing.sources.map(lackedBy).find(Boolean),
    };
    for (const provider of providers) {
      addTo(this.needsMetBy, provider, need);
      this.triggers.add(provider);
    }
    return need;
  }
}

/** Whether a way may have to leave the middles of cells. */
export function hasTightWays({ hasShapes, bodyHalfWidth }: World): boolean {
  return hasShapes || bodyHalfWidth < BODY_HALF_WIDTH;
}

function isUndeclared(thing: Thing): boolean {
  const kind = kindOf(thing);
  const acts = Boolean(kind.onEnter ?? kind.onUse ?? kind.onTick ?? kind.onSignal);
  return acts && !kind.behaviour && !kind.isScenery?.(thing.fields);
}

/** Whether its wires may go live, or it may do anything else, with no help from the player. */
export function actsByItself(thing: Thing): boolean {
  const { behaviour, onTick } = kindOf(thing);
  if (behaviour) return behaviour(thing.fields).live === 'anytime';
  return isUndeclared(thing) && (onTick !== undefined || thing.sources.length > 0);
}

function fits(thing: Thing, lock: Lock): boolean {
  const kind = kindOf(thing);
  if ('item' in lock) return givesItem(thing, lock.item);
  return 'all' in lock && kind.tally?.name === lock.all;
}

export function givesItem(thing: Thing, item: string): boolean {
  const { gives, itemsGiven } = kindOf(thing);
  return (
    gives?.(thing.fields) === item || Boolean(itemsGiven?.(thing).some(({ name }) => name === item))
  );
}

function takesItem(thing: Thing): boolean {
  return Boolean(
    kindOf(thing)
      .itemsNeeded?.(thing.fields)
      .some(({ isTaken }) => isTaken),
  );
}

/** Whether its wires alone work it. */
export function isRemote(thing: Thing): boolean {
  return kindOf(thing).behaviour?.(thing.fields).isRemote ?? false;
}

/** What is held of the items and keys that can be counted or used up, as part of a key for a state. */
export function describeItems({ items, usedUp }: World, state: State): string {
  return [...items.keys(), ...usedUp].map((name) => countHeld(state, name)).join();
}

function ownsSlot(thing: Thing, slot: number): boolean {
  return slot >= thing.slot && slot < slotsEnd(thing);
}

export function slotsEnd(thing: Thing): number {
  return thing.slot + Object.keys(kindOf(thing).state ?? {}).length;
}

/** Whether the player has to touch it, as they do a key, and not only be in its cell. */
export function needsTouch(thing: Thing): boolean {
  const { onEnter, sensesWholeCell } = kindOf(thing);
  return onEnter !== undefined && !sensesWholeCell;
}

/** Whether its floor is only ever sent to the bottom, as a secret's is. */
export function onlySinks(mover: Thing): boolean {
  return (
    kindOf(mover)
      .stops?.(mover.fields)
      .every((stop) => stop === 0) ?? false
  );
}

/** Whether it is on, or has already given what it has to give. */
export function isProviding(thing: Thing, state: State): boolean {
  const kind = kindOf(thing);
  const item = kind.gives?.(thing.fields);
  // One key is as good as another, but each item counts.
  if (item) return state.slots[thing.slot] === 1 || (isKeyColor(item) && holds(state, item));
  return (kind.isOn?.(thing, state) ?? false) || isFound(thing, state);
}

/** Such as "the red key at 7,3". */
export function nameOf(thing: Thing): string {
  return `${labelOf(thing)} at ${cellName(thing.x, thing.y, thing.storey)}`;
}

/** Such as "7,3", or "7,3,1" on an upper storey. */
export function placeName(places: Places, place: number): string {
  return cellName(places.x(place), places.y(place), places.span(place).storey);
}

function cellName(x: number, y: number, storey: number): string {
  return (storey > 0 ? [x, y, storey] : [x, y]).join(',');
}

/** Such as "the red key". */
export function labelOf(thing: Thing): string {
  return `the ${kindOf(thing).label?.(thing.fields) ?? thing.kind}`;
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
