import { signal } from '@preact/signals';
import { Recorder } from '../../../engine/replay/recorder';
import type { World } from '../../../engine/world/world';
import { Deferred } from '../../platform/deferred';
import type { LiveGame } from '../../player/loop/game';
import { Inbox } from '../../player/inbox';
import type { Resumed, RoomFile, TextFile, UnreadFile } from '../../player/room-file';
import { daysOnOffer, ROOMS, roomToContinue, type CampaignRoom, type GameRoom } from './rooms';
import { Autosave } from './save/autosave';
import { daysAmong, isProgress } from './save/progress';
import { resumeGame } from './save/saved-game';
import { ProgressStore } from './save/store';

/** `watch` is a replay that was dropped on the title or the ending. */
type Scene = 'title' | 'play' | 'watch' | 'ending';

/** One for the page, so that progress which cannot be stored outlasts a visit to the editor. */
const store = new ProgressStore();

const transfer = new Deferred(() => import('./save/transfer'));

/** Which room is open, and what is shown over it. A dropped file is played, but is not saved. */
export class Campaign {
  readonly store = store;
  readonly inbox: Inbox;
  readonly scene = signal<Scene>('title');
  /** Null while a dropped file or a room of the day is open. */
  readonly room = signal<CampaignRoom | null>(null);
  readonly game = signal<LiveGame | null>(null);
  /** The room that is loading. */
  readonly opening = signal<GameRoom | null>(null);
  /** How the last opening or import went, if there is anything to say. The next one replaces it. */
  readonly notice = signal<string | null>(null);

  private readonly roomsByFile = new WeakMap<RoomFile, GameRoom>();
  /** Null while a dropped file is open. */
  private saved: { readonly room: GameRoom; readonly autosave: Autosave } | null = null;
  /** The game that was last read from the progress, and its timestamp. */
  private resumed: { readonly recorder: Recorder; readonly at: number } | null = null;
  private playsOnOpen = false;
  private requests = 0;

  constructor(leaving: AbortSignal) {
    this.inbox = new Inbox(leaving, (file) => {
      if (!isProgress(file.text)) return false;
      void this.importProgress(file).then((outcome) => (this.notice.value = outcome));
      return true;
    });
    addEventListener('focus', this.followOtherTab, { signal: leaving });
    document.addEventListener('visibilitychange', this.followOtherTab, { signal: leaving });
    leaving.addEventListener('abort', () => this.saved?.autosave.end());
    this.toTitle();
  }

  /** Starts or continues the room behind the title. */
  begin(): void {
    const opening = this.opening.value;
    if (opening && this.game.value) this.playsOnOpen = true;
    else if (opening || this.room.value) this.scene.value = 'play';
    else this.enter(roomToContinue(store.progress.value));
  }

  enter(room: GameRoom): void {
    this.playsOnOpen = true;
    void this.open(room);
    // A room of the day that is not on offer needs no recording.
    const progress = store.progress.value;
    const offered = daysOnOffer(progress, new Date()).map(({ id }) => id);
    for (const id of daysAmong(Object.entries(progress.rooms))) {
      if (!offered.includes(id)) store.writeWalk(id, []);
    }
  }

  goOn(): void {
    const next = ROOMS[ROOMS.indexOf(this.room.value!) + 1] as CampaignRoom | undefined;
    if (next) this.enter(next);
    else this.scene.value = 'ending';
  }

  toTitle(): void {
    this.saved?.autosave.save();
    this.scene.value = 'title';
    this.playsOnOpen = false;
    if (this.room.value && !this.game.value?.recorder.state.finished) return;
    store.refresh();
    void this.open(roomToContinue(store.progress.value));
  }

  /** Gives a message that says how it went. */
  async importProgress(file: TextFile | UnreadFile): Promise<string> {
    const module = await transfer.load();
    if (!module) return `${file.name} could not be added. Reload the page and try again.`;
    this.saved?.autosave.save();
    const outcome = await module.importProgress(store, file);
    await this.catchUp();
    return outcome;
  }

  readonly onPlay = (game: LiveGame, file: RoomFile): void => {
    const room = this.roomsByFile.get(file);
    const before = this.saved?.autosave;
    before?.end();
    // Any other game in a saved room is a restart or a take-over, and follows the one before.
    const isResumed = game.recorder === this.resumed?.recorder;
    const at = isResumed ? this.resumed!.at : (before?.knownAt ?? 0);
    this.saved = room
      ? { room, autosave: new Autosave(store, room.id, game, !isResumed, at, this.followOtherTab) }
      : null;
    this.room.value = ROOMS.find((one) => one === room) ?? null;
    this.game.value = game;
    // Another room was asked for while this one's pictures loaded.
    if (room && room !== (this.opening.value ?? room)) return;
    this.opening.value = null;
    if (!isResumed || this.playsOnOpen || this.scene.value === 'watch') this.scene.value = 'play';
    this.playsOnOpen = false;
  };

  readonly onWatch = (isWatching: boolean): void => {
    if (this.scene.value !== 'play') this.scene.value = isWatching ? 'watch' : 'title';
  };

  readonly onFinish = (): void => {
    this.saved?.autosave.save();
    // Preloads the next room. If this fails, opening the room tries again.
    if (this.room.value) ROOMS[ROOMS.indexOf(this.room.value) + 1]?.load().catch(() => undefined);
  };

  private readonly followOtherTab = (): void => {
    if (!document.hidden) void this.catchUp(true);
  };

  /** Reopens the room if another tab, or an import, has saved a later game than this tab's. */
  private async catchUp(isFromTab = false): Promise<void> {
    store.refresh();
    if (!this.saved || this.opening.value) return;
    const { room, autosave } = this.saved;
    const { isBehind } = autosave;
    const progress = store.progress.value;
    const next = roomToContinue(progress);
    if (this.scene.value === 'title')
      return isBehind || next !== room ? this.open(next) : undefined;
    if (!isBehind || this.scene.value !== 'play') return;

    if (progress.rooms[room.id].save) {
      const news = 'This room was played on in another tab, and has caught up with it.';
      return this.open(room, isFromTab ? news : null);
    }
    // With no next room to go on to, show the title.
    const { best, save } = progress.rooms[next.id] ?? {};
    if (!this.room.value || (best && !save)) this.scene.value = 'title';
    return this.open(next, `${room.name} was finished in another tab.`);
  }

  /** `news` is shown once the room has loaded. */
  private async open(room: GameRoom, news: string | null = null): Promise<void> {
    const request = ++this.requests;
    const arrival = this.inbox.arrival.peek();
    this.opening.value = room;
    const text = await room.load().catch(() => null);
    if (request !== this.requests) return;
    const dropped = this.inbox.arrival.peek();
    if (text === null || (dropped !== arrival && this.game.value)) {
      this.opening.value = null;
      this.playsOnOpen = false;
      if (text !== null) return;
      this.notice.value = `${room.name} could not be loaded. Reload the page and try again.`;
      return;
    }
    this.notice.value = news;
    const resume = (world: World): Resumed => this.resume(room, world, text);
    const file: RoomFile = { name: `${room.id}.json`, text, locate: () => null, resume };
    this.roomsByFile.set(file, room);
    this.inbox.arrival.value = { file };
  }

  private resume({ id, name }: GameRoom, world: World, text: string): Resumed {
    this.saved?.autosave.save();
    store.refresh();
    const { save, at = 0 } = store.progress.value.rooms[id] ?? {};
    const found = save && resumeGame(world, text, save, store.readWalk(id));
    if (found === 'unreadable' || found?.isDisplaced) {
      store.setAside(id);
      this.notice.value =
        found === 'unreadable'
          ? `Your place in ${name} is damaged, or from another version of Roomcast, so it starts again. All your other progress is kept.`
          : `${name} has changed where you stood, so you are back at its start. You keep your map and all that you found.`;
    }
    const game = typeof found === 'object' ? found : { recorder: new Recorder(world, text) };
    this.resumed = { recorder: game.recorder, at };
    return game;
  }
}
