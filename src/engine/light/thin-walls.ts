/**
 * Light is blended from each texel to the next, and a wall may be thinner than that step. So a
 * texel whose blend would reach past a wall takes no more light than there is on the far side.
 */
import type { Vector } from '../cast/facets';
import { CELL, clamp } from '../math/units';
import { floorOf, solidsOf, type Span } from '../world/column';
import { Line } from '../world/line';
import { boundsAlong, hitShape, treeOf, type Hit } from '../world/hits';
import { reachOf, type Edge } from '../world/solid';
import { castsShadow, isWall } from './nearby-shapes';
import { INSET, LightSample } from './sample';
import type { Sources } from './sources';
import type { Chart } from './tiling';

/** In texels: how far the blend reaches, allowing for the inset of a sample by its cell's border. */
const BLEND = 1.1;
/** On a floor beside a slanted wall the effect fades out by here, or its edge would be jagged. */
const FADED = 1.9;
/** A slanted wall meets an upright surface along a column of texels, but a little aside from where samples meet it. */
const BLEND_ASLANT = 1.25;
/** In cells: how far a sample is moved along its normal, to be out of its own shape's solid. */
const LONGEST_MOVE = 0.4;
/** In cells: solids that are no further apart than this are one. */
const CRACK = 1e-4;
/** In cells: no blend reaches across a wall that is this thick. */
const THICK = 0.29;

/** The ways to the corners of what a texel is blended over. */
const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
/** And to the middles of its sides, for where a wall of the grid has cut corners off. */
const STRAIGHT = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const ALL_WAYS = [...DIAGONALS, ...STRAIGHT];
/** In cells from the centre. */
const BY_BORDER = 0.45;

/** The first air beyond the first shapes on a line. */
interface FarSide {
  /** How far along the line it is. */
  readonly t: number;
  readonly place: LightSample;
  readonly beganInside: boolean;
  /** It lies past a thin wall, and not past furniture or the corner of something thick. */
  readonly isPastWall: boolean;
  readonly isSlanted: boolean;
}

interface ChartTexel {
  readonly chart: Chart;
  readonly column: number;
  readonly row: number;
}

export class ThinWalls {
  private readonly line = new Line();
  private readonly hits: Hit[] = [];

  constructor(private readonly sources: Sources) {}

  /** A slope's solid is a box round it. This moves a sample that is in one out into the air, if it can. */
  bringOut(sample: LightSample): boolean {
    const side = this.farSide(sample, sample.normal, LONGEST_MOVE, true);
    if (side?.beganInside) sample.moveTo(side.place);
    return side?.beganInside ?? false;
  }

  /**
   * Notes the far sides of the walls near a sample, and moves it into the air if it is buried in a
   * shape. `across` and `down` are the steps to the next texels. On a chart there may be none.
   */
  guard(
    sample: LightSample,
    across: Vector,
    down: Vector,
    isBuried: boolean,
    onChart?: ChartTexel,
  ): void {
    let nearestAir: FarSide | null = null;
    let least = Infinity;
    const isByBorder =
      Math.max(Math.abs(sample.x - sample.cellX), Math.abs(sample.y - sample.cellY)) > BY_BORDER;
    for (const { 0: a, 1: b } of isByBorder ? ALL_WAYS : DIAGONALS) {
      const step: Vector = [
        a * across[0] + b * down[0],
        a * across[1] + b * down[1],
        a * across[2] + b * down[2],
      ];
      const side = this.farSide(sample, step, FADED, isBuried);
      if (!side) continue;
      const { t, place, isPastWall } = side;
      const isSlanted = side.isSlanted && down[2] === 0;
      const reach = side.isSlanted ? BLEND_ASLANT : isByBorder ? BLEND : 1 + CRACK;
      const weight = isSlanted ? clamp((FADED - t) / (FADED - BLEND), 0, 1) : Number(t < reach);
      const isOnSurface = !onChart || isOnChart(onChart, a, b);
      if (isPastWall && weight > 0 && isOnSurface)
        sample.farSides.push({ place, weight, isSlanted });
      // Air that its surface does not reach is a last resort.
      const cost = isOnSurface ? t : t + FADED;
      if (side.beganInside && cost < least) [nearestAir, least] = [side, cost];
    }
    if (nearestAir) sample.moveTo(nearestAir.place);
  }

  /** Null if the line meets no shape, or is not out of it again within `most` times its step. */
  private farSide(
    sample: LightSample,
    { 0: east, 1: south, 2: up }: Vector,
    most: number,
    withFurniture: boolean,
  ): FarSide | null {
    const { world, slots, shadows } = this.sources;
    const { hits } = this;
    const matters = withFurniture ? castsShadow : isWall;
    const { x, y, z, cellX, cellY } = sample;
    const line = this.line.from(cellX, cellY, sample.span as Span, x - cellX, y - cellY, z);
    line.along(east, south, up);
    const length = Math.sqrt(east * east + south * south + up * up);
    let entry = Infinity;
    let out = Infinity;
    let isPastWall = false;
    let isSlanted = false;
    for (;;) {
      const floor = floorOf(line.span, slots);
      const until = Math.min(line.exit, most + CRACK / length);
      const tree = treeOf(solidsOf(line.span, slots), matters);
      const bounds = boundsAlong(line, floor, until);
      let [tried, count] = [0, 0];
      for (let i = tree.find(bounds); i >= 0; i = tree.find(bounds, i), tried++) {
        const hit = hitShape(line, tree.items[i], floor);
        if (hit) insertInOrder(hits, count++, hit);
      }
      shadows.lines += 1 + (tried >> 4) + count;
      for (let i = 0; i < count; i++) {
        const hit = hits[i];
        if (hit.t > out + CRACK / length) break;
        out = entry === Infinity ? hit.out : Math.max(out, hit.out);
        entry = Math.min(entry, hit.t);
        isPastWall ||= hit.solid.stops.sight && leavesThinSide(line, hit);
        isSlanted ||= hit.solid.edges.some(isOffGrid);
      }
      if (out + CRACK / length < line.exit || line.exit > most) break;
      if (!line.advance(world, slots)) return null;
    }
    if (out > most) return null;

    const t = Math.min(out + INSET / length, (out + line.exit) / 2);
    const height = (line.startZ + line.deltaZ * t) * CELL;
    if (height < floorOf(line.span, slots) || height > line.span.ceiling) return null;
    const place = new LightSample().moveAlong(line, t);
    return { t: out, place, beganInside: entry <= 0, isPastWall, isSlanted };
  }
}

/** In cells: a wall that is further than this from a chart cannot be blended across. */
export function blendReachOn({ across, down }: Chart): number {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) squared += across[axis] ** 2 + down[axis] ** 2;
  return FADED * Math.sqrt(squared) + 2 * INSET;
}

/** Whether a chart goes on from a texel, across and down. A single row or column lies along its middle. */
function isOnChart({ chart, column, row }: ChartTexel, across: number, down: number): boolean {
  const { columns, rows } = chart;
  const isAcross = columns === 1 || (column + across >= 0 && column + across < columns);
  return isAcross && (rows === 1 || (row + down >= 0 && row + down < rows));
}

/** Adds a hit to the first `count`, which are nearest first. */
function insertInOrder(hits: Hit[], count: number, hit: Hit): void {
  let at = count;
  for (; at > 0 && hits[at - 1].t > hit.t; at--) hits[at] = hits[at - 1];
  hits[at] = hit;
}

function isOffGrid({ normalX, normalY }: Edge): boolean {
  return normalX * normalY !== 0;
}

/** Whether a solid is thin, measured square to the side that a line leaves it by. */
function leavesThinSide(line: Line, { solid, out }: Hit): boolean {
  const x = line.startX + line.deltaX * out;
  const y = line.startY + line.deltaY * out;
  let isBySide = false;
  for (const { normalX, normalY, offset } of solid.edges) {
    if (x * normalX + y * normalY <= offset - CRACK) continue;
    isBySide = true;
    if (offset + reachOf(solid.corners, -normalX, -normalY) / CELL < THICK) return true;
  }
  return !isBySide && solid.top - solid.bottom < THICK * CELL;
}
