// Finds where our maps lie in a longer text: a list, a wrapper, a program or a page of Markdown.

import { isOurs } from '../map/is-ours';
import { MAX_LEVELS } from '../map/limits';

export interface Found {
  readonly offset: number;
  readonly text: string;
}

interface OpenObject {
  readonly offset: number;
  /** How many maps had been found when it began. */
  readonly foundBefore: number;
  hasGrid: boolean;
}

/** Outside any object the text may be prose, where a quote or a slash opens nothing. */
const OUTSIDE = /[{}]|^[ \t]*(?:\/\/.*|\/\*[^]*?(?:\*\/|(?![^])))/gm;
const INSIDE =
  /[{}]|(?<grid>["'“”„]?\b(?:grid|storeys)["'“”]?\s*:\s*\[)|"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,9999}"?|'[^'\\\r\n]*(?:\\.[^'\\\r\n]*){0,9999}'?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const FENCE = /^[ \t]*(?:```|~~~)[^`\r\n]*$/gm;
/** Deeper objects are counted but not searched, so that a file of braces fills no memory. */
const DEEPEST = 16;

/** In the order of the text, sound or faulty. It stops soon after there are too many. */
export function findMaps(source: string): Found[] {
  if (!/```|~~~|grid|storeys/.test(source)) return [];
  const fenced = fencedParts(source).flatMap((part) =>
    /^\[\s*["[]/.test(part.text) && isOurs(part.text) ? [part] : objectsIn(part),
  );
  return fenced.length > 0 ? fenced : objectsIn({ offset: 0, text: source });
}

function fencedParts(source: string): Found[] {
  const parts: Found[] = [];
  const fences = source.matchAll(FENCE);
  for (const opening of fences) {
    const end = fences.next().value?.index ?? source.length;
    const text = source.slice(opening.index + opening[0].length, end).trimStart();
    if (!/^[^{[]*$/.test(text)) parts.push({ offset: end - text.length, text: text.trimEnd() });
    if (parts.length > MAX_LEVELS) break;
  }
  return parts;
}

/** The outermost objects that have a grid. */
function objectsIn({ offset: base, text }: Found): Found[] {
  const spans: [start: number, end: number][] = [];
  const open: OpenObject[] = [];
  const close = ({ offset, foundBefore, hasGrid }: OpenObject, end: number): void => {
    if (hasGrid) spans.splice(foundBefore, Infinity, [offset, end]);
  };
  for (let at = 0, depth = 0; spans.length <= MAX_LEVELS;) {
    const pattern = depth > 0 ? INSIDE : OUTSIDE;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) break;
    at = pattern.lastIndex;
    if (match[0] === '{') {
      if (++depth > DEEPEST) continue;
      open.push({ offset: match.index, foundBefore: spans.length, hasGrid: false });
    } else if (match[0] === '}') {
      // One brace too many has cut a map short. The rest stays with it, to be seen as a fault.
      if (depth === 0) spans.at(-1)?.splice(1, 1, at);
      else if (depth-- <= DEEPEST) close(open.pop() as OpenObject, at);
    } else if (match.groups?.grid && depth <= DEEPEST) open[depth - 1].hasGrid = true;
  }
  for (const unclosed of open.reverse()) {
    // A lost brace leaves the grid inside another field, which is no map on its own.
    const beginsWithField = /^\{\s*["'“]?\w+["'”]?\s*:/.test(text.slice(unclosed.offset));
    unclosed.hasGrid ||= beginsWithField && spans.length > unclosed.foundBefore;
    close(unclosed, text.length);
  }
  return spans
    .map(([start, end]) => ({ offset: base + start, text: text.slice(start, end) }))
    .filter((found) => isOurs(found.text));
}
