import { signal } from '@preact/signals';
import { loadMap } from '../../engine/map/load';
import type { Problem } from '../../engine/map/problem';
import { Recorder, recorderAfterReload } from '../../engine/replay/recorder';
import { ACTIONS } from '../input/bindings';
import type { Controls } from '../input/controls';
import { keyLabel } from '../input/key-labels';
import type { Stage } from '../render/stage';
import { download } from '../ui/download';
import { Game } from './game';
import type { Arrival } from './room-file';

/** What there is to tell the author about the last file that arrived. */
export interface Report {
  readonly file: string;
  readonly refused: boolean;
  readonly problems: readonly Problem[];
  readonly remarks: readonly string[];
}

/** Plays whichever room arrived last. A faulty one leaves the room before it playing. */
export class RoomPlayer {
  readonly game = signal<Game | null>(null);
  readonly report = signal<Report | null>(null);
  private fileName = '';
  private mapText = '';

  constructor(
    private readonly stage: Stage,
    private readonly controls: Controls,
  ) {}

  /** If it is an edit of the room being played, the player stays where they are. */
  async open(file: Arrival, isEdit: boolean): Promise<void> {
    if ('error' in file) {
      this.report.value = { file: file.name, refused: true, problems: [], remarks: [file.error] };
      return;
    }
    const { world, problems } = loadMap(file.text);
    this.report.value = { file: file.name, refused: !world, problems, remarks: [] };
    if (!world) return;

    const missing = await this.stage.prepare(world, file.locate);
    if (!missing) return;
    const remarks = missing.map((name) => `The picture ${name} could not be loaded.`);
    if (this.report.value?.problems === problems) {
      this.report.value = { ...this.report.value, remarks };
    }

    const before = this.game.value;
    before?.stop();
    const recorder =
      before && isEdit && file.name === this.fileName
        ? recorderAfterReload(world, file.text, before.recorder.state.player)
        : new Recorder(world, file.text);
    this.fileName = file.name;
    this.mapText = file.text;
    this.game.value = new Game(recorder, this.stage, this.controls);
  }

  /** Begins the room anew. Unless it is finished, the first call only asks for a second. */
  restart(): void {
    const game = this.game.value;
    if (!game) return;
    const { world, state } = game.recorder;
    const question = `Press ${keyLabel(ACTIONS.restart.keys[0])} again to start this room over.`;
    if (!state.finished && game.readout.toast.value !== question) return game.readout.say(question);
    game.stop();
    this.game.value = new Game(new Recorder(world, this.mapText), this.stage, this.controls);
  }

  downloadRecording(): void {
    const text = this.game.value?.recorder.toText();
    if (text) download(`${this.fileName.replace(/\.[^.]*$/, '')}.replay`, text);
  }

  stop(): void {
    this.game.value?.stop();
    this.stage.destroy();
  }
}
