import { MAX_FILE_BYTES } from '../map/limits';
import { clamp, FULL_TURN, roundEvenly, TICKS_PER_SECOND } from '../math/units';
import type { GameEvent } from '../model/events';
import { FULL_INPUT, type Input } from '../model/input';
import type { Player, State } from '../model/state';
import { poseAfterReload } from '../sim/reload';
import { startAt, startState, type StartPose } from '../sim/start';
import { step } from '../sim/step';
import type { World } from '../world/world';
import { fingerprint } from './fingerprint';
import { KEY_FRAME_TICKS } from './key-frames';
import { holdLine, mapLines, MAX_REPLAY_TICKS, REPLAY_VERSION, startLine } from './lines';
import { PLAYER_FIELDS, watchedSlots, type NamedSlot } from './observe';
import { Playhead, Timeline } from './timeline';

const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;

/** Space left under the size limit for the last few seconds and their checkpoint. */
const SPARE_BYTES = 2 * 1024 * 1024;

interface WrittenCheckpoint {
  readonly line: string;
  /** The size of the recording, up to the end of that line. */
  readonly bytes: number;
}

/** Live play: steps the game, and writes down each input as it goes. */
export class Recorder {
  readonly timeline: Timeline;
  /** Seek it back to rewind. The next `step` or `toText` cuts the recording where it stands. */
  readonly playhead: Playhead;
  readonly state: State;

  private readonly header: string;
  private readonly watched: readonly NamedSlot[];
  /** One for every CHECKPOINT_TICKS, from tick 0. */
  private readonly checkpoints: WrittenCheckpoint[] = [];
  /** The slots at the last checkpoint. */
  private slotsBefore: Int32Array | null = null;

  /**
   * `map` is the map's text, to embed, or a path to it. Throws if the body does not fit at `start`.
   * `saved` is a game to go on from, whose inputs are lost.
   */
  constructor(
    readonly world: World,
    map: string | { readonly path: string },
    start?: StartPose,
    saved?: State,
  ) {
    const state = saved ?? (start ? startAt(world, start) : startState(world));
    if (!state) throw new Error('The player does not fit where this recording would start.');
    this.timeline = new Timeline(world, state);
    this.playhead = new Playhead(this.timeline);
    this.state = this.playhead.state;
    this.watched = watchedSlots(world);
    this.header = asText([
      `replay ${REPLAY_VERSION}`,
      `rules ${state.rules}`,
      `fingerprint ${fingerprint(world)}`,
      ...(start ? [startLine(start)] : []),
      ...mapLines(map),
    ]);
    this.addCheckpoint(mostBytesOf(this.header));
  }

  /** False if it went on from a saved game. It then rewinds only that far, and makes no replay. */
  get isWhole(): boolean {
    return this.timeline.start.tick === 0;
  }

  /** False while the player has done nothing but wait, so that there is no walk to lose. */
  get hasBegun(): boolean {
    if (!this.isWhole) return true;
    const { inputs, length } = this.timeline;
    if (length === 0) return false;
    return inputs.runLength(0, length) < length || Object.values(inputs.at(0)).some(Boolean);
  }

  /** True once the recording has reached a replay's limits. It stays valid, and play goes on. */
  get full(): boolean {
    return (
      this.checkpointTick + CHECKPOINT_TICKS > MAX_REPLAY_TICKS ||
      this.bytes + SPARE_BYTES > MAX_FILE_BYTES
    );
  }

  step(input: Input, events?: GameEvent[]): void {
    const { state, timeline } = this;
    if (state.finished) return;
    this.cutAtPlayhead();
    const played = quantise(input);
    timeline.inputs.push(played);
    step(this.world, state, played, events);
    if (state.tick % KEY_FRAME_TICKS === 0) timeline.keyFrames.add(state);
    if (state.tick % CHECKPOINT_TICKS === 0 && this.isWhole && !this.full) {
      this.addCheckpoint(this.bytes + this.holdLines(this.checkpointTick, state.tick).length);
    }
  }

  /** The replay so far. Recording goes on. */
  toText(): string {
    if (!this.isWhole) throw new Error('The start of this game was not recorded.');
    this.cutAtPlayhead();
    const pieces = this.checkpoints.map(({ line }, i) => {
      const tick = i * CHECKPOINT_TICKS;
      return this.holdLines(Math.max(0, tick - CHECKPOINT_TICKS), tick) + line;
    });
    const rest = this.full ? '' : this.holdLines(this.checkpointTick, this.state.tick);
    return [this.header, ...pieces, rest && rest + this.checkpointLine()].join('');
  }

  private get checkpointTick(): number {
    return (this.checkpoints.length - 1) * CHECKPOINT_TICKS;
  }

  private get bytes(): number {
    return this.checkpoints[this.checkpoints.length - 1].bytes;
  }

  private cutAtPlayhead(): void {
    const { tick } = this.state;
    if (tick === this.timeline.length) return;
    this.timeline.cutAfter(tick);
    if (tick >= this.checkpointTick) return;
    this.checkpoints.length = Math.floor(tick / CHECKPOINT_TICKS) + 1;
    const then = new Playhead(this.timeline);
    then.seek(this.checkpointTick);
    this.slotsBefore = then.state.slots;
  }

  private addCheckpoint(bytesBefore: number): void {
    const line = this.checkpointLine();
    this.checkpoints.push({ line, bytes: bytesBefore + line.length });
    this.slotsBefore = this.state.slots.slice();
  }

  /** The first checkpoint lists every thing's state, and later ones only what has changed. */
  private checkpointLine(): string {
    const { state, slotsBefore } = this;
    const fields = Object.entries(PLAYER_FIELDS).map(([name, read]) => `${name}=${read(state)}`);
    for (const { name, slot } of this.watched) {
      if (state.slots[slot] !== slotsBefore?.[slot]) fields.push(`${name}=${state.slots[slot]}`);
    }
    return `checkpoint ${fields.join(' ')}\n`;
  }

  private holdLines(from: number, to: number): string {
    const { inputs } = this.timeline;
    const lines: string[] = [];
    for (let tick = from; tick < to;) {
      const ticks = inputs.runLength(tick, to);
      lines.push(holdLine(inputs.at(tick), ticks));
      tick += ticks;
    }
    return asText(lines);
  }
}

/** Begins a recording of an edited map: where the player stood if they still can, else at its start. */
export function recorderAfterReload(world: World, mapText: string, previous: Player): Recorder {
  return new Recorder(world, mapText, poseAfterReload(world, previous) ?? undefined);
}

/** Rounds and clamps an input, so that a `hold` line can record it exactly. */
function quantise(input: Input): Input {
  const whole = (value: number): number => (Number.isFinite(value) ? roundEvenly(value) : 0);
  return {
    forward: clamp(whole(input.forward), -FULL_INPUT, FULL_INPUT),
    strafe: clamp(whole(input.strafe), -FULL_INPUT, FULL_INPUT),
    turn: whole(input.turn) % FULL_TURN,
    pitch: clamp(whole(input.pitch), -FULL_TURN, FULL_TURN),
    use: input.use ? 1 : 0,
    jump: input.jump ? 1 : 0,
    run: input.run ? 1 : 0,
    crouch: input.crouch ? 1 : 0,
  };
}

function asText(lines: readonly string[]): string {
  return [...lines, ''].join('\n');
}

/** An upper bound on its size in UTF-8, where no UTF-16 unit takes more than three bytes. */
function mostBytesOf(text: string): number {
  return text.length + 2 * text.replace(/[\n -~]+/g, '').length;
}
