import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { failureAtStart } from '../../engine/replay/failure';
import type { ReplayOptions } from '../../engine/replay/open';
import { readSettings } from '../../engine/replay/open-gradually';
import { renewReplay } from '../../engine/replay/renew';
import { notRun, runReplay, type ReplayResult } from '../../engine/replay/run';
import { FileError, readBytes, readExactText, readText } from '../files';
import { openMapText } from '../map-file';
import { writeOutput } from '../output';
import { count } from '../terminal';

export interface RunOptions {
  /** A file to use in place of the replay's own map. */
  readonly map?: string;
  /** A level to use in place of the one that the replay names. */
  readonly level?: number;
  readonly update?: boolean;
  readonly force?: boolean;
}

export interface Run {
  readonly file: string;
  readonly text: string;
  readonly result: ReplayResult;
  /** The map's file, if the replay named one, whether or not it could be read. */
  readonly mapFile?: string;
  /** What was guessed in reading the map, as lines for standard error. */
  readonly warnings?: string[];
  /** What an update did. */
  readonly note?: string;
}

/** Reads a replay's map into options for running it. Throws a FileError only if `map` is unusable. */
async function openReplayMap(
  file: string,
  replay: string,
  { map, level: chosenLevel }: RunOptions,
): Promise<Pick<Run, 'mapFile' | 'warnings'> & { readonly options: ReplayOptions }> {
  const { map: named, level: ownLevel } = readSettings(replay);
  const level = chosenLevel ?? ownLevel?.value;
  if (map !== undefined) {
    const { text, warnings } = await openMapText(map, { level });
    return { options: { mapText: text }, warnings };
  }
  if (!named || !('path' in named)) return { options: {} };
  const mapFile = findMap(file, named.path);
  try {
    const { text, warnings } = await openMapText(mapFile, { level });
    return { options: { readMap: () => text }, mapFile, warnings };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    // Thrown from there, it becomes the failure of the replay's `map` line.
    const readMap = (): never => {
      throw error;
    };
    return { options: { readMap }, mapFile };
  }
}

/** A replay that is reached through a link may name its map from where it really is. */
export function findMap(replayFile: string, path: string): string {
  const places = [replayFile, realpathSync(replayFile)].map((file) => resolve(dirname(file), path));
  return places.find((place) => existsSync(place)) ?? places[0];
}

export async function runFile(file: string, given: RunOptions = {}): Promise<Run> {
  let text: string | undefined;
  try {
    text = given.update ? readExactText(file) : readText(file);
    const { options, ...reading } = await openReplayMap(file, text, given);
    if (given.update) return { ...reading, ...updateFile(file, text, options, given.force) };
    return { ...reading, file, text, result: runReplay(text, options) };
  } catch (error) {
    const isMapAtFault = text !== undefined && given.map !== undefined;
    return unusable(file, error, isMapAtFault ? `--map ${given.map}: ` : '');
  }
}

function updateFile(file: string, before: string, options: ReplayOptions, force?: boolean): Run {
  const { text, result, linesChanged, differences } = renewReplay(before, options, force);
  if (!result.ok) return { file, text, result, note: 'not updated' };
  if (linesChanged === 0) return { file, text, result };
  writeOutput(file, encodeLike(readBytes(file), text));
  const note = [`updated ${count(linesChanged, 'line')}`, differences.join(' ')];
  return { file, text, result, note: note.filter(Boolean).join('. ') };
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
