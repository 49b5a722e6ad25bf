/** A game's rooms, and which of them a player's progress opens. */
import { idOf, type GameDoc } from '../../../engine/game/read';
import type { Items } from '../../../engine/game/room-text';
import { LEAF, parse } from '../../../engine/map/syntax';
import { childOf } from '../../../engine/map/syntax-nodes';
import { clockTime } from '../hud/clock-time';
import type { Progress, RoomProgress } from './save/progress';

/** A room in which the player's place and best are kept. */
export interface GameRoom {
  /** Its file without the extension, such as `01-entrance-hall`, by which progress is kept. */
  readonly id: string;
  /** What to call it until its text has come. */
  readonly name: string;
  /** Its path in the game. A room from elsewhere, such as that of the day, has none, and loads itself. */
  readonly file?: string;
  readonly load?: () => Promise<string>;
}

export interface ListedRoom extends GameRoom {
  readonly file: string;
  /** From 1. */
  readonly number: number;
  readonly act?: Act;
}

type Act = NonNullable<GameDoc['acts']>[number];

/** What a room's text says of it, without compiling it. */
export interface Summary {
  readonly name?: string;
  readonly hasExit: boolean;
}

/** In order. They are listed from the game's file alone, so that no map loads before its turn. */
export function roomsOf({ rooms, acts = [] }: GameDoc): ListedRoom[] {
  let act: Act | undefined;
  return rooms.map((file, i) => {
    act = acts.find(({ from }) => from === file) ?? act;
    const words = idOf(file)
      .replace(/^.*\/|^\d+[a-z]?[-_ ]+/g, '')
      .replace(/[-_]+/g, ' ');
    return {
      id: idOf(file),
      file,
      number: i + 1,
      act,
      name: words.replace(/(^| )\p{Ll}/gu, (first) => first.toUpperCase()),
    };
  });
}

export function summaryOf(text: string): Summary {
  const { root } = parse(text, (key) => (key === 'name' ? LEAF : undefined));
  const name = root && childOf(root, 'name')?.value;
  return {
    name: (typeof name === 'string' && name) || undefined,
    hasExit: /"kind"\s*:\s*"exit"/.test(text),
  };
}

export function progressIn({ rooms }: Progress, { id }: GameRoom): RoomProgress | undefined {
  return Object.hasOwn(rooms, id) ? rooms[id] : undefined;
}

/**
 * The rooms that can be chosen: the first, those that the player has come to, and each that follows
 * a finished room whose exits name no other. A room that has no exit leaves the next one open.
 */
export function unlockedAmong(
  rooms: readonly ListedRoom[],
  progress: Progress,
  hasExit: (room: ListedRoom) => boolean = () => true,
): ListedRoom[] {
  let leadsOn = true;
  return rooms.filter((room) => {
    const played = progressIn(progress, room);
    const isOpen = leadsOn || played !== undefined;
    leadsOn = isOpen && (played?.best ? !played.best.branches : !hasExit(room));
    return isOpen;
  });
}

/**
 * What the player last came to a room with. For a room that a new version has put in their way, it is
 * what they took on past it. Undefined if they hold what the room itself says.
 */
export function itemsFor(
  rooms: readonly ListedRoom[],
  progress: Progress,
  room: GameRoom,
): Items | undefined {
  const index = rooms.findIndex(({ id }) => id === room.id);
  const isPassed =
    index > 0 &&
    progressIn(progress, rooms[index - 1])?.best &&
    !progressIn(progress, rooms[index - 1])?.best?.branches;
  const candidates = isPassed ? rooms.slice(index) : [room];
  return candidates.map((one) => progressIn(progress, one)?.items).find(Boolean);
}

export function hasEnded(rooms: readonly ListedRoom[], progress: Progress): boolean {
  const bests = rooms.map((room) => progressIn(progress, room)?.best);
  return (
    bests.some((best) => best?.ends) || (bests.at(-1) !== undefined && !bests.at(-1)?.branches)
  );
}

export function statusOf({ best, save }: Partial<RoomProgress> = {}): string {
  if (!best) return save ? 'Under way' : 'Not yet played';
  const time = best.ticks === undefined ? 'Finished with help' : `Best ${clockTime(best.ticks)}`;
  return `${time}${save ? ' · under way' : ''}`;
}

/** The room last played or come to, if it is unfinished, and otherwise the first open one that has never been finished. */
export function roomToContinue(rooms: readonly ListedRoom[], progress: Progress): ListedRoom {
  const playedAt = (room: ListedRoom): number => progressIn(progress, room)?.at ?? 0;
  const last = rooms.reduce((latest, room) => (playedAt(room) > playedAt(latest) ? room : latest));
  const { save, isNext } = progressIn(progress, last) ?? {};
  if (save ?? isNext) return last;
  return (
    unlockedAmong(rooms, progress).find((room) => !progressIn(progress, room)?.best) ?? rooms[0]
  );
}
