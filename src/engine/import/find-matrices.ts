// Finds each list in a program or in JSON that may be a map.
import { sum } from 'd3-array';
import type { MapData } from '../map/write';
import { NOT_WALLS, WALLS, type Layer } from './choose-part';
import { foldList } from './choose-width';
import { isList, isString, type Item } from './code-tree';
import { drawSheet } from './draw';
import { Refusal, type Job } from './job';
import { linesOf, type Line } from './lines';
import { checkEqualRows, plainValue, tally } from './sheet';
import { cropped, drawText, looksLikeRows } from './text-rows';

/** Where in the tree a list stands. */
interface Place {
  readonly name: string;
  /** From the nearest outwards. */
  readonly holders: readonly Item[];
  readonly level?: { readonly title: string };
}

export interface Matrix extends Layer, Place {
  /** Whether it is a map, if its rows are strings that show that. */
  readonly isMap?: boolean;
  draw(): MapData;
}

/** A shorter flat list is more likely a colour or a call's arguments than a room. */
const SHORTEST_FLAT_LIST = 9;
const CODE = 'This is code, which is never run. Write out each row and cell.';
const MOST_MATRICES = 1000;
/** A stretch of wall or of floor. */
const DRAWN = /([#.1\u2500-\u259fA-Z])\1\1/;
const SIZE = /^(map_?)?(size|dimensions|shape)$/i;
const MAP_NAME = /(map|grid|maze|cells|tiles)$/i;
const LEVELS = /(levels|maps|stages|mazes|rooms)$/i;
const NUMBERED_LEVEL = /^(level|lvl|map|stage|maze|room)_?\d+$/i;

/** If there is none, a list that may be a map in a form that is not read is refused. */
export function findMatrices(root: Item, constants: Map<string, string>, job: Job): Matrix[] {
  const found: Matrix[] = [];
  /** A map whose cells are all alike is read only if there is no other. */
  const blank: Matrix[] = [];
  let unread: Refusal | undefined;
  const valueOf = ({ kind, text }: Item): string =>
    kind === 'word' ? plainValue(constants.get(text) ?? text) : text;

  const isFlat = ({ text, items }: Item, { name, holders }: Place): boolean => {
    const mayBeShort = text !== '(' && (job.options.width || holders.length === 1);
    if (!text || (text === '(' && !name)) return false;
    // Longer strings of digits are rows.
    const isValue = (item: Item): boolean =>
      isCell(item) && (isString(item) ? /^(-?\d{1,3}|.?)$/ : /^(-?\d|.?$)/).test(valueOf(item));
    return items.length >= (mayBeShort ? 4 : SHORTEST_FLAT_LIST) && items.every(isValue);
  };

  const drawList = (list: Item, [parent]: readonly Item[]): MapData => {
    const rows = list.items.some(isList) ? list.items.filter(isList) : [list];
    // Rows may be pasted without the brackets round them, and with a semicolon after them.
    const codeAt = [list.text ? list.codeAt : 0, ...rows.map((row) => row.codeAt)].find(Boolean);
    const stray = list.items.find((item) => rows[0] !== list && !isList(item));
    if (codeAt ?? stray) throw new Refusal(CODE, codeAt ?? stray?.offset);
    const sheet = checkEqualRows({
      rows: rows.map(({ items }) => items.map(valueOf)),
      offsetOf: (x, y) => (rows[y].items[x] ?? rows[y]).offset,
    });
    if (rows[0] !== list) return drawSheet(sheet, job);
    const fields = new Map(parent.text ? parent.items.map(({ name, text }) => [name, text]) : []);
    const before = parent.items[parent.items.indexOf(list) - 1];
    // C states a size just before its list, as in `map[4 * 9] =`.
    const size = before?.codeAt ? before : parent.items.find(({ name }) => SIZE.test(name));
    const sides = size?.items.map(({ text }) => Number(text));
    const clues = { fields, constants, sides, lineLengths: lineLengths(list.items) };
    return drawSheet(foldList(sheet, clues, job), job);
  };

  const search = (list: Item, place: Place): void => {
    const packing = packingOf(list);
    if (packing) unread ??= new Refusal(`${packing}. Write one number for each cell.`, list.offset);
    else if (isMatrix(list) || isFlat(list, place)) {
      const cells = list.items.flatMap((item) => (isList(item) ? item.items : item));
      // A map has more than one value, and repeats them, where a table of numbers does not.
      const kinds = new Set(cells.map(valueOf)).size;
      const matrix = { ...place, size: cells.length, draw: () => drawList(list, place.holders) };
      if (job.options.open || (kinds > 1 && kinds <= Math.max(8, cells.length / 2)))
        found.push(matrix);
      else if (kinds === 1 && isMatrix(list) && MAP_NAME.test(place.name)) blank.push(matrix);
    } else {
      const placeOf = placesIn(list, place);
      for (const run of runsIn(list)) {
        if (found.length >= MOST_MATRICES) return;
        if (isList(run[0])) search(run[0], placeOf(run[0]));
        const lines = isList(run[0]) ? [] : linesIn(run, list);
        if (!looksLikeRows(lines)) continue;
        const draw = (): MapData => drawText(run.length > 1 ? lines : cropped(lines), job);
        const lengths = lines.map(({ text }) => text.length);
        // Short rows are filled with wall, so any list of words may seem to enclose something.
        const isDrawn = lines.filter(({ text }) => DRAWN.test(text)).length * 2 > lines.length;
        const isMap = isDrawn || (new Set(lengths).size > 1 ? false : undefined);
        found.push({ ...placeOf(run[0]), size: sum(lengths), isMap, draw });
      }
    }
  };
  search(root, { name: '', holders: [] });
  if (found.length === 0 && unread) throw unread;
  return found.length > 0 ? found : blank;
}

function isCell({ kind, name, text }: Item): boolean {
  return !name && (kind === 'word' || (kind === 'string' && /^(.{0,2}|\w{3,12})$/.test(text)));
}

function isMatrix({ text, items }: Item): boolean {
  const rows = items.filter(isList);
  const isRow = (row: Item): boolean => row.items.every(isCell);
  if (rows.length === 0 || items.some(({ name }) => name) || !rows.every(isRow)) return false;
  const size = sum(rows.map((row) => row.items.length));
  const isWrapper = rows.length === 1 && (text !== rows[0].text || size < 3);
  const isData = items.length <= rows.length * (text === '[' ? 3 : 1);
  return isData && !isWrapper && size >= 2 * rows.length;
}

/** Says so if a list's rows are bit masks, or its cells are tuples or objects. */
function packingOf({ text, items: rows }: Item): string | undefined {
  if (!text || rows.length < 3) return undefined;
  const isBinary = (row: Item): boolean => /^(0b|B)[01_]{4}/.test((row.items[0] ?? row).text);
  // The top wall is all ones but for a gate, and the side walls are the first and last bits.
  const top = Number(rows[0].text);
  const walled = rows.filter(({ kind, text }) => kind === 'word' && +text % 2 && +text * 2 > top);
  const hasTop = /^1{5,}$/.test(top.toString(2).replace('0', '1'));
  if (rows.every(isBinary) || (hasTop && walled.length >= 0.75 * rows.length))
    return 'Each row of this list is a bit mask';

  const isTuple = (cell: Item): boolean => isList(cell) && !cell.name && !cell.items.some(isList);
  const isRow = ({ items }: Item): boolean =>
    items.length > 1 && items.length === rows[0].items.length && items.every(isTuple);
  if (!rows.every(isRow)) return undefined;
  // Three deep is otherwise a list of levels, whose rows are longer and are not all alike.
  const cells = rows[0].items.map(({ items }) => items.map((item) => item.text));
  const isAlike = new Set(cells.map(String)).size === 1 && new Set(cells[0]).size > 1;
  return cells[0].length <= 4 || isAlike
    ? 'Each cell is a tuple or an object, such as a point'
    : undefined;
}

/** A list's lists, each alone, and its strings, in runs that may be the rows of one map. */
function* runsIn({ items }: Item): Generator<Item[]> {
  const isRow = (item?: Item): boolean =>
    item?.kind === 'string' && !/[\r\n].+[\r\n]+./.test(item.text.slice(0, 4096));
  for (let from = 0, to = 1; from < items.length; from = to++) {
    while (isRow(items[from]) && isRow(items[to]) && !items[to].name) to++;
    if (items[from].kind !== 'word') yield items.slice(from, to);
  }
}

/** The lines of one long string, or a line for each of several. */
function linesIn(strings: Item[], list: Item): Line[] {
  // Outside brackets, several to a line are the quoted cells of a CSV.
  if (!list.text && lineLengths(strings).length < strings.length) return [];
  const lines = strings.flatMap(({ text, offset }) =>
    linesOf(text).map((line) => ({ text: line.text, offset: offset + 1 + line.offset })),
  );
  if (strings.length > 1) return lines;
  while (lines.at(-1)?.text.trim() === '') lines.pop();
  while (lines[0]?.text.trim() === '') lines.shift();
  return lines.filter(({ text }) => text !== '');
}

function lineLengths(items: readonly Item[]): number[] {
  return [...tally(items.map(({ line }) => line)).values()];
}

/** Gives the place of each item of a list. */
function placesIn(list: Item, outer: Place): (item: Item) => Place {
  const labelOf = ({ items }: Item, field: RegExp): string =>
    items.find((item) => isString(item) && field.test(item.name))?.text ?? '';
  const label = outer.holders[0]?.text === '[' && labelOf(list, /^name$/);
  const own = [outer.name, label].filter(Boolean).join('.');
  const holders = [list, ...outer.holders];
  // A plain list of lists holds levels, unless its name or theirs says that they are layers.
  const isSeries = /[[{]/.test(list.text) && list.items.every((one) => isList(one) && !one.name);
  const isLayer = (title: string): boolean =>
    /layer/i.test(own) || WALLS.test(title) || NOT_WALLS.test(title);
  return (item) => {
    const title = item.name || labelOf(item, /^(name|title)$/);
    const seemsLevel = isSeries ? !isLayer(title) : NUMBERED_LEVEL.test(item.name);
    const level = LEVELS.test(own) || (seemsLevel && !outer.level) ? { title } : outer.level;
    return { name: [own, item.name].filter(Boolean).join('.'), holders, level };
  };
}
