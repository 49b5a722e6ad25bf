import { loadMap, type LoadedMap } from '../engine/map/load';
import { formatProblem, quote, type Problem } from '../engine/map/problem';
import { Report } from '../engine/map/report';
import { FileError, readText } from './files';
import { pictureFiles, readPicture } from './pictures';
import { excerpt, splitLines } from './report';

export interface MapFile extends LoadedMap {
  /** The path as the user gave it. */
  readonly file: string;
  /** Why the file has no text, or null. */
  readonly unreadable: string | null;
}

/** The one way from a file on disk to the text of a map. Throws a FileError. */
export function readMapText(file: string): string {
  return readText(file);
}

export function readMapFile(file: string): MapFile {
  try {
    return { ...loadMap(readMapText(file)), file, unreadable: null };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const { message } = error;
    const problem: Problem = { severity: 'error', message, line: 1, column: 1 };
    return { file, unreadable: message, text: '', doc: null, world: null, problems: [problem] };
  }
}

/** Whether the disk still holds the text that was loaded. */
export function isCurrent({ file, text }: MapFile): boolean {
  try {
    return readMapText(file) === text;
  } catch {
    return false;
  }
}

/** Adds what only the disk can tell: which of the pictures that the map names cannot be shown. */
export function withPictureProblems(map: MapFile): MapFile {
  if (!map.doc) return map;
  const report = new Report();
  for (const [name, path] of pictureFiles(map.doc)) {
    try {
      readPicture(map.file, path);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const message = `The image ${quote(path)} cannot be used. ${error.message}`;
      report.error(['textures', name, 'image'], message);
    }
  }
  return { ...map, problems: [...map.problems, ...report.problems(map.text)] };
}

export function hasErrors({ problems }: MapFile): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** Each problem, over the line that it is on. */
export function describeProblems({ file, text, problems, unreadable }: MapFile): string[] {
  if (unreadable) return [`${file}: error: ${unreadable}`];
  if (problems.length === 0) return [];
  const lines = splitLines(text);
  return problems.flatMap((problem) => [
    formatProblem(file, problem),
    ...excerpt(lines, problem.line, problem.column),
  ]);
}
