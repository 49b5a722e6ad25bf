import { NO_SLOT, type Span } from '../world/column';

/** The doors and lifts that some baked light depends on, and how they stood. */
export class SlotWatch {
  /** Setting it back forgets what has been noted since. */
  count = 0;
  private readonly slots: number[] = [];
  private readonly values: number[] = [];

  noteLift({ liftSlot }: Span, slots: Int32Array): void {
    if (liftSlot !== NO_SLOT) this.add(liftSlot, slots);
  }

  noteDoor({ gapSlot }: Span, slots: Int32Array): void {
    if (gapSlot !== NO_SLOT) this.add(gapSlot, slots);
  }

  hasMoved(slots: Int32Array): boolean {
    for (let i = 0; i < this.count; i++) {
      if (slots[this.slots[i]] !== this.values[i]) return true;
    }
    return false;
  }

  private add(slot: number, slots: Int32Array): void {
    for (let i = 0; i < this.count; i++) if (this.slots[i] === slot) return;
    this.slots[this.count] = slot;
    this.values[this.count++] = slots[slot];
  }
}
