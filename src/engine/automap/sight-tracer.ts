import { toRadians } from '../math/angles';
import { EAST, NORTH, SOUTH, WEST } from '../math/sides';
import { toCells } from '../math/units';
import { floorOf, solidsOf, type Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { firstHit, type Segment } from '../world/solid';
import type { World } from '../world/world';
import { horizonOf, type Camera } from '../cast/camera';
import { Pool } from '../cast/pool';
import type { Seen } from './seen';

/** Each ray falls in a gap left by those before, so a few fill the view in a moment. */
const RAYS = 24;
const GOLDEN_SHARE = 0.618034;
/** The most cells that one ray crosses, with all its forks. */
const MOST_STEPS = 256;
/** Once a frame's rays have crossed this many cells, the rest stop short. */
const STEPS_A_FRAME = 384;
const SHORT_STEPS = 12;
const ALL_SIDES = 0b1111;

/** A ray, and the range of slopes that nothing has covered yet. */
class Sightline implements Segment {
  x = 0;
  y = 0;
  span!: Span;
  /** The eye, and the way that the ray goes for each cell of depth. */
  startX = 0;
  startY = 0;
  startZ = 0;
  deltaX = 0;
  deltaY = 0;
  readonly deltaZ = 0;
  entry = 0;
  exit = 0;
  low = 0;
  high = 0;
  twist = 0;
}

/** Writes down what the camera sees: through portals, glass and mirrors, but past no wall or door. */
export class SightTracer {
  private readonly waiting = new Pool(() => new Sightline());
  private readonly crossing = new Crossing();
  private spare = new Sightline();
  private phase = 0.5;

  constructor(
    private readonly world: World,
    private readonly seen: Seen,
  ) {}

  look(camera: Camera, slots: Int32Array): void {
    const { cellX, cellY, span, twist, lens } = camera;
    if (this.seen.mark(cellX, cellY, span, ALL_SIDES)) {
      this.seen.entrances.push([cellX, cellY, span.index, twist]);
    }
    const sine = Math.sin(toRadians(camera.heading));
    const cosine = Math.cos(toRadians(camera.heading));
    const horizon = horizonOf(camera);
    for (let i = 0, steps = 0, { phase } = this; i < RAYS; i++) {
      phase = (phase + GOLDEN_SHARE) % 1;
      const sideways = ((phase - 0.5) * lens.width) / lens.focal;
      const ray = this.waiting.add();
      ray.x = cellX;
      ray.y = cellY;
      ray.span = span;
      ray.startX = camera.x - cellX;
      ray.startY = camera.y - cellY;
      ray.startZ = camera.eye;
      ray.deltaX = sine + cosine * sideways;
      ray.deltaY = sine * sideways - cosine;
      ray.low = (horizon - lens.height) / lens.focal;
      ray.high = horizon / lens.focal;
      ray.entry = 0;
      ray.twist = twist;
      const goesFar = steps < STEPS_A_FRAME;
      // The next frame goes on from the last ray that went far.
      if (goesFar) this.phase = phase;
      steps += this.follow(slots, goesFar ? MOST_STEPS : SHORT_STEPS);
    }
  }

  /** Gives the number of cells that were crossed. */
  private follow(slots: Int32Array, most: number): number {
    const { waiting } = this;
    let steps = 0;
    for (; waiting.count > 0 && steps < most; steps++) {
      const ray = waiting.items[--waiting.count];
      waiting.items[waiting.count] = this.spare;
      this.spare = ray;
      this.crossCell(ray, slots);
    }
    waiting.clear();
    return steps;
  }

  private crossCell(ray: Sightline, slots: Int32Array): void {
    const { world, seen, crossing } = this;
    const depthX = depthOfEdge(ray.startX, ray.deltaX);
    const depthY = depthOfEdge(ray.startY, ray.deltaY);
    const depth = (ray.exit = Math.max(1e-6, Math.min(depthX, depthY)));
    if (depth > world.scenery.fogDistance || isBlocked(ray, slots)) return;
    const side = depthX < depthY ? (ray.deltaX > 0 ? EAST : WEST) : ray.deltaY > 0 ? SOUTH : NORTH;

    cross(world, slots, ray.x, ray.y, ray.span, side, crossing);
    for (let i = 0; i < crossing.count; i++) {
      const face = crossing.faces[i];
      const low = Math.max(ray.low, (toCells(face.bottom) - ray.startZ) / depth);
      const high = Math.min(ray.high, (toCells(face.top) - ray.startZ) / depth);
      if (low >= high) continue;
      seen.mark(ray.x, ray.y, ray.span, 1 << side);
      if (!face.span) continue;
      const next = this.waiting.add();
      next.low = low;
      next.high = high;
      passOn(ray, face, next);
      if (seen.mark(next.x, next.y, next.span, 0) && face.portal) {
        seen.entrances.push([next.x, next.y, next.span.index, next.twist]);
      }
    }
  }
}

function depthOfEdge(eye: number, delta: number): number {
  return delta === 0 ? Infinity : ((delta > 0 ? 0.5 : -0.5) - eye) / delta;
}

function isBlocked(ray: Sightline, slots: Int32Array): boolean {
  const [solids, floor] = [solidsOf(ray.span, slots), floorOf(ray.span, slots)];
  return solids.length > 0 && firstHit(ray, solids, floor, ({ stops }) => stops.sight) !== null;
}

function passOn(ray: Sightline, { x, y, span, passage }: Face, next: Sightline): void {
  next.x = x;
  next.y = y;
  next.span = span as Span;
  next.startX = passage.x(ray.startX, ray.startY);
  next.startY = passage.y(ray.startX, ray.startY);
  next.startZ = ray.startZ + toCells(passage.rise);
  next.deltaX = passage.directionX(ray.deltaX, ray.deltaY);
  next.deltaY = passage.directionY(ray.deltaX, ray.deltaY);
  next.entry = ray.exit;
  next.twist = (ray.twist + passage.turns) & 3;
}
