import { signal } from '@preact/signals';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../engine/map/limits';
import { fingerprint } from '../../engine/replay/fingerprint';
import type { World } from '../../engine/world/world';
import { isPicture } from '../import/is-picture';
import type { ReceivedMap } from '../import/receive';
import type { FileLocator } from '../render/picture-files';
import type { Arrival, RoomFile, TextFile, UnreadFile } from './room-file';
import { VIEWER_MISSING } from './watching';

/** A replay that waits for its map. */
interface MapRequest {
  readonly replay: TextFile;
  /** The path that it names, if any. */
  readonly path?: string;
}

const isReplay = ({ name }: File): boolean => /\.replay(\.txt)?$/i.test(name);

/** Sorts the files that are dropped, pasted or picked into a room, its pictures and a replay. */
export class Inbox {
  readonly arrival = signal<Arrival | null>(null);
  readonly request = signal<MapRequest | null>(null);
  /** The last room that could be played. */
  open: { readonly file: RoomFile; readonly world: World } | null = null;
  private readonly addresses: string[] = [];
  private batches = 0;

  constructor(leaving: AbortSignal) {
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) void this.receive(files);
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (target instanceof Element && target.closest('input, textarea, [contenteditable]')) return;
      const files = [...(clipboardData?.files ?? [])];
      // A spreadsheet copies a picture of the cells along with their text.
      const text = clipboardData?.getData('text/plain') ?? '';
      if (files.some((file) => !isPicture(file))) void this.receive(files);
      else if (text.trim() !== '') void this.receiveText(text);
    };
    addEventListener('paste', onPaste, { signal: leaving });
    addEventListener('dragover', (event) => event.preventDefault(), { signal: leaving });
    addEventListener('drop', onDrop, { signal: leaving });
    leaving.addEventListener('abort', () => this.addresses.forEach(URL.revokeObjectURL));
  }

  async receive(files: readonly File[]): Promise<void> {
    const batch = ++this.batches;
    const others = files.filter((file) => !isPicture(file) && !isReplay(file));
    const [map, given] = await Promise.all(
      [others.at(0), files.find(isReplay)].map(async (file) => file && read(file)),
    );
    if (batch !== this.batches) return;
    if (map && 'error' in map) return this.refuse(map);
    if (given && 'error' in given) return this.refuse(given);

    const locate = this.locatorOf(files.filter(isPicture));
    if (map) {
      const room = await this.receiveMap(others, map.name);
      if (!room || batch !== this.batches) return;
      return this.deliver({ ...room, locate }, given ?? this.request.value?.replay);
    }
    if (given) return this.findMap(given, locate);
    this.refuse({ name: files[0].name, error: 'Drop a map along with the pictures it names.' });
  }

  watchInOpenRoom(replay: TextFile): void {
    if (this.open) this.deliver({ ...this.open.file, isEdit: false, resume: undefined }, replay);
  }

  private async receiveText(text: string): Promise<void> {
    const batch = ++this.batches;
    const room = await this.receiveMap(text, 'The pasted text');
    if (room && batch === this.batches) this.deliver(room, this.request.value?.replay);
  }

  /** Most visits bring no file, so the code for one is fetched when it comes. */
  private async receiveMap(input: File[] | string, name: string): Promise<ReceivedMap | null> {
    const receiver = await import('../import/receive').catch(() => null);
    if (receiver) return receiver.receiveMap(input);
    this.refuse({ name, error: 'The importer could not be loaded. Reload the page.' });
    return null;
  }

  private async findMap(replay: TextFile, dropped: FileLocator): Promise<void> {
    const { name } = replay;
    const reading = await import('../../engine/replay/open-gradually').catch(() => null);
    if (!reading) return this.refuse({ name, error: VIEWER_MISSING });
    const { map, fingerprint: recorded, errors } = reading.readSettings(replay.text);
    if (errors.length > 0) {
      const error = errors.map(({ line, message }) => `Line ${line}: ${message}`).join('\n');
      return this.refuse({ name, error });
    }
    const { open } = this;
    const isOfOpenRoom = open !== null && recorded?.value === fingerprint(open.world);
    if (map && 'text' in map) {
      const locate: FileLocator = (path) =>
        dropped(path) ?? (isOfOpenRoom ? open.file.locate(path) : null);
      return this.deliver({ name: `${name} (its map)`, text: map.text, locate }, replay);
    }
    if (isOfOpenRoom) this.watchInOpenRoom(replay);
    else this.request.value = { replay, path: map?.path };
  }

  private deliver(file: RoomFile, replay?: TextFile): void {
    this.request.value = null;
    this.arrival.value = { file, replay };
  }

  private refuse(file: UnreadFile): void {
    this.arrival.value = { file };
  }

  private locatorOf(pictures: readonly File[]): FileLocator {
    const addresses = new Map(pictures.map((file) => [file.name, URL.createObjectURL(file)]));
    this.addresses.push(...addresses.values());
    return (path) => addresses.get(path.split('/').at(-1) ?? '') ?? null;
  }
}

async function read(file: File): Promise<TextFile | UnreadFile> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES) return { name, error: TOO_LARGE };
  return file.text().then(
    (text) => ({ name, text }),
    () => ({ name, error: 'It could not be read. Is it a folder?' }),
  );
}
