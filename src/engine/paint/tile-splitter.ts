import type { LightMap } from '../light/light-map';
import type { Tile } from '../light/tile';
import { CEILING, FLOOR, TEXELS_PER_CELL, tileOf, tileStart, type Facing } from '../light/tiling';
import { ENDLESS, OVERLAP_EIGHTHS, Plane, Polygon } from '../cast/polygon';
import type { Slice } from '../cast/slice';
import type { PolygonWriter } from './polygon-writer';
import type { Mesh } from './palette';

/** Lamps are drawn within this many tiles of the eye. Beyond that the light is plain. */
const LIT_TILES = 12;
/** In cells: a polygon that reaches only this far into the next tile is not cut for it. */
const SLIVER = 0.04;

/** Cuts a surface's polygon along the edges of the light map's tiles, and paints each piece. */
export class TileSplitter {
  private readonly row = new Polygon();
  private readonly piece = new Polygon();
  private readonly bounds = new Plane();
  /** The tiles that a polygon covers along one axis. Those at either end reach out without end. */
  private first = 0;
  private last = 0;
  private light!: LightMap;
  private slice!: Slice;
  private facing: Facing = FLOOR;
  private plane = 0;
  private eyeU = 0;

  constructor(
    private readonly writer: PolygonWriter,
    private readonly mesh: Mesh,
  ) {}

  paint(light: LightMap, slice: Slice, polygon: Polygon): void {
    const { viewpoint: eye, surface, side } = slice;
    this.light = light;
    this.slice = slice;
    this.facing = surface === 'floor' ? FLOOR : surface === 'ceiling' ? CEILING : side;
    this.plane = Math.round(slice.plane * TEXELS_PER_CELL) | 0;
    this.eyeU = tileOf(surface === 'wall' && side & 1 ? eye.y : eye.x);
    const eyeV = tileOf(surface === 'wall' ? eye.z : eye.y);

    this.findTiles(polygon, false, eyeV);
    const { first, last, bounds } = this;
    for (let v = first; v <= last; v++) {
      let row = polygon;
      if (first < last) {
        bounds.minU = -ENDLESS;
        bounds.maxU = ENDLESS;
        bounds.minV = v === first ? -ENDLESS : tileStart(v);
        bounds.maxV = v === last ? ENDLESS : tileStart(v + 1);
        (row = this.row).copy(polygon);
        if (!row.trimTo(bounds, OVERLAP_EIGHTHS)) continue;
      }
      if (Math.abs(v - eyeV) <= LIT_TILES) this.paintRow(row, v);
      else this.paintPiece(row, null);
    }
  }

  /** Neighbours whose light is plain are left in one piece. */
  private paintRow(row: Polygon, v: number): void {
    this.findTiles(row, true, this.eyeU);
    const { first, last, bounds, piece } = this;
    bounds.minV = -ENDLESS;
    bounds.maxV = ENDLESS;
    for (let u = first, from = first, tile = this.tileAt(u, v); u <= last; u++) {
      const next = u < last ? this.tileAt(u + 1, v) : undefined;
      if (tile === null && next === null) continue;
      if (from === first && u === last) return this.paintPiece(row, tile);
      bounds.minU = from === first ? -ENDLESS : tileStart(from);
      bounds.maxU = u === last ? ENDLESS : tileStart(u + 1);
      piece.copy(row);
      if (piece.trimTo(bounds, OVERLAP_EIGHTHS)) this.paintPiece(piece, tile);
      tile = next ?? null;
      from = u + 1;
    }
  }

  private tileAt(u: number, v: number): Tile | null {
    if (Math.abs(u - this.eyeU) > LIT_TILES) return null;
    return this.light.tile(this.facing, this.plane, u, v, this.slice.viewpoint.twist);
  }

  private paintPiece(piece: Polygon, tile: Tile | null): void {
    const { writer } = this;
    // Plain light is the same all over, so it does not matter which part of its tile is read.
    const { row, tileU, tileV } = tile ?? this.light.plain(this.slice.span.sky);
    writer.lightRow = row;
    writer.lightFromU = tileStart(tileU);
    writer.lightFromV = tileStart(tileV);
    writer.paint(piece, this.mesh);
  }

  private findTiles({ corners }: Polygon, alongU: boolean, eyeTile: number): void {
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < corners.count; i++) {
      const { nearU, nearV, nearness } = corners.items[i];
      const value = (alongU ? nearU : nearV) / Math.max(nearness, 1 / ENDLESS);
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    const margin = Math.min(SLIVER, (high - low) / 2);
    const lowest = eyeTile - LIT_TILES - 1;
    const highest = eyeTile + LIT_TILES + 1;
    this.first = Math.min(Math.max(tileOf(low + margin), lowest), highest) | 0;
    this.last = Math.min(Math.max(tileOf(high - margin), this.first), highest) | 0;
  }
}
