import type { ChangeSet } from '@codemirror/state';
import { parseChecked } from '../map/json';
import { Report } from '../map/report';
import { LEAF, WHOLE_TREE, type Filter, type Node } from '../map/syntax';
import { childOf } from '../map/syntax-nodes';
import { byteOrderMarkOf } from '../map/text';
import { editsOf } from './changes';

/** A map's syntax tree. Each row of a grid is a leaf, so a large map has few nodes. */
export interface Outline {
  readonly root: Node;
  readonly rows: readonly Node[];
  /** Faults that leave the meaning plain, such as a missing comma. */
  readonly report: Report;
}

type KnownRow = Pick<Node, 'start' | 'end' | 'value'>;

const GRID: Filter = (_, type) => (type === 'array' ? LEAF : WHOLE_TREE);
const STOREY: Filter = (key) => (key === 'grid' ? GRID : WHOLE_TREE);
const MAP: Filter = (key, type) => {
  if (typeof key === 'number') return GRID(key, type);
  return key === 'storeys' ? (): Filter => STOREY : STOREY(key, type);
};

/** What the parser sees in place of a row that is known. */
const STUB = '""';

/** Null if the text is broken. Rows that are `known` are not read again. */
export function outlineOf(text: string, known: readonly KnownRow[] = []): Outline | null {
  const between = [...known, undefined].map((row, i) => text.slice(known[i - 1]?.end, row?.start));
  const report = new Report();
  const root = parseChecked(between.join(STUB), report, MAP)?.root;
  if (!root) return null;
  restoreOffsets(root, known, byteOrderMarkOf(text).length);
  const rows = rowsOf(root);
  if (rows.some(({ value }) => Array.isArray(value) && value.some(isNested))) return null;

  let next = 0;
  for (const { start, end, value } of known) {
    while (next < rows.length && rows[next].start < start) next++;
    const row = rows.at(next);
    // An edit may have made a row into part of a comment, and faults need their true offsets.
    if (row?.start !== start || row.end !== end || report.hasErrors) return outlineOf(text);
    row.value = value;
  }
  return { root, rows, report };
}

/** The sound rows that some changes leave alone, at their new places. */
export function rowsAfter({ rows, report }: Outline, changes: ChangeSet): KnownRow[] {
  if (report.hasErrors) return [];
  const edits = editsOf(changes);
  let next = 0;
  let shift = 0;
  const known: KnownRow[] = [];
  for (const { start, end, value } of rows) {
    for (; next < edits.length && edits[next].to <= start; next++) {
      shift += edits[next].insert.length - (edits[next].to - edits[next].from);
    }
    if (next < edits.length && edits[next].from < end) continue;
    known.push({ start: start + shift, end: end + shift, value });
  }
  return known;
}

function isNested(cell: unknown): boolean {
  return typeof cell === 'object' && cell !== null;
}

function rowsOf(root: Node): Node[] {
  const holders = [root, ...(childOf(root, 'storeys')?.children ?? [])];
  const grids = [root, ...holders.map((holder) => childOf(holder, 'grid'))]
    .filter((grid): grid is Node => grid?.type === 'array')
    .sort((a, b) => a.start - b.start);
  const rows: Node[] = [];
  for (const grid of grids)
    for (const row of grid.children) if (row.type === 'leaf') rows.push(row);
  return rows;
}

/** Turns offsets in the text with stubs into offsets in the true text. */
function restoreOffsets(root: Node, known: readonly KnownRow[], shift: number): void {
  let next = 0;
  const restored = (offset: number): number => {
    for (; next < known.length && known[next].start < offset + shift; next++) {
      shift += known[next].end - known[next].start - STUB.length;
    }
    return offset + shift;
  };
  const visit = (node: Node): void => {
    node.keyStart = restored(node.keyStart);
    node.start = restored(node.start);
    node.children.forEach(visit);
    node.end = restored(node.end);
    if (node.comma >= 0) node.comma = restored(node.comma);
  };
  visit(root);
}
