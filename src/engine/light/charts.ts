/** Light for facets. Each gets a chart: a rectangle of texels in a tile that its cell has to itself. */
import type { Detail } from '../cast/details';
import type { Facet, Vector } from '../cast/facets';
import { clamp, toCells } from '../math/units';
import { floorOf } from '../world/column';
import { Line } from '../world/line';
import type { World } from '../world/world';
import { INSET, type LightSample } from './sample';
import type { NearbyShapes } from './nearby-shapes';
import type { ThinWalls } from './thin-walls';
import { cornerLight } from './surroundings';
import { TILE_SIDE, type Tile } from './tile';

const TEXELS_PER_CELL = 6;
/** The most texels along a chart's side, less one. */
const LONGEST = 15;

/** A rectangle of a facet's plane, and where its texels are. */
interface Chart {
  readonly facet: Facet;
  readonly page: Page;
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** The point of the first texel, and the steps to the next one across and down. */
  readonly origin: Vector;
  readonly across: Vector;
  readonly down: Vector;
  /** Each vertex's place in the tile, in texels: across, then down. */
  readonly places: readonly number[];
}

/** As many of a cell's charts as fit in one tile. */
export interface Page {
  /** No two pages have the same. */
  readonly id: number;
  readonly detail: Detail;
  readonly charts: Chart[];
}

const known = new WeakMap<Detail, (Chart | null)[]>();
let pagesMade = 0;

/** The chart of each of a detail's facets, or null for one that takes the light of a wall. */
export function chartsOf(detail: Detail): readonly (Chart | null)[] {
  let charts = known.get(detail);
  if (!charts) known.set(detail, (charts = pack(detail)));
  return charts;
}

/** Shelf packing: charts are laid from left to right, in rows as tall as their tallest. */
function pack(detail: Detail): (Chart | null)[] {
  let page: Page | null = null;
  let [left, top, shelfBottom] = [0, 0, 0];
  return detail.facets.map((facet) => {
    if (facet.litAs) return null;
    const { axes, least, lengths } = boundsOf(facet);
    const [columns, rows] = lengths.map(
      (length) => 1 + clamp(Math.ceil(length * TEXELS_PER_CELL - 0.2), 1, LONGEST),
    );
    if (left + columns > TILE_SIDE) [left, top] = [0, shelfBottom];
    if (!page || top + rows > TILE_SIDE) {
      page = { id: pagesMade++, detail, charts: [] };
      left = top = shelfBottom = 0;
    }
    const steps = [lengths[0] / (columns - 1), lengths[1] / (rows - 1)];
    const first = facet.vertices[0];
    const chart: Chart = {
      facet,
      page,
      left,
      top,
      columns,
      rows,
      origin: along(
        along(first, axes[0], least[0] - dot(first, axes[0])),
        axes[1],
        least[1] - dot(first, axes[1]),
      ),
      across: along(ZERO, axes[0], steps[0]),
      down: along(ZERO, axes[1], steps[1]),
      places: facet.vertices.flatMap((vertex) =>
        [left, top].map((start, i) => start + (dot(vertex, axes[i]) - least[i]) / steps[i]),
      ),
    };
    page.charts.push(chart);
    left += columns;
    shelfBottom = Math.max(shelfBottom, top + rows);
    return chart;
  });
}

/** The rectangle round a facet, in its own plane. Its first axis is level. */
function boundsOf({ vertices, normal: [x, y, z] }: Facet): {
  axes: Vector[];
  least: number[];
  lengths: number[];
} {
  const level = Math.hypot(x, y);
  const first: Vector = level < 1e-6 ? [1, 0, 0] : [y / level, -x / level, 0];
  const axes: Vector[] = [first, [-z * first[1], z * first[0], x * first[1] - y * first[0]]];
  const extents = axes.map((axis) => vertices.map((vertex) => dot(vertex, axis)));
  const least = extents.map((values) => Math.min(...values));
  return {
    axes,
    least,
    lengths: extents.map((values, i) => Math.max(1e-4, Math.max(...values) - least[i])),
  };
}

const ZERO: Vector = [0, 0, 0];

function dot(a: readonly number[], b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function along(from: readonly number[], way: Vector, length: number): Vector {
  return [from[0] + way[0] * length, from[1] + way[1] * length, from[2] + way[2] * length];
}

/** Finds the point in the air for each texel of a page's charts, and how hemmed in it is there. */
export function layOutCharts(
  world: World,
  tile: Tile,
  page: Page,
  samples: readonly LightSample[],
  slots: Int32Array,
  shapes: NearbyShapes,
  thinWalls: ThinWalls,
): void {
  const { x: cellX, y: cellY, span } = page.detail;
  const floor = toCells(floorOf(span, slots));
  const ceiling = toCells(span.ceiling);
  const inCell = (value: number): number => clamp(value, -0.4999, 0.4999);
  const line = new Line();
  shapes.read(slots, cellX, cellY, span, tile.watch, true);
  tile.outdoors.fill(span.sky ? 255 : 0);
  for (const { facet, left, top, columns, rows, origin, across, down } of page.charts) {
    // A slope's own solid stands out from it unevenly, and would shade it in bands.
    const isSloped = facet.normal[2] !== 0 && Math.abs(facet.normal[2]) !== 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const texel = (top + row) * TILE_SIDE + left + column;
        const sample = samples[texel];
        const point = along(along(origin, across, column), down, row);
        const normal = (sample.normal = normalAt(facet, point));
        const z = point[2] + normal[2] * INSET;
        // A side that lies on the cell's border has its air in the next cell.
        line.from(
          cellX,
          cellY,
          span,
          inCell(point[0] - cellX),
          inCell(point[1] - cellY),
          clamp(z, floor + INSET, ceiling - INSET),
        );
        line.along(normal[0] * INSET, normal[1] * INSET, 0);
        while (line.exit < 1 && line.advance(world, slots));
        const reached = Math.min(1, line.exit * 0.99);
        sample.x = line.cellX + line.startX + line.deltaX * reached;
        sample.y = line.cellY + line.startY + line.deltaY * reached;
        sample.z = line.startZ;
        sample.cellX = line.cellX;
        sample.cellY = line.cellY;
        sample.span = line.span;
        // Less of the room's light reaches an underside, or a side where it meets the floor or the ceiling.
        const upright = 0.85 * (1 - Math.abs(normal[2]));
        const byFloor = cornerLight(z - floor, upright);
        const byCeiling = span.sky ? 1 : cornerLight(Math.max(0, ceiling - z), upright);
        const byShapes = isSloped ? 1 : shapes.openness(sample, normal);
        tile.openness[texel] =
          255 * byFloor * byCeiling * byShapes * (normal[2] < 0 ? 1 + 0.35 * normal[2] : 1);
        if (shapes.isNear(sample, INSET / 2)) thinWalls.bringOut(sample);
        const hasTexel = (a: number, b: number): boolean =>
          column + a >= 0 && column + a < columns && row + b >= 0 && row + b < rows;
        if (!isSloped) thinWalls.guard(sample, across, down, hasTexel);
      }
    }
  }
}

function normalAt({ normal, centre }: Facet, [x, y]: Vector): Vector {
  if (!centre) return normal;
  const [dx, dy] = [x - centre[0], y - centre[1]];
  const length = Math.hypot(dx, dy) * Math.sign(dx * normal[0] + dy * normal[1]);
  return [dx / length, dy / length, 0];
}
