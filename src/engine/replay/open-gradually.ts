import { MAX_FILE_BYTES } from '../map/limits';
import { LINE_END } from '../map/text';
import { RULES_VERSION } from '../model/rules';
import { MAX_REPLAY_TICKS, REPLAY_VERSION } from './lines';
import type { Director } from './intents';
import { openReplay, type Opened } from './open';
import { parseScript, type Script } from './script';

/** Work that pauses often, so that a page can draw between its steps. */
export type Gradual<Result> = Generator<void, Result, void>;

const LINES_A_STEP = 1000;
/** Put before each later part, so that the parser refuses these settings a second time. */
const VERSIONS = [`replay ${REPLAY_VERSION}`, `rules ${RULES_VERSION}`];

/** A recording's settings and map come before its first hold. Nearly all of its length is after. */
function headOf(text: string): string {
  const hold = /^hold .*/m.exec(text);
  return hold ? text.slice(0, hold.index + hold[0].length) : text;
}

/** As much of a script as it takes to learn its map. */
export function readSettings(
  text: string,
): Pick<Script, 'map' | 'level' | 'room' | 'fingerprint' | 'errors'> {
  const head = parseScript(headOf(text));
  return head.map ? head : parseScript(text);
}

/**
 * `openReplay`, a part at a time. On an error, a late setting, an intent or a game, it reads the
 * whole text again.
 */
export function* openGradually(text: string, mapText: string, direct?: Director): Gradual<Opened> {
  const head = headOf(text);
  const openWhole = (): Opened => openReplay(text, { mapText, direct });
  const { replay, failure } = openReplay(head, { mapText });
  if (!replay || replay.room || replay.script.intents > 0 || text.length > MAX_FILE_BYTES) {
    return openWhole();
  }
  yield;

  const { script } = replay;
  const lines = text.split(LINE_END);
  for (let first = head.split(LINE_END).length; first < lines.length; first += LINES_A_STEP) {
    yield;
    const part = parseScript([...VERSIONS, ...lines.slice(first, first + LINES_A_STEP)].join('\n'));
    script.ticks += part.ticks;
    const hasSetting = part.map ?? part.level ?? part.room ?? part.fingerprint ?? part.start;
    if (hasSetting || part.errors.length + part.intents > 0 || script.ticks > MAX_REPLAY_TICKS) {
      return openWhole();
    }
    for (const command of part.commands) {
      script.commands.push({ ...command, line: command.line + first - VERSIONS.length });
    }
  }
  return { replay, failure };
}
