import type { Pixel } from '../../../../engine/math/perspective';
import type { State } from '../../../../engine/model/state';
import type { Camera } from '../../../../engine/cast/camera';
import { castRay, type RayStep } from '../../../../engine/cast/plain-caster';
import type { World } from '../../../../engine/world/world';
import { stripsOf, type Strip } from '../grid/strips';

export interface RayScene {
  readonly world: World;
  readonly state: State;
  readonly camera: Camera;
}

/** A ray between two bounces. Its points are `origin + depth * direction`. */
export interface Ray {
  readonly origin: Pixel;
  readonly direction: Pixel;
}

export type Meeting = 'air' | 'wall' | 'ledge' | 'pane' | 'portal' | 'mirror' | 'fog' | 'missed';

/** A ray's way across one cell, what it meets at the far side, and the slices that it leaves there. */
export interface TracedStep {
  readonly cell: Pixel;
  readonly from: Pixel;
  readonly to: Pixel;
  readonly depth: number;
  /** In cells: the height of the eye, as it appears from here. */
  readonly height: number;
  readonly meets: Meeting;
  readonly strips: readonly Strip[];
}

const EPSILON = 1e-9;

export function pointAt({ origin, direction }: Ray, depth: number): Pixel {
  return { x: origin.x + direction.x * depth, y: origin.y + direction.y * depth };
}

export function cellAt(ray: Ray, depth: number): Pixel {
  const { x, y } = pointAt(ray, depth);
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

/** Cuts the way from one depth to another at each grid line. */
export function cellsAlong(ray: Ray, start: number, end: number): [number, number][] {
  const depths = [start, end];
  for (const axis of ['x', 'y'] as const) {
    const [a, b] = [pointAt(ray, start)[axis], pointAt(ray, end)[axis]];
    for (let line = Math.round(Math.min(a, b)) + 0.5; line < Math.max(a, b); line++) {
      const depth = (line - ray.origin[axis]) / ray.direction[axis];
      if (depth > start + EPSILON && depth < end - EPSILON) depths.push(depth);
    }
  }
  depths.sort((a, b) => a - b);
  return depths.slice(1).map((depth, i) => [depths[i], depth]);
}

/** Follows each branch to its end, where the caster goes by depth. `bearing` is in radians. */
export function traceColumn(scene: RayScene, column: number, bearing: number): TracedStep[] {
  const steps = castRay(scene.world, scene.state, scene.camera, column, bearing);
  const onward = new Map(steps.map((step): [RayStep, RayStep[]] => [step, []]));
  for (const step of steps) if (step.from) onward.get(step.from.step)?.push(step);

  const traced: TracedStep[] = [];
  const sideways = Math.tan(bearing);
  for (let waiting = [steps[0]], step; (step = waiting.pop());) {
    const { viewpoint: eye, cellX, cellY, entry, depth, slices } = step;
    const next = onward.get(step) ?? [];
    const direction = {
      x: eye.forwardX + eye.rightX * sideways,
      y: eye.forwardY + eye.rightY * sideways,
    };
    traced.push({
      cell: { x: cellX, y: cellY },
      from: pointAt({ origin: eye, direction }, entry),
      to: pointAt({ origin: eye, direction }, depth),
      depth,
      height: eye.z,
      meets: meetingAt(step, next),
      strips: stripsOf(slices),
    });
    waiting.push(...next.reverse());
  }
  return traced;
}

function meetingAt({ slices }: RayStep, onward: readonly RayStep[]): Meeting {
  const link = onward.find(({ from }) => from?.face?.mirror || from?.face?.portal);
  if (link) return link.from?.face?.mirror ? 'mirror' : 'portal';
  const leaves = (surface: string): boolean => slices.some((slice) => slice.surface === surface);
  if (leaves('pane')) return 'pane';
  if (leaves('fog')) return 'fog';
  if (onward.length === 0) return 'wall';
  return leaves('wall') ? 'ledge' : 'air';
}
