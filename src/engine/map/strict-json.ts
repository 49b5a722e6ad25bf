import { MAX_NESTING, MAX_SIDE } from './limits';

/** Up to this length, a text has too few values to exceed the parser's limits or fill the memory. */
const LONGEST_TEXT = 2 * MAX_SIDE * MAX_SIDE;
const [QUOTE, BACKSLASH, COLON] = [0x22, 0x5c, 0x3a];

/**
 * The value of a text that has no comment and no fault, by the far quicker `JSON.parse`. Undefined
 * if the text may need a closer look.
 */
export function parseStrictJson(source: string): unknown {
  if (source.length > LONGEST_TEXT) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch {
    return undefined;
  }
  // A name that is given twice is in the text more often than in the value.
  return countNames(value, 1) === countColons(source) ? value : undefined;
}

/** Counts the colons outside strings. There is one for each name. */
function countColons(json: string): number {
  let colons = 0;
  for (let i = 0, isInString = false; i < json.length; i++) {
    const code = json.charCodeAt(i);
    if (code === QUOTE) isInString = !isInString;
    else if (code === BACKSLASH) i++;
    else if (code === COLON && !isInString) colons++;
  }
  return colons;
}

/** NaN if it is nested too deep, or a name is "__proto__". */
function countNames(value: unknown, depth: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > MAX_NESTING || Object.hasOwn(value, '__proto__')) return NaN;
  const items = Array.isArray(value) ? value : Object.values(value);
  let names = items === value ? 0 : items.length;
  for (let i = 0; i < items.length; i++) names += countNames(items[i], depth + 1);
  return names;
}
