import type { MapDoc } from '../map/doc';
import type { Path } from '../map/locate';
import { readDoc } from '../map/read';
import { widthOf } from '../map/reader/grids';
import { Report } from '../map/report';
import { nodeAt, parseSyntax, rowsAfter, valueOf, type Node, type Syntax } from './syntax';
import { applyEdits, type TextEdit } from './text-edits';

export interface CellRef {
  readonly x: number;
  readonly y: number;
  readonly storey: number;
}

/** A map's text, and as much of its meaning as can be read. It never changes. */
export interface Draft {
  readonly text: string;
  readonly syntax: Syntax;
  readonly doc: MapDoc;
  readonly width: number;
  readonly height: number;
  /** Whether `doc` is all that the text says. Its world may still have errors. */
  readonly isWhole: boolean;
}

/** Null if not even the grid can be read. */
export function readDraft(text: string): Draft | null {
  return draftOf(text, parseSyntax(text));
}

/** The draft after some edits. Rows that they leave alone are shared, not read again. */
export function editDraft(draft: Draft, edits: readonly TextEdit[]): Draft | null {
  const text = applyEdits(draft.text, edits);
  return draftOf(text, parseSyntax(text, rowsAfter(draft.syntax, edits)));
}

function draftOf(text: string, syntax: Syntax | null): Draft | null {
  const report = new Report();
  const doc = syntax && readDoc(valueOf(syntax.root), report)?.doc;
  if (!doc) return null;
  const { grid } = doc.storeys[0];
  const isWhole = !report.hasErrors && isWellFormed(syntax.root);
  return { text, syntax, doc, width: widthOf(grid), height: grid.length, isWhole };
}

function isWellFormed({ children }: Node): boolean {
  if (children.length === 0) return true;
  const keys = new Set(children.map(({ key }) => key));
  return (
    keys.size === children.length &&
    !keys.has('__proto__') &&
    children.every((child, i) => (child.comma >= 0 || i === keys.size - 1) && isWellFormed(child))
  );
}

/** What the author wrote at a path, faulty or not, and with no defaults filled in. */
export function writtenAt({ syntax }: Draft, path: Path): unknown {
  const node = nodeAt(syntax.root, path);
  return node && valueOf(node);
}

export function cellOf([x, y, storey = 0]: readonly number[]): CellRef {
  return { x, y, storey };
}

export function atOf({ x, y, storey }: CellRef): number[] {
  return storey === 0 ? [x, y] : [x, y, storey];
}

export function isAt(value: unknown): value is number[] {
  return (
    Array.isArray(value) && value.length >= 2 && value.every((part) => typeof part === 'number')
  );
}

export function isSameCell(a: CellRef, b: CellRef): boolean {
  return a.x === b.x && a.y === b.y && a.storey === b.storey;
}
