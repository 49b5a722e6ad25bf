import { signal } from '@preact/signals';
import { attempt, LocalStore } from '../../../platform/storage/local';
import {
  merge,
  NO_PROGRESS,
  readProgress,
  type Progress,
  type RoomProgress,
  type Unreadable,
} from './progress';

const KEY = 'roomcast-progress';
const WALK = 'roomcast-walk:';

const KEEP_IT = 'Your progress lasts until this page closes, unless you export it from Rooms.';
const LEFT_ALONE = 'It has been left as it is, and new progress is saved beside it.';
const DAMAGED = `Your saved progress is damaged. ${LEFT_ALONE}`;
const NEWER = `Your saved progress is from a newer Roomcast. ${LEFT_ALONE}`;

/** The player's progress and recordings. Every write merges with what is stored. It never throws. */
export class ProgressStore {
  readonly progress = signal<Progress>(NO_PROGRESS);
  /** What the player should be told, until they dismiss it. */
  readonly notice = signal<string | null>(null);
  private readonly told = new Set<string>();
  private readonly local: LocalStore;

  constructor(storage?: () => Storage) {
    this.local = new LocalStore(storage);
    this.refresh();
  }

  /** Reads whatever another tab has saved. */
  refresh(): void {
    this.reportFailure(() => this.read());
  }

  /** Replaces a room's saved game, and improves its best. Gives the new timestamp. */
  record(id: string, news: Omit<RoomProgress, 'at'>): number {
    this.refresh();
    // Later than all else, even if the clock has been put back.
    const times = Object.values(this.progress.peek().rooms).map(({ at }) => at + 1);
    const at = Math.min(Math.max(Date.now(), ...times), Number.MAX_SAFE_INTEGER);
    this.add({ rooms: { [id]: { ...news, at } }, taught: [] });
    return at;
  }

  add(more: Pick<Progress, 'rooms' | 'taught'>): void {
    this.progress.value = merge(this.progress.peek(), more);
    this.reportFailure(() => {
      const key = this.read();
      const write = (): void => this.local.setJson(key, this.progress.peek());
      if (attempt(write).error) {
        // Progress matters more than recordings.
        this.remove(WALK);
        write();
      }
      this.retractFailures();
    });
  }

  /** Copies a saved game that cannot be used whole to where play will not replace it. */
  setAside(id: string): void {
    const { at, save } = this.progress.peek().rooms[id];
    this.reportFailure(() => this.local.setJson(`roomcast-unread:${id}:${at}`, save));
  }

  readWalk(id: string): string[] {
    const chunks: string[] = [];
    this.reportFailure(() => {
      for (let chunk; (chunk = this.local.get(`${WALK}${id}:${chunks.length}`));) {
        chunks.push(chunk);
      }
    });
    return chunks;
  }

  /**
   * Writes only the chunks that have changed. A failure is not reported: the game is saved without
   * them, and a recording is checked against the snapshot when it is read.
   */
  writeWalk(id: string, chunks: readonly string[]): void {
    attempt(() => {
      const keys = chunks.map((_, i) => `${WALK}${id}:${i}`);
      this.remove(`${WALK}${id}:`, keys);
      keys.forEach((key, i) => this.local.get(key) === chunks[i] || this.local.set(key, chunks[i]));
    });
  }

  /** Merges in what is stored, and gives its key: the first that holds nothing unreadable. */
  private read(): string {
    let skipped: Unreadable | null = null;
    for (let slot = 1; ; slot++) {
      const key = slot === 1 ? KEY : `${KEY}-${slot}`;
      const text = this.local.get(key);
      const stored = text === null ? null : readProgress(text);
      if (typeof stored === 'string') {
        skipped = stored;
        continue;
      }
      if (stored) this.progress.value = merge(this.progress.peek(), stored);
      else if (skipped) this.tellOnce(skipped === 'newer' ? NEWER : DAMAGED);
      return key;
    }
  }

  private remove(prefix: string, except: readonly string[] = []): void {
    for (const key of this.local.keys(prefix)) if (!except.includes(key)) this.local.remove(key);
  }

  private reportFailure(work: () => void): void {
    const { error } = attempt(work);
    if (error) this.tellOnce(`${error.message} ${KEEP_IT}`);
  }

  private tellOnce(message: string): void {
    if (!this.told.has(message)) this.notice.value = message;
    this.told.add(message);
  }

  private retractFailures(): void {
    if (this.notice.peek()?.endsWith(KEEP_IT)) this.notice.value = null;
    for (const message of this.told) if (message.endsWith(KEEP_IT)) this.told.delete(message);
  }
}
