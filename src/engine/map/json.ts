import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import {
  MAX_CELLS,
  MAX_FILE_BYTES,
  MAX_NESTING,
  MAX_SIDE,
  TOO_LARGE,
  TOO_MANY_CELLS,
  TOO_MANY_THINGS,
  TOO_WIDE,
} from './limits';
import { JSON_OPTIONS } from './locate';
import { quote } from './problem';
import type { Report } from './report';
import { withoutByteOrderMark } from './text';
import { findUnclosed } from './unclosed';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const SMALLEST_MAP = 'A map can be as small as [[1, 1, 1], [1, 0, 1], [1, 1, 1]].';

/** Every cell that the limits allow, and ample room for the things and all else. */
const MOST_VALUES = MAX_CELLS + 1_000_000;

/** The largest grid as one flat list, which has a message of its own. */
const LONGEST_LIST = MAX_SIDE * MAX_SIDE;

const MOST_FAULTS = 10_000;

const SYNTAX_ADVICE: Record<string, string> = {
  InvalidNumberFormat: 'This is not a number. Write one such as 2 or 0.25.',
  UnexpectedEndOfNumber: 'This number is cut short. Write one such as 2 or 0.25.',
  PropertyNameExpected: 'Write a field name in double quotes here. For rows, use [ ] and not { }.',
  ValueExpected: 'A value is missing here. Add one, or remove the comma.',
  ColonExpected: 'A colon is missing. Put one between the name and its value.',
  CommaExpected: 'A comma is missing. Put one before this.',
  CloseBraceExpected: 'A "{" is never closed. Add "}".',
  CloseBracketExpected: 'A "[" is never closed. Add "]".',
  EndOfFileExpected: 'The map has already ended. Remove this, or put all rows inside one "[ ]".',
  UnexpectedEndOfComment: 'This comment is never closed. Add "*/".',
  UnexpectedEndOfString: 'This string is never closed. Add a double quote on the same line.',
  InvalidUnicode: 'In a string, \\u must be followed by four hexadecimal digits.',
  InvalidEscapeCharacter: 'In a string, write a backslash twice: \\\\.',
  InvalidCharacter: 'This string holds a tab or another control character. Remove it.',
};

export const SMART_QUOTE = /[“”„‘’]/;
export const SMART_QUOTES =
  'These are smart quotes, which word processors and chats put in. Change each “ and ” to a straight ".';

/** Whether a text is JSON with comments, within the limits. It stops at the first fault. */
export function isJson(text: string): boolean {
  let depth = 0;
  const stop = (): never => {
    throw new Refusal(0, '');
  };
  const enter = (): void => void (++depth > MAX_NESTING && stop());
  const leave = (): void => void depth--;
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onError: stop };
  try {
    if (text.length > MAX_FILE_BYTES) return false;
    const source = withoutByteOrderMark(text);
    visit(source, { ...visitor, onObjectEnd: leave, onArrayEnd: leave }, JSON_OPTIONS);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The value of JSON with comments, or undefined if the text is too broken to say more about. */
export function parseJson(text: string, report: Report): unknown {
  if (text.length > MAX_FILE_BYTES) return void report.error({ offset: 0 }, TOO_LARGE);
  const source = withoutByteOrderMark(text);
  const builder = new Builder(source, report);
  try {
    visit(source, builder.visitor(), { ...JSON_OPTIONS, allowEmptyContent: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return void report.error({ offset: error.offset }, error.message);
  }
  if (builder.root === undefined) report.error({ offset: 0 }, `The file is empty. ${SMALLEST_MAP}`);
  return builder.isBroken ? undefined : builder.root;
}

/** Stops the parser at once, before it can overflow the stack or fill the memory. */
class Refusal extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

class Builder {
  root: unknown;
  isBroken = false;
  private readonly open: (unknown[] | JsonObject)[] = [];
  private key = '';
  private count = 0;
  private faults = 0;
  private lastFaultyLine = -1;

  constructor(
    private readonly source: string,
    private readonly report: Report,
  ) {}

  visitor(): JSONVisitor {
    return {
      onObjectBegin: (offset) => this.enter({}, offset),
      onArrayBegin: (offset) => this.enter([], offset),
      onObjectEnd: () => this.open.pop(),
      onArrayEnd: () => this.open.pop(),
      onObjectProperty: (key, offset) => this.name(key, offset),
      onLiteralValue: (value, offset) => this.add(value, offset),
      onError: (code, offset, length, line) =>
        this.fault(printParseErrorCode(code), offset, length, line),
    };
  }

  private enter(container: unknown[] | JsonObject, offset: number): void {
    this.add(container, offset);
    if (this.open.push(container) <= MAX_NESTING) return;
    throw new Refusal(offset, `Nesting is over the limit of ${MAX_NESTING} deep. Remove brackets.`);
  }

  private add(value: unknown, offset: number): void {
    if (++this.count > MOST_VALUES) throw new Refusal(offset, TOO_MANY_CELLS);
    if (this.open.length === 0) return void (this.root = value);
    const parent = this.open[this.open.length - 1];
    if (!Array.isArray(parent)) {
      if (this.key !== '__proto__') parent[this.key] = value;
    } else if (parent.push(value) > LONGEST_LIST) {
      const isThings = isObject(this.root) && parent === this.root.things;
      throw new Refusal(offset, isThings ? TOO_MANY_THINGS : TOO_WIDE);
    }
  }

  private name(key: string, offset: number): void {
    this.key = key;
    if (key === '__proto__') {
      this.report.error({ offset }, '"__proto__" cannot be used as a name. Choose another.');
    } else if (Object.hasOwn(this.open[this.open.length - 1], key)) {
      this.report.error({ offset }, `${quote(key)} is given twice. Remove one of the two.`);
    }
  }

  /** Smart quotes or a lost bracket upset all that follows, so the cause is told alone. */
  private refuseForOneCause(code: string, offset: number, word: string): void {
    // A string that a smart quote fails to end runs on to the next straight one.
    const ranOn = /[“”]\s*[:,\]}][^"]*"\s*$/.test(
      this.source.slice(Math.max(0, offset - 200), offset),
    );
    const isBadWord = code === 'InvalidSymbol' || code === 'UnexpectedEndOfString';
    if (isBadWord && (ranOn || SMART_QUOTE.test(word))) throw new Refusal(offset, SMART_QUOTES);
    const unclosed = typeof this.root === 'object' && findUnclosed(this.source);
    if (unclosed) throw new Refusal(unclosed.offset, unclosed.message);
  }

  private fault(code: string, offset: number, length: number, line: number): void {
    const word = this.source.slice(offset, offset + length);
    if (this.faults === 0) this.refuseForOneCause(code, offset, word);
    if (typeof this.root !== 'object' && code !== 'UnexpectedEndOfComment') {
      throw new Refusal(
        this.root === undefined ? offset : 0,
        `This is not a JSON map, which starts with [ or {. ${SMALLEST_MAP}`,
      );
    }
    const message =
      SYNTAX_ADVICE[code] ??
      `${quote(word)} is not JSON. Put names and text in straight double quotes, or remove it.`;
    if (this.report.isFull || ++this.faults > MOST_FAULTS) throw new Refusal(offset, message);
    // Only a lost comma leaves the meaning plain enough to go on and check it.
    if (code !== 'CommaExpected') this.isBroken = true;
    // One slip upsets the parser for the rest of its line, and an open string for the next too.
    if (line <= this.lastFaultyLine) return;
    this.lastFaultyLine = code === 'UnexpectedEndOfString' ? line + 1 : line;
    this.report.error({ offset }, message);
  }
}
