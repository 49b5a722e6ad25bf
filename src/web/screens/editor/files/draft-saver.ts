import { computed, signal } from '@preact/signals';
import type { Project } from '../project';
import type { DraftWriter } from './draft-writer';
import { drafts, savedRoom } from './drafts';
import type { Saver, SaveState } from './saver';

interface Options {
  readonly fileName?: string;
  /** A room that is not worth keeping until it is changed. */
  readonly isBlank?: boolean;
  readonly tell: (message: string) => void;
}

/** Saves a project as a draft, and follows what other tabs do to that draft. */
export class DraftSaver implements Saver {
  readonly fileName = signal<string | undefined>(undefined);
  /** The file names of the texts on either side of each replacement, for undo and redo. */
  private readonly fileNames = new Map<string, string | undefined>();
  private readonly isBlank = signal(false);
  private readonly closing = new AbortController();
  private isFollowing = false;

  readonly path = computed(() => (this.isBlank.value ? null : `/draft/${this.writer.id.value}`));
  readonly state = computed((): SaveState => {
    const { failure, pending } = this.writer;
    if (failure.value) return { is: 'failed', why: failure.value };
    return { is: this.isBlank.value ? 'untouched' : pending.value ? 'saving' : 'saved' };
  });

  constructor(
    readonly project: Project,
    readonly writer: DraftWriter,
    { fileName, isBlank = false, tell }: Options,
  ) {
    this.fileName.value = fileName;
    this.isBlank.value = isBlank;
    const { signal } = this.closing;
    const stop = project.subscribe((origin) => {
      const text = project.text.peek();
      if (origin === 'history' && this.fileNames.has(text))
        this.fileName.value = this.fileNames.get(text);
      if (!this.isFollowing) this.save();
    });
    signal.addEventListener('abort', stop);
    writer.onFork = (): void =>
      tell('Another tab changed this room, so yours goes on as a copy. Both are in My rooms.');
    const catchUp = async (): Promise<void> => {
      const news = await this.follow();
      if (news) tell(news);
    };
    drafts.onChange((id) => id === writer.id.peek() && catchUp(), signal);
    // A tab that was frozen may have missed the change.
    addEventListener('visibilitychange', catchUp, { signal });
  }

  save(): void {
    this.writer.write(savedRoom(this.project, this.fileName.peek()));
    this.isBlank.value = false;
  }

  replace(text: string, fileName?: string): void {
    const { project } = this;
    const old = this.fileName.peek();
    if (fileName !== old) this.fileNames.set(project.text.peek(), old).set(text, fileName);
    this.fileName.value = fileName;
    project.replaceText(text);
  }

  close(): void {
    this.closing.abort();
    void this.writer.flush();
  }

  /** Applies another tab's change to the draft, and gives a message about it. */
  private async follow(): Promise<string | null> {
    const { writer, project } = this;
    const before = project.text.peek();
    const stored = await drafts.get(writer.id.peek()).catch(() => undefined);
    if (stored === undefined || this.isBlank.peek() || this.closing.signal.aborted) return null;
    // With changes of its own, this tab forks when it stores them.
    if (writer.pending.peek() || project.text.peek() !== before) return null;
    if (!stored) {
      this.save();
      return 'Another tab deleted this room. It is still open here, so it has been saved again.';
    }
    if (writer.hasSeen(stored)) return null;
    writer.adopt(stored);
    const { text, fileName } = stored.value;
    if (text === before) return null;
    this.isFollowing = true;
    this.replace(text, fileName);
    this.isFollowing = false;
    return 'This room is open in another tab, and has followed a change made there.';
  }
}
