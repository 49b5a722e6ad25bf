import type { Footstep } from '../world/built-in-materials';
import type { Passage } from '../world/passage';
import type { Thing } from '../world/column';

/** What happened in a tick. The simulation only reports it; sound and the screen respond. */
export type GameEvent =
  | { readonly type: 'step'; readonly footstep: Footstep }
  | { readonly type: 'bump' }
  | { readonly type: 'jump' }
  | { readonly type: 'land'; readonly footstep: Footstep }
  | PortalEvent
  | ThingEvent;

interface PortalEvent {
  readonly type: 'portal';
  /** It takes a point of the map from before the crossing to where that seems to lie after it. */
  readonly passage: Passage;
}

export interface ThingEvent {
  readonly type: 'thing';
  readonly thing: Thing;
  /** What it did, such as `door-open`. The sound of that name is played. */
  readonly what: string;
  /** Words for the player, if there are any. */
  readonly text?: string;
  /** The same words, if they come in several pages. */
  readonly pages?: readonly string[];
  /** A heading for those words. */
  readonly title?: string;
}
