// Parts the lines of a table or a drawing into levels, at its titles and empty lines.
import { chooseLevel } from './choose-level';
import { listed, Refusal, type Job } from './job';
import type { Line } from './sheet';

export interface SplitRow {
  readonly line: Line;
  /** None in an empty line. */
  readonly cells: ArrayLike<string>;
}

interface Block<Row> {
  title: string;
  /** The titles and empty lines above it. */
  readonly above: Row[];
  readonly rows: Row[];
}

const FEWEST_ROWS = 3;

/** The rows of the chosen level, with any empty ones among them. None if all are titles. */
export function splitLevels<Row extends SplitRow>(
  all: readonly Row[],
  isTitle: (row: Row) => boolean,
  job: Job,
): Row[] {
  const textOf = ({ line }: Row): string => line.text.replace(/^[\s;,#/"]+/, '').slice(0, 200);
  const titleOf = (row: Row): string => textOf(row).replace(/[\s;,"]+$/, '');
  const blocks: Block<Row>[] = [];
  const titles = new Set(all.filter((row) => row.cells.length > 0 && isTitle(row)));
  let above: Row[] = [];
  for (const row of all) {
    if (row.cells.length === 0 || titles.has(row)) above.push(row);
    else if (blocks.length > 0 && above.length === 0) blocks[blocks.length - 1].rows.push(row);
    else {
      const words = above.filter((one) => titles.has(one)).map(titleOf);
      blocks.push({
        title: words.filter((word) => /[\p{L}\d]/u.test(word)).pop() ?? '',
        above,
        rows: [row],
      });
      above = [];
    }
  }

  const levels = blocks.slice(0, 1).map(({ title }) => ({ title, blocks: [blocks[0]] }));
  blocks.slice(1).forEach((block, i) => {
    if (areApart(blocks[i], block)) levels.push({ title: block.title, blocks: [block] });
    else levels[levels.length - 1].blocks.push(block);
  });
  if (levels.length === 0) return [];
  const [first, ...rest] = chooseLevel(levels, job).blocks;
  const rows = [...first.rows, ...rest.flatMap((block) => [...block.above, ...block.rows])];
  const stray = rows.find((row) => titles.has(row));
  if (stray) throw new Refusal('This line is not a row. Remove it.', stray.line.offset);
  if (levels.length === 1 && titles.size > 0)
    job.notes.push(`Left out: ${listed([...titles].map(titleOf))}.`);
  if (rest.some((block) => block.rows.length >= FEWEST_ROWS && first.rows.length >= FEWEST_ROWS))
    job.notes.push('The rows above and below an empty line are taken as one map.');
  return rows;
}

/** An empty line may be only spacing, so something more must show that a level ends at it. */
function areApart(upper: Block<SplitRow>, lower: Block<SplitRow>): boolean {
  if (Math.min(upper.rows.length, lower.rows.length) < FEWEST_ROWS) return false;
  const isWall = ({ cells }: SplitRow): boolean => {
    const row = Array.from(cells);
    const drawn = row.slice(row.findIndex((cell) => cell.trim() !== ''));
    return drawn.filter((cell) => /^(0|-1|[ ._]?)$/.test(cell)).length * 4 <= drawn.length;
  };
  const widthOf = ({ rows }: Block<SplitRow>): number =>
    rows.every(({ cells }) => cells.length === rows[0].cells.length) ? rows[0].cells.length : NaN;
  return (
    (upper.title !== '' && lower.title !== '' && upper.title !== lower.title) ||
    Math.abs(widthOf(upper) - widthOf(lower)) > 0 ||
    (isWall(upper.rows[upper.rows.length - 1]) && isWall(lower.rows[0]))
  );
}
