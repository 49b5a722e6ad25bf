import { takeSnapshot } from '../../../../engine/replay/snapshot';
import { askToPersist } from '../../../platform/storage/local';
import type { LiveGame } from '../../loop/game';
import { tallyOf } from '../../../../engine/things/tally';
import type { Best } from './progress';
import { saveGame } from './saved-game';
import type { ProgressStore } from './store';
import { packWalk } from './walk';

const EVERY_MS = 3000;

let hasAskedToPersist = false;

interface Watcher {
  /** Called when a save is refused because the stored game is a later one. */
  onBehind(): void;
  /** Gives what else to keep with the best of a finished room. */
  onFinished(): Partial<Best>;
}

/**
 * Saves one game whenever its state has changed, so an idle tab never writes. It never overwrites
 * a saved game that it has not read.
 */
export class Autosave {
  /** The state at the last write, without its tick. */
  private written: string;
  /** Chunks that later play cannot change. */
  private wholeChunks: readonly string[] = [];
  private readonly leaving = new AbortController();

  /** A game that `replacesSave` is written even before its first tick. */
  constructor(
    private readonly store: ProgressStore,
    private readonly id: string,
    private readonly game: LiveGame,
    replacesSave: boolean,
    /** The timestamp of the saved game that this tab last read or wrote. */
    public knownAt: number,
    private readonly watcher: Watcher,
  ) {
    this.written = replacesSave ? '' : this.describe();
    const { signal } = this.leaving;
    const timer = setInterval(() => this.save() || watcher.onBehind(), EVERY_MS);
    const stops = [
      game.rewind.subscribe(() => (this.wholeChunks = [])),
      game.standby.subscribe((standby) => void (standby && this.save())),
    ];
    addEventListener('pagehide', this.save, { signal });
    document.addEventListener('visibilitychange', this.save, { signal });
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    });
  }

  /** Whether another tab, or an import, has saved this room since. */
  get isBehind(): boolean {
    this.store.refresh();
    return (this.store.progress.peek().rooms[this.id]?.at ?? 0) > this.knownAt;
  }

  /** False if there was something to save, and the stored game is a later one. */
  readonly save = (): boolean => {
    const { store, id } = this;
    const { recorder, view, isBorrowed } = this.game;
    const { world, state } = recorder;
    const description = this.describe();
    if (description === this.written) return true;
    const best = state.finished
      ? {
          ticks: isBorrowed ? undefined : state.tick,
          gems: tallyOf('gems', world, state),
          secrets: tallyOf('secrets', world, state),
          ...this.watcher.onFinished(),
        }
      : undefined;
    const { isBehind } = this;
    if (isBehind && !best) return false;
    this.written = description;
    if (isBehind) {
      store.add({ rooms: { [id]: { at: 0, best } }, taught: [] });
      return true;
    }
    const chunks = best ? [] : packWalk(recorder, this.wholeChunks);
    this.wholeChunks = chunks.slice(0, -1);
    const save = best ? undefined : { ...saveGame(recorder, view.seen), isBorrowed };
    this.knownAt = store.record(id, { best, save });
    store.writeWalk(id, chunks);
    // Without this, a browser may clear the storage of a site that goes unvisited for a week.
    if (!hasAskedToPersist) askToPersist();
    hasAskedToPersist = true;
    return true;
  };

  end(): void {
    this.save();
    this.leaving.abort();
  }

  private describe(): string {
    const { world, state } = this.game.recorder;
    return JSON.stringify({ ...takeSnapshot(world, state), tick: 0 });
  }
}
