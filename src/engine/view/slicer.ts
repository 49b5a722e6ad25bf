import { NEAREST_DEPTH } from '../math/projection';
import { isEastWest, NORTH, STEP_X, STEP_Y, type Side } from '../math/sides';
import { CELL, toUnits } from '../math/units';
import { floorOf, type Panel } from '../world/column';
import type { Face } from '../world/cross';
import { Beam } from './beam';
import { Knife } from './knife';
import { Pool } from './pool';
import { Slice, type Surface } from './slice';
import type { Strip } from './strip';

/** Cuts a beam's window at the place it is looking at, and writes each piece down as a slice. */
export class Slicer extends Knife {
  readonly slices = new Pool(() => new Slice());
  slots!: Int32Array;
  private readonly spare = new Beam();

  floor(beam: Beam): void {
    const { span } = beam;
    const height = floorOf(span, this.slots);
    if (!this.cutBelow(beam, height)) return;
    const slice = this.add('floor', beam, this.piece);
    slice.material = span.floorMaterial;
    slice.plane = height / CELL;
  }

  /** Whatever is left once the floor and the side are cut away. */
  ceiling(beam: Beam): void {
    if (!this.cutRest(beam)) return;
    const { span } = beam;
    const slice = this.add(span.sky ? 'sky' : 'ceiling', beam, this.piece);
    if (span.sky) return;
    slice.material = span.ceilingMaterial;
    slice.plane = span.ceiling / CELL;
  }

  /** Writes down the last piece cut as a wall. */
  wall(beam: Beam, side: Side, face: Face): void {
    const slice = this.add('wall', beam, this.piece);
    slice.material = face.material;
    slice.side = side;
    slice.plane = isEastWest(side) ? beam.cellX + STEP_X[side] / 2 : beam.cellY + STEP_Y[side] / 2;
    slice.pictureBase = (beam.span.base + face.slide) / CELL;
    slice.cellX = face.x;
    slice.cellY = face.y;
  }

  /** A door takes the rest of the window. A pane is laid over it, and leaves it as it was. */
  panel(beam: Beam, panel: Panel, side: Side, leafShift: number): void {
    const { span } = beam;
    let cut = beam;
    if (panel.seeThrough) {
      cut = this.spare;
      cut.copyLook(beam);
      this.cutBelow(cut, floorOf(span, this.slots));
    } else {
      this.floor(beam);
    }
    if (this.cutBelow(cut, span.ceiling)) {
      const slice = this.add(panel.seeThrough ? 'pane' : 'wall', beam, this.piece);
      slice.material = panel.material;
      slice.side = side;
      slice.plane = isEastWest(side) ? beam.cellX : beam.cellY;
      slice.pictureShift = leafShift / CELL / 2;
      slice.pictureBase = span.floor / CELL;
    }
    if (panel.seeThrough) beam.lastColumn = cut.lastColumn;
    else this.ceiling(beam);
  }

  visit(beam: Beam): void {
    this.add('visit', beam, beam);
  }

  /** Ends a beam at the place it is looking at, with fog in place of whatever lies beyond. */
  fadeOut(beam: Beam): void {
    const { span } = beam;
    this.floor(beam);
    const fogTop = span.sky ? toUnits(beam.viewpoint.z) : span.ceiling;
    if (this.cutBelow(beam, fogTop)) this.add('fog', beam, this.piece);
    this.ceiling(beam);
  }

  private add(surface: Surface, beam: Beam, window: Strip): Slice {
    const { viewpoint, cellX, cellY } = beam;
    const slice = this.slices.add();
    slice.setEdges(window);
    slice.firstColumn = beam.firstColumn;
    slice.surface = surface;
    slice.viewpoint = viewpoint;
    slice.span = beam.span;
    slice.material = null;
    slice.side = NORTH;
    slice.plane = slice.pictureShift = slice.pictureBase = 0;
    slice.depth = Math.max(beam.depth, NEAREST_DEPTH);
    slice.cellX = cellX;
    slice.cellY = cellY;
    slice.steps = Math.abs(cellX - viewpoint.cellX) + Math.abs(cellY - viewpoint.cellY);
    return slice;
  }
}
