import { opposite, SIDES } from '../../math/sides';
import { CROUCHED_HEIGHT } from '../../model/rules';
import { kindOf } from '../../things/registry';
import { NO_SLOT, type Span } from '../../world/column';
import type { Layout } from '../layout';
import { cratesIn, placeOfCrate } from './crates';

/**
 * Over-estimates where crates can ever get to from a state. The player may be anywhere, every door
 * open and each lift at either end. No crate is in another's way, and any may stand on all the rest.
 */
export class CrateReach {
  /** By place: the highest that a crate can rest, and the highest that its top can be in passing. */
  private readonly bottoms = new Map<number, number>();
  private readonly tops = new Map<number, number>();
  private readonly queue: number[] = [];
  private readonly shortest: number;
  private readonly tallest: number;
  private readonly total: number;
  /** The places from which a crate can be pushed. */
  readonly ways = new Set<number>();

  constructor(
    private readonly layout: Layout,
    readonly slots: Int32Array,
  ) {
    const { places, world } = layout;
    const heights = world.boxes.map(({ height }) => height);
    this.shortest = Math.min(...heights);
    this.tallest = Math.max(...heights);
    this.total = heights.reduce((sum, height) => sum + height, 0);
    for (const box of world.boxes) {
      const place = placeOfCrate(places, slots, box);
      const isSliding = cratesIn(places, slots, place).some(({ east, south }) => east || south);
      // A crate that slides is still partly in the place that it has left.
      for (const near of isSliding ? layout.around(place) : [{ place }]) {
        for (const { bottom } of cratesIn(places, slots, near.place))
          this.arrive(near.place, this.highestFloor(places.span(near.place)) + bottom, bottom);
      }
    }
    for (const place of this.queue) this.pushFrom(place);
  }

  get work(): number {
    return this.queue.length;
  }

  has(place: number): boolean {
    return this.tops.has(place);
  }

  /** The highest that crates could let someone stand in a place, whose feet get up to `peak` there. */
  footholdAt(place: number, peak: number): number {
    const top = this.tops.get(place);
    if (top === undefined) return -Infinity;
    const { floor, ceiling } = this.layout.places.span(place);
    const highest = Math.min(top, ceiling - CROUCHED_HEIGHT);
    return floor + this.shortest <= Math.min(peak, highest) ? highest : -Infinity;
  }

  private pushFrom(place: number): void {
    const { layout, shortest } = this;
    const bottom = this.bottoms.get(place) as number;
    for (const side of SIDES) {
      if (layout.beside(place, opposite(side)).length === 0) continue;
      const { faces, count } = layout.across(place, side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror || face.bottom > bottom || face.top - face.bottom < shortest)
          continue;
        const height = bottom + face.passage.rise;
        const above = height - face.span.floor;
        const isBlocked = face.span.solids.some(
          (solid) =>
            solid.stops.bodies && !solid.slide && solid.bottom < shortest && solid.top > above,
        );
        if (isBlocked) continue;
        this.ways.add(place);
        this.arrive(layout.places.of(face), height, above);
      }
    }
  }

  /** A crate comes in at a height, at most so far above the floor, and falls onto whatever may be there. */
  private arrive(place: number, height: number, above: number): void {
    const { bottoms, tops } = this;
    const span = this.layout.places.span(place);
    const solids = span.solids.map(({ stops, top }) => (stops.bodies && top <= above ? top : 0));
    const support = Math.max(0, ...solids) + this.total - this.shortest;
    const bottom = Math.min(this.highestFloor(span) + Math.min(above, support), span.ceiling);
    tops.set(
      place,
      Math.max(tops.get(place) ?? -Infinity, Math.max(height, bottom) + this.tallest),
    );
    if (bottom <= (bottoms.get(place) ?? -Infinity)) return;
    bottoms.set(place, bottom);
    this.queue.push(place);
  }

  private highestFloor({ floor, ceiling, liftSlot, things }: Span): number {
    if (liftSlot === NO_SLOT) return floor;
    const stops = things.flatMap((thing) => kindOf(thing).stops?.(thing.fields) ?? []);
    return stops.length > 0 ? floor + Math.max(this.slots[liftSlot], ...stops) : ceiling;
  }
}
