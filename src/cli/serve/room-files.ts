import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { loadMap } from '../../engine/map/load';
import { readSettings } from '../../engine/replay/open-gradually';
import { readBytes, readText, tryFile } from '../files';
import { openMapFile, partsOf, unreadableMap, type MapFile } from '../map-file';

/** What `play` was given. With no map, it is the replay's own. */
export type RoomPaths = { readonly level?: number } & (
  | { readonly map: string; readonly replay?: string }
  | { readonly map?: undefined; readonly replay: string }
);

type ReplayFile = Pick<MapFile, 'file' | 'text' | 'unreadable'>;

export interface RoomFiles {
  readonly paths: RoomPaths;
  /** For a map carried inside the replay, its `file` is the replay's. */
  readonly map: MapFile;
  readonly replay?: ReplayFile;
}

export async function readRoomFiles(paths: RoomPaths): Promise<RoomFiles> {
  if (paths.map === undefined) {
    const replay = readReplayFile(paths.replay);
    return { paths, map: await mapOf(replay, paths.level), replay };
  }
  const replay = paths.replay === undefined ? undefined : readReplayFile(paths.replay);
  const level = paths.level ?? (replay && readSettings(replay.text).level?.value);
  return { paths, map: await openMapFile(paths.map, { level }), replay };
}

/** Whether the disk still holds what was loaded. */
export function isCurrent({ map, replay }: RoomFiles): boolean {
  if (replay && readReplayFile(replay.file).text !== replay.text) return false;
  if (map.file === replay?.file) return true;
  // A room that a game carries has no file of its own.
  const onDisk = partsOf(map).filter((part) => !part.inGame || existsSync(part.file));
  return onDisk.every(({ file, text, source, written, inGame, picture }) => {
    const read = source ?? written ?? inGame?.room.source ?? text;
    return tryFile(() => (picture ? readBytes(file).equals(picture) : readText(file) === read))
      .value;
  });
}

function readReplayFile(file: string): ReplayFile {
  const { value: text = '', error } = tryFile(() => readText(file));
  return { file, text, unreadable: error?.message ?? null };
}

async function mapOf({ file, text, unreadable }: ReplayFile, level?: number): Promise<MapFile> {
  const { map, errors, level: named } = readSettings(text);
  if (map && 'path' in map)
    return openMapFile(resolve(dirname(file), map.path), { level: level ?? named?.value });
  if (map) return { ...loadMap(map.text), file, source: map.text, unreadable: null };
  const [first] = errors;
  const reason = first
    ? `Line ${first.line}: ${first.message}`
    : 'This replay names no map. Add a line like "map room.json", or give the map before it.';
  return unreadableMap(file, unreadable ?? reason);
}
