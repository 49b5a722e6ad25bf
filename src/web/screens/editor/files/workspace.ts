import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { blankRoom } from '../../../../engine/map/blank-room';
import {
  byteOrderMarkOf,
  LINE_END,
  lineEndOf,
  withoutByteOrderMark,
} from '../../../../engine/map/text';
import { payloadAfterVersion, readLink } from '../../../../engine/share/link';
import type { FileLocator } from '../../../platform/render/picture-files';
import { currentAddress } from '../../../ui/address';
import { EditorDocument } from '../document';
import { DraftKeeper } from './draft-keeper';
import { DraftWriter } from './draft-writer';
import { drafts, savedRoom } from './drafts';
import { FileKeeper } from './file-keeper';
import type { Keeper } from './keeper';
import { ServedFile } from './served-file';
import { listRooms, type RoomList } from './room-list';

/** `path` is what follows `#/edit`. It never rejects: what fails is told, in a blank room. */
export async function openWorkspace(path: string): Promise<Workspace> {
  const workspace = new Workspace(`#/edit${path}`);
  await DraftWriter.recover();
  await workspace.open(path);
  workspace.showAddress();
  return workspace;
}

/** Which room is open, and where it is kept. Each room gets a document and a history of its own. */
export class Workspace {
  readonly file = ServedFile.ofPage();
  /** Lines about the room as a whole, which stay until they are dismissed. */
  readonly notice = signal<readonly string[]>([]);
  private readonly tell = (message: string | null): void =>
    void (this.notice.value = message === null ? [] : [message]);
  private readonly current: Signal<Keeper> = signal(this.blank());
  /** Counts requests to open, so that a slow one does not undo a later one. */
  private turn = 0;
  /** The path that could not be opened. The address stays on it, so that a reload tries again. */
  private readonly unopened = signal<string | null>(null);
  /** Ends the wait for a served file that could not be read. */
  private waiting?: AbortController;
  /** What was last said about reading the list of rooms. */
  private trouble: string | null = null;

  readonly keeper: ReadonlySignal<Keeper> = this.current;
  readonly document: ReadonlySignal<EditorDocument> = computed(() => this.keeper.value.document);
  readonly locate: FileLocator = (path) => this.file?.locate(path) ?? null;

  constructor(private address: string) {}

  /** Keeps the address on the open room, so that a reload finds it. Gives a function that closes. */
  attach(): () => void {
    const stop = effect(() => this.showAddress());
    return () => {
      stop();
      this.stopWaiting();
      this.keeper.peek().close();
    };
  }

  showAddress(): void {
    const address = `#/edit${this.keeper.value.path.value ?? this.unopened.value ?? '/new'}`;
    // Any other address is where the author is going next.
    if (currentAddress() !== this.address) return;
    history.replaceState(null, '', (this.address = address));
  }

  async open(path: string): Promise<void> {
    const turn = ++this.turn;
    this.tell(null);
    try {
      const keeper = await this.keeperAt(path.replace(/\/$/, ''));
      if (turn === this.turn) this.show(keeper);
      else keeper.close();
    } catch (error) {
      if (turn !== this.turn) return;
      this.tell((error as Error).message);
      this.unopened.value = path;
      if (/^\/?$/.test(path)) this.waitForFile();
    }
  }

  /** Lists the drafts, and takes back any trouble with the list that has passed. */
  async listRooms(): Promise<RoomList> {
    const list = await listRooms();
    if (!list.trouble && this.notice.peek()[0] === this.trouble) this.tell(null);
    this.trouble = list.trouble;
    return list;
  }

  /** Opens a map as a new draft. */
  openText(text: string, fileName?: string): void {
    this.turn++;
    this.tell(null);
    this.show(this.newDraft(text, fileName));
  }

  /** Puts a map in place of the open one, as one undo step. */
  replaceWith(map: string, notes: readonly string[], mapFileName?: string): void {
    const keeper = this.keeper.peek();
    const { document, fileName, state } = keeper;
    const old = document.text.peek();
    const text = inStyleOf(old, map);
    // Undo does not outlast the page, and the room that is replaced must.
    const isKept = text !== old && state.peek().is !== 'untouched' && old !== blankRoom();
    if (isKept) {
      DraftWriter.keep({
        ...savedRoom(old, document.doc.peek(), fileName.peek()),
        note: 'before an import',
      });
    }
    keeper.replace(text, mapFileName);
    this.notice.value = [...notes, ...(isKept ? ['The room it replaced is in My rooms.'] : [])];
  }

  /** Opens the served file once it can be read, unless the author has begun another room. */
  private waitForFile(): void {
    if (this.waiting) return;
    const { signal } = (this.waiting = new AbortController());
    this.file?.watch(async () => {
      if (!(await this.file?.read().catch(() => null)) || signal.aborted) return;
      if (this.keeper.peek().state.peek().is === 'untouched') return this.open('');
      this.tell(`${this.file?.name} can be read again. Open it from My rooms.`);
      this.stopWaiting();
    }, signal);
  }

  private stopWaiting(): void {
    this.waiting?.abort();
    this.waiting = undefined;
  }

  private show(keeper: Keeper): void {
    this.stopWaiting();
    this.current.peek().close();
    this.current.value = keeper;
    this.unopened.value = null;
  }

  private async keeperAt(path: string): Promise<Keeper> {
    if (path === '/new') return this.blank();
    if (path.startsWith('/draft/')) return this.draft(path.slice('/draft/'.length));
    if (path.startsWith('/v')) {
      return this.newDraft((await readLink(payloadAfterVersion(path.slice('/v'.length)))).map);
    }
    const { rooms, trouble } = await this.listRooms();
    if (this.file) {
      const { key } = this.file;
      const left = rooms.find(({ value }) => value.boundFor?.key === key);
      return new FileKeeper(this.file, await this.file.read(), left, this.tell);
    }
    if (trouble) this.tell(trouble);
    return rooms.length > 0 ? this.draft(rooms[0].id) : this.blank();
  }

  private async draft(id: string): Promise<Keeper> {
    const unstored = DraftWriter.unstored().find((writer) => writer.id.peek() === id);
    const stored = unstored ? null : await drafts.get(id);
    const room = unstored?.pending.peek() ?? stored?.value;
    if (!room) {
      throw new Error('That room is not in this browser. To send a room to someone, use Share.');
    }
    const writer = unstored ?? new DraftWriter(stored ?? undefined);
    const { fileName, text } = room;
    return new DraftKeeper(new EditorDocument(text), writer, { fileName, tell: this.tell });
  }

  private newDraft(text: string, fileName?: string): Keeper {
    const options = { fileName, tell: this.tell };
    const keeper = new DraftKeeper(new EditorDocument(text), new DraftWriter(), options);
    keeper.save();
    return keeper;
  }

  private blank(): Keeper {
    const options = { isBlank: true, tell: this.tell };
    return new DraftKeeper(new EditorDocument(), new DraftWriter(), options);
  }
}

/** A text with the byte-order mark and the line ends of another. */
function inStyleOf(model: string, text: string): string {
  return byteOrderMarkOf(model) + withoutByteOrderMark(text).split(LINE_END).join(lineEndOf(model));
}
