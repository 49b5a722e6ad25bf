import { NORTH, type Side } from '../math/sides';
import type { Span } from '../world/column';
import type { Material } from '../world/material';
import { Strip } from './strip';
import type { Viewpoint } from './viewpoint';

/**
 * What a slice shows. The first five are opaque, and together cover each pixel exactly once.
 * `fog` is what lies past the end of sight. A `pane` is drawn over them. A `visit` is not drawn: it
 * is the window through which a ray saw a cell that holds things.
 */
export type Surface = 'wall' | 'floor' | 'ceiling' | 'sky' | 'fog' | 'pane' | 'visit';

/** A rectangle of one surface in one column, or a trapezium across several. */
export class Slice extends Strip {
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

  /** For the joiner: another slice that starts, or ends, at the same column. */
  next: Slice | null = null;

  /** Whether a slice further right shows the same surface, between the same two lines. */
  continuesAs(next: Slice): boolean {
    if (this.viewpoint !== next.viewpoint || this.material !== next.material) return false;
    if (this.surface !== next.surface || !this.linesUpWith(next)) return false;
    const ownCell = this.surface === 'pane' || this.surface === 'visit';
    return (
      this.side === next.side &&
      this.plane === next.plane &&
      this.pictureShift === next.pictureShift &&
      this.pictureBase === next.pictureBase &&
      (!ownCell ||
        (this.span === next.span && this.cellX === next.cellX && this.cellY === next.cellY))
    );
  }
}
