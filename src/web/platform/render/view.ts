import { CLEAR, Container, type RenderTarget, type Shader } from 'pixi.js';
import type { Slice } from '../../../engine/cast/slice';
import { FacetPainter } from '../../../engine/paint/facet-painter';
import type { Frame } from './frame';
import { Occluders } from '../../../engine/paint/occluders';
import type { OverlayPainter } from '../../../engine/paint/overlay-painter';
import { PolygonMesh } from './polygon-mesh';
import { PolygonWriter } from '../../../engine/paint/polygon-writer';
import type { Quality } from './quality';
import type { Renderer } from './renderer';
import { SKY_LAYOUT } from './sky-shader';
import { SurfacePainter } from '../../../engine/paint/surface-painter';
import { SURFACE_LAYOUT } from './surface-shader';

/** How a view's opaque surfaces are shaded. */
export interface Shading {
  readonly shader: Shader;
  /** The floors that reflect, which have a shader of their own. Pools share it. */
  readonly floors?: { readonly slices: readonly Slice[]; readonly shader: Shader };
  /** Whether the shaders want each polygon's heading; see `PolygonWriter.writesHeading`. */
  readonly needsHeadings?: boolean;
  /** The tier whose amount of trim is drawn. */
  readonly trim: Quality;
}

/** One cast as meshes: the sky, the facets, the surfaces, and what is drawn over them. */
export class View {
  private readonly sky = new PolygonMesh(SKY_LAYOUT, false);
  readonly facets = new PolygonMesh(SURFACE_LAYOUT, false);
  private readonly pools = new PolygonMesh(SURFACE_LAYOUT, false);
  readonly surfaces = new PolygonMesh(SURFACE_LAYOUT, false);
  readonly floors = new PolygonMesh(SURFACE_LAYOUT, false);
  readonly overlays = new PolygonMesh(SURFACE_LAYOUT, true);
  private readonly meshes = [
    this.sky,
    this.facets,
    this.pools,
    this.surfaces,
    this.floors,
    this.overlays,
  ];
  private readonly container = new Container({ children: this.meshes.map(({ mesh }) => mesh) });

  private readonly occluders = new Occluders();
  private readonly writer = new PolygonWriter(this.occluders);
  private surfacePainter = this.painterOf(this.surfaces);
  private floorPainter = this.painterOf(this.floors);
  private facetPainter = this.newFacetPainter();
  private overlayPainter: OverlayPainter | undefined;

  /** How what is drawn after the facets must treat the depth buffer. */
  get depth(): 'test' | 'ignore' {
    return this.facets.mesh.visible || this.hasPools ? 'test' : 'ignore';
  }

  get hasPools(): boolean {
    return this.pools.mesh.visible;
  }

  /** Has another mesh drawn over the surfaces, and under the sprites and panes. */
  insert({ mesh }: PolygonMesh): void {
    if (!mesh.parent) this.container.addChildAt(mesh, this.meshes.length - 1);
  }

  /** Fills the meshes. `slices` leaves out those that are among the shading's floors. */
  paint(frame: Frame, slices: readonly Slice[], shading: Shading): void {
    const { resources, world, state, camera, details } = frame;
    for (const mesh of this.meshes) mesh.clear();
    this.writer.writesHeading = shading.needsHeadings ?? false;
    const { OverlayPainter } = resources.pictures;
    const overlayPainter =
      OverlayPainter && (this.overlayPainter ??= new OverlayPainter(this.overlays, this.occluders));
    if (overlayPainter) overlayPainter.arrange(resources, world, state, camera, slices);
    else this.occluders.begin(camera.lens.width * camera.lens.height);
    if (resources.surfaces && (world.hasPrisms || camera.details)) {
      const light = resources.light?.map ?? null;
      this.facetPainter.paint(resources.surfaces, light, details, camera, slices, shading.trim);
    }
    this.surfacePainter.paint(resources, world, camera, slices);
    if (shading.floors) this.floorPainter.paint(resources, world, camera, shading.floors.slices);
    overlayPainter?.paint();

    this.sky.finish(resources.skyShader);
    const reflecting = (shading.floors ?? shading).shader;
    this.facets.finish(shading.shader, 'write');
    this.pools.finish(reflecting, 'write');
    // Slices never overlap, so a view with no facets needs no depth buffer.
    const { depth } = this;
    this.surfaces.finish(shading.shader, depth);
    this.floors.finish(reflecting, depth);
    this.overlays.finish(resources.overlayShader, depth);
  }

  /** Draws on the canvas, or else on a target. What no slice covers stays as it was, unless cleared. */
  render(renderer: Renderer, target?: RenderTarget, clear = CLEAR.NONE): void {
    const depth = this.depth === 'test' ? CLEAR.DEPTH : CLEAR.NONE;
    renderer.render({ container: this.container, target, clear: clear | depth });
  }

  /** Lets go of the pictures, the light and the room that it last painted, which its painters hold. */
  forget(): void {
    this.surfacePainter = this.painterOf(this.surfaces);
    this.floorPainter = this.painterOf(this.floors);
    this.facetPainter = this.newFacetPainter();
    this.overlayPainter = undefined;
  }

  destroy(): void {
    for (const mesh of this.meshes) mesh.destroy();
    this.container.destroy();
  }

  private newFacetPainter(): FacetPainter {
    return new FacetPainter(this.facets, this.pools, this.writer, this.occluders);
  }

  private painterOf(mesh: PolygonMesh): SurfacePainter {
    return new SurfacePainter(mesh, this.sky, this.writer, this.occluders);
  }
}
