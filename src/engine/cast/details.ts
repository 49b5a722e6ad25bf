import { boxesIn, type BoxPiece } from '../world/boxes';
import { NO_SLOT, solidsOf, type Span } from '../world/column';
import type { World } from '../world/world';
import type { Dressing } from '../map/dressing/dressing';
import { lookOf } from '../map/dressing/lamp-look';
import type { StyleLamp } from '../map/dressing/lamp-plan';
import type { Dresser } from './dressing/trim';
import { clipToHalf, facetsOfBox, facetsOfSpan, type Facet } from './facets';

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
  readonly boxes: readonly BoxPiece[];
  /** If a secret may bear on its trim: the dressing's version when it was made. */
  readonly version: number | null;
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
  private slots: Int32Array;

  /** Without a dresser, styles add no trim and no lamps. */
  constructor(
    readonly world: World,
    readonly dresser?: Dresser,
  ) {
    this.dressing = dresser?.dressingOf(world) ?? null;
    this.slots = new Int32Array(world.slotCount);
  }

  /** Says how doors, lifts and secrets stand in the frame that is about to be drawn. */
  beginFrame(slots: Int32Array): void {
    this.slots = slots;
    this.dressing?.follow(slots);
    if (this.weight < MOST_KEPT) return;
    this.kept.clear();
    this.weight = 0;
  }

  /** Whether a cell has dressing that is near enough to be drawn. */
  isDressed(eye: { x: number; y: number }, x: number, y: number, span: Span): boolean {
    if (!span.area.style || (x - eye.x) ** 2 + (y - eye.y) ** 2 > DRESSING_RANGE ** 2) return false;
    const { facets, lamp } = this.at(x, y, span);
    return facets.length > 0 || lamp !== null;
  }

  /** The answer is the same object for as long as nothing in it has moved. `half` is as in `Slice`. */
  at(x: number, y: number, span: Span, half = 0): Detail {
    const key = (((span.index * this.world.height + y) * this.world.width + x) * 3 + half) | 0;
    const known = this.kept.get(key);
    if (known && !this.hasMoved(known)) return known;
    const detail = this.make(x, y, span, half);
    this.kept.set(key, detail);
    if (!known) this.weight += 1 + detail.facets.length;
    return detail;
  }

  private hasMoved({ x, y, span, slots, values, boxes, version }: Kept): boolean {
    if (version !== null && version !== this.dressing?.version) return true;
    const now = boxesIn(this.world, this.slots, x, y, span);
    if (now.length !== boxes.length) return true;
    for (let i = 0; i < now.length; i++) if (now[i] !== boxes[i]) return true;
    for (let i = 0; i < slots.length; i++) if (this.slots[slots[i]] !== values[i]) return true;
    return false;
  }

  private make(x: number, y: number, span: Span, half: number): Kept {
    const { slots, dressing } = this;
    const place = { x, y, span };
    const watched = [...span.slideSlots, span.liftSlot].filter((slot) => slot !== NO_SLOT);
    const liftsSeen = dressing?.now.liftsSeen;
    const facets = facetsOfSpan(
      x,
      y,
      span,
      slots,
      span.prisms.filter(({ isWall }) => isWall),
    );
    const uprights = facets.filter(({ normal }) => normal[2] === 0);
    const trim = (dressing && this.dresser?.trimIn(dressing, place, uprights)) ?? [];
    const lamp = dressing?.lampIn(place);
    const isLampUp = lamp && lookOf(lamp.design) && dressing?.isUp(lamp);
    const boxes = boxesIn(this.world, slots, x, y, span);
    facets.push(
      ...facetsOfSpan(
        x,
        y,
        span,
        slots,
        span.prisms.filter(({ isWall }) => !isWall),
      ),
    );
    for (const piece of boxes) facets.push(...facetsOfBox(place, slots, piece));
    facets.push(...trim.sort((a, b) => b.area - a.area));
    const mirror = half !== 0 && solidsOf(span, slots).find((solid) => solid.mirror);
    return {
      x,
      y,
      span,
      facets: mirror ? facets.flatMap((facet) => clipToHalf(facet, x, y, mirror, half)) : facets,
      boxes,
      version: dressing && dressing.now.liftsSeen !== liftsSeen ? dressing.version : null,
      lamp: isLampUp ? lamp : null,
      slots: watched,
      values: watched.map((slot) => slots[slot]),
    };
  }
}
