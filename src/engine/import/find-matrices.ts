// Finds each list in a program or in JSON that may be a map.
import { NOT_WALLS, WALLS, type Layer } from './choose-part';
import { foldList } from './choose-width';
import { fieldsOf, isList, isQuoted, labelOf } from './code-tree';
import type { Item, List, Quoted } from './code-tree';
import { checkSize, Refusal, type Job } from './job';
import { checkEqualRows, linesOf, type Line, type Sheet } from './sheet';
import { looksLikeRows, withoutIndent } from './text-rows';

export interface Level {
  readonly title: string;
}

/** Where in the tree a list stands. */
interface Place {
  readonly name: string;
  /** From the nearest outwards. */
  readonly holders: readonly List[];
  readonly level?: Level;
}

interface Matrix {
  readonly size: number;
  read(): Sheet | Line[];
}

export interface Candidate extends Layer, Place, Matrix {}

/** A shorter flat list is more likely a colour or a call's arguments than a room. */
const SHORTEST_FLAT_LIST = 9;
const MOST_CANDIDATES = 1000;
const LEVELS = /(levels|maps|stages|mazes|rooms)$/i;
const NUMBERED_LEVEL = /^(level|lvl|map|stage|maze|room)_?\d+$/i;

export class Finder {
  readonly found: Candidate[] = [];
  /** Why the first list that may be a map, in a form that is not read, was passed over. */
  unread?: Refusal;

  constructor(
    private readonly source: string,
    private readonly constants: ReadonlyMap<string, string>,
    private readonly job: Job,
  ) {}

  search(list: List, place: Place): void {
    if (this.found.length >= MOST_CANDIDATES || this.isPacked(list)) return;
    const [parent = list] = place.holders;
    const whole = this.asMatrix(list) ?? this.asFlatList(list, place.name, parent);
    if (whole) {
      if (this.isVaried(list)) this.found.push({ ...place, ...whole });
      return;
    }
    const placeOf = placesIn(list, place);
    for (let i = 0; i < list.items.length; i++) {
      const item = list.items[i];
      if (isList(item)) this.search(item, placeOf(i));
      else if (isQuoted(item)) i = this.searchStrings(list, i, placeOf(i));
    }
  }

  /** A map has more than one value, and repeats them, where a table of numbers does not. */
  private isVaried({ items }: List): boolean {
    const cells = items.flatMap((item) => (isList(item) ? item.items : item));
    const kinds = new Set(cells.map((item) => this.valueOf(item))).size;
    return (
      this.job.options.open !== undefined || (kinds > 1 && kinds <= Math.max(8, cells.length / 2))
    );
  }

  /** Whether its cells are tuples, or its rows are bit masks. */
  private isPacked({ items, offsets, offset, bracket }: List): boolean {
    if (!bracket || items.length < 3) return false;
    const isBinary = (at: number): boolean => /^(0b|B)[01_]{4}/.test(this.source.slice(at, at + 6));
    const [first] = items;
    const hasSides = (item: Item): boolean =>
      Number(item) % 2 === 1 && Number(item) * 2 > Number(first);
    const isWall = typeof first === 'string' && /^1{5,}$/.test(Number(first).toString(2));
    const isBits =
      offsets.every(isBinary) ||
      (isWall && items.every((item) => typeof item === 'string' && hasSides(item)));
    const fault = isBits
      ? 'Each row of this list is a bit mask'
      : hasTuples(items) && 'Each cell of this matrix is a tuple';
    if (fault) this.unread ??= new Refusal(`${fault}. Write one number for each cell.`, offset);
    return Boolean(fault);
  }

  private asMatrix(list: List): Matrix | null {
    const rows = list.items.filter(isList);
    const isRow = ({ items, names }: List): boolean =>
      items.length > 0 && names.size === 0 && items.every(isCell);
    if (rows.length === 0 || list.names.size > 0 || !rows.every(isRow)) return null;
    const size = rows.reduce((sum, { items }) => sum + items.length, 0);
    const isWrapper = rows.length === 1 && (list.bracket !== rows[0].bracket || size < 3);
    const strays = list.items.length - rows.length;
    const isData = list.bracket === '[' ? strays <= rows.length * 2 : strays === 0;
    if (isWrapper || !isData || size < 2 * rows.length) return null;

    const read = (): Sheet => {
      checkSize(size / rows.length, rows.length, list.offset);
      const stray = list.items.findIndex((item) => !isList(item));
      if (list.bracket) checkIsData(list, stray);
      for (const row of rows) checkIsData(row);
      const sheet: Sheet = {
        rows: rows.map(({ items }) => items.map((item) => this.valueOf(item))),
        offsetOf: (x, y) => rows[y].offsets[x],
      };
      checkEqualRows(sheet);
      return sheet;
    };
    return { size, read };
  }

  private asFlatList(list: List, name: string, parent: List): Matrix | null {
    const { items, offsets, bracket, names } = list;
    const shortest = this.job.options.width || parent.bracket === '' ? 4 : SHORTEST_FLAT_LIST;
    if (!bracket || names.size > 0 || items.length < shortest) return null;
    if (bracket === '(' && (items.length < SHORTEST_FLAT_LIST || !name)) return null;
    // Longer strings of digits are rows.
    const isValue = (item: Item): boolean =>
      isCell(item) &&
      (isQuoted(item) ? /^(-?\d{1,3}|.?)$/ : /^(-?\d|.?$)/).test(this.valueOf(item));
    if (!items.every(isValue)) return null;

    const read = (): Sheet => {
      checkIsData(list);
      const flat = {
        cells: items.map((item) => this.valueOf(item)),
        offsetOf: (index: number) => offsets[index],
        lineLengths: this.lineLengths(offsets),
        fields: parent.bracket ? fieldsOf(parent) : undefined,
        constants: this.constants,
      };
      return foldList(flat, this.job);
    };
    return { size: items.length, read };
  }

  /** Looks at the run of strings that begins at an index, and gives the index of its last. */
  private searchStrings(list: List, from: number, place: Place): number {
    const { items, offsets, names } = list;
    let to = from + 1;
    // In an object, a string that is followed by a named item is that item's key.
    const isKey = (i: number): boolean => names.get(i + 1) === (items[i] as Quoted).text;
    const isRow = (item: Item): boolean =>
      isQuoted(item) && !/[\r\n].+[\r\n]+./.test(item.text.slice(0, 4096));
    while (isRow(items[from]) && isRow(items[to]) && !names.has(to) && !isKey(to)) to++;
    const starts = offsets.slice(from, to);
    // Outside brackets, several to a line are the quoted cells of a CSV.
    if (!list.bracket && this.lineLengths(starts).length < starts.length) return to - 1;

    const texts = (items.slice(from, to) as Quoted[]).map(({ text }) => text.replace(/\r?\n$/, ''));
    const pieces = texts.map((text, i) => ({ text, offset: starts[i] + 1 }));
    const lines = pieces.length > 1 ? pieces : linesIn(pieces[0]);
    if (lines.length > 1 && looksLikeRows(lines) && this.found.length < MOST_CANDIDATES) {
      const size = lines.reduce((sum, { text }) => sum + text.length, 0);
      this.found.push({ ...place, size, read: () => lines });
    }
    return to - 1;
  }

  private valueOf(item: Item): string {
    if (typeof item !== 'string') return (item as Quoted).text;
    return item[0] <= '9' ? item : (this.constants.get(item) ?? item);
  }

  private lineLengths(offsets: readonly number[]): number[] {
    const lengths = [1];
    for (let i = 1; i < offsets.length; i++) {
      if (/[\r\n]/.test(this.source.slice(offsets[i - 1], offsets[i]))) lengths.push(1);
      else lengths[lengths.length - 1]++;
    }
    return lengths;
  }
}

function isCell(item: Item): boolean {
  return typeof item === 'string' || (isQuoted(item) && /^(.{0,2}|\w{3,12})$/.test(item.text));
}

function checkIsData({ codeAt, offsets }: List, strayIndex = -1): void {
  const offset = codeAt ?? offsets[strayIndex];
  if (offset === undefined) return;
  throw new Refusal('This is code, which is never run. Write out each row and cell.', offset);
}

/** Gives the place of each item of a list, by its index. */
function placesIn(list: List, outer: Place): (index: number) => Place {
  const { items, names, bracket } = list;
  const label = outer.holders[0]?.bracket === '[' && labelOf(list, /^name$/);
  const own = [outer.name, label].filter(Boolean).join('.');
  const holders = [list, ...outer.holders];
  // A plain list of lists holds levels, unless its name or theirs says that they are layers.
  const isSeries = /[[{]/.test(bracket) && names.size === 0 && items.every(isList);
  const isLayer = (title: string): boolean =>
    /layer/i.test(own) || WALLS.test(title) || NOT_WALLS.test(title);
  return (index) => {
    const [item, key = ''] = [items[index], names.get(index)];
    const title = key || (isList(item) ? labelOf(item, /^(name|title)$/) : '');
    const seemsLevel = isSeries ? !isLayer(title) : NUMBERED_LEVEL.test(key);
    const level = LEVELS.test(own) || (seemsLevel && !outer.level) ? { title } : outer.level;
    return { name: [own, key].filter(Boolean).join('.'), holders, level };
  };
}

/** Three deep is otherwise a list of levels, whose rows are longer and are not all alike. */
function hasTuples(rows: readonly Item[]): boolean {
  const isTuple = (cell: Item): cell is List =>
    isList(cell) && cell.names.size === 0 && cell.items.every((item) => !isList(item));
  const isRow = (row: Item): row is List =>
    isList(row) && row.names.size === 0 && row.items.length > 2 && row.items.every(isTuple);
  if (!rows.every(isRow) || rows.some(({ items }) => items.length !== rows[0].items.length))
    return false;
  const top = (rows[0].items as List[]).map(({ items }) => items);
  const spelt = (cell: Item[]): string => JSON.stringify(cell);
  return top[0].length <= 4 || (new Set(top.map(spelt)).size === 1 && new Set(top[0]).size > 1);
}

function linesIn({ text, offset }: Line): Line[] {
  if (!/[\r\n]/.test(text)) return [];
  const lines = linesOf(text).filter((line) => line.text !== '');
  while (lines.at(-1)?.text.trim() === '') lines.pop();
  while (lines[0]?.text.trim() === '') lines.shift();
  return withoutIndent(lines).map((line) => ({ ...line, offset: offset + line.offset }));
}
