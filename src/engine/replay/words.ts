import { quote } from '../map/problem';
import { suggestion } from '../map/suggest';

/** What is wrong with one line of a script. The parser adds the line's number. */
export class ParseError extends Error {}

/** Some of a line, without its comment. */
export class Words {
  /** In lower case, with no space round an `=`. */
  readonly list: string[];

  /** `raw` is as it was typed. */
  constructor(readonly raw: string) {
    const spaced = raw
      .toLowerCase()
      .replace(/[\s°]+/g, ' ')
      .replaceAll('−', '-')
      .trim();
    this.list = spaced ? spaced.replace(/ ?= ?/g, '=').split(' ') : [];
  }

  /** A # begins a comment, except between quotes, and in the id of a cell's second thing of a kind. */
  static of(line: string): Words {
    const code = line.includes('#') ? CODE.exec(line)![0] : line;
    return new Words(code.trim());
  }

  after(count: number): Words {
    return new Words(this.raw.replace(new RegExp(`^(\\S+\\s*){${count}}`), ''));
  }

  withoutLast(): Words {
    return new Words(this.raw.slice(0, -this.raw.split(/\s/).at(-1)!.length).trim());
  }
}

const CODE = /^(?:[^#"“@]+|["“][^"”]*["”]|@\d+,\d+,\d+#\d|["“@])*/;
const LONGEST_NAME = 2000;

/** A name, a path or some words: the rest of the line, with or without quotes. */
export function readName({ raw }: Words, usage: string): string {
  const name = /^["“](.*)["”]$|^'(.*)'$/s.exec(raw)?.slice(1).join('') ?? raw;
  if (name.length > LONGEST_NAME)
    throw new ParseError('This is over the limit of 2,000 characters.');
  if (name.trim() !== '') return name;
  throw new ParseError(`Something is missing at the end. Write it like ${JSON.stringify(usage)}.`);
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;

/** Reads `2`, `-0.5` or `1/3`. `usage` is an example of the whole line. */
export function readNumber(word: string | undefined, usage: string): number {
  if (word === undefined) throw new ParseError(`A number is missing. Write it like "${usage}".`);
  const parts = word.split('/');
  const value = Number(parts[0]) / Number(parts[1] ?? 1);
  if (parts.length <= 2 && parts.every((part) => DECIMAL.test(part)) && Number.isFinite(value)) {
    return value;
  }
  const advice = /\d,\d/.test(word) ? 'Write fractions with a point' : `Write it like "${usage}"`;
  throw new ParseError(`${quote(word)} is not a number. ${advice}.`);
}

/** Reads several numbers, separated all by spaces or all by commas. A mix could be a decimal comma. */
export function readNumbers(
  words: readonly string[],
  least: number,
  most: number,
  usage: string,
): number[] {
  const byCommas = words.join(' ').split(/ ?, ?/);
  const parts = byCommas.length > 1 && !byCommas.join('').includes(' ') ? byCommas : words;
  const count = Math.min(Math.max(parts.length, least), most);
  const numbers = Array.from({ length: count }, (_, i) => readNumber(parts[i], usage));
  expectEnd(parts.slice(most), usage);
  return numbers;
}

export function readChoice<Choice extends string>(
  word: string | undefined,
  choices: readonly Choice[],
  what: string,
): Choice {
  if (choices.includes(word as Choice)) return word as Choice;
  if (word === undefined) {
    throw new ParseError(`The ${what} is missing. Use one of ${choices.join(', ')}.`);
  }
  throw new ParseError(`Unknown ${what} ${quote(word)}. ${suggestion(word, choices)}`);
}

export function expectEnd(rest: readonly string[], usage: string): void {
  if (rest.length === 0) return;
  throw new ParseError(
    `Unexpected ${quote(rest[0])}. Write one command to a line, like "${usage}"; a comment begins with #.`,
  );
}

/** Splits `name=value`. The value is undefined if there is no `=`. */
export function readSetting(word: string): [string, string | undefined] {
  const sign = word.indexOf('=');
  return sign < 0 ? [word, undefined] : [word.slice(0, sign), word.slice(sign + 1)];
}
