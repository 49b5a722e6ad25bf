import type { ChangeSet } from '@codemirror/state';
import type { Path } from '../map/locate';
import { readDoc, type Reading } from '../map/read';
import { widthOf } from '../map/reader/grids';
import type { Report } from '../map/report';
import { nodeAt, valueOf } from '../map/syntax-nodes';
import { applied } from './changes';
import { outlineOf, rowsAfter, type Outline } from './outline';

export interface CellRef {
  readonly x: number;
  readonly y: number;
  readonly storey: number;
}

/** Gives the plain map that a room's text makes in its game. */
export type Setting = (text: string) => string;

/** A map's text, and as much of its meaning as can be read. It never changes. */
export interface Draft extends Reading {
  readonly text: string;
  readonly syntax: Outline;
  /** What is wrong with the text and its fields. Compiling may find more. */
  readonly report: Report;
  readonly width: number;
  readonly height: number;
  /** Whether `doc` is all that the text says. Its world may still have errors. */
  readonly isWhole: boolean;
  /** For a room of a game, whose `doc` also holds what the game shares. */
  readonly setting?: Setting;
}

/** Null if not even the grid can be read. */
export function readDraft(text: string, setting?: Setting): Draft | null {
  return draftOf(text, outlineOf(text), setting);
}

/** The draft after some changes. Rows that they leave alone are shared, not read again. */
export function editDraft(draft: Draft, changes: ChangeSet): Draft | null {
  const text = applied(draft.text, changes);
  return draftOf(text, outlineOf(text, rowsAfter(draft.syntax, changes)), draft.setting);
}

function draftOf(text: string, syntax: Outline | null, setting?: Setting): Draft | null {
  if (!syntax) return null;
  const report = syntax.report.copy();
  const whole = setting?.(text) ?? text;
  const { root } = (whole !== text && outlineOf(whole)) || syntax;
  const reading = readDoc(valueOf(root), report);
  if (!reading) return null;
  // A game puts a bare matrix under "grid", but it is edited as it is written.
  if (syntax.root.type === 'array') reading.doc.layout = 'matrix';
  const { grid } = reading.doc.storeys[0];
  const size = { width: widthOf(grid), height: grid.length };
  return { ...reading, ...size, text, syntax, report, isWhole: !report.hasErrors, setting };
}

/** What the author wrote at a path, faulty or not, and with no defaults filled in. */
export function writtenAt({ syntax }: Draft, path: Path): unknown {
  const node = nodeAt(syntax.root, path);
  return node && valueOf(node);
}

export function cellOf([x, y, storey = 0]: readonly number[]): CellRef {
  return { x, y, storey };
}

/** The cell that holds a point. */
export function roundedCell({ x, y, storey }: CellRef): CellRef {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0, storey };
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
