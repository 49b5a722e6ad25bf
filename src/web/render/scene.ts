import { Container } from 'pixi.js';
import type { State } from '../../engine/model/state';
import type { Camera } from '../../engine/view/camera';
import { Caster } from '../../engine/view/caster';
import { CastingBudget } from '../../engine/view/casting-budget';
import type { World } from '../../engine/world/world';
import { Blinds } from './blinds';
import { OverlayPainter } from './overlay-painter';
import type { Palette } from './palette';
import { PolygonMesh } from './polygon-mesh';
import { SKY_LAYOUT } from './sky-shader';
import { SurfacePainter } from './surface-painter';
import { SURFACE_LAYOUT } from './surface-shader';

/**
 * A view as three meshes: the sky, the surfaces, and what is drawn over them. One scene serves room
 * after room, so that its pools stay grown and the code that uses them stays compiled.
 */
export class Scene {
  private readonly caster = new Caster();
  private readonly sky = new PolygonMesh(SKY_LAYOUT, false);
  private readonly surfaces = new PolygonMesh(SURFACE_LAYOUT, false);
  private readonly overlays = new PolygonMesh(SURFACE_LAYOUT, true);
  private readonly blinds = new Blinds();
  private readonly surfacePainter = new SurfacePainter(this.surfaces, this.sky, this.blinds);
  private readonly overlayPainter = new OverlayPainter(this.overlays, this.blinds);
  readonly container = new Container({
    children: [this.sky.mesh, this.surfaces.mesh, this.overlays.mesh],
  });
  private budget = new CastingBudget();
  private palette: Palette | null = null;

  /** Casts the view and fills the meshes with it. */
  update(palette: Palette, world: World, state: State, camera: Camera): void {
    // A hard map's wide columns must not carry over into the next room.
    if (palette !== this.palette) this.budget = new CastingBudget();
    this.palette = palette;
    const { caster, budget } = this;
    const { lens } = camera;
    camera.lens = budget.apply(lens);
    if (palette.style.look === 'classic') caster.castEveryColumn(world, state, camera);
    else caster.castJoined(world, state, camera);
    budget.noteStops(caster.stops);

    palette.light?.beginFrame(world, state);
    this.sky.clear();
    this.surfaces.clear();
    this.overlays.clear();
    this.overlayPainter.arrange(palette, world, state, camera, caster.slices);
    this.surfacePainter.paint(palette, world, camera, caster.slices);
    if (!palette.pictures.isBare) this.overlayPainter.paint();
    camera.lens = lens;

    palette.light?.upload();
    this.sky.finish(palette.skyShader);
    this.surfaces.finish(palette.surfaceShader);
    this.overlays.finish(palette.overlayShader);
  }

  destroy(): void {
    this.sky.destroy();
    this.surfaces.destroy();
    this.overlays.destroy();
    this.container.destroy();
  }
}
