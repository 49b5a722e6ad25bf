import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { formatProblem } from '../../engine/map/problem';
import { failureAtStart } from '../../engine/replay/failure';
import { openReplay, type Opened, type Replay } from '../../engine/replay/open';
import { readSettings } from '../../engine/replay/open-gradually';
import { renewReplay } from '../../engine/replay/renew';
import { notRun, runOpened, type ReplayResult } from '../../engine/replay/run';
import { newDirector } from '../../engine/solve/steps/direct';
import { FileError, readBytes, readExactText, readText } from '../files';
import { homeOf, isGameFile, openMapFile, partsOf, type MapFile } from '../map-file';
import type { Home } from '../named-files';
import { writeOutput } from '../output';
import { filesNamedBy } from '../problems';
import { count } from '../terminal';
import type { PictureChecks } from './picture-checks';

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
  /** What was run, if it could be opened, and where its pictures are. */
  readonly opened?: { readonly replay: Replay; readonly home: Home };
  /** The file of the map or the game that it ran on, whether or not that could be read. */
  readonly map?: MapFile;
  /** What was guessed in reading the map, as lines for standard error. */
  readonly warnings?: string[];
  /** What an update did. */
  readonly note?: string;
}

/** The files whose saving could change how a replay runs. */
export function filesBehind({ file, map, opened }: Run): string[] {
  const pictures = opened
    ? picturesIn(opened.replay).map((name) => resolve(dirname(file), name))
    : [];
  if (!map) return [file, ...pictures];
  const maps = [homeOf(map), ...partsOf(map)].map((part) => part.file);
  return [file, ...maps, ...pictures, ...(pictures.length > 0 ? filesBeside(map) : [])];
}

/** The files that a replay's `expect picture` lines name. */
function picturesIn({ script }: Replay): string[] {
  return script.commands.flatMap(
    (command) => (command.type === 'check' && command.check.picture) || [],
  );
}

/** The paths of the pictures and sounds that a map or a game names, and does not carry. */
function filesBeside(map: MapFile): string[] {
  return partsOf(map)
    .flatMap(filesNamedBy)
    .filter(({ source }) => !source.startsWith('data:'))
    .map(({ source }) => resolve(dirname(homeOf(map).file), source));
}

/** The map or game that a replay is to run on. Undefined if the replay carries its own, or names none. */
export async function mapFor(
  file: string,
  replay: string,
  { map, level }: RunOptions,
): Promise<MapFile | undefined> {
  const { map: named, level: ownLevel } = readSettings(replay);
  const path = map ?? (named && 'path' in named ? findMap(file, named.path) : undefined);
  return path === undefined ? undefined : openMapFile(path, { level: level ?? ownLevel?.value });
}

/** A replay that is reached through a link may name its map from where it really is. */
function findMap(replayFile: string, path: string): string {
  const places = [replayFile, realpathSync(replayFile)].map((file) => resolve(dirname(file), path));
  const found = places.find((place) => existsSync(place)) ?? places[0];
  // Messages name the map as they do the replay: from the working folder, or in full.
  return isAbsolute(replayFile) || isAbsolute(path) ? found : relative('.', found);
}

/** Why a map's file gave no text, if it did not. A game's missing room counts too. */
function whyUnusable(map: MapFile): string | undefined {
  const fault =
    isGameFile(map) && map.game && map.problems.find(({ severity }) => severity === 'error');
  return map.unreadable ?? map.refusal ?? (fault ? fault.message : undefined);
}

function openOn(text: string, map: MapFile | undefined, isGiven: boolean): Opened {
  const fault = map && whyUnusable(map);
  // An error that `readMap` throws becomes the failure of the replay's `map` line.
  const readMap = (): string => {
    if (fault) throw new FileError(fault);
    return map!.text;
  };
  const source = !map ? {} : isGiven ? { mapText: readMap() } : { readMap };
  return openReplay(text, { ...source, direct: newDirector() });
}

export async function runFile(file: string, given: RunOptions = {}): Promise<Run> {
  let text: string | undefined;
  try {
    text = given.update ? readExactText(file) : readText(file);
    const map = await mapFor(file, text, given);
    const opening = openOn(text, map, given.map !== undefined);
    const { replay } = opening;
    const home = map ? homeOf(map) : { file };
    let pictures: PictureChecks | undefined;
    if (replay && picturesIn(replay).length > 0) {
      const { PictureChecks } = await import('./picture-checks');
      const inUse = map ? filesBeside(map) : [];
      pictures = await PictureChecks.open(file, replay, home, inUse, given.update);
    }
    const notes = map?.notes ?? [];
    const about = {
      file,
      map,
      opened: replay ? { replay, home } : undefined,
      warnings: notes.map((note) => formatProblem(map!.file, note)),
    };
    if (given.update)
      return { ...about, ...updateFile(file, text, opening, pictures, given.force) };
    return { ...about, text, result: runOpened(opening, { judgePicture: pictures?.judge }) };
  } catch (error) {
    const isMapAtFault = text !== undefined && given.map !== undefined;
    return unusable(file, error, isMapAtFault ? `--map ${given.map}: ` : '');
  }
}

function updateFile(
  file: string,
  before: string,
  opening: Opened,
  pictures: PictureChecks | undefined,
  force?: boolean,
): Run {
  const { text, result, linesChanged, differences } = renewReplay(before, opening, {
    force,
    judgePicture: pictures?.judge,
  });
  if (!result.ok) return { file, text, result, note: 'not updated' };
  pictures?.writeRenewed();
  if (linesChanged > 0) writeOutput(file, encodeLike(readBytes(file), text));
  const counts = { line: linesChanged, picture: pictures?.renewed.size ?? 0 };
  const updated = Object.entries(counts).flatMap(([noun, amount]) =>
    amount > 0 ? count(amount, noun) : [],
  );
  if (updated.length === 0) return { file, text, result };
  const note = [`updated ${updated.join(' and ')}`, differences.join(' ')];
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
