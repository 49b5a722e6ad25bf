import { loadMap, type LoadedMap } from '../map/load';
import type { GameDoc } from './read';
import { roomText, type Items } from './room-text';

/** One room of a game, as a player comes to it. Its `text` is that of a plain map. */
export interface EnteredRoom extends LoadedMap {
  readonly file: string;
}

const MOST_KEPT = 64;

/** A game whose rooms are all at hand. */
export class GameRooms {
  private readonly entered = new Map<string, EnteredRoom>();

  /** `read` gives the text of a room that the game does not carry. It may throw. */
  constructor(
    readonly doc: GameDoc,
    private readonly read: (file: string) => string = lacking,
  ) {}

  textOf(file: string): string {
    return this.doc.files.get(file) ?? this.read(file);
  }

  /** Without `items`, the player holds what the room's own `inventory` says. */
  enter(file: string, items?: Items): EnteredRoom {
    const text = roomText(this.doc, file, this.textOf(file), { items });
    const key = `${file}\0${text}`;
    if (this.entered.size === MOST_KEPT) this.entered.clear();
    const room = this.entered.get(key) ?? { ...loadMap(text), file };
    this.entered.set(key, room);
    return room;
  }

  /** Such as "room 3". */
  numbered(file: string): string {
    return `room ${this.doc.rooms.indexOf(file) + 1}`;
  }
}

function lacking(): never {
  throw new Error('It is in another file, which is not at hand.');
}
