// Parts the lines of a table or a drawing into levels, at its captions and empty lines.
import { chooseLevel } from './choose-part';
import { noteLeftOut, Refusal, type Job } from './job';
import type { Line } from './lines';

interface Row {
  readonly line: Line;
  /** None in an empty line. */
  readonly cells: ArrayLike<string>;
}

/** Rows that follow one another, and the index of the first line after their title. */
interface Block {
  readonly title: string;
  readonly from: number;
  readonly rows: Row[];
}

const FEWEST_ROWS = 3;

/** The rows of the chosen level, with the empty ones among and round them. */
export function splitLevels<One extends Row>(all: One[], captions: Set<Line>, job: Job): One[] {
  const titleOf = ({ text }: Line): string =>
    text.slice(0, 200).replace(/^[\s;,#/"]+|[\s;,"]+$/g, '');
  const isFilled = (row?: Row): boolean => !!row?.cells.length && !captions.has(row.line);
  const blocks: Block[] = [];
  let [title, below] = ['', 0];
  all.forEach((row, y) => {
    if (captions.has(row.line)) below = y + 1;
    if (isFilled(row) && !isFilled(all[y - 1]))
      blocks.push({ title, from: title ? below : y, rows: [] });
    if (isFilled(row)) blocks[blocks.length - 1].rows.push(row);
    if (/[\p{L}\d]/u.test(titleOf(row.line))) title = isFilled(row) ? '' : titleOf(row.line);
  });
  if (blocks.length === 0) throw new Refusal('This table has no rows of cells. Fill some in.');
  const levels = blocks.filter((block, i) => i === 0 || areApart(blocks[i - 1], block));
  const level = chooseLevel(levels, job);
  const end = levels[levels.indexOf(level) + 1]?.from ?? all.length;
  const parts = blocks.filter(({ from }) => from >= level.from && from < end);
  const stray = all.slice(level.from, parts.at(-1)?.from).find(({ line }) => captions.has(line));
  if (stray) throw new Refusal('This line is not a row. Remove it.', stray.line.offset);
  if (levels.length === 1) noteLeftOut(job, [...captions].map(titleOf));
  if (parts.filter((part) => part.rows.length >= FEWEST_ROWS).length > 1)
    job.notes.push('The rows above and below an empty line are taken as one map.');
  const from = level === levels[0] ? 0 : level.from;
  return all.slice(from, end).filter(({ line }) => !captions.has(line));
}

/** An empty line may be only spacing, so something more must show that a level ends at it. */
function areApart(upper: Block, lower: Block): boolean {
  if (Math.min(upper.rows.length, lower.rows.length) < FEWEST_ROWS) return false;
  const isWall = ({ cells }: Row): boolean => {
    const row = Array.from(cells);
    const drawn = row.slice(row.findIndex((cell) => cell.trim() !== ''));
    return drawn.filter((cell) => /^(0|-1|[ ._]?)$/.test(cell)).length * 4 <= drawn.length;
  };
  const widthOf = ({ rows }: Block): number =>
    rows.every(({ cells }) => cells.length === rows[0].cells.length) ? rows[0].cells.length : NaN;
  return (
    (upper.title !== '' && lower.title !== '' && upper.title !== lower.title) ||
    Math.abs(widthOf(upper) - widthOf(lower)) > 0 ||
    (isWall(upper.rows[upper.rows.length - 1]) && isWall(lower.rows[0]))
  );
}
