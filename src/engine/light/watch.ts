import { STEP_X, STEP_Y } from '../math/sides';
import { kindOf } from '../things/registry';
import { slotNear } from '../world/boxes';
import { NO_SLOT, type Span } from '../world/column';
import { columnAt, type World } from '../world/world';
import type { Light } from './light';

/** No slot holds this, so a watch that expects it has always moved. */
const MIXED = -(2 ** 30);

/** The doors, lifts and switches that some baked light depends on, and how they stood. */
export class SlotWatch {
  /** Setting it back forgets what has been noted since. */
  count = 0;
  private readonly slots: number[] = [];
  private readonly values: number[] = [];

  noteLift({ liftSlot }: Span, slots: Int32Array): void {
    if (liftSlot !== NO_SLOT) this.add(liftSlot, slots[liftSlot]);
  }

  noteDoors({ slideSlots }: Span, slots: Int32Array): void {
    for (const slot of slideSlots) this.add(slot, slots[slot]);
  }

  noteBoxes(world: World, x: number, y: number, slots: Int32Array): void {
    if (world.boxes.length === 0) return;
    const slot = slotNear(world, x, y);
    this.add(slot, slots[slot]);
  }

  /** Whatever could put a light out: its own state, or for a style's lamp, a secret that it hangs on. */
  noteSwitch({ thing }: Light, world: World, slots: Int32Array): void {
    if (!thing) return;
    if (!('design' in thing)) {
      const end = thing.slot + Object.keys(kindOf(thing).state ?? {}).length;
      for (let slot = thing.slot; slot < end; slot++) this.add(slot, slots[slot]);
    } else if (thing.side !== null) {
      const { spans } = columnAt(world, thing.x + STEP_X[thing.side], thing.y + STEP_Y[thing.side]);
      for (const span of spans) this.noteLift(span, slots);
    }
  }

  include({ count, slots, values }: SlotWatch): void {
    for (let i = 0; i < count; i++) this.add(slots[i], values[i]);
  }

  hasMoved(slots: Int32Array): boolean {
    for (let i = 0; i < this.count; i++) {
      if (slots[this.slots[i]] !== this.values[i]) return true;
    }
    return false;
  }

  /** Baking takes several frames, so it may see one slot with two values. */
  private add(slot: number, value: number): void {
    for (let i = 0; i < this.count; i++) {
      if (this.slots[i] !== slot) continue;
      if (this.values[i] !== value) this.values[i] = MIXED;
      return;
    }
    this.slots[this.count] = slot;
    this.values[this.count++] = value;
  }
}
