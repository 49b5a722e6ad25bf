import { Shader, type TextureSource } from 'pixi.js';
import { panoramaOf } from './panorama';
import { PictureArray } from './picture-array';
import type { RenderMode } from './quality';
import { RoomLight } from './room-light';
import type { RoomPictures } from './room-pictures';
import { SceneryUniforms } from './scenery-uniforms';
import { skyProgram } from './sky-shader';
import { surfaceProgram } from './surface-shader';

/** What one room is painted with in one style: its textures, its light, and the shaders that read them. */
export class RoomResources {
  readonly scenery = new SceneryUniforms();
  /** The classic look has no pictures, and neither it nor the low tier has lamps. */
  readonly surfaces: PictureArray | null;
  readonly overlays: PictureArray | null;
  readonly light: RoomLight | null;
  readonly skyShader: Shader;
  readonly surfaceShader: Shader;
  readonly overlayShader: Shader;
  private readonly panorama: TextureSource | null;

  constructor(
    readonly pictures: RoomPictures,
    readonly mode: RenderMode,
    readonly hasTorch: boolean,
  ) {
    const isClassic = mode.look === 'classic';
    this.surfaces = isClassic ? null : new PictureArray(pictures.surfaces, mode.quality);
    this.overlays = isClassic ? null : new PictureArray(pictures.overlays, mode.quality);
    this.light = isClassic || mode.quality === 'low' ? null : new RoomLight();
    this.panorama = pictures.sky && panoramaOf(pictures.sky);
    this.skyShader = new Shader({
      glProgram: skyProgram(mode.look, pictures.sky),
      resources: {
        scenery: this.scenery.group,
        ...(this.panorama && { uPanorama: this.panorama }),
      },
    });
    this.surfaceShader = this.shaderFor(this.surfaces, false);
    this.overlayShader = this.shaderFor(this.overlays, true);
  }

  destroy(): void {
    this.skyShader.destroy();
    this.surfaceShader.destroy();
    this.overlayShader.destroy();
    this.panorama?.destroy();
    for (const owner of [this.surfaces, this.overlays, this.light]) owner?.source.destroy();
  }

  private shaderFor(pictures: PictureArray | null, overlay: boolean): Shader {
    // Sprites are lit as wholes, through their tints.
    const light = overlay ? null : this.light;
    const glProgram = surfaceProgram({
      sampling: pictures ? this.mode.quality : 'classic',
      pictureSize: pictures?.size ?? 1,
      overlay,
      lit: light !== null,
      torch: light !== null && this.hasTorch,
    });
    return new Shader({
      glProgram,
      resources: {
        scenery: this.scenery.group,
        ...(pictures && { uPictures: pictures.source }),
        ...(light && { uLight: light.source }),
      },
    });
  }
}
