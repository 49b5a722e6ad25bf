import type { MapData } from '../write';
import { chooseLayer, type Layer } from './choose-layer';
import { foldList } from './choose-width';
import { isList, isQuoted, parseCode, type Item, type List, type Quoted } from './code-tree';
import { drawSheet } from './draw';
import { checkSize, listed, Refusal, type Job } from './job';
import { checkEqualRows, linesOf, textSheet, type Line, type Sheet } from './sheet';
import { looksLikeRows, withoutIndent } from './text-rows';

interface Candidate extends Layer {
  read(): Sheet;
}

/** A shorter flat list is more likely a colour or a call's arguments than a room. */
const SHORTEST_FLAT_LIST = 9;
const MOST_CANDIDATES = 1000;

/** The matrix in a piece of a program or in its JSON. Null if there is none. */
export function importCode(source: string, job: Job): MapData | null {
  const { root, constants } = parseCode(source);
  const finder = new Finder(source, constants, job);
  finder.search(root, '', root);
  if (finder.found.length === 0) return null;

  const [top] = root.items;
  const isJson =
    root.items.length === 1 && isList(top) && isQuoted(top.items[0]) && top.names.size > 0;
  job.format = isJson ? "another program's JSON" : 'an array';
  const chosen = chooseLayer(finder.found, job);
  const map = drawSheet(chosen.read(), job);
  if (isJson) noteUnread([...top.names.values()], finder.found, job);
  return map;
}

function noteUnread(fields: string[], found: Candidate[], job: Job): void {
  const read = new Set(found.map(({ name }) => name.split('.')[0]));
  const unread = fields.filter((field) => !read.has(field) && !/^(width|height)$/i.test(field));
  if (unread.length > 0) job.notes.push(`Left out: ${listed(unread)}.`);
}

class Finder {
  readonly found: Candidate[] = [];

  constructor(
    private readonly source: string,
    private readonly constants: ReadonlyMap<string, string>,
    private readonly job: Job,
  ) {}

  search(list: List, name: string, parent: List): void {
    if (this.found.length >= MOST_CANDIDATES) return;
    const whole = this.asMatrix(list, name) ?? this.asFlatList(list, name, parent);
    if (whole) return void this.found.push(whole);
    const own = [name, parent.bracket === '[' && nameField(list)].filter(Boolean).join('.');
    const nameOf = (i: number): string => [own, list.names.get(i)].filter(Boolean).join('.');
    for (let i = 0; i < list.items.length; i++) {
      const item = list.items[i];
      if (isList(item)) this.search(item, nameOf(i), list);
      else if (isQuoted(item)) i = this.searchStrings(list, i, nameOf(i));
    }
  }

  private asMatrix(list: List, name: string): Candidate | null {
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
      if (list.bracket)
        checkIsData(
          list,
          list.items.findIndex((item) => !isList(item)),
        );
      for (const row of rows) checkIsData(row);
      const sheet: Sheet = {
        rows: rows.map(({ items }) => items.map((item) => this.valueOf(item))),
        offsetOf: (x, y) => rows[y].offsets[x],
      };
      checkEqualRows(sheet);
      return sheet;
    };
    return { name, size, read };
  }

  private asFlatList(list: List, name: string, parent: List): Candidate | null {
    const { items, offsets, bracket, names } = list;
    const shortest = this.job.options.width || parent.bracket === '' ? 4 : SHORTEST_FLAT_LIST;
    if (!bracket || names.size > 0 || items.length < shortest) return null;
    if (bracket === '(' && (items.length < SHORTEST_FLAT_LIST || !name)) return null;
    const isValue = (item: Item): boolean => isCell(item) && /^(-?\d|.?$)/.test(this.valueOf(item));
    if (!items.every(isValue)) return null;

    const read = (): Sheet => {
      checkSize(Math.sqrt(items.length), 0, list.offset);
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
    return { name, size: items.length, read };
  }

  /** Looks at the run of strings that begins at an index, and gives the index of its last. */
  private searchStrings(list: List, from: number, name: string): number {
    const { items, offsets, names } = list;
    let to = from + 1;
    // In an object, a string that is followed by a named item is that item's key.
    const isKey = (i: number): boolean => names.get(i + 1) === (items[i] as Quoted).text;
    while (isQuoted(items[to]) && !names.has(to) && !isKey(to)) to++;
    const starts = offsets.slice(from, to);
    // Outside brackets, several to a line are the quoted cells of a CSV.
    if (!list.bracket && this.lineLengths(starts).length < starts.length) return to - 1;

    const pieces = starts.map((offset, i) => ({
      ...(items[from + i] as Quoted),
      offset: offset + 1,
    }));
    const lines = pieces.length > 1 ? pieces.map(withoutLineEnd) : linesIn(pieces[0]);
    if (lines.length > 1 && looksLikeRows(lines) && this.found.length < MOST_CANDIDATES) {
      const size = lines.reduce((sum, { text }) => sum + text.length, 0);
      this.found.push({ name, size, read: () => textSheet(lines) });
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

/** Each of a list of layers or levels may have one. */
function nameField({ items, names }: List): string {
  const item = items[[...names].find(([, name]) => name === 'name')?.[0] ?? -1];
  return isQuoted(item) ? item.text : '';
}

function fieldsOf({ items, names }: List): Map<string, string> {
  return new Map(
    [...names].flatMap(([i, name]) => (typeof items[i] === 'string' ? [[name, items[i]]] : [])),
  );
}

function withoutLineEnd({ text, offset }: Line): Line {
  return { text: text.replace(/\r?\n$/, ''), offset };
}

function linesIn({ text, offset }: Line): Line[] {
  if (!/[\r\n]/.test(text)) return [];
  const lines = linesOf(text).filter((line) => line.text.trim() !== '');
  return withoutIndent(lines).map((line) => ({ ...line, offset: offset + line.offset }));
}
