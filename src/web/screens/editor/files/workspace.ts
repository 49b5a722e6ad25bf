import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { plainPath } from '../../../../engine/game/read';
import { blankRoom } from '../../../../engine/map/blank-room';
import { isEmbedded } from '../../../../engine/map/named-files';
import {
  byteOrderMarkOf,
  LINE_END,
  lineEndOf,
  withoutByteOrderMark,
} from '../../../../engine/map/text';
import { payloadAfterVersion, readLink } from '../../../../engine/share/link';
import type { FileLocator } from '../../../platform/render/picture-files';
import { currentAddress } from '../../../ui/address';
import type { EditorDocument } from '../document';
import { Project } from '../project';
import type { PlayOptions } from '../session';
import { DraftSaver } from './draft-saver';
import { DraftWriter } from './draft-writer';
import { drafts, savedRoom } from './drafts';
import { FileSaver } from './file-saver';
import type { Saver } from './saver';
import { ServedFile } from './served-file';
import { listRooms, type RoomList } from './room-list';

/** `path` is what follows `#/edit`. It never rejects: a failure gives a blank room and a notice. */
export async function openWorkspace(path: string): Promise<Workspace> {
  const workspace = new Workspace(`#/edit${path}`);
  const { room } = (history.state ?? {}) as { room?: unknown };
  await DraftWriter.recover();
  await workspace.open(path);
  if (typeof room === 'string') workspace.project.peek().game.peek()?.open(room);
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
  private readonly current: Signal<Saver> = signal(this.blank());
  /** Counts requests to open, so that a slow one does not undo a later one. */
  private requests = 0;
  /** The path that could not be opened. The address stays on it, so that a reload tries again. */
  private readonly unopened = signal<string | null>(null);
  /** Ends the wait for a served file that could not be read. */
  private waiting?: AbortController;
  /** What was last said about reading the list of rooms. */
  private problem: string | null = null;

  readonly saver: ReadonlySignal<Saver> = this.current;
  readonly project: ReadonlySignal<Project> = computed(() => this.saver.value.project);
  readonly document: ReadonlySignal<EditorDocument> = computed(
    () => this.project.value.document.value,
  );
  /** Whether a blank room comes with an offer of templates, as it does for a newcomer. */
  readonly offersTemplates = signal(false);
  /** What the workbench is asked to play. It clears this once it has begun. */
  readonly wantsPlay = signal<PlayOptions | null>(null);
  readonly locate: FileLocator = (path) => {
    const carried = this.project.peek().game.peek()?.files.peek().files.get(plainPath(path));
    return carried && isEmbedded(carried) ? carried : (this.file?.locate(path) ?? null);
  };

  constructor(private address: string) {}

  /** Keeps the address on the open room, so that a reload finds it. Gives a function that closes. */
  attach(): () => void {
    const stop = effect(() => this.showAddress());
    return () => {
      stop();
      this.stopWaiting();
      this.saver.peek().close();
    };
  }

  showAddress(): void {
    const address = `#/edit${this.saver.value.path.value ?? this.unopened.value ?? '/new'}`;
    // The address names a whole game. The tab's history keeps which of its rooms is open.
    const room = this.project.value.game.value?.room.value;
    // If the address has changed, the author is navigating away.
    if (currentAddress() !== this.address) return;
    history.replaceState({ room }, '', (this.address = address));
  }

  async open(path: string): Promise<void> {
    const request = ++this.requests;
    this.tell(null);
    try {
      const saver = await this.saverAt(path.replace(/\/$/, ''));
      if (request === this.requests) this.show(saver);
      else saver.close();
    } catch (error) {
      if (request !== this.requests) return;
      this.tell((error as Error).message);
      this.unopened.value = path;
      if (/^\/?$/.test(path)) this.waitForFile();
    }
  }

  /** Lists the drafts, and takes back the notice of a problem with the list that has passed. */
  async listRooms(): Promise<RoomList> {
    const list = await listRooms();
    if (!list.problem && this.notice.peek()[0] === this.problem) this.tell(null);
    this.problem = list.problem;
    return list;
  }

  /** Opens a map or a packed game as a new draft. */
  openText(text: string, fileName?: string): void {
    this.requests++;
    this.tell(null);
    this.show(this.newDraft(text, fileName));
  }

  /** Puts a map in place of the open one, as one undo step. */
  replaceWith(map: string, notes: readonly string[], mapFileName?: string): void {
    const saver = this.saver.peek();
    const { project, fileName, state } = saver;
    const [game, document] = [project.game.peek(), project.document.peek()];
    const old = document.text.peek();
    const text = inStyleOf(old, map);
    // Undo history is lost with the page, so the replaced room becomes a draft.
    const isKept = text !== old && state.peek().is !== 'untouched' && old !== blankRoom();
    if (isKept) {
      DraftWriter.keep({
        ...savedRoom(game ? new Project(old) : project, game?.room.peek() ?? fileName.peek()),
        note: 'before an import',
      });
    }
    document.endGesture();
    if (game) document.replaceText(text);
    else saver.replace(text, mapFileName);
    this.notice.value = [...notes, ...(isKept ? ['The room it replaced is in My rooms.'] : [])];
  }

  /** Opens the served file once it can be read, unless the author has begun another room. */
  private waitForFile(): void {
    if (this.waiting) return;
    const { signal } = (this.waiting = new AbortController());
    this.file?.watch(async () => {
      if (!(await this.file?.read().catch(() => null)) || signal.aborted) return;
      if (this.saver.peek().state.peek().is === 'untouched') return this.open('');
      this.tell(`${this.file?.name} can be read again. Open it from My rooms.`);
      this.stopWaiting();
    }, signal);
  }

  private stopWaiting(): void {
    this.waiting?.abort();
    this.waiting = undefined;
  }

  private show(saver: Saver): void {
    this.stopWaiting();
    this.current.peek().close();
    this.current.value = saver;
    this.unopened.value = null;
  }

  private async saverAt(path: string): Promise<Saver> {
    if (path === '/new') return this.blank();
    if (path.startsWith('/draft/')) return this.draft(path.slice('/draft/'.length));
    if (path.startsWith('/v')) {
      return this.newDraft((await readLink(payloadAfterVersion(path.slice('/v'.length)))).map);
    }
    const { rooms, problem } = await this.listRooms();
    if (this.file) {
      const { key } = this.file;
      const left = rooms.find(({ value }) => value.boundFor?.key === key);
      return new FileSaver(this.file, await this.file.read(), left, this.tell);
    }
    if (problem) this.tell(problem);
    this.offersTemplates.value = rooms.length === 0 && !problem;
    return rooms.length > 0 ? this.draft(rooms[0].id) : this.blank();
  }

  private async draft(id: string): Promise<Saver> {
    const unstored = DraftWriter.pendingFor(id);
    const stored = unstored ? null : await drafts.get(id);
    const room = unstored?.pending.peek() ?? stored?.value;
    if (!room) {
      throw new Error('That room is not in this browser. To send a room to someone, use Share.');
    }
    const writer = unstored ?? new DraftWriter(stored ?? undefined);
    const { fileName, text } = room;
    return new DraftSaver(new Project(text), writer, { fileName, tell: this.tell });
  }

  private newDraft(text: string, fileName?: string): Saver {
    const options = { fileName, tell: this.tell };
    const saver = new DraftSaver(new Project(text), new DraftWriter(), options);
    saver.save();
    return saver;
  }

  private blank(): Saver {
    const options = { isBlank: true, tell: this.tell };
    return new DraftSaver(new Project(), new DraftWriter(), options);
  }
}

/** A text with the byte-order mark and the line ends of another. */
function inStyleOf(model: string, text: string): string {
  return byteOrderMarkOf(model) + withoutByteOrderMark(text).split(LINE_END).join(lineEndOf(model));
}
