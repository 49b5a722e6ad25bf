import type { MapData } from '../map/write';
import { chooseLevel } from './choose-part';
import { checkSize, Refusal, type Job } from './job';
import { linesOf } from './lines';
import { widthOf } from './sheet';

interface Board {
  title: string;
  readonly rows: string[];
}

/** A number repeats the character after it, and a bar ends a row. */
const ROW = /^[-_ \d]*[#*][-#@+$*._ |\d]*$/;
const EMPTY_ROW = /^[-_]+$/;
const LONGEST_ROW = 4096;

export function isSokoban(source: string, fileName: string): boolean {
  if (/\.(sok|xsb|slc)$/i.test(fileName) || source.includes('<SokobanLevels')) return true;
  const boards = /[$*]/.test(source) ? boardsIn(source.slice(0, 100_000)) : [];
  return boards.slice(0, 3).some((board) => isBoard(rowsOf(board)));
}

/** One player, and a goal for each box. */
export function isBoard(rows: readonly string[]): boolean {
  const text = rows.join('');
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const hasBoxes = /[$*]/.test(text) && count(/\$/g) === count(/[.+]/g);
  return /^[-#@+$*._ ]+$/.test(text) && hasBoxes && count(/[@+]/g) === 1;
}

export function importSokoban(source: string, job: Job): MapData {
  const boards = boardsIn(source);
  if (boards.length === 0)
    throw new Refusal('This file has no Sokoban level. Draw one with # and @.');
  return drawBoard(rowsOf(chooseLevel(boards, job)));
}

/** The crates are too tall to climb, and the level ends once the last is on a plate. */
export function drawBoard(rows: readonly string[]): MapData {
  const width = widthOf(rows);
  checkSize(width, rows.length);
  const text = rows.map((row) => row.padEnd(width)).join('');
  const cellOf = (i: number): [number, number] => [i % width, Math.floor(i / width)];
  const [boxes, goals] = [/[^$*]/g, /[^.+*]/g].map((rest) => text.replace(rest, '').length);
  const wires = boxes < goals ? boxes : 'all';
  const isPuzzle = boxes > 0 && goals > 0;
  const at = /[@+]/.test(text) ? cellOf(text.search(/[@+]/)) : undefined;
  const crate = { kind: 'crate', height: 0.6 };
  const plate = { kind: 'plate', heavy: true, targets: isPuzzle ? 'end' : [] };
  const exit = {
    kind: 'exit',
    at: cellOf(text.search(/[.+*]/)),
    name: 'end',
    instant: true,
    wires,
  };
  return {
    start: at && { at },
    deadEnds: true,
    legend: { $: { thing: crate }, o: { thing: plate }, '*': { thing: [crate, plate] } },
    grid: rows.map((row) =>
      row
        .padEnd(width)
        .replaceAll('.', 'o')
        .replace(/[^#$*o]/g, '.'),
    ),
    things: [...(text.includes('+') ? [{ ...plate, at }] : []), ...(isPuzzle ? [exit] : [])],
  };
}

/** A title is the last line of text above a board, unless a "Title:" line follows the board. */
function boardsIn(source: string): Board[] {
  const boards: Board[] = [];
  let [board, above]: [Board | undefined, string] = [undefined, ''];
  for (const line of linesOf(withoutTags(source))) {
    const text = line.text.trimEnd();
    const isRow = ROW.test(text) && !/\d$/.test(text);
    if (isRow && !board) {
      boards.push((board = { title: above, rows: [] }));
      above = '';
    }
    if (board && (isRow || EMPTY_ROW.test(text))) {
      board.rows.push(text);
      continue;
    }
    board = undefined;
    const [, key, value] = /^[;\s]*(?:(\w+):)?(.*)/s.exec(text) as string[];
    if (/^title$/i.test(key) && boards.length > 0) boards[boards.length - 1].title = value.trim();
    else if (value && (!key || /^title$/i.test(key))) above = value.trim();
  }
  for (const { rows } of boards) while (EMPTY_ROW.test(rows[rows.length - 1])) rows.pop();
  // A banner of # has no player and no box.
  return boards.filter(
    ({ rows }) =>
      (rows.length > 2 || rows[0].includes('|')) && rows.some((row) => /[@+$]/.test(row)),
  );
}

/** The XML form has each row in an L element. */
function withoutTags(source: string): string {
  if (!source.includes('<SokobanLevels')) return source;
  const parts = source.matchAll(/<Level\s(?:[^<>]{0,200}?Id="([^"<]*)")?|<L>([^<]*)/g);
  return Array.from(parts, ([, id = '', row]) => row ?? `; ${id}`).join('\n');
}

function rowsOf({ rows }: Board): string[] {
  return rows.flatMap((row) => {
    checkSize(row.length > LONGEST_ROW ? Infinity : 0, rows.length);
    const whole = row.replace(/(\d{1,2})(\D)/g, (_, n: string, mark: string) => mark.repeat(+n));
    return whole.split('|').filter(Boolean);
  });
}
