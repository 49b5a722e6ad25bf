import { Container } from 'pixi.js';
import type { State } from '../../../engine/model/state';
import type { Camera } from '../../../engine/cast/camera';
import { CastingBudget } from '../../../engine/cast/casting-budget';
import { Details } from '../../../engine/cast/details';
import { FanCaster } from '../../../engine/cast/fan/fan-caster';
import { castRay } from '../../../engine/cast/plain-caster';
import type { Slice } from '../../../engine/cast/slice';
import type { World } from '../../../engine/world/world';
import { Occluders } from './occluders';
import { FacetPainter } from './facet-painter';
import { OverlayPainter } from './overlay-painter';
import type { RoomResources } from './room-resources';
import { PolygonMesh } from './polygon-mesh';
import { SKY_LAYOUT } from './sky-shader';
import { SurfacePainter } from './surface-painter';
import { SURFACE_LAYOUT } from './surface-shader';

/** The plain caster crosses about this many cells in the time that the fan caster takes for a packet. */
const STEPS_A_PACKET = 6;

/**
 * A view as four meshes: the sky, the facets, the surfaces, and what is drawn over them. One scene serves room
 * after room, so that its pools stay grown and the code that uses them stays compiled.
 */
export class Scene {
  private readonly caster = new FanCaster();
  private readonly sky = new PolygonMesh(SKY_LAYOUT, false);
  private readonly surfaces = new PolygonMesh(SURFACE_LAYOUT, false);
  private readonly facets = new PolygonMesh(SURFACE_LAYOUT, false);
  private readonly overlays = new PolygonMesh(SURFACE_LAYOUT, true);
  private readonly occluders = new Occluders();
  private readonly surfacePainter = new SurfacePainter(this.surfaces, this.sky, this.occluders);
  private readonly facetPainter = new FacetPainter(this.facets, this.occluders);
  private readonly overlayPainter = new OverlayPainter(this.overlays, this.occluders);
  readonly container = new Container({
    children: [this.sky.mesh, this.facets.mesh, this.surfaces.mesh, this.overlays.mesh],
  });
  private details: Details | null = null;
  private budget = new CastingBudget();
  private resources: RoomResources | null = null;

  /** Whether the last view must be drawn with a cleared depth buffer. */
  get needsDepth(): boolean {
    return this.facets.mesh.visible;
  }

  /** Casts the view and fills the meshes with it. */
  update(resources: RoomResources, world: World, state: State, fullCamera: Camera): void {
    // A hard map's wide columns must not carry over into the next room.
    if (resources !== this.resources) this.budget = new CastingBudget();
    this.resources = resources;
    const { trimIn } = resources.pictures;
    if (this.details?.world !== world || this.details.trimIn !== trimIn) {
      this.details = new Details(world, trimIn);
    }
    const { details } = this;
    details.beginFrame(state.slots);
    const isDressed = resources.surfaces !== null && details.dressing !== null;
    const lens = this.budget.apply(fullCamera.lens);
    const camera = { ...fullCamera, lens, details: isDressed ? details : undefined };
    const slices =
      resources.mode.look === 'classic'
        ? this.castRectangles(world, state, camera)
        : this.castFans(world, state, camera);

    resources.light?.beginFrame(world, state);
    this.sky.clear();
    this.surfaces.clear();
    this.facets.clear();
    this.overlays.clear();
    this.overlayPainter.arrange(resources, world, state, camera, slices);
    if (resources.surfaces && (world.hasShapes || isDressed)) {
      const light = resources.light?.map ?? null;
      this.facetPainter.paint(
        resources.surfaces,
        light,
        details,
        camera,
        slices,
        resources.mode.quality,
      );
    }
    this.surfacePainter.paint(resources, world, camera, slices);
    if (!resources.pictures.isBare) this.overlayPainter.paint();

    resources.light?.upload();
    this.sky.finish(resources.skyShader);
    this.facets.finish(resources.surfaceShader, 'write');
    // Slices never overlap, so a view with no facets needs no depth buffer.
    this.surfaces.finish(resources.surfaceShader, this.needsDepth ? 'test' : 'ignore');
    this.overlays.finish(resources.overlayShader, this.needsDepth ? 'test' : 'ignore');
  }

  destroy(): void {
    this.sky.destroy();
    this.surfaces.destroy();
    this.facets.destroy();
    this.overlays.destroy();
    this.container.destroy();
  }

  private castFans(world: World, state: State, camera: Camera): Slice[] {
    const slices = this.caster.cast(world, state, camera);
    this.budget.noteCost(this.caster.packets);
    return slices;
  }

  private castRectangles(world: World, state: State, camera: Camera): Slice[] {
    const slices: Slice[] = [];
    let steps = 0;
    for (let column = 0; column < camera.lens.columns; column++) {
      for (const step of castRay(world, state, camera, column)) {
        slices.push(...step.slices);
        steps++;
      }
    }
    this.budget.noteCost(steps / STEPS_A_PACKET);
    return slices;
  }
}
