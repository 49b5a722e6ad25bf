// The syntax tree of JSON with comments. Loading, error positions and the editor all read it here.

import { printParseErrorCode, visit } from 'jsonc-parser';
import {
  MAX_CELLS,
  MAX_NESTING,
  MAX_SIDE,
  TOO_MANY_CELLS,
  TOO_MANY_THINGS,
  TOO_WIDE,
} from './limits';

/** A name in an object, or an index in an array. */
export type Key = string | number;

/** Where a value is written. */
export interface Node {
  readonly type: 'object' | 'array' | 'leaf';
  readonly key: Key;
  /** Where its name begins, or its value if it has no name. */
  keyStart: number;
  start: number;
  end: number;
  /** Where the comma after it is, or -1. */
  comma: number;
  readonly children: Node[];
  /** Only a leaf has one. */
  value: unknown;
}

/**
 * Chooses which children get a node, since a node for each cell would outweigh the map many times
 * over. It gives the filter for that child's own children, or undefined for no node.
 */
export type Filter = (key: Key, type: Node['type']) => Filter | undefined;

export const WHOLE_TREE: Filter = () => WHOLE_TREE;
/** Makes a value one leaf, whatever it holds. */
export const LEAF: Filter = () => undefined;

export interface Parsed {
  readonly value: unknown;
  readonly root?: Node;
  /** Why the parser stopped early, if it did. */
  readonly abort?: ParseAbort;
}

export interface SyntaxFault {
  /** The name of one of jsonc-parser's error codes. */
  readonly code: string;
  readonly offset: number;
  readonly length: number;
  readonly line: number;
}

export interface FaultListener {
  /** `top` is the outermost value, as far as it has been read. */
  onFault(fault: SyntaxFault, top: unknown): void;
  /** A name that is given twice, or is "__proto__". */
  onBadName(name: string, offset: number): void;
}

/** Stops the parser at once, before it can overflow the stack or fill the memory. */
export class ParseAbort extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

export const JSON_OPTIONS = { allowTrailingComma: true };

/** Every cell that the limits allow, and ample room for the things and all else. */
const MOST_VALUES = MAX_CELLS + 1_000_000;
/** The largest grid as one flat list, which has a message of its own. */
const LONGEST_LIST = MAX_SIDE * MAX_SIDE;

/** A value that is being read, with its node and filter if it has a node. */
interface Frame {
  readonly value: unknown;
  readonly node?: Node;
  readonly filter?: Filter;
  /** How many items of an array have been read. */
  length: number;
}

/**
 * Reads as much as it can, and goes on past faults unless the listener throws a ParseAbort. With no
 * listener it only finds where values are: objects and arrays stay empty, which saves memory.
 */
export function parse(source: string, filter: Filter, listener?: FaultListener): Parsed {
  const open: Frame[] = [];
  let top: Frame = { value: undefined, length: 0 };
  let [name, nameStart, count] = ['', 0, 0];

  function add(type: Node['type'], value: unknown, start: number, end: number): Frame {
    if (++count > MOST_VALUES) throw new ParseAbort(start, TOO_MANY_CELLS);
    const parent = open.at(-1);
    const key = parent ? store(parent, value, start) : 0;
    const own = parent ? parent.filter?.(key, type) : filter;
    if (!own) return { value, length: 0 };
    const isLeaf = type === 'leaf' || own === LEAF;
    const node: Node = {
      type: isLeaf ? 'leaf' : type,
      key,
      keyStart: typeof key === 'string' ? nameStart : start,
      start,
      end,
      comma: -1,
      children: [],
      value: isLeaf ? value : undefined,
    };
    const frame = { value, node, filter: own, length: 0 };
    if (parent) parent.node?.children.push(node);
    else top = frame;
    return frame;
  }

  function store(parent: Frame, value: unknown, offset: number): Key {
    const container = parent.value;
    if (!Array.isArray(container)) {
      if (listener && name !== '__proto__') (container as Record<string, unknown>)[name] = value;
      return name;
    }
    if (listener) container.push(value);
    if (parent.length < LONGEST_LIST) return parent.length++;
    const isThings = container === (top.value as { things?: unknown }).things;
    throw new ParseAbort(offset, isThings ? TOO_MANY_THINGS : TOO_WIDE);
  }

  function enter(type: Node['type'], value: object, offset: number): void {
    if (open.push(add(type, value, offset, source.length)) <= MAX_NESTING) return;
    throw new ParseAbort(
      offset,
      `Nesting is over the limit of ${MAX_NESTING} deep. Remove brackets.`,
    );
  }

  function leave(offset: number): void {
    const node = open.pop()?.node;
    if (node) node.end = offset + 1;
  }

  try {
    visit(
      source,
      {
        onObjectBegin: (offset) => enter('object', {}, offset),
        onArrayBegin: (offset) => enter('array', [], offset),
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: (key, offset) => {
          [name, nameStart] = [key, offset];
          const isRepeated = Object.hasOwn(open[open.length - 1].value as object, key);
          if (isRepeated || key === '__proto__') listener?.onBadName(key, offset);
        },
        onLiteralValue: (value, offset, length) => add('leaf', value, offset, offset + length),
        onSeparator: (character, offset) => {
          const last = character === ',' && open.at(-1)?.node?.children.at(-1);
          if (last) last.comma = offset;
        },
        onError: (code, offset, length, line) =>
          listener?.onFault({ code: printParseErrorCode(code), offset, length, line }, top.value),
      },
      { ...JSON_OPTIONS, allowEmptyContent: true },
    );
    return { value: top.value, root: top.node };
  } catch (error) {
    if (error instanceof ParseAbort) return { value: top.value, root: top.node, abort: error };
    throw error;
  }
}
