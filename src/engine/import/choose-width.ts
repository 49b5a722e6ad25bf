import { greatest, mode, range } from 'd3-array';
import { MAX_SIDE } from '../map/limits';
import { quote } from '../map/problem';
import { checkSize, Refusal, type Job } from './job';
import type { Sheet } from './sheet';

/** What a file shows of the width of a grid that it writes as one list. */
interface Clues {
  /** The number of cells on each line of the source. */
  readonly lineLengths?: readonly number[];
  /** The numbers of a size line or field, which may give either side first. */
  readonly sides?: readonly number[];
  /** The named values of the object that holds the list. */
  readonly fields?: ReadonlyMap<string, string>;
  /** Those of the whole file. */
  readonly constants?: ReadonlyMap<string, string>;
}

type Width = [width: number | undefined, reason: string];

const PREFIX = '^(map|world|level|grid|maze|board|room|num|n)?_?';
const WIDTH = new RegExp(
  `${PREFIX}(width|w|cols|columns|size_?x)$|^(map_?x|__cWid|gridCellsX)$`,
  'i',
);
const HEIGHT = new RegExp(`${PREFIX}(height|h|rows|size_?y)$|^(map_?y|__cHei|gridCellsY)$`, 'i');
const GUESS = '. That is a guess: choose another with --width';

/** Cuts a sheet of one row into rows, by the first clue that gives a width. */
export function foldList({ rows: [cells], offsetOf }: Sheet, clues: Clues, job: Job): Sheet {
  const { length } = cells;
  const { lineLengths = [], sides = [] } = clues;
  checkSize(Math.sqrt(length), 0, offsetOf(0, 0));
  const among = range(2, MAX_SIDE + 1).filter(
    (width) => length % width === 0 && width < length && length / width <= MAX_SIDE,
  );
  const usual = mode(lineLengths) ?? 0;
  const oddLines = lineLengths.flatMap((count, line) => (count === usual ? [] : line));
  const isEven = lineLengths.length > 1 && usual > 1 && oddLines.length === 0;
  // A formatter leaves only the last line short. Any other odd line is a slip.
  const isSlip = oddLines.length === 1 && lineLengths.length > 2 && lineLengths.at(-1) === usual;
  const constants = namedWidths(clues.constants, length).filter(([n = 0]) => among.includes(n));
  const likeliest = (widths: number[]): number | undefined =>
    greatest(widths, (width) => likeness(cells, width));
  const widths: Width[] = [
    [job.options.width, 'that was given'],
    ...namedWidths(clues.fields, length),
    ...constants.filter(([width]) => width === usual),
    ...constants,
    [isEven || (isSlip && length % usual > 0) ? usual : undefined, 'that its line breaks show'],
    [likeliest(among.filter((width) => sides.includes(width))), `that fits its size${GUESS}`],
    [among.find((width) => width * width === length), `that makes a square${GUESS}`],
    [likeliest(among), `that lines the walls up best${GUESS}`],
  ];
  const [width, reason = ''] = widths.find(([one]) => one !== undefined) ?? [];
  if (width === undefined) {
    const fault = `This is one flat list of ${length} cells, and nothing gives its width.`;
    throw new Refusal(`${fault} Put each row in its own [ ], or give --width.`, offsetOf(0, 0));
  }
  if (job.options.width !== undefined || (reason.endsWith(GUESS) && among.length > 1))
    job.choices.width = { among, chosen: width };
  if (width < 1 || !Number.isInteger(width) || length % width > 0) {
    const fault = `${length} cells do not make whole rows of ${width}, the width ${reason}.`;
    const offset = offsetOf(isSlip ? oddLines[0] * usual : 0, 0);
    throw new Refusal(`${fault} Mend the list, or give another --width.`, offset);
  }
  checkSize(width, length / width, offsetOf(0, 0));
  if (!job.options.width)
    job.notes.push(`The list is cut into rows of ${width}, the width ${reason}.`);
  return { rows: cut(cells, width), offsetOf: (x, y) => offsetOf(y * width + x, 0) };
}

export function cut<Cell>(cells: readonly Cell[], width: number): Cell[][] {
  const length = cells.length / width;
  return Array.from({ length }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

function namedWidths(values: ReadonlyMap<string, string> = new Map(), length: number): Width[] {
  const matching = (pattern: RegExp, widthFor: (side: number) => number): Width[] =>
    [...values]
      .filter(([name, value]) => pattern.test(name) && Number(value) >= 1)
      .map(([name, value]) => [widthFor(Number(value)), `that ${quote(name)} gives`]);
  const byHeight = matching(HEIGHT, (height) => length / height);
  return [...matching(WIDTH, Number), ...byHeight.filter(([width]) => Number.isInteger(width))];
}

/** At the true width, most cells are like the one above them, and the sides like the corner. */
function likeness(cells: readonly string[], width: number): number {
  let [alike, sides] = [0, 0];
  for (let i = width; i < cells.length; i++) if (cells[i] === cells[i - width]) alike++;
  for (let i = width; i < cells.length; i += width) {
    if (cells[i] === cells[0] && cells[i - 1] === cells[0]) sides++;
  }
  const top = cells.slice(0, width).filter((cell) => cell === cells[0]).length;
  return (alike + sides * width) / (cells.length - width) + top / width;
}
