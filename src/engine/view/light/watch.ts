import { NO_SLOT, type Span } from '../../world/column';

/** The doors and lifts that some baked light depends on, and how they stood. */
export class Watch {
  private readonly slots: number[] = [];
  private readonly values: number[] = [];

  clear(): void {
    this.slots.length = this.values.length = 0;
  }

  /** Notes whatever can move in a span. */
  note(span: Span, slots: Int32Array): void {
    if (span.liftSlot !== NO_SLOT) this.add(span.liftSlot, slots);
    if (span.panel && span.panel.gapSlot !== NO_SLOT) this.add(span.panel.gapSlot, slots);
  }

  hasMoved(slots: Int32Array): boolean {
    for (let i = 0; i < this.slots.length; i++) {
      if (slots[this.slots[i]] !== this.values[i]) return true;
    }
    return false;
  }

  private add(slot: number, slots: Int32Array): void {
    if (this.slots.includes(slot)) return;
    this.slots.push(slot);
    this.values.push(slots[slot]);
  }
}
