// Finds the lists, strings and named numbers in JSON, JavaScript, C or Python. Nothing is run.
import { MAX_CELLS, MAX_NESTING, MAX_SIDE, TOO_MANY_CELLS } from '../map/limits';
import { checkSize, Refusal } from './job';
import { plainValue } from './sheet';

export interface Quoted {
  readonly text: string;
}

/** A bare string is a number or a word. */
export type Item = string | Quoted | List;

export interface List {
  /** Its opening bracket, or "" for the file as a whole. */
  readonly bracket: string;
  readonly offset: number;
  readonly items: Item[];
  readonly offsets: number[];
  /** What each item that has a name is assigned to, by its index. */
  readonly names: Map<number, string>;
  /** The offset of its first operator, which makes it more than data. */
  codeAt?: number;
}

interface CodeTree {
  readonly root: List;
  readonly constants: ReadonlyMap<string, string>;
}

export function isList(item: Item | undefined): item is List {
  return typeof item === 'object' && 'items' in item;
}

export function isQuoted(item: Item | undefined): item is Quoted {
  return typeof item === 'object' && 'text' in item;
}

/** The numbers, words and quoted numbers that a list gives names to. */
export function fieldsOf({ items, names }: List): Map<string, string> {
  const fields = new Map<string, string>();
  for (const [i, name] of names) {
    const item = items[i];
    if (typeof item === 'string') fields.set(name, item);
    else if (isQuoted(item) && /^\d/.test(item.text)) fields.set(name, item.text);
  }
  return fields;
}

/** The text of its first field that has such a name, or "". */
export function labelOf({ items, names }: List, field: RegExp): string {
  const item =
    items[[...names].find(([i, name]) => field.test(name) && isQuoted(items[i]))?.[0] ?? -1];
  return isQuoted(item) ? item.text : '';
}

const TOKEN =
  /#[ \t]*define\b|vec!|\/\/.*|#.*|\/\*|"""|'''|-?\d[\d.]{0,20}[eE][-+]\d+|-?\.?\d[\w.]*|[A-Za-z_$][\w$.]*|[^\s,\\]/g;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\n': '', '\r\n': '' };
const LONGEST_STRING = 4 * MAX_SIDE * MAX_SIDE;
const STRING_PREFIX = /^(L|u8?|[rb])$/;
/** In Rust an apostrophe also begins a lifetime or a label, and is then never closed. */
const RUST = /\bfn \w+[<(]|&'static |\w<'\w+[,>]/;
const CHARACTER = /^(\\[^']{0,9}'?|[^\\])'/u;
const TYPES = /^(new|const|let|var|static|final|constexpr|readonly|export|int)$/;

export class Parser {
  private readonly tokens = new RegExp(TOKEN);
  private readonly open: List[] = [];
  private readonly constants = new Map<string, string>();
  private count = 0;
  /** The last word or string outside square brackets, which an = or a : makes a name. */
  private word = '';
  /** The name of what is being assigned. */
  private name = '';
  /** In `map: number[][] =`, the name is the word before the colon. */
  private annotated = '';
  private previous = '';
  private beforePrevious = '';

  private readonly isRust: boolean;

  constructor(private readonly source: string) {
    this.isRust = RUST.test(source);
  }

  private get list(): List {
    return this.open[this.open.length - 1];
  }

  parse(): CodeTree {
    const root: List = { bracket: '', offset: 0, items: [], offsets: [], names: new Map() };
    this.open.push(root);
    for (let match; (match = this.tokens.exec(this.source));) {
      if (++this.count > 2 * MAX_CELLS) throw new Refusal(TOO_MANY_CELLS, match.index);
      this.take(match[0], match.index);
    }
    while (this.list !== root) this.abandon();
    return { root, constants: this.constants };
  }

  private take(token: string, offset: number): void {
    const isDefine = /^#[ \t]*define$/.test(token);
    if (token.startsWith('//') || (token[0] === '#' && !isDefine)) return;
    if (token === 'vec!' || (token === '&' && this.source[offset + 1] === '[')) return;
    if (token === "'" && this.isRust && !CHARACTER.test(this.source.slice(offset + 1, offset + 13)))
      return;
    // Lua's comments, which stand apart from a decrement by the space on each side.
    if (token === '-' && /^\s?--\s/.test(this.source.slice(Math.max(0, offset - 1), offset + 3)))
      return void this.readUpTo('\n', false);
    if (token === '/*') return void this.readUpTo('*/', true);
    if (/^-?\.?\d/.test(token))
      this.takeValue(token.replace(/^(-?[\d.]+)(?:[ulf]+|_?[uif]\d+)$/i, '$1'), offset);
    else if (/^[\w$]/.test(token)) this.takeWord(token, offset);
    else if (/^["'`]/.test(token)) this.takeString(token, offset);
    else if (token in CLOSERS) this.enter(token, offset);
    else if (']})'.includes(token)) this.leave(token, offset);
    else this.takeOperator(token, offset);
    this.beforePrevious = this.previous;
    this.previous = isDefine ? '#define' : token;
  }

  private takeValue(token: string, offset: number): void {
    const value = plainValue(token);
    this.define(value);
    this.add(value, offset);
  }

  private takeWord(word: string, offset: number): void {
    if (/^(true|false)$/i.test(word)) return this.takeValue(word, offset);
    if (STRING_PREFIX.test(word) && /["']/.test(this.source[offset + word.length] ?? '')) return;
    if (this.list.bracket !== '[' && !TYPES.test(word)) this.word = word;
    const known = this.constants.get(word);
    if (known !== undefined) this.define(known);
    this.add(word, offset);
  }

  private takeString(mark: string, offset: number): void {
    const raw = this.readUpTo(mark, mark.length === 3 || mark === '`');
    // Each escape costs time and memory, and the start of a longer string shows that it is no map.
    const text = raw
      .slice(0, LONGEST_STRING)
      .replace(/\\(\r\n|[^])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
    if (text.length === 1) this.define(text);
    this.add({ text }, offset);
    this.word = text;
  }

  private takeOperator(operator: string, offset: number): void {
    const { items, offsets } = this.list;
    if (operator === '=' && this.previous === '+' && items.at(-1) === this.word) {
      // Without its name, each `map += "row"` follows the one before as in a list.
      items.pop();
      offsets.pop();
      this.name = '';
    } else if (operator === ':') this.name = this.annotated = this.word;
    else if (operator === '=') [this.name, this.annotated] = [this.annotated || this.word, ''];
    else if (operator === ';') this.name = this.annotated = '';
    if (operator !== '+' || !isQuoted(items.at(-1))) this.list.codeAt ??= offset;
  }

  private define(value: string): void {
    if (this.beforePrevious === '#define') this.constants.set(this.previous, value);
    else if (this.previous === '=' || this.previous === ':') this.constants.set(this.name, value);
  }

  private add(item: Item, offset: number): void {
    const { items, offsets, names } = this.list;
    const isAssigned = this.previous === '=' || this.previous === ':';
    // `np.array(` and `new int[][] {` stand between a name and its list.
    const isCalled = isList(item) && item.bracket !== '[' && this.list.codeAt !== undefined;
    if (this.name && (isAssigned || isCalled)) names.set(items.length, this.name);
    if (this.previous === ':' && typeof item !== 'string') this.annotated = '';
    checkSize(items.length / MAX_SIDE, 0, offset);
    items.push(item);
    offsets.push(offset);
  }

  private enter(bracket: string, offset: number): void {
    const list: List = { bracket, offset, items: [], offsets: [], names: new Map() };
    this.add(list, offset);
    if (this.open.push(list) <= MAX_NESTING + 1) return;
    throw new Refusal(`Nesting is over the limit of ${MAX_NESTING} deep. Remove brackets.`, offset);
  }

  private leave(closer: string, offset: number): void {
    if (!this.open.some(({ bracket }) => CLOSERS[bracket] === closer)) {
      if (closer === ')' || !isList(this.list.items.at(-1))) return;
      throw new Refusal(`This "${closer}" closes nothing. Add the bracket that opens it.`, offset);
    }
    while (CLOSERS[this.list.bracket] !== closer) this.abandon();
    if (this.list.items.length > 2) this.name = this.annotated = '';
    this.open.pop();
  }

  /** A pasted piece of a program may leave a block open, but data must be whole. */
  private abandon(): void {
    const { bracket, offset, items } = this.open.pop() as List;
    if (items.length < 2 || (typeof items[0] === 'string' && /^[a-z]/i.test(items[0]))) return;
    throw new Refusal(`This "${bracket}" is never closed. Add "${CLOSERS[bracket]}".`, offset);
  }

  /** Moves past the next `end` that no backslash hides, and gives the text before it. */
  private readUpTo(end: string, spansLines: boolean): string {
    const { source, tokens } = this;
    const from = tokens.lastIndex;
    let to = from;
    while (to < source.length && !source.startsWith(end, to)) {
      if (!spansLines && (source[to] === '\n' || source[to] === '\r')) break;
      to += source[to] !== '\\' || end === '*/' ? 1 : source.startsWith('\r\n', to + 1) ? 3 : 2;
    }
    tokens.lastIndex = Math.min(source.startsWith(end, to) ? to + end.length : to, source.length);
    return source.slice(from, to);
  }
}
