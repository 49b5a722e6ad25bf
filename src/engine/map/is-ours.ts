import { createScanner } from 'jsonc-parser';
import { MAX_FILE_BYTES, MAX_NESTING, MAX_SIDE } from './limits';
import { withoutByteOrderMark } from './text';

const GRID_FIELD = /"(grid|storeys)"\s*:/;
const OWN_FIELD = /"(legend|things|portals)"\s*:/;
const MISSPELT_GRID = /^(gr?id+s?|gird|grd|gri|stor(ey|ie|y|e)s?)$/i;
/** What a list holds in a programming language, and no slip of the hand puts in JSON. */
const CODE_WORD = /^(['`#(]|_+$|True$|False$|None$|x[\da-f]+$)|;$/;

/** Tiled writes a "version" too. */
const TILED_FIELDS = ['tiledversion', 'tilewidth', 'tilesets'];

/**
 * Whether a text is meant as a Roomcast map, sound or faulty. Such a text goes to `loadMap` as it
 * is, for its own exact errors. Any other is for `importMap`.
 */
export function isOurs(text: string): boolean {
  if (text.length > MAX_FILE_BYTES) return true;
  const source = withoutByteOrderMark(text);
  const next = tokenReader(source);
  const first = next();
  if (first === '') return true;
  if (first === '{') return isOurObject(next);
  if (first === '[') return isOurMatrix(next);
  // Ours with its first brace lost, or with something typed before it.
  return GRID_FIELD.test(source) && (first.startsWith('"') || OWN_FIELD.test(source));
}

/** Each call gives the next token, and "" at the end. */
function tokenReader(source: string): () => string {
  const scanner = createScanner(source, true);
  return () => {
    scanner.scan();
    return source.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
}

function depthChange(token: string): number {
  return token === '[' || token === '{' ? 1 : token === ']' || token === '}' ? -1 : 0;
}

function isOurObject(next: () => string): boolean {
  const fields = new Set<string>();
  let hasInnerGrid = false;
  let depth = 1;
  for (let last = '', token = next(); token !== ''; last = token, token = next()) {
    depth += depthChange(token);
    if (depth > MAX_NESTING) return true;
    const name = token === ':' ? last.replace(/^["']|["']$/g, '') : '';
    const isGrid = name === 'grid' || name === 'storeys' || /^"(grid|storeys)"$/.test(token);
    if (isGrid && depth <= 1 && (name || last === ',' || last === '')) return true;
    hasInnerGrid ||= isGrid;
    if (name && depth === 1) fields.add(name);
  }
  const has = (names: string[]): boolean => names.some((name) => fields.has(name));
  if (has(TILED_FIELDS)) return false;
  if (has(['version']) || (depth !== 0 && hasInnerGrid)) return true;
  return has(['legend', 'things', 'portals']) && [...fields].some((f) => MISSPELT_GRID.test(f));
}

function isOurMatrix(next: () => string): boolean {
  const opening = [next(), next()];
  let [depth, deepest, numbers, truths, strings] = [1, 1, 0, 0, 0];
  for (let i = 0, token = opening[0]; token !== ''; token = opening[++i] ?? next()) {
    depth += depthChange(token);
    deepest = Math.max(deepest, depth);
    if (depth > MAX_NESTING) return true;
    if (token === ',') continue;
    if (token[0] === '"') strings++;
    else if (token[0] >= '0' && token[0] <= '9') numbers++;
    else if (token === 'true' || token === 'false') truths++;
    else if (CODE_WORD.test(token)) return false;
    // Too large either way, so the rest need not be read.
    if (deepest <= 2 && numbers > MAX_SIDE * MAX_SIDE) return deepest === 2 && opening[0] === '[';
  }
  if (depth !== 0) return true;
  const holdsMaps = opening[0] === '{' || (opening[0] === '[' && opening[1] === '[');
  const isFlat = depthChange(opening[0]) === 0 && deepest === 1 && numbers > 0 && strings === 0;
  // A row holds numbers, so rows of quoted characters or of true and false are another tool's.
  const hasOtherCells =
    deepest === 2 && numbers === 0 && opening[0] === '[' && truths + strings > 0;
  return !(holdsMaps || isFlat || hasOtherCells);
}
