import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ReplayOptions } from '../../engine/replay/open';
import { readSettings } from '../../engine/replay/open-gradually';
import { FileError } from '../files';
import { openMapText } from '../map-file';

export interface MapChoice {
  /** A file to use in place of the replay's own map. */
  readonly map?: string;
  /** A level to use in place of the one that the replay names. */
  readonly level?: number;
}

export interface MapReading {
  /** The map's file, if the replay named one, whether or not it could be read. */
  readonly mapFile?: string;
  /** What was guessed in reading the map, as lines for standard error. */
  readonly warnings: string[];
}

/** Reads a replay's map into options for running it. Throws a FileError only if `map` is unusable. */
export async function openReplayMap(
  file: string,
  replay: string,
  { map, level: chosenLevel }: MapChoice = {},
): Promise<MapReading & { readonly options: ReplayOptions }> {
  const { map: named, level: ownLevel } = readSettings(replay);
  const level = chosenLevel ?? ownLevel?.value;
  if (map !== undefined) {
    const { text, warnings } = await openMapText(map, { level });
    return { options: { mapText: text }, warnings };
  }
  if (!named || !('path' in named)) return { options: {}, warnings: [] };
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
    return { options: { readMap }, mapFile, warnings: [] };
  }
}

/** A replay that is reached through a link may name its map from where it really is. */
function findMap(replayFile: string, path: string): string {
  const places = [replayFile, realpathSync(replayFile)].map((file) => resolve(dirname(file), path));
  return places.find((place) => existsSync(place)) ?? places[0];
}
