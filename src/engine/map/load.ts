import type { World } from '../world/world';
import { compile } from './compile';
import type { MapDoc } from './doc';
import { parseJson } from './json';
import type { Problem } from './problem';
import { readDoc } from './read';
import { Report } from './report';

export interface LoadedMap {
  readonly text: string;
  /** Null unless every field could be read. It may be there though the world is not. */
  readonly doc: MapDoc | null;
  /** Null exactly when one of the problems is an error. */
  readonly world: World | null;
  readonly problems: Problem[];
}

/** Text -> MapDoc -> World. Whatever is wrong with the text comes back as problems. */
export function loadMap(text: string): LoadedMap {
  const report = new Report();
  const json = parseJson(text, report);
  const reading = json === undefined ? null : readDoc(json, report);
  const doc = reading && !report.hasErrors ? reading.doc : null;
  const world = reading && !report.isFull ? compile(reading, report) : null;
  return { text, doc, world, problems: report.problems(text) };
}
