/** Light for facets. Each gets a chart: a rectangle of texels in a tile that its cell has to itself. */
import type { Detail } from '../cast/details';
import { dot, type Facet, type Vector } from '../cast/facets';
import { clamp } from '../math/units';
import type { Span } from '../world/column';
import { TILE_SIDE, type Chart, type Page } from './tiling';

const TEXELS_PER_CELL = 6;
/** The most texels along a chart's side, less one. */
const LONGEST = 15;
/** In cells: across a facet that is narrower than this, one texel is enough. */
const NARROW = 0.05;
/** In texels: a single row or column is read this far in, so that rounding cannot miss its square. */
const NUDGE = 1 / 256;

const known = new WeakMap<Detail, (Chart | null)[]>();
/** By each facet's `keyOf`: the charts that a cell was first given. A cell with shapes has a span of its own. */
const firstCharts = new WeakMap<Span, Map<number, Chart>>();
let pagesMade = 0;

/** The chart of each of a detail's facets, or null for one that takes the light of a wall. */
export function chartsOf(detail: Detail): readonly (Chart | null)[] {
  let charts = known.get(detail);
  if (!charts) known.set(detail, (charts = pack(detail)));
  return charts;
}

/**
 * Shelf packing: charts are laid from left to right, in rows as tall as their tallest.
 * When a door slides, the cell's other facets keep their charts, and so their light.
 */
function pack(detail: Detail): (Chart | null)[] {
  let page: Page | null = null;
  let [left, top, shelfBottom] = [0, 0, 0];
  const { x, y, span } = detail;
  const earlier = firstCharts.get(span);
  const made = new Map<number, Chart>();
  if (!earlier && span.prisms.length > 0) firstCharts.set(span, made);
  return detail.facets.map((facet) => {
    if (facet.litAs) return null;
    const key = keyOf(facet);
    const kept = earlier?.get(key);
    if (kept) return kept;
    const { axes, least, lengths } = boundsOf(facet);
    const columns = texelsAlong(lengths[0]);
    const rows = texelsAlong(lengths[1]);
    // Light is read in squares of four texels, so a single row or column has an unused one beside it.
    const [width, height] = [Math.max(2, columns), Math.max(2, rows)];
    if (left + width > TILE_SIDE) [left, top] = [0, shelfBottom];
    if (!page || top + height > TILE_SIDE) {
      page = { id: pagesMade++, place: { x, y, span }, charts: [], low: Infinity, high: -Infinity };
      left = top = shelfBottom = 0;
    }
    const steps = [lengths[0] / (width - 1), lengths[1] / (height - 1)];
    if (columns === 1) least[0] += lengths[0] / 2;
    if (rows === 1) least[1] += lengths[1] / 2;
    const first = facet.vertices[0];
    const places = new Array<number>(2 * facet.vertices.length).fill(NUDGE);
    for (let i = 0; i < facet.vertices.length; i++) {
      const vertex = facet.vertices[i];
      places[2 * i] = left + (columns > 1 ? (dot(vertex, axes[0]) - least[0]) / steps[0] : NUDGE);
      places[2 * i + 1] = top + (rows > 1 ? (dot(vertex, axes[1]) - least[1]) / steps[1] : NUDGE);
      page.low = Math.min(page.low, vertex[2]);
      page.high = Math.max(page.high, vertex[2]);
    }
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
      places,
    };
    page.charts.push(chart);
    made.set(key, chart);
    left += width;
    shelfBottom = Math.max(shelfBottom, top + height);
    return chart;
  });
}

function texelsAlong(length: number): number {
  if (length < NARROW) return 1;
  return 1 + clamp(Math.ceil(length * TEXELS_PER_CELL - 0.2), 1, LONGEST);
}

const MIX: Vector = [Math.SQRT2, Math.E, Math.PI];

/** A number that changes if any vertex moves. */
function keyOf({ vertices, normal }: Facet): number {
  let key = dot(normal, MIX);
  for (const vertex of vertices) key = key * Math.LN2 + dot(vertex, MIX);
  return key;
}

/** The rectangle round a facet, in its own plane. Its first axis is level. */
function boundsOf({ vertices, normal }: Facet): {
  axes: Vector[];
  least: number[];
  lengths: number[];
} {
  const { 0: x, 1: y, 2: z } = normal;
  const level = Math.sqrt(x * x + y * y);
  const first: Vector = level < 1e-6 ? [1, 0, 0] : [y / level, -x / level, 0];
  const axes: Vector[] = [first, [-z * first[1], z * first[0], x * first[1] - y * first[0]]];
  const least = [Infinity, Infinity];
  const most = [-Infinity, -Infinity];
  for (const vertex of vertices) {
    for (let i = 0; i < 2; i++) {
      least[i] = Math.min(least[i], dot(vertex, axes[i]));
      most[i] = Math.max(most[i], dot(vertex, axes[i]));
    }
  }
  return { axes, least, lengths: most.map((end, i) => Math.max(1e-4, end - least[i])) };
}

const ZERO: Vector = [0, 0, 0];

function along(from: readonly number[], way: Vector, length: number): Vector {
  return [from[0] + way[0] * length, from[1] + way[1] * length, from[2] + way[2] * length];
}

export function pointOn({ origin, across, down }: Chart, column: number, row: number): Vector {
  return [
    origin[0] + across[0] * column + down[0] * row,
    origin[1] + across[1] * column + down[1] * row,
    origin[2] + across[2] * column + down[2] * row,
  ];
}

/** A facet that is part of a curve is lit as if it were round. */
export function normalAt({ normal, centre }: Facet, point: Vector): Vector {
  if (!centre) return normal;
  const [dx, dy] = [point[0] - centre[0], point[1] - centre[1]];
  const length = Math.sqrt(dx * dx + dy * dy) * Math.sign(dx * normal[0] + dy * normal[1]);
  return [dx / length, dy / length, 0];
}
