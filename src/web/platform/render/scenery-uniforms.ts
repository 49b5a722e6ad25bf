import { UniformGroup } from 'pixi.js';
import type { Lens } from '../../../engine/cast/camera';
import { BRIGHTEST } from '../../../engine/light/color';
import { TORCH_BRIGHTNESS, TORCH_REACH } from '../../../engine/light/torch';
import type { Scenery } from '../../../engine/world/world';

/** What the shaders need to know of a room's fog and torch, and of the player's brightness. */
export class SceneryUniforms {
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
