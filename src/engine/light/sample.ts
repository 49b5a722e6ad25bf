import type { Vector } from '../cast/facets';
import { clamp } from '../math/units';
import type { Span } from '../world/column';
import type { Line } from '../world/line';
import { TEXELS_PER_CELL, type Chart } from './tiling';

/** In cells: samples keep this far inside their own air. */
export const INSET = 0.01;
/** Where each of a cell's texels is measured, along one side. */
export const FROM_CENTRE = Float64Array.from({ length: TEXELS_PER_CELL + 1 }, (_, texel) =>
  clamp(texel / TEXELS_PER_CELL - 0.5, INSET - 0.5, 0.5 - INSET),
);

/** A point in the air where light is measured, in cells. */
export class LightSample {
  x = 0;
  y = 0;
  z = 0;
  cellX = 0;
  cellY = 0;
  /** Null where there is nothing to light. */
  span: Span | null = null;
  /** On a facet: the way that the surface faces there. */
  normal: Vector = [0, 0, 1];
  /** Null on a floor, a ceiling or a wall of the grid. */
  chart: Chart | null = null;
  /** Among shapes, its light is never guessed from neighbours that differ. */
  isAmongShapes = false;
  /** The places beyond thin walls that its light would be blended into, and how fully each counts. */
  readonly farSides: { place: LightSample; weight: number; isSlanted: boolean }[] = [];

  clear(): void {
    this.span = this.chart = null;
    this.isAmongShapes = false;
    if (this.farSides.length > 0) this.farSides.length = 0;
  }

  /** To a point of a line, in the cell that the line has come to. */
  moveAlong(line: Line, t: number): this {
    this.cellX = line.cellX;
    this.cellY = line.cellY;
    this.span = line.span;
    this.x = line.cellX + line.startX + line.deltaX * t;
    this.y = line.cellY + line.startY + line.deltaY * t;
    this.z = line.startZ + line.deltaZ * t;
    return this;
  }

  moveTo({ x, y, z, cellX, cellY, span }: LightSample): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.cellX = cellX;
    this.cellY = cellY;
    this.span = span;
  }
}
