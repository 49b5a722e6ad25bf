import { toRadians } from '../math/angles';
import { EAST, NORTH, SOUTH, WEST } from '../math/sides';
import { toCells } from '../math/units';
import { floorOf, solidsOf, type Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { firstHit, stopsSight, type Segment } from '../world/hits';
import type { World } from '../world/world';
import { horizonOf, type Camera } from '../cast/camera';
import type { Seen } from './seen';

/** A frame casts the first number of rays, and goes on to the second if they show anything new. */
const [FEWEST_RAYS, RAYS] = [4, 24];
/** Rays are this share of the screen apart, so each falls in a gap that those before it left. */
const GOLDEN_SHARE = 0.618034;
/** The most cells that one ray crosses, with all its forks. */
const MOST_STEPS = 256;
/** Once a frame's rays have crossed this many cells, the rest stop short. */
const STEPS_A_FRAME = 384;
const SHORT_STEPS = 12;
const ALL_SIDES = 0b1111;

/** A ray on its way through one cell. It starts at the eye, and its delta is per cell of depth. */
interface Sightline extends Segment {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  readonly twist: number;
  /** The range of slopes that nothing has covered yet. */
  readonly low: number;
  readonly high: number;
  /** Set once the cell is crossed. */
  exit: number;
}

/** Writes down what the camera sees: through portals, glass and mirrors, but past no wall or door. */
export class SightTracer {
  private readonly crossing = new Crossing();
  private phase = 0.5;
  /** That of what has been seen, after the last frame. */
  private version = -1;

  constructor(
    private readonly world: World,
    private readonly seen: Seen,
  ) {}

  look(camera: Camera, slots: Int32Array): void {
    const { cellX, cellY, span, twist, lens } = camera;
    if (this.seen.mark(cellX, cellY, span, ALL_SIDES)) {
      this.seen.entrances.push([cellX, cellY, span.index, twist]);
    }
    this.seen.markPlace(cellX, cellY, span, camera.x - cellX, camera.y - cellY);
    const sine = Math.sin(toRadians(camera.heading));
    const cosine = Math.cos(toRadians(camera.heading));
    const horizon = horizonOf(camera);
    for (let i = 0, steps = 0, { phase } = this; i < RAYS; i++) {
      if (i === FEWEST_RAYS && this.seen.version === this.version) break;
      phase = (phase + GOLDEN_SHARE) % 1;
      const sideways = ((phase - 0.5) * lens.width) / lens.focal;
      const ray = {
        x: cellX,
        y: cellY,
        span,
        twist,
        low: (horizon - lens.height) / lens.focal,
        high: horizon / lens.focal,
        startX: camera.x - cellX,
        startY: camera.y - cellY,
        startZ: camera.eye,
        deltaX: sine + cosine * sideways,
        deltaY: sine * sideways - cosine,
        deltaZ: 0,
        entry: 0,
        exit: 0,
      };
      const goesFar = steps < STEPS_A_FRAME;
      // The next frame goes on from the last ray that went far.
      if (goesFar) this.phase = phase;
      steps += this.follow(ray, slots, goesFar ? MOST_STEPS : SHORT_STEPS);
    }
    this.version = this.seen.version;
  }

  /** Gives the number of cells that were crossed. */
  private follow(ray: Sightline, slots: Int32Array, most: number): number {
    const waiting = [ray];
    let steps = 0;
    for (; waiting.length > 0 && steps < most; steps++)
      this.crossCell(waiting.pop()!, slots, waiting);
    return steps;
  }

  /** Marks what the ray sees on leaving its cell, and adds a ray to `waiting` for each opening. */
  private crossCell(ray: Sightline, slots: Int32Array, waiting: Sightline[]): void {
    const { world, seen, crossing } = this;
    const depthX = depthOfEdge(ray.startX, ray.deltaX);
    const depthY = depthOfEdge(ray.startY, ray.deltaY);
    const depth = (ray.exit = Math.max(1e-6, Math.min(depthX, depthY)));
    const blockedAt = depthOfSolid(ray, slots);
    if (ray.span.prisms.length > 0 && blockedAt > ray.entry) {
      // Through a door, a ray may see one compartment as it comes in and another as it goes out.
      const end = Math.min(depth, blockedAt);
      for (const share of [0.01, 0.99]) {
        const at = ray.entry + (end - ray.entry) * share;
        seen.markPlace(
          ray.x,
          ray.y,
          ray.span,
          ray.startX + ray.deltaX * at,
          ray.startY + ray.deltaY * at,
        );
      }
    }
    if (depth > world.scenery.fogDistance || blockedAt < Infinity) return;
    const side = depthX < depthY ? (ray.deltaX > 0 ? EAST : WEST) : ray.deltaY > 0 ? SOUTH : NORTH;

    cross(world, slots, ray.x, ray.y, ray.span, side, crossing);
    for (let i = 0; i < crossing.count; i++) {
      const face = crossing.faces[i];
      const low = Math.max(ray.low, (toCells(face.bottom) - ray.startZ) / depth);
      const high = Math.min(ray.high, (toCells(face.top) - ray.startZ) / depth);
      if (low >= high) continue;
      seen.mark(ray.x, ray.y, ray.span, 1 << side);
      if (!face.span) continue;
      const next = passOn(ray, face, low, high);
      waiting.push(next);
      if (seen.mark(next.x, next.y, next.span, 0) && face.portal) {
        seen.entrances.push([next.x, next.y, next.span.index, next.twist]);
      }
    }
  }
}

function depthOfEdge(eye: number, delta: number): number {
  return delta === 0 ? Infinity : ((delta > 0 ? 0.5 : -0.5) - eye) / delta;
}

/** Where a ray meets something in its cell that it cannot see past, or Infinity. */
function depthOfSolid(ray: Sightline, slots: Int32Array): number {
  const [solids, floor] = [solidsOf(ray.span, slots), floorOf(ray.span, slots)];
  if (solids.length === 0) return Infinity;
  return firstHit(ray, solids, floor, stopsSight)?.t ?? Infinity;
}

function passOn(
  ray: Sightline,
  { x, y, span, passage }: Face,
  low: number,
  high: number,
): Sightline {
  return {
    x,
    y,
    span: span as Span,
    twist: (ray.twist + passage.turns) & 3,
    low,
    high,
    startX: passage.x(ray.startX, ray.startY),
    startY: passage.y(ray.startX, ray.startY),
    startZ: ray.startZ + toCells(passage.rise),
    deltaX: passage.directionX(ray.deltaX, ray.deltaY),
    deltaY: passage.directionY(ray.deltaX, ray.deltaY),
    deltaZ: 0,
    entry: ray.exit,
    exit: 0,
  };
}
