import type { MapDoc } from './doc';
import { isObject, SMALLEST_MAP, type JsonObject } from './json';
import {
  MAP_VERSION,
  MAX_AREAS,
  MAX_LEGEND,
  TOO_MANY_AREAS,
  MAX_SHAPES,
  MAX_THINGS,
  TOO_MANY_SHAPES,
  TOO_MANY_THINGS,
} from './limits';
import type { Path } from './locate';
import { quote } from './problem';
import { describe, readFields, readList } from './reader/fields';
import { readFiles } from './reader/files';
import { isRow, readStoreys } from './reader/grids';
import { readLegend } from './reader/legend';
import { readShape } from './reader/shapes';
import { checkStyleName, checkSurfaces, readAreas } from './reader/surfaces';
import { readStyles } from './reader/styles';
import { ThingReader } from './reader/things';
import type { Report } from './report';
import { mapSchema, portalSchema } from './schema';

/**
 * As much of a map as could be read. After an error its lists may have holes where faulty items
 * were, so that the rest keep their places and can be checked too.
 */
export interface Reading {
  readonly doc: MapDoc;
  readonly lostNames: ReadonlySet<string>;
}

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
    areas = [],
    legend = {},
    things = [],
    shapes = [],
    portals = [],
    textures = {},
    sounds = {},
    styles,
    ...settings
  } = fields;
  const layout = Array.isArray(json) ? 'matrix' : storeys ? 'storeys' : 'grid';
  const grids = storeys ?? (grid && [{ grid }]);
  const doc: MapDoc = {
    ...settings,
    layout,
    storeys: (grids && readStoreys(layout, grids, report)) ?? [],
    areas: [],
    legend: {},
    things: [],
    shapes: [],
    portals: readList(portals, report, (item, i) =>
      readFields(portalSchema, item, ['portals', i], report),
    ),
    ...readFiles(textures, sounds, report),
  };
  if (styles) readStyles(doc, styles, report);
  checkStyleName(doc, doc.style, ['style'], report);
  checkSurfaces(doc, doc, [], report);
  readAreas(doc, areas, report);

  const reader = new ThingReader(report);
  readLegend(doc, legend, reader, report);
  doc.things = readList(things, report, (item, i) => reader.placed(item, ['things', i]));
  doc.shapes = readList(shapes, report, (item, i) =>
    readShape(doc, item, ['shapes', i], reader, report),
  );
  return doc.storeys.length > 0 ? { doc, lostNames: reader.lostNames } : null;
}

/** A fault after which nothing else that could be said of the file would help. */
function refusalOf(value: unknown): [Path, string] | null {
  if (!isObject(value)) return [[], `A map cannot be ${describe(value)}. ${SMALLEST_MAP}`];
  const { version, things, shapes, areas, legend } = value;
  if (typeof version === 'number' && Number.isInteger(version) && version > MAP_VERSION) {
    const fault = `This map is version ${version}, newer than this program's ${MAP_VERSION}.`;
    return [['version'], `${fault} Update Roomcast.`];
  }
  if (Array.isArray(things) && things.length > MAX_THINGS) return [['things'], TOO_MANY_THINGS];
  if (Array.isArray(shapes) && shapes.length > MAX_SHAPES) return [['shapes'], TOO_MANY_SHAPES];
  if (Array.isArray(areas) && areas.length > MAX_AREAS) return [['areas'], TOO_MANY_AREAS];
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
