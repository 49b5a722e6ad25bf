// The one way in for whatever is given as a map. Most are ours, so the rest is loaded on demand.

import { decodeText } from '../map/decode';
import { limitPassed, OUR_FORMAT, runJob, type Imported, type ImportOptions } from '../import/job';
import { isGame } from '../game/read';
import { isOurs } from '../map/is-ours';
import { isJson } from '../map/is-json';

/** A text, or the bytes of a PNG or a zip. */
export type Source = string | Uint8Array;

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

function isPng(bytes: Uint8Array): boolean {
  return PNG_SIGNATURE.every((byte, i) => bytes[i] === byte);
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8 && bytes[3] === bytes[2] + 1;
}

/** Throws a NotText. */
export function sourceOf(bytes: Uint8Array): Source {
  return isPng(bytes) || isZip(bytes) ? bytes : decodeText(bytes);
}

/** Whether it is a map of ours in sound JSON, with nothing round it. */
export function isPlainMap(source: string): boolean {
  return !limitPassed(source) && isOurs(source) && isJson(source);
}

/**
 * Gives text for `loadMap`, or for `readGame` if it is a game's. A map or a game of ours with nothing
 * round it comes back as it is, faults too.
 */
export async function openMap(source: Source, options: ImportOptions = {}): Promise<Imported> {
  if (typeof source !== 'string' && isZip(source))
    return (await import('./own-maps')).openZip(source, options);
  if (typeof source !== 'string') {
    return (await import('../import/picture')).importPicture(source, options);
  }
  if (isGame(source))
    return { text: source, format: OUR_FORMAT, notes: [], choices: {}, problems: [] };
  if (options.open === undefined && isPlainMap(source)) {
    return runJob(source, options, (job) => {
      job.format = OUR_FORMAT;
      return source;
    });
  }
  const own = await (await import('./own-maps')).openOwnMaps(source, options);
  return own ?? (await import('../import/import-map')).importMap(source, options);
}
