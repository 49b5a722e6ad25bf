import { quote, type Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { chooseOpen, type Counts } from './choose-open';
import { checkSize, type Job } from './job';
import { cellsWhere, isWhole, refuseValue, tally, widthOf, type Sheet } from './sheet';

const STARTS = ['@', 'P', 'p', 'S', 's', '^', 'N'];
const EXITS = ['E', 'e', 'G', 'g', 'X', 'F', '>'];
/** Past this many, they are not kinds of cell but some other data. */
const MOST_WORDS = 256;

/** Gives a sheet's values their meaning. */
export function drawSheet(sheet: Sheet, job: Job): MapData {
  const { rows } = sheet;
  const width = widthOf(rows);
  checkSize(width, rows.length, sheet.offsetOf(0, 0));
  const counts = tally(rows.flat());
  checkValues(sheet, counts);

  const mark = (candidates: string[], meaning: string): Cell | undefined => {
    const value = candidates.find((one) => counts.get(one) === 1);
    if (value === undefined) return undefined;
    counts.delete(value);
    job.notes.push(`${quote(value)} is taken as the ${meaning}.`);
    return cellsWhere(rows, (one) => one === value)[0];
  };
  // Among 0 and 1, a lone letter of the compass is the start and its heading, as in cub3D.
  const isCub = counts.has('0') && counts.has('1');
  const start = mark(isCub ? [...STARTS, ...'WEnw'] : STARTS, 'start');
  const side = isCub && start ? 'NESW'.indexOf(rows[start[1]][start[0]].toUpperCase()) : -1;
  const exit = mark(EXITS, 'exit');

  const numbers = wallNumbers(counts, chooseOpen(sheet, counts, job), job);
  if (rows.some((row) => row.length < width)) job.notes.push('Short rows are filled with wall.');
  const grid = rows.map((row) =>
    Array.from({ length: width }, (_, x) => (x < row.length ? (numbers.get(row[x]) ?? 0) : 1)),
  );
  const staysText = sheet.isText && [...numbers.values()].every((number) => number <= 9);
  return {
    start: start && { at: start, heading: side < 0 ? undefined : 90 * side },
    grid: staysText ? grid.map((row) => row.map((n) => '.#'[n] ?? n).join('')) : grid,
    things: exit ? [{ kind: 'exit', at: exit }] : [],
  };
}

function checkValues(sheet: Sheet, counts: Counts): void {
  let words = 0;
  for (const value of counts.keys()) {
    if (isWhole(value) && value.length < 16) continue;
    if (/^-?\.?\d/.test(value)) refuseValue(sheet, value, 'Write a whole number.');
    if (/[\p{Cc}\ufffd]/u.test(value)) refuseValue(sheet, value, 'Use plain characters.');
    if (++words > MOST_WORDS) {
      refuseValue(sheet, value, `A map may use ${MOST_WORDS} different words or characters.`);
    }
  }
}

/** A wall keeps its number. Walls that had none take the lowest that are free. */
function wallNumbers(counts: Counts, open: ReadonlySet<string>, job: Job): Map<string, number> {
  const walls = [...counts.keys()].filter((value) => !open.has(value));
  const shift = walls.includes('0') || (open.has('-1') && !open.has('0')) ? 1 : 0;
  const numbers = new Map<string, number>();
  for (const value of walls) if (/^\d+$/.test(value)) numbers.set(value, Number(value) + shift);
  if (shift > 0 && numbers.size > 0) {
    const reason = walls.includes('0') ? '0 is a wall' : '-1 is open';
    job.notes.push(`Each wall number is raised by 1, as ${reason} in this file.`);
  }

  const taken = new Set(numbers.values());
  let free = 0;
  for (const value of walls.filter((wall) => !numbers.has(wall))) {
    do free++;
    while (taken.has(free));
    numbers.set(value, free);
  }
  return numbers;
}
