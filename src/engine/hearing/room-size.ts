import { toCells } from '../math/units';
import type { Footstep } from '../world/built-in-materials';
import type { Span } from '../world/column';
import { Line } from '../world/line';
import type { Solid } from '../world/solid';
import type { World } from '../world/world';
import type { Listener } from './hearing';

const RAYS = 16;
/** In cells: a wall that is further off than this makes a room no larger. */
const REACH = 20;
/** The time that a room rings for, for each cell of its size. */
const SECONDS_PER_CELL = 0.22;
/** The share of that time which is left over a soft floor. */
const SOFT_FLOORS: Partial<Record<Footstep, number>> = {
  carpet: 0.6,
  grass: 0.6,
  gravel: 0.8,
  wood: 0.85,
};
/** The share of the echo that is left under the open sky. */
const UNDER_SKY = 0.12;

const stopsSound = ({ stops }: Solid): boolean => stops.sound > 0;

/** What one level ray from the listener found. All but `length` are means along it. */
class Ray {
  length = 0;
  height = 0;
  hardness = 0;
  roofed = 0;
}

/** How the space round the listener rings, from a ring of rays that stop at walls and shut doors. */
export class RoomSize {
  /** The time that an echo takes to fall by 60 dB. */
  seconds = 0;
  /** From 0 to 1: how much of a sound comes back at all. */
  enclosure = 0;
  private readonly rays = Array.from({ length: RAYS }, () => new Ray());
  private readonly line = new Line();
  private next = 0;

  constructor(private readonly world: World) {}

  /** Casts every ray, for a listener who has just arrived. */
  measure(listener: Listener, slots: Int32Array): void {
    for (let i = 0; i < RAYS; i++) this.update(listener, slots);
  }

  /** Casts one ray again, so the cost is small and the answer follows the listener by degrees. */
  update(listener: Listener, slots: Int32Array): void {
    this.next = (this.next + 1) % RAYS;
    this.cast(this.rays[this.next], (2 * Math.PI * (this.next + 0.5)) / RAYS, listener, slots);
    let [length, height, hardness, roofed] = [0, 0, 0, 0];
    for (const ray of this.rays) {
      length += ray.length / RAYS;
      height += ray.height / RAYS;
      hardness += ray.hardness / RAYS;
      roofed += ray.roofed / RAYS;
    }
    // The side of a cube that holds as much air.
    const size = Math.cbrt(Math.PI * length * length * height);
    this.seconds = SECONDS_PER_CELL * size * hardness;
    this.enclosure = UNDER_SKY + (1 - UNDER_SKY) * roofed;
  }

  private cast(ray: Ray, angle: number, listener: Listener, slots: Int32Array): void {
    const { cellX, cellY, x, y, eye } = listener;
    const line = this.line.from(cellX, cellY, listener.span, x - cellX, y - cellY, eye);
    line.along(REACH * Math.cos(angle), REACH * Math.sin(angle), 0);
    let [cells, end] = [0, 0];
    ray.height = ray.hardness = ray.roofed = 0;
    for (let isClear = true; isClear; cells++) {
      addSpan(ray, line.span);
      const hit = line.firstHit(this.world, slots, stopsSound);
      end = Math.min(1, hit?.t ?? line.exit);
      isClear = !hit && end < 1 && line.advance(this.world, slots);
    }
    ray.length = end * REACH;
    ray.height /= cells;
    ray.hardness /= cells;
    ray.roofed /= cells;
  }
}

function addSpan(ray: Ray, { floor, ceiling, floorMaterial, sky }: Span): void {
  ray.height += toCells(ceiling - floor);
  ray.hardness += SOFT_FLOORS[floorMaterial.footstep] ?? 1;
  ray.roofed += Number(!sky);
}
