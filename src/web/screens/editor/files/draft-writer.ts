import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { newId, type Stored } from '../../../platform/storage/collection';
import { attempt, local, type StorageError } from '../../../platform/storage/local';
import { drafts, savedRoomSchema, type SavedRoom } from './drafts';

/** A longer text is stored once a second, and goes in the journal only when the page is left. */
const QUICK_TO_STORE = 100_000;
const LONG_TEXT_DELAY_MS = 1000;
const RETRY_MS = 5000;

/**
 * The journal holds each version until IndexedDB has it. It is in `localStorage`, one key for each
 * writer, because a closing page cannot finish a write to IndexedDB.
 */
const JOURNAL = 'roomcast-journal-drafts:';
/** `over` lists the revisions that the room may overwrite. */
const entrySchema = z.object({ id: z.string(), over: z.array(z.string()), room: savedRoomSchema });

/** The writers that hold something not yet stored. They outlive the screen that made them. */
const busy = new Set<DraftWriter>();

/** Stores one draft's versions as they come, and never over a version that it has not seen. */
export class DraftWriter {
  readonly id = signal(newId());
  /** The newest version, until it is stored. */
  readonly pending = signal<SavedRoom | null>(null);
  readonly failure = signal<string | null>(null);
  /** Called when another tab has changed the draft, and this one goes on as a copy. */
  onFork?: () => void;
  /** The revisions that are this writer's to replace: the last stored, and any under way. */
  private own: string[] = [];
  private note?: string;
  private work = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    stored?: Stored<SavedRoom>,
    private readonly journalKey = JOURNAL + newId(),
  ) {
    if (stored) this.adopt(stored);
  }

  /** Stores what closed pages left in the journal. */
  static async recover(): Promise<void> {
    for (const key of attempt(() => local.keys(JOURNAL)).value ?? []) {
      const entry = attempt(() => entrySchema.parse(local.getJson(key))).value;
      if (!entry || [...busy].some(({ journalKey }) => journalKey === key)) continue;
      const writer = new DraftWriter(undefined, key);
      writer.id.value = entry.id;
      writer.own = entry.over;
      writer.write(entry.room);
    }
    await DraftWriter.flushAll();
  }

  static async flushAll(): Promise<void> {
    await Promise.all([...busy].map((writer) => writer.flush()));
  }

  static unstored(): DraftWriter[] {
    return [...busy];
  }

  /** The writer that has a version of this draft still to store, if any. */
  static pendingFor(id: string): DraftWriter | undefined {
    return [...busy].find((writer) => writer.id.peek() === id);
  }

  /** Stores a room as a draft of its own. */
  static keep(room: SavedRoom): void {
    new DraftWriter().write(room);
  }

  adopt({ id, revision, value }: Stored<SavedRoom>): void {
    this.id.value = id;
    this.own = [revision];
    this.note = value.boundFor ? undefined : value.note;
  }

  hasSeen({ revision }: Stored<SavedRoom>): boolean {
    return this.own.includes(revision);
  }

  write(room: SavedRoom): void {
    this.note = room.note ?? this.note;
    this.pending.value = room;
    busy.add(this);
    if (room.text.length > QUICK_TO_STORE) return this.flushIn(LONG_TEXT_DELAY_MS);
    this.writeJournal();
    void this.flush();
  }

  /** Ends when the newest version is stored, or has failed to be. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.work = this.work.then(() => this.store()));
  }

  /** Deletes the draft, unless another tab has changed it. The writer may be used again. */
  discard(): Promise<void> {
    this.clearPending();
    return (this.work = this.work.then(async () => {
      await drafts.delete(this.id.peek(), this.own).catch(() => false);
    }));
  }

  /** False if the pending version would be lost with the page. */
  writeJournal(): boolean {
    const room = this.pending.peek();
    if (!room) return true;
    const entry = { id: this.id.peek(), over: this.own, room: { ...room, note: this.note } };
    return !attempt(() => local.setJson(this.journalKey, entry)).error;
  }

  private flushIn(delay: number): void {
    this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  private async store(): Promise<void> {
    const room = this.pending.peek();
    if (!room) return;
    try {
      while (!(await this.put(room))) {
        const other = await drafts.get(this.id.peek()).catch(() => null);
        if (other?.value.text === room.text) this.adopt(other);
        else this.fork();
      }
      this.failure.value = null;
      if (this.pending.peek() === room) this.clearPending();
    } catch (error) {
      if (!this.pending.peek()) return;
      this.failure.value = (error as StorageError).message;
      this.flushIn(RETRY_MS);
    }
  }

  private async put(room: SavedRoom): Promise<boolean> {
    const revision = newId();
    const over = this.own;
    // Should the page close now, the write may land or not, and the journal must allow for both.
    this.own = [...over, revision];
    if (room.text.length <= QUICK_TO_STORE) this.writeJournal();
    let isWritten = false;
    try {
      const value = { ...room, note: this.note };
      return (isWritten = await drafts.put({ id: this.id.peek(), revision, value }, over));
    } finally {
      this.own = isWritten ? [revision] : over;
    }
  }

  private fork(): void {
    this.own = [];
    this.note = 'copy';
    this.id.value = newId();
    this.onFork?.();
  }

  private clearPending(): void {
    this.pending.value = this.failure.value = null;
    busy.delete(this);
    attempt(() => local.remove(this.journalKey));
  }
}

function writeJournals(): boolean {
  return [...busy].map((writer) => writer.writeJournal() && !writer.failure.peek()).every(Boolean);
}

addEventListener('pagehide', writeJournals);
// A phone may end a hidden page with no further event.
document.addEventListener('visibilitychange', () => {
  writeJournals();
  void DraftWriter.flushAll();
});
addEventListener('beforeunload', (event) => {
  if (!writeJournals()) event.preventDefault();
});
