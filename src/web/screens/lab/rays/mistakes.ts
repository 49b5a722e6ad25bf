/** The classic mistakes. Three change the plain caster's input or output; fixed steps replace it. */
import { toDegrees, toRadians } from '../../../../engine/math/angles';
import { screenX, screenY } from '../../../../engine/math/projection';
import { CELL, clamp, toCells, toUnits } from '../../../../engine/math/units';
import { horizonOf, type Lens } from '../../../../engine/cast/camera';
import { bearingOfColumn, castRay } from '../../../../engine/cast/plain-caster';
import { floorOf } from '../../../../engine/world/column';
import { barrierIn, gapOf } from '../../../../engine/world/halves';
import { layerAt } from '../grid/plan';
import { levelColor, stripsOf, wallColor, type Strip } from '../grid/strips';
import { INK } from '../kit/inks';
import type { RaySettings } from './settings';
import {
  cellAt,
  cellsAlong,
  pointAt,
  traceColumn,
  type Ray,
  type TracedStep,
  type RayScene,
} from './trace';

type Mistakes = Pick<RaySettings, 'noCosine' | 'equalAngles' | 'sine' | 'fixedSteps' | 'stride'>;

/** In radians, from the heading to a column's ray. */
export function bearingOf(lens: Lens, column: number, { equalAngles }: Mistakes): number {
  if (!equalAngles) return bearingOfColumn(lens, column);
  return ((column + 0.5) / lens.columns - 0.5) * toRadians(lens.fov);
}

/** Where the picture shows what belongs at a screen x. */
export function shownAt({ width, focal }: Lens, x: number, { sine }: Mistakes): number {
  const bearing = Math.atan((x - width / 2) / focal);
  return sine ? width / 2 + focal * Math.sin(bearing) : screenX(bearing, width, focal);
}

export function stripsWith(scene: RayScene, column: number, mistakes: Mistakes): Strip[] {
  const bearing = bearingOf(scene.camera.lens, column, mistakes);
  const misled = mistakes.noCosine ? withoutCosine(scene, bearing) : scene;
  if (mistakes.fixedSteps) return march(misled, bearing, mistakes.stride).strips;
  const steps = castRay(scene.world, scene.state, misled.camera, column, bearing);
  return stripsOf(steps.flatMap(({ slices }) => slices));
}

export function stepsWith(scene: RayScene, column: number, mistakes: Mistakes): TracedStep[] {
  const bearing = bearingOf(scene.camera.lens, column, mistakes);
  const misled = mistakes.noCosine ? withoutCosine(scene, bearing) : scene;
  if (!mistakes.fixedSteps) return traceColumn(misled, column, bearing);
  const { ray, pace, count, strips, end } = march(misled, bearing, mistakes.stride);
  return Array.from({ length: count }, (_, i) => {
    const [start, depth] = [i * pace, (i + 1) * pace];
    const isLast = i === count - 1;
    const hasMissed = cellsAlong(ray, start, depth).some(
      ([a, b]) => solidColor(scene, ray, (a + b) / 2) !== null,
    );
    return {
      cell: cellAt(ray, depth),
      from: pointAt(ray, start),
      to: pointAt(ray, depth),
      depth,
      height: scene.camera.eye,
      meets: isLast ? end : hasMissed ? 'missed' : 'air',
      strips: isLast ? strips : [],
    };
  });
}

/** To divide by the distance, which is depth / cosine, is to multiply the focal length by the cosine. */
function withoutCosine(scene: RayScene, bearing: number): RayScene {
  const { camera } = scene;
  const cosine = Math.cos(bearing);
  const lens = { ...camera.lens, focal: camera.lens.focal * cosine };
  const pitch = toDegrees(Math.atan(Math.tan(toRadians(camera.pitch)) / cosine));
  return { ...scene, camera: { ...camera, lens, pitch } };
}

interface March {
  readonly ray: Ray;
  /** The depth that each stride gains, and how many were taken. */
  readonly pace: number;
  readonly count: number;
  readonly end: 'wall' | 'fog';
  readonly strips: Strip[];
}

/** Takes equal strides through the map as it is at eye level, until one lands in something solid. */
function march(scene: RayScene, bearing: number, stride: number): March {
  const { camera, world, state } = scene;
  const { lens, span } = camera;
  const [way, cosine] = [toRadians(camera.heading) + bearing, Math.cos(bearing)];
  const direction = { x: Math.sin(way) / cosine, y: -Math.cos(way) / cosine };
  const ray = { origin: camera, direction };
  const pace = stride * cosine;

  let count = 0;
  let color: number | null = null;
  while (color === null && count * pace < world.scenery.fogDistance) {
    color = solidColor(scene, ray, ++count * pace);
  }
  const depth = count * pace;
  const rowOf = (z: number): number =>
    clamp(screenY(toCells(z) - camera.eye, depth, horizonOf(camera), lens.focal), 0, lens.height);
  const [top, bottom] = [rowOf(span.ceiling), rowOf(floorOf(span, state.slots))];
  const end = color === null ? 'fog' : 'wall';
  const floor = levelColor(span.floorMaterial.color, 'floor');
  const ceiling = levelColor(span.ceilingMaterial.color, 'ceiling');
  const wall = wallColor(color ?? INK.board, 0.9, depth);
  const strips: Strip[] = [
    { surface: 'floor', top: bottom, bottom: lens.height, depth, color: floor },
    { surface: end, top, bottom, depth, color: wall },
    { surface: 'ceiling', top: 0, bottom: top, depth, color: ceiling },
  ];
  return { ray, pace, count, end, strips };
}

/** Null in open air. A shut door fills its cell. */
function solidColor({ world, state, camera }: RayScene, ray: Ray, depth: number): number | null {
  const { x, y } = cellAt(ray, depth);
  const { span, material } = layerAt(world, x, y, camera.eye);
  if (!span || floorOf(span, state.slots) > toUnits(camera.eye)) return material.color;
  const barrier = barrierIn(span);
  const isShut = barrier?.stops.sight && gapOf(span, state.slots) < CELL / 2;
  return isShut ? (barrier.material?.color ?? null) : null;
}
