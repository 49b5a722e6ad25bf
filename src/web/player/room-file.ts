import type { Recorder } from '../../engine/replay/recorder';
import type { Seen } from '../../engine/automap/seen';
import type { World } from '../../engine/world/world';
import type { FileLocator } from '../platform/render/picture-files';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** A map's text as it arrived, not yet checked. */
export interface RoomFile extends TextFile {
  readonly locate: FileLocator;
  /** What was guessed or left out, if it was imported. */
  readonly notes?: readonly string[];
  /** A new version of the open room: the player keeps their place, and the viewer its tick. */
  readonly isEdit?: boolean;
  /** The player is its author, and so is shown which cell they are in. */
  readonly isOwn?: boolean;
  /** Gives the saved game to go on from, if there is one. */
  readonly resume?: (world: World) => Resumed | null;
}

export interface Resumed {
  readonly recorder: Recorder;
  readonly seen?: Seen;
  /** Part of it was walked by the solver, or by someone else. */
  readonly isBorrowed?: boolean;
}

/** A file that could not even be read. */
export interface UnreadFile {
  readonly name: string;
  readonly error: string;
}

export interface ReplayFile extends TextFile {
  /** For a replay of a game: that game's packed text, and which of the rooms along the way to show, from 0. */
  readonly game?: string;
  readonly part?: number;
  /** The viewer opens paused at this line. */
  readonly line?: number;
  /** It is a route from the solver or a link, whose lines nobody wrote, and so are not shown. */
  readonly isRoute?: boolean;
  /** The viewer wrote it or added to it, so no file holds it until it is downloaded. */
  readonly isWritten?: boolean;
}

/** A room to play, or to watch a replay in. */
export interface Arrival {
  readonly file: RoomFile | UnreadFile;
  readonly replay?: ReplayFile;
}

export function withoutExtension(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}
