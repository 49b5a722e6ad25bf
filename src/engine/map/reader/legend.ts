import { isGlyph, isWall, meaningOf, type LegendEntry, type MapDoc, type ThingDoc } from '../doc';
import type { JsonObject } from '../json';
import type { Path } from '../locate';
import { quote } from '../problem';
import type { Report } from '../report';
import { legendEntrySchema } from '../schema';
import { readFields, readList } from './fields';
import { readShape } from './shapes';
import { checkSurfaces } from './surfaces';
import type { ThingReader } from './things';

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

/** Fills in `doc.legend`. Each entry is whole: it has taken what it lacks from the one that it is like. */
export function readLegend(
  doc: MapDoc,
  legend: JsonObject,
  things: ThingReader,
  report: Report,
): void {
  const entries = new Map<string, LegendEntry>();
  for (const glyph of Object.keys(legend)) {
    // An entry comes after the one that it is like, so follow each chain to its start first.
    const chain = new Set<string>();
    let next: string | undefined = glyph;
    for (
      ;
      next !== undefined && Object.hasOwn(legend, next) && !entries.has(next);
      next = likeOf(legend[next])
    ) {
      if (chain.has(next)) break;
      chain.add(next);
    }
    for (const link of [...chain].reverse()) {
      if (report.isFull) break;
      const start = startOf(doc, link, legend, entries, report);
      entries.set(link, readEntry(doc, link, legend[link], start, things, report));
    }
  }
  for (const glyph of Object.keys(legend)) {
    const entry = entries.get(glyph);
    if (entry) doc.legend[glyph] = entry;
  }
}

function likeOf(entry: unknown): string | undefined {
  const like = (entry as JsonObject | null)?.like;
  return typeof like === 'string' || typeof like === 'number' ? String(like) : undefined;
}

/** What an entry starts from: the entry or the built-in glyph that it is like, or nothing. */
function startOf(
  doc: MapDoc,
  glyph: string,
  legend: JsonObject,
  entries: Map<string, LegendEntry>,
  report: Report,
): LegendEntry {
  const like = likeOf(legend[glyph]);
  if (like === undefined) return { things: [] };
  const isListed = Object.hasOwn(legend, like);
  const start = isListed
    ? entries.get(like)
    : isGlyph(like) || like === '0'
      ? meaningOf(doc, like)
      : null;
  if (start) return start;
  const fault = isListed ? 'which leads round in a circle' : 'which is not in the legend';
  report.error(
    ['legend', glyph, 'like'],
    `${quote(glyph)} is like ${quote(like)}, ${fault}. Change "like".`,
  );
  return { things: [] };
}

function readEntry(
  doc: MapDoc,
  glyph: string,
  value: unknown,
  start: LegendEntry,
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
  // A wall keeps nothing of an open cell that it is like.
  const entry = { ...(isWall(surfaces) && !isWall(start) ? { things: [] } : start), ...surfaces };
  if (isWall(entry)) {
    const cause = isWall(surfaces) ? (surfaces.mirror ? 'mirror' : 'wall') : 'like';
    for (const field of OPEN_FIELDS.filter((name) => name in fields)) {
      report.error(
        { path: [...path, field], onKey: true },
        `${quote(glyph)} is a wall, and "${field}" is only for open cells. Remove "${field}" or "${cause}".`,
      );
    }
  }
  checkSurfaces(doc, surfaces, path, report, start);

  /** Reads a field that holds one item or a list of them. */
  const readEach = <Item>(
    field: string,
    given: unknown,
    read: (item: unknown, at: Path) => Item | null,
  ): Item[] =>
    readList([given].flat(), report, (item, i) =>
      read(item, Array.isArray(given) ? [...path, field, i] : [...path, field]),
    );
  if (thing !== undefined)
    entry.things = readEach<ThingDoc>('thing', thing, (item, at) => reader.inLegend(item, at));
  if (shape === undefined) return entry;
  return {
    ...entry,
    shapes: readEach('shape', shape, (item, at) => readShape(doc, item, at, reader, report)),
  };
}
