// The replay that `solve --from` goes on from.
import { loadMap } from '../../engine/map/load';
import type { State } from '../../engine/model/state';
import { explainFailure } from '../../engine/replay/failure';
import { holdLine, MAP_MARGIN, startLine } from '../../engine/replay/lines';
import { openReplay } from '../../engine/replay/open';
import { readSettings } from '../../engine/replay/open-gradually';
import { playReplay } from '../../engine/replay/run';
import { runRoute } from '../../engine/solve/route';
import { readText, tryFile } from '../files';
import { openMapFile, unreadableMap, type MapFile } from '../map-file';
import { findMap } from './run-file';

interface LeadIn {
  readonly end: State;
  /** The lines of a replay that lead to `end`: its settings, and then its inputs. */
  readonly lines: readonly string[];
}

/** The map that a replay names or carries. */
export async function mapOfReplay(file: string, level: number | undefined): Promise<MapFile> {
  const { value: text, error } = tryFile(() => readText(file));
  if (error) return unreadableMap(file, error.message);
  const { map, level: ownLevel } = readSettings(text);
  if (map && 'path' in map) {
    return openMapFile(findMap(file, map.path), { level: level ?? ownLevel?.value });
  }
  const { replay, failure } = openReplay(text);
  if (!replay) return unreadableMap(file, failure.message);
  // The lines of its warnings would be those of the map, and not of this file.
  return { ...loadMap(replay.mapText), problems: [], file, unreadable: null };
}

/** Plays a replay on a map. If it cannot be read or a check in it fails, gives the lines that say so. */
export function playLeadIn(file: string, mapText: string): LeadIn | { readonly failure: string[] } {
  const { value: text, error } = tryFile(() => readText(file));
  if (error) return { failure: [`${file}: error: ${error.message}`] };
  const { replay, failure: refusal } = openReplay(text, { mapText });
  if (!replay) return { failure: explainFailure(file, text, refusal) };
  const failure = refusal ?? playReplay(replay).failure;
  if (failure) return { failure: explainFailure(file, text, failure) };

  const { world, script, start, commands } = replay;
  const holds = commands.filter((command) => command.type === 'hold');
  const lines = [
    `rules ${start.rules}`,
    ...(script.start ? [startLine(script.start.pose)] : []),
    ...holds.map(({ ticks, input }) => holdLine(input, ticks)),
  ];
  return { end: runRoute(world, start, holds).end, lines };
}

/** Puts a lead-in before the moves of a replay that the solver wrote, so that it plays from the start. */
export function continuing(leadIn: LeadIn | undefined, replay: string): string {
  if (!leadIn) return replay;
  const lines = replay.split('\n');
  const isSetting = (line: string): boolean =>
    line.startsWith(MAP_MARGIN) || /^(replay|map|level) /.test(line);
  const firstMove = lines.findIndex((line) => !isSetting(line));
  return [...lines.slice(0, firstMove), ...leadIn.lines, ...lines.slice(firstMove)].join('\n');
}
