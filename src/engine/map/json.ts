import { MAX_FILE_BYTES, TOO_LARGE } from './limits';
import { quote } from './problem';
import type { Report } from './report';
import { parseStrictJson } from './strict-json';
import {
  LEAF,
  parse,
  ParseAbort,
  type FaultListener,
  type Filter,
  type Parsed,
  type SyntaxFault,
} from './syntax';
import { withoutByteOrderMark } from './text';
import { findUnclosed } from './unclosed';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const SMALLEST_MAP = 'A map can be as small as [[1, 1, 1], [1, 0, 1], [1, 1, 1]].';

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

/** The value of JSON with comments, or undefined if the text is too broken to say more about. */
export function parseJson(text: string, report: Report): unknown {
  return parseStrictJson(text) ?? parseChecked(text, report, LEAF)?.value;
}

/** As `parseJson`, with a tree too. Its offsets do not count a byte-order mark. */
export function parseChecked(text: string, report: Report, filter: Filter): Parsed | undefined {
  if (text.length > MAX_FILE_BYTES) return void report.error({ offset: 0 }, TOO_LARGE);
  const source = withoutByteOrderMark(text);
  const faults = new FaultReporter(source, report);
  const parsed = parse(source, filter, faults);
  const { abort, root } = parsed;
  if (abort) return void report.error({ offset: abort.offset }, abort.message);
  if (!root) return void report.error({ offset: 0 }, `The file is empty. ${SMALLEST_MAP}`);
  return faults.isBroken ? undefined : parsed;
}

/** Puts the parser's faults into an author's words. */
class FaultReporter implements FaultListener {
  isBroken = false;
  private faults = 0;
  private badNames = 0;
  private lastFaultyLine = -1;

  constructor(
    private readonly source: string,
    private readonly report: Report,
  ) {}

  onBadName(name: string, offset: number): void {
    // After a lost bracket, the names of two objects run together.
    if (this.badNames++ === 0 && this.faults === 0) this.refuseIfUnclosed();
    const message =
      name === '__proto__'
        ? '"__proto__" cannot be used as a name. Choose another.'
        : `${quote(name)} is given twice. Remove one of the two.`;
    this.report.error({ offset }, message);
  }

  /** Smart quotes or a lost bracket upset all that follows, so the cause is told alone. */
  private refuseForOneCause(code: string, offset: number, word: string, top: unknown): void {
    // A string that a smart quote fails to end runs on to the next straight one.
    const ranOn = /[“”]\s*[:,\]}][^"]*"\s*$/.test(
      this.source.slice(Math.max(0, offset - 200), offset),
    );
    const isBadWord = code === 'InvalidSymbol' || code === 'UnexpectedEndOfString';
    if (isBadWord && (ranOn || SMART_QUOTE.test(word))) throw new ParseAbort(offset, SMART_QUOTES);
    if (typeof top === 'object') this.refuseIfUnclosed();
  }

  private refuseIfUnclosed(): void {
    const unclosed = findUnclosed(this.source);
    if (unclosed) throw new ParseAbort(unclosed.offset, unclosed.message);
  }

  onFault({ code, offset, length, line }: SyntaxFault, top: unknown): void {
    const word = this.source.slice(offset, offset + length);
    if (this.faults === 0) this.refuseForOneCause(code, offset, word, top);
    if (typeof top !== 'object' && code !== 'UnexpectedEndOfComment') {
      throw new ParseAbort(
        top === undefined ? offset : 0,
        `This is not a JSON map, which starts with [ or {. ${SMALLEST_MAP}`,
      );
    }
    const message =
      SYNTAX_ADVICE[code] ??
      `${quote(word)} is not JSON. Put names and text in straight double quotes, or remove it.`;
    if (this.report.isFull || ++this.faults > MOST_FAULTS) throw new ParseAbort(offset, message);
    // Only a lost comma leaves the meaning plain enough to go on and check it.
    if (code !== 'CommaExpected') this.isBroken = true;
    // One slip upsets the parser for the rest of its line, and an open string for the next too.
    if (line <= this.lastFaultyLine) return;
    this.lastFaultyLine = code === 'UnexpectedEndOfString' ? line + 1 : line;
    this.report.error({ offset }, message);
  }
}
