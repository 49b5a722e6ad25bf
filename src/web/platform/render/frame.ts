import type { Camera } from '../../../engine/cast/camera';
import type { Details } from '../../../engine/cast/details';
import type { State } from '../../../engine/model/state';
import type { World } from '../../../engine/world/world';
import type { RoomResources } from './room-resources';

/** How long a ripple lasts, and how many show at once. */
export const RIPPLE_TICKS = 144;
export const MOST_RIPPLES = 8;

/** Rings that spread over water from a place on the compass (see `compassPlace`), in cells. */
export interface Ripple {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** When it began. */
  readonly tick: number;
}

/** All that one picture is drawn from. */
export interface Frame {
  readonly resources: RoomResources;
  readonly world: World;
  readonly state: State;
  readonly camera: Camera;
  readonly details: Details;
  readonly ripples: readonly Ripple[];
}
