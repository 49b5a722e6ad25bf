/** Dressing: the trim and the lamps that styles add to a world, worked out for one cell at a time. */
import { secret } from '../../things/secret';
import type { Span } from '../../world/column';
import type { World } from '../../world/world';
import { LampPlan, type StyleLamp } from './lamp-plan';
import { facing, Survey, type Place } from './survey';

export class Dressing {
  /** Goes up whenever a secret opens or shuts. */
  version = 0;
  private readonly secrets: readonly Span[];
  private readonly slots: Int32Array;
  /** Rhythms are counted with every secret shut, so that nothing else moves when one opens. */
  readonly plan: Survey;
  readonly now: Survey;
  private readonly lamps: LampPlan;

  constructor(world: World) {
    this.secrets = world.things.filter(({ kind }) => kind === secret.name).map(({ span }) => span);
    this.slots = new Int32Array(world.slotCount);
    for (const { liftSlot, floor, ceiling } of this.secrets) this.slots[liftSlot] = ceiling - floor;
    this.plan = new Survey(world, this.slots.slice());
    this.now = new Survey(world, this.slots);
    this.lamps = new LampPlan(this.plan, world.things);
  }

  /** A secret counts as open from the moment that it moves. Lifts count as at rest. */
  follow(slots: Int32Array): void {
    for (const { liftSlot, floor, ceiling } of this.secrets) {
      const height = slots[liftSlot] === ceiling - floor ? ceiling - floor : 0;
      if (this.slots[liftSlot] !== height) this.version++;
      this.slots[liftSlot] = height;
    }
  }

  /** Whether or not it is still up. */
  lampIn(place: Place): StyleLamp | null {
    return this.lamps.lampIn(place);
  }

  /** A lamp on a secret goes with the rest of its trim. */
  isUp(lamp: StyleLamp): boolean {
    if (lamp.side === null || this.secrets.length === 0) return true;
    return this.now.wholeWall(facing(lamp, lamp.side)) !== null;
  }
}

const dressings = new WeakMap<World, Dressing>();

/** The one that a world's trim and its light share. Null if it has no style. */
export function dressingOf(world: World): Dressing | null {
  if (world.scenery.styles.length === 0) return null;
  if (!dressings.has(world)) dressings.set(world, new Dressing(world));
  return dressings.get(world) as Dressing;
}
