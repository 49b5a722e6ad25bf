import { signal } from '@preact/signals';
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
const DENIED = `This browser does not let the page store anything. ${KEEP_IT}`;
const FULL = `This browser's storage is full. ${KEEP_IT}`;
const LEFT_ALONE = 'It has been left as it is, and new progress is saved beside it.';
const DAMAGED = `Your saved progress is damaged. ${LEFT_ALONE}`;
const NEWER = `Your saved progress is from a newer Roomcast. ${LEFT_ALONE}`;

/**
 * The player's progress, and the recordings beside it. It uses `localStorage`, as a closing page can
 * finish a write to nothing else. Every write merges with what is there, and nothing here throws.
 */
export class ProgressStore {
  readonly progress = signal<Progress>(NO_PROGRESS);
  /** What the player should be told, until they dismiss it. */
  readonly notice = signal<string | null>(null);
  private readonly told = new Set<string>();

  /** Merely asking for the storage may throw. */
  constructor(private readonly storage: () => Storage) {
    this.refresh();
  }

  /** Takes in whatever another tab has saved. */
  refresh(): void {
    this.attempt(() => this.read());
  }

  /** Replaces a room's saved game, and improves its best. Gives the time that it is stamped with. */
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
    this.attempt(() => {
      const key = this.read();
      const write = (): void => this.storage().setItem(key, JSON.stringify(this.progress.peek()));
      try {
        write();
      } catch {
        // Progress matters more than recordings.
        this.remove(WALK);
        write();
      }
      this.retract(FULL);
      this.retract(DENIED);
    });
  }

  /** Copies a saved game that cannot be used whole to where play will not replace it. */
  setAside(id: string): void {
    const { at, save } = this.progress.peek().rooms[id];
    this.attempt(() => this.storage().setItem(`roomcast-unread:${id}:${at}`, JSON.stringify(save)));
  }

  readWalk(id: string): string[] {
    const chunks: string[] = [];
    this.attempt(() => {
      for (let chunk; (chunk = this.storage().getItem(`${WALK}${id}:${chunks.length}`));) {
        chunks.push(chunk);
      }
    });
    return chunks;
  }

  /** Writes only the chunks that have changed. If they do not fit, the game is saved without them. */
  writeWalk(id: string, chunks: readonly string[]): void {
    try {
      const storage = this.storage();
      const keys = chunks.map((_, i) => `${WALK}${id}:${i}`);
      this.remove(`${WALK}${id}:`, keys);
      keys.forEach(
        (key, i) => storage.getItem(key) === chunks[i] || storage.setItem(key, chunks[i]),
      );
    } catch {
      // It is checked against the snapshot when it is read.
    }
  }

  /** Merges in what is stored, and gives its key: the first that holds nothing unreadable. */
  private read(): string {
    let skipped: Unreadable | null = null;
    for (let slot = 1; ; slot++) {
      const key = slot === 1 ? KEY : `${KEY}-${slot}`;
      const text = this.storage().getItem(key);
      if (text === null) {
        if (skipped) this.tellOnce(skipped === 'newer' ? NEWER : DAMAGED);
        return key;
      }
      const stored = readProgress(text);
      if (typeof stored === 'string') {
        skipped = stored;
        continue;
      }
      this.progress.value = merge(this.progress.peek(), stored);
      return key;
    }
  }

  private remove(prefix: string, except: readonly string[] = []): void {
    const storage = this.storage();
    const keys = Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? '');
    for (const key of keys) {
      if (key.startsWith(prefix) && !except.includes(key)) storage.removeItem(key);
    }
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.tellOnce((error as Error).name === 'QuotaExceededError' ? FULL : DENIED);
    }
  }

  private tellOnce(message: string): void {
    if (!this.told.has(message)) this.notice.value = message;
    this.told.add(message);
  }

  private retract(message: string): void {
    if (this.notice.peek() === message) this.notice.value = null;
    this.told.delete(message);
  }
}
