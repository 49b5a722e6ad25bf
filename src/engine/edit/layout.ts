import { lineEndOf } from '../map/text';
import type { Node } from '../map/syntax';
import { insertion, type TextEdit } from './changes';

// Text edits that add to, take from and replace parts of JSON, laid out like the text around them.

const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[^]*?\*\//g;
const COMMENTS_ON_THIS_LINE = /(?:[ \t]*(?:\/\/[^\r\n]*|\/\*[^]*?\*\/))*(?:[ \t]+(?=[\r\n]))?/y;

/** One step of indentation, as the text first uses it. */
function indentStepOf(text: string): string {
  return /[\r\n](\t| {2,})["[{]/.exec(text)?.[1] ?? '  ';
}

/** The indentation of the line that holds an offset. */
export function indentAt(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

function blanksBefore(text: string, offset: number): number {
  while (text[offset - 1] === ' ' || text[offset - 1] === '\t') offset--;
  return offset;
}

function blanksAfter(text: string, offset: number): number {
  while (text[offset] === ' ' || text[offset] === '\t') offset++;
  return offset;
}

function beginsLine(text: string, offset: number): boolean {
  return /[\r\n]/.test(text.charAt(blanksBefore(text, offset) - 1));
}

/** Fits new text, in which a tab stands for a step of indentation, to the file. */
export function fitted(text: string, piece: string, indent: string): string {
  return piece.replaceAll('\t', indentStepOf(text)).replaceAll('\n', lineEndOf(text) + indent);
}

/** Writes over a range, but keeps the comments that were in it. */
export function overwrite(text: string, from: number, to: number, insert: string): TextEdit {
  const old = text.slice(from, to);
  const comments = (old.includes('/') ? (old.match(STRING_OR_COMMENT) ?? []) : [])
    .filter((token) => token.startsWith('/'))
    .map(
      (comment) => comment + (comment[1] === '/' ? lineEndOf(text) + indentAt(text, from) : ' '),
    );
  return { from, to, insert: comments.join('') + insert };
}

/** Moves every line of a value but its first one step to the right. */
export function indentLines(text: string, { start, end }: Node): TextEdit[] {
  const step = indentStepOf(text);
  const breaks = new RegExp(`${STRING_OR_COMMENT.source}|([\r\n]+)`, 'g');
  return [...text.slice(start, end).matchAll(breaks)].flatMap((match) =>
    match[1] ? insertion(start + match.index + match[1].length, step) : [],
  );
}

/** `asLines` says how to fill a parent that is empty, and so has no layout to copy. */
export function insertItems(
  text: string,
  parent: Node,
  index: number,
  items: readonly string[],
  asLines: boolean,
): TextEdit[] {
  const { children } = parent;
  if (children.length === 0) return [fillEmpty(text, parent, items, asLines)];
  const previous = index > 0 ? children[index - 1] : undefined;
  const next = children.at(index);
  const model = next ?? children[index - 1];
  const indent = indentAt(text, model.keyStart);

  if (!beginsLine(text, model.keyStart)) {
    const list = fitted(text, items.join(', '), indent);
    return [next ? insertion(next.keyStart, `${list}, `) : insertion(model.end, `, ${list}`)];
  }
  const lacksComma = previous !== undefined && previous.comma < 0;
  const anchor = lacksComma ? previous.end : (previous?.comma ?? parent.start) + 1;
  const lines = `\n${items.join(',\n')}${next || !lacksComma ? ',' : ''}`;
  const edit = insertion(pastComments(text, anchor), fitted(text, lines, indent));
  return lacksComma ? [insertion(anchor, ','), edit] : [edit];
}

function pastComments(text: string, offset: number): number {
  COMMENTS_ON_THIS_LINE.lastIndex = offset;
  return offset + (COMMENTS_ON_THIS_LINE.exec(text)?.[0].length ?? 0);
}

function fillEmpty(
  text: string,
  { type, start, end }: Node,
  items: readonly string[],
  asLines: boolean,
): TextEdit {
  const indent = indentAt(text, start);
  const isOpen = beginsLine(text, end - 1);
  if (asLines || isOpen) {
    const lines = `\n${items.join(',\n')}`.replaceAll('\n', '\n\t') + (isOpen ? '' : '\n');
    return insertion(pastComments(text, start + 1), fitted(text, lines, indent));
  }
  const pad = type === 'object' ? ' ' : '';
  return insertion(start + 1, fitted(text, pad + items.join(', ') + pad, indent));
}

export function removeItems(text: string, parent: Node, doomed: ReadonlySet<Node>): TextEdit[] {
  const { children } = parent;
  const lastKept = children.filter((child) => !doomed.has(child)).at(-1);
  const last = children[children.length - 1];
  const edits = children.filter((child) => doomed.has(child)).map((child) => removal(text, child));
  if (lastKept && lastKept.comma >= 0 && last.comma < 0) {
    edits.unshift(deletion(lastKept.comma, lastKept.comma + 1));
    edits.sort((a, b) => a.from - b.from);
  }
  // Neighbours may both lay claim to the blanks between them.
  return edits.map((edit, i) => ({
    ...edit,
    from: Math.max(edit.from, i > 0 ? edits[i - 1].to : 0),
  }));
}

function deletion(from: number, to: number): TextEdit {
  return { from, to, insert: '' };
}

function removal(text: string, { keyStart, end, comma }: Node): TextEdit {
  const to = comma >= 0 ? comma + 1 : end;
  const after = blanksAfter(text, to);
  const before = blanksBefore(text, keyStart);
  const keeping = overwrite(text, keyStart, after, '');
  if (keeping.insert !== '') return keeping;
  const endsLine = /[\r\n]/.test(text.charAt(after));
  if (!beginsLine(text, keyStart)) {
    return endsLine || comma < 0 || /,/.test(text[before - 1]) ? deletion(before, to) : keeping;
  }
  return endsLine ? deletion(before, after + (text.startsWith('\r\n', after) ? 2 : 1)) : keeping;
}
