/**
 * Floors and water that reflect. A ray that glances off a floor goes on as if it came from an eye as far below
 * that floor as the real one is above it. So a reflection is one more view, which is upside down.
 *
 *     eye .            . wall
 *           .        .
 *     --------.----.-------  floor
 *           .
 *         .
 *     eye's image
 */
import { toCells } from '../math/units';
import type { State } from '../model/state';
import { floorOf } from '../world/column';
import { columnAt, type World } from '../world/world';
import { horizonOf, type Camera } from './camera';
import type { Detail, Details } from './details';
import { isPool, type Facet } from './facets';
import type { FanCaster } from './fan/fan-caster';
import { Slice, Trapezium, type RayPosition } from './slice';
import { between, columnsOf, without, type ScreenLine } from './trapezia';
import type { Viewpoint } from './viewpoint';

/** Work is bounded: only so many of the nearest floor slices reflect, and of the sheets of raised water. */
const MOST_FLOORS = 512;
const MOST_RAISED = 64;
/** In cells: water that lies this near its floor reflects as that floor would, which is far less work. */
const SHALLOWEST = 0.03;
/** In cells: an edge that points straight at the eye is taken to miss it by this much. */
const NEAR_MISS = 1e-9;
/** In cells: how far past a floor's near edge its cell is looked for. */
const PAST_THE_EDGE = 1e-6;

/** The camera of a reflection, whose top row shows what is reflected in the real view's bottom row. */
export function upsideDown(camera: Camera): Camera {
  return { ...camera, pitch: -camera.pitch };
}

/** A sheet of water above its floor, and the `cell` slice that it is seen through. */
export interface RaisedWater {
  readonly facet: Facet;
  readonly window: Slice;
}

/** What some floor slices of a view and its raised water reflect, however high they lie, seen `upsideDown`. */
export function castReflection(
  caster: FanCaster,
  world: World,
  state: State,
  camera: Camera,
  floors: readonly Slice[],
  raised: readonly RaisedWater[] = [],
): Slice[] {
  const images = new Map<Viewpoint, Map<number, Viewpoint>>();
  const imageOf = (eye: Viewpoint, plane: number): Viewpoint => {
    const byPlane = images.get(eye) ?? new Map<number, Viewpoint>();
    const isRaised = raised.some(({ facet }) => levelOf(facet) === plane);
    const image = byPlane.get(plane) ?? viewpointBelow(eye, plane, isRaised);
    images.set(eye, byPlane.set(plane, image));
    return image;
  };
  let starts = [...floors]
    .sort((a, b) => a.steps - b.steps)
    .slice(0, MOST_FLOORS)
    .flatMap((floor) =>
      startsOn(world, state, camera, floor, imageOf(floor.viewpoint, floor.plane)),
    );

  // A pixel has one reflection: that of the highest water in it, which a falling ray meets first.
  for (const water of [...raised].sort((a, b) => depthBelowEye(b) - depthBelowEye(a))) {
    const { viewpoint, cellX, cellY, span } = water.window;
    const image = imageOf(viewpoint, levelOf(water.facet));
    const own = piecesOf(water, camera).map((piece) =>
      startOf(turnedOver(piece, camera), { viewpoint: image, cellX, cellY, span, depth: 0 }),
    );
    for (const hole of own) starts = cutOut(starts, hole);
    starts.push(...own);
  }

  // The rays all rise, so only rounding can bring one to a floor.
  return caster
    .cast(world, state, upsideDown(camera), starts)
    .filter(({ surface }) => surface !== 'floor');
}

/** The eye's image in a floor, or in raised water. A spread would give it another hidden class, and slow every cast. */
function viewpointBelow(eye: Viewpoint, plane: number, isRaised: boolean): Viewpoint {
  const { x, y, cellX, cellY, forwardX, forwardY, rightX, rightY, twist, shiftX, shiftY } = eye;
  return {
    x,
    y,
    z: 2 * plane - eye.z,
    cellX,
    cellY,
    forwardX,
    forwardY,
    rightX,
    rightY,
    twist,
    shiftX,
    shiftY,
    mirrors: eye.mirrors,
    waterLevel: isRaised ? plane : null,
    beyond: [],
  };
}

/** A cell's water: whether any lies on its floor, and the sheets that are above that. */
interface Pools {
  readonly isOnFloor: boolean;
  readonly raised: readonly Facet[];
}

const NO_POOLS: Pools = { isOnFloor: false, raised: [] };
const knownPools = new WeakMap<Detail, Pools>();

function poolsIn(details: Details, { surface, cellX, cellY, span }: Slice): Pools {
  if (surface !== 'cell' || (!span.area.style && !details.world.hasPrisms)) return NO_POOLS;
  const detail = details.at(cellX, cellY, span);
  let pools = knownPools.get(detail);
  if (!pools) {
    const all = detail.facets.filter(isPool);
    const raised = all.filter((facet) => levelOf(facet) - toCells(span.floor) >= SHALLOWEST);
    knownPools.set(detail, (pools = { isOnFloor: raised.length < all.length, raised }));
  }
  return pools;
}

/** The nearest of the water that stands above its floor in a view, and below the eye. */
export function raisedWaterIn(details: Details, slices: readonly Slice[]): RaisedWater[] {
  const found: RaisedWater[] = [];
  for (const window of slices) {
    for (const facet of poolsIn(details, window).raised) {
      if (levelOf(facet) < window.viewpoint.z) found.push({ facet, window });
    }
  }
  return found.sort((a, b) => a.window.steps - b.window.steps).slice(0, MOST_RAISED);
}

/** The floor slices on which a pool may lie. A pool is a facet, and shows what they would reflect. */
export function floorsUnderPools(details: Details, slices: readonly Slice[]): Slice[] {
  const pools = slices.filter((slice) => poolsIn(details, slice).isOnFloor);
  const liesOn = (pool: Slice, floor: Slice): boolean =>
    pool.viewpoint === floor.viewpoint &&
    toCells(pool.span.floor) === floor.plane &&
    pool.firstColumn <= floor.lastColumn &&
    pool.lastColumn >= floor.firstColumn;
  return slices.filter(
    (floor) => floor.surface === 'floor' && pools.some((pool) => liesOn(pool, floor)),
  );
}

/** A floor's slice turned upside down, in a piece for each cell along its near edge. */
function startsOn(
  world: World,
  { slots }: State,
  camera: Camera,
  floor: Slice,
  image: Viewpoint,
): Slice[] {
  const { focal, sideways } = camera.lens;
  const { viewpoint: eye, plane, firstColumn, lastColumn } = floor;
  const horizon = horizonOf(camera);
  const bottomAt = (column: number): number =>
    floor.bottom + floor.bottomSlope * (column - firstColumn);
  const nearestCell = (column: number): [x: number, y: number] => {
    const depth = (focal * (eye.z - plane)) / (bottomAt(column) - horizon) + PAST_THE_EDGE;
    return [
      Math.round(eye.x + (eye.forwardX + eye.rightX * sideways[column]) * depth) | 0,
      Math.round(eye.y + (eye.forwardY + eye.rightY * sideways[column]) * depth) | 0,
    ];
  };

  const starts: Slice[] = [];
  for (let first = firstColumn, last; first <= lastColumn; first = last + 1) {
    const [cellX, cellY] = nearestCell(first);
    // The edge is straight, so it leaves a cell only once, and a binary search finds where.
    last = first;
    for (let beyond = lastColumn + 1; beyond - last > 1;) {
      const middle: number = (last + beyond) >> 1;
      const [x, y] = nearestCell(middle);
      if (x === cellX && y === cellY) last = middle;
      else beyond = middle;
    }
    const { spans } = columnAt(world, cellX, cellY);
    const span = spans.find((one) => toCells(floorOf(one, slots)) === plane);
    if (!span) continue;
    const window = turnedOver(columnsOf(floor, first, last), camera);
    starts.push(startOf(window, { viewpoint: image, cellX, cellY, span, depth: 0 }));
  }
  return starts;
}

/** The part of its window that a sheet of water covers. Each of its edges is a line on the screen. */
function piecesOf(water: RaisedWater, camera: Camera): Trapezium[] {
  const { focal, sideways, sidewaysStep } = camera.lens;
  const { vertices } = water.facet;
  const eye = water.window.viewpoint;
  const horizon = horizonOf(camera);
  const [middleX, middleY] = [0, 1].map(
    (axis) => vertices.reduce((sum, vertex) => sum + vertex[axis], 0) / vertices.length,
  );
  const tops: ScreenLine[] = [{ row: horizon, slope: 0 }];
  const bottoms: ScreenLine[] = [];
  vertices.forEach(([x, y], i) => {
    const [nextX, nextY] = vertices[(i + 1) % vertices.length];
    const length = Math.hypot(nextX - x, nextY - y);
    if (length < PAST_THE_EDGE) return;
    const way = Math.sign((nextY - y) * (x - middleX) + (x - nextX) * (y - middleY)) / length;
    const [outX, outY] = [way * (nextY - y), way * (x - nextX)];
    // It is a far edge if the eye is on the water's side of it.
    const inside = outX * (x - eye.x) + outY * (y - eye.y);
    const scale =
      (focal * depthBelowEye(water)) / (Math.abs(inside) < NEAR_MISS ? NEAR_MISS : inside);
    const ahead = outX * eye.forwardX + outY * eye.forwardY;
    const right = outX * eye.rightX + outY * eye.rightY;
    (scale > 0 ? tops : bottoms).push({
      row: horizon + scale * (ahead + right * sideways[0]),
      slope: scale * right * sidewaysStep,
    });
  });
  return between(water.window, tops, bottoms);
}

function cutOut(starts: readonly Slice[], hole: Trapezium): Slice[] {
  const left: Slice[] = [];
  for (const start of starts) {
    for (const part of without(start, hole))
      left.push(part === start ? start : startOf(part, start));
  }
  return left;
}

function startOf(window: Trapezium, from: RayPosition): Slice {
  const start = new Slice().copy(window);
  start.show('cell', from);
  return start;
}

function turnedOver(window: Trapezium, { lens }: Camera): Trapezium {
  const turned = new Trapezium().copy(window);
  turned.top = lens.height - window.bottom;
  turned.topSlope = -window.bottomSlope;
  turned.bottom = lens.height - window.top;
  turned.bottomSlope = -window.topSlope;
  return turned;
}

function levelOf({ vertices }: Facet): number {
  return vertices[0][2];
}

function depthBelowEye({ facet, window }: RaisedWater): number {
  return window.viewpoint.z - levelOf(facet);
}
