import { CLEAR } from 'pixi.js';
import { FanCaster } from '../../../../engine/cast/fan/fan-caster';
import {
  castReflection,
  floorsUnderPools,
  raisedWaterIn,
  upsideDown,
} from '../../../../engine/cast/reflections';
import type { Slice } from '../../../../engine/cast/slice';
import type { Frame } from '../frame';
import type { Renderer } from '../renderer';
import { View } from '../view';
import { Materials } from './materials';
import { ShaftPainter } from './shaft-painter';
import { Targets } from './targets';

/**
 * What a first frame does without. The medium tier gets water that moves and reflects. The high tier
 * also gets relief, gloss, glow, polished floors, shafts of sunlight, smooth edges and bloom.
 */
export class Effects {
  /** How many packets the last reflection took to cast. */
  packets = 0;
  readonly shaftPainter = new ShaftPainter();
  private caster = new FanCaster();
  private readonly reflected = new View();
  private hasReflection = false;
  private materials: Materials | null = null;
  private targets: Targets | null = null;

  /** Paints a view, and what its floors and its water reflect. */
  paint(frame: Frame, slices: readonly Slice[], view: View): void {
    const { resources, world, state, camera } = frame;
    const materials = this.prepare(frame);
    const floors = slices.filter((slice) => materials.reflects(slice));
    const rest = floors.length > 0 ? slices.filter((slice) => !materials.reflects(slice)) : slices;
    view.paint(frame, rest, {
      shader: materials.surfaceShader,
      floors: { slices: floors, shader: materials.floorShader },
      needsHeadings: materials.isFine,
      trim: resources.mode.quality,
    });

    this.shaftPainter.paint(frame, slices, view);

    const mirrored = [...floors, ...floorsUnderPools(frame.details, rest)];
    const raised = raisedWaterIn(frame.details, rest);
    this.hasReflection = mirrored.length + raised.length > 0;
    this.packets = 0;
    // On the medium tier, only what reflects has shaders that follow the eye.
    if (this.hasReflection || materials.isFine || view.hasPools) materials.update(frame);
    if (!this.hasReflection) return;
    const reflection = castReflection(this.caster, world, state, camera, mirrored, raised);
    this.packets = this.caster.packets;
    this.reflected.paint({ ...frame, camera: upsideDown(camera) }, reflection, {
      shader: materials.reflectedShader,
      needsHeadings: materials.isFine,
      trim: 'low',
    });
  }

  /** Draws what was last painted. */
  render(renderer: Renderer, view: View): void {
    const { reflection, picture, bloom } = this.targets as Targets;
    if (this.hasReflection) {
      this.reflected.render(renderer, reflection, CLEAR.COLOR);
      reflection.colorTexture.updateMipmaps();
    }
    view.render(renderer, picture);
    bloom?.render(renderer);
  }

  /** Lets go of the last reflection, as the next room may have none to take its place. */
  forget(): void {
    this.caster = new FanCaster();
    this.reflected.forget();
  }

  destroy(): void {
    this.materials?.destroy();
    this.targets?.destroy();
    this.reflected.destroy();
    this.shaftPainter.destroy();
  }

  /** Makes anew whatever another room, tier or size of canvas has outdated. */
  private prepare(frame: Frame): Materials {
    const { materials: before, targets: old } = this;
    const { lens } = frame.camera;
    const materials = before?.resources === frame.resources ? before : new Materials(frame);
    const targets = old?.suit(lens, materials.isFine) ? old : new Targets(lens, materials.isFine);
    if (before !== materials || old !== targets) materials.reflect(targets.reflection.colorTexture);
    if (before !== materials) before?.destroy();
    if (old !== targets) old?.destroy();
    this.targets = targets;
    return (this.materials = materials);
  }
}
