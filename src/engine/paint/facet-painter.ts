import { horizonOf, type Camera } from '../cast/camera';
import { PATTERN } from '../cast/compass';
import type { Detail, Details } from '../cast/details';
import { unlitLevel } from '../cast/shading';
import type { Slice } from '../cast/slice';
import type { Viewpoint } from '../cast/viewpoint';
import { BRIGHTEST } from '../light/lighting';
import type { LightMap } from '../light/light-map';
import { NEAREST_DEPTH } from '../math/projection';
import { turnedX, turnedY } from '../math/sides';
import {
  AREA,
  CORNER,
  CORNERS,
  GLOWS,
  HEADER,
  IN_FRONT,
  IS_POOL,
  LAYER,
  NORMAL,
  packFacets,
  PLANE,
  RIGHTWARDS,
  SHADES,
  TILE,
  TINT,
  type PackedFacets,
} from './packed-facets';
import type { Occluders } from './occluders';
import type { PolygonWriter } from './polygon-writer';
import type { LayeredPictures, Mesh, Quality } from './palette';

/**
 * A corner's numbers while it is clipped. Its place on the screen is kept multiplied by its depth,
 * because only then do all of them change evenly along an edge.
 */
const [X, Y, DEPTH, S, T, LIGHT_U, LIGHT_V, STRIDE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** No facet has more corners than a column of the largest radius has in one cell, with its cuts. */
const MOST_CORNERS = 320;
/** In pixels: neighbouring windows overlap by this much, or rounding would leave cracks. */
const OVERLAP = 1 / 8;
/**
 * Trim that covers less of the screen than this is left out, as is any that a slant makes ASLANT
 * times smaller. It is in square pixels of a screen 1,920 wide, so that every size shows the same.
 */
export const SMALLEST_TRIM: Record<Quality, number> = { low: 300, medium: 200, high: 50 };
const ASLANT = 3;
const UNKNOWN = -1;
/** A window has five bounds. A reflection in raised water has that water as one more. */
const [WATER_BOUND, BOUNDS] = [5, 6];
/** Work is bounded: facets past this many in a frame, which are the furthest, are left out. */
const MOST_FACETS = 12_000;

/**
 * Paints what stands inside cells. Each facet is clipped to the window through which rays saw its
 * cell, so walls, portals and mirrors hide it rightly. The depth buffer sorts out the rest.
 */
export class FacetPainter {
  private corners = new Float64Array(MOST_CORNERS * STRIDE);
  private spare = new Float64Array(MOST_CORNERS * STRIDE);
  /** Each of a window's bounds, as how much X, Y and DEPTH add, and a constant. Inside is positive. */
  private readonly bounds = new Float64Array(BOUNDS * 4);
  private readonly outline: number[] = [];
  private packed = new WeakMap<Detail, PackedFacets>();
  /** The atlas's row for each of one cell's tiles. */
  private readonly lightRows: number[] = [];
  private pictures!: LayeredPictures;
  private light: LightMap | null = null;
  private camera!: Camera;
  private horizon = 0;
  private unlitLevel = 1;
  /** The least area of trim that is drawn one cell away. */
  private leastArea = 0;

  constructor(
    private readonly mesh: Mesh,
    private readonly pools: Mesh,
    private readonly writer: PolygonWriter,
    private readonly occluders: Occluders,
  ) {}

  paint(
    pictures: LayeredPictures,
    light: LightMap | null,
    details: Details,
    camera: Camera,
    slices: readonly Slice[],
    quality: Quality,
  ): void {
    if (pictures !== this.pictures) this.packed = new WeakMap();
    this.leastArea = SMALLEST_TRIM[quality] * (camera.lens.width / 1920 / camera.lens.focal) ** 2;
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
      const detail = details.at(window.cellX, window.cellY, window.span, window.half);
      if (detail.facets.length > 0 && (left -= this.paintCell(detail, window)) < 0) return;
    }
  }

  /** Gives how many facets it drew. */
  private paintCell(detail: Detail, window: Slice): number {
    const { writer, light, lightRows } = this;
    const { viewpoint: eye } = window;
    let packed = this.packed.get(detail);
    if (!packed) this.packed.set(detail, (packed = packFacets(detail, this.pictures, light)));
    const { numbers, tiles } = packed;
    for (let i = 0; i < tiles.length; i++) lightRows[i] = UNKNOWN;
    const away = Math.sqrt((detail.x - eye.x) ** 2 + (detail.y - eye.y) ** 2);
    const leastArea = this.leastArea * Math.max(0, away - 0.5) ** 2;
    const leastAslant = (leastArea * away) / ASLANT;
    this.setBounds(window);
    const alwaysCut = eye.waterLevel === null ? 0 : 1 << WATER_BOUND;
    if (eye.waterLevel !== null) {
      const { focal } = this.camera.lens;
      this.setBound(WATER_BOUND, 0, -1, this.horizon, focal * (eye.z - eye.waterLevel));
    }
    // Pictures move along walls with the compass, and so run on through a portal.
    const shiftX = turnedX(eye.shiftX, eye.shiftY, eye.twist) % PATTERN;
    const shiftY = turnedY(eye.shiftX, eye.shiftY, eye.twist) % PATTERN;

    let drawn = 0;
    for (let at = 0; at < numbers.length; at += HEADER + CORNER * (numbers[at + CORNERS] | 0)) {
      if (numbers[at + AREA] < leastArea) break;
      const distance =
        eye.x * numbers[at + NORMAL] +
        eye.y * numbers[at + NORMAL + 1] +
        eye.z * numbers[at + NORMAL + 2] -
        numbers[at + PLANE];
      if (distance <= 0 || numbers[at + AREA] * distance < leastAslant) continue;
      const corners = numbers[at + CORNERS] | 0;
      const along = shiftX * numbers[at + RIGHTWARDS] + shiftY * numbers[at + RIGHTWARDS + 1];
      const outside =
        this.project(numbers, at + HEADER, corners, eye, Math.round(along)) | alwaysCut;
      const count = outside < 0 ? 0 : outside === 0 ? corners : this.clip(corners, outside);
      if (count < 3) continue;

      const tile = numbers[at + TILE] | 0;
      if (light && tile !== GLOWS && lightRows[tile] === UNKNOWN) {
        const { facing, plane, u, v, page } = tiles[tile];
        lightRows[tile] = (
          light.tile(facing, plane, u, v, eye.twist, page) ?? light.plain(detail.span.sky)
        ).row;
      }
      if (light) writer.lightRow = tile === GLOWS ? light.full.row : lightRows[tile];
      const level = light ? BRIGHTEST : tile === GLOWS ? 1 : this.unlitLevel;
      writer.layer = numbers[at + LAYER];
      writer.setColor(numbers[at + TINT] | 0, eye, level * numbers[at + SHADES + eye.twist]);
      writer.writeCorners(
        this.corners,
        count,
        distance,
        numbers[at + IS_POOL] ? this.pools : this.mesh,
      );
      if (numbers[at + IN_FRONT]) this.occlude(count);
      drawn++;
    }
    return drawn;
  }

  private occlude(count: number): void {
    const { corners, outline } = this;
    outline.length = 2 * count;
    for (let i = 0; i < count; i++) {
      outline[2 * i] = corners[i * STRIDE + X] / corners[i * STRIDE + DEPTH];
      outline[2 * i + 1] = corners[i * STRIDE + Y] / corners[i * STRIDE + DEPTH];
    }
    this.occluders.addFacet(outline);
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
  private project(
    numbers: Float64Array,
    first: number,
    count: number,
    eye: Viewpoint,
    cellsAlong: number,
  ): number {
    const { corners, bounds, horizon } = this;
    const { width, focal } = this.camera.lens;
    let anyOutside = 0;
    let allOutside = 0b11111;
    for (let at = 0, from = first; at < count * STRIDE; at += STRIDE, from += CORNER) {
      const dx = numbers[from] - eye.x;
      const dy = numbers[from + 1] - eye.y;
      const depth = dx * eye.forwardX + dy * eye.forwardY;
      const x = (width / 2) * depth + focal * (dx * eye.rightX + dy * eye.rightY);
      const y = horizon * depth - focal * (numbers[from + 2] - eye.z);
      corners[at + X] = x;
      corners[at + Y] = y;
      corners[at + DEPTH] = depth;
      corners[at + S] = numbers[from + 3] + cellsAlong;
      corners[at + T] = numbers[from + 4];
      corners[at + LIGHT_U] = numbers[from + 5];
      corners[at + LIGHT_V] = numbers[from + 6];
      // The bounds in turn, without the terms that are always 0.
      const outside =
        Number(depth < NEAREST_DEPTH) |
        (Number(x + bounds[6] * depth < 0) << 1) |
        (Number(bounds[10] * depth - x < 0) << 2) |
        (Number(bounds[12] * x + y + bounds[14] * depth < 0) << 3) |
        (Number(bounds[16] * x - y + bounds[18] * depth < 0) << 4);
      anyOutside |= outside;
      allOutside &= outside;
    }
    return allOutside === 0 ? anyOutside : -1;
  }

  /** The Sutherland-Hodgman algorithm: cuts the corners by each bound in turn, and gives how many are left. */
  private clip(cornerCount: number, outside: number): number {
    const { bounds } = this;
    let count = cornerCount;
    for (let bound = 0; bound < BOUNDS && count > 2; bound++) {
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
}
