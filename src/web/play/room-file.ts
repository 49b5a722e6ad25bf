import { MAX_FILE_BYTES, TOO_LARGE } from '../../engine/map/limits';
import type { FileLocator } from '../render/picture-files';

/** A map's text as it arrived, not yet checked. */
export interface RoomFile {
  readonly name: string;
  readonly text: string;
  readonly locate: FileLocator;
}

/** A file that could not even be read. */
export interface UnreadFile {
  readonly name: string;
  readonly error: string;
}

export type Arrival = RoomFile | UnreadFile;

/** Follows the file that `roomcast play` serves. False if the page was not served by it. */
export function followServedRoom(onSave: (file: Arrival) => void, signal: AbortSignal): boolean {
  const base = document.querySelector<HTMLMetaElement>('meta[name="roomcast-room"]')?.content;
  if (!base) return false;
  const events = new EventSource(`${base}events`);
  let saves = 0;
  events.onmessage = ({ data }: MessageEvent<string>): void => {
    // The query makes the browser fetch a picture again, in case it was what changed.
    const query = `?${saves++}`;
    const locate: FileLocator = (path) =>
      `${base}files/${path.split('/').map(encodeURIComponent).join('/')}${query}`;
    onSave({ ...(JSON.parse(data) as Omit<RoomFile, 'locate'> | UnreadFile), locate });
  };
  signal.addEventListener('abort', () => events.close());
  return true;
}

/** Takes a map that is dropped on the page, with any pictures that are dropped along with it. */
export function acceptDrops(onDrop: (file: Arrival) => void, signal: AbortSignal): void {
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  const receive = (event: DragEvent): void => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void readDropped(files).then(onDrop);
  };
  addEventListener('drop', receive, { signal });
}

async function readDropped(files: readonly File[]): Promise<Arrival> {
  const isPicture = (file: File): boolean => /\.png$/i.test(file.name);
  const map = files.find((file) => !isPicture(file));
  if (!map) return { name: files[0].name, error: 'Drop a map along with the pictures it names.' };
  const { name } = map;
  if (map.size > MAX_FILE_BYTES) return { name, error: TOO_LARGE };

  const pictures = new Map(
    files.filter(isPicture).map((file) => [file.name, URL.createObjectURL(file)]),
  );
  const locate: FileLocator = (path) => pictures.get(path.split('/').at(-1) ?? '') ?? null;
  return map.text().then(
    (text) => ({ name, text, locate }),
    () => ({ name, error: 'It could not be read. Is it a folder?' }),
  );
}
