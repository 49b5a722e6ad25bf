import { NO_SLOT, type Span } from '../world/column';
import type { World } from '../world/world';
import { dressingOf, type Dressing } from './dressing/dressing';
import { lookOf, type StyleLamp } from './dressing/lamp-plan';
import type { TrimMaker } from './dressing/trim';
import { facetsOfSpan, type Facet } from './facets';

/** All that is drawn inside one cell's span, other than its things. */
export interface Detail {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  /** Those of shapes, and then trim from the largest to the smallest. */
  readonly facets: readonly Facet[];
  readonly lamp: StyleLamp | null;
}

interface Kept extends Detail {
  /** The slots that it depends on, and what they held when it was made. */
  readonly slots: readonly number[];
  readonly values: readonly number[];
}

/** In cells: a cell that has only dressing is looked at within this distance of the eye. */
export const DRESSING_RANGE = 26;
/** When more cells and facets than this are kept, they are forgotten, and those in sight made again. */
const MOST_KEPT = 120_000;

/** A world's details. Each cell's are worked out when it is first seen, so a large map opens quickly. */
export class Details {
  readonly dressing: Dressing | null;
  private readonly kept = new Map<number, Kept>();
  private weight = 0;
  private version = 0;
  private slots: Int32Array;

  /** Without `trimIn` there is no trim. */
  constructor(
    readonly world: World,
    readonly trimIn?: TrimMaker,
  ) {
    this.dressing = dressingOf(world);
    this.slots = new Int32Array(world.slotCount);
  }

  /** Says how doors, lifts and secrets stand in the frame that is about to be drawn. */
  beginFrame(slots: Int32Array): void {
    this.slots = slots;
    this.dressing?.follow(slots);
    const version = this.dressing?.version ?? 0;
    if (version === this.version && this.weight < MOST_KEPT) return;
    this.kept.clear();
    this.weight = 0;
    this.version = version;
  }

  /** Whether a cell has dressing that is near enough to be drawn. */
  isDressed(eye: { x: number; y: number }, x: number, y: number, span: Span): boolean {
    if (!span.area.style || (x - eye.x) ** 2 + (y - eye.y) ** 2 > DRESSING_RANGE ** 2) return false;
    const { facets, lamp } = this.at(x, y, span);
    return facets.length > 0 || lamp !== null;
  }

  /** The answer is the same object for as long as nothing in it has moved. */
  at(x: number, y: number, span: Span): Detail {
    const key = (span.index * this.world.height + y) * this.world.width + x;
    const known = this.kept.get(key);
    if (known && !this.hasMoved(known)) return known;
    const detail = this.make(x, y, span);
    this.kept.set(key, detail);
    if (!known) this.weight += 1 + detail.facets.length;
    return detail;
  }

  private hasMoved({ slots, values }: Kept): boolean {
    for (let i = 0; i < slots.length; i++) if (this.slots[slots[i]] !== values[i]) return true;
    return false;
  }

  private make(x: number, y: number, span: Span): Kept {
    const { slots, dressing } = this;
    const place = { x, y, span };
    const watched = [...span.slideSlots, span.liftSlot].filter((slot) => slot !== NO_SLOT);
    const facetsOf = (isWall: boolean): Facet[] =>
      facetsOfSpan(
        x,
        y,
        span,
        slots,
        span.prisms.filter((prism) => prism.isWall === isWall),
      );
    const walls = facetsOf(true);
    const uprights = walls.filter(({ normal }) => normal[2] === 0);
    const trim = (dressing && this.trimIn?.(dressing, place, uprights)) ?? [];
    const lamp = dressing?.lampIn(place);
    return {
      x,
      y,
      span,
      facets: [...walls, ...facetsOf(false), ...trim.sort((a, b) => b.area - a.area)],
      lamp: lamp && lookOf(lamp.design) && dressing?.isUp(lamp) ? lamp : null,
      slots: watched,
      values: watched.map((slot) => slots[slot]),
    };
  }
}
