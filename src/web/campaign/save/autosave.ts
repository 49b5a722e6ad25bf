import type { Game } from '../../play/game';
import { tallyOf } from '../../play/tally';
import { saveGame } from './saved-game';
import type { ProgressStore } from './store';
import { packWalk } from './walk';

const EVERY_MS = 3000;

/** Saves one game whenever it has moved on, so a tab that stands idle never writes. */
export class Autosave {
  /** The stamp of its last write. */
  savedAt = 0;
  private savedTick: number;
  /** Chunks that later play cannot change. */
  private wholeChunks: readonly string[] = [];
  private readonly leaving = new AbortController();

  /** A game that `replacesSave` is written even before its first tick. */
  constructor(
    private readonly store: ProgressStore,
    private readonly id: string,
    readonly game: Game,
    replacesSave: boolean,
  ) {
    this.savedTick = replacesSave ? -1 : game.recorder.state.tick;
    const { signal } = this.leaving;
    const timer = setInterval(this.save, EVERY_MS);
    const stops = [
      game.rewind.subscribe(() => (this.wholeChunks = [])),
      game.standby.subscribe((standby) => standby && this.save()),
    ];
    addEventListener('pagehide', this.save, { signal });
    document.addEventListener('visibilitychange', this.save, { signal });
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    });
  }

  readonly save = (): void => {
    const { store, id } = this;
    const { recorder, view, isBorrowed } = this.game;
    const { world, state } = recorder;
    if (state.tick === this.savedTick) return;
    this.savedTick = state.tick;
    if (state.finished) {
      const [gems, secrets] = [tallyOf('gems', world, state), tallyOf('secrets', world, state)];
      const ticks = isBorrowed ? undefined : state.tick;
      this.savedAt = store.record(id, { best: { ticks, gems, secrets } });
      store.writeWalk(id, []);
      return;
    }
    const chunks = packWalk(recorder, this.wholeChunks);
    this.wholeChunks = chunks.slice(0, -1);
    this.savedAt = store.record(id, { save: { ...saveGame(recorder, view.seen), isBorrowed } });
    store.writeWalk(id, chunks);
  };

  end(): void {
    this.save();
    this.leaving.abort();
  }
}
