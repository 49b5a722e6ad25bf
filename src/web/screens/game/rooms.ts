import { clockTime } from '../../player/hud/clock-time';
import { daysAmong, type Progress, type RoomProgress } from './save/progress';

const MAPS = import.meta.glob<string>('../../../../maps/campaign/*.json', {
  query: '?raw',
  import: 'default',
});

export const ACTS = [
  { numeral: 'I', name: 'The House', score: 'house' },
  { numeral: 'II', name: 'The Cellars', score: 'cellars' },
  { numeral: 'III', name: 'The Observatory', score: 'observatory' },
] as const;
const ROOMS_PER_ACT = 4;

/** A room in which the player's place and best are kept. */
export interface GameRoom {
  /** Its file's name, such as `01-entrance-hall`, by which progress is kept. */
  readonly id: string;
  readonly name: string;
  readonly load: () => Promise<string>;
}

export interface CampaignRoom extends GameRoom {
  readonly number: number;
  readonly act: (typeof ACTS)[number];
}

/** In order. A room is listed from its file's name alone, so that no map loads before its turn. */
export const ROOMS: readonly CampaignRoom[] = Object.keys(MAPS)
  .sort()
  .map((path) => {
    const id = path.replace(/^.*\/|\.json$/g, '');
    const [digits, ...words] = id.split('-');
    const number = Number(digits);
    return {
      id,
      number,
      name: ['The', ...words.map((word) => word[0].toUpperCase() + word.slice(1))].join(' '),
      act: ACTS[Math.floor((number - 1) / ROOMS_PER_ACT)],
      load: MAPS[path],
    };
  });

export function isUnlocked(room: CampaignRoom, { rooms }: Progress): boolean {
  const before = ROOMS[ROOMS.indexOf(room) - 1] as CampaignRoom | undefined;
  return !before || Boolean(rooms[before.id]?.best ?? rooms[room.id]);
}

export function statusOf({ best, save }: RoomProgress): string {
  if (!best) return save ? 'Under way' : 'Not yet surveyed';
  const time = best.ticks === undefined ? 'Finished with help' : `Best ${clockTime(best.ticks)}`;
  return `${time}${save ? ' · under way' : ''}`;
}

/** The room last played if it is unfinished, and otherwise the first that has never been finished. */
export function roomToContinue({ rooms }: Progress): CampaignRoom {
  const playedAt = ({ id }: CampaignRoom): number => rooms[id]?.at ?? 0;
  const last = ROOMS.reduce((latest, room) => (playedAt(room) > playedAt(latest) ? room : latest));
  if (rooms[last.id]?.save) return last;
  return ROOMS.find(({ id }) => !rooms[id]?.best) ?? ROOMS[0];
}

/** The room of a local date, and the last one played before it if that is unfinished. */
export function daysOnOffer({ rooms }: Progress, date: Date): GameRoom[] {
  const seed = date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
  const today = dailyRoom(`room-${seed}`, 'Room of the day');
  const last = daysAmong(Object.entries(rooms)).find((id) => id !== today.id);
  if (!last || !rooms[last].save) return [today];
  return [today, dailyRoom(last, last.replace(/room-(....)(..)(..)/, 'Room of $1-$2-$3'))];
}

/** The number in its id is its seed. It is generated off the page's thread. */
function dailyRoom(id: string, name: string): GameRoom {
  const load = (): Promise<string> => {
    const worker = new Worker(new URL('./daily-worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(Number(id.slice('room-'.length)));
    return new Promise<string>((resolve, reject) => {
      worker.onmessage = ({ data: text }: MessageEvent<string>): void => resolve(text);
      worker.onerror = reject;
    }).finally(() => worker.terminate());
  };
  return { id, name, load };
}
