import * as z from 'zod/mini';
import { KINDS } from '../things/registry';
import {
  DEFAULT_CEILING,
  DEFAULT_CEILING_MATERIAL,
  DEFAULT_FLOOR,
  DEFAULT_FLOOR_MATERIAL,
  STOREY_HEIGHT,
  type AreaDoc,
  type LegendEntry,
  type MapDoc,
  type PortalDoc,
  type Row,
  type TextureDoc,
  type ThingDoc,
} from './doc';
import type { ShapeDoc } from './shapes';
import type { StyleDoc } from './style-schema';

type Fields = Record<string, unknown>;
type Parts =
  | 'layout'
  | 'storeys'
  | 'areas'
  | 'legend'
  | 'things'
  | 'shapes'
  | 'portals'
  | 'textures'
  | 'sounds';

/** A thing as an author writes it: its kind's fields stand beside `kind` and `at`. */
export interface ThingData extends Fields {
  kind: string;
}

export interface LegendData extends Omit<LegendEntry, 'things' | 'shapes'> {
  shape?: ShapeDoc | ShapeDoc[];
  thing?: ThingData | ThingData[];
}

/** A map as an author writes it, with one of `grid` and `storeys`. */
export interface MapData extends Omit<MapDoc, Parts> {
  grid?: Row[];
  storeys?: { z?: number; grid: Row[] }[];
  areas?: AreaDoc[];
  legend?: Record<string, LegendData>;
  things?: ThingData[];
  shapes?: ShapeDoc[];
  portals?: PortalDoc[];
  textures?: Record<string, TextureDoc | string>;
  sounds?: Record<string, string>;
}

const MAP_DEFAULTS: Fields = {
  version: 1,
  floor: DEFAULT_FLOOR,
  ceiling: DEFAULT_CEILING,
  ambience: 'none',
  showWires: false,
  deadEnds: false,
};

const PLAIN_DEFAULTS: Fields = {
  floorMaterial: DEFAULT_FLOOR_MATERIAL,
  ceilingMaterial: DEFAULT_CEILING_MATERIAL,
  sky: 'day',
};

/** Columns of numbers are lined up to this many digits, which keeps any grid under the file limit. */
const WIDEST_COLUMN = 3;

/** Strict JSON, with one row, legend entry, thing or portal to a line, and no defaults. */
export function writeMap(map: MapDoc | MapData): string {
  const data = 'layout' in map ? dataOf(map) : map;
  const {
    grid,
    storeys,
    areas = [],
    legend = {},
    things = [],
    shapes = [],
    portals = [],
    textures = {},
    sounds = {},
    styles = {},
    ...rest
  } = data;
  // A style has defaults of its own, which the author may have overruled with the plain ones.
  const isStyled = rest.style !== undefined || areas.some(({ style }) => style !== undefined);
  const defaults = isStyled ? MAP_DEFAULTS : { ...MAP_DEFAULTS, ...PLAIN_DEFAULTS };
  const settings = without(rest, defaults);
  const usual = { ...defaults, ...settings, mirror: false };

  const head = [
    ...members(settings),
    ...section('textures', '{', members(textures), '}'),
    ...section('sounds', '{', members(sounds), '}'),
    ...section('styles', '{', Object.entries(styles).map(styleText), '}'),
    ...section('areas', '[', areas.map(inline), ']'),
    ...section(
      'legend',
      '{',
      legendLines(legend, areas.length > 0 ? { mirror: false } : usual),
      '}',
    ),
  ];
  const tail = [
    ...section('shapes', '[', shapes.map(inline), ']'),
    ...section('things', '[', things.map(tidyThing).map(inline), ']'),
    ...section('portals', '[', portals.map(portalLine), ']'),
  ];
  const isMatrix = 'layout' in map && map.layout === 'matrix' && head.length + tail.length === 0;
  if (grid && isMatrix) return `${gridText(grid)}\n`;
  const cells = grid
    ? [`"grid": ${gridText(grid)}`]
    : section('storeys', '[', (storeys ?? []).map(storeyText), ']');
  return `${block('{', [...head, ...cells, ...tail], '}')}\n`;
}

function dataOf({
  layout,
  storeys,
  legend,
  things,
  shapes,
  textures,
  ...settings
}: MapDoc): MapData {
  const isFlat = layout !== 'storeys' && storeys.length === 1 && storeys[0].z === 0;
  return {
    ...settings,
    ...(isFlat ? { grid: storeys[0].grid } : { storeys }),
    legend: mapValues(legend, ({ like, things, shapes, ...entry }) => ({
      ...entry,
      shape: shapes?.length === 1 ? asWritten(shapes[0]) : shapes?.map(asWritten),
      thing: things.map(flatten),
    })),
    shapes: shapes.map(asWritten),
    things: things.map(flatten),
    textures: mapValues(textures, (one) => (Object.keys(one).length === 1 ? one.image : one)),
  };
}

/** A shape with its doors as an author writes them. */
function asWritten(shape: ShapeDoc): ShapeDoc {
  if (!('openings' in shape) || !shape.openings) return shape;
  const openings = shape.openings.map(({ door, ...opening }) => {
    if (!door) return opening;
    const { kind, at, ...fields } = tidyThing(flatten(door as unknown as ThingDoc));
    return { ...opening, door: fields };
  });
  return { ...shape, openings };
}

function flatten({ kind, fields, ...rest }: ThingDoc): ThingData {
  return { kind, ...rest, ...fields };
}

function legendLines(legend: Record<string, LegendData>, usual: Fields): string[] {
  return members(
    mapValues(legend, ({ thing = [], wall, ...surfaces }) => {
      const things = [thing].flat().map(tidyThing);
      return { wall, ...without(surfaces, usual), thing: things.length > 1 ? things : things[0] };
    }),
  );
}

function tidyThing({ kind, name, at, ...fields }: ThingData): Fields {
  const shape: Record<string, z.core.$ZodType> = KINDS.get(kind)?.fields.shape ?? {};
  const defaults = mapValues(shape, (field) =>
    field instanceof z.ZodMiniDefault ? field.def.defaultValue : undefined,
  );
  return { kind, name, at, ...without(fields, defaults) };
}

function styleText([name, { trim = {}, lamps = {}, ...fields }]: [string, StyleDoc]): string {
  const lines = [
    ...members(fields),
    ...section('trim', '{', members(trim), '}'),
    ...section('lamps', '{', members(lamps), '}'),
  ];
  return `${JSON.stringify(name)}: ${lines.length > 0 ? block('{', lines, '}') : '{}'}`;
}

function portalLine(portal: PortalDoc): string {
  return inline(without(portal, { width: 1 }));
}

function storeyText({ z, grid }: { z?: number; grid: Row[] }, index: number): string {
  const height = members(without({ z }, { z: index * STOREY_HEIGHT }));
  return `{ ${[...height, `"grid": ${gridText(grid)}`].join(', ')} }`;
}

function gridText(grid: readonly Row[]): string {
  let width = 1;
  for (const row of grid) {
    if (typeof row === 'string') continue;
    for (const number of row) width = Math.max(width, String(number).length);
  }
  const cell = (number: number): string => String(number).padStart(Math.min(width, WIDEST_COLUMN));
  const line = (row: Row): string =>
    typeof row === 'string' ? inline(row) : `[${row.map(cell).join(', ')}]`;
  return block('[', grid.map(line), ']');
}

/** The fields that differ from their defaults. */
function without(fields: object, defaults: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
    ),
  );
}

function mapValues<A, B>(table: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

function section(name: string, open: string, items: string[], close: string): string[] {
  return items.length > 0 ? [`"${name}": ${block(open, items, close)}`] : [];
}

function block(open: string, items: string[], close: string): string {
  return `${open}\n  ${items.join(',\n').replaceAll('\n', '\n  ')}\n${close}`;
}

function members(fields: object): string[] {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${JSON.stringify(name)}: ${inline(value)}`);
}

export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = members(value);
  return inner.length > 0 ? `{ ${inner.join(', ')} }` : '{}';
}
