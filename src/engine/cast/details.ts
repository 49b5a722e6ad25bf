import { NO_SLOT, type Span } from '../world/column';
import type { World } from '../world/world';
import { facetsOfSpan, type Facet } from './facets';

/** All that is drawn inside one cell's span, other than its things. */
export interface Detail {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  readonly facets: readonly Facet[];
}

interface Kept extends Detail {
  /** The slots that it depends on, and what they held when it was made. */
  readonly slots: readonly number[];
  readonly values: readonly number[];
}

/** When more cells than this are kept, they are all forgotten, and those in sight are made again. */
const MOST_KEPT = 20_000;

/** A world's details. Each cell's are worked out when it is first seen, so a large map opens quickly. */
export class Details {
  private readonly kept = new Map<number, Kept>();

  constructor(readonly world: World) {}

  /** The answer is the same object for as long as nothing in it has moved. */
  at(x: number, y: number, span: Span, slots: Int32Array): Detail {
    const key = (span.index * this.world.height + y) * this.world.width + x;
    const known = this.kept.get(key);
    if (known?.slots.every((slot, i) => slots[slot] === known.values[i])) return known;

    if (this.kept.size > MOST_KEPT) this.kept.clear();
    const watched = [...span.slideSlots, span.liftSlot].filter((slot) => slot !== NO_SLOT);
    const facets = facetsOfSpan(x, y, span, slots);
    const detail = {
      x,
      y,
      span,
      facets,
      slots: watched,
      values: watched.map((slot) => slots[slot]),
    };
    this.kept.set(key, detail);
    return detail;
  }
}
