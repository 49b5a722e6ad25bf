import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { blankRoom } from '../../../engine/map/blank-room';
import {
  byteOrderMarkOf,
  LINE_END,
  lineEndOf,
  withoutByteOrderMark,
} from '../../../engine/map/text';
import { payloadAfterVersion, readLink } from '../../../engine/share/link';
import type { FileLocator } from '../../render/picture-files';
import { currentAddress } from '../../ui/address';
import { EditorDocument } from '../document';
import { DraftKeeper } from './draft-keeper';
import { DraftWriter } from './draft-writer';
import { drafts, savedRoom } from './drafts';
import { FileKeeper } from './file-keeper';
import type { Keeper } from './keeper';
import { ServedFile } from './served-file';
import { listRooms } from './room-list';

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
  private readonly tell = (message: string): void => void (this.notice.value = [message]);
  private readonly current: Signal<Keeper> = signal(this.blank());
  /** Counts requests to open, so that a slow one does not undo a later one. */
  private turn = 0;

  readonly keeper: ReadonlySignal<Keeper> = this.current;
  readonly document: ReadonlySignal<EditorDocument> = computed(() => this.keeper.value.document);
  readonly locate: FileLocator = (path) => this.file?.locate(path) ?? null;

  constructor(private address: string) {}

  /** Keeps the address on the open room, so that a reload finds it. Gives a function that closes. */
  attach(): () => void {
    const stop = effect(() => this.showAddress());
    return () => {
      stop();
      this.keeper.peek().close();
    };
  }

  showAddress(): void {
    const address = `#/edit${this.keeper.value.path.value ?? '/new'}`;
    // Any other address is where the author is going next.
    if (currentAddress() !== this.address) return;
    history.replaceState(null, '', (this.address = address));
  }

  async open(path: string): Promise<void> {
    const turn = ++this.turn;
    this.notice.value = [];
    try {
      const keeper = await this.keeperAt(path.replace(/\/$/, ''));
      if (turn === this.turn) this.show(keeper);
      else keeper.close();
    } catch (error) {
      this.tell((error as Error).message);
    }
  }

  /** Opens a map as a new draft. */
  openText(text: string, fileName?: string): void {
    this.turn++;
    this.show(this.newDraft(text, fileName));
  }

  /** Puts a map in place of the open one, as one undo step. */
  replaceWith(map: string, notes: readonly string[]): void {
    const { document, fileName, state } = this.keeper.peek();
    const old = document.text.peek();
    const text = inStyleOf(old, map);
    // Undo does not outlast the page, and the room that is replaced must.
    const isKept = text !== old && state.peek().is !== 'untouched' && old !== blankRoom();
    if (isKept) {
      DraftWriter.keep({
        ...savedRoom(old, document.doc.peek(), fileName),
        note: 'before an import',
      });
    }
    document.endGesture();
    document.replaceText(text);
    this.notice.value = [...notes, ...(isKept ? ['The room it replaced is in My rooms.'] : [])];
  }

  private show(keeper: Keeper): void {
    this.current.peek().close();
    this.current.value = keeper;
  }

  private async keeperAt(path: string): Promise<Keeper> {
    if (path === '/new') return this.blank();
    if (path.startsWith('/draft/')) return this.draft(path.slice('/draft/'.length));
    if (path.startsWith('/v')) {
      return this.newDraft((await readLink(payloadAfterVersion(path.slice('/v'.length)))).map);
    }
    const { rooms, trouble } = await listRooms();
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
