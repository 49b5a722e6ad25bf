import { dirname, resolve } from 'node:path';
import { atOutset } from '../../engine/replay/failure';
import type { ReplayOptions } from '../../engine/replay/open';
import { renewReplay } from '../../engine/replay/renew';
import { notRun, runReplay, type ReplayResult } from '../../engine/replay/run';
import { FileError, readBytes, readText } from '../files';
import { readMapText } from '../map-file';
import { replaceFile } from '../output';
import { count } from '../report';

export interface Run {
  readonly file: string;
  readonly text: string;
  readonly result: ReplayResult;
  /** The map's file, if the replay named one, whether or not it could be read. */
  readonly mapFile?: string;
  /** What an update did. */
  readonly note?: string;
}

/** `otherMap` is a file to use in place of the replay's own map. */
export function runFile(file: string, otherMap?: string): Run {
  let text: string | undefined;
  let mapFile: string | undefined;
  try {
    text = readText(file);
    const result = runReplay(text, {
      readMap: (path) => readMapText((mapFile = resolve(dirname(file), path))),
      mapText: otherMap === undefined ? undefined : readMapText(otherMap),
    });
    return { file, text, result, mapFile };
  } catch (error) {
    return unusable(file, error, text === undefined ? '' : `--map ${otherMap}: `);
  }
}

export function updateFile(file: string): Run {
  const options: ReplayOptions = { readMap: (path) => readMapText(resolve(dirname(file), path)) };
  try {
    const bytes = readBytes(file);
    // Unlike readText, this keeps a byte-order mark.
    const before = bytes.toString();
    const { text, result, linesChanged, lostFinish } = renewReplay(before, options);
    if (!result.ok) return { file, text, result, note: 'not updated' };
    if (linesChanged === 0) return { file, text, result };
    if (!Buffer.from(before).equals(bytes)) {
      throw new FileError(
        'This is not UTF-8 text, so an update would damage it. Save it as UTF-8.',
      );
    }
    replaceFile(file, text);
    const warning = lostFinish ? '; it no longer reaches the exit' : '';
    return { file, text, result, note: `updated ${count(linesChanged, 'line')}${warning}` };
  } catch (error) {
    return unusable(file, error);
  }
}

/** The run of a file that could not be read or written. Throws any other error on. */
export function unusable(file: string, error: unknown, prefix = ''): Run {
  if (!(error instanceof FileError)) throw error;
  return { file, text: '', result: notRun(atOutset('script', 1, prefix + error.message)) };
}
