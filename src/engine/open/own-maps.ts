// Takes our own maps back out of what they travel in.

import JSON5 from 'json5';
import { packGame } from '../game/pack';
import { isGame } from '../game/read';
import { chooseLevel } from '../import/choose-part';
import { limitPassed, Refusal, runJob, type Imported, type ImportOptions } from '../import/job';
import { hasOurFields, isOurs } from '../map/is-ours';
import { isObject, parseJson, SMART_QUOTE, SMART_QUOTES } from '../map/json';
import { isJson } from '../map/is-json';
import { MAX_LEVELS, TOO_MANY_LEVELS } from '../map/limits';
import { loadMap } from '../map/load';
import { Report } from '../map/report';
import { offsetAt, withoutByteOrderMark } from '../map/text';
import { writeMap } from '../map/write';
import { payloadAfterVersion, readLink, ShareError } from '../share/link';
import type { PageGame, PageRoom } from '../share/page';
import { readZip } from '../share/zip';
import { findMaps, type Found } from './find-maps';

interface Level {
  readonly title: string;
  /** Throws a Refusal. */
  read(notes: string[]): string | Promise<string>;
}

interface Carrier {
  readonly format: string;
  readonly levels: Level[];
}

const PAGE = 'an exported page';
const PAGE_ROOMS = /^[ \t]*<script [^<>\r\n]{0,80}id="rooms"[^<>\r\n]{0,80}>(\[[^<]*)/m;
const PAGE_GAME = /^[ \t]*<script [^<>\r\n]{0,80}id="game"[^<>\r\n]{0,80}>(\{[^<]*)/m;
const DAMAGED_PAGE = 'This exported page is cut short or damaged. Ask for it again.';
/** Mail programs wrap a long link, so the lines of one word that follow it may be part of it. */
const LINK =
  /#(?:\/[a-z]+){0,3}\/v(\d+\/\S+)((?:[ \t]*(?:\r\n?|\n)[ \t>]*[\w-]+(?=[.>]?[ \t]*$)){0,10000})/gm;
const JSON_GRID = /["“”](grid|storeys)["“”]/;
const MOST_SCRIPT_BYTES = 4 * 1024 * 1024;
/** A start that stands beside a grid is found by the importer, and would be lost here. */
const FOREIGN_START = /player|spawn/i;

/** The game or the exported page in a zip. */
export async function openZip(zip: Uint8Array, options: ImportOptions): Promise<Imported> {
  const refuse = (message: string): Imported =>
    runJob('', options, () => {
      throw new Refusal(message);
    });
  try {
    const text = readZip(zip);
    if (isGame(text)) return { text, format: 'a zip', notes: [], choices: {}, problems: [] };
    return (
      (await openOwnMaps(text, options)) ??
      refuse('The page in this zip is not one that Roomcast made.')
    );
  } catch (error) {
    if (error instanceof ShareError) return refuse(error.message);
    throw error;
  }
}

/** Null if the text carries no map or game of ours. */
export async function openOwnMaps(text: string, options: ImportOptions): Promise<Imported | null> {
  if (limitPassed(text)) return null;
  const source = withoutByteOrderMark(text);
  const carrier =
    inPage(source) ?? gameInMarkdown(source) ?? inText(source, options) ?? inLinks(source);
  if (!carrier) return null;
  const notes: string[] = [];
  const { format, levels } = carrier;
  // `runJob` is synchronous, so the level is read first. The job then refuses a wrong level number.
  const level = levels[(options.level ?? 1) - 1] ?? levels[0];
  const read = async (): Promise<string> => level.read(notes);
  const [outcome] = await Promise.allSettled([read()]);
  const imported = runJob(source, options, (job) => {
    job.format = format;
    if (levels.length > MAX_LEVELS) throw new Refusal(TOO_MANY_LEVELS);
    // A game's levels are its rooms, which are chosen once it is open.
    const isAGame = outcome.status === 'fulfilled' && levels.length === 1 && isGame(outcome.value);
    if (isAGame) job.choices.level = { among: [''], chosen: 1 };
    else chooseLevel(levels, job);
    if (outcome.status === 'rejected') throw outcome.reason;
    job.notes.push(...notes);
    return outcome.value;
  });
  // Nothing in a page of our own is converted, so the note that begins "Imported from" is left out.
  return format === PAGE ? { ...imported, notes: imported.notes.slice(1) } : imported;
}

function inPage(source: string): Carrier | null {
  const json = PAGE_ROOMS.exec(source)?.[1];
  if (json === undefined) return null;
  const format = PAGE;
  const game = PAGE_GAME.exec(source)?.[1];
  if (game !== undefined) return { format, levels: [{ title: '', read: () => gameInPage(game) }] };
  const rooms = (parseJson(json, new Report()) ?? [null]) as (Partial<PageRoom> | null)[];
  const levels = rooms.slice(0, MAX_LEVELS + 1).map((room) => ({
    title: typeof room?.title === 'string' ? room.title : '',
    read: (): string => {
      if (typeof room?.text === 'string') return room.text;
      throw new Refusal(DAMAGED_PAGE);
    },
  }));
  return levels.length > 0 ? { format, levels } : null;
}

function gameInPage(json: string): string {
  const { text, files } = (parseJson(json, new Report()) ?? {}) as Partial<PageGame>;
  if (typeof text !== 'string' || !isObject(files) || !isGame(text))
    throw new Refusal(DAMAGED_PAGE);
  return packGame(text, new Map(Object.entries(files)));
}

function gameInMarkdown(source: string): Carrier | null {
  const text = source.split(/^[ \t]*```.*$/m).find((block, i) => i % 2 === 1 && isGame(block));
  if (text === undefined) return null;
  return {
    format: 'a Roomcast game inside other text',
    levels: [{ title: '', read: () => text.trimStart() }],
  };
}

function inLinks(source: string): Carrier | null {
  if (!source.includes('#/') || (/^\s*\{/.test(source) && isOurs(source))) return null;
  // Markdown gives a link twice: as words, and as the address.
  const levels = new Map<string, Level>();
  for (const { 1: path, 2: wrapped, index } of source.matchAll(LINK)) {
    const read = async (notes: string[]): Promise<string> => {
      const open = async (whole: string): ReturnType<typeof readLink> =>
        readLink(payloadAfterVersion(whole));
      const { map, replay } = await open(path)
        .catch(() => open(path + wrapped.replaceAll('>', '')))
        .catch((error: unknown) => {
          throw error instanceof ShareError ? new Refusal(error.message, index) : error;
        });
      if (replay) notes.push("The link's replay is left out.");
      return map;
    };
    if (levels.set(path.replace(/\W{1,5}$/, ''), { title: '', read }).size > MAX_LEVELS) break;
  }
  return levels.size > 0 ? { format: 'a link', levels: [...levels.values()] } : null;
}

function inText(source: string, { open, layer, width }: ImportOptions): Carrier | null {
  const found = findMaps(source);
  if (found.length === 0 || isFaultyMap(source, found)) return null;
  // Any program may have an object with a "grid", so one with no more to go by must be sound.
  const mayBeOurs = (open ?? layer ?? width) === undefined && !FOREIGN_START.test(source);
  const isMarked =
    found.some(({ text }) => hasOurFields(text) || /[“„]grid/.test(text)) || isOurs(source);
  if (!isMarked && !(mayBeOurs && found.some(isSound))) return null;
  const levels = found.map((map) => ({ title: titleOf(map), read: () => readFound(map) }));
  const isScript = found.some(({ text }) => !isJson(text));
  return { format: isScript ? 'a JavaScript object' : 'a Roomcast map inside other text', levels };
}

/** A file that is all one map, with a slip in its JSON, gets the loader's own errors. */
function isFaultyMap(source: string, found: Found[]): boolean {
  if (!/^\s*(\/[/*]|[{["“])/.test(source) || !isOurs(source)) return false;
  const [first] = found;
  const before = source.slice(0, first.offset);
  if (/["“”]\s*:\s*[[{]?\s*$/.test(before)) return true;
  return found.length === 1 && /^\s*$/.test(before) && JSON_GRID.test(first.text);
}

function isSound(found: Found): boolean {
  try {
    return readFound(found) !== '';
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Only a name that comes before any other object is sure to be the map's own. */
function titleOf({ text }: Found): string {
  return /^\{[^{]{0,200}?\bname["']?\s*:\s*(["'])(.{1,80}?)\1/.exec(text)?.[2] ?? '';
}

/** JSON is kept to the letter, with its comments. Throws a Refusal at the map's first error. */
function readFound({ text, offset }: Found): string {
  const script = isJson(text) ? null : readScript(text, offset);
  const { doc, problems } = loadMap(script ?? text);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new Refusal(error.message, offset + (script ? 0 : offsetAt(text, error)));
  return script && doc ? writeMap(doc) : `${text}\n`;
}

/** A JavaScript object as JSON. Null if it is better taken for JSON with a fault. */
function readScript(text: string, offset: number): string | null {
  const isMeantAsJson = JSON_GRID.test(text);
  if (text.length > MOST_SCRIPT_BYTES) {
    if (isMeantAsJson) return null;
    throw new Refusal('This JavaScript object is over the limit of 4 MB. Save it as JSON.', offset);
  }
  try {
    return JSON.stringify(JSON5.parse(text));
  } catch (error) {
    const { lineNumber, columnNumber } = error as Record<string, number | undefined>;
    if (!lineNumber || !columnNumber || isMeantAsJson) return null;
    const at = offsetAt(text, { line: lineNumber, column: columnNumber });
    const message = SMART_QUOTE.test(text[at] ?? '')
      ? SMART_QUOTES
      : 'This JavaScript object cannot be read from here. It is never run, so write plain values.';
    throw new Refusal(message, offset + at);
  }
}
