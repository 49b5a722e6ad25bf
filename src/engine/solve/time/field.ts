import { Heap } from '../heap';
import { extended } from '../walk/edge-table';
import { SPACING, type Track } from './track';

/** The indexes of some points of the track, each with how far it lies outside an area. Inside, that is negative. */
export type Zone = ReadonlyMap<number, number>;

/** A field spreads over at most so many points. All others count as lying at its edge. */
const MOST_POINTS = 40_000;
/** A runner aims at a point between so near and so far. Any further lies beyond a portal. */
const [NEAREST_AIM, FURTHEST_AIM] = [SPACING / 5, 5 * SPACING];
/** Of two points on the way, this makes the further one the better aim. */
const FAR_SIGHT = 0.97;

const [UNSEEN, OFFERED, FINAL] = [0, 1, 2];

/** How far each point of the track is from a zone, by Dijkstra's algorithm, run only as far as needed. */
export class Field {
  /** The number of points whose lengths are final. */
  work = 0;
  /** By point: its status, and unless it is unseen, the shortest length that has been found. */
  private statuses = new Uint8Array(0);
  private lengths = new Float64Array(0);
  private readonly open = new Heap<number>();
  private readonly known = new Map<Zone, number>();
  /** Every point that is nearer than this has its final length. */
  private radius = -Infinity;

  constructor(
    private readonly track: Track,
    zone: Zone,
  ) {
    this.makeRoom();
    for (const [index, length] of zone) this.offer(index, length);
  }

  /** The shortest run between its own zone and another, in units. */
  lengthFrom(zone: Zone): number {
    const length = this.known.get(zone) ?? this.measure(zone);
    this.known.set(zone, length);
    return length;
  }

  /** For a runner at a place on the map: how far is left, and the step to the point to aim at. */
  wayFrom(x: number, y: number): { length: number; x: number; y: number } {
    const { track } = this;
    const way = { length: Infinity, x: 0, y: 0 };
    let best = Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const near = track.pointAt(x + (corner & 1) * SPACING, y + (corner >> 1) * SPACING).index;
      const { indexes } = track.waysFrom(near);
      while (indexes.length > 0 && !this.isFinal(near) && this.canSpread) this.spread();
      for (const index of indexes) {
        if (!this.isFinal(index)) continue;
        const rest = this.lengths[index];
        if (rest >= way.length && rest >= best) continue;
        const point = track.points[index];
        const dx = point.x - x;
        const dy = point.y - y;
        const step = Math.sqrt(dx * dx + dy * dy);
        if (step > FURTHEST_AIM) continue;
        if (rest + step < way.length) way.length = rest + step;
        if (step < NEAREST_AIM || rest + step * FAR_SIGHT >= best) continue;
        if (!track.isInSight(x, y, point)) continue;
        best = rest + step * FAR_SIGHT;
        way.x = dx;
        way.y = dy;
      }
    }
    return way;
  }

  /** Spreads until no point of the zone that it has yet to come to could be any nearer. */
  private measure(zone: Zone): number {
    let [shortest, deepest] = [Infinity, Infinity];
    zone.forEach((outside, index) => {
      if (this.isFinal(index)) shortest = Math.min(shortest, this.lengths[index] + outside);
      else deepest = Math.min(deepest, outside);
    });
    while (deepest < Infinity && this.radius + deepest < shortest) {
      if (!this.canSpread) return this.radius + deepest;
      const outside = zone.get(this.spread());
      if (outside !== undefined) shortest = Math.min(shortest, this.radius + outside);
    }
    return shortest;
  }

  private get canSpread(): boolean {
    return this.radius < Infinity && this.work < MOST_POINTS;
  }

  private isFinal(index: number): boolean {
    return index < this.statuses.length && this.statuses[index] === FINAL;
  }

  /** Makes the nearest point final, and gives it. If none is left, it gives -1. */
  private spread(): number {
    let index = this.open.pop();
    while (index !== undefined && this.isFinal(index)) index = this.open.pop();
    this.radius = index === undefined ? Infinity : this.lengths[index];
    if (index === undefined) return -1;
    this.statuses[index] = FINAL;
    this.work++;
    const { indexes, lengths } = this.track.waysFrom(index);
    this.makeRoom();
    for (let i = 0; i < indexes.length; i++) this.offer(indexes[i], this.radius + lengths[i]);
    return index;
  }

  private offer(index: number, length: number): void {
    if (this.statuses[index] === UNSEEN) this.statuses[index] = OFFERED;
    else if (length >= this.lengths[index]) return;
    this.lengths[index] = length;
    this.open.push(index, length);
  }

  /** For the points that the track has just found. */
  private makeRoom(): void {
    const count = this.track.points.length;
    if (count <= this.lengths.length) return;
    this.lengths = extended(this.lengths, new Float64Array(count + (count >> 1) + 1024));
    this.statuses = extended(this.statuses, new Uint8Array(this.lengths.length));
  }
}
