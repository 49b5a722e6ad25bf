import { createScanner } from 'jsonc-parser';
import { MAX_FILE_BYTES, MAX_NESTING, MAX_SIDE } from './limits';
import { mapSchema } from './schema';
import { withoutByteOrderMark } from './text';

const QUOTES = /^["'“”„‘’]|["'“”‘’]$/g;
const GRID = /^(grid|storeys)$/;
const OWN_FIELD = /^(storeys|legend|things|portals|floorMaterial|ceilingMaterial)$/;
/** What other programs keep beside a grid, and our maps never do. */
const FOREIGN_FIELD = /^(width|height|rows|cols|columns|tile.*|cell.*|player.*|spawn.*|entities)$/i;
/** A row has cells that need no legend. A word or a file's name begins with letters. */
const ROW = /^(?!"[a-z]{3}).*[.#\d]/;
const MOST_FIELDS = 1000;
/** More than the largest grid has, with its commas. */
const MOST_TOKENS = 3 * MAX_SIDE * MAX_SIDE;
const MISSPELT_GRID = /^(gr?id+s?|gird|grd|gri|stor(ey|ie|y|e)s?)$/i;
/** What a list holds in a programming language, and no slip of the hand puts in JSON. */
const CODE_WORD = /^(['`#(]|_+$|True$|False$|None$|x[\da-f]+$)|;$/;

/**
 * Whether a text is meant as a Roomcast map, sound or faulty. That is a bare matrix, or an object
 * with our grid and nothing that marks it as another program's.
 */
export function isOurs(text: string): boolean {
  if (text.length > MAX_FILE_BYTES) return true;
  const source = withoutByteOrderMark(text);
  const next = tokenReader(source);
  const first = next();
  if (first === '') return true;
  if (first === '{') return isOurObject(outline(next));
  if (first === '[') return isOurMatrix(next);
  // Ours with its first brace lost, or with something typed before it.
  if (!/["“”](grid|storeys)["“”]\s*:/.test(source)) return false;
  return /^["“]/.test(first) || /["“”](legend|things|portals)["“”]\s*:/.test(source);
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

/** Whether an object has fields that other programs' grids seldom have. */
export function hasOurFields(object: string): boolean {
  const next = tokenReader(object);
  return next() === '{' && [...outline(next).fields.keys()].some((name) => OWN_FIELD.test(name));
}

interface Outline {
  /** The object's own fields, each with the first token of its value. */
  readonly fields: Map<string, string>;
  hasInnerGrid: boolean;
  isWhole: boolean;
}

/** Reads on from an object's first brace, however faulty the rest is. */
function outline(next: () => string): Outline {
  const found: Outline = { fields: new Map(), hasInnerGrid: false, isWhole: false };
  let [depth, name, count, isMarked] = [1, '', 0, false];
  for (let last = '', token = next(); token !== ''; last = token, token = next()) {
    if (++count > MOST_TOKENS && found.fields.has('grid')) break;
    if (name && token !== ':') found.fields.set(name, token);
    // A grid is known even without its colon.
    const isName = token === ':' || (token === '[' && /^"(grid|storeys)"$/.test(last));
    const word = isName ? last.replace(QUOTES, '') : '';
    name = depth <= 1 && found.fields.size < MOST_FIELDS ? word : '';
    if (name) found.fields.set(name, token);
    else found.hasInnerGrid ||= GRID.test(word);
    isMarked ||= name !== '' && OWN_FIELD.test(name);
    // Nothing that follows could make it another program's.
    if (name === 'storeys' || (isMarked && found.fields.has('grid'))) break;
    if (token !== ':') name = '';
    depth += depthChange(token);
    if (depth > MAX_NESTING) return { ...found, hasInnerGrid: true };
  }
  return { ...found, isWhole: depth === 0 };
}

function isOurObject({ fields, hasInnerGrid, isWhole }: Outline): boolean {
  const names = [...fields.keys()];
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const isMarked = has(OWN_FIELD);
  const version = fields.get('version');
  const hasOurVersion = /^\d+$/.test(version ?? '');
  const isAllKnown = names.every((name) => Object.hasOwn(mapSchema.shape, name));
  if (has(GRID)) {
    if (isMarked || isAllKnown) return true;
    return fields.get('grid') === '[' && !has(FOREIGN_FIELD) && (!version || hasOurVersion);
  }
  if (has(FOREIGN_FIELD)) return false;
  // A lost brace or quote can leave the grid inside another field.
  if (hasInnerGrid && !isWhole) return true;
  if (has(MISSPELT_GRID)) return isMarked || hasOurVersion || hasInnerGrid;
  return isMarked && isAllKnown;
}

function isOurMatrix(next: () => string): boolean {
  const opening = [next(), next()];
  if (!/^([[\]"'“„\d-]|$)/.test(opening[0])) return false;
  let [depth, deepest, numbers, truths, strings, rows] = [1, 1, 0, 0, 0, 0];
  for (let i = 0, token = opening[0]; token !== ''; token = opening[++i] ?? next()) {
    depth += depthChange(token);
    deepest = Math.max(deepest, depth);
    if (depth > MAX_NESTING) return true;
    if (token === ',') continue;
    if (token[0] === '"' && ROW.test(token)) rows++;
    if (token[0] === '"') strings++;
    else if (token[0] >= '0' && token[0] <= '9') numbers++;
    else if (token === 'true' || token === 'false') truths++;
    else if (CODE_WORD.test(token)) return false;
    // Too large either way, so the rest need not be read.
    if (deepest <= 2 && numbers > MAX_SIDE * MAX_SIDE) return deepest === 2 && opening[0] === '[';
  }
  if (depth !== 0) return true;
  const holdsMaps = opening[0] === '[' && opening[1] === '[';
  const isFlat = depthChange(opening[0]) === 0 && deepest === 1 && numbers > 0 && strings === 0;
  // A row holds numbers, so rows of quoted characters or of true and false are another tool's.
  const hasOtherCells =
    deepest === 2 && numbers === 0 && opening[0] === '[' && truths + strings > 0;
  const isWords = deepest === 1 && strings > rows * 2;
  return !(holdsMaps || isFlat || hasOtherCells || isWords);
}
