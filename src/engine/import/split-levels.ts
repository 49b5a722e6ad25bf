// Parts the lines of a table or a drawing into levels, at its titles and empty lines.
import { chooseLevel } from './choose-part';
import { noteLeftOut, Refusal, type Job } from './job';
import type { Line } from './lines';
import { openShareOf } from './sheet';

interface SplitRow {
  readonly line: Line;
  /** None in an empty line. */
  readonly cells: ArrayLike<string>;
}

interface Block<Row> {
  readonly title: string;
  readonly rows: Row[];
}

const FEWEST_ROWS = 3;

/** The rows of the chosen level, with any empty ones among them. */
export function splitLevels<Row extends SplitRow>(
  all: readonly Row[],
  titles: ReadonlySet<Row>,
  job: Job,
): Row[] {
  const titleOf = ({ line }: Row): string =>
    line.text.slice(0, 200).replace(/^[\s;,#/"]+|[\s;,"]+$/g, '');
  const blocks: Block<Row>[] = [];
  let [title, isAfterGap] = ['', true];
  for (const row of all) {
    const isGap = row.cells.length === 0 || titles.has(row);
    if (isGap && /[\p{L}\d]/u.test(titleOf(row))) title = titleOf(row);
    if (!isGap && isAfterGap) blocks.push({ title, rows: [] });
    if (!isGap) title = '';
    if (!isGap) blocks[blocks.length - 1].rows.push(row);
    isAfterGap = isGap;
  }
  if (blocks.length === 0) throw new Refusal('This table has no rows of cells. Fill some in.');
  const levels = blocks.filter((block, i) => i === 0 || areApart(blocks[i - 1], block));
  const level = chooseLevel(levels, job);
  const end = blocks.indexOf(levels[levels.indexOf(level) + 1]);
  const parts = blocks.slice(blocks.indexOf(level), end < 0 ? undefined : end);
  const last = parts.flatMap((part) => part.rows).pop() as Row;
  const rows = all.slice(all.indexOf(level.rows[0]), all.indexOf(last) + 1);
  const stray = rows.find((row) => titles.has(row));
  if (stray) throw new Refusal('This line is not a row. Remove it.', stray.line.offset);
  if (levels.length === 1) noteLeftOut(job, [...titles].map(titleOf));
  if (parts.filter((part) => part.rows.length >= FEWEST_ROWS).length > 1)
    job.notes.push('The rows above and below an empty line are taken as one map.');
  return rows;
}

/** An empty line may be only spacing, so something more must show that a level ends at it. */
function areApart(upper: Block<SplitRow>, lower: Block<SplitRow>): boolean {
  if (Math.min(upper.rows.length, lower.rows.length) < FEWEST_ROWS) return false;
  const isWall = ({ cells }: SplitRow): boolean => {
    const row = Array.from(cells);
    return openShareOf(row.slice(row.findIndex((cell) => cell.trim() !== ''))) <= 1 / 4;
  };
  const widthOf = ({ rows }: Block<SplitRow>): number =>
    rows.every(({ cells }) => cells.length === rows[0].cells.length) ? rows[0].cells.length : NaN;
  return (
    (upper.title !== '' && lower.title !== '' && upper.title !== lower.title) ||
    Math.abs(widthOf(upper) - widthOf(lower)) > 0 ||
    (isWall(upper.rows[upper.rows.length - 1]) && isWall(lower.rows[0]))
  );
}
