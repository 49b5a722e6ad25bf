import type { GameRoom } from '../../player/game/rooms';
import { daysAmong, type Progress } from '../../player/game/save/progress';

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
