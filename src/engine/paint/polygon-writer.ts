import { NEAREST_DEPTH } from '../math/projection';
import type { Camera } from '../cast/camera';
import { patternOrigin } from '../cast/compass';
import { TEXELS_PER_CELL } from '../light/tiling';
import type { Polygon } from '../cast/polygon';
import { mirrorHaze } from '../cast/shading';
import type { Viewpoint } from '../cast/viewpoint';
import type { Scenery } from '../world/world';
import type { Occluders } from './occluders';
import type { Mesh } from './palette';

/** What each reflection leaves of red, green and blue: old glass is faintly green. */
const MIRROR_TINT = [0.78, 0.89, 0.92];
/** A corner that rounding has pushed past the horizon is taken to be this far away. */
const FARTHEST_DEPTH = 512;
/** The most texels that are packed into a pixel before a smaller copy of the picture is used. */
const SHARPNESS = 1.3;
/** Two whole turns, which leave a heading as it is. */
export const MIRRORED = 4 * Math.PI;

/** How to paint one surface. It writes polygons into a mesh, in the order of SURFACE_LAYOUT. */
export class PolygonWriter {
  /** The picture's (s, t) from the plane's (u, v): s = u * sByU + v * sByV + sAtOrigin. */
  sByU = 0;
  sByV = 0;
  sAtOrigin = 0;
  tByU = 0;
  tByV = 0;
  tAtOrigin = 0;
  /** The light map's tile: its row of the atlas, and the (u, v) at which it starts. */
  lightRow = 0;
  lightFromU = 0;
  lightFromV = 0;
  layer = 0;
  /** The depth at which the shader is told how many pixels the picture spans. */
  spreadDepth = 1;
  red = 1;
  green = 1;
  blue = 1;
  /**
   * The high tier needs no help in choosing a mipmap, but must know which way the viewpoint faces.
   * That takes the fourth number's place: radians from north, plus MIRRORED if left and right are swapped.
   */
  writesHeading = false;
  /** The whole patterns that are taken off places on the compass, so that floats suffice. */
  originX = 0;
  originY = 0;
  private viewpoint: Viewpoint | null = null;
  private heading = 0;
  private haze = 0;
  private hazeAtEye = 0;
  private hazePerCell = 0;
  private focal = 1;
  private halfWidth = 1;
  private halfHeight = 1;

  constructor(private readonly occluders: Occluders) {}

  begin(camera: Camera, { fogStart, fogDistance }: Scenery): void {
    const { lens } = camera;
    [this.originX, this.originY] = patternOrigin(camera);
    this.focal = lens.focal;
    this.halfWidth = lens.width / 2;
    this.halfHeight = lens.height / 2;
    this.hazePerCell = 1 / (fogDistance - fogStart);
    this.hazeAtEye = -fogStart * this.hazePerCell;
  }

  /** Takes up a colour, given as 0xRRGGBB, as it looks from a viewpoint. */
  setColor(color: number, viewpoint: Viewpoint, shade = 1): void {
    this.red = ((color >> 16) / 255) * shade;
    this.green = (((color >> 8) & 255) / 255) * shade;
    this.blue = ((color & 255) / 255) * shade;
    if (this.writesHeading && viewpoint !== this.viewpoint) this.face(viewpoint);
    this.haze = this.hazeAtEye + mirrorHaze(viewpoint) * (1 - this.hazeAtEye);
    for (let i = 0; i < viewpoint.mirrors; i++) {
      this.red *= MIRROR_TINT[0];
      this.green *= MIRROR_TINT[1];
      this.blue *= MIRROR_TINT[2];
    }
  }

  scaleColor(factor: number): void {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
  }

  /** Paints nothing but fog from here on. */
  setFog(): void {
    this.haze = 1;
  }

  paint(polygon: Polygon, mesh: Mesh): void {
    const pieces = this.occluders.cut(polygon);
    if (!pieces) return this.write(polygon, mesh);
    for (const piece of pieces) this.write(piece, mesh);
  }

  /**
   * Writes a polygon whose plane is so far from the eye. Each corner has seven numbers: its place on
   * the screen times its depth, its depth, its point of the picture, and its texel of the light.
   */
  writeCorners(corners: Float64Array, count: number, distance: number, mesh: Mesh): void {
    let at = mesh.addPolygon(count);
    const { vertices } = mesh;
    const fourth = this.writesHeading ? this.heading : SHARPNESS * this.focal * distance;
    for (let from = 0; from < 7 * count; from += 7) {
      const depth = corners[from + 2];
      vertices[at++] = corners[from] / (depth * this.halfWidth) - 1;
      vertices[at++] = 1 - corners[from + 1] / (depth * this.halfHeight);
      vertices[at++] = depth;
      vertices[at++] = fourth;
      vertices[at++] = corners[from + 3];
      vertices[at++] = corners[from + 4];
      vertices[at++] = this.haze + depth * this.hazePerCell;
      vertices[at++] = this.red;
      vertices[at++] = this.green;
      vertices[at++] = this.blue;
      vertices[at++] = this.layer;
      vertices[at++] = corners[from + 5];
      vertices[at++] = corners[from + 6];
      vertices[at++] = this.lightRow;
    }
  }

  private face(viewpoint: Viewpoint): void {
    const { forwardX, forwardY, mirrors } = (this.viewpoint = viewpoint);
    this.heading = Math.atan2(forwardX, -forwardY) + (mirrors % 2) * MIRRORED;
  }

  private write(polygon: Polygon, mesh: Mesh): void {
    const { items, count } = polygon.corners;
    let at = mesh.addPolygon(count);
    const { vertices } = mesh;
    // Seen aslant, a picture narrows with the square of its depth, and more the nearer its plane.
    const size = (SHARPNESS * this.focal) / Math.abs(this.tByU + this.tByV);
    const spread = (size * polygon.distance) / (this.spreadDepth * this.spreadDepth);
    for (let i = 0; i < count; i++) {
      const corner = items[i];
      const depth = 1 / Math.max(corner.nearness, 1 / FARTHEST_DEPTH);
      const u = corner.nearU * depth;
      const v = corner.nearV * depth;
      vertices[at++] = corner.x / this.halfWidth - 1;
      vertices[at++] = 1 - corner.y / this.halfHeight;
      vertices[at++] = Math.max(depth, NEAREST_DEPTH / 100);
      vertices[at++] = this.writesHeading ? this.heading : spread;
      vertices[at++] = u * this.sByU + v * this.sByV + this.sAtOrigin;
      vertices[at++] = u * this.tByU + v * this.tByV + this.tAtOrigin;
      vertices[at++] = this.haze + depth * this.hazePerCell;
      vertices[at++] = this.red;
      vertices[at++] = this.green;
      vertices[at++] = this.blue;
      vertices[at++] = this.layer;
      vertices[at++] = (u - this.lightFromU) * TEXELS_PER_CELL;
      vertices[at++] = (v - this.lightFromV) * TEXELS_PER_CELL;
      vertices[at++] = this.lightRow;
    }
  }
}
