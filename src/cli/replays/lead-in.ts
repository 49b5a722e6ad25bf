// The replay that `solve --from` and `view --from` go on from.
import type { Midway } from '../../engine/library/answers';
import { explainFailure } from '../../engine/replay/failure';
import { holdLine, startLine } from '../../engine/replay/lines';
import { inScript } from '../../engine/replay/names';
import { openReplay, partsOf } from '../../engine/replay/open';
import { readSettings } from '../../engine/replay/open-gradually';
import { playReplay } from '../../engine/replay/run';
import { runRoute } from '../../engine/solve/route';
import { newDirector } from '../../engine/solve/steps/direct';
import { readText, tryFile } from '../files';
import { hasErrors, openSource, unreadableMap, type MapFile } from '../map-file';
import { mapFor } from './run-file';

export interface LeadIn extends Midway {
  /** The lines of a replay that lead to its end: its settings, and then its inputs. */
  readonly lines: readonly string[];
}

/** The map that a replay names or carries. */
export async function mapOfReplay(file: string, level: number | undefined): Promise<MapFile> {
  const { value: text, error } = tryFile(() => readText(file));
  if (error) return unreadableMap(file, error.message);
  const named = await mapFor(file, text, { level });
  if (named) return named;
  const { map } = readSettings(text);
  const carried = map && 'text' in map ? await openSource(file, map.text, {}) : null;
  // The lines of its problems would be those of the map, and not of this file.
  if (carried && !hasErrors(carried)) return { ...carried, problems: [] };
  return unreadableMap(file, openReplay(text).failure?.message ?? 'Its map has errors.');
}

/** Plays a replay on a map. If it cannot be read or a check in it fails, gives the lines that say so. */
export function playLeadIn(file: string, mapText: string): LeadIn | { readonly failure: string[] } {
  const { value: text, error } = tryFile(() => readText(file));
  if (error) return { failure: [`${file}: error: ${error.message}`] };
  const { replay, failure: refusal } = openReplay(text, { mapText, direct: newDirector() });
  if (!replay) return { failure: explainFailure(file, text, refusal) };
  const failure = refusal ?? playReplay(replay, { skipsPictures: true }).failure;
  if (failure) return { failure: explainFailure(file, text, failure) };

  const { script } = replay;
  const parts = partsOf(replay).map((part) => {
    const holds = part.commands.filter((command) => command.type === 'hold');
    return { ...part, ...runRoute(part.world, part.start, holds) };
  });
  // What is held after an exit would be played in the next room.
  const moves = parts.flatMap(({ holds, ticks: total }) => {
    let left = total;
    return holds.flatMap(({ ticks, input }) =>
      (left -= ticks) + ticks > 0 ? holdLine(input, ticks) : [],
    );
  });
  const lines = [
    `rules ${replay.start.rules}`,
    ...(script.room ? [`room ${inScript(script.room.value)}`] : []),
    ...(script.start ? [startLine(script.start.pose)] : []),
    ...moves,
  ];
  const { end, room, world } = parts[parts.length - 1];
  return { state: end, room: room && { file: room.file, world }, lines };
}
