import type { State } from '../../../engine/model/state';
import type { Camera } from '../../../engine/cast/camera';
import { CastingBudget } from '../../../engine/cast/casting-budget';
import { Details } from '../../../engine/cast/details';
import { FanCaster } from '../../../engine/cast/fan/fan-caster';
import type { castRay } from '../../../engine/cast/plain-caster';
import type { Ribbons } from '../../../engine/cast/ribbons';
import type { Slice } from '../../../engine/cast/slice';
import type { World } from '../../../engine/world/world';
import type { Effects } from './effects/effects';
import type { Frame, Ripple } from './frame';
import type { Renderer } from './renderer';
import type { RoomResources } from './room-resources';
import { View } from './view';

/** The plain caster crosses about this many cells in the time that the fan caster takes for a packet. */
const STEPS_A_PACKET = 6;
/** In pixels. With two rays for each, the high tier smooths upright edges as well. */
const FINEST_COLUMN = 0.5;

let effectsCode: { Effects: new () => Effects } | null = null;

/** Fetches what the lit tiers add. Scenes take it up with their next resources, or do without if it fails. */
export async function loadEffects(): Promise<void> {
  effectsCode ??= await import('./effects/effects').catch(() => null);
}

/** Casts each frame and draws it. One scene can serve room after room, so that its pools stay grown. */
export class Scene {
  private effects: Effects | null = null;
  private readonly caster = new FanCaster();
  private readonly view = new View();
  private details: Details | null = null;
  private ribbons: Ribbons | undefined;
  private budget = new CastingBudget();
  private resources: RoomResources | null = null;

  constructor(private readonly renderer: Renderer) {}

  draw(
    resources: RoomResources,
    world: World,
    state: State,
    fullCamera: Camera,
    ripples: readonly Ripple[],
  ): void {
    const { view, renderer } = this;
    const { light, mode } = resources;
    if (resources !== this.resources) {
      // A hard map's wide columns must not carry over into the next room.
      this.budget = new CastingBudget(light && mode.quality === 'high' ? FINEST_COLUMN : 1);
      view.forget();
      this.effects?.forget();
      if (light && effectsCode) this.effects ??= new effectsCode.Effects();
    }
    this.resources = resources;
    const { dresser, Ribbons, castRay } = resources.pictures;
    if (!Ribbons || this.ribbons?.world !== world) this.ribbons = Ribbons && new Ribbons(world);
    const { ribbons } = this;
    ribbons?.follow(state);
    if (this.details?.world !== world || this.details.dresser !== dresser) {
      this.details = new Details(world, dresser);
    }
    const { details } = this;
    details.beginFrame(state.slots);
    const isDressed = resources.surfaces !== null && details.dressing !== null;
    const lens = this.budget.apply(fullCamera.lens);
    const shafts = this.effects?.shaftPainter.shaftsIn(light?.map);
    const camera = {
      ...fullCamera,
      lens,
      shafts,
      ribbons,
      details: isDressed ? details : undefined,
    };
    const frame = { resources, world, state, camera, details, ripples };
    const [slices, cost] =
      mode.look === 'classic' && castRay ? castRectangles(frame, castRay) : this.castFans(frame);

    const effects = light && this.effects;
    light?.beginFrame(world, state, details);
    if (effects) effects.paint(frame, slices, view);
    else view.paint(frame, slices, { shader: resources.surfaceShader, trim: mode.quality });
    resources.closeUps?.follow(lens, view);
    light?.finishFrame(camera);
    this.budget.noteCost(cost + (effects?.packets ?? 0));
    if (effects) effects.render(renderer, view);
    else view.render(renderer);
  }

  destroy(): void {
    this.effects?.destroy();
    this.view.destroy();
  }

  private castFans({ world, state, camera }: Frame): [slices: Slice[], packets: number] {
    return [this.caster.cast(world, state, camera), this.caster.packets];
  }
}

function castRectangles(
  { world, state, camera }: Frame,
  cast: typeof castRay,
): [slices: Slice[], packets: number] {
  const slices: Slice[] = [];
  let steps = 0;
  for (let column = 0; column < camera.lens.columns; column++) {
    for (const step of cast(world, state, camera, column)) {
      slices.push(...step.slices);
      steps++;
    }
  }
  return [slices, steps / STEPS_A_PACKET];
}
