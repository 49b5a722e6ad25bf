import { MAX_FILE_BYTES } from '../map/limits';
import { headingInDegrees } from '../math/angles';
import { clamp, FULL_TURN, roundEvenly, TICKS_PER_SECOND, toCells } from '../math/units';
import type { GameEvent } from '../model/events';
import { FULL_INPUT, NO_INPUT, type Input } from '../model/input';
import { RULES_VERSION } from '../model/rules';
import type { Player, State } from '../model/state';
import { poseAfterReload } from '../sim/reload';
import { startAt, startState, type Opening } from '../sim/start';
import { step } from '../sim/step';
import type { World } from '../world/world';
import { fingerprint } from './fingerprint';
import { LINE_END, MAP_MARGIN, MAX_REPLAY_TICKS, REPLAY_VERSION } from './format';
import { PLAYER_FIELDS, watchedSlots, type NamedSlot } from './observe';

const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;

/** Room left under the size limit for the last few seconds and their checkpoint. */
const SPARE_BYTES = 2 * 1024 * 1024;

const INPUT_FIELDS = Object.keys(NO_INPUT) as (keyof Input)[];

/** Live play: steps the game, and writes down each input as it goes. */
export class Recorder {
  readonly state: State;
  /** True once the recording has reached a replay's limits. It stays valid, and play goes on. */
  full = false;

  private readonly header: string;
  private readonly map: string;
  private readonly watched: readonly NamedSlot[];
  /** Finished text, one piece for each checkpoint, so an hour is hundreds of strings, not 200,000. */
  private readonly pieces: string[] = [];
  private bytes: number;
  /** The slots at the last checkpoint, and the input since. */
  private slotsBefore: Int32Array | null = null;
  private holds: { readonly input: Input; ticks: number }[] = [];

  /** `map` is the map's text, to embed, or a path to it. Throws if the body does not fit at `start`. */
  constructor(
    readonly world: World,
    map: string | { readonly path: string },
    start?: Opening,
  ) {
    const state = start ? startAt(world, start) : startState(world);
    if (!state) throw new Error('The player does not fit where this recording would start.');
    this.state = state;
    this.watched = watchedSlots(world);
    this.header = asText([
      `replay ${REPLAY_VERSION}`,
      `rules ${RULES_VERSION}`,
      `fingerprint ${fingerprint(world)}`,
      ...(start ? [startLine(start)] : []),
    ]);
    this.map = asText(typeof map === 'string' ? embed(map) : [`map "${map.path}"`]);
    this.bytes = mostBytesOf(this.map);
    this.closePiece();
  }

  step(input: Input, events?: GameEvent[]): void {
    if (this.state.finished) return;
    const played = quantise(input);
    step(this.world, this.state, played, events);
    if (this.full) return;

    const last = this.holds.at(-1);
    if (last && INPUT_FIELDS.every((name) => last.input[name] === played[name])) last.ticks++;
    else this.holds.push({ input: played, ticks: 1 });
    if (this.state.tick % CHECKPOINT_TICKS === 0) this.closePiece();
  }

  /** The replay so far. Recording goes on. */
  toText(): string {
    const rest = this.holds.length > 0 ? this.openPiece() : '';
    return [this.header, this.map, ...this.pieces, rest].join('');
  }

  private closePiece(): void {
    const piece = this.openPiece();
    this.pieces.push(piece);
    this.bytes += piece.length;
    this.holds = [];
    this.slotsBefore = this.state.slots.slice();
    this.full =
      this.state.tick + CHECKPOINT_TICKS > MAX_REPLAY_TICKS ||
      this.bytes + SPARE_BYTES > MAX_FILE_BYTES;
  }

  /** The first checkpoint lists every thing's state, and later ones only what has changed. */
  private openPiece(): string {
    const { state, slotsBefore } = this;
    const fields = Object.entries(PLAYER_FIELDS).map(([name, read]) => `${name}=${read(state)}`);
    for (const { name, slot } of this.watched) {
      if (state.slots[slot] !== slotsBefore?.[slot]) fields.push(`${name}=${state.slots[slot]}`);
    }
    const holds = this.holds.map(({ input, ticks }) => holdLine(input, ticks));
    return asText([...holds, `checkpoint ${fields.join(' ')}`]);
  }
}

/** Begins a recording of an edited map: where the player stood if they still can, else at its start. */
export function recorderAfterReload(world: World, mapText: string, previous: Player): Recorder {
  return new Recorder(world, mapText, poseAfterReload(world, previous) ?? undefined);
}

/** A copy that a `hold` line can say exactly, whatever a device produced. */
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

export function holdLine(input: Input, ticks: number): string {
  const pressed = INPUT_FIELDS.filter((name) => input[name] !== 0);
  return ['hold', ticks, ...pressed.map((name) => `${name}=${input[name]}`)].join(' ');
}

function startLine({ x, y, z, heading, pitch }: Opening): string {
  const angles = pitch ? [heading, pitch] : [heading];
  return ['start', ...[x, y, z].map(toCells), ...angles.map(headingInDegrees)].join(' ');
}

export function embed(mapText: string): string[] {
  return mapText.split(LINE_END).map((line) => (line ? `${MAP_MARGIN} ${line}` : MAP_MARGIN));
}

function asText(lines: readonly string[]): string {
  return [...lines, ''].join('\n');
}

/** No character outside ASCII takes more than three bytes for each of its string positions. */
function mostBytesOf(text: string): number {
  return text.length + 2 * text.replace(/[\n -~]+/g, '').length;
}
