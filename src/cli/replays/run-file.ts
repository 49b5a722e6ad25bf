import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { failureAtStart } from '../../engine/replay/failure';
import { renewReplay } from '../../engine/replay/renew';
import { notRun, runReplay, type ReplayResult } from '../../engine/replay/run';
import { FileError, readBytes, readExactText, readText } from '../files';
import { writeOutput } from '../output';
import { count } from '../terminal';
import { openReplayMap, type MapChoice, type MapReading } from './replay-map';

export interface Run extends Partial<MapReading> {
  readonly file: string;
  readonly text: string;
  readonly result: ReplayResult;
  /** What an update did. */
  readonly note?: string;
}

export async function runFile(file: string, choice: MapChoice = {}): Promise<Run> {
  let text: string | undefined;
  try {
    text = readText(file);
    const { options, mapFile, warnings } = await openReplayMap(file, text, choice);
    return { file, text, result: runReplay(text, options), mapFile, warnings };
  } catch (error) {
    return unusable(file, error, text === undefined ? '' : `--map ${choice.map}: `);
  }
}

export async function updateFile(
  file: string,
  { level, force }: { readonly level?: number; readonly force?: boolean },
): Promise<Run> {
  try {
    const before = readExactText(file);
    const { options, warnings } = await openReplayMap(file, before, { level });
    const { text, result, linesChanged, differences } = renewReplay(before, options, force);
    const run = { file, text, result, warnings };
    if (!result.ok) return { ...run, note: 'not updated' };
    if (linesChanged === 0) return run;
    writeOutput(file, encodeLike(readBytes(file), text));
    const note = [`updated ${count(linesChanged, 'line')}`, differences.join(' ')];
    return { ...run, note: note.filter(Boolean).join('. ') };
  } catch (error) {
    return unusable(file, error);
  }
}

/** Text as bytes, in the encoding that `old` was in. */
function encodeLike(old: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(old) ?? 'utf-8';
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The run of a file that could not be read or written. Throws any other error on. */
export function unusable(file: string, error: unknown, prefix = ''): Run {
  if (!(error instanceof FileError)) throw error;
  return { file, text: '', result: notRun(failureAtStart('script', 1, prefix + error.message)) };
}
