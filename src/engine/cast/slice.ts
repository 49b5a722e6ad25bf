import { NEAREST_DEPTH } from '../math/projection';
import { isEastWest, NORTH, STEP_X, STEP_Y, type Side } from '../math/sides';
import { CELL } from '../math/units';
import type { Span } from '../world/column';
import type { Face } from '../world/cross';
import type { Material } from '../world/material';
import type { Segment } from '../world/hits';
import type { Edge, Solid } from '../world/solid';
import type { PrismFace } from './prism-slices';
import type { Viewpoint } from './viewpoint';

/** In pixels: far below what can be seen, and far above rounding error. */
const SAME_EDGE = 1e-5;

/**
 * Some rows of pixels in each of some neighbouring columns. Its top and bottom lie on straight lines
 * in the world, which stay straight on screen. They are given at the first column, and each slope is
 * how far that edge moves down from one column to the next.
 */
export class Trapezium {
  firstColumn = 0;
  lastColumn = 0;
  top = 0;
  topSlope = 0;
  bottom = 0;
  bottomSlope = 0;

  /** Whether a trapezium further right lies between the same two lines. */
  linesUpWith(next: Trapezium): boolean {
    const columns = next.firstColumn - this.firstColumn;
    return (
      this.topSlope === next.topSlope &&
      this.bottomSlope === next.bottomSlope &&
      Math.abs(this.top + this.topSlope * columns - next.top) < SAME_EDGE &&
      Math.abs(this.bottom + this.bottomSlope * columns - next.bottom) < SAME_EDGE
    );
  }

  copy(other: Trapezium): this {
    this.firstColumn = other.firstColumn | 0;
    this.lastColumn = other.lastColumn | 0;
    this.top = other.top;
    this.topSlope = other.topSlope;
    this.bottom = other.bottom;
    this.bottomSlope = other.bottomSlope;
    return this;
  }
}

/**
 * What a slice shows. The first five are opaque, and together cover each pixel exactly once.
 * `fog` is what lies past the end of sight. A `pane` can be seen through, and is drawn over them.
 * A `cell` is not drawn: it is the window through which a ray saw a cell that holds sprites or facets.
 */
export type Surface = 'wall' | 'floor' | 'ceiling' | 'sky' | 'fog' | 'pane' | 'cell';

/** How far a ray has come. */
export interface RayPosition {
  readonly viewpoint: Viewpoint;
  readonly cellX: number;
  readonly cellY: number;
  readonly span: Span;
  readonly depth: number;
}

/** The part of the screen that shows one surface. In a single column it is a rectangle. */
export class Slice extends Trapezium {
  surface: Surface = 'fog';
  viewpoint!: Viewpoint;
  /** The air that it was seen from. */
  span!: Span;
  material: Material | null = null;
  /** The solid whose side it shows, if any. */
  solid: Solid | null = null;
  /** For a wall or a pane, the way that the ray was going. */
  side: Side = NORTH;
  /** In cells: the z of a floor or a ceiling, or the x or y of a wall or a pane. */
  plane = 0;
  /** In cells: how far the picture has slid along the wall, and the height it is laid from. */
  pictureShift = 0;
  pictureBase = 0;

  /** These describe the first column only. */
  depth = 0;
  cellX = 0;
  cellY = 0;
  /** The cells that the ray had crossed. Whatever has more is behind whatever has fewer. */
  steps = 0;

  /** For the window of a cell that a mirror divides: 1 if its rays are east of the mirror, else -1. Otherwise 0. */
  half = 0;

  /** For joining slices: another that starts, or ends, at the same column. */
  next: Slice | null = null;

  show(surface: Surface, { viewpoint, cellX, cellY, span, depth }: RayPosition): void {
    this.surface = surface;
    this.viewpoint = viewpoint;
    this.span = span;
    this.material = this.solid = null;
    this.side = NORTH;
    this.half = 0;
    this.plane = this.pictureShift = this.pictureBase = 0;
    this.depth = Math.max(depth, NEAREST_DEPTH);
    this.cellX = cellX | 0;
    this.cellY = cellY | 0;
    this.steps = (Math.abs(cellX - viewpoint.cellX) + Math.abs(cellY - viewpoint.cellY)) | 0;
  }

  showFloor(ray: RayPosition, height: number): void {
    this.show('floor', ray);
    this.material = ray.span.floorMaterial;
    this.plane = height / CELL;
  }

  showCeiling(ray: RayPosition): void {
    const { sky, ceilingMaterial, ceiling } = ray.span;
    this.show(sky ? 'sky' : 'ceiling', ray);
    if (sky) return;
    this.material = ceilingMaterial;
    this.plane = ceiling / CELL;
  }

  showWall(ray: RayPosition, side: Side, face: Face): void {
    this.show('wall', ray);
    this.material = face.material;
    this.side = side;
    this.plane = isEastWest(side) ? ray.cellX + STEP_X[side] / 2 : ray.cellY + STEP_Y[side] / 2;
    this.pictureBase = (ray.span.base + face.slide) / CELL;
    this.cellX = face.x;
    this.cellY = face.y;
  }

  showSolid(ray: RayPosition, side: Side, solid: Solid, edge: Edge): void {
    this.show(solid.stops.sight ? 'wall' : 'pane', ray);
    this.material = solid.material;
    this.solid = solid;
    this.side = side;
    this.plane = planeOf(ray, edge);
    this.pictureShift = solid.moved / CELL;
    this.pictureBase = ray.span.floor / CELL;
  }

  showPrism(
    ray: RayPosition,
    { surface, prism, side, ends: [[depth, height]] }: PrismFace,
    floor: number,
  ): void {
    this.show(surface, { ...ray, depth });
    this.material = prism.material;
    this.side = side;
    this.plane = floor / CELL + height;
  }

  /** Whether a slice further right shows the same surface, between the same two lines. */
  continuesAs(next: Slice): boolean {
    return this.showsTheSameAs(next) && this.linesUpWith(next);
  }

  showsTheSameAs(next: Slice): boolean {
    if (this.viewpoint !== next.viewpoint || this.material !== next.material) return false;
    if (this.surface !== next.surface) return false;
    const keepsToItsCell = this.surface === 'pane' || this.surface === 'cell';
    return (
      this.side === next.side &&
      this.plane === next.plane &&
      this.pictureShift === next.pictureShift &&
      this.pictureBase === next.pictureBase &&
      (!keepsToItsCell ||
        (this.span === next.span &&
          this.half === next.half &&
          this.cellX === next.cellX &&
          this.cellY === next.cellY))
    );
  }
}

/** The x or the y of a solid's edge that runs along the grid, in a ray's cell. */
export function planeOf({ cellX, cellY }: RayPosition, { normalX, normalY, offset }: Edge): number {
  return normalX === 0 ? cellY + offset * normalY : cellX + offset * normalX;
}

export function isDrawn({ material }: Solid): boolean {
  return material !== null;
}

/** The half of its cell that a ray is in until some depth, as in `Slice`. */
export function halfOf(
  { edges: [{ normalX, normalY }] }: Solid,
  ray: Segment,
  until: number,
): number {
  const middle = (ray.entry + until) / 2;
  const across =
    (ray.startX + ray.deltaX * middle) * normalX + (ray.startY + ray.deltaY * middle) * normalY;
  return across * normalX > 0 ? 1 : -1;
}
