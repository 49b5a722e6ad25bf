import type { RoomFile } from '../play/room-file';

/** Generates the room for a local date, off the page's thread. Its seed is such as 20261231. */
export function roomOfTheDay(date: Date): Promise<RoomFile> {
  const seed = date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
  const worker = new Worker(new URL('./daily-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(seed);
  return new Promise<RoomFile>((resolve, reject) => {
    worker.onmessage = ({ data: text }: MessageEvent<string>): void =>
      resolve({ name: `room-${seed}.json`, text, locate: () => null });
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}
