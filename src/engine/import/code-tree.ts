// Finds the lists, strings and named numbers in JSON or in a program. Nothing is run.
import { MAX_CELLS, MAX_NESTING, MAX_SIDE, TOO_MANY_CELLS } from '../map/limits';
import { checkSize, Refusal } from './job';
import { LONGEST_LINE } from './lines';

export interface Item {
  readonly kind: 'word' | 'string' | 'list';
  /** A word or number, the inside of a string, or a list's opening bracket: "" for the file. */
  readonly text: string;
  /** What it is assigned to, or "". */
  readonly name: string;
  readonly offset: number;
  readonly line: number;
  readonly items: Item[];
  /** The offset of a list's first operator, which makes it more than data. */
  codeAt?: number;
}

export const isList = (item?: Item): boolean => item?.kind === 'list';
export const isString = (item?: Item): boolean => item?.kind === 'string';

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|#(?![ \t]*define\b).*/;
/** It begins as a decrement does, but punctuation follows the name in that. */
const LUA_COMMENT = /--\[\[[^]*?(?:\]\]|$)|(?<!\S)--(?![\w.]+ ?[^\w\s']).*/;
const PREFIX = /vec!|&(?=\[)|(?:L|u8?|r#?|b)(?=["'])/;
const WORD = /-?\d[\d.]{0,20}[eE][-+]\d+|-?\.?\d[\w.]*|[A-Za-z_$][\w$.]*/;
const MARK = /#[ \t]*define[ \t]*\w*|"""|'''|[\r\n]+|[^\s,\\]/;
const NUMBER_SUFFIX = /^(-?[\d.]+)(?:[ulf]+|_?[uif]\d+)$/i;
/** In Rust an apostrophe also begins a lifetime or a label, and is then never closed. */
const RUST = /\bfn \w+[<(]|&'static |&str\b|\w<'\w+[,>]/;
const LIFETIME = /'(?![\\\ud800-\udbff]|.')/;
const TYPES = /^(new|const|let|var|static|final|constexpr|readonly|export|int)$/;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\n': '', '\r\n': '' };
/** Room for the most cells that a map may have, and for the program round them. */
const [MOST_ITEMS, MOST_TOKENS] = [1.25 * MAX_CELLS, 2 * MAX_CELLS];
const NO_ITEMS: Item[] = [];

/** The file as a list, and the value of each name that stands for a number or a character. */
export function parseCode(source: string): { root: Item; constants: Map<string, string> } {
  const root: Item = { kind: 'list', text: '', name: '', offset: 0, line: 0, items: [] };
  const constants = new Map<string, string>();
  const open = [root];
  // The last word or string outside square brackets becomes the name at an = or a colon.
  // In `map: number[][] =`, the name stays the annotated word before the colon.
  let [word, name, annotated, previous] = ['', '', '', ''];
  let [line, itemCount, tokenCount] = [0, 0, 0];

  const add = (list: Item, kind: Item['kind'], text: string, offset: number): Item => {
    // A list takes the memory of about four cells.
    itemCount += kind === 'list' ? 4 : 1;
    if (itemCount > MOST_ITEMS) throw new Refusal(TOO_MANY_CELLS, offset);
    checkSize(list.items.length / MAX_SIDE, 0, offset);
    const isAssigned = previous === '=' || previous === ':';
    const defined = previous[0] === '#' ? previous.replace(/#\s*define\s*/, '') : '';
    // `np.array(` and `new int[][] {` stand between a name and its list.
    const isCalled = kind === 'list' && text !== '[' && list.codeAt !== undefined;
    if (previous === ':' && kind !== 'word') annotated = '';
    const items = kind === 'list' ? [] : NO_ITEMS;
    const item = { kind, text, name: isAssigned || isCalled ? name : defined, offset, line, items };
    const isValue = kind === 'word' ? isLiteral(text) : kind === 'string' && text.length === 1;
    const value = isValue ? text : kind === 'word' && constants.get(text);
    if (item.name && value) constants.set(item.name, value);
    list.items.push(item);
    return item;
  };

  const isRust = RUST.test(source);
  const skipped = [COMMENT, LUA_COMMENT, PREFIX, ...(isRust ? [LIFETIME] : [])];
  const groups = [skipped.map((one) => one.source).join('|'), WORD.source, MARK.source];
  const tokens = new RegExp(`(${groups.join(')|(')})`, 'g');
  for (let match; (match = tokens.exec(source));) {
    const { 0: token, 1: isSkipped, 2: isWord, index: offset } = match;
    if (++tokenCount > MOST_TOKENS) throw new Refusal(TOO_MANY_CELLS, offset);
    const list = open[open.length - 1];
    if (/^[\r\n]/.test(token)) line++;
    if (isSkipped || /^[\r\n]/.test(token)) continue;
    if (isWord) {
      add(list, 'word', token.replace(NUMBER_SUFFIX, '$1'), offset);
      if (list.text !== '[' && !isLiteral(token) && !TYPES.test(token)) word = token;
    } else if (/^["'`]/.test(token)) {
      word = add(list, 'string', readString(source, tokens, token, isRust), offset).text;
    } else if (token in CLOSERS) {
      if (open.push(add(list, 'list', token, offset)) > MAX_NESTING + 1)
        throw new Refusal(
          `Nesting is over the limit of ${MAX_NESTING} deep. Remove brackets.`,
          offset,
        );
    } else if (']})'.includes(token)) {
      if ((close(open, token, offset)?.items.length ?? 0) > 2) name = annotated = '';
    } else if (token[0] !== '#') {
      const isAdded = token === '=' && previous === '+' && list.items.at(-1)?.text === word;
      // A key in quotes is no string of the list. Each `map += "row"` follows the one before.
      if (isAdded || (token === ':' && /^["']/.test(previous))) list.items.pop();
      if (isAdded) name = isString(list.items.at(-1)) ? '' : word;
      else if (token === ':') name = annotated = word;
      else if (token === '=') [name, annotated] = [annotated || word, ''];
      else if (token === ';') name = annotated = '';
      if (token !== '+' || !isString(list.items.at(-1))) list.codeAt ??= offset;
    }
    previous = token;
  }
  checkLeftOpen(open.slice(1));
  return { root, constants };
}

function isLiteral(word: string): boolean {
  return /^(-?\.?\d|(true|false)$)/i.test(word);
}

/** Takes the list that a bracket closes off the stack, with any that are open inside it. */
function close(open: Item[], closer: string, offset: number): Item | undefined {
  const depth = open.map(({ text }) => CLOSERS[text]).lastIndexOf(closer);
  if (depth < 0 && (closer === ')' || !isList(open.at(-1)?.items.at(-1)))) return undefined;
  if (depth < 0)
    throw new Refusal(`This "${closer}" closes nothing. Add the bracket that opens it.`, offset);
  checkLeftOpen(open.splice(depth + 1));
  return open.pop();
}

/** A pasted piece of a program may leave a block open, but data must be whole. */
function checkLeftOpen(lists: Item[]): void {
  for (const { text, offset, items } of lists.reverse()) {
    const isBlock = items[0]?.kind === 'word' && /^(?!true$|false$)[a-z]/i.test(items[0].text);
    if (isBlock || (items.length < 2 && !items[0]?.name)) continue;
    throw new Refusal(`This "${text}" is never closed. Add "${CLOSERS[text]}".`, offset);
  }
}

/** Moves the tokens past the next `mark` that no backslash hides, and gives the text before it. */
function readString(source: string, tokens: RegExp, mark: string, isRust: boolean): string {
  const from = tokens.lastIndex;
  const endsWithLine = mark === "'" || (mark === '"' && !isRust);
  let to = from;
  while (to < source.length && !source.startsWith(mark, to)) {
    if (endsWithLine && (source[to] === '\n' || source[to] === '\r')) break;
    to += source[to] !== '\\' ? 1 : source.startsWith('\r\n', to + 1) ? 3 : 2;
  }
  tokens.lastIndex = source.startsWith(mark, to) ? to + mark.length : to;
  // Each escape costs time and memory, and the start of a longer string shows that it is no map.
  const raw = source.slice(from, Math.min(to, from + LONGEST_LINE));
  return raw.replace(/\\(\r\n|[^])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}
