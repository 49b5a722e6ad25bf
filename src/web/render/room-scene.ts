import { ImageSource, Shader, Texture, type WebGLRenderer } from 'pixi.js';
import type { State } from '../../engine/model/state';
import type { Camera } from '../../engine/view/camera';
import { Caster } from '../../engine/view/caster';
import { Grain } from '../../engine/view/grain';
import type { World } from '../../engine/world/world';
import { OverlayPainter } from './overlay-painter';
import { PictureArray } from './picture-array';
import { PolygonMesh } from './polygon-mesh';
import type { Style } from './quality';
import { RoomLight } from './room-light';
import type { RoomPictures } from './room-pictures';
import { SceneryUniforms } from './scenery-uniforms';
import { SKY_LAYOUT, skyProgram } from './sky-shader';
import { SurfacePainter } from './surface-painter';
import { SURFACE_LAYOUT, surfaceProgram } from './surface-shader';

/** One room in one style, as three meshes: surfaces, sky, and what is drawn over them. */
export class RoomScene {
  private readonly caster = new Caster();
  private readonly grain = new Grain();
  private readonly scenery = new SceneryUniforms();
  private readonly textures: { destroy(): void }[] = [];
  private readonly meshes: PolygonMesh[];
  private readonly shown: PolygonMesh[];
  private readonly light: RoomLight | null;
  private readonly surfacePainter: SurfacePainter;
  private readonly overlayPainter: OverlayPainter;
  private readonly classic: boolean;

  constructor(
    pictures: RoomPictures,
    readonly style: Style,
    readonly hasTorch: boolean,
  ) {
    this.classic = style.look === 'classic';
    this.light = this.classic || style.quality === 'low' ? null : new RoomLight();
    const surfaceArray = this.classic ? null : new PictureArray(pictures.surfaces, style.quality);
    const overlayArray = this.classic ? null : new PictureArray(pictures.overlays, style.quality);
    const sky = this.skyMesh(pictures.sky);
    const surfaces = this.paintedMesh(surfaceArray, false);
    const overlays = this.paintedMesh(overlayArray, true);

    this.meshes = [sky, surfaces, overlays];
    this.shown = pictures.isBare ? [sky, surfaces] : this.meshes;
    this.surfacePainter = new SurfacePainter(surfaceArray, surfaces, sky, this.light);
    this.overlayPainter = new OverlayPainter(overlayArray, overlays, this.light);
  }

  /** Whether drawing the same view again would give the same picture. Light takes a few frames. */
  get settled(): boolean {
    return this.light?.map.settled ?? true;
  }

  /** Casts the view and fills the meshes with it. */
  update(world: World, state: State, camera: Camera, brightness: number): void {
    const { caster, meshes, light, grain } = this;
    const { lens } = camera;
    camera.lens = grain.apply(lens);
    if (this.classic) caster.castEveryColumn(world, state, camera);
    else caster.castJoined(world, state, camera);
    grain.noteWork(caster.work);

    this.scenery.update(world.scenery, camera.lens, brightness);
    light?.beginFrame(world, state);
    for (let i = 0; i < meshes.length; i++) meshes[i].clear();
    this.surfacePainter.paint(world, camera, caster.slices);
    this.overlayPainter.paint(world, state, camera, caster.slices);
    camera.lens = lens;
  }

  draw(renderer: WebGLRenderer): void {
    this.light?.upload(renderer);
    for (let i = 0; i < this.shown.length; i++) this.shown[i].draw(renderer);
  }

  destroy(): void {
    for (const mesh of this.meshes) mesh.destroy();
    for (const texture of this.textures) texture.destroy();
  }

  private paintedMesh(pictures: PictureArray | null, overlay: boolean): PolygonMesh {
    // Sprites are lit as wholes, through their tints.
    const light = overlay ? null : this.light;
    const glProgram = surfaceProgram({
      sampling: this.classic ? 'classic' : this.style.quality,
      pictureSize: pictures?.size ?? 1,
      overlay,
      lit: light !== null,
      torch: light !== null && this.hasTorch,
    });
    const textures = {
      ...(pictures && { uPictures: pictures.source }),
      ...(light && { uLight: light.source }),
    };
    this.textures.push(...Object.values(textures));
    const resources = { scenery: this.scenery.group, ...textures };
    return new PolygonMesh(SURFACE_LAYOUT, new Shader({ glProgram, resources }), overlay);
  }

  private skyMesh(image: HTMLImageElement | null): PolygonMesh {
    const panorama = image && new ImageSource({ resource: image, addressModeU: 'repeat' });
    if (panorama) this.textures.push(panorama);
    const resources = { scenery: this.scenery.group, uPanorama: panorama ?? Texture.WHITE.source };
    const shader = new Shader({
      glProgram: skyProgram(image ? this.style.look : 'missing'),
      resources,
    });
    return new PolygonMesh(SKY_LAYOUT, shader, false);
  }
}
