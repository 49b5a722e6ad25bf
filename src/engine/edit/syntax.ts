import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { MAX_FILE_BYTES, MAX_NESTING } from '../map/limits';
import { JSON_OPTIONS, type Path } from '../map/locate';
import { applyEdits, growthOf, type TextEdit } from './text-edits';

/** Where a value is written. A row of a grid is a leaf, so a large map has few nodes. */
export interface Node {
  readonly type: 'object' | 'array' | 'leaf';
  /** Its name or index in its parent. */
  readonly key: string | number;
  /** Where its name begins, or its value if it has no name. */
  readonly keyStart: number;
  readonly start: number;
  end: number;
  /** Where the comma after it is, or -1. */
  comma: number;
  readonly children: Node[];
  /** Of a leaf. */
  readonly value: unknown;
}

export interface Syntax {
  readonly root: Node;
  readonly rows: readonly Node[];
}

type KnownRow = Pick<Node, 'start' | 'end' | 'value'>;

/** Null if the text is broken. Rows that are `known` are stepped over and not read again. */
export function parseSyntax(text: string, known: readonly KnownRow[] = []): Syntax | null {
  if (text.length > MAX_FILE_BYTES) return null;
  const stubs = known.map(({ start, end }) => ({ from: start, to: end, insert: STUB }));
  const builder = new Builder(known);
  try {
    visit(applyEdits(text, stubs).replace(/^\ufeff/, ' '), builder.visitor(), JSON_OPTIONS);
  } catch (error) {
    if (error instanceof Broken) return null;
    throw error;
  }
  // An edit may have made a row into something else, such as part of a comment.
  if (builder.reused < known.length) return parseSyntax(text);
  return builder.root && { root: builder.root, rows: builder.rows };
}

/** The rows that some edits leave alone, at their new places. */
export function rowsAfter({ rows }: Syntax, edits: readonly TextEdit[]): KnownRow[] {
  let next = 0;
  let shift = 0;
  return rows.flatMap(({ start, end, value }) => {
    while (next < edits.length && edits[next].to <= start) shift += growthOf(edits[next++]);
    if (next < edits.length && edits[next].from < end) return [];
    return { start: start + shift, end: end + shift, value };
  });
}

export function nodeAt(root: Node, path: Path): Node | undefined {
  return path.reduce<Node | undefined>((node, step) => node && childOf(node, step), root);
}

export function childOf({ type, children }: Node, step: string | number): Node | undefined {
  if (type === 'array') return typeof step === 'number' ? children[step] : undefined;
  return children.filter(({ key }) => key === String(step)).at(-1);
}

/** A fresh copy, but for the rows. */
export function valueOf({ type, children, value }: Node): unknown {
  if (type === 'leaf') return value;
  if (type === 'array') return children.map(valueOf);
  const named = children.filter(({ key }) => key !== '__proto__');
  return Object.fromEntries(named.map((child) => [child.key, valueOf(child)]));
}

const STUB = '""';

class Broken extends Error {}

class Builder {
  root: Node | null = null;
  readonly rows: Node[] = [];
  reused = 0;
  private readonly open: Node[] = [];
  /** Of the row of numbers that is being read. */
  private cells: unknown[] | null = null;
  private key = '';
  private keyStart = 0;
  /** How much text the stubs so far have stood for. */
  private shift = 0;

  constructor(private readonly known: readonly KnownRow[]) {}

  visitor(): JSONVisitor {
    return {
      onObjectBegin: (offset) => this.enter('object', offset),
      onArrayBegin: (offset) => this.enter('array', offset),
      onObjectEnd: (offset) => this.leave(offset),
      onArrayEnd: (offset) => this.leave(offset),
      onObjectProperty: (key, offset) => {
        this.key = key;
        this.keyStart = offset + this.shift;
      },
      onLiteralValue: (value, offset, length) => this.literal(value, offset, length),
      onSeparator: (character, offset) => {
        const last = character === ',' && this.open.at(-1)?.children.at(-1);
        if (last) last.comma = offset + this.shift;
      },
      onError: (code) => {
        if (printParseErrorCode(code) !== 'CommaExpected') throw new Broken();
      },
    };
  }

  private get isInGrid(): boolean {
    const { open } = this;
    if (open.at(-1)?.type !== 'array') return false;
    if (open.length === 4) return open[1].key === 'storeys' && open[3].key === 'grid';
    return open.length === 1 || (open.length === 2 && open[1].key === 'grid');
  }

  private enter(type: Node['type'], offset: number): void {
    if (this.cells || this.open.length >= MAX_NESTING) throw new Broken();
    if (type === 'array' && this.isInGrid) this.cells = [];
    this.open.push(this.add(this.cells ? 'leaf' : type, offset, this.cells));
  }

  private leave(offset: number): void {
    (this.open.pop() as Node).end = offset + this.shift + 1;
    this.cells = null;
  }

  private literal(value: unknown, offset: number, length: number): void {
    if (this.cells) return void this.cells.push(value);
    const row = this.known.at(this.reused);
    const isStub = row?.start === offset + this.shift && length === STUB.length && this.isInGrid;
    const node = this.add('leaf', offset, isStub ? row.value : value);
    if (isStub) {
      this.reused++;
      this.shift += row.end - row.start - STUB.length;
    }
    node.end = offset + this.shift + length;
  }

  private add(type: Node['type'], offset: number, value: unknown): Node {
    const parent = this.open.at(-1);
    const start = offset + this.shift;
    const isNamed = parent?.type === 'object';
    const key = isNamed ? this.key : (parent?.children.length ?? 0);
    const keyStart = isNamed ? this.keyStart : start;
    const node = { type, key, keyStart, start, end: start, comma: -1, children: [], value };
    if (type === 'leaf' && this.isInGrid) this.rows.push(node);
    if (parent) parent.children.push(node);
    else this.root = node;
    return node;
  }
}
