import { MAX_SIDE } from '../../map/limits';
import { CELL } from '../../math/units';
import { boxesIn } from '../../world/boxes';
import { hasSameCeiling, hasSameFloor, NO_SLOT, type Span } from '../../world/column';
import { columnAt, type World } from '../../world/world';
import type { Packet } from './packet';
import { showsMarkerIn, type Camera } from '../camera';
import { DRESSING_RANGE } from '../details';
import { isDrawn } from '../slice';

/** With more in a cell than this, stopping to look costs less than finding out that none of it shows. */
const MOST_APPEARANCES = 4;
const NO_COLUMN = -1;

/** Empty-space skipping: knows which cells a packet can pass with nothing new to show. */
export class EmptySpace {
  /** A column that needs no closer look, or none. */
  plainColumn = NO_COLUMN;
  /** How much nearer or further than its centre a corner of a cell can be. */
  halfDepth = 0;

  private world!: World;
  private slots!: Int32Array;
  private camera!: Camera;
  private packet!: Packet;
  private span!: Span;
  private mayBeDressed = false;
  private startX = 0;
  private startY = 0;
  /** In units: how far the lowest and the highest of the packet's rays rise with each cell of depth. */
  private lowRise = 0;
  private highRise = 0;

  begin(world: World, slots: Int32Array, camera: Camera): void {
    this.world = world;
    this.slots = slots;
    this.camera = camera;
  }

  /** Other cells are compared with the one that the packet is in now. */
  startFrom(packet: Packet): void {
    const { span, viewpoint, cellX, cellY, window, spread, horizon } = packet;
    this.packet = packet;
    this.span = span;
    this.startX = cellX;
    this.startY = cellY;
    this.halfDepth = (Math.abs(viewpoint.forwardX) + Math.abs(viewpoint.forwardY)) / 2;

    const perPixel = CELL / packet.lens.focal;
    const bottom = window.bottom + (window.bottomSlope > 0 ? window.bottomSlope * spread : 0);
    const top = window.top + (window.topSlope < 0 ? window.topSlope * spread : 0);
    this.lowRise = (horizon - bottom) * perPixel;
    this.highRise = (horizon - top) * perPixel;

    const isBare =
      span.appearances.length === 0 &&
      span.solids.length + span.prisms.length === 0 &&
      span.liftSlot === NO_SLOT;
    const { hintLights, shafts, ribbons } = this.camera;
    const mayHaveMarkers = hintLights || ribbons || (shafts && !span.sky) || viewpoint.mirrors > 0;
    this.mayBeDressed = this.camera.details !== undefined && span.area.style !== null;
    const isPlain = isBare && !mayHaveMarkers && !span.portals && this.world.boxes.length === 0;
    this.plainColumn = isPlain ? this.world.cells[cellY * this.world.width + cellX] : NO_COLUMN;
  }

  /** Whether a cell of the plain column needs a closer look all the same, for a style's dressing. */
  isInDressingRange(x: number, y: number): boolean {
    return this.cellsToDressing(x, y, 1, 0) === 0;
  }

  /** How many cells of a line along the grid come before the first that may be in dressing range. */
  cellsToDressing(x: number, y: number, alongX: number, alongY: number): number {
    if (!this.mayBeDressed) return MAX_SIDE;
    const { viewpoint: eye } = this.packet;
    const ahead = (eye.x - x) * alongX + (eye.y - y) * alongY;
    const aside = (eye.x - x) * alongY + (eye.y - y) * alongX;
    if (Math.abs(aside) > DRESSING_RANGE || ahead < -DRESSING_RANGE) return MAX_SIDE;
    return Math.max(0, Math.ceil(ahead - DRESSING_RANGE)) | 0;
  }

  /**
   * The air of a cell, if it is clear: its floor either carries on from where the packet set out, or
   * lies below all its rays; likewise its ceiling; and nothing in it can be seen.
   */
  airIn(x: number, y: number): Span | null {
    const { span } = this;
    if (x === this.startX && y === this.startY) return span;
    const { spans } = columnAt(this.world, x, y);
    if (spans.length === 0 || span.liftSlot !== NO_SLOT) return null;
    const eye = this.packet.viewpoint;
    if (showsMarkerIn(this.camera, eye.mirrors, x, y)) return null;

    const { halfDepth, lowRise, highRise } = this;
    const depth = (x - eye.x) * eye.forwardX + (y - eye.y) * eye.forwardY;
    const low = eye.z * CELL + lowRise * depth - Math.abs(lowRise) * halfDepth;
    const high = eye.z * CELL + highRise * depth + Math.abs(highRise) * halfDepth;

    for (let i = 0; i < spans.length; i++) {
      const next = spans[i];
      if (next.sky !== span.sky) continue;
      if (!((low > span.floor && low > next.floor) || hasSameFloor(span, next))) continue;
      if (!((high < span.ceiling && high < next.ceiling) || hasSameCeiling(span, next))) continue;
      if (next.liftSlot !== NO_SLOT || next.prisms.length > 0 || next.solids.some(isDrawn))
        return null;
      if (boxesIn(this.world, this.slots, x, y, next).length > 0) return null;
      if (this.camera.details?.isDressed(eye, x, y, next)) return null;
      if (next.appearances.length > MOST_APPEARANCES) return null;
      return next.appearances.length === 0 || low > topOfSprites(next) ? next : null;
    }
    return null;
  }
}

/** In units: the highest that anything seen in a span may reach. */
function topOfSprites({ appearances }: Span): number {
  let top = -CELL * 1024;
  for (let i = 0; i < appearances.length; i++) {
    const { looks, span, offset } = appearances[i].thing;
    for (let j = 0; j < looks.length; j++) {
      const { size, height, fromCeiling, halo } = looks[j];
      const base = fromCeiling || span.liftSlot !== NO_SLOT ? span.ceiling : span.floor;
      const reach = Math.max(height + size / 2, halo ? halo.height + halo.size / 2 : 0);
      top = Math.max(top, (base + appearances[i].passage.rise + (offset.z + reach) * CELL + 1) | 0);
    }
  }
  return top;
}
