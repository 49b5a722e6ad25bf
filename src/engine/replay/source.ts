/** Finds and loads the map that a replay is to run on, or refuses the replay. */
import type { LoadedMap } from '../map/load';
import { printable, quote, type Problem } from '../map/problem';
import { failureAtStart, type Failure } from './failure';
import type { ReplayOptions, ReplayRoom } from './replay';
import type { Script } from './script';

/** Ends the opening of a replay that cannot be run. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function refuse(
  cause: Failure['cause'],
  line: number,
  message: string,
  problems?: Problem[],
): never {
  throw new Refusal({ ...failureAtStart(cause, line, message), ...(problems && { problems }) });
}

/** The text of a map or a game, what messages call it, and the line that gave it. */
export interface Source {
  readonly text: string;
  readonly name: string;
  readonly line: number;
  readonly path?: string;
}

export function sourceOf({ map }: Script, { mapText, readMap }: ReplayOptions): Source {
  if (mapText !== undefined) return { text: mapText, name: 'The map given', line: 1 };
  if (!map) refuse('script', 1, 'This replay names no map. Add a line like "map room.json".');
  if ('text' in map) return { ...map, name: 'The embedded map' };
  const name = `The map ${quote(map.path)}`;
  return { ...map, name, text: read(map.path, name, map.line, readMap) };
}

export function read(
  path: string,
  name: string,
  line: number,
  readMap: ReplayOptions['readMap'],
): string {
  if (!readMap) refuse('map', line, `${name} is in another file, which is not at hand.`);
  try {
    return readMap(path);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return refuse('map', line, `${name} cannot be read: ${printable(cause)}`);
  }
}

export function compiled(
  { text, world, problems }: LoadedMap,
  source: Omit<Source, 'text'>,
): ReplayRoom {
  return world ? { world, mapText: text } : refuseFor(problems, source);
}

export function refuseFor(problems: Problem[], { name, line }: Omit<Source, 'text'>): never {
  const errors = problems
    .filter(({ severity }) => severity === 'error')
    .map((error) => `Map line ${error.line}, column ${error.column}: ${printable(error.message)}`);
  return refuse('map', line, [`${name} has errors.`, ...errors].join('\n'), problems);
}
