import type { Footstep } from '../world/built-in-materials';
import type { Thing } from '../world/thing';

/** What happened in a tick. The simulation only reports it; sound and the screen respond. */
export type GameEvent =
  | { readonly type: 'step'; readonly footstep: Footstep }
  | { readonly type: 'bump' }
  | { readonly type: 'jump' }
  | { readonly type: 'land'; readonly footstep: Footstep }
  | PortalEvent
  | ThingEvent;

/** A point from before the crossing is turned about the origin, then shifted, to lie beyond it. */
interface PortalEvent {
  readonly type: 'portal';
  readonly turns: number;
  readonly shiftX: number;
  readonly shiftY: number;
  readonly rise: number;
}

export interface ThingEvent {
  readonly type: 'thing';
  readonly thing: Thing;
  /** What it did, such as `door-open`. The sound of that name is played. */
  readonly what: string;
  /** Words for the player, if there are any. */
  readonly text?: string;
  /** A heading for those words. */
  readonly title?: string;
}
