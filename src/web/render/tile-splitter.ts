import { ATLAS_SIDE } from '../../engine/view/light/atlas';
import type { LightMap } from '../../engine/view/light/light-map';
import {
  CEILING,
  FLOOR,
  TEXELS_PER_CELL,
  tileOf,
  tileStart,
  type Tile,
} from '../../engine/view/light/tile';
import { Plane, Polygon } from '../../engine/view/polygon';
import type { Slice } from '../../engine/view/slice';
import type { Brush } from './brush';
import type { PolygonMesh } from './polygon-mesh';

/** Lamps are drawn within this many tiles of the eye. Beyond that the light is plain. */
const LIT_TILES = 12;
/** In cells: further than anything is drawn. */
const ENDLESS = 1e4;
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

  constructor(
    private readonly brush: Brush,
    private readonly mesh: PolygonMesh,
  ) {}

  paint(light: LightMap, slice: Slice, polygon: Polygon): void {
    const { row, piece, bounds, brush } = this;
    const { viewpoint: eye, surface, side } = slice;
    const facing = surface === 'floor' ? FLOOR : surface === 'ceiling' ? CEILING : side;
    const plane = Math.round(slice.plane * TEXELS_PER_CELL) + 0;
    const eyeU = tileOf(surface === 'wall' && side & 1 ? eye.y : eye.x);
    const eyeV = tileOf(surface === 'wall' ? eye.z : eye.y);

    this.findTiles(polygon, false, eyeV);
    const { first: firstRow, last: lastRow } = this;
    for (let v = firstRow; v <= lastRow; v++) {
      bounds.minU = -ENDLESS;
      bounds.maxU = ENDLESS;
      bounds.minV = v === firstRow ? -ENDLESS : tileStart(v);
      bounds.maxV = v === lastRow ? ENDLESS : tileStart(v + 1);
      row.copy(polygon);
      if (firstRow < lastRow && !row.trimTo(bounds)) continue;

      const rowIsLit = Math.abs(v - eyeV) <= LIT_TILES;
      this.findTiles(row, true, eyeU);
      const first = this.first;
      const last = rowIsLit ? this.last : first;
      for (let u = first; u <= last; u++) {
        bounds.minU = u === first ? -ENDLESS : tileStart(u);
        bounds.maxU = u === last ? ENDLESS : tileStart(u + 1);
        piece.copy(row);
        if (first < last && !piece.trimTo(bounds)) continue;
        const isLit = rowIsLit && Math.abs(u - eyeU) <= LIT_TILES;
        const tile = isLit ? light.tile(facing, plane, u, v, eye.twist) : null;
        this.mapLight(tile ?? light.plain(slice.span.sky), tile !== null);
        brush.paint(piece, this.mesh);
      }
    }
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

  /** Plain light is the same all over, so every point takes it from one texel. */
  private mapLight(tile: Tile, varies: boolean): void {
    const { brush } = this;
    brush.lightScale = varies ? TEXELS_PER_CELL / ATLAS_SIDE : 0;
    brush.lightAtU = (tile.atlasX + 0.5) / ATLAS_SIDE - tileStart(tile.tileU) * brush.lightScale;
    brush.lightAtV = (tile.atlasY + 0.5) / ATLAS_SIDE - tileStart(tile.tileV) * brush.lightScale;
  }
}
