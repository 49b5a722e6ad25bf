/** The plain caster's way of drawing shapes and furniture: as rectangles, one column at a time. */
import { screenY } from '../math/projection';
import { clamp, toCells } from '../math/units';
import { floorOf } from '../world/column';
import type { Prism } from '../world/prism';
import type { Segment } from '../world/hits';
import { horizonOf, type Camera } from './camera';
import { prismFaces, type PrismFace } from './prism-slices';
import type { RayPosition, Slice } from './slice';

type Rows = [top: number, bottom: number];

/** Cuts a slice for each face of a cell's prisms out of a ray's window, and gives the windows that are left. */
export function cutRoundPrisms<Step extends RayPosition & { top: number; bottom: number }>(
  step: Step,
  prisms: readonly Prism[],
  ray: Segment,
  slots: Int32Array,
  camera: Camera,
  addSlice: (step: Step, ...rows: Rows) => Slice,
): Rows[] {
  const floor = floorOf(step.span, slots);
  const eye = ray.startZ - toCells(floor);
  const rowOf = ([depth, height]: number[]): number =>
    screenY(height - eye, depth, horizonOf(camera), camera.lens.focal);
  let windows: Rows[] = [[step.top, step.bottom]];
  const headroom = step.span.sky ? Infinity : toCells(step.span.ceiling - floor);
  for (const whole of prismFaces(prisms, slots, ray, eye)) {
    const face = withinAir(whole, headroom);
    if (!face) continue;
    const [upper, lower] = face.ends.map(rowOf).sort((a, b) => a - b);
    windows = windows.flatMap(([top, bottom]): Rows[] => {
      const [from, to] = [Math.max(top, upper), Math.min(bottom, lower)];
      if (from >= to) return [[top, bottom]];
      addSlice(step, from, to).showPrism(step, face, floor);
      const left: Rows[] = [
        [top, from],
        [to, bottom],
      ];
      return left.filter((rows) => rows[0] < rows[1]);
    });
  }
  return windows;
}

/** The part of a face that is between the floor and the ceiling. A roof or a lift may take it past them. */
function withinAir(face: PrismFace, headroom: number): PrismFace | null {
  const [[near, from], [far, to]] = face.ends;
  if (Math.min(from, to) > headroom || Math.max(from, to) < 0) return null;
  const ends = face.ends.map(([depth, height]): [number, number] => {
    const kept = clamp(height, 0, headroom);
    return [kept === height ? depth : near + ((far - near) * (kept - from)) / (to - from), kept];
  });
  return { ...face, ends };
}
