import { EAST, isEastWest, NORTH, SOUTH, STEP_X, STEP_Y, WEST, type Side } from '../math/sides';
import { clamp, toCells, toUnits } from '../math/units';
import { floorOf, type Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { standingHeight } from '../world/halves';
import { columnAt, type World } from '../world/world';
import { isDrawn } from '../cast/slice';
import type { Vector } from '../cast/facets';
import { layOutCharts, type Page } from './charts';
import { NearbyShapes } from './nearby-shapes';
import { ThinWalls } from './thin-walls';
import { FROM_CENTRE, INSET, LightSample } from './sample';
import { cornerLight, Surroundings } from './surroundings';
import {
  CEILING,
  FLOOR,
  TEXELS_PER_CELL,
  TILE_CELLS,
  TILE_SIDE,
  TILE_TEXELS,
  tileStart,
  type Tile,
} from './tile';

/** The steps from a texel to the next: east, south and up. */
const [TO_EAST, TO_SOUTH, UPWARDS]: Vector[] = [
  [1 / TEXELS_PER_CELL, 0, 0],
  [0, 1 / TEXELS_PER_CELL, 0],
  [0, 0, 1 / TEXELS_PER_CELL],
];
/** In cells: a wall that is further from a sample than this cannot be blended across. */
const BLEND_REACH = 0.35;
/** So many boxes round shapes are looked at for the cost of one shadow line. */
const BOXES_A_LINE = 60;

/** Finds the sample in the world for each texel of a tile, and how hemmed in it is there. */
export class TileLayout {
  readonly samples = Array.from({ length: TILE_TEXELS }, () => new LightSample());
  private tile!: Tile;
  private slots!: Int32Array;
  private readonly surroundings: Surroundings;
  private readonly shapes: NearbyShapes;
  private readonly thinWalls: ThinWalls;
  private isAmongShapes = false;
  private readonly ahead = new Crossing();
  private readonly before = new Crossing();
  private readonly after = new Crossing();

  constructor(private readonly world: World) {
    this.surroundings = new Surroundings(world);
    this.shapes = new NearbyShapes(world);
    this.thinWalls = new ThinWalls(world);
  }

  /** What shapes added to the work of the last layout, counted in shadow lines. */
  get workOnShapes(): number {
    return this.thinWalls.lines + Math.floor(this.shapes.looked / BOXES_A_LINE);
  }

  /** `page` is given for a tile of charts. */
  layOut(tile: Tile, page: Page | null, slots: Int32Array): void {
    this.tile = tile;
    this.slots = slots;
    tile.watch.count = 0;
    for (let texel = 0; texel < TILE_TEXELS; texel++) this.samples[texel].clear();
    this.thinWalls.slots = slots;
    this.thinWalls.lines = this.shapes.looked = 0;
    if (page)
      return layOutCharts(this.world, tile, page, this.samples, slots, this.shapes, this.thinWalls);
    for (let u = 0; u < TILE_CELLS; u++) {
      if (tile.facing !== FLOOR && tile.facing !== CEILING)
        this.layOutWalls(tile.facing as Side, u);
      else for (let v = 0; v < TILE_CELLS; v++) this.layOutLevel(u, v);
    }
  }

  private layOutLevel(u: number, v: number): void {
    const { tile, slots, surroundings } = this;
    const cellX = tile.tileU * TILE_CELLS + u;
    const cellY = tile.tileV * TILE_CELLS + v;
    const atCeiling = tile.facing === CEILING;
    const { spans } = columnAt(this.world, cellX, cellY);
    for (let index = 0; index < spans.length; index++) {
      const span = spans[index];
      tile.watch.noteLift(span, slots);
      const height = toCells(atCeiling ? span.ceiling : floorOf(span, slots));
      if (Math.round(height * TEXELS_PER_CELL) !== tile.plane) continue;
      this.readAround(cellX, cellY, span, atCeiling);
      const normal: Vector = [0, 0, atCeiling ? -1 : 1];
      const hasPost = !atCeiling && standingHeight(span) > 0;

      for (let row = 0; row <= TEXELS_PER_CELL; row++) {
        for (let column = 0; column <= TEXELS_PER_CELL; column++) {
          const texel = (v * TEXELS_PER_CELL + row) * TILE_SIDE + u * TEXELS_PER_CELL + column;
          const sample = this.claim(texel, cellX, cellY, span);
          sample.x = cellX + FROM_CENTRE[column];
          sample.y = cellY + FROM_CENTRE[row];
          sample.z = height + (atCeiling ? -INSET : INSET);
          tile.openness[texel] = surroundings.openness(column, row, hasPost);
          tile.outdoors[texel] = surroundings.outdoors(column, row);
          if (this.isAmongShapes) this.allowForShapes(texel, normal, TO_EAST, TO_SOUTH);
        }
      }
    }
  }

  /** Walls lie on the edges of cells, and doors across their middles. */
  private layOutWalls(side: Side, u: number): void {
    const { world, tile, slots } = this;
    const plane = tile.plane / TEXELS_PER_CELL;
    const isDoor = Number.isInteger(plane);
    const along = tile.tileU * TILE_CELLS + u;
    const cellX = isEastWest(side) ? (plane - (isDoor ? 0 : STEP_X[side] / 2)) | 0 : along;
    const cellY = isEastWest(side) ? along : (plane - (isDoor ? 0 : STEP_Y[side] / 2)) | 0;

    const { spans } = columnAt(world, cellX, cellY);
    for (let index = 0; index < spans.length; index++) {
      const span = spans[index];
      if (isDoor && !span.solids.some(isDrawn)) continue;
      this.readAround(cellX, cellY, span, false);
      cross(world, slots, cellX, cellY, span, isEastWest(side) ? NORTH : WEST, this.before);
      cross(world, slots, cellX, cellY, span, isEastWest(side) ? SOUTH : EAST, this.after);
      if (isDoor) {
        this.layOutBand(side, u, cellX, cellY, span, span.floor, span.ceiling);
        continue;
      }
      const { faces, count } = cross(world, slots, cellX, cellY, span, side, this.ahead);
      for (let i = 0; i < count; i++) {
        const { bottom, top } = faces[i];
        if (!faces[i].span) this.layOutBand(side, u, cellX, cellY, span, bottom, top);
      }
    }
  }

  private layOutBand(
    side: Side,
    u: number,
    cellX: number,
    cellY: number,
    span: Span,
    bottom: number,
    top: number,
  ): void {
    const { tile, surroundings } = this;
    const start = tileStart(tile.tileV);
    const lowRow = (toCells(bottom) - start) * TEXELS_PER_CELL;
    const highRow = (toCells(top) - start) * TEXELS_PER_CELL;
    const floor = toCells(floorOf(span, this.slots));
    const ceiling = span.sky ? Infinity : toCells(span.ceiling);
    const plane = tile.plane / TEXELS_PER_CELL - (STEP_X[side] + STEP_Y[side]) * INSET;

    // The plane's place in the cell, in texels.
    const across = (tile.plane + (0.5 - (isEastWest(side) ? cellX : cellY)) * TEXELS_PER_CELL) | 0;

    const normal: Vector = [-STEP_X[side], -STEP_Y[side], 0];
    const step = isEastWest(side) ? TO_SOUTH : TO_EAST;
    const lastRow = Math.min(TILE_SIDE - 1, Math.ceil(highRow));
    for (let row = Math.max(0, Math.floor(lowRow)); row <= lastRow; row++) {
      const z = clamp(start + row / TEXELS_PER_CELL, toCells(bottom) + INSET, toCells(top) - INSET);
      const upright = cornerLight(z - floor, 0.85) * cornerLight(ceiling - z, 0.85);
      const wallBefore = hemsIn(this.before, toUnits(z));
      const wallAfter = hemsIn(this.after, toUnits(z));
      for (let column = 0; column <= TEXELS_PER_CELL; column++) {
        const texel = row * TILE_SIDE + u * TEXELS_PER_CELL + column;
        // A texel just past the band's end is needed for filtering, but yields to one inside another.
        if ((row < lowRow || row > highRow) && this.samples[texel].span) continue;
        const along = FROM_CENTRE[column];
        const sample = this.claim(texel, cellX, cellY, span);
        sample.x = isEastWest(side) ? plane : cellX + along;
        sample.y = isEastWest(side) ? cellY + along : plane;
        sample.z = z;
        const sideways = cornerLight(0.5 + along, wallBefore) * cornerLight(0.5 - along, wallAfter);
        tile.openness[texel] = 255 * upright * sideways;
        tile.outdoors[texel] = isEastWest(side)
          ? surroundings.outdoors(across, column)
          : surroundings.outdoors(column, across);
        if (this.isAmongShapes) this.allowForShapes(texel, normal, step, UPWARDS);
      }
    }
  }

  private readAround(cellX: number, cellY: number, span: Span, atCeiling: boolean): void {
    const { world, slots, tile } = this;
    this.surroundings.read(slots, cellX, cellY, span, atCeiling, tile.watch);
    this.isAmongShapes = world.hasShapes && this.shapes.read(slots, cellX, cellY, span, tile.watch);
  }

  private allowForShapes(texel: number, normal: Vector, across: Vector, down: Vector): void {
    const sample = this.samples[texel];
    sample.isAmongShapes = true;
    this.tile.openness[texel] *= this.shapes.openness(sample, normal);
    if (this.shapes.isNear(sample, BLEND_REACH)) this.thinWalls.guard(sample, across, down);
  }

  private claim(texel: number, cellX: number, cellY: number, span: Span): LightSample {
    const sample = this.samples[texel];
    sample.clear();
    sample.cellX = cellX;
    sample.cellY = cellY;
    sample.span = span;
    return sample;
  }
}

/** 1 if a side is a wall at a height, else 0. */
function hemsIn({ faces, count }: Crossing, z: number): number {
  for (let i = 0; i < count; i++) if (z < faces[i].top) return faces[i].span ? 0 : 1;
  return 0;
}
