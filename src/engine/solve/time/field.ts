import { Heap } from '../heap';
import { SPACING, type Track, type TrackPoint } from './track';

/** Some points of the track, each with how far it lies outside an area. Inside, that is negative. */
export type Zone = ReadonlyMap<TrackPoint, number>;

/** A field spreads over at most so many points. All others count as lying at its edge. */
const MOST_POINTS = 40_000;
/** A runner aims at a point between so near and so far. Any further lies beyond a portal. */
const [NEAREST_AIM, FURTHEST_AIM] = [SPACING / 5, 5 * SPACING];
/** Of two points on the way, this makes the further one the better aim. */
const FAR_SIGHT = 0.97;

/** How far each point of the track is from a zone, by Dijkstra's algorithm, run only as far as needed. */
export class Field {
  /** The number of points whose lengths are final. */
  work = 0;
  private lengths = new Float64Array(0);
  private isFinal = new Uint8Array(0);
  private readonly open = new Heap<TrackPoint>();
  private readonly known = new WeakMap<Zone, number>();
  /** Every point that is nearer than this has its final length. */
  private radius = -Infinity;

  constructor(
    private readonly track: Track,
    zone: Zone,
  ) {
    for (const [point, length] of zone) this.offer(point, length);
  }

  /** The shortest run between its own zone and another, in units. */
  lengthFrom(zone: Zone): number {
    let shortest = this.known.get(zone) ?? Infinity;
    if (this.known.has(zone)) return shortest;
    for (const [point, outside] of zone) {
      shortest = Math.min(shortest, this.lengthAt(point, shortest - outside) + outside);
    }
    this.known.set(zone, shortest);
    return shortest;
  }

  /** For a runner at a place on the map: how far is left, and the step to the point to aim at. */
  wayFrom(x: number, y: number): { length: number; x: number; y: number } {
    const way = { length: Infinity, x: 0, y: 0 };
    let best = Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const near = this.track.pointAt(x + (corner & 1) * SPACING, y + (corner >> 1) * SPACING);
      const { points } = this.track.waysFrom(near);
      if (points.length > 0) this.lengthAt(near, Infinity);
      for (const point of points) {
        const [dx, dy] = [point.x - x, point.y - y];
        const step = Math.sqrt(dx * dx + dy * dy);
        if (step > FURTHEST_AIM || !this.isFinal[point.index]) continue;
        const rest = this.lengths[point.index];
        way.length = Math.min(way.length, rest + step);
        if (step < NEAREST_AIM || rest + step * FAR_SIGHT >= best) continue;
        if (!this.track.isInSight(x, y, point)) continue;
        [best, way.x, way.y] = [rest + step * FAR_SIGHT, dx, dy];
      }
    }
    return way;
  }

  /** A point's length, or else some length that is no more than that, and at least `enough`. */
  private lengthAt({ index }: TrackPoint, enough: number): number {
    while (!this.isFinal[index] && this.radius < enough && this.work < MOST_POINTS) this.spread();
    return this.isFinal[index] ? this.lengths[index] : this.radius;
  }

  private spread(): void {
    const point = this.open.pop();
    if (!point) this.radius = Infinity;
    if (!point || this.isFinal[point.index]) return;
    this.isFinal[point.index] = 1;
    this.radius = this.lengths[point.index];
    this.work++;
    const { points, lengths } = this.track.waysFrom(point);
    for (let i = 0; i < points.length; i++) this.offer(points[i], this.radius + lengths[i]);
  }

  private offer(point: TrackPoint, length: number): void {
    if (point.index >= this.lengths.length) {
      const { lengths, isFinal } = this;
      this.lengths = new Float64Array(2 * point.index + 1024).fill(Infinity);
      this.isFinal = new Uint8Array(this.lengths.length);
      this.lengths.set(lengths);
      this.isFinal.set(isFinal);
    }
    if (length >= this.lengths[point.index]) return;
    this.lengths[point.index] = length;
    this.open.push(point, length);
  }
}
