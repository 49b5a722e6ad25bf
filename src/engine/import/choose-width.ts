import { MAX_SIDE } from '../map/limits';
import { quote } from '../map/problem';
import { best, commonest } from './counting';
import { checkSize, Refusal, type Job } from './job';
import type { Sheet } from './sheet';

/** A grid written as one list, with whatever hints at its width. */
interface FlatList {
  readonly cells: readonly string[];
  offsetOf(index: number): number;
  /** The number of cells on each line of the source. */
  readonly lineLengths: readonly number[];
  /** The numbers of a size line, which may give either side first. */
  readonly sides?: readonly number[];
  /** The named numbers of the object that holds the list. */
  readonly fields?: ReadonlyMap<string, string>;
  /** Those of the whole file. */
  readonly constants?: ReadonlyMap<string, string>;
}

const PREFIX = '^(map|world|level|grid|maze|board|room|num|n)?_?';
const WIDTH = new RegExp(
  `${PREFIX}(width|w|cols|columns|size_?x)$|^(map_?x|__cWid|gridCellsX)$`,
  'i',
);
const HEIGHT = new RegExp(`${PREFIX}(height|h|rows|size_?y)$|^(map_?y|__cHei|gridCellsY)$`, 'i');

export function foldList(list: FlatList, job: Job): Sheet {
  const { cells, offsetOf } = list;
  checkSize(Math.sqrt(cells.length), 0, offsetOf(0));
  const width = chooseWidth(list, job);
  const length = cells.length / width;
  checkSize(width, length, offsetOf(0));
  const rows = Array.from({ length }, (_, y) => cells.slice(y * width, (y + 1) * width));
  return { rows, offsetOf: (x, y) => offsetOf(y * width + x) };
}

function chooseWidth(list: FlatList, job: Job): number {
  const { length } = list.cells;
  const fits = (width: number): boolean => Number.isInteger(width) && length % width === 0;
  const among = Array.from({ length: MAX_SIDE - 1 }, (_, i) => i + 2).filter(
    (width) => fits(width) && width < length && length / width <= MAX_SIDE,
  );
  const refuse = (width: number, source: string, index = 0): never => {
    const fault = `${length} cells do not make whole rows of ${width}, the width that ${source}.`;
    throw new Refusal(`${fault} Mend the list, or give another --width.`, list.offsetOf(index));
  };
  const settle = (width: number, reason: string): number => {
    job.notes.push(`The list is cut into rows of ${width}, ${reason}.`);
    return width;
  };

  const asked = job.options.width;
  if (asked !== undefined) {
    job.choices.width = { among, chosen: asked };
    return asked > 0 && fits(asked) ? asked : refuse(asked, 'was given');
  }

  const side = best(list.sides ?? [], (width) => likeness(list.cells, width));
  if (side) return settle(side, 'as its size line says');
  const [field] = namedWidths(list.fields, length);
  if (field && !fits(field.width)) refuse(field.width, `${quote(field.name)} gives`);
  const { lineLengths } = list;
  const usual = commonest(lineLengths) ?? 0;
  const oddLine = lineLengths.findIndex((count) => count !== usual);
  const constants = namedWidths(list.constants, length).filter(({ width }) =>
    among.includes(width),
  );
  const named = field ?? constants.find(({ width }) => width === usual) ?? constants[0];
  if (named) return settle(named.width, `as ${quote(named.name)} says`);
  if (lineLengths.length > 1 && usual > 1 && oddLine < 0)
    return settle(usual, 'as its line breaks show');

  // A formatter leaves only the last line short. Any other odd line is a slip.
  const isSlip =
    lineLengths.filter((count) => count !== usual).length === 1 && lineLengths.at(-1) === usual;
  if (isSlip && lineLengths.length > 2 && !fits(usual))
    refuse(usual, 'its other lines have', oddLine * usual);
  const root = Math.sqrt(length);
  const guess = among.includes(root) ? root : best(among, (width) => likeness(list.cells, width));
  if (guess === undefined) {
    const fault = `This is one flat list of ${length} cells, and nothing gives its width.`;
    throw new Refusal(`${fault} Put each row in its own [ ], or give --width.`, list.offsetOf(0));
  }
  if (among.length > 1) job.choices.width = { among, chosen: guess };
  const reason = guess === root ? 'which makes a square' : 'which lines the walls up best';
  return settle(guess, `${reason}. That is a guess: choose another with --width`);
}

function namedWidths(
  numbers: ReadonlyMap<string, string> = new Map(),
  length: number,
): { name: string; width: number }[] {
  const matching = (pattern: RegExp): [string, string][] =>
    [...numbers].filter(([name, value]) => pattern.test(name) && Number(value) >= 1);
  return [
    ...matching(WIDTH).map(([name, value]) => ({ name, width: Number(value) })),
    ...matching(HEIGHT)
      .map(([name, value]) => ({ name, width: length / Number(value) }))
      .filter(({ width }) => Number.isInteger(width)),
  ];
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
