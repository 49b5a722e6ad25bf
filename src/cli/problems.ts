import { filesOfGame } from '../engine/game/read';
import { UnusableFile } from '../engine/map/file-contents';
import { cannotBeUsed, filesOf, type NamedFile } from '../engine/map/named-files';
import { formatProblem, type Problem } from '../engine/map/problem';
import { Report } from '../engine/map/report';
import { LINE_END } from '../engine/map/text';
import { homeOf, isGameFile, partsOf, type MapFile } from './map-file';
import { readNamedFile } from './named-files';
import { checkPicture } from './pictures';

/** The most characters of a line to show. A whole map may be on one. */
const EXCERPT_WIDTH = 100;

/** The pictures and sounds that a file itself names. Those that a room takes from its game are the game's. */
export function filesNamedBy(map: MapFile): NamedFile[] {
  if (isGameFile(map)) return map.game ? filesOfGame(map.game) : [];
  const shared = map.inGame ? filesOfGame(map.inGame.home.game!) : [];
  const isShared = ({ at, source }: NamedFile): boolean =>
    shared.some((file) => file.source === source && file.at.join() === at.join());
  return map.doc ? filesOf(map.doc).filter((file) => !isShared(file)) : [];
}

/** Adds what only the map's files can tell: which cannot be used, and whether all can be shared. */
export async function withFileProblems<Opened extends MapFile>(map: Opened): Promise<Opened> {
  const rooms: MapFile[] = [];
  for (const room of partsOf(map).slice(1)) rooms.push(await withFileProblems(room));
  const report = new Report();
  const lengths = new Map<NamedFile, number>();
  for (const file of filesNamedBy(map)) {
    try {
      const bytes = readNamedFile(homeOf(map), file);
      if (file.medium === 'picture') await checkPicture(bytes);
      lengths.set(file, bytes.length);
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error;
      report.error(file.at, cannotBeUsed(file, error.message));
    }
  }
  const heaviest = [...lengths].sort(([, a], [, b]) => b - a).at(0);
  if (heaviest) {
    // Loaded on demand: it imports all the sharing code, and most maps name no file.
    const { sizeCaution } = await import('../engine/share/embed-files');
    const caution = sizeCaution(map.text, lengths);
    if (caution) report.warn({ path: heaviest[0].at.slice(0, 1), onKey: true }, caution);
  }
  const problems = [...map.problems, ...report.problems(map.written ?? map.text)];
  return { ...map, problems, ...(isGameFile(map) && { rooms }) };
}

/** A file's problems, at their places in what it holds. */
export function problemsIn({ problems, inGame }: MapFile): readonly Problem[] {
  return inGame ? inGame.room.inSource(problems) : problems;
}

/** Each problem, over the line that it is on. */
export function describeProblems(opened: MapFile): string[] {
  return partsOf(opened).flatMap(describeOwnProblems);
}

function describeOwnProblems(map: MapFile): string[] {
  const { file, source, refusal, unreadable } = map;
  const [text, problems] = [map.written ?? map.inGame?.room.source ?? map.text, problemsIn(map)];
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
