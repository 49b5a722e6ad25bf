import type { output } from 'zod/mini';
import type { Path } from './locate';
import type {
  areaSchema,
  legendEntrySchema,
  mapSchema,
  portalSchema,
  textureSchema,
} from './schema';
import type { ShapeDoc } from './shapes';
import type { StyleDoc } from './style-schema';

type Parts =
  | 'grid'
  | 'storeys'
  | 'areas'
  | 'legend'
  | 'things'
  | 'shapes'
  | 'portals'
  | 'textures'
  | 'sounds'
  | 'styles';

/** A map as plain data, in cells and degrees. A setting that the author left out is left out. */
export interface MapDoc extends Omit<output<typeof mapSchema>, Parts> {
  /** How the text holds its grids: as a bare matrix, under "grid", or under "storeys". */
  layout: 'matrix' | 'grid' | 'storeys';
  /** In the author's order, which `at` counts by. */
  storeys: StoreyDoc[];
  areas: AreaDoc[];
  /** Each entry is whole, with the fields of the one that it is `like`. */
  legend: Record<string, LegendEntry>;
  things: PlacedThingDoc[];
  /** The `door` of an opening has been read as a `ThingDoc`. */
  shapes: ShapeDoc[];
  portals: PortalDoc[];
  textures: Record<string, TextureDoc>;
  /** Each name's path or `data:` address. */
  sounds: Record<string, string>;
  /** Each is as it was written. `wholeStyle` adds what it takes from the one that it is `like`. */
  styles?: Record<string, StyleDoc>;
}

export interface StoreyDoc {
  z: number;
  grid: Row[];
}

export type Row = string | number[];
/** What a row holds for one cell. The number 7 and the character "7" mean the same. */
export type Glyph = string | number;
/** A built-in name, one of the map's `textures`, a wall number or a colour. */
export type MaterialName = string | number;

export interface LegendEntry extends Omit<output<typeof legendEntrySchema>, 'thing' | 'shape'> {
  things: ThingDoc[];
  shapes?: ShapeDoc[];
}

export interface ThingDoc {
  kind: string;
  name?: string;
  /** Its kind's own fields, with the defaults filled in. */
  fields: Record<string, unknown>;
}

export interface PlacedThingDoc extends ThingDoc {
  at: number[];
}

export type AreaDoc = output<typeof areaSchema>;
export type PortalDoc = output<typeof portalSchema>;
export type TextureDoc = output<typeof textureSchema>;

export const STOREY_HEIGHT = 1.25;
export const DEFAULT_FLOOR = 0;
export const DEFAULT_CEILING = 1;
export const DEFAULT_FLOOR_MATERIAL = 'flagstone';
export const DEFAULT_CEILING_MATERIAL = 'beams';
/** As a ceiling's material, it opens the cell to the sky. */
export const SKY = 'sky';

export function glyphsOf(row: Row): readonly Glyph[] {
  return typeof row === 'string' ? [...row] : row;
}

/** Whether a legend's key can stand for a cell: one character, or a whole number. */
export function isGlyph(key: string): boolean {
  return /^(.|-?[1-9]\d*)$/su.test(key);
}

export function isWall(entry: Omit<LegendEntry, 'things'>): boolean {
  return entry.wall !== undefined || entry.mirror === true;
}

/** What a glyph means in this map, or null if nothing. */
export function meaningOf(doc: MapDoc, glyph: Glyph): LegendEntry | null {
  if (Object.hasOwn(doc.legend, glyph)) return doc.legend[glyph];
  if (glyph === '#') return { wall: doc.wall ?? 1, things: [] };
  const number = glyph === '.' || glyph === ' ' ? 0 : numberOf(glyph);
  if (!Number.isInteger(number) || number < 0) return null;
  return number === 0 ? { things: [] } : { wall: number, things: [] };
}

function numberOf(glyph: Glyph): number {
  return typeof glyph === 'number' ? glyph : parseInt(glyph, 10);
}

export function gridPath({ layout }: Pick<MapDoc, 'layout'>, storey: number): Path {
  if (layout === 'storeys') return ['storeys', storey, 'grid'];
  return layout === 'grid' ? ['grid'] : [];
}

/** Where a cell is written. Give it to a `Report` or to `locate`. */
export function cellPath(doc: MapDoc, x: number, y: number, storey: number): Path {
  return [...gridPath(doc, storey), y, x];
}

/** Where one field of a thing is written: under its `path` in `things`, or in the legend. */
export function fieldPath({ legend }: MapDoc, thing: ThingDoc, path: Path, field: string): Path {
  if ('at' in thing) return [...path, field];
  const glyph = Object.keys(legend).find((key) => legend[key].things.includes(thing));
  // A door that is in no entry's things hangs in a shape.
  if (glyph === undefined) return [...path, field];
  const { things } = legend[glyph];
  return ['legend', glyph, 'thing', ...(things.length > 1 ? [things.indexOf(thing)] : []), field];
}
