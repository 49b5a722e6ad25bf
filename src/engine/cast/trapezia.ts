/** Cutting trapezia along straight lines on the screen. */
import { Trapezium } from './slice';

/** A straight line across the screen: its row at column 0, and how far it moves down with each column. */
export interface ScreenLine {
  readonly row: number;
  readonly slope: number;
}

/** What lies below all of `tops` and above all of `bottoms`, within a trapezium. */
export function between(
  whole: Trapezium,
  tops: readonly ScreenLine[],
  bottoms: readonly ScreenLine[],
): Trapezium[] {
  const [above, below] = [
    [topOf(whole), ...tops],
    [bottomOf(whole), ...bottoms],
  ];
  const pieces: Trapezium[] = [];
  let open: { piece: Trapezium; top: ScreenLine; bottom: ScreenLine } | null = null;
  for (let column = whole.firstColumn; column <= whole.lastColumn; column++) {
    const top = furthest(above, column, 1);
    const bottom = furthest(below, column, -1);
    if (rowAt(top, column) >= rowAt(bottom, column)) {
      open = null;
      continue;
    }
    if (!open || open.top !== top || open.bottom !== bottom) {
      open = { piece: startingAt(column, top, bottom), top, bottom };
      pieces.push(open.piece);
    }
    open.piece.lastColumn = column;
  }
  return pieces;
}

/** What is left of a trapezium when another is cut out of it. */
export function without(whole: Trapezium, hole: Trapezium): Trapezium[] {
  const first = Math.max(whole.firstColumn, hole.firstColumn);
  const last = Math.min(whole.lastColumn, hole.lastColumn);
  if (first > last || isAbove(hole, whole, first, last) || isAbove(whole, hole, first, last))
    return [whole];
  const shared = columnsOf(whole, first, last);
  return [
    columnsOf(whole, whole.firstColumn, first - 1),
    ...between(shared, [], [topOf(hole)]),
    ...between(shared, [bottomOf(hole)], []),
    columnsOf(whole, last + 1, whole.lastColumn),
  ].filter(({ firstColumn, lastColumn }) => firstColumn <= lastColumn);
}

/** The part of a trapezium that is in some of its columns. */
export function columnsOf(whole: Trapezium, first: number, last: number): Trapezium {
  const part = startingAt(first, topOf(whole), bottomOf(whole));
  part.lastColumn = last;
  return part;
}

function isAbove(upper: Trapezium, lower: Trapezium, first: number, last: number): boolean {
  const [bottom, top] = [bottomOf(upper), topOf(lower)];
  return rowAt(bottom, first) <= rowAt(top, first) && rowAt(bottom, last) <= rowAt(top, last);
}

/** The line that is lowest on the screen in a column, or with a `way` of -1 the highest. */
function furthest(lines: readonly ScreenLine[], column: number, way: number): ScreenLine {
  let best = lines[0];
  for (let i = 1; i < lines.length; i++) {
    if (way * (rowAt(lines[i], column) - rowAt(best, column)) > 0) best = lines[i];
  }
  return best;
}

function startingAt(column: number, top: ScreenLine, bottom: ScreenLine): Trapezium {
  const piece = new Trapezium();
  piece.firstColumn = piece.lastColumn = column;
  piece.top = rowAt(top, column);
  piece.topSlope = top.slope;
  piece.bottom = rowAt(bottom, column);
  piece.bottomSlope = bottom.slope;
  return piece;
}

function topOf({ top, topSlope, firstColumn }: Trapezium): ScreenLine {
  return { row: top - topSlope * firstColumn, slope: topSlope };
}

function bottomOf({ bottom, bottomSlope, firstColumn }: Trapezium): ScreenLine {
  return { row: bottom - bottomSlope * firstColumn, slope: bottomSlope };
}

function rowAt({ row, slope }: ScreenLine, column: number): number {
  return row + slope * column;
}
