import { OUR_FORMAT, type ImportOptions } from '../engine/import/job';
import { loadMap, type LoadedMap } from '../engine/map/load';
import { UnusableFile } from '../engine/map/file-contents';
import { cannotBeUsed, filesOf, type NamedFile } from '../engine/map/named-files';
import { formatProblem, type Problem } from '../engine/map/problem';
import { Report } from '../engine/map/report';
import { LINE_END, withoutByteOrderMark } from '../engine/map/text';
import { openMap, sourceOf, type Source } from '../engine/open/open-map';
import { sizeCaution } from '../engine/share/embed-files';
import { FileError, readBytes, readText, tryFile, withPlainErrors } from './files';
import { fileBeside, readNamedFile } from './named-files';
import { checkPicture } from './pictures';

export interface MapFile extends LoadedMap {
  /** The path as the user gave it. */
  readonly file: string;
  /** Why the file has no text, or null. */
  readonly unreadable: string | null;
  /** What the file holds, unless it is just a map of ours. Then `text` is what it was imported as. */
  readonly source?: string;
  /** The file's bytes if it is a PNG, whose `source` is empty. */
  readonly picture?: Uint8Array;
  /** Why it could not be imported. */
  readonly refusal?: string;
}

/** The place of a problem that concerns a whole file. */
const TOP = { line: 1, column: 1 };
const UNLOADED = { text: '', doc: null, world: null };
/** The most characters of a line to show. A whole map may be on one. */
const EXCERPT_WIDTH = 100;

/** Files beside the map, such as tilesets, are read for the importer. */
function withFolder(file: string, options: ImportOptions): ImportOptions {
  const readBeside = (path: string): string | null =>
    tryFile(() => readText(fileBeside(file, path))).value ?? null;
  return { ...options, fileName: file, readBeside };
}

function readSource(file: string): Source {
  const source = withPlainErrors(() => sourceOf(readBytes(file)));
  return typeof source === 'string' ? withoutByteOrderMark(source) : source;
}

/** A map's text, not yet checked, and what was guessed in reading it. Throws a FileError. */
export async function openMapText(
  file: string,
  options: ImportOptions = {},
): Promise<{ text: string; warnings: string[] }> {
  const { text, notes, problems } = await openMap(readSource(file), withFolder(file, options));
  if (text === null) throw new FileError(withPlace(problems[0]));
  return { text, warnings: notes.map((note) => formatProblem(file, warningOf(note))) };
}

/** Reads any file that `roomcast import` does. What the import has to say becomes warnings. */
export async function openMapFile(file: string, options: ImportOptions = {}): Promise<MapFile> {
  const { value: source, error } = tryFile(() => readSource(file));
  return error ? unreadableMap(file, error.message) : openSource(file, source, options);
}

export function unreadableMap(file: string, message: string): MapFile {
  const problems: Problem[] = [{ severity: 'error', message, ...TOP }];
  return { ...UNLOADED, file, unreadable: message, problems };
}

export async function openSource(
  file: string,
  given: Source,
  options: ImportOptions,
): Promise<MapFile> {
  const { text, format, notes, problems } = await openMap(given, withFolder(file, options));
  const origin = typeof given === 'string' ? { source: given } : { source: '', picture: given };
  const read = { file, unreadable: null };
  if (text === null) {
    return { ...UNLOADED, ...read, ...origin, refusal: withPlace(problems[0]), problems };
  }
  const map = { ...loadMap(text), ...read };
  if (format === OUR_FORMAT) return map;
  // These were found in the imported text, whose lines the author has never seen.
  const found = map.problems.map((problem) => ({ ...problem, ...TOP }));
  return { ...map, ...origin, problems: [...notes.map(warningOf), ...found] };
}

function warningOf(message: string): Problem {
  return { severity: 'warning', message, ...TOP };
}

function withPlace({ line, column, message }: Problem): string {
  return `Line ${line}, column ${column}: ${message}`;
}

/** Adds what only the map's files can tell: which cannot be used, and whether all can be shared. */
export async function withFileProblems(map: MapFile): Promise<MapFile> {
  if (!map.doc) return map;
  const report = new Report();
  const lengths = new Map<NamedFile, number>();
  for (const file of filesOf(map.doc)) {
    try {
      const bytes = readNamedFile(map.file, file);
      if (file.medium === 'picture') await checkPicture(bytes);
      lengths.set(file, bytes.length);
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error;
      report.error(file.at, cannotBeUsed(file, error.message));
    }
  }
  const caution = sizeCaution(map.text, lengths);
  const [heaviest] = [...lengths].sort(([, a], [, b]) => b - a);
  if (caution && heaviest) report.warn({ path: heaviest[0].at.slice(0, 1), onKey: true }, caution);
  return { ...map, problems: [...map.problems, ...report.problems(map.text)] };
}

export function hasErrors({ problems }: MapFile): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** Each problem, over the line that it is on. */
export function describeProblems(map: MapFile): string[] {
  const { file, text, source, refusal, problems, unreadable } = map;
  if (unreadable) return [`${file}: error: ${unreadable}`];
  if (problems.length === 0) return [];
  const lines = (source ?? text).split(LINE_END);
  const hasPlaces = source === undefined || refusal !== undefined;
  return problems.flatMap((problem) => [
    formatProblem(file, problem),
    ...(hasPlaces ? excerpt(lines, problem) : []),
  ]);
}

/** A numbered line, clipped around a column, with a caret under that column. */
function excerpt(lines: readonly string[], { line, column }: Problem): string[] {
  const text = lines[line - 1] ?? '';
  if (text.trim() === '') return [];
  const index = column - 1;
  const from = Math.max(0, Math.min(index - EXCERPT_WIDTH / 2, text.length - EXCERPT_WIDTH));
  const to = from + EXCERPT_WIDTH;
  const before = (from > 0 ? '…' : '') + text.slice(from, index);
  const after = text.slice(index, to) + (to < text.length ? '…' : '');
  const number = `  ${line}`;
  const caret = `${' '.repeat(number.length)} | ${' '.repeat([...before].length)}^`;
  return [`${number} | ${before}${after}`, caret];
}
