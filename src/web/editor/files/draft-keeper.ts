import { computed, signal } from '@preact/signals';
import type { EditorDocument } from '../document';
import type { DraftWriter } from './draft-writer';
import { drafts, savedRoom } from './drafts';
import type { Keeper, SaveState } from './keeper';

interface Options {
  readonly fileName?: string;
  /** A room that is not worth keeping until it is changed. */
  readonly isBlank?: boolean;
  readonly tell: (message: string) => void;
}

/** Saves a document as a draft, and follows what other tabs do to that draft. */
export class DraftKeeper implements Keeper {
  readonly fileName?: string;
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
    readonly document: EditorDocument,
    readonly writer: DraftWriter,
    { fileName, isBlank = false, tell }: Options,
  ) {
    this.fileName = fileName;
    this.isBlank.value = isBlank;
    const { signal } = this.closing;
    const stop = document.subscribe(() => this.isFollowing || this.save());
    signal.addEventListener('abort', stop);
    writer.onFork = (): void =>
      tell('Another tab changed this room, so yours goes on as a copy. Both are in My rooms.');
    drafts.onChange(async (id) => {
      if (id === writer.id.peek() && (await this.follow())) {
        tell('This room is open in another tab, and has followed a change made there.');
      }
    }, signal);
  }

  save(): void {
    const { text, doc } = this.document;
    this.writer.write(savedRoom(text.peek(), doc.peek(), this.fileName));
    this.isBlank.value = false;
  }

  close(): void {
    this.closing.abort();
    void this.writer.flush();
  }

  private async follow(): Promise<boolean> {
    const { writer, document } = this;
    const before = document.text.peek();
    const stored = await drafts.get(writer.id.peek()).catch(() => null);
    // With changes of its own, this tab forks when it stores them.
    if (!stored || writer.pending.peek() || document.text.peek() !== before) return false;
    if (writer.hasSeen(stored)) return false;
    writer.adopt(stored);
    this.isFollowing = true;
    document.endGesture();
    document.replaceText(stored.value.text);
    this.isFollowing = false;
    return stored.value.text !== before;
  }
}
