import { WALL_NAMES } from '../world/built-in-materials';
import {
  DEFAULT_CEILING,
  DEFAULT_FLOOR,
  glyphsOf,
  isWall,
  meaningOf,
  type Glyph,
  type MapDoc,
  type Row,
} from '../map/doc';
import { isObject } from '../map/json';
import { lengthOf } from '../map/reader/grids';
import type { LegendData, ThingData } from '../map/write';
import { writtenAt, type CellRef, type Draft } from './draft';
import { write } from './fields';
import type { Revision } from './operation';

/** A legend entry as an author writes it. `{}` is a plain open cell. */
export type Meaning = LegendData;

export const MATERIAL_FIELDS = ['wall', 'side', 'floorMaterial', 'ceilingMaterial'];

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const SIGNS = ',:;~-_=+^%&@$!?<>()|';
/** Once ASCII is used up: accented letters, and then ideographs, of which there are plenty. */
const SPARE_RANGES = [
  [0xc0, 0x17f],
  [0x4e00, 0x9fff],
  [0x20000, 0x2a6df],
];
/** Lower numbers are left to the built-in walls. */
const FIRST_SPARE_NUMBER = 17;

/** Undefined outside the grid. */
export function glyphAt({ doc }: Pick<Draft, 'doc'>, { x, y, storey }: CellRef): Glyph | undefined {
  const row = doc.storeys[storey]?.grid[y] as Row | undefined;
  return row === undefined ? undefined : indexable(row)[x];
}

export function indexable(row: Row): ArrayLike<Glyph> {
  return lengthOf(row) === row.length ? row : glyphsOf(row);
}

/** Null outside the grid, and for a glyph that means nothing. */
export function meaningAt(draft: Draft, cell: CellRef): Meaning | null {
  const glyph = glyphAt(draft, cell);
  return glyph === undefined ? null : meaningOfGlyph(draft, glyph);
}

export function meaningOfGlyph(draft: Draft, glyph: Glyph): Meaning | null {
  const written = writtenAt(draft, ['legend', String(glyph)]);
  if (isObject(written)) return written;
  const entry = meaningOf(draft.doc, glyph);
  return entry && (entry.wall === undefined ? {} : { wall: entry.wall });
}

/** With the map's defaults filled in. */
export function heightsOf(doc: MapDoc, meaning: Meaning): { floor: number; ceiling: number } {
  return {
    floor: meaning.floor ?? doc.floor ?? DEFAULT_FLOOR,
    ceiling: meaning.ceiling ?? doc.ceiling ?? DEFAULT_CEILING,
  };
}

export function thingsIn(meaning: Meaning | null): ThingData[] {
  return [meaning?.thing ?? []].flat().filter(isObject);
}

export function withThings(meaning: Meaning, things: ThingData[]): Meaning {
  return { ...meaning, thing: things.length > 1 ? things : things[0] };
}

export function rowHolds(row: Row, glyph: Glyph): boolean {
  if (typeof row !== 'string')
    return String(Number(glyph)) === String(glyph) && row.includes(Number(glyph));
  return [...String(glyph)].length === 1 && row.includes(String(glyph));
}

/** The glyph as that sort of row would hold it, if it can. */
function inRow(glyph: Glyph, isText: boolean): Glyph | undefined {
  const name = String(glyph);
  if (isText) return [...name].length === 1 ? name : undefined;
  return /^(0|-?[1-9]\d*)$/.test(name) ? Number(name) : undefined;
}

/** Equal for meanings that differ only in how they are written. */
export function meaningKey(doc: MapDoc, meaning: Meaning): string {
  const { wall } = meaning;
  const plain = {
    ...meaning,
    ...(isWall(meaning) ? {} : heightsOf(doc, meaning)),
    wall: (typeof wall === 'number' && WALL_NAMES[wall - 1]) || wall,
    mirror: meaning.mirror || undefined,
    thing: thingsIn(meaning),
  };
  return JSON.stringify(plain, (_, value: unknown) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** A glyph that already has a meaning and fits that sort of row: `wish`, if that will do. */
export function findGlyph(
  draft: Draft,
  meaning: Meaning,
  isText: boolean,
  wish?: Glyph,
): Glyph | undefined {
  const { doc } = draft;
  const key = meaningKey(doc, meaning);
  const fits = (glyph: Glyph): boolean => {
    const other = inRow(glyph, isText) !== undefined && meaningOfGlyph(draft, glyph);
    return other ? meaningKey(doc, other) === key : false;
  };
  if (wish !== undefined && fits(wish)) return inRow(wish, isText);
  const { wall } = meaning;
  const number = typeof wall === 'number' ? wall : WALL_NAMES.indexOf(String(wall)) + 1;
  const choices = ['.', '#', ...Object.keys(doc.legend), number, ' '].filter(fits);
  const glyph =
    (choices.length > 1 ? choices.find((one) => isUsed(doc, one)) : undefined) ?? choices.at(0);
  return glyph === undefined ? undefined : inRow(glyph, isText);
}

/** As `findGlyph`, but adds to the legend if it must. */
export function glyphFor(
  revision: Revision,
  meaning: Meaning,
  isText: boolean,
  wish?: Glyph,
): Glyph {
  const { doc } = revision.draft;
  const known = findGlyph(revision.draft, meaning, isText, wish);
  if (known !== undefined) return known;
  let glyph: Glyph = '';
  for (glyph of isText ? characters(meaning, wish) : numbers()) {
    if (!Object.hasOwn(doc.legend, glyph) && !isUsed(doc, glyph)) break;
  }
  write(revision, ['legend', String(glyph)], meaning);
  return glyph;
}

function isUsed({ storeys }: MapDoc, glyph: Glyph): boolean {
  return storeys.some(({ grid }) => grid.some((row) => rowHolds(row, glyph)));
}

function* numbers(): Generator<Glyph> {
  for (let number = FIRST_SPARE_NUMBER; ; number++) yield number;
}

/** The initial of what it is comes first. Walls get capitals. */
function* characters(meaning: Meaning, wish?: Glyph): Generator<Glyph> {
  if (typeof wish === 'string' && /^[^\d.# ]$/u.test(wish)) yield wish;
  const { wall, mirror, floorMaterial } = meaning;
  const word = thingsIn(meaning).at(0)?.kind ?? (mirror ? 'mirror' : (wall ?? floorMaterial ?? ''));
  const own = String(word)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  const capitals = (own + LETTERS).toUpperCase();
  yield* isWall(meaning) ? capitals + LETTERS + SIGNS : own + LETTERS + SIGNS + capitals;
  for (const [first, last] of SPARE_RANGES) {
    for (let code = first; code <= last; code++) yield String.fromCodePoint(code);
  }
}
