import { signal } from '@preact/signals';
import { Recorder } from '../../engine/replay/recorder';
import type { World } from '../../engine/world/world';
import type { Game } from '../play/game';
import { Inbox } from '../play/inbox';
import type { Resumed, RoomFile } from '../play/room-file';
import { roomOfTheDay } from './daily';
import { ROOMS, roomToContinue, type CampaignRoom } from './rooms';
import { Autosave } from './save/autosave';
import { resumeGame } from './save/saved-game';
import { ProgressStore } from './save/store';

type Scene = 'title' | 'play' | 'ending';

/** One for the page, so that progress which cannot be stored outlasts a visit to the editor. */
const store = new ProgressStore(() => localStorage);

/** Which room is open, and what is shown over it. A file from elsewhere is a guest, and is not saved. */
export class Campaign {
  readonly store = store;
  readonly inbox: Inbox;
  readonly scene = signal<Scene>('title');
  /** Null while a guest is open. */
  readonly room = signal<CampaignRoom | null>(null);
  readonly game = signal<Game | null>(null);

  private readonly roomsByFile = new WeakMap<RoomFile, CampaignRoom>();
  private autosave: Autosave | null = null;
  private resumed: Recorder | null = null;
  private isOpening = false;
  private playsOnOpen = false;
  private requests = 0;
  /** When the open room's saved game was written, as far as this tab has read or written it. */
  private knownAt = 0;

  constructor(leaving: AbortSignal) {
    this.inbox = new Inbox(leaving);
    const catchUp = (): void => void (document.hidden || this.catchUp());
    addEventListener('focus', catchUp, { signal: leaving });
    document.addEventListener('visibilitychange', catchUp, { signal: leaving });
    leaving.addEventListener('abort', () => this.autosave?.end());
    this.toTitle();
  }

  /** Starts or continues the room behind the title. */
  begin(): void {
    if (this.isOpening && this.game.value) this.playsOnOpen = true;
    else if (this.isOpening || this.room.value) this.scene.value = 'play';
    else this.enter(roomToContinue(store.progress.value));
  }

  enter(room: CampaignRoom): void {
    this.playsOnOpen = true;
    void this.open(room);
  }

  goOn(): void {
    const next = ROOMS[ROOMS.indexOf(this.room.value!) + 1] as CampaignRoom | undefined;
    if (next) this.enter(next);
    else this.scene.value = 'ending';
  }

  toTitle(): void {
    this.autosave?.save();
    this.scene.value = 'title';
    this.playsOnOpen = false;
    if (this.room.value && !this.game.value?.recorder.state.finished) return;
    store.refresh();
    void this.open(roomToContinue(store.progress.value));
  }

  async enterRoomOfTheDay(): Promise<void> {
    const request = ++this.requests;
    const file = await roomOfTheDay(new Date()).catch(() => null);
    if (request !== this.requests) return;
    this.isOpening = false;
    if (file) this.inbox.arrival.value = { file };
    else store.notice.value = 'The room of the day could not be made.';
  }

  /** Opens the room anew if the progress holds a later game than this tab's. */
  catchUp(): void {
    store.refresh();
    const room = this.room.value;
    if (!room || this.isOpening) return;
    const wanted = this.scene.value === 'title' ? roomToContinue(store.progress.value) : room;
    const at = store.progress.value.rooms[room.id]?.at ?? 0;
    const isBehind = at > Math.max(this.knownAt, this.autosave?.savedAt ?? 0);
    if (!isBehind && wanted === room) return;
    if (this.scene.value === 'play') {
      store.notice.value = 'This room was played on in another tab, and has caught up with it.';
    }
    void this.open(wanted);
  }

  readonly onPlay = (game: Game, file: RoomFile): void => {
    const room = this.roomsByFile.get(file) ?? null;
    this.autosave?.end();
    this.autosave = room && new Autosave(store, room.id, game, game.recorder !== this.resumed);
    this.room.value = room;
    this.game.value = game;
    this.isOpening = false;
    if (!room || this.playsOnOpen) this.scene.value = 'play';
    this.playsOnOpen = false;
  };

  readonly onFinish = (): void => {
    this.autosave?.save();
    // So that the next room is at hand when it is asked for. If this fails, that tries again.
    if (this.room.value) ROOMS[ROOMS.indexOf(this.room.value) + 1]?.load().catch(() => undefined);
  };

  private async open(room: CampaignRoom): Promise<void> {
    const request = ++this.requests;
    const arrival = this.inbox.arrival.peek();
    this.isOpening = true;
    const text = await room.load().catch(() => null);
    if (request !== this.requests) return;
    const dropped = this.inbox.arrival.peek();
    if (text === null || (dropped !== arrival && this.game.value)) {
      this.isOpening = this.playsOnOpen = false;
      if (text !== null) return;
      store.notice.value = `${room.name} could not be loaded. Reload the page and try again.`;
      return;
    }
    const resume = (world: World): Resumed => {
      const game = this.savedGame(room, world, text) ?? { recorder: new Recorder(world, text) };
      this.resumed = game.recorder;
      return game;
    };
    const file: RoomFile = { name: `${room.id}.json`, text, locate: () => null, resume };
    this.roomsByFile.set(file, room);
    this.inbox.arrival.value = { file };
  }

  private savedGame({ id, name }: CampaignRoom, world: World, text: string): Resumed | null {
    this.autosave?.save();
    store.refresh();
    const { save, at = 0 } = store.progress.value.rooms[id] ?? {};
    this.knownAt = at;
    const game = save && resumeGame(world, text, save, store.readWalk(id));
    if (typeof game !== 'string') return game ?? null;
    if (game === 'unreadable') store.setAside(id);
    const cause =
      game === 'changed'
        ? `${name} has changed since you were last in it`
        : `Your place in ${name} is damaged, or from another version of Roomcast`;
    store.notice.value = `${cause}, so it starts again. All your other progress is kept.`;
    return null;
  }
}
