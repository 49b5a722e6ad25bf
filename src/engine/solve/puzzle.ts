import type { Lock } from '../model/kind';
import { holds, type State } from '../model/state';
import { startState } from '../sim/start';
import { kindOf } from '../things/registry';
import { isFound } from '../things/tally';
import type { Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import type { Side } from '../math/sides';
import type { Thing } from '../world/thing';
import type { World } from '../world/world';
import { Places } from './places';

/** What some locked things wait for: `count` of its providers. */
export interface Need {
  readonly lock: Lock;
  readonly count: number;
  readonly providers: readonly Thing[];
  readonly locked: Thing[];
}

/** A world as the solver reads it: its places, and which things depend on which. */
export class Puzzle {
  readonly places: Places;
  readonly start: State;
  readonly goals: readonly Thing[];
  readonly needOf = new Map<Thing, Need>();
  readonly needsMetBy = new Map<Thing, Need[]>();
  /** The thing that moves a span's floor, and the one that opens its barrier. */
  readonly floorMovers = new Map<Span, Thing>();
  readonly barrierMovers = new Map<Span, Thing>();
  /** The things that bear on a way or a goal, directly or through wires. */
  readonly triggers = new Set<Thing>();
  private readonly sunkSlots: Int32Array;
  private readonly crossing = new Crossing();

  constructor(readonly world: World) {
    this.places = new Places(world);
    this.start = startState(world);
    this.sunkSlots = new Int32Array(world.slotCount);
    this.goals = world.things.filter((thing) => kindOf(thing).isGoal);

    const shared = new Map<string, Need>();
    for (const thing of world.things) {
      const { span } = thing;
      if (ownsSlot(thing, span.liftSlot)) this.floorMovers.set(span, thing);
      if (ownsSlot(thing, span.gapSlot)) this.barrierMovers.set(span, thing);
      const lock = kindOf(thing).lock?.(thing);
      if (!lock) continue;
      const name = 'wires' in lock ? thing.id : JSON.stringify(lock);
      const need = shared.get(name) ?? this.newNeed(thing, lock);
      shared.set(name, need);
      need.locked.push(thing);
      this.needOf.set(thing, need);
    }

    for (const thing of [...this.goals, ...this.movers]) {
      for (const source of thing.sources) this.triggers.add(source);
    }
    for (const { sources } of this.triggers) {
      for (const source of sources) this.triggers.add(source);
    }
  }

  get movers(): Thing[] {
    return [...this.floorMovers.values(), ...this.barrierMovers.values()];
  }

  /** What lies across a side while every moving floor is at its lowest. Valid until the next call. */
  across(place: number, side: Side): Crossing {
    const { world, places, sunkSlots, crossing } = this;
    const span = places.span(place);
    return cross(world, sunkSlots, places.x(place), places.y(place), span, side, crossing);
  }

  /** Whether `use` would move it in this state. */
  obeysHand(thing: Thing, state: State): boolean {
    const lock = this.needOf.get(thing)?.lock;
    if (!kindOf(thing).onUse) return false;
    return !lock || ('item' in lock && holds(state, lock.item));
  }

  private newNeed(thing: Thing, lock: Lock): Need {
    const providers =
      'wires' in lock ? thing.sources : this.world.things.filter((other) => fits(other, lock));
    const count = 'wires' in lock ? lock.wires : 'item' in lock ? 1 : providers.length;
    const need = { lock, count, providers, locked: [] };
    for (const provider of providers) {
      addTo(this.needsMetBy, provider, need);
      this.triggers.add(provider);
    }
    return need;
  }
}

function fits(thing: Thing, lock: Lock): boolean {
  const kind = kindOf(thing);
  if ('item' in lock) return kind.gives?.(thing.fields) === lock.item;
  return 'all' in lock && kind.tally?.name === lock.all;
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

/** Whether it is on, or has already given what it has to give. */
export function isProviding(thing: Thing, state: State): boolean {
  const kind = kindOf(thing);
  if (kind.gives) return holds(state, kind.gives(thing.fields));
  return (kind.isOn?.(thing, state) ?? false) || isFound(thing, state);
}

/** Such as "the red key at 7,3". */
export function nameOf(thing: Thing): string {
  const { kind, fields, x, y, storey } = thing;
  const at = storey > 0 ? [x, y, storey] : [x, y];
  return `the ${kindOf(thing).label?.(fields) ?? kind} at ${at.join(',')}`;
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
