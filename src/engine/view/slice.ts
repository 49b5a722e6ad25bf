import { NORTH, type Side } from '../math/sides';
import type { Span } from '../world/column';
import type { Material } from '../world/material';
import type { Viewpoint } from './viewpoint';

/**
 * What a slice shows. The first five are opaque, and together cover each pixel exactly once.
 * `fog` is what lies past the end of sight. A `pane` is drawn over them. A `visit` is not drawn: it
 * is the window through which a ray saw a cell that holds things.
 */
export type Surface = 'wall' | 'floor' | 'ceiling' | 'sky' | 'fog' | 'pane' | 'visit';

/**
 * A run of pixel rows in one screen column. Its ends lie on straight lines in the world, which stay
 * straight on screen; each slope is how far that end moves down from one column to the next.
 */
export class Window {
  top = 0;
  topSlope = 0;
  bottom = 0;
  bottomSlope = 0;

  setEdges(other: Window): void {
    this.top = other.top;
    this.topSlope = other.topSlope;
    this.bottom = other.bottom;
    this.bottomSlope = other.bottomSlope;
  }
}

/** In pixels: far below what can be seen, and far above rounding error. */
const SAME_EDGE = 1e-5;

/** A rectangle of one surface in one column; or, once joined, a trapezium across several. */
export class Slice extends Window {
  /** The edges are given at the first column. */
  firstColumn = 0;
  lastColumn = 0;

  surface: Surface = 'fog';
  viewpoint!: Viewpoint;
  /** The air that it was seen from. */
  span!: Span;
  material: Material | null = null;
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

  copy(other: Slice): void {
    this.setEdges(other);
    this.firstColumn = other.firstColumn;
    this.lastColumn = other.lastColumn;
    this.surface = other.surface;
    this.viewpoint = other.viewpoint;
    this.span = other.span;
    this.material = other.material;
    this.side = other.side;
    this.plane = other.plane;
    this.pictureShift = other.pictureShift;
    this.pictureBase = other.pictureBase;
    this.depth = other.depth;
    this.cellX = other.cellX;
    this.cellY = other.cellY;
    this.steps = other.steps;
  }

  /** Whether a slice further right shows the same surface, between the same two lines. */
  continuesAs(next: Slice): boolean {
    if (this.surface !== next.surface || this.viewpoint !== next.viewpoint) return false;
    if (this.topSlope !== next.topSlope || this.bottomSlope !== next.bottomSlope) return false;
    const columns = next.firstColumn - this.firstColumn;
    const ownCell = this.surface === 'pane' || this.surface === 'visit';
    return (
      this.material === next.material &&
      this.side === next.side &&
      this.plane === next.plane &&
      this.pictureShift === next.pictureShift &&
      this.pictureBase === next.pictureBase &&
      Math.abs(this.top + this.topSlope * columns - next.top) < SAME_EDGE &&
      Math.abs(this.bottom + this.bottomSlope * columns - next.bottom) < SAME_EDGE &&
      (!ownCell ||
        (this.span === next.span && this.cellX === next.cellX && this.cellY === next.cellY))
    );
  }
}
