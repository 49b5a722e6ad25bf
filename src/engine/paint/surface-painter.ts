import type { Camera } from '../cast/camera';
import { BRIGHTEST } from '../light/lighting';
import { OVERLAP_EIGHTHS, Plane, Polygon } from '../cast/polygon';
import { faceShade, mirrorHaze, unlitLevel } from '../cast/shading';
import type { Slice } from '../cast/slice';
import type { Material } from '../world/material';
import { FARTHEST_SIGHT, type World } from '../world/world';
import type { Occluders } from './occluders';
import type { PolygonWriter } from './polygon-writer';
import { mapSurface } from './picture-mapping';
import type { TileSplitter } from './tile-splitter';
import type { Mesh, Palette } from './palette';

/** The splitter comes with the light, so that a page's first frame does without the code of both. */
type SurfacePalette = Palette & {
  readonly light: { readonly Splitter: typeof TileSplitter } | null;
};

/** Turns a frame's opaque slices into polygons. */
export class SurfacePainter {
  private readonly polygon = new Polygon();
  private readonly plane = new Plane();
  private splitter: TileSplitter | null = null;
  private unlitLevel = 1;

  constructor(
    private readonly surfaces: Mesh,
    private readonly sky: Mesh,
    private readonly writer: PolygonWriter,
    private readonly occluders: Occluders,
  ) {}

  paint(palette: SurfacePalette, world: World, camera: Camera, slices: readonly Slice[]): void {
    this.writer.begin(camera, world.scenery);
    this.polygon.begin(camera);
    this.unlitLevel = unlitLevel(world.scenery);
    for (const slice of slices) {
      if (slice.surface === 'cell' || slice.surface === 'pane') continue;
      this.polygon.outline(slice, OVERLAP_EIGHTHS);
      if (slice.surface === 'sky') this.paintSky(camera, slice);
      else if (slice.material) this.paintSurface(palette, slice, slice.material);
      else this.paintFog(slice);
    }
  }

  private paintSurface(palette: SurfacePalette, slice: Slice, material: Material): void {
    const { surfaces: pictures, light } = palette;
    const { writer, polygon, plane } = this;
    plane.setFromSlice(slice);
    if (!pictures && plane.kind !== 'level') {
      // A classic rectangle is flat on to the eye, and so all of one colour.
      plane.kind = 'facing';
      plane.offset = slice.depth;
    }
    polygon.layOn(plane, slice.viewpoint);
    mapSurface(writer, slice);
    writer.layer = pictures ? pictures.layersOf(material.picture).first : 0;
    const shade = light
      ? (BRIGHTEST * (1 + faceShade(slice))) / 2
      : faceShade(slice) * (pictures ? this.unlitLevel : classicShade(slice));
    writer.setColor(pictures ? material.tint : material.color, slice.viewpoint, shade);
    if (!light) return writer.paint(polygon, this.surfaces);
    this.splitter ??= new light.Splitter(writer, this.surfaces);
    this.splitter.paint(light.map, slice, polygon);
  }

  private paintFog(slice: Slice): void {
    this.plane.kind = 'facing';
    // It lies behind everything, or the depth buffer would let it cover facets.
    this.plane.offset = 2 * FARTHEST_SIGHT;
    this.polygon.layOn(this.plane, slice.viewpoint);
    this.writer.setFog();
    this.writer.paint(this.polygon, this.surfaces);
  }

  private paintSky(camera: Camera, slice: Slice): void {
    const pieces = this.occluders.cut(this.polygon);
    if (!pieces) return this.writeSky(this.polygon, camera, slice);
    for (const piece of pieces) this.writeSky(piece, camera, slice);
  }

  private writeSky({ corners }: Polygon, camera: Camera, { viewpoint: eye }: Slice): void {
    const { width, height, focal } = camera.lens;
    const { horizon } = this.polygon;
    const { items, count } = corners;
    const heading = Math.atan2(eye.forwardX, -eye.forwardY) / (2 * Math.PI) - eye.twist / 4;
    const clockwise = eye.mirrors % 2 === 0 ? 1 : -1;
    let at = this.sky.addPolygon(count);
    const { vertices } = this.sky;
    for (let i = 0; i < count; i++) {
      const { x, y } = items[i];
      vertices[at++] = (2 * x) / width - 1;
      vertices[at++] = 1 - (2 * y) / height;
      vertices[at++] = (clockwise * (x - width / 2)) / focal;
      vertices[at++] = (horizon - y) / focal;
      vertices[at++] = heading;
      vertices[at++] = mirrorHaze(eye);
    }
  }
}

/** With no pictures to show depth, walls darken with it, and floors with how low they lie. */
function classicShade({ surface, depth, plane, viewpoint }: Slice): number {
  if (surface === 'wall') return 0.8 + 2.6 / (4 + depth);
  if (surface === 'ceiling') return 0.26;
  return Math.max(0.25, 0.68 - 0.3 * (viewpoint.z - plane));
}
