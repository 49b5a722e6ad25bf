import { Shader, UniformGroup, type TextureSource } from 'pixi.js';
import { skyProgram } from './sky-shader';
import { PictureArray } from './picture-array';
import { overlayBudget, surfaceBudget } from './picture-budget';
import type { RenderMode } from './quality';
import type { RoomLight } from './room-light';
import type { CloseUpTextures, RoomPictures } from './room-pictures';
import { surfaceProgram, type SurfaceVariant } from './surface-shader';
import type { Lens } from '../../../engine/cast/camera';
import {
  TORCH_BRIGHTNESS,
  TORCH_REACH,
  BRIGHTEST,
  type Lighting,
} from '../../../engine/light/lighting';
import type { Scenery } from '../../../engine/world/world';

/** What the shaders need to know of a room's fog and torch, and of the player's brightness. */
class SceneryUniforms {
  private readonly fog = new Float32Array(3);
  private readonly torch = new Float32Array(3);
  private readonly torchScale = new Float32Array(3);
  readonly group = new UniformGroup({
    uBrightness: { value: 1, type: 'f32' },
    uFog: { value: this.fog, type: 'vec3<f32>' },
    uTorch: { value: this.torch, type: 'vec3<f32>' },
    uTorchScale: { value: this.torchScale, type: 'vec3<f32>' },
  });

  update(
    { fogColor, torch }: Scenery,
    { width, height, focal }: Lens,
    { brightness }: { readonly brightness: number },
  ): void {
    this.group.uniforms.uBrightness = brightness;
    for (let part = 0; part < 3; part++) {
      const shift = 16 - 8 * part;
      this.fog[part] = ((fogColor >> shift) & 255) / 255;
      this.torch[part] = ((((torch ?? 0) >> shift) & 255) / 255) * (TORCH_BRIGHTNESS / BRIGHTEST);
    }
    this.torchScale[0] = width / 2 / focal / TORCH_REACH;
    this.torchScale[1] = height / 2 / focal / TORCH_REACH;
    this.torchScale[2] = 1 / TORCH_REACH;
  }
}

/** What one room is painted with in one style: its textures, its light, and the shaders that read them. */
export class RoomResources {
  readonly scenery = new SceneryUniforms();
  /** The classic look has no pictures, and neither it nor the low tier has lamps. */
  readonly surfaces: PictureArray | null;
  readonly overlays: PictureArray | null;
  readonly closeUps: CloseUpTextures | null;
  readonly light: RoomLight | null;
  readonly skyShader: Shader;
  readonly surfaceShader: Shader;
  readonly overlayShader: Shader;
  private readonly panorama: TextureSource | null;
  private readonly shaders: Shader[] = [];

  constructor(
    readonly pictures: RoomPictures,
    readonly mode: RenderMode,
    readonly lighting: Lighting,
    onLateArrival: () => void,
    /** Those that it replaces. Whatever has not changed is taken over, above all the baked light. */
    before: RoomResources | null = null,
  ) {
    const isClassic = mode.look === 'classic';
    const { quality } = mode;
    const same = before?.mode.quality === quality && before.mode.look === mode.look ? before : null;
    const keeps = (...parts: (keyof RoomPictures)[]): RoomResources | null =>
      parts.every((part) => same?.pictures[part] === pictures[part]) ? same : null;
    const fine = quality === 'low' ? null : pictures.fine;
    this.surfaces = isClassic
      ? null
      : (keeps('surfaces', 'fine')?.surfaces ??
        new PictureArray(
          pictures.surfaces,
          quality,
          surfaceBudget(quality, pictures.hasLarge),
          fine,
        ));
    this.overlays = isClassic
      ? null
      : (keeps('overlays')?.overlays ??
        new PictureArray(pictures.overlays, quality, overlayBudget(quality)));
    this.closeUps =
      (this.surfaces &&
        pictures.closeUps?.(this.surfaces, this.overlays!, quality, onLateArrival)) ??
      null;
    this.light =
      isClassic || quality === 'low' ? null : (same?.light ?? new pictures.RoomLight!(quality));
    this.panorama = pictures.sky && pictures.panoramaOf!(pictures.sky);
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

  /** Another shader for the surfaces, which is given `resources` as well. */
  variantShader(variant: SurfaceVariant, resources: object): Shader {
    return this.shaderFor(this.surfaces, false, variant, resources);
  }

  /** Leaves what `heir` has taken over. */
  destroy(heir?: RoomResources): void {
    this.skyShader.destroy();
    for (const shader of this.shaders) shader.destroy();
    this.panorama?.destroy();
    this.closeUps?.destroy();
    if (this.surfaces !== heir?.surfaces) this.surfaces?.destroy();
    if (this.overlays !== heir?.overlays) this.overlays?.destroy();
    if (this.light !== heir?.light) this.light?.destroy();
  }

  private shaderFor(
    pictures: PictureArray | null,
    overlay: boolean,
    variant?: SurfaceVariant,
    resources?: object,
  ): Shader {
    // Sprites are lit as wholes, through their tints.
    const light = overlay ? null : this.light;
    const closeUps = this.closeUps?.serves(overlay) ? this.closeUps : null;
    const glProgram = surfaceProgram({
      adapt: closeUps?.wrap.bind(closeUps),
      sampling: pictures ? this.mode.quality : 'classic',
      pictureSize: pictures?.size ?? 1,
      pictureCells: pictures?.cells ?? 1,
      variant,
      overlay,
      glows: pictures?.hasGlow ?? false,
      lit: light !== null,
      ...(light && this.lighting),
    });
    const shader = new Shader({
      glProgram,
      resources: {
        scenery: this.scenery.group,
        ...(pictures && { uPictures: pictures.source }),
        ...light?.resources,
        ...closeUps?.resources,
        ...resources,
      },
    });
    this.shaders.push(shader);
    closeUps?.shaders.push(shader);
    return shader;
  }
}
