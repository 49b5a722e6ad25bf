import { toUnits } from '../math/units';
import {
  DEFAULT_CEILING,
  DEFAULT_FLOOR,
  isGlyph,
  isWall,
  SKY,
  type LegendEntry,
  type MapDoc,
  type ThingDoc,
} from './doc';
import { isObject, SMALLEST_MAP, type JsonObject } from './json';
import {
  MAP_VERSION,
  MAX_LEGEND,
  MAX_SHAPES,
  MAX_THINGS,
  TOO_MANY_SHAPES,
  TOO_MANY_THINGS,
} from './limits';
import type { Path } from './locate';
import { isMaterial, unknownMaterial } from './materials';
import { quote } from './problem';
import { describe, readFields } from './reader/fields';
import { isRow, readStoreys } from './reader/grids';
import { readShape } from './reader/shapes';
import { readTextures } from './reader/textures';
import { ThingReader } from './reader/things';
import type { Report } from './report';
import { legendEntrySchema, mapSchema, portalSchema } from './schema';

/**
 * As much of a map as could be read. After an error its lists may have holes where faulty items
 * were, so that the rest keep their places and can be checked too.
 */
export interface Reading {
  readonly doc: MapDoc;
  readonly lostNames: ReadonlySet<string>;
}

type Surfaces = Omit<LegendEntry, 'things'>;

const MATERIAL_FIELDS = ['wall', 'side', 'floorMaterial', 'ceilingMaterial'] as const;
const OPEN_FIELDS = [
  'floor',
  'ceiling',
  'floorMaterial',
  'ceilingMaterial',
  'side',
  'ambience',
  'thing',
  'shape',
];

/** Checks everything that can be checked without building the world. */
export function readDoc(json: unknown, report: Report): Reading | null {
  const value = Array.isArray(json) ? { grid: json } : json;
  const refusal = refusalOf(value);
  if (refusal) report.error(...refusal);
  if (refusal || !isObject(value)) return null;
  if ('grid' in value === 'storeys' in value) {
    const fault = 'grid' in value ? 'has both "grid" and "storeys"' : 'has no "grid" or "storeys"';
    report.error(['storeys'], `The map ${fault}. Give it one of the two.`);
  }

  const fields = readFields(mapSchema, value, [], report);
  if (!fields) return null;
  const {
    grid,
    storeys,
    legend = {},
    things = [],
    shapes = [],
    portals = [],
    textures,
    ...settings
  } = fields;
  const layout = Array.isArray(json) ? 'matrix' : storeys ? 'storeys' : 'grid';
  const grids = storeys ?? (grid && [{ grid }]);
  const doc: MapDoc = {
    ...settings,
    layout,
    storeys: (grids && readStoreys(layout, grids, report)) ?? [],
    legend: {},
    things: [],
    shapes: [],
    portals: readList(portals, report, (item, i) =>
      readFields(portalSchema, item, ['portals', i], report),
    ),
    textures: readTextures(textures ?? {}, report),
  };
  checkSurfaces(doc, doc, [], report);

  const reader = new ThingReader(report);
  for (const glyph of Object.keys(legend)) {
    if (!report.isFull) doc.legend[glyph] = readEntry(doc, glyph, legend[glyph], reader, report);
  }
  doc.things = readList(things, report, (item, i) => reader.placed(item, ['things', i]));
  doc.shapes = readList(shapes, report, (item, i) =>
    readShape(doc, item, ['shapes', i], reader, report),
  );
  return doc.storeys.length > 0 ? { doc, lostNames: reader.lostNames } : null;
}

/** A fault after which nothing else that could be said of the file would help. */
function refusalOf(value: unknown): [Path, string] | null {
  if (!isObject(value)) return [[], `A map cannot be ${describe(value)}. ${SMALLEST_MAP}`];
  const { version, things, shapes, legend } = value;
  if (typeof version === 'number' && Number.isInteger(version) && version > MAP_VERSION) {
    const fault = `This map is version ${version}, newer than this program's ${MAP_VERSION}.`;
    return [['version'], `${fault} Update Roomcast.`];
  }
  if (Array.isArray(things) && things.length > MAX_THINGS) return [['things'], TOO_MANY_THINGS];
  if (Array.isArray(shapes) && shapes.length > MAX_SHAPES) return [['shapes'], TOO_MANY_SHAPES];
  if (isObject(legend) && Object.keys(legend).length > MAX_LEGEND) {
    return [['legend'], 'The legend is over the limit of 100,000 entries. Remove some.'];
  }
  return isForeign(value) ? [[], foreignAdvice(value)] : null;
}

function isForeign(value: JsonObject): boolean {
  return !('version' in value || 'grid' in value || 'storeys' in value);
}

function foreignAdvice(value: JsonObject): string {
  const matrix = Object.keys(value).find(
    (key) => Array.isArray(value[key]) && isRow(value[key][0]),
  );
  const advice = matrix ? `If ${quote(matrix)} holds the rows, rename it "grid".` : SMALLEST_MAP;
  return `This is not a Roomcast map: it has no "version", "grid" or "storeys". ${advice}`;
}

function readList<Item>(
  values: unknown[],
  report: Report,
  read: (value: unknown, index: number) => Item | null,
): Item[] {
  const items: Item[] = [];
  for (let i = 0; i < values.length && !report.isFull; i++) {
    const item = read(values[i], i);
    if (item) items[i] = item;
  }
  return items;
}

function readEntry(
  doc: MapDoc,
  glyph: string,
  value: unknown,
  reader: ThingReader,
  report: Report,
): LegendEntry {
  const path = ['legend', glyph];
  if (!isGlyph(glyph)) {
    const message = `${quote(glyph)} cannot be a cell. Use one character or a whole number.`;
    report.error({ path, onKey: true }, message);
  }
  const fields = readFields(legendEntrySchema, value, path, report) ?? {};
  const { thing, shape, ...surfaces } = fields;
  if (isWall(surfaces)) {
    for (const field of OPEN_FIELDS.filter((name) => name in fields)) {
      report.error(
        { path: [...path, field], onKey: true },
        `${quote(glyph)} is a wall, and "${field}" is only for open cells. ` +
          `Remove "${field}" or "${surfaces.mirror ? 'mirror' : 'wall'}".`,
      );
    }
  }
  checkSurfaces(doc, surfaces, path, report);

  /** Reads a field that holds one item or a list of them. */
  const readEach = <Item>(
    field: string,
    given: unknown,
    read: (item: unknown, at: Path) => Item | null,
  ): Item[] =>
    readList(given === undefined ? [] : [given].flat(), report, (item, i) =>
      read(item, Array.isArray(given) ? [...path, field, i] : [...path, field]),
    );
  const things = readEach<ThingDoc>('thing', thing, (item, at) => reader.inLegend(item, at));
  if (shape === undefined) return { ...surfaces, things };
  const shapes = readEach('shape', shape, (item, at) => readShape(doc, item, at, reader, report));
  return { ...surfaces, things, shapes };
}

/** The materials and heights of a legend entry, or the map's own defaults for them. */
function checkSurfaces(doc: MapDoc, surfaces: Surfaces, path: Path, report: Report): void {
  for (const field of MATERIAL_FIELDS) {
    const name = surfaces[field];
    if (name === undefined || isMaterial(doc, name)) continue;
    if (name === SKY && field === 'ceilingMaterial') continue;
    report.error([...path, field], unknownMaterial(doc, name, field === 'ceilingMaterial'));
  }
  if (surfaces.floor === undefined && surfaces.ceiling === undefined) return;
  const floor = surfaces.floor ?? doc.floor ?? DEFAULT_FLOOR;
  const ceiling = surfaces.ceiling ?? doc.ceiling ?? DEFAULT_CEILING;
  if (toUnits(ceiling) > toUnits(floor)) return;
  report.error(
    [...path, surfaces.ceiling === undefined ? 'floor' : 'ceiling'],
    `The ceiling (${ceiling}) is not above the floor (${floor}). Raise "ceiling" or lower "floor".`,
  );
}
