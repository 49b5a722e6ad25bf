import { max, mode } from 'd3-array';
import { quote, type Cell } from '../map/problem';
import { checkSize, Refusal } from './job';
import type { Line } from './lines';

/** Another tool's grid, before anyone has said what its values mean. */
export interface Sheet {
  /** A row may be short, and is solid past its end. */
  readonly rows: readonly (readonly string[])[];
  /** Whether it was written one character to a cell. */
  readonly isText?: boolean;
  /** Whether its format is one of maps, so that its cells need not look like a floor plan. */
  readonly isMap?: boolean;
  /** The numbers that its format calls open. */
  readonly open?: readonly string[];
  /** Where a cell stands in the source. */
  offsetOf(x: number, y: number): number;
}

export function textSheet(lines: readonly Line[]): Sheet {
  // A character is at most two units, so this spares splitting a huge line.
  for (const { text, offset } of lines) checkSize(text.length / 2, lines.length, offset);
  // U+FE0F only asks for the character before it to be shown as an emoji.
  const rows = lines.map(({ text }) => [...text.replaceAll('\ufe0f', '')]);
  return { rows, isText: true, offsetOf: (x, y) => lines[y].offset + x };
}

export function widthOf(rows: readonly { readonly length: number }[]): number {
  return max(rows, ({ length }) => length) ?? 0;
}

export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** In reading order. */
export function cellsWhere<Value>(
  rows: readonly (readonly Value[])[],
  test: (value: Value, x: number, y: number) => boolean,
): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((row, y) => row.forEach((value, x) => test(value, x, y) && cells.push([x, y])));
  return cells;
}

export function isWhole(value: string): boolean {
  return /^-?\d+$/.test(value);
}

/** One spelling for each number: 1 for 1.0, +1, 0x01 and true. Anything else stays as it is. */
export function plainValue(value: string): string {
  if (value.length === 1) return value;
  if (/^(true|false)$/i.test(value)) return /^t/i.test(value) ? '1' : '0';
  const number = value.trim() === '' ? NaN : Number(value);
  return Number.isFinite(number) ? String(number) : value;
}

export function checkEqualRows({ rows, offsetOf }: Sheet): Sheet {
  const width = mode(rows, (row) => row.length);
  const y = rows.findIndex((row) => row.length !== width);
  if (y < 0) return { rows, offsetOf };
  const fault = `Row ${y} has length ${rows[y].length}, but other rows have length ${width}.`;
  throw new Refusal(`${fault} Make them all equal.`, offsetOf(0, y));
}

export function refuseValue({ rows, offsetOf }: Sheet, value: string, advice: string): never {
  const [[x, y]] = cellsWhere(rows, (one) => one === value);
  throw new Refusal(`${quote(value)} cannot be a cell. ${advice}`, offsetOf(x, y));
}
