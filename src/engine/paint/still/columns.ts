import type { Camera } from '../../cast/camera';
import { bearingOfColumn, castRay, type RayStep } from '../../cast/plain-caster';
import { halfOf, isDrawn, type Slice } from '../../cast/slice';
import type { Viewpoint } from '../../cast/viewpoint';
import type { State } from '../../model/state';
import { solidsOf } from '../../world/column';
import type { World } from '../../world/world';

/** In pixels: an edge that strays further than this from a straight line is a new edge. */
const STRAIGHT = 0.01;
/** In pixels for each column: an edge that jumps by more is taken for two edges. */
const STEEPEST = 3;
/** In cells: viewpoints that are nearer than this are one. */
const SAME_PLACE = 1e-6;
/** Rays are first cast so many columns apart, and then in between wherever two of them differ. */
const STRIDE = 8;

/** What the plain caster found in one column. */
interface Ray {
  readonly column: number;
  readonly steps: readonly RayStep[];
  readonly slices: readonly Slice[];
}

/** Casts the screen's columns with the plain caster, and joins neighbouring rectangles of one surface into trapezia. */
export function castJoined(world: World, state: State, camera: Camera): Slice[] {
  const slices: Slice[] = [];
  const viewpoints: Viewpoint[] = [];
  /** The trapezia that reach the last column that was joined, in the order of its rectangles. */
  let open: Slice[] = [];

  const cast = (column: number): Ray => {
    const steps = castRay(world, state, camera, column);
    const found: Slice[] = [];
    let own: Viewpoint | undefined;
    let shared!: Viewpoint;
    for (const step of steps) {
      if (step.slices.length > 0 && step.viewpoint !== own)
        shared = sharedWith(viewpoints, (own = step.viewpoint));
      for (const slice of step.slices) {
        slice.viewpoint = shared;
        if (slice.surface === 'cell') slice.half = halfOfStep(step, state, camera, column);
        found.push(slice);
      }
    }
    return { column, steps, slices: found };
  };

  const join = (ray: Ray): void => {
    let next = 0;
    open = ray.slices.map((slice) => {
      // Neighbouring columns list their slices in much the same order, so the search begins after the last match.
      for (let tried = 0; tried < open.length; tried++, next++)
        if (extend(open[next % open.length], slice)) return open[next++ % open.length];
      slices.push(slice);
      return slice;
    });
  };

  const goOn = (from: Ray, to: Ray): void => {
    if (to.column === from.column + 1) return join(to);
    if (goSameWay(from.steps, to.steps) && runOnTo(open, to.slices)) {
      for (const slice of open) slice.lastColumn = to.column;
      return;
    }
    const middle = cast((from.column + to.column) >> 1);
    goOn(from, middle);
    goOn(middle, to);
  };

  const last = camera.lens.columns - 1;
  let ray = cast(0);
  join(ray);
  while (ray.column < last) goOn(ray, (ray = cast(Math.min(ray.column + STRIDE, last))));
  return slices;
}

/** Whether two rays cross the same cells, with no door or pane in any. If so, every ray between them does too. */
function goSameWay(a: readonly RayStep[], b: readonly RayStep[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      ({ cellX, cellY, span, side }, i) =>
        cellX === b[i].cellX &&
        cellY === b[i].cellY &&
        span === b[i].span &&
        side === b[i].side &&
        !span.solids.some(isDrawn),
    )
  );
}

/** Whether each of some trapezia, whose slopes must be known, would come to a rectangle further right. */
function runOnTo(open: readonly Slice[], next: readonly Slice[]): boolean {
  return (
    open.length === next.length &&
    open.every(
      (slice, i) =>
        slice.lastColumn > slice.firstColumn &&
        slice.showsTheSameAs(next[i]) &&
        isInLine(slice, next[i]),
    )
  );
}

/** Each ray has viewpoints of its own. Those that are alike become one. */
function sharedWith(known: Viewpoint[], viewpoint: Viewpoint): Viewpoint {
  // Neighbouring columns pass through the same portals, so the newest is the likeliest.
  for (let i = known.length - 1; i >= 0; i--) if (areAlike(known[i], viewpoint)) return known[i];
  known.push(viewpoint);
  return viewpoint;
}

function areAlike(a: Viewpoint, b: Viewpoint): boolean {
  const apart =
    Math.abs(a.x - b.x) +
    Math.abs(a.y - b.y) +
    Math.abs(a.z - b.z) +
    Math.abs(a.forwardX - b.forwardX) +
    Math.abs(a.forwardY - b.forwardY) +
    Math.abs(a.shiftX - b.shiftX) +
    Math.abs(a.shiftY - b.shiftY);
  return apart < SAME_PLACE && a.twist === b.twist && a.mirrors === b.mirrors;
}

function halfOfStep(
  { viewpoint: eye, cellX, cellY, span, entry, depth }: RayStep,
  { slots }: State,
  { lens }: Camera,
  column: number,
): number {
  const mirror =
    span.slideSlots.length + span.solids.length > 0 &&
    solidsOf(span, slots).find((solid) => solid.mirror);
  if (!mirror) return 0;
  const sideways = Math.tan(bearingOfColumn(lens, column));
  const [deltaX, deltaY] = [
    eye.forwardX + eye.rightX * sideways,
    eye.forwardY + eye.rightY * sideways,
  ];
  const ray = {
    startX: eye.x - cellX,
    startY: eye.y - cellY,
    startZ: eye.z,
    deltaX,
    deltaY,
    deltaZ: 0,
    entry,
    exit: depth,
  };
  return halfOf(mirror, ray, depth);
}

/** Widens a slice by the next column's rectangle, if that shows the same surface between the same two lines. */
function extend(slice: Slice, next: Slice): boolean {
  const columns = next.firstColumn - slice.firstColumn;
  if (slice.lastColumn !== next.firstColumn - 1 || !slice.showsTheSameAs(next)) return false;
  if (columns === 1) {
    const steepest = Math.max(Math.abs(next.top - slice.top), Math.abs(next.bottom - slice.bottom));
    if (steepest > STEEPEST) return false;
    slice.topSlope = next.top - slice.top;
    slice.bottomSlope = next.bottom - slice.bottom;
  }
  if (!isInLine(slice, next)) return false;
  slice.lastColumn++;
  return true;
}

function isInLine(slice: Slice, next: Slice): boolean {
  const columns = next.firstColumn - slice.firstColumn;
  return (
    Math.abs(slice.top + slice.topSlope * columns - next.top) < STRAIGHT &&
    Math.abs(slice.bottom + slice.bottomSlope * columns - next.bottom) < STRAIGHT
  );
}
