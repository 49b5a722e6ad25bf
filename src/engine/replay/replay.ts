import type { State } from '../model/state';
import type { World } from '../world/world';
import type { Scene } from './checks';
import type { Director } from './intents';
import type { Command, Script } from './script';

export interface ReplayOptions {
  /** Gives the text of the map that a `map` line names, or of a room of that game. It may throw. */
  readMap?(path: string): string;
  /** Used in place of the replay's own map or game, named or embedded. */
  readonly mapText?: string;
  /** Turns steps by intent into moves. */
  readonly direct?: Director;
}

export interface ReplayRoom extends Pick<Scene, 'room'> {
  readonly world: World;
  readonly mapText: string;
}

/** A replay that is ready to run. In a game, this is its part in one room. */
export interface Replay extends ReplayRoom {
  readonly script: Script;
  readonly commands: readonly Command[];
  /** The state before the first tick. Step a `cloneState` of it. */
  readonly start: State;
  /** Its part in the room that this one leads to. */
  readonly next?: Replay;
}
