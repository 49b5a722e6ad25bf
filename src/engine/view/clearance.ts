import { CELL } from '../math/units';
import { NO_SLOT, type Span } from '../world/column';
import { columnAt, type World } from '../world/world';
import type { Beam } from './beam';
import { horizonOf, type Camera } from './camera';

/** With more in a cell than this, a visit costs less than finding out that none of it shows. */
const MOST_SIGHTS = 4;
const NO_COLUMN = -1;

export function hasSameFloor(span: Span, next: Span): boolean {
  const areFixed = span.liftSlot === NO_SLOT && next.liftSlot === NO_SLOT;
  return areFixed && next.floor === span.floor && next.floorMaterial === span.floorMaterial;
}

export function hasSameCeiling(span: Span, next: Span): boolean {
  if (span.sky || next.sky) return span.sky && next.sky;
  return next.ceiling === span.ceiling && next.ceilingMaterial === span.ceilingMaterial;
}

/** Knows which cells a beam can pass with nothing new to show. */
export class Clearance {
  /** A column that needs no closer look, or none. */
  plainColumn = NO_COLUMN;
  /** How much nearer or further than its centre a corner of a cell can be. */
  halfDepth = 0;

  private world!: World;
  private camera!: Camera;
  private horizon = 0;
  private beam!: Beam;
  private span!: Span;
  private startX = 0;
  private startY = 0;
  /** In units: how far the lowest and the highest of the beam's rays rise with each cell of depth. */
  private lowRise = 0;
  private highRise = 0;

  begin(world: World, camera: Camera): void {
    this.world = world;
    this.camera = camera;
    this.horizon = horizonOf(camera);
  }

  /** Other cells are compared with the one that the beam is in now. */
  setOut(beam: Beam): void {
    const { span, viewpoint, cellX, cellY } = beam;
    this.beam = beam;
    this.span = span;
    this.startX = cellX;
    this.startY = cellY;
    this.halfDepth = (Math.abs(viewpoint.forwardX) + Math.abs(viewpoint.forwardY)) / 2;

    const columns = beam.lastColumn - beam.firstColumn;
    const perPixel = CELL / beam.lens.focal;
    const bottom = beam.bottom + (beam.bottomSlope > 0 ? beam.bottomSlope * columns : 0);
    const top = beam.top + (beam.topSlope < 0 ? beam.topSlope * columns : 0);
    this.lowRise = (this.horizon - bottom) * perPixel;
    this.highRise = (this.horizon - top) * perPixel;

    const isBare = span.sights.length === 0 && !span.panel && span.liftSlot === NO_SLOT;
    const mayHaveGuests = this.camera.motes !== undefined || viewpoint.mirrors > 0;
    const isPlain = isBare && !mayHaveGuests && !span.portals;
    this.plainColumn = isPlain ? this.world.cells[cellY * this.world.width + cellX] : NO_COLUMN;
  }

  /** Whether a cell shows something that is no part of the world: a hint, or the player's figure. */
  hasGuests(x: number, y: number): boolean {
    const { camera } = this;
    if (camera.motes?.inCell(x, y)) return true;
    if (this.beam.viewpoint.mirrors === 0) return false;
    return Math.abs(x - camera.x) < 1 && Math.abs(y - camera.y) < 1;
  }

  /**
   * The air of a cell, if it is clear: its floor either carries on from where the beam set out, or
   * lies below all its rays; likewise its ceiling; and nothing in it can be seen.
   */
  airIn(x: number, y: number): Span | null {
    const { span } = this;
    if (x === this.startX && y === this.startY) return span;
    const { spans } = columnAt(this.world, x, y);
    if (spans.length === 0 || span.liftSlot !== NO_SLOT || this.hasGuests(x, y)) return null;

    const { halfDepth, lowRise, highRise } = this;
    const eye = this.beam.viewpoint;
    const depth = (x - eye.x) * eye.forwardX + (y - eye.y) * eye.forwardY;
    const low = eye.z * CELL + lowRise * depth - Math.abs(lowRise) * halfDepth;
    const high = eye.z * CELL + highRise * depth + Math.abs(highRise) * halfDepth;

    for (let i = 0; i < spans.length; i++) {
      const next = spans[i];
      if (next.sky !== span.sky) continue;
      if (!((low > span.floor && low > next.floor) || hasSameFloor(span, next))) continue;
      if (!((high < span.ceiling && high < next.ceiling) || hasSameCeiling(span, next))) continue;
      if (next.panel || next.liftSlot !== NO_SLOT || next.sights.length > MOST_SIGHTS) return null;
      return next.sights.length === 0 || low > topOfSights(next) ? next : null;
    }
    return null;
  }
}

/** In units: the highest that anything seen in a span may reach. */
function topOfSights({ sights }: Span): number {
  let top = -CELL * 1024;
  for (let i = 0; i < sights.length; i++) {
    const { looks, span } = sights[i].thing;
    for (let j = 0; j < looks.length; j++) {
      const { size, height, fromCeiling, halo } = looks[j];
      const base = fromCeiling || span.liftSlot !== NO_SLOT ? span.ceiling : span.floor;
      const reach = Math.max(height + size / 2, halo ? halo.height + halo.size / 2 : 0);
      top = Math.max(top, (base + sights[i].rise + reach * CELL + 1) | 0);
    }
  }
  return top;
}
