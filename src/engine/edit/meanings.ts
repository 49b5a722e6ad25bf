import { WALL_NAMES } from '../world/built-in-materials';
import {
  DEFAULT_CEILING,
  DEFAULT_FLOOR,
  glyphsOf,
  isWall,
  meaningOf,
  type AreaDoc,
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

/** It is whole: it has the fields of the entry that it is `like`, in place of that word. */
export function meaningOfGlyph(draft: Draft, glyph: Glyph): Meaning | null {
  const line = lineOf(draft, glyph);
  if (line.length === 0) return null;
  const { like, ...whole } = line.reduceRight<Meaning>(
    // A wall keeps nothing of an open cell that it is like.
    (start, [, own]) => (isWall(own) && !isWall(start) ? own : { ...start, ...own }),
    {},
  );
  return whole;
}

/** A glyph with its entry as written, then the one that it is like, and so on. */
function lineOf(draft: Draft, first: Glyph): [glyph: string, entry: Meaning][] {
  const line = new Map<string, Meaning>();
  for (let glyph: Glyph | undefined = first; glyph !== undefined && !line.has(String(glyph));) {
    const written = writtenAt(draft, ['legend', String(glyph)]);
    const builtIn = meaningOf(draft.doc, glyph);
    const entry: Meaning | null = isObject(written)
      ? written
      : builtIn && (builtIn.wall === undefined ? {} : { wall: builtIn.wall });
    if (entry) line.set(String(glyph), entry);
    glyph = entry?.like;
  }
  return [...line];
}

/** The glyph whose entry gives a field to this one: itself, or one that it is like. */
export function sourceOf(draft: Draft, glyph: string, field: keyof Meaning): string {
  return lineOf(draft, glyph).find(([, entry]) => field in entry)?.[0] ?? glyph;
}

/** The glyphs whose entries are `like` this one. */
export function heirsOf(draft: Draft, glyph: Glyph): string[] {
  return Object.keys(draft.doc.legend).filter(
    (other) => String(writtenAt(draft, ['legend', other, 'like'])) === String(glyph),
  );
}

type Defaults = Omit<AreaDoc, 'from' | 'to'>;

/** What holds in a cell wherever the legend does not say: the map's fields, under its areas'. */
export function defaultsAt(doc: MapDoc, cell: CellRef): Defaults {
  const spans = (axis: 0 | 1, at: number, { from, to }: AreaDoc): boolean =>
    (at - from[axis]) * (at - to[axis]) <= 0;
  return doc.areas
    .filter((area) => (area.storey ?? 0) === cell.storey)
    .filter((area) => spans(0, cell.x, area) && spans(1, cell.y, area))
    .reduce<Defaults>((below, area) => ({ ...below, ...area }), doc);
}

/** With the defaults of the map, or of a cell, filled in. */
export function heightsOf(usual: Defaults, meaning: Meaning): { floor: number; ceiling: number } {
  return {
    floor: meaning.floor ?? usual.floor ?? DEFAULT_FLOOR,
    ceiling: meaning.ceiling ?? usual.ceiling ?? DEFAULT_CEILING,
  };
}

/** Whether it is the "#" that takes the wall of each area, and so stands for no one material. */
export function followsAreas({ legend, areas }: MapDoc, glyph: Glyph | undefined): boolean {
  return glyph === '#' && !Object.hasOwn(legend, '#') && areas.some((area) => 'wall' in area);
}

/** A meaning with each of its shapes changed. */
export function withEachShape(meaning: Meaning, change: (shape: Figure) => Figure): Meaning {
  const changed = (shape: unknown): unknown => (isObject(shape) ? change(shape) : shape);
  const { shape } = meaning;
  if (!shape) return meaning;
  return {
    ...meaning,
    shape: Array.isArray(shape) ? shape.map(changed) : changed(shape),
  } as Meaning;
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
  // An area has its own usual heights, and a style its own numbered walls.
  const hasAreas = doc.areas.length > 0;
  const isPlain = !hasAreas && doc.style === undefined;
  const plain = {
    ...meaning,
    ...(isWall(meaning) || hasAreas ? {} : heightsOf(doc, meaning)),
    wall: (isPlain && typeof wall === 'number' && WALL_NAMES[wall - 1]) || wall,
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
  const choices = ['.', '#', ...Object.keys(doc.legend), number, ' '].filter(
    (glyph) => fits(glyph) && !followsAreas(doc, glyph),
  );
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
    if (
      !Object.hasOwn(doc.legend, glyph) &&
      !isUsed(doc, glyph) &&
      heirsOf(revision.draft, glyph).length === 0
    )
      break;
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

/** As an author writes it. It may be faulty. */
export type Figure = Readonly<Record<string, unknown>>;
