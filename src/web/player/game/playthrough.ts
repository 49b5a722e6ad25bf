import { signal, type Signal } from '@preact/signals';
import { destinationOf, exitsOf, exitTaken, itemsCarried } from '../../../engine/game/leaving';
import { roomNamed } from '../../../engine/game/read';
import { roomText } from '../../../engine/game/room-text';
import { kindOf } from '../../../engine/things/registry';
import type { World } from '../../../engine/world/world';
import { Inbox } from '../inbox';
import type { LiveGame } from '../loop/game';
import type { ReplayFile, Resumed, RoomFile } from '../room-file';
import {
  itemsFor,
  progressIn,
  roomsOf,
  roomToContinue,
  summaryOf,
  type GameRoom,
  type ListedRoom,
  type Summary,
} from './rooms';
import { SaveKeeper, type Scene } from './save-keeper';
import { daysAmong, isProgress, type Best, type Progress } from './save/progress';
import { withItemsGained } from './save/saved-game';
import { storeOf, type ProgressStore } from './save/store';
import type { GameSource } from './source';

/** Which room of a game is open, and what is shown over it. A dropped map is played, but is not saved. */
export class Playthrough {
  readonly source: Signal<GameSource>;
  readonly store: ProgressStore;
  readonly saves: SaveKeeper;
  readonly inbox: Inbox;
  readonly scene = signal<Scene>('title');
  /** Null while a dropped map, or a room from elsewhere, is open. */
  readonly room = signal<ListedRoom | null>(null);
  readonly game = signal<LiveGame | null>(null);
  /** The room that is loading. */
  readonly opening = signal<GameRoom | null>(null);
  /** Where the exit that the player has reached leads. */
  readonly next = signal<ListedRoom | 'ending' | null>(null);
  /** The text of that room, once it has come. */
  readonly upcoming = signal<string | undefined>(undefined);
  /** How the last opening or import went, if there is anything to say. The next one replaces it. */
  readonly notice = signal<string | null>(null);
  /** By id, for the rooms whose text has come. */
  readonly summaries = signal<ReadonlyMap<string, Summary>>(new Map());
  rooms: readonly ListedRoom[];

  private readonly roomsByFile = new WeakMap<RoomFile, GameRoom>();
  /** The own text of the room that the exit leads to, which saves reading it a second time. */
  private readAhead: { readonly room: GameRoom; readonly own: string } | null = null;
  private playsOnOpen = false;
  private requests = 0;

  /** `otherRooms` are those on offer that are not the game's own. */
  constructor(
    source: GameSource,
    leaving: AbortSignal,
    readonly otherRooms: (progress: Progress) => GameRoom[] = () => [],
  ) {
    this.source = signal(source);
    this.rooms = roomsOf(source.doc);
    this.store = storeOf(source.doc.game, source.keeping);
    this.saves = new SaveKeeper(this, leaving);
    this.inbox = new Inbox(leaving, (file) => {
      if (source.keeping === 'none' || !isProgress(file.text)) return false;
      void this.saves.importProgress(file).then((outcome) => (this.notice.value = outcome));
      return true;
    });
    this.goHome();
    if (source.replay) void this.watch(source.replay);
  }

  get isLone(): boolean {
    return this.source.value.lone !== undefined;
  }

  get toContinue(): ListedRoom {
    return roomToContinue(this.rooms, this.store.progress.value);
  }

  get hasPlayed(): boolean {
    return this.rooms.some((room) => progressIn(this.store.progress.value, room)?.at);
  }

  nameOf(room: GameRoom): string {
    return this.summaries.value.get(room.id)?.name ?? room.name;
  }

  /** Takes up a new version of what is being played. The player stays where they are. */
  follow(source: GameSource): void {
    if (source === this.source.peek()) return;
    // A game that has been saved with errors goes on as it was, under their report.
    if (source.lone && !this.isLone) return void (this.inbox.arrival.value = source.lone);
    const id = this.room.peek()?.id;
    this.rooms = roomsOf(source.doc);
    this.source.value = source;
    if (source.lone) return this.goHome();
    if (source.replay) return void this.watch(source.replay);
    void this.open(this.rooms.find((room) => room.id === id) ?? this.toContinue);
  }

  /** Starts or continues the room behind the title. */
  begin(): void {
    const opening = this.opening.value;
    const isFirstTime = this.scene.value === 'title' && !this.hasPlayed;
    if (isFirstTime && this.source.value.doc.intro?.length) this.scene.value = 'intro';
    else if (opening && this.game.value) this.playsOnOpen = true;
    else if (opening || this.room.value) this.scene.value = 'play';
    else this.enter(this.toContinue);
  }

  enter(room: GameRoom): void {
    const { store } = this;
    this.playsOnOpen = true;
    void this.open(room);
    // A room of the day that is not on offer needs no recording.
    const progress = store.progress.value;
    const kept = [...this.rooms, ...this.otherRooms(progress)].map(({ id }) => id);
    for (const id of daysAmong(Object.entries(progress.rooms))) {
      if (!kept.includes(id)) store.writeWalk(id, []);
    }
  }

  /** Goes where the exit leads. From a room that has none, it goes to the next. */
  goOn(): void {
    const next = this.next.value ?? this.leave();
    if (next === 'ending') this.scene.value = 'ending';
    else if (next) this.enter(next);
  }

  /** Goes to the title, or into a lone map. */
  goHome(): void {
    const { lone, keeping } = this.source.peek();
    this.saves.save();
    this.scene.value = lone ? 'play' : 'title';
    this.playsOnOpen = false;
    if (lone && keeping === 'none') return void (this.inbox.arrival.value = lone);
    if (this.room.value && !this.game.value?.recorder.state.finished) return;
    this.store.refresh();
    void this.open(this.toContinue);
  }

  /** Shows a replay of the whole game, from the room that it begins in. */
  async watch(replay: ReplayFile): Promise<void> {
    const { doc, packed, locate } = this.source.peek();
    const { readSettings } = await import('../../../engine/replay/open-gradually');
    const name = roomNamed(doc.rooms, readSettings(replay.text).room?.value ?? '') ?? doc.rooms[0];
    const text = roomText(doc, name, doc.files.get(name) ?? '');
    // It takes the place of whatever room was on its way.
    this.requests++;
    this.opening.value = null;
    this.inbox.arrival.value = {
      file: { name, text, locate },
      replay: { ...replay, game: packed },
    };
  }

  /** Fetches every room's text, for the list of rooms. */
  async summarize(): Promise<void> {
    const { read } = this.source.peek();
    const texts = await Promise.all(this.rooms.map(({ file }) => read(file).catch(() => null)));
    const found = texts.flatMap((text, i) =>
      text === null ? [] : [[this.rooms[i].id, summaryOf(text)] as const],
    );
    this.summaries.value = new Map([...this.summaries.peek(), ...found]);
  }

  readonly onPlay = (game: LiveGame, file: RoomFile): void => {
    const room = this.roomsByFile.get(file);
    const listed = this.rooms.find(({ id }) => id === room?.id) ?? null;
    const isResumed = this.saves.isResumed(game);
    this.saves.keep(room, game, () => this.describeFinish(listed, game));
    this.room.value = listed;
    this.game.value = game;
    this.next.value = null;
    this.upcoming.value = undefined;
    this.readAhead = null;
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
    this.saves.save();
    const next = (this.next.value = this.leave());
    if (next && next !== 'ending') void this.lookAheadTo(next);
  };

  /** If this fails, opening the room tries again. */
  private async lookAheadTo(room: ListedRoom): Promise<void> {
    const own = await this.source
      .peek()
      .read(room.file)
      .catch(() => null);
    const isWanted = room === this.next.peek() && !this.opening.peek();
    if (own === null || !isWanted) return;
    this.readAhead = { room, own };
    this.noteSummary(room, own);
    this.upcoming.value = this.textOf(room, own);
  }

  private noteSummary({ id }: GameRoom, own: string): void {
    this.summaries.value = new Map(this.summaries.peek()).set(id, summaryOf(own));
  }

  /** A room's own text, with what the game shares and the player carries. */
  private textOf(room: GameRoom, own: string): string {
    const items = itemsFor(this.rooms, this.store.progress.peek(), room);
    return room.file ? roomText(this.source.peek().doc, room.file, own, { items }) : own;
  }

  /** What a finish says of the rooms that follow. */
  private describeFinish(room: ListedRoom | null, { recorder }: LiveGame): Partial<Best> {
    if (!room || this.isLone) return {};
    const branches = exitsOf(recorder.world).some(
      (exit) => kindOf(exit).leadsTo?.(exit.fields) !== undefined,
    );
    const ends =
      destinationOf(
        this.source.peek().doc,
        room.file,
        exitTaken(recorder.world, recorder.state),
      ) === null;
    return { ...(branches && { branches }), ...(ends && { ends }) };
  }

  /** Notes that the player comes to the next room, with what they carry. Null if there is none. */
  private leave(): ListedRoom | 'ending' | null {
    const [room, game] = [this.room.peek(), this.game.peek()];
    if (!room || !game || this.isLone) return null;
    const { world, state } = game.recorder;
    const file = destinationOf(this.source.peek().doc, room.file, exitTaken(world, state));
    if (file === null) return 'ending';
    const next = this.rooms.find((one) => one.file === file);
    if (!next) {
      this.notice.value = 'This exit leads to a room that the game does not have.';
      return null;
    }
    const { store } = this;
    store.refresh();
    const items = itemsCarried(world, state);
    const before = progressIn(store.progress.peek(), next);
    const save = before?.save && withItemsGained(before.save, before.items ?? {}, items);
    store.record(next.id, { items, save, isNext: true });
    return next;
  }

  /** `news` is shown once the room has loaded. */
  async open(room: GameRoom, news: string | null = null): Promise<void> {
    const request = ++this.requests;
    const arrival = this.inbox.arrival.peek();
    const { doc, read, locate, isOwn } = this.source.peek();
    this.opening.value = room;
    const known = this.readAhead?.room === room ? this.readAhead.own : null;
    const reading = known ?? (room.load?.() ?? read(room.file!)).catch(() => null);
    const isPrepared = await this.saves.prepare(room);
    const own = isPrepared ? await reading : null;
    if (request !== this.requests) return;
    const dropped = this.inbox.arrival.peek();
    if (own === null || (dropped !== arrival && this.game.value)) {
      this.opening.value = null;
      this.playsOnOpen = false;
      if (own !== null) return;
      const advice =
        isPrepared && doc.files.size > 0
          ? `The game has no ${room.file}.`
          : 'Reload the page and try again.';
      this.notice.value = `${this.nameOf(room)} could not be loaded. ${advice}`;
      return;
    }
    this.notice.value = news;
    if (room.file && !known) this.noteSummary(room, own);
    this.store.refresh();
    const text = this.textOf(room, own);
    const resume = (world: World): Resumed => this.saves.resume(room, world, text);
    const file: RoomFile = { name: room.file ?? `${room.id}.json`, text, locate, resume, isOwn };
    this.roomsByFile.set(file, room);
    this.inbox.arrival.value = { file };
  }
}
