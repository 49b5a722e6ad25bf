import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Stored } from '../../../platform/storage/collection';
import { Project } from '../project';
import { DraftWriter } from './draft-writer';
import { drafts, savedRoom, type SavedRoom } from './drafts';
import type { Saver, SaveState } from './saver';
import type { FileVersion, ServedFile } from './served-file';

const PAUSE_MS = 300;
const RETRY_MS = 3000;

/** Keeps a project and the served file in sync. A draft backs up each change until it is written. */
export class FileSaver implements Saver {
  readonly project: Project;
  readonly fileName: ReadonlySignal<string>;
  readonly path = signal('');
  /** What the file holds, when both it and the project have changed. */
  readonly conflict = signal<FileVersion | null>(null);
  /** The version of the file that the project's changes were made to. */
  private readonly base = signal<FileVersion>({ text: null, version: '' });
  private readonly failure = signal<string | null>(null);
  private readonly closing = new AbortController();
  private readonly backup: DraftWriter;
  /** The text that another program last saved, which needs no copy when it is replaced. */
  private followed: string | null = null;
  private work = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  readonly state = computed((): SaveState => {
    const failure = this.failure.value;
    const isSaved = this.project.text.value === this.base.value.text;
    if (failure) {
      const fate = this.backup.failure.value ?? 'Any changes are kept in My rooms.';
      return { is: 'failed', why: `${failure} ${fate}` };
    }
    return { is: isSaved ? 'saved' : 'saving' };
  });

  /** `unsaved` is a draft of changes that an earlier page did not write to the file. */
  constructor(
    readonly file: ServedFile,
    onDisk: FileVersion,
    unsaved: Stored<SavedRoom> | undefined,
    private readonly tell: (message: string | null) => void,
  ) {
    this.fileName = signal(file.name);
    this.project = new Project(onDisk.text ?? undefined);
    this.base.value = onDisk;
    this.backup = new DraftWriter(unsaved);
    if (unsaved && unsaved.value.text !== onDisk.text) {
      this.project.replaceText(unsaved.value.text);
      this.base.value = { text: null, version: unsaved.value.boundFor!.version };
      tell(`Changes that had not reached ${file.name} are back.`);
    }
    const stop = this.project.subscribe(() => {
      if (this.isChanged()) this.backUp();
      this.syncIn(PAUSE_MS);
    });
    this.closing.signal.addEventListener('abort', stop);
    file.watch(() => this.syncIn(0), this.closing.signal);
    drafts.onChange(async (id) => {
      const isDeleted = id === this.backup.id.peek() && !(await drafts.get(id).catch(() => true));
      if (isDeleted && this.isChanged()) this.backUp();
    }, this.closing.signal);
  }

  /** Settles a conflict. The version that is not chosen becomes a draft. */
  choose(winner: 'mine' | 'file'): void {
    const theirs = this.conflict.peek();
    if (!theirs || theirs.text === null) return;
    const [loser, note] =
      winner === 'mine'
        ? [theirs.text, "the file's version"]
        : [this.project.text.peek(), "the editor's version"];
    this.keepCopy(loser, note);
    this.base.value = theirs;
    this.conflict.value = null;
    if (winner === 'file') this.project.replaceText(theirs.text);
    this.tell(`My rooms keeps ${note}.`);
    this.syncIn(0);
  }

  replace(text: string): void {
    this.project.replaceText(text);
  }

  close(): void {
    this.closing.abort();
    if (this.isChanged()) this.syncIn(0);
  }

  private isChanged(): boolean {
    return this.project.text.peek() !== this.base.peek().text;
  }

  private keepCopy(text: string, note: string): void {
    DraftWriter.keep({ ...savedRoom(new Project(text), this.file.name), note });
  }

  private backUp(): void {
    this.backup.write({
      ...savedRoom(this.project, this.file.name),
      note: 'not saved to the file',
      boundFor: { key: this.file.key, version: this.base.peek().version },
    });
  }

  private syncIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.work = this.work.then(() => this.sync())), delay);
  }

  private async sync(): Promise<void> {
    try {
      const sent = this.isChanged() && !this.conflict.peek() ? this.project.text.peek() : null;
      const { version } = this.base.peek();
      const onDisk = await (sent === null ? this.file.read() : this.file.write(sent, version));
      this.failure.value = null;
      this.reconcile(onDisk, sent);
    } catch (error) {
      this.failure.value = (error as Error).message;
      if (!this.closing.signal.aborted) this.syncIn(RETRY_MS);
    }
  }

  private reconcile(onDisk: FileVersion, sent: string | null): void {
    const { project } = this;
    const fileName = this.file.name;
    if (onDisk.text === null) {
      // Writing it again at once would undo a rename or a change of branch.
      if (this.isChanged()) this.syncIn(0);
      else this.failure.value = `${fileName} has been deleted. Your next change writes it again.`;
      this.base.value = { ...this.base.peek(), version: onDisk.version };
      this.conflict.value = null;
      return this.backUp();
    }
    const isKnown = onDisk.text === sent || onDisk.text === this.base.peek().text;
    const isOutsideChange = !isKnown && onDisk.text !== project.text.peek();
    this.conflict.value = isOutsideChange && this.isChanged() ? onDisk : null;
    // The conflict replaces any earlier notice about the file.
    if (this.conflict.peek()) return this.tell(null);
    this.base.value = onDisk;
    if (isOutsideChange) {
      // The other program may never have seen this version, and undo history is lost with the page.
      const isKept = project.text.peek() !== this.followed;
      if (isKept) this.keepCopy(project.text.peek(), 'before an outside save');
      this.replace((this.followed = onDisk.text));
      const copy = isKept ? ' The version it replaced is in My rooms.' : '';
      this.tell(`${fileName} was changed outside the editor, which has followed it.${copy}`);
    }
    if (!this.isChanged()) return void this.backup.discard();
    this.backUp();
    this.syncIn(PAUSE_MS);
  }
}
