import type { Camera } from '../../../engine/cast/camera';
import { isSameLighting, lightingOf } from '../../../engine/light/lighting';
import type { State } from '../../../engine/model/state';
import type { World } from '../../../engine/world/world';
import type { Ripple } from './frame';
import type { RenderMode } from './quality';
import type { Renderer } from './renderer';
import type { RoomPictures } from './room-pictures';
import { RoomResources } from './room-resources';
import { Scene } from './scene';

/** The tier and the look that are wanted, and what multiplies every surface's tint. */
export interface Manner extends RenderMode {
  readonly brightness: number;
}

/** All that is kept from one frame of a room to the next. Each part is made when it is first needed. */
export class RoomDrawing {
  resources: RoomResources | null = null;
  private scene: Scene | null = null;

  /** `onLateArrival` is called when a close-up comes that a frame has been drawn without. */
  constructor(
    private readonly renderer: Renderer,
    private readonly onLateArrival: () => void,
  ) {}

  draw(
    pictures: RoomPictures,
    manner: Manner,
    world: World,
    state: State,
    camera: Camera,
    ripples: readonly Ripple[] = [],
  ): void {
    const resources = this.resourcesFor(pictures, manner, world);
    resources.scenery.update(world.scenery, camera.lens, manner);
    (this.scene ??= new Scene(this.renderer)).draw(resources, world, state, camera, ripples);
  }

  /** Frees all that it holds. It can still draw afterwards. */
  clear(): void {
    this.resources?.destroy();
    this.scene?.destroy();
    this.scene = this.resources = null;
  }

  private resourcesFor(pictures: RoomPictures, manner: Manner, world: World): RoomResources {
    const { resources, onLateArrival } = this;
    const quality = pictures.RoomLight ? manner.quality : 'low';
    const { look } = manner;
    const lighting = lightingOf(world);
    const hasStyle = resources?.mode.quality === quality && resources.mode.look === look;
    if (hasStyle && resources.pictures === pictures && isSameLighting(resources.lighting, lighting))
      return resources;
    const heir = new RoomResources(pictures, { quality, look }, lighting, onLateArrival, resources);
    resources?.destroy(heir);
    return (this.resources = heir);
  }
}
