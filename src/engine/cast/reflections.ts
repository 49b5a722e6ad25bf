/**
 * Floors that reflect. A ray that glances off a floor goes on as if it came from an eye as far below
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
import { isPool } from './facets';
import type { FanCaster } from './fan/fan-caster';
import { Slice } from './slice';
import type { Viewpoint } from './viewpoint';

/** Work is bounded: only so many of the nearest floor slices reflect. */
const MOST_FLOORS = 512;
/** In cells: how far past a floor's near edge its cell is looked for. */
const PAST_THE_EDGE = 1e-6;

/** The camera of a reflection, whose top row shows what is reflected in the real view's bottom row. */
export function upsideDown(camera: Camera): Camera {
  return { ...camera, pitch: -camera.pitch };
}

/** What some floor slices of a view reflect, wherever they lie and however high, seen `upsideDown`. */
export function castReflection(
  caster: FanCaster,
  world: World,
  state: State,
  camera: Camera,
  floors: readonly Slice[],
): Slice[] {
  const images = new Map<Viewpoint, Map<number, Viewpoint>>();
  const imageOfEye = ({ viewpoint: eye, plane }: Slice): Viewpoint => {
    const byPlane = images.get(eye) ?? new Map<number, Viewpoint>();
    const image = byPlane.get(plane) ?? { ...eye, z: 2 * plane - eye.z, beyond: [] };
    images.set(eye, byPlane.set(plane, image));
    return image;
  };
  const starts = [...floors]
    .sort((a, b) => a.steps - b.steps)
    .slice(0, MOST_FLOORS)
    .flatMap((floor) => startsOn(world, state, camera, floor, imageOfEye(floor)));

  // The rays all rise, so only rounding can bring one to a floor.
  return caster
    .cast(world, state, upsideDown(camera), starts)
    .filter(({ surface }) => surface !== 'floor');
}

const hasPool = new WeakMap<Detail, boolean>();

/** The floor slices on which a pool may lie. A pool is a facet, and shows what they would reflect. */
export function floorsUnderPools(details: Details, slices: readonly Slice[]): Slice[] {
  const pools = slices.filter(({ surface, cellX, cellY, span }) => {
    if (surface !== 'cell' || (!span.area.style && span.prisms.length === 0)) return false;
    const detail = details.at(cellX, cellY, span);
    if (!hasPool.has(detail))
      hasPool.set(
        detail,
        detail.facets.some((facet) => isPool(facet, span)),
      );
    return hasPool.get(detail);
  });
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
  const { height, focal, sideways } = camera.lens;
  const { viewpoint: eye, plane, firstColumn, lastColumn } = floor;
  const horizon = horizonOf(camera);
  const topAt = (column: number): number => floor.top + floor.topSlope * (column - firstColumn);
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

    const start = new Slice();
    start.show('cell', { viewpoint: image, cellX, cellY, span, depth: 0 });
    start.firstColumn = first;
    start.lastColumn = last;
    start.top = height - bottomAt(first);
    start.topSlope = -floor.bottomSlope;
    start.bottom = height - topAt(first);
    start.bottomSlope = -floor.topSlope;
    starts.push(start);
  }
  return starts;
}
