import { signal, type Signal } from '@preact/signals';
import { attempt, LocalStore } from '../../../platform/storage/local';
import {
  merge,
  noProgress,
  readProgress,
  type Progress,
  type RoomProgress,
  type Unreadable,
} from './progress';

/** By their keys. They last as long as the page, so that progress which cannot be stored outlasts a visit to the editor. */
const stores = new Map<string, ProgressStore>();

/**
 * Every game's keys begin differently, so that none can touch another's. The site's own game keeps
 * the shortest, which no game from a link or a file can be given.
 */
export function storeOf(game: string, keeping: 'named' | 'site' | 'none'): ProgressStore {
  if (keeping === 'none') return new ProgressStore(game, null);
  const prefix = keeping === 'site' ? 'roomcast-' : `roomcast-game:${encodeURIComponent(game)}:`;
  if (!stores.has(prefix)) stores.set(prefix, new ProgressStore(game, new LocalStore(), prefix));
  return stores.get(prefix)!;
}

const KEEP_IT = 'Your progress lasts until this page closes, unless you export it from Rooms.';
const LEFT_ALONE = 'It has been left as it is, and new progress is saved beside it.';
const DAMAGED = `Your saved progress is damaged. ${LEFT_ALONE}`;
const NEWER = `Your saved progress is from a newer Roomcast. ${LEFT_ALONE}`;

/** The player's progress and recordings. Every write merges with what is stored. It never throws. */
export class ProgressStore {
  readonly progress: Signal<Progress>;
  /** What the player should be told, until they dismiss it. */
  readonly notice = signal<string | null>(null);
  private readonly told = new Set<string>();

  /** Without `local`, nothing is stored. */
  constructor(
    readonly game: string,
    private readonly local: LocalStore | null,
    private readonly prefix = 'roomcast-',
  ) {
    this.progress = signal(noProgress(game));
    this.refresh();
  }

  /** Reads whatever another tab has saved. */
  refresh(): void {
    this.reportFailure(() => this.read());
  }

  /** Replaces a room's saved game, and improves its best. Its items stay unless given. Gives the new timestamp. */
  record(id: string, news: Omit<RoomProgress, 'at'>): number {
    this.refresh();
    // Later than all else, even if the clock has been put back.
    const times = Object.values(this.progress.peek().rooms).map(({ at }) => at + 1);
    const at = Math.min(Math.max(Date.now(), ...times), Number.MAX_SAFE_INTEGER);
    const { items } = this.progress.peek().rooms[id] ?? {};
    this.add({ rooms: { [id]: { ...(items && { items }), ...news, at } }, taught: [] });
    return at;
  }

  add(more: Pick<Progress, 'rooms' | 'taught'>): void {
    this.progress.value = merge(this.progress.peek(), more);
    this.reportFailure(() => {
      const key = this.read();
      const write = (): void => this.local?.setJson(key, this.progress.peek());
      if (attempt(write).error) {
        // Progress matters more than recordings.
        this.remove(`${this.prefix}walk:`);
        write();
      }
      this.retractFailures();
    });
  }

  /** Copies a saved game that cannot be used whole to where play will not replace it. */
  setAside(id: string): void {
    const { at, save } = this.progress.peek().rooms[id];
    this.reportFailure(() => this.local?.setJson(`${this.prefix}unread:${id}:${at}`, save));
  }

  readWalk(id: string): string[] {
    const chunks: string[] = [];
    this.reportFailure(() => {
      for (let chunk; (chunk = this.local?.get(`${this.prefix}walk:${id}:${chunks.length}`));) {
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
      const walk = `${this.prefix}walk:${id}:`;
      const keys = chunks.map((_, i) => walk + i);
      this.remove(walk, keys);
      keys.forEach(
        (key, i) => this.local?.get(key) === chunks[i] || this.local?.set(key, chunks[i]),
      );
    });
  }

  /** Merges in what is stored, and gives its key: the first that holds nothing unreadable. */
  private read(): string {
    let skipped: Unreadable | null = null;
    for (let slot = 1; ; slot++) {
      const key = `${this.prefix}progress${slot === 1 ? '' : `-${slot}`}`;
      const text = this.local?.get(key) ?? null;
      const stored = text === null ? null : readProgress(text);
      if (typeof stored === 'string') {
        skipped = stored;
        continue;
      }
      // A site's own game may have been replaced by another.
      if (stored && stored.game !== this.game) continue;
      if (stored) this.progress.value = merge(this.progress.peek(), stored);
      else if (skipped) this.tellOnce(skipped === 'newer' ? NEWER : DAMAGED);
      return key;
    }
  }

  private remove(prefix: string, except: readonly string[] = []): void {
    for (const key of this.local?.keys(prefix) ?? [])
      if (!except.includes(key)) this.local?.remove(key);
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
