import type { Camera } from '../../cast/camera';
import { bearingOfColumn, castRay, type RayStep } from '../../cast/plain-caster';
import { halfOf, type Slice } from '../../cast/slice';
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

/** Casts every column with the plain caster, and joins neighbouring rectangles of one surface into trapezia. */
export function castJoined(world: World, state: State, camera: Camera): Slice[] {
  const slices: Slice[] = [];
  const viewpoints: Viewpoint[] = [];
  let open: Slice[] = [];
  for (let column = 0; column < camera.lens.columns; column++) {
    const reached: Slice[] = [];
    let [own, shared]: Viewpoint[] = [];
    let next = 0;
    for (const step of castRay(world, state, camera, column)) {
      if (step.slices.length > 0 && step.viewpoint !== own)
        shared = sharedWith(viewpoints, (own = step.viewpoint));
      for (const slice of step.slices) {
        slice.viewpoint = shared;
        if (slice.surface === 'cell') slice.half = halfOfStep(step, state, camera, column);
        // Neighbouring columns list their slices in much the same order, so the search begins after the last match.
        let tried = 0;
        while (tried < open.length && !extend(open[(next + tried) % open.length], slice)) tried++;
        if (tried < open.length) next = (next + tried) % open.length;
        else slices.push(slice);
        reached.push(tried < open.length ? open[next++] : slice);
      }
    }
    open = reached;
  }
  return slices;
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
  const isStraight =
    Math.abs(slice.top + slice.topSlope * columns - next.top) < STRAIGHT &&
    Math.abs(slice.bottom + slice.bottomSlope * columns - next.bottom) < STRAIGHT;
  if (isStraight) slice.lastColumn++;
  return isStraight;
}
