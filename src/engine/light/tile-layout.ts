import type { Details } from '../cast/details';
import type { Vector } from '../cast/facets';
import { isDrawn } from '../cast/slice';
import { EAST, isEastWest, NORTH, SOUTH, STEP_X, STEP_Y, WEST, type Side } from '../math/sides';
import { clamp, toCells, toUnits } from '../math/units';
import { floorOf, type Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { Line } from '../world/line';
import { columnAt } from '../world/world';
import { Bounce } from './bounce';
import { normalAt, pointOn } from './charts';
import { NearbyShapes } from './nearby-shapes';
import type { Probes } from './probes';
import { FROM_CENTRE, INSET, LightSample } from './sample';
import type { Sources } from './sources';
import { cornerLight, Surroundings } from './surroundings';
import { blendReachOn, ThinWalls } from './thin-walls';
import { HELD, UNUSED, USED, type Tile } from './tile';
import {
  CEILING,
  FLOOR,
  SQUARES_ACROSS,
  TEXELS_PER_CELL,
  TILE_CELLS,
  TILE_SIDE,
  TILE_TEXELS,
  tileStart,
  type Chart,
  type Page,
} from './tiling';
import { TrimShade } from './trim-shade';

/** The steps from a texel to the next: east, south and up. */
const [TO_EAST, TO_SOUTH, UPWARDS]: Vector[] = [
  [1 / TEXELS_PER_CELL, 0, 0],
  [0, 1 / TEXELS_PER_CELL, 0],
  [0, 0, 1 / TEXELS_PER_CELL],
];
/** In cells: a wall that is further from a sample than this cannot be blended across. */
const BLEND_REACH = 0.35;
/** In shadow lines: what a tile costs, and each of its cells. So many texels or boxes cost one. */
const TILE_WORK = 30;
const CELL_WORK = 10;
const TEXELS_A_LINE = 3;
const BOXES_A_LINE = 40;

/** Finds the sample in the world for each texel of a tile, how hemmed in it is there, and what bounces to it. */
export class TileLayout {
  readonly samples = Array.from({ length: TILE_TEXELS }, () => new LightSample());
  /** How many rows of them are in use. */
  rows = TILE_SIDE;
  private tile!: Tile;
  private details: Details | null = null;
  /** If not, the tile is left as it is, and only the samples are found. */
  private isWhole = false;
  private renewsBounce = false;
  private texels = 0;
  private readonly surroundings: Surroundings;
  private readonly shapes: NearbyShapes;
  private readonly thinWalls: ThinWalls;
  private readonly bounce: Bounce;
  private readonly trim = new TrimShade();
  private readonly line = new Line();
  private readonly ahead = new Crossing();
  private readonly before = new Crossing();
  private readonly after = new Crossing();

  constructor(
    private readonly sources: Sources,
    probes: Probes,
  ) {
    this.surroundings = new Surroundings(sources.world);
    this.shapes = new NearbyShapes();
    this.thinWalls = new ThinWalls(sources);
    this.bounce = new Bounce(sources.daylight, probes, this.shapes);
  }

  /** With `renewsBounce`, probes that are out of date are gathered again. */
  *layOut(tile: Tile, details: Details | null, renewsBounce: boolean): Generator<void> {
    this.details = details;
    this.renewsBounce = renewsBounce;
    this.isWhole = true;
    tile.isLaidOut = tile.isUnderSky = false;
    tile.watch.count = tile.bounceWatch.count = 0;
    tile.uses.fill(UNUSED);
    yield* this.visit(tile);
    tile.isLaidOut = true;
  }

  findSamples(tile: Tile): Generator<void> {
    this.isWhole = false;
    return this.visit(tile);
  }

  private *visit(tile: Tile): Generator<void> {
    const { facing, page } = (this.tile = tile);
    for (let texel = 0; texel < this.rows * TILE_SIDE; texel++) this.samples[texel].clear();
    this.rows = 0;
    this.sources.shadows.lines += TILE_WORK;
    if (page) return yield* this.visitPage(page);
    for (let u = 0; u < TILE_CELLS; u++) {
      if (facing !== FLOOR && facing !== CEILING) yield* this.visitWalls(facing as Side, u);
      else for (let v = 0; v < TILE_CELLS; v++) yield* this.visitLevel(u, v);
    }
  }

  private *visitLevel(u: number, v: number): Generator<void> {
    const { tile, sources } = this;
    const cellX = tile.tileU * TILE_CELLS + u;
    const cellY = tile.tileV * TILE_CELLS + v;
    if (!tile.wants(u * TEXELS_PER_CELL, v * TEXELS_PER_CELL, TEXELS_PER_CELL, TEXELS_PER_CELL))
      return;
    const atCeiling = tile.facing === CEILING;
    for (const span of columnAt(sources.world, cellX, cellY).spans) {
      tile.watch.noteLift(span, sources.slots);
      const height = toCells(atCeiling ? span.ceiling : floorOf(span, sources.slots));
      if (Math.round(height * TEXELS_PER_CELL) !== tile.plane || (atCeiling && span.sky)) continue;
      yield* this.readAround(cellX, cellY, span);
      this.layOutLevel(u, v, span, height + (atCeiling ? -INSET : INSET));
      yield this.countWork();
    }
  }

  private layOutLevel(u: number, v: number, span: Span, z: number): void {
    const { tile, surroundings, shapes } = this;
    const atCeiling = tile.facing === CEILING;
    const normal: Vector = [0, 0, atCeiling ? -1 : 1];
    for (let row = 0; row <= TEXELS_PER_CELL; row++) {
      for (let column = 0; column <= TEXELS_PER_CELL; column++) {
        const texel = (v * TEXELS_PER_CELL + row) * TILE_SIDE + u * TEXELS_PER_CELL + column;
        if (tile.only?.hasCorner(texel) === false) continue;
        const x = FROM_CENTRE[column];
        const y = FROM_CENTRE[row];
        const sample = this.claim(texel, span, x, y, z);
        if (this.isWhole) {
          tile.openness[texel] =
            surroundings.openness(column, row) *
            shapes.openness(sample, normal) *
            this.trim.lightAt(x, y);
          tile.outdoors[texel] = surroundings.outdoors(column, row);
        }
        this.guard(sample, TO_EAST, TO_SOUTH);
        this.finish(texel, x, y, Number(atCeiling), normal);
      }
    }
  }

  /** Walls lie on the edges of cells, and doors across their middles. */
  private *visitWalls(side: Side, u: number): Generator<void> {
    const { tile, sources } = this;
    if (!tile.wants(u * TEXELS_PER_CELL, 0, TEXELS_PER_CELL, SQUARES_ACROSS)) return;
    const { world } = sources;
    const plane = tile.plane / TEXELS_PER_CELL;
    const isDoor = Number.isInteger(plane);
    const along = tile.tileU * TILE_CELLS + u;
    const cellX = isEastWest(side) ? (plane - (isDoor ? 0 : STEP_X[side] / 2)) | 0 : along;
    const cellY = isEastWest(side) ? along : (plane - (isDoor ? 0 : STEP_Y[side] / 2)) | 0;
    const start = toUnits(tileStart(tile.tileV));
    const isOnTile = ({ bottom, top }: { bottom: number; top: number }): boolean =>
      top >= start && bottom <= start + toUnits(TILE_CELLS);

    for (const span of columnAt(world, cellX, cellY).spans) {
      if (isDoor && !span.solids.some(isDrawn)) continue;
      tile.watch.noteLift(span, sources.slots);
      const { faces, count } = cross(world, sources.slots, cellX, cellY, span, side, this.ahead);
      for (let i = 0; i < count; i++) sources.shadows.noteLiftsAt(faces[i], tile.watch);
      const bands = isDoor
        ? [{ bottom: span.floor, top: span.ceiling }]
        : faces.slice(0, count).filter((face) => !face.span);
      if (!bands.some(isOnTile)) continue;
      yield* this.readAround(cellX, cellY, span);
      cross(world, sources.slots, cellX, cellY, span, isEastWest(side) ? NORTH : WEST, this.before);
      cross(world, sources.slots, cellX, cellY, span, isEastWest(side) ? SOUTH : EAST, this.after);
      for (const { bottom, top } of bands)
        this.layOutBand(side, u, span, toCells(bottom), toCells(top));
      yield this.countWork();
    }
  }

  private layOutBand(side: Side, u: number, span: Span, bottom: number, top: number): void {
    const { tile, surroundings, shapes } = this;
    const start = tileStart(tile.tileV);
    const lowRow = (bottom - start) * TEXELS_PER_CELL;
    const highRow = (top - start) * TEXELS_PER_CELL;
    const floor = toCells(floorOf(span, this.sources.slots));
    const ceiling = span.sky ? Infinity : toCells(span.ceiling);
    const runsSouth = isEastWest(side);
    const inwards = -(STEP_X[side] + STEP_Y[side]);
    // The plane's place from the cell's centre, and in the cell's texels.
    const offset = tile.plane / TEXELS_PER_CELL - (runsSouth ? shapes.cellX : shapes.cellY);
    const across = ((offset + 0.5) * TEXELS_PER_CELL) | 0;
    const before = offset + inwards * INSET;
    // A wall takes what bounces to its own cell's probe, and a door what bounces to the next one's.
    const probed = offset === 0 ? inwards : -inwards * INSET;

    const normal: Vector = [-STEP_X[side], -STEP_Y[side], 0];
    const lastRow = Math.min(TILE_SIDE - 1, Math.ceil(highRow));
    for (let row = Math.max(0, Math.floor(lowRow)); row <= lastRow; row++) {
      const z = clamp(start + row / TEXELS_PER_CELL, bottom + INSET, top - INSET);
      const upright = cornerLight(z - floor, 0.85) * cornerLight(ceiling - z, 0.85);
      const wallBefore = hemsIn(this.before, toUnits(z));
      const wallAfter = hemsIn(this.after, toUnits(z));
      const fromBelow = shareFromBelow(0, z - floor);
      for (let column = 0; column <= TEXELS_PER_CELL; column++) {
        const texel = row * TILE_SIDE + u * TEXELS_PER_CELL + column;
        if (tile.only?.hasCorner(texel) === false) continue;
        // A texel just past the band's end is needed for filtering, but yields to one inside another.
        if ((row < lowRow || row > highRow) && this.samples[texel].span) continue;
        const along = FROM_CENTRE[column];
        const sample = this.claim(
          texel,
          span,
          runsSouth ? before : along,
          runsSouth ? along : before,
          z,
        );
        if (this.isWhole) {
          const sideways =
            cornerLight(0.5 + along, wallBefore) * cornerLight(0.5 - along, wallAfter);
          tile.openness[texel] =
            255 *
            upright *
            sideways *
            shapes.openness(sample, normal) *
            this.trim.lightAt(along, z);
          tile.outdoors[texel] = runsSouth
            ? surroundings.outdoors(across, column)
            : surroundings.outdoors(column, across);
        }
        this.guard(sample, runsSouth ? TO_SOUTH : TO_EAST, UPWARDS);
        this.finish(
          texel,
          runsSouth ? probed : along,
          runsSouth ? along : probed,
          fromBelow,
          normal,
        );
      }
    }
  }

  private *visitPage({ place: { x, y, span }, charts }: Page): Generator<void> {
    yield* this.readAround(x, y, span);
    if (this.isWhole) this.tile.outdoors.fill(span.sky ? 255 : 0);
    for (const chart of charts) {
      const { left, top, columns, rows } = chart;
      if (!this.tile.wants(left, top, Math.max(1, columns - 1), Math.max(1, rows - 1))) continue;
      const isCrossed = this.shapes.hasWallThrough(chart.facet, blendReachOn(chart));
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++)
          this.layOutOnChart(chart, span, column, row, isCrossed);
        yield this.countWork();
      }
    }
  }

  private layOutOnChart(
    chart: Chart,
    span: Span,
    column: number,
    row: number,
    isCrossed: boolean,
  ): void {
    const { tile, shapes, thinWalls, line } = this;
    const { world, slots } = this.sources;
    const { facet } = chart;
    const floor = toCells(floorOf(span, slots));
    const ceiling = toCells(span.ceiling);
    const texel = (chart.top + row) * TILE_SIDE + chart.left + column;
    if (tile.only?.hasCorner(texel) === false) return;
    const point = pointOn(chart, column, row);
    const normal = normalAt(facet, point);
    const x = clamp(point[0] - shapes.cellX, -0.4999, 0.4999);
    const y = clamp(point[1] - shapes.cellY, -0.4999, 0.4999);
    const z = clamp(point[2] + normal[2] * INSET, floor + INSET, ceiling - INSET);
    // A side that lies on the cell's border has its air in the next cell.
    line
      .from(shapes.cellX, shapes.cellY, span, x, y, z)
      .along(normal[0] * INSET, normal[1] * INSET, 0);
    while (line.exit < 1 && line.advance(world, slots));
    const sample = this.claim(texel, span, x, y, z);
    sample.moveAlong(line, Math.min(1, line.exit * 0.99));
    sample.normal = normal;
    sample.chart = chart;

    // A slope's own solid stands out from it unevenly, and would shade it in bands.
    const isSloped = facet.normal[2] !== 0 && Math.abs(facet.normal[2]) !== 1;
    if (this.isWhole) {
      // Less of the room's light reaches an underside, or a side where it meets the floor or the ceiling.
      const upright = 0.85 * (1 - Math.abs(normal[2]));
      const byFloor = cornerLight(z - floor, upright);
      const byCeiling = span.sky ? 1 : cornerLight(ceiling - z, upright);
      const byShapes = isSloped ? 1 : shapes.openness(sample, normal);
      tile.openness[texel] =
        255 * byFloor * byCeiling * byShapes * (1 + 0.35 * Math.min(0, normal[2]));
    }
    const isBuried = shapes.holds(sample) && !thinWalls.bringOut(sample);
    if (!isSloped && (isBuried || isCrossed))
      thinWalls.guard(sample, chart.across, chart.down, isBuried, { chart, column, row });
    this.finish(texel, x, y, shareFromBelow(normal[2], z - floor), normal);
  }

  private *readAround(x: number, y: number, span: Span): Generator<void> {
    const { tile, surroundings, sources, details } = this;
    surroundings.read(sources.slots, x, y, span, tile.facing === CEILING, tile.watch);
    this.shapes.read(sources.world, sources.slots, surroundings.cells, tile);
    sources.shadows.lines += CELL_WORK;
    if (!this.isWhole) return;
    tile.isUnderSky ||= span.sky;
    const isDressed = details && span.area.style && !tile.page;
    this.trim.read(isDressed ? details.at(x, y, span) : null, tile);
    if (sources.hasAny)
      yield* this.bounce.read(tile, surroundings.cells, this.renewsBounce ? sources.slots : null);
  }

  private claim(texel: number, span: Span, x: number, y: number, z: number): LightSample {
    const { cellX, cellY, isEmpty } = this.shapes;
    const sample = this.samples[texel];
    sample.clear();
    sample.cellX = cellX;
    sample.cellY = cellY;
    sample.span = span;
    sample.x = cellX + x;
    sample.y = cellY + y;
    sample.z = z;
    sample.isAmongShapes = !isEmpty;
    this.texels++;
    this.rows = Math.max(this.rows, 1 + ((texel / TILE_SIDE) | 0));
    return sample;
  }

  private guard(sample: LightSample, across: Vector, down: Vector): void {
    const { shapes } = this;
    if (shapes.isEmpty) return;
    const isBuried = shapes.holds(sample);
    if (isBuried || shapes.hasWallNear(sample, BLEND_REACH))
      this.thinWalls.guard(sample, across, down, isBuried);
  }

  /** Notes a texel whose sample has been placed. What bounces to it is read at (x, y). */
  private finish(texel: number, x: number, y: number, fromBelow: number, normal: Vector): void {
    if (!this.isWhole) return;
    const { tile } = this;
    const sample = this.samples[texel];
    const { farSides } = sample;
    tile.uses[texel] =
      farSides.length > 0 && !farSides.some(({ isSlanted }) => isSlanted) ? HELD : USED;
    if (this.sources.hasAny) this.bounce.light(tile, texel, sample, x, y, fromBelow, normal);
    if (!tile.points) return;
    tile.points[3 * texel] = sample.x;
    tile.points[3 * texel + 1] = sample.y;
    tile.points[3 * texel + 2] = sample.z;
  }

  private countWork(): void {
    const { shapes, trim } = this;
    this.sources.shadows.lines += Math.ceil(
      this.texels / TEXELS_A_LINE + (shapes.looked + trim.looked) / BOXES_A_LINE,
    );
    this.texels = shapes.looked = trim.looked = 0;
  }
}

/** How much of what bounces to a surface comes from below, by the upward part of its normal and its height. */
function shareFromBelow(up: number, height: number): number {
  const onWall = 0.5 + 0.45 * Math.max(0, 1 - height);
  return up > 0 ? onWall * (1 - up) : onWall - (1 - onWall) * up;
}

/** 1 if a side is a wall at a height, else 0. */
function hemsIn({ faces, count }: Crossing, z: number): number {
  for (let i = 0; i < count; i++) if (z < faces[i].top) return faces[i].span ? 0 : 1;
  return 0;
}
