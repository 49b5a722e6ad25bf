/**
 * A whole raycaster, to be read from top to bottom. docs/how-it-draws.md walks through it.
 *
 * One ray goes out through each column of the screen and steps from cell to cell. It carries a
 * window: the rows of its column that are still empty. Each floor, wall and ceiling that it meets
 * takes a rectangle of that window, until none is left.
 *
 * Lengths are in cells, except the world's heights, which are in units. Rows grow downwards.
 */
import {
  apparentSize,
  columnBearing,
  depthAlongHeading,
  groundDistance,
  pointBearing,
  screenX,
  screenY,
} from '../math/projection';
import { EAST, NORTH, SOUTH, WEST, type Side } from '../math/sides';
import { toCells, toUnits } from '../math/units';
import type { State } from '../model/state';
import { hasBox, prismsIn } from '../world/boxes';
import { floorOf, solidsOf, type Span } from '../world/column';
import { cross, type Face } from '../world/cross';
import { firstHit } from '../world/hits';
import type { World } from '../world/world';
import { horizonOf, showsMarkerIn, type Camera, type Lens } from './camera';
import { cutRoundPrisms } from './prism-windows';
import { isDrawn, Slice } from './slice';
import {
  faceOfMirror,
  seesThrough,
  viewpointBeyond,
  viewpointOf,
  type Viewpoint,
} from './viewpoint';

/** Past this many cells the rest of a column is fog, so that no map can make a frame endless. */
const MOST_STEPS = 4096;
/** More than rounding error, in cells. */
const HAIR = 1e-9;

/** A ray's way across one cell. */
export interface RayStep {
  readonly viewpoint: Viewpoint;
  readonly cellX: number;
  readonly cellY: number;
  readonly span: Span;
  /** The step before it, and the face that it came in by. With no face, it has gone past a shape. */
  readonly from: { readonly step: RayStep; readonly face: Face | null } | null;
  /** The depth at which it came in, and the depth that it has reached. */
  readonly entry: number;
  depth: number;
  /** The side of the cell that it reached. Null if it ended at a solid or in fog. */
  side: Side | null;
  /** Its window. */
  top: number;
  bottom: number;
  /** The rectangles that it took from the window. */
  readonly slices: Slice[];
}

/** Casts every column of the screen, and gives the rectangles of each. */
export function castColumns(world: World, state: State, camera: Camera): Slice[][] {
  return Array.from({ length: camera.lens.columns }, (_, column) =>
    castRay(world, state, camera, column).flatMap(({ slices }) => slices),
  );
}

// 1. Aim. The screen is flat, so a column's bearing is an arctangent, and not a share of the view.

export function bearingOfColumn({ width, focal, columnWidth }: Lens, column: number): number {
  return columnBearing(column, width / columnWidth, focal / columnWidth);
}

/** Follows one column's ray, and gives its steps with the nearest first. */
export function castRay(
  world: World,
  { slots }: State,
  camera: Camera,
  column: number,
  bearing: number = bearingOfColumn(camera.lens, column),
  mostSteps: number = MOST_STEPS,
): RayStep[] {
  const { focal, height } = camera.lens;
  const { fogDistance } = world.scenery;
  // With details, shapes and trim are painted later, through their cells' windows as sprites are.
  const { details } = camera;
  const horizon = horizonOf(camera);
  const sideways = Math.tan(bearing);

  // An opening adds a step to the end of this list, so one ray can go both over and under a bridge.
  const steps = [newStep(viewpointOf(camera), camera.cellX, camera.cellY, camera.span, 0, height)];
  for (const step of steps) crossCell(step);
  return steps;

  // 2. Step to the next grid line, going east or west or else north or south, whichever is nearer.
  // This is the DDA algorithm. It visits every cell on the ray's way, and so misses no corner.

  function crossCell(step: RayStep): void {
    const { viewpoint: eye, cellX, cellY, span, entry } = step;
    const hasPrisms =
      world.hasPrisms && (span.prisms.length > 0 || hasBox(world, slots, cellX, cellY, span));
    const hasContents =
      span.appearances.length > 0 ||
      showsMarkerIn(camera, eye.mirrors, cellX, cellY) ||
      (details && (hasPrisms || details.isDressed(eye, cellX, cellY, span)));
    if (hasContents && step.from?.face !== null)
      addSlice(step, step.top, step.bottom).show('cell', step);

    // 3. Measure depth, and not distance. The ray's direction is one cell forward and `sideways`
    // cells to the right, so a multiple of it is already a depth: distance × cos(bearing).
    // A ray along a grid line would divide by zero, so it leans a little.
    const deltaX = eye.forwardX + eye.rightX * sideways || Number.EPSILON;
    const deltaY = eye.forwardY + eye.rightY * sideways || Number.EPSILON;
    const depthX = (cellX - eye.x + Math.sign(deltaX) / 2) * (1 / deltaX);
    const depthY = (cellY - eye.y + Math.sign(deltaY) / 2) * (1 / deltaY);
    const sideX = deltaX > 0 ? EAST : WEST;
    const sideY = deltaY > 0 ? SOUTH : NORTH;
    const exit = Math.min(depthX, depthY);

    // Shapes, doors and glass stand inside the cell, so the ray meets them before the grid line.
    const [startX, startY] = [eye.x - cellX, eye.y - cellY];
    const segment = { startX, startY, startZ: eye.z, deltaX, deltaY, deltaZ: 0, entry, exit };
    const [solids, floor] = [solidsOf(span, slots), floorOf(span, slots)];
    // A ray that a mirror in this cell has turned starts on it, and must not meet it again.
    let hit = firstHit(segment, solids, floor, isDrawn, eye.mirrors > 0 ? entry + HAIR : undefined);
    if (hasPrisms && !details && step.from?.face !== null) {
      const prisms = prismsIn(world, slots, { x: cellX, y: cellY, span });
      // A shape may take rows from the middle of a window. The ray goes on above it and below it.
      const beforeDoor = { ...segment, exit: hit?.solid.stops.sight ? hit.t : exit };
      for (const rows of cutRoundPrisms(step, prisms, beforeDoor, slots, camera, addSlice)) {
        steps.push(newStep(eye, cellX, cellY, span, ...rows, { step, face: null }));
      }
      return;
    }
    for (; hit?.edge; hit = firstHit(segment, solids, floor, isDrawn, hit.t)) {
      const { solid, edge } = hit;
      step.depth = hit.t;
      if (solid.mirror) return reflect(step, faceOfMirror(cellX, cellY, span, solid.mirror), floor);
      // Glass is laid over whatever lies behind it, so it is cut from a copy of the window.
      const window = solid.stops.sight ? step : { ...step };
      if (solid.stops.sight) cutBelow(step, floor)?.showFloor(step, floor);
      else takeRowsBelow(window, floor);
      const side = edge.normalX === 0 ? sideY : sideX;
      cutBelow(window, span.ceiling)?.showSolid(step, side, solid, edge);
      if (solid.stops.sight) return cutRest(step)?.showCeiling(step);
    }

    step.depth = Math.min(exit, fogDistance);
    if (exit > fogDistance || steps.length > mostSteps) endInFog(step, floor);
    else cutAtSide(step, depthX < depthY ? sideX : sideY, floor);
  }

  // 4. Divide by depth. `screenY` puts a height at base / depth from the horizon, where the base is
  // the focal length times the height above the eye. Its zero guard keeps that finite.

  /** Takes the rows that are below a height off a window. Null if there are none. */
  function takeRowsBelow(window: RayStep, z: number): [top: number, bottom: number] | null {
    const { viewpoint, depth, top, bottom } = window;
    const row = Math.max(top, screenY(toCells(z) - viewpoint.z, depth, horizon, focal));
    if (row >= bottom) return null;
    window.bottom = row;
    return [row, bottom];
  }

  // 5. Layer rectangles, from the bottom of the window up: the floor, then each wall or opening,
  // then the ceiling. So every pixel is filled exactly once.

  function cutAtSide(step: RayStep, side: Side, floor: number): void {
    const { viewpoint, cellX, cellY, span } = step;
    const crossing = cross(world, slots, cellX, cellY, span, side);
    step.side = side;
    // A floor or a ceiling that carries on into the next cell is left to be drawn in one piece.
    if (!crossing.floorGoesOn(span)) cutBelow(step, floor)?.showFloor(step, floor);
    for (const face of crossing.faces) {
      const takesRest = face === crossing.faces.at(-1) && crossing.ceilingGoesOn(span);
      const top = takesRest ? Infinity : face.top;
      if (!face.span || !seesThrough(viewpoint, face)) {
        cutBelow(step, top)?.showWall(step, side, face);
        continue;
      }
      goThrough(step, face, top);
    }
    cutRest(step)?.showCeiling(step);
  }

  /**
   * The ray goes on with an opening as its window. Past a portal or a mirror it does not bend: it
   * comes from a moved copy of the eye.
   */
  function goThrough(step: RayStep, face: Face, top: number): void {
    const rows = takeRowsBelow(step, top);
    const eye = viewpointBeyond(step.viewpoint, step.cellX, step.cellY, face);
    if (rows) steps.push(newStep(eye, face.x, face.y, face.span as Span, ...rows, { step, face }));
  }

  function reflect(step: RayStep, mirror: Face, floor: number): void {
    if (step.depth > fogDistance || !seesThrough(step.viewpoint, mirror)) {
      step.depth = Math.min(step.depth, fogDistance);
      return endInFog(step, floor);
    }
    cutBelow(step, floor)?.showFloor(step, floor);
    goThrough(step, mirror, step.span.ceiling);
    cutRest(step)?.showCeiling(step);
  }

  function endInFog(step: RayStep, floor: number): void {
    const { span, viewpoint } = step;
    cutBelow(step, floor)?.showFloor(step, floor);
    cutBelow(step, span.sky ? toUnits(viewpoint.z) : span.ceiling)?.show('fog', step);
    cutRest(step)?.showCeiling(step);
  }

  /** Makes a rectangle of the rows that are below a height. Null if there are none. */
  function cutBelow(window: RayStep, z: number): Slice | null {
    const rows = takeRowsBelow(window, z);
    return rows && addSlice(window, ...rows);
  }

  function addSlice({ slices }: RayStep, top: number, bottom: number): Slice {
    const slice = new Slice();
    slice.firstColumn = slice.lastColumn = column;
    [slice.top, slice.bottom] = [top, bottom];
    slices.push(slice);
    return slice;
  }

  function cutRest(window: RayStep): Slice | null {
    return cutBelow(window, Infinity);
  }
}

function newStep(
  viewpoint: Viewpoint,
  cellX: number,
  cellY: number,
  span: Span,
  top: number,
  bottom: number,
  from: RayStep['from'] = null,
): RayStep {
  const entry = from?.step.depth ?? 0;
  return {
    viewpoint,
    cellX,
    cellY,
    span,
    from,
    entry,
    depth: entry,
    side: null,
    top,
    bottom,
    slices: [],
  };
}

// 6. Add sprites. A sprite is a dot that faces the eye, so only its centre is projected. It shows
// only through the `cell` windows of the rays that crossed its cell, and so never through a wall.

/** A sprite's centre and size in pixels, and in cells its depth and how far it is to the right. */
export interface Dot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly depth: number;
  readonly right: number;
}

/** Projects something of a given size whose centre is at (x, y, z). */
export function projectDot(
  camera: Camera,
  eye: Viewpoint,
  [x, y, z]: readonly [number, number, number],
  size: number,
): Dot {
  const { width, focal } = camera.lens;
  const [dx, dy] = [x - eye.x, y - eye.y];
  // Beyond a mirror left and right are swapped, so measure along the viewpoint's own axes.
  const ahead = dx * eye.forwardX + dy * eye.forwardY;
  const right = dx * eye.rightX + dy * eye.rightY;
  const bearing = pointBearing(right, -ahead, 0);
  const depth = depthAlongHeading(groundDistance(dx, dy), bearing);
  return {
    x: screenX(bearing, width, focal),
    y: screenY(z - eye.z, depth, horizonOf(camera), focal),
    size: apparentSize(focal * size, depth),
    depth,
    right,
  };
}
