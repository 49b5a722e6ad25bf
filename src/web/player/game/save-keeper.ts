import type { ReadonlySignal, Signal } from '@preact/signals';
import { Recorder } from '../../../engine/replay/recorder';
import type { World } from '../../../engine/world/world';
import { Deferred } from '../../platform/deferred';
import type { LiveGame } from '../loop/game';
import type { Resumed, TextFile, UnreadFile } from '../room-file';
import { progressIn, type GameRoom, type ListedRoom } from './rooms';
import { Autosave } from './save/autosave';
import type { Best } from './save/progress';
import type { ProgressStore } from './save/store';

/** `watch` is a replay that was dropped on the title or the ending. */
export type Scene = 'title' | 'intro' | 'play' | 'watch' | 'ending';

/** What the keeper asks of the `Playthrough` whose saves it keeps. */
interface Host {
  readonly store: ProgressStore;
  readonly rooms: readonly ListedRoom[];
  readonly scene: Signal<Scene>;
  readonly notice: Signal<string | null>;
  readonly room: ReadonlySignal<ListedRoom | null>;
  readonly opening: ReadonlySignal<GameRoom | null>;
  readonly isLone: boolean;
  readonly toContinue: ListedRoom;
  nameOf(room: GameRoom): string;
  summarize(): Promise<void>;
  open(room: GameRoom, news?: string | null): Promise<void>;
}

const resuming = new Deferred(() => import('./save/resume'));
const transfer = new Deferred(() => import('./save/transfer'));

/** Resumes the open room from its save, saves it as it is played, and follows other tabs and imports. */
export class SaveKeeper {
  /** Null while a dropped map is open. */
  private saved: { readonly room: GameRoom; readonly autosave: Autosave } | null = null;
  /** The game that was last read from the progress, and its timestamp. */
  private resumed: { readonly recorder: Recorder; readonly at: number } | null = null;

  constructor(
    private readonly host: Host,
    leaving: AbortSignal,
  ) {
    addEventListener('focus', this.followOtherTab, { signal: leaving });
    document.addEventListener('visibilitychange', this.followOtherTab, { signal: leaving });
    leaving.addEventListener('abort', () => this.saved?.autosave.end());
  }

  save(): void {
    this.saved?.autosave.save();
  }

  /** Fetches the code that reads a saved game, if the room has one. False if it cannot be had. */
  async prepare(room: GameRoom): Promise<boolean> {
    const { store } = this.host;
    store.refresh();
    return !progressIn(store.progress.peek(), room)?.save || (await resuming.load()) !== null;
  }

  /** The saved game in a room that has been prepared, or else a new one. */
  resume(room: GameRoom, world: World, text: string): Resumed {
    const { store, notice } = this.host;
    const [id, name] = [room.id, this.host.nameOf(room)];
    this.save();
    store.refresh();
    const { save, at = 0 } = progressIn(store.progress.value, room) ?? {};
    const module = resuming.module.peek();
    const found = save && module?.resumeGame(world, text, save, store.readWalk(id));
    if (found === 'unreadable' || found?.isDisplaced) {
      store.setAside(id);
      notice.value =
        found === 'unreadable'
          ? `Your place in ${name} is damaged, or from another version of Roomcast, so it starts again. All your other progress is kept.`
          : `${name} has changed where you stood, so you are back at its start. You keep your map and all that you found.`;
    }
    const game = typeof found === 'object' ? found : { recorder: new Recorder(world, text) };
    // A save that another tab made after `prepare` was not read. With 0, it is never overwritten.
    this.resumed = { recorder: game.recorder, at: save && !module ? 0 : at };
    return game;
  }

  /** Whether a game is the one that `resume` last gave. Any other is a restart or a take-over. */
  isResumed({ recorder }: LiveGame): boolean {
    return recorder === this.resumed?.recorder;
  }

  /** Saves this game from now on, in place of the last. With no room, nothing is saved. */
  keep(room: GameRoom | undefined, game: LiveGame, onFinished: () => Partial<Best>): void {
    const before = this.saved?.autosave;
    before?.end();
    const isResumed = this.isResumed(game);
    // A restart or a take-over follows the game before it.
    const at = isResumed ? this.resumed!.at : (before?.knownAt ?? 0);
    const watcher = { onBehind: this.followOtherTab, onFinished };
    this.saved = room
      ? { room, autosave: new Autosave(this.host.store, room.id, game, !isResumed, at, watcher) }
      : null;
  }

  /** Gives a message that says how it went. */
  async importProgress(file: TextFile | UnreadFile): Promise<string> {
    const { host } = this;
    const module = await transfer.load();
    if (!module) return `${file.name} could not be added. Reload the page and try again.`;
    this.save();
    await host.summarize();
    const names = new Map(host.rooms.map((room) => [room.id, host.nameOf(room)]));
    const outcome = await module.importProgress(host.store, file, names);
    await this.catchUp();
    return outcome;
  }

  private readonly followOtherTab = (): void => {
    if (!document.hidden) void this.catchUp(true);
  };

  /** Reopens the room if another tab, or an import, has saved a later game than this tab's. */
  private async catchUp(isFromTab = false): Promise<void> {
    const { host } = this;
    const { store, scene } = host;
    store.refresh();
    if (!this.saved || host.opening.value) return;
    const { room, autosave } = this.saved;
    const { isBehind } = autosave;
    const progress = store.progress.value;
    const next = host.toContinue;
    if (scene.value === 'title')
      return isBehind || next.id !== room.id ? host.open(next) : undefined;
    if (!isBehind || scene.value !== 'play') return;

    if (progress.rooms[room.id].save) {
      const news = 'This room was played on in another tab, and has caught up with it.';
      return host.open(room, isFromTab ? news : null);
    }
    // With no next room to go on to, show the title.
    const { best, save } = progressIn(progress, next) ?? {};
    if (!host.isLone && (!host.room.value || (best && !save))) scene.value = 'title';
    return host.open(next, `${host.nameOf(room)} was finished in another tab.`);
  }
}
