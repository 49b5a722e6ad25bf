import { signal } from '@preact/signals';
import { loadMap, type LoadedMap } from '../../../engine/map/load';
import { Report } from '../../../engine/map/report';
import { Recorder, recorderAfterReload } from '../../../engine/replay/recorder';
import { startAt, type StartPose } from '../../../engine/sim/start';
import type { World } from '../../../engine/world/world';
import { Deferred } from '../../platform/deferred';
import type { Controls } from '../../platform/input/controls';
import type { Stage } from '../../platform/render/stage';
import { download } from '../../ui/download';
import { LiveGame, type Standby } from './game';
import type { Feedback } from '../hud/feedback-panel';
import {
  withoutExtension,
  type Arrival,
  type ReplayFile,
  type Resumed,
  type RoomFile,
  type TextFile,
} from '../room-file';
import { loadWatching, type Watching } from '../viewer/watching';

export const NO_RECORDING = 'The start of this walk was not kept, so it has no replay.';

const nextRoom = new Deferred(() => import('../../platform/render/next-room'));

export interface RoomListener {
  /** A room has loaded, and is being played or watched. */
  readonly onOpen?: (file: RoomFile, world: World) => void;
  /** A game has begun: on opening, on a restart, or by taking over a replay. */
  readonly onPlay?: (game: LiveGame, file: RoomFile) => void;
  /** The viewer has opened, or has closed and left the game as it was. */
  readonly onWatch?: (isWatching: boolean) => void;
  /** The player, and not a replay, has reached the exit. After a rewind they may do so again. */
  readonly onFinish?: (recorder: Recorder) => void;
}

interface LoadedRoom {
  readonly file: RoomFile;
  readonly world: World;
  readonly start?: StartPose;
}

/** Plays or shows whichever room arrived last. A faulty one leaves all as it was. */
export class RoomPlayer {
  /** While a replay is watched, the game waits. */
  readonly game = signal<LiveGame | null>(null);
  readonly watching = signal<Watching | null>(null);
  readonly feedback = signal<Feedback | null>(null);
  /** The name of a replay that is being read. */
  readonly opening = signal<string | null>(null);
  /** Whether the player has yet to agree that taking over gives up their walk. */
  readonly asksToTakeOver = signal(false);
  /** What waits until the player has agreed to leave a test that is not saved. */
  readonly afterTest = signal<(() => void) | null>(null);
  /** The game's room. */
  room: LoadedRoom | null = null;
  /** The room on the screen, which is another while a replay of another is watched. */
  shown: LoadedRoom | null = null;
  private prepared?: LoadedMap;
  private arrivedReplay?: TextFile;
  /** The text of the last replay that was downloaded or given up. */
  private settledText?: string;
  private standby: Standby | null = null;
  /** Each request aborts the one before. */
  private request = new AbortController();

  constructor(
    private readonly stage: Stage,
    readonly controls: Controls,
    private readonly listener: () => RoomListener,
  ) {}

  /** The replay that is watched, if leaving it would lose what the viewer has written. */
  get unsavedTest(): ReplayFile | null {
    const replay = this.watching.value?.replay;
    return replay?.isWritten && replay.text !== this.settledText ? replay : null;
  }

  /** Makes another room of this game ready, so that it opens at once. Without one, it lets go of the last. */
  async prepare(text?: string): Promise<void> {
    const { stage, room } = this;
    stage.expect(null);
    this.prepared = text === undefined ? undefined : loadMap(text);
    const world = this.prepared?.world;
    const module = world && (await nextRoom.load());
    if (module && room && world === this.prepared?.world)
      stage.expect(new module.NextRoom(stage, world, room.file.locate));
  }

  /** If the player does not fit at `start`, the map's own start is used. */
  async open(arrival: Arrival, start?: StartPose): Promise<void> {
    const { file } = arrival;
    if ('error' in file) return this.refuse(file.name, file.error);
    const isEdit = file.isEdit === true && file.name === this.room?.file.name;
    const isSameReplay = arrival.replay?.text === this.arrivedReplay?.text;
    // A test that is being written follows the edits to its map.
    const replay = (isEdit && isSameReplay && this.unsavedTest) || arrival.replay;
    if (!replay?.isWritten && this.asksAboutTest(() => void this.open(arrival, start))) return;
    if (replay && file === this.room?.file) return this.watch(replay);
    const { name, notes = [] } = file;
    const { world, problems } =
      this.prepared?.text === file.text ? this.prepared : loadMap(file.text);
    const title = world ? `${name} plays, with warnings` : `${name} cannot be played`;
    let feedback = (this.feedback.value = { title, file: name, problems, remarks: notes });
    if (!world) return;

    // A player who took over a replay keeps playing when the map is saved again.
    const playsOn = isEdit && !this.watching.value && isSameReplay;
    const request = this.newRequest();
    const watching = replay && !playsOn ? await this.load(replay, file.text, request) : null;
    if (request.aborted || (replay && !playsOn && !watching && this.room)) return;

    const isReady = await this.stage.pictures.loadSoon(
      world,
      file.locate,
      ({ missing, faults }) => {
        if (missing.length + faults.length === 0) return;
        // Feedback on a later file is not to be replaced.
        if ((this.feedback.value ?? feedback) !== feedback) return;
        const remarks = missing.map((picture) => `The picture ${picture} could not be loaded.`);
        const report = new Report();
        for (const { at, message } of faults) report.warn(at, message);
        this.feedback.value = feedback = {
          ...feedback,
          problems: [...problems, ...report.problems(file.text)],
          remarks: [...notes, ...remarks],
        };
      },
    );
    if (!isReady) return;
    this.stage.enter(world);

    const room = { file, world, start: start && startAt(world, start) ? start : undefined };
    if (watching && this.room && !isEdit) return this.show(watching, room);

    const viewerBefore = this.watching.value?.viewer;
    const player = isEdit ? this.game.value?.recorder.state.player : undefined;
    this.room = room;
    this.arrivedReplay = arrival.replay;
    const saved = file.resume?.(world);
    if (saved) this.play(saved);
    else if (player) this.play({ recorder: recorderAfterReload(world, file.text, player) });
    else this.beginAgain();
    if (watching) this.show(watching, room);
    if (watching && isEdit && viewerBefore) watching.viewer.resumeFrom(viewerBefore);
    this.listener().onOpen?.(file, world);
  }

  /** Shows a replay of the open room. */
  async watch(replay: ReplayFile, isOwn = false): Promise<void> {
    const { room } = this;
    const watching = room && (await this.load(replay, room.file.text, this.newRequest()));
    if (!watching || room !== this.room || !(await this.loadPicturesAgain())) return;
    // A failure to open an earlier replay, or to solve, is out of date.
    if (this.feedback.value?.file === '') this.feedback.value = null;
    this.show({ ...watching, isOwn }, room);
  }

  /** In place of the replay that is watched, shows another of the same map or game, or another part of it. */
  async watchAnother(replay: ReplayFile): Promise<void> {
    const { file } = this.shown!;
    const { room, mapText } = this.watching.value!.parts[replay.part ?? 0];
    const other = room ? { name: room.file, text: mapText, locate: file.locate } : null;
    if (!other && this.shown === this.room) return this.watch(replay);
    return this.open({ file: other ?? { ...file, isEdit: false }, replay });
  }

  watchRecording(): void {
    const recording = this.recording();
    if (recording) void this.watch(recording, !this.game.value!.isBorrowed);
  }

  /** Goes back to the game as it was left. */
  async closeViewer(): Promise<void> {
    const watching = this.watching.value;
    if (!watching || this.asksAboutTest(() => void this.closeViewer())) return;
    if (this.shown !== this.room) {
      watching.viewer.stop();
      if (!(await this.loadPicturesAgain())) return;
      this.feedback.value = null;
    }
    this.halt();
    this.shown = this.room;
    this.watching.value = null;
    this.settledText = undefined;
    this.controls.engage();
    this.game.value?.start();
    this.listener().onWatch?.(false);
  }

  /** Takes over at once if that loses nothing, and otherwise asks. */
  askToTakeOver(): void {
    if (this.asksAboutTest(() => this.askToTakeOver())) return;
    const { viewer, isOwn } = this.watching.value!;
    const { recorder } = this.game.value!;
    const goesOn = isOwn && viewer.tick.value >= recorder.state.tick;
    const staysSaved = this.shown !== this.room && this.room!.file.resume;
    if (goesOn || staysSaved || recorder.state.finished || !recorder.hasBegun) {
      return this.takeOver();
    }
    viewer.pause();
    this.asksToTakeOver.value = true;
  }

  /** Plays on from the viewer's tick, with the replay so far as the recording. */
  takeOver(): void {
    const { viewer, isOwn } = this.watching.value!;
    const { recorder } = viewer.playback;
    const [before, room] = [this.room, this.shown!];
    const { seen } = viewer.view;
    if (room === before) seen.add(this.game.value!.view.seen);
    this.room = room;
    recorder.playhead.seek(viewer.tick.value);
    this.play({ recorder, seen, isBorrowed: !isOwn && viewer.tick.value > 0 });
    if (room !== before) this.listener().onOpen?.(room.file, room.world);
  }

  /** Begins the room anew. Unless it is finished, the first call only asks for `key` a second time. */
  restart(key: string): void {
    if (!this.game.value || this.watching.value) return;
    const { state, readout } = this.game.value.view;
    const question = `Press ${key || 'it'} again to start this room over.`;
    if (!state.finished && readout.toast.value !== question) return readout.say(question);
    this.beginAgain();
  }

  beginAgain(): void {
    const { room } = this;
    if (room) this.play({ recorder: new Recorder(room.world, room.file.text, room.start) });
  }

  /** Stops time in this game and any later one. Null lets it run. */
  hold(standby: Standby | null): void {
    this.standby = standby;
    this.game.value?.hold(standby);
  }

  /** Captures the mouse, as a click on the picture does. A browser may refuse. */
  takePointer(): void {
    this.stage.canvas.click();
  }

  /** Downloads the replay that is being watched, or else the game's recording. */
  downloadRecording(): void {
    const recording = this.watching.value?.replay ?? this.recording();
    if (recording) download(recording.name, recording.text);
    this.settledText = recording?.text;
  }

  /** Goes on with what was waiting, whether or not the test has been downloaded. */
  leaveTest(): void {
    const goOn = this.afterTest.value;
    this.settledText = this.watching.value?.replay.text;
    this.afterTest.value = null;
    goOn?.();
  }

  tell(title: string, remark: string): void {
    this.feedback.value = { title, file: '', problems: [], remarks: remark.split('\n') };
  }

  destroy(): void {
    this.newRequest();
    this.halt();
    this.prepared = undefined;
    this.stage.destroy();
  }

  /** False if there is no test to lose. Otherwise `goOn` waits for the answer. */
  private asksAboutTest(goOn: () => void): boolean {
    if (!this.unsavedTest) return false;
    this.watching.value!.viewer.pause();
    this.afterTest.value = goOn;
    return true;
  }

  /** The walk so far, named after its map. If there is none, the player is told why. */
  private recording(): TextFile | null {
    if (!this.room || !this.game.value) return null;
    const { recorder, view } = this.game.value;
    const name = `${withoutExtension(this.room.file.name)}.replay`;
    if (recorder.isWhole) return { name, text: recorder.toText() };
    view.readout.say(NO_RECORDING);
    return null;
  }

  private newRequest(): AbortSignal {
    this.request.abort();
    this.request = new AbortController();
    this.opening.value = null;
    return this.request.signal;
  }

  /** Null if it was overtaken, or has a fault, which is then reported. */
  private async load(
    replay: ReplayFile,
    mapText: string,
    request: AbortSignal,
  ): Promise<Watching | null> {
    this.opening.value = replay.name;
    const loaded = await loadWatching(replay, mapText, this.stage, request);
    if (request.aborted) return null;
    this.opening.value = null;
    if (typeof loaded !== 'string') return loaded;
    this.refuse(replay.name, loaded);
    return null;
  }

  private play({ recorder, seen, isBorrowed }: Resumed): void {
    this.halt();
    if (this.watching.value) this.controls.engage();
    this.watching.value = null;
    this.shown = this.room;
    const game = new LiveGame(recorder, this.stage, this.controls, seen, isBorrowed);
    this.game.value = game;
    game.onFinish = (): void => this.listener().onFinish?.(recorder);
    game.hold(this.standby);
    game.start();
    this.listener().onPlay?.(game, this.room!.file);
  }

  /** The stage holds one room's pictures. False if another room has arrived meanwhile. */
  private async loadPicturesAgain(): Promise<boolean> {
    const { world, file } = this.room!;
    return this.shown === this.room || this.stage.pictures.loadSoon(world, file.locate, () => {});
  }

  private show(watching: Watching, room: LoadedRoom): void {
    this.halt();
    this.shown = room;
    this.controls.release();
    this.watching.value = watching;
    watching.viewer.start();
    this.listener().onWatch?.(true);
  }

  private halt(): void {
    this.asksToTakeOver.value = false;
    this.afterTest.value = null;
    this.game.value?.stop();
    this.watching.value?.viewer.stop();
  }

  private refuse(name: string, reason: string): void {
    this.tell(`${name} cannot be played`, reason);
  }
}
