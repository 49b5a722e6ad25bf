import type { Pixel } from '../../../engine/math/perspective';
import type { State } from '../../../engine/model/state';
import type { Camera } from '../../../engine/view/camera';
import { RayCaster } from '../../../engine/view/ray-caster';
import type { World } from '../../../engine/world/world';
import { stripsOf, type Strip } from '../grid/strips';

export interface Scene {
  readonly world: World;
  readonly state: State;
  readonly camera: Camera;
}

/** A straight piece of a ray. Its points are `origin + depth * direction`. */
export interface Course {
  readonly origin: Pixel;
  readonly direction: Pixel;
}

export type Meeting = 'air' | 'wall' | 'ledge' | 'pane' | 'portal' | 'mirror' | 'fog' | 'missed';

/** A ray's way across one cell, what it meets at the far side, and the slices that it leaves there. */
export interface RayStep {
  readonly cell: Pixel;
  readonly from: Pixel;
  readonly to: Pixel;
  readonly depth: number;
  /** In cells: the height of the eye, as it appears from here. */
  readonly height: number;
  readonly meets: Meeting;
  readonly strips: readonly Strip[];
}

/** A place where the game's ray stopped to look. */
interface Stop extends Course {
  readonly viewpoint: { readonly z: number; readonly mirrors: number };
  readonly depth: number;
  readonly top: number;
  readonly bottom: number;
  readonly slicesBefore: number;
  slicesAfter?: number;
  /** The stop before it on its own beam. */
  readonly parent: Stop | undefined;
  readonly children: Stop[];
}

const rays = new RayCaster();
const HAIR = 1e-9;

export function pointAt({ origin, direction }: Course, depth: number): Pixel {
  return { x: origin.x + direction.x * depth, y: origin.y + direction.y * depth };
}

export function cellAt(course: Course, depth: number): Pixel {
  const { x, y } = pointAt(course, depth);
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

/** Cuts the way from one depth to another at each grid line. */
export function cellsAlong(course: Course, start: number, end: number): [number, number][] {
  const depths = [start, end];
  for (const axis of ['x', 'y'] as const) {
    const [a, b] = [pointAt(course, start)[axis], pointAt(course, end)[axis]];
    for (let line = Math.round(Math.min(a, b)) + 0.5; line < Math.max(a, b); line++) {
      const depth = (line - course.origin[axis]) / course.direction[axis];
      if (depth > start + HAIR && depth < end - HAIR) depths.push(depth);
    }
  }
  depths.sort((a, b) => a - b);
  return depths.slice(1).map((depth, i) => [depths[i], depth]);
}

/** One column's slices, from the game's caster. */
export function castColumn({ world, state, camera }: Scene, column: number): Strip[] {
  rays.begin(world, state, camera);
  rays.cast(column);
  return stripsOf(rays.slices.toArray());
}

/** The caster runs through equal cells without stopping, so those are filled in between its stops. */
export function traceColumn(scene: Scene, column: number): RayStep[] {
  const stops = watch(scene, column);
  const slices = rays.slices.toArray();
  return inOrder(stops[0]).flatMap((stop) => {
    const strips = stripsOf(slices.slice(stop.slicesBefore, stop.slicesAfter));
    const pieces = cellsAlong(stop, stop.parent?.depth ?? 0, stop.depth);
    return pieces.map(([start, end], j) => ({
      cell: cellAt(stop, (start + end) / 2),
      from: pointAt(stop, start),
      to: pointAt(stop, end),
      depth: end,
      height: stop.viewpoint.z,
      ...(j === pieces.length - 1
        ? { meets: meetingAt(stop, strips), strips }
        : { meets: 'air' as const, strips: [] }),
    }));
  });
}

function watch(scene: Scene, column: number): Stop[] {
  const stops: Stop[] = [];
  rays.onLook = ({ viewpoint, directionX, directionY, depth, top, bottom }): void => {
    // A beam's window lies inside that of the beam it was cut from, and outside those of the rest.
    const holdsIt = (stop: Stop): boolean => stop.top <= top && stop.bottom >= bottom;
    const latest = stops.at(-1);
    if (latest) latest.slicesAfter = rays.slices.count;
    const stop: Stop = {
      viewpoint,
      origin: viewpoint,
      direction: { x: directionX, y: directionY },
      depth: Math.min(depth, scene.world.scenery.fogDistance),
      top,
      bottom,
      slicesBefore: rays.slices.count,
      parent: stops.filter(holdsIt).at(-1),
      children: [],
    };
    stop.parent?.children.push(stop);
    stops.push(stop);
  };
  castColumn(scene, column);
  rays.onLook = null;
  return stops;
}

/** The caster takes the nearest beam first. It is easier to follow each to its end. */
function inOrder(stop: Stop): Stop[] {
  return [stop, ...stop.children.flatMap(inOrder)];
}

function meetingAt({ viewpoint, children }: Stop, strips: readonly Strip[]): Meeting {
  const beyond = children.find((child) => child.viewpoint !== viewpoint);
  if (beyond) return beyond.viewpoint.mirrors > viewpoint.mirrors ? 'mirror' : 'portal';
  const leaves = (surface: string): boolean => strips.some((strip) => strip.surface === surface);
  if (leaves('pane')) return 'pane';
  if (leaves('fog')) return 'fog';
  if (children.length === 0) return 'wall';
  return leaves('wall') ? 'ledge' : 'air';
}
