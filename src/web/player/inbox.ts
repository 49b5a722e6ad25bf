import { signal } from '@preact/signals';
import { isGame } from '../../engine/game/read';
import type { World } from '../../engine/world/world';
import { isMedia, readText } from './import/read-file';
import type { FileLocator } from '../platform/render/picture-files';
import type { Arrival, RoomFile, TextFile, UnreadFile } from './room-file';
import { VIEWER_MISSING } from './viewer/watching';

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
  /** Is given a game that arrives, as its packed text. */
  onGame: (arrival: Arrival) => void = () => undefined;
  private readonly addresses: string[] = [];
  private batches = 0;

  /** `claim` is offered each text first, and says whether it has taken it. */
  constructor(
    leaving: AbortSignal,
    private readonly claim?: (file: TextFile) => boolean,
  ) {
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
      if (files.some((file) => !isMedia(file))) void this.receive(files);
      else if (text.trim() !== '') void this.receiveText(text);
    };
    addEventListener('paste', onPaste, { signal: leaving });
    addEventListener('dragover', (event) => event.preventDefault(), { signal: leaving });
    addEventListener('drop', onDrop, { signal: leaving });
    leaving.addEventListener('abort', () => this.addresses.forEach(URL.revokeObjectURL));
  }

  async receive(files: readonly File[]): Promise<void> {
    const batch = ++this.batches;
    const rest = files.filter((file) => !isReplay(file));
    const other = rest.find((file) => !isMedia(file));
    const [offer, given] = await Promise.all(
      [this.claim && other, files.find(isReplay)].map(async (file) => file && readText(file)),
    );
    if (batch !== this.batches || (offer && 'text' in offer && this.claim?.(offer))) return;
    if (given && 'error' in given) return this.refuse(given);
    if (given && !other) return this.findMap(given, this.locatorOf(rest));
    return this.receiveMap(rest, files[0].name, given);
  }

  watchInOpenRoom(replay: TextFile): void {
    if (this.open) this.deliver(this.open.file, replay);
  }

  private async receiveText(text: string): Promise<void> {
    const name = 'The pasted text';
    if (!this.claim?.({ name, text })) await this.receiveMap(text, name);
  }

  private async receiveMap(input: File[] | string, name: string, replay?: TextFile): Promise<void> {
    const batch = ++this.batches;
    // Most visits bring no file, so the code for one is fetched when it comes.
    const receiver = await import('./import/receive').catch(() => null);
    const error = 'The importer could not be loaded. Reload the page.';
    if (!receiver) return this.refuse({ name, error });
    const wanted = replay ?? this.request.value?.replay;
    const reading =
      wanted && (await import('../../engine/replay/open-gradually').catch(() => null));
    const room = await receiver.receiveMap(input, reading?.readSettings(wanted!.text).level?.value);
    if (room && batch === this.batches) this.deliver({ ...room, isOwn: true }, wanted);
  }

  private async findMap(replay: TextFile, dropped: FileLocator): Promise<void> {
    const finder = await import('./viewer/find-map').catch(() => null);
    if (!finder) return this.refuse({ name: replay.name, error: VIEWER_MISSING });
    const found = finder.findMap(replay, this.open, dropped);
    if ('error' in found) this.refuse(found);
    else if ('text' in found) this.deliver(found, replay);
    else this.request.value = { replay, path: found.path };
  }

  private deliver(file: RoomFile, replay?: TextFile): void {
    this.request.value = null;
    if (isGame(file.text)) this.onGame({ file, replay });
    else this.arrival.value = { file, replay };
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
