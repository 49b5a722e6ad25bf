import { MAX_FILE_BYTES } from '../map/limits';
import { LINE_END } from '../map/text';
import { toHeading } from '../math/angles';
import { clamp, DEGREE, roundEvenly, toUnits } from '../math/units';
import { RULES_VERSION, STEEPEST_PITCH } from '../model/rules';
import type { StartPose } from '../sim/start';
import { readCheckpoint, type Checkpoint } from './checkpoints';
import { readCheck, type Check } from './checks';
import type { Mismatch } from './failure';
import { INTENTS, type Intent } from './intents';
import { MAP_MARGIN, MAX_REPLAY_TICKS, REPLAY_VERSION } from './lines';
import { MOVES, type Hold } from './moves';
import { ParseError, readChoice, readName, readNumbers, Words } from './words';

/** A replay, read but not run. Every `line` counts from 1. */
export interface Script {
  map: { line: number; path: string } | { line: number; text: string } | null;
  /** Which level of the map's file, counted from 1. */
  level: { line: number; value: number } | null;
  /** In a game, the file of the room to begin in. */
  room: { line: number; value: string } | null;
  fingerprint: { line: number; value: string } | null;
  start: { line: number; pose: StartPose } | null;
  /** The version of the rules that it names, or else the newest. */
  rules: number;
  readonly commands: (Command | IntentLine)[];
  /** How many of those are intents. */
  intents: number;
  /** It has no move and no check, but only settings. */
  isEmpty: boolean;
  /** The length of all its input. */
  ticks: number;
  /** A script with any of these is not to be run. */
  readonly errors: ScriptError[];
}

export type Command =
  | ({ readonly type: 'hold'; readonly line: number } & Hold)
  | { readonly type: 'check'; readonly line: number; readonly check: Check }
  | { readonly type: 'checkpoint'; readonly line: number; readonly checkpoint: Checkpoint }
  /** An intent that could not be carried out. */
  | {
      readonly type: 'refusal';
      readonly line: number;
      readonly cause: 'step' | 'check';
      readonly mismatch: Mismatch;
    };

interface IntentLine {
  readonly type: 'intent';
  readonly line: number;
  readonly intent: Intent;
}

interface ScriptError {
  readonly line: number;
  readonly message: string;
}

/** More than this, and the file is surely not a replay. */
const MOST_ERRORS = 100;
const MOST_KNOWN_MOVES = 50_000;
const MOST_INTENTS = 10_000;
const MOST_PICTURES = 1000;

const SETTINGS: readonly string[] = [
  'replay',
  'rules',
  'map',
  'level',
  'room',
  'fingerprint',
  'start',
];
const WORDS = [
  ...new Set([...Object.keys({ ...MOVES, ...INTENTS }), 'expect', 'checkpoint', ...SETTINGS]),
];

/** Never throws: whatever is wrong is in `errors`. */
export function parseScript(text: string): Script {
  const reader = new ScriptReader();
  const refusal = reasonToRefuse(text);
  if (refusal) reader.script.errors.push({ line: 1, message: refusal });
  else reader.read(text);
  return reader.script;
}

function reasonToRefuse(text: string): string | null {
  if (text.length > MAX_FILE_BYTES) return 'This replay is over the limit of 32 MB.';
  if (text.includes('\0')) return 'This is not UTF-8 text. Save the replay as UTF-8.';
  if (!/\S/.test(text)) return 'This replay is empty. Begin with a line like "map room.json".';
  if (/^\s*[[{]/.test(text)) {
    return 'This looks like a map, not a replay. A replay names its map, like "map room.json".';
  }
  return null;
}

class ScriptReader {
  readonly script: Script = {
    map: null,
    level: null,
    room: null,
    fingerprint: null,
    start: null,
    rules: RULES_VERSION,
    commands: [],
    intents: 0,
    isEmpty: true,
    ticks: 0,
    errors: [],
  };
  private line = 0;
  private pictures = 0;
  private readonly settingLines = new Map<string, number>();
  /** A recording says the same few thousand lines over and over, so each is read only once. */
  private readonly knownMoves = new Map<string, readonly Hold[]>();
  private embedded: { line: number; rows: string[] } | null = null;

  read(text: string): void {
    const { script } = this;
    for (const source of text.split(LINE_END)) {
      this.line++;
      try {
        this.readLine(source.trimStart());
      } catch (error) {
        if (!(error instanceof ParseError)) throw error;
        this.addError(error.message);
      }
      if (script.ticks > MAX_REPLAY_TICKS) {
        return this.addError('This replay is over the limit of 24 hours (5,184,000 ticks).');
      }
      if (script.intents > MOST_INTENTS) {
        return this.addError('This replay is over the limit of 10,000 steps. Split it.');
      }
      if (this.pictures > MOST_PICTURES) {
        return this.addError('This replay is over the limit of 1,000 pictures. Split it.');
      }
      if (script.errors.length === MOST_ERRORS) {
        return this.addError(`Stopped reading after ${MOST_ERRORS} errors.`);
      }
    }
    if (this.embedded)
      script.map = { line: this.embedded.line, text: this.embedded.rows.join('\n') };
  }

  private addError(message: string): void {
    this.script.errors.push({ line: this.line, message });
  }

  private readLine(source: string): void {
    if (source.startsWith(MAP_MARGIN)) return this.readMapRow(source);
    const known = this.knownMoves.get(source);
    if (known) return this.addHolds(known);
    const whole = Words.of(source);
    const [first, ...words] = whole.list;
    if (first === undefined) return;
    const { script, line } = this;
    const word = readChoice(first, WORDS, 'word');
    script.isEmpty &&= SETTINGS.includes(word);

    const intent = readIntent(whole);
    if (intent) {
      script.commands.push({ type: 'intent', line, intent });
      script.intents++;
    } else if (word === 'expect') {
      const check = readCheck(whole.after(1));
      script.commands.push({ type: 'check', line, check });
      if (check.picture) this.pictures++;
    } else if (word === 'checkpoint') {
      script.commands.push({ type: 'checkpoint', line, checkpoint: readCheckpoint(words) });
    } else if (SETTINGS.includes(word)) {
      this.checkGivenOnce(word);
      this.readSetting(word, words, source);
    } else {
      const holds = MOVES[word](words);
      if (this.knownMoves.size < MOST_KNOWN_MOVES) this.knownMoves.set(source, holds);
      this.addHolds(holds);
    }
  }

  private addHolds(holds: readonly Hold[]): void {
    const { script, line } = this;
    for (const { ticks, input } of holds) {
      if (ticks > 0) script.commands.push({ type: 'hold', line, ticks, input });
      script.ticks += ticks;
    }
  }

  private readSetting(name: string, words: string[], source: string): void {
    const { script, line } = this;
    if (name === 'replay') readVersion(name, words, REPLAY_VERSION);
    else if (name === 'rules') script.rules = readVersion(name, words, RULES_VERSION);
    else if (name === 'map') script.map = { line, path: readPath(source.slice(name.length), name) };
    else if (name === 'fingerprint') script.fingerprint = { line, value: readFingerprint(words) };
    else if (script.commands.length > 0) {
      throw new ParseError(
        `"${name}" says where the replay begins. Put it before all moves and checks.`,
      );
    } else if (name === 'level') script.level = { line, value: readLevel(words) };
    else if (name === 'room')
      script.room = { line, value: readPath(source.slice(name.length), name) };
    else script.start = { line, pose: readStart(words) };
  }

  private readMapRow(source: string): void {
    if (!this.embedded) {
      this.embedded = { line: this.line, rows: [] };
      this.checkGivenOnce('map');
    }
    const margin = source[MAP_MARGIN.length] === ' ' ? MAP_MARGIN.length + 1 : MAP_MARGIN.length;
    this.embedded.rows.push(source.slice(margin));
  }

  private checkGivenOnce(setting: string): void {
    const earlier = this.settingLines.get(setting);
    if (earlier) throw new ParseError(`Line ${earlier} already gives "${setting}". Remove one.`);
    this.settingLines.set(setting, this.line);
  }
}

/** Null for a line that needs no solver. */
function readIntent(words: Words): Intent | null {
  const [first, second, third] = words.list;
  if (first === 'expect') {
    const isExpected = second !== 'not';
    if ((isExpected ? second : third) !== 'reachable') return null;
    const name = readName(words.after(isExpected ? 2 : 3), 'expect not reachable vault');
    return { verb: 'reach', name, isExpected };
  }
  if (first === 'run' && second !== undefined && second !== 'run') {
    const intent = second === 'to' ? INTENTS.go(words.after(1)) : readIntent(words.after(1));
    return intent && intent.verb !== 'reach' ? { ...intent, runs: true } : null;
  }
  const isMove = first === 'use' && second === undefined;
  return !isMove && Object.hasOwn(INTENTS, first) ? INTENTS[first](words.after(1)) : null;
}

function readVersion(name: string, words: string[], newest: number): number {
  const [version] = readNumbers(words, 1, 1, `${name} ${newest}`);
  if (Number.isInteger(version) && version >= 1 && version <= newest) return version;
  const advice = version > newest ? 'Update Roomcast to run it.' : `Write "${name} ${newest}".`;
  throw new ParseError(
    `This needs "${name} ${version}", but the newest here is ${newest}. ${advice}`,
  );
}

/** A path keeps its case and its spaces, and may hold a # that no space comes before. */
function readPath(rest: string, setting: string): string {
  const path = /^\s*(["'])(.*?)\1\s*(#|$)/.exec(rest)?.[2] ?? rest.split(/(?:^|\s)#/, 1)[0].trim();
  if (!path) {
    throw new ParseError(`The ${setting}'s path is missing. Write it like "${setting} room.json".`);
  }
  return path.replaceAll('\\', '/');
}

function readLevel(words: string[]): number {
  const [level] = readNumbers(words, 1, 1, 'level 2');
  if (Number.isSafeInteger(level) && level >= 1) return level;
  throw new ParseError('A level is a whole number, counted from 1. Write it like "level 2".');
}

function readFingerprint(words: string[]): string {
  if (words.length === 1 && /^[\da-f]{16}$/.test(words[0])) return words[0];
  throw new ParseError(
    'A fingerprint is 16 hex digits. Remove the line to run without that check.',
  );
}

function readStart(words: string[]): StartPose {
  const [x, y, z, heading, pitch = 0] = readNumbers(words, 4, 5, 'start X Y Z HEADING');
  return {
    x: toUnits(x),
    y: toUnits(y),
    z: toUnits(z),
    heading: toHeading(heading),
    pitch: clamp(roundEvenly(pitch * DEGREE), -STEEPEST_PITCH, STEEPEST_PITCH),
  };
}
