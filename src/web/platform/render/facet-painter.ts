import { horizonOf, type Camera } from '../../../engine/cast/camera';
import type { Detail, Details } from '../../../engine/cast/details';
import type { Facet, GridPlane } from '../../../engine/cast/facets';
import { facetShade, unlitLevel } from '../../../engine/cast/shading';
import type { Slice } from '../../../engine/cast/slice';
import { chartsOf } from '../../../engine/light/charts';
import { BRIGHTEST } from '../../../engine/light/light';
import type { LightMap } from '../../../engine/light/light-map';
import {
  CEILING,
  FLOOR,
  TEXELS_PER_CELL,
  tileOf,
  tileStart,
  type Tile,
} from '../../../engine/light/tile';
import { NEAREST_DEPTH } from '../../../engine/math/projection';
import { toCells } from '../../../engine/math/units';
import type { PictureArray } from './picture-array';
import type { PolygonMesh } from './polygon-mesh';
import type { PolygonWriter } from './polygon-writer';

/**
 * A corner's numbers while it is clipped. Its place on the screen is kept multiplied by its depth,
 * because only then do all of them change evenly along an edge.
 */
const [X, Y, DEPTH, S, T, LIGHT_U, LIGHT_V, STRIDE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** No facet has more corners than a column of the largest radius has in one cell, with its cuts. */
const MOST_CORNERS = 320;
/** In pixels: neighbouring windows overlap by this much, or rounding would leave cracks. */
const OVERLAP = 1 / 8;
/** In square pixels: smaller trim is left out, and so is any that a slant makes ASLANT times smaller. */
const SMALLEST_TRIM = 60;
const ASLANT = 4;
/** Work is bounded: facets past this many in a frame, which are the furthest, are left out. */
export const MOST_FACETS = 12_000;

/**
 * Paints what stands inside cells. Each facet is clipped to the window through which rays saw its
 * cell, so walls, portals and mirrors hide it rightly. The depth buffer sorts out the rest.
 */
export class FacetPainter {
  private corners = new Float64Array(MOST_CORNERS * STRIDE);
  private spare = new Float64Array(MOST_CORNERS * STRIDE);
  /** Each of a window's five bounds, as how much X, Y and DEPTH add, and a constant. Inside is positive. */
  private readonly bounds = new Float64Array(5 * 4);
  private pictures!: PictureArray;
  private light: LightMap | null = null;
  private camera!: Camera;
  private horizon = 0;
  private unlitLevel = 1;

  constructor(
    private readonly mesh: PolygonMesh,
    private readonly writer: PolygonWriter,
  ) {}

  paint(
    pictures: PictureArray,
    light: LightMap | null,
    details: Details,
    camera: Camera,
    slices: readonly Slice[],
  ): void {
    this.pictures = pictures;
    this.light = light;
    this.camera = camera;
    this.horizon = horizonOf(camera);
    this.unlitLevel = unlitLevel(details.world.scenery);
    this.writer.begin(camera, details.world.scenery);
    // Near cells go first, so that the GPU need not shade what they hide.
    const windows = slices
      .filter(({ surface }) => surface === 'cell')
      .sort((a, b) => a.steps - b.steps);
    let left = MOST_FACETS;
    for (const window of windows) {
      const detail = details.at(window.cellX, window.cellY, window.span);
      if (detail.facets.length > 0 && (left -= this.paintCell(detail, window)) < 0) return;
    }
  }

  /** Gives how many facets it looked at. */
  private paintCell(detail: Detail, window: Slice): number {
    const { writer, light } = this;
    const { facets, span } = detail;
    const { viewpoint: eye } = window;
    const charts = light && chartsOf(detail);
    this.setBounds(window);
    const away = Math.sqrt((detail.x - eye.x) ** 2 + (detail.y - eye.y) ** 2);
    const leastArea = SMALLEST_TRIM * (Math.max(0, away - 0.5) / this.camera.lens.focal) ** 2;
    const isTall = tileOf(toCells(span.floor)) !== tileOf(toCells(span.ceiling));
    let plane: GridPlane | null = null;
    let planeTile: Tile | null = null;
    let i = 0;
    for (; i < facets.length && facets[i].area >= leastArea; i++) {
      const facet = facets[i];
      const { normal, vertices, material, litAs, glow } = facet;
      const first = vertices[0];
      const distance =
        (eye.x - first[0]) * normal[0] +
        (eye.y - first[1]) * normal[1] +
        (eye.z - first[2]) * normal[2];
      // Seen aslant, it is narrower still.
      if (distance <= 0 || facet.area * distance * ASLANT < leastArea * away) continue;
      const chart = charts?.[i];
      const outside = this.project(facet, window, chart?.places);
      const count = outside < 0 ? 0 : this.clip(vertices.length, outside);
      if (count < 3) continue;

      let shade = facet.shade * facetShade(facet, eye) * this.unlitLevel;
      if (glow > 0) {
        writer.lightRow = light?.full.row ?? 0;
        shade = glow * (light ? BRIGHTEST : 1);
      } else if (light) {
        // The trim of one wall shares its plane, and in a low room its tile as well.
        if (litAs && (litAs !== plane || isTall))
          planeTile = this.planeTile(light, (plane = litAs), facet, window);
        const tile = chart ? light.pageTile(chart.page, eye.twist) : planeTile;
        writer.lightRow = (tile ?? light.plain(span.sky)).row;
        shade = (facet.shade * BRIGHTEST * (1 + facetShade(facet, eye))) / 2;
      }
      writer.layer = this.pictures.layersOf(material.picture).first;
      writer.setColor(material.tint, eye, shade);
      writer.writeCorners(this.corners, count, distance, this.mesh);
    }
    return i;
  }

  private setBounds({ firstColumn, lastColumn, top, topSlope, bottom, bottomSlope }: Slice): void {
    const { columnWidth } = this.camera.lens;
    // A window's edges are known at the middle of its first column.
    const middle = (firstColumn + 0.5) * columnWidth;
    const [overTop, overBottom] = [topSlope / columnWidth, bottomSlope / columnWidth];
    this.setBound(0, 0, 0, 1, -NEAREST_DEPTH);
    this.setBound(1, 1, 0, OVERLAP - firstColumn * columnWidth, 0);
    this.setBound(2, -1, 0, OVERLAP + (lastColumn + 1) * columnWidth, 0);
    this.setBound(3, -overTop, 1, OVERLAP - top + overTop * middle, 0);
    this.setBound(4, overBottom, -1, OVERLAP + bottom - overBottom * middle, 0);
  }

  private setBound(
    index: number,
    byX: number,
    byY: number,
    byDepth: number,
    constant: number,
  ): void {
    const { bounds } = this;
    bounds[4 * index] = byX;
    bounds[4 * index + 1] = byY;
    bounds[4 * index + 2] = byDepth;
    bounds[4 * index + 3] = constant;
  }

  /** Fills in the corners. Gives a bit for each bound that any lies outside, or -1 if all lie outside one. */
  private project({ vertices, litAs }: Facet, window: Slice, places?: readonly number[]): number {
    const { corners, bounds, horizon } = this;
    const { viewpoint: eye } = window;
    const { width, focal } = this.camera.lens;
    // Whole pictures are taken off, so that floats suffice far from the origin.
    const wholeS = Math.floor(vertices[0][3]);
    const wholeT = Math.floor(vertices[0][4]);
    const isLevel = litAs?.facing === 'floor' || litAs?.facing === 'ceiling';
    const uAxis = !isLevel && litAs && (litAs.facing as number) & 1 ? 1 : 0;
    const along = litAs?.along;
    const rise = litAs?.rise ?? 0;
    const fromU = tileStart(tileOf(along ?? (uAxis ? window.cellY : window.cellX)));
    const fromV = tileStart(tileOf(isLevel ? window.cellY : middleHeight(vertices) + rise)) - rise;
    let anyOutside = 0;
    let allOutside = 0b11111;
    for (let i = 0, at = 0; i < vertices.length; i++, at += STRIDE) {
      const vertex = vertices[i];
      const dx = vertex[0] - eye.x;
      const dy = vertex[1] - eye.y;
      const depth = dx * eye.forwardX + dy * eye.forwardY;
      const x = (width / 2) * depth + focal * (dx * eye.rightX + dy * eye.rightY);
      const y = horizon * depth - focal * (vertex[2] - eye.z);
      corners[at + X] = x;
      corners[at + Y] = y;
      corners[at + DEPTH] = depth;
      corners[at + S] = vertex[3] - wholeS;
      corners[at + T] = vertex[4] - wholeT;
      corners[at + LIGHT_U] = places
        ? places[2 * i]
        : ((along ?? vertex[uAxis]) - fromU) * TEXELS_PER_CELL;
      corners[at + LIGHT_V] = places
        ? places[2 * i + 1]
        : (vertex[isLevel ? 1 : 2] - fromV) * TEXELS_PER_CELL;
      let outside = 0;
      for (let bound = 0, b = 0; bound < 5; bound++, b += 4) {
        if (bounds[b] * x + bounds[b + 1] * y + bounds[b + 2] * depth + bounds[b + 3] < 0)
          outside |= 1 << bound;
      }
      anyOutside |= outside;
      allOutside &= outside;
    }
    return allOutside === 0 ? anyOutside : -1;
  }

  /** The Sutherland-Hodgman algorithm: cuts the corners by each bound in turn, and gives how many are left. */
  private clip(cornerCount: number, outside: number): number {
    const { bounds } = this;
    let count = cornerCount;
    for (let bound = 0; bound < 5 && count > 2; bound++) {
      if ((outside & (1 << bound)) === 0) continue;
      const { corners, spare: kept } = this;
      const b = 4 * bound;
      let end = 0;
      let from = (count - 1) * STRIDE;
      let before =
        bounds[b] * corners[from] +
        bounds[b + 1] * corners[from + Y] +
        bounds[b + 2] * corners[from + DEPTH] +
        bounds[b + 3];
      for (let to = 0; to < count * STRIDE; from = to, to += STRIDE) {
        const inside =
          bounds[b] * corners[to] +
          bounds[b + 1] * corners[to + Y] +
          bounds[b + 2] * corners[to + DEPTH] +
          bounds[b + 3];
        if (before >= 0 !== inside >= 0) {
          const share = before / (before - inside);
          for (let part = 0; part < STRIDE; part++) {
            kept[end++] =
              corners[from + part] + (corners[to + part] - corners[from + part]) * share;
          }
        }
        if (inside >= 0) for (let part = 0; part < STRIDE; part++) kept[end++] = corners[to + part];
        before = inside;
      }
      count = end / STRIDE;
      this.spare = corners;
      this.corners = kept;
    }
    return count;
  }

  /** The tile of the wall, floor or ceiling that a piece of trim lies against. */
  private planeTile(
    light: LightMap,
    { facing, offset, along, rise = 0 }: GridPlane,
    { vertices }: Facet,
    window: Slice,
  ): Tile | null {
    const { cellX, cellY, viewpoint: eye } = window;
    const plane = Math.round(offset * TEXELS_PER_CELL) | 0;
    if (facing === 'floor' || facing === 'ceiling') {
      return light.tile(
        facing === 'floor' ? FLOOR : CEILING,
        plane,
        tileOf(cellX),
        tileOf(cellY),
        eye.twist,
      );
    }
    return light.tile(
      facing,
      plane,
      tileOf(along ?? (facing & 1 ? cellY : cellX)),
      tileOf(middleHeight(vertices) + rise),
      eye.twist,
    );
  }
}

function middleHeight(vertices: Facet['vertices']): number {
  return (vertices[0][2] + vertices[2][2]) / 2;
}
