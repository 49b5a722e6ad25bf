import type { Kind } from '../../model/kind';
import { KINDS } from '../../things/registry';
import { uniformLook, type Look, type Thing } from '../../world/thing';
import { cellPath, fieldPath, type ThingDoc } from '../doc';
import { MAX_THINGS, TOO_MANY_THINGS } from '../limits';
import type { Path } from '../locate';
import { NONE, type Writable } from './build-column';
import { looksOf } from './looks';
import type { Site, Spot } from './site';

/** A thing in the world, with what the rest of the compiler needs to know of its origin. */
export interface Placed extends Placement {
  readonly thing: Writable<Thing>;
  readonly kind: Kind;
}

export interface Placement {
  readonly doc: ThingDoc;
  readonly spot: Spot;
  readonly path: Path;
}

/** Puts the things in their cells, in an order that does not depend on the file's layout. */
export function placeThings(site: Site): Placed[] {
  const repeats = new Map<string, number>();
  // A legend entry's looks are made, and their faults told, once for all the cells that use it.
  const looks = new Map<ThingDoc, readonly Look[]>();
  const placed = gather(site)
    .sort(inWorldOrder)
    .map((placement, index): Placed => {
      const { doc, spot, path } = placement;
      const kind = KINDS.get(doc.kind) as Kind;
      const id = `${doc.kind}@${spot.x},${spot.y},${spot.storey}`;
      const count = (repeats.get(id) ?? 0) + 1;
      repeats.set(id, count);
      const span = site.ownSpan(spot);
      if (!looks.has(doc)) looks.set(doc, looksOf(site, kind, placement).map(uniformLook));
      const thing: Thing = {
        index,
        kind: doc.kind,
        id: count === 1 ? id : `${id}#${count}`,
        x: spot.x,
        y: spot.y,
        storey: spot.storey,
        span,
        fields: doc.fields,
        slot: site.world.slotCount,
        side: null,
        looks: looks.get(doc) as readonly Look[],
        targets: NONE,
        sources: NONE,
      };
      site.world.slotCount += Object.keys(kind.state ?? {}).length;
      span.things = appended(span.things, thing);
      site.warnIfFloorIsGone(spot, `The ${doc.kind}`, path);
      return { doc, spot, path, thing, kind };
    });
  site.world.things = placed.map(({ thing }) => thing);
  return placed;
}

export function reportFault(site: Site, { doc, kind, thing, path }: Placed): void {
  const fault = kind.fault?.(thing);
  if (!fault || site.report.isFull) return;
  const where = fieldPath(site.doc, doc, path, fault.field);
  const message = `The ${kind.name} ${fault.message}`;
  if (fault.severity === 'error') site.report.error(where, message, [thing.x, thing.y]);
  else site.report.warn(where, message, [thing.x, thing.y]);
}

/** Adds to a list that is still being built, leaving the shared empty one alone. */
export function appended<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list === NONE) return [item];
  (list as Item[]).push(item);
  return list;
}

function gather(site: Site): Placement[] {
  const placements: Placement[] = [];
  site.doc.things.forEach((doc, index) => {
    const spot = site.findSpot(doc.at, `The ${doc.kind}`, ['things', index, 'at']);
    if (spot) placements.push({ doc, spot, path: ['things', index] });
  });

  const { grids, tiles, width } = site.plan;
  if (tiles.every(({ things }) => things.length === 0)) return placements;
  for (const [storey, grid] of grids.entries()) {
    for (let cell = 0; cell < grid.length; cell++) {
      const { things } = tiles[grid[cell]];
      if (things.length === 0) continue;
      const spot = site.spotAt(cell % width, Math.floor(cell / width), storey) as Spot;
      const path = cellPath(site.doc, spot.x, spot.y, storey);
      if (placements.length + things.length > MAX_THINGS) {
        site.report.error(path, TOO_MANY_THINGS, [spot.x, spot.y]);
        return [];
      }
      things.forEach((doc) => placements.push({ doc, spot, path }));
    }
  }
  return placements;
}

function inWorldOrder(a: Placement, b: Placement): number {
  return (
    a.spot.y - b.spot.y ||
    a.spot.x - b.spot.x ||
    a.spot.storey - b.spot.storey ||
    compare(a.doc.kind, b.doc.kind) ||
    compare(sortKey(a.doc), sortKey(b.doc))
  );
}

/** Not localeCompare, which differs from one machine to the next. */
function compare(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

const sortKeys = new WeakMap<ThingDoc, string>();

/** What matters to play comes first, so that a change of looks never swaps two things' ids. */
function sortKey(doc: ThingDoc): string {
  let key = sortKeys.get(doc);
  if (key === undefined) {
    const kind = KINDS.get(doc.kind) as Kind;
    const valuesOf = (names: readonly string[]): unknown[] => names.map((name) => doc.fields[name]);
    key = JSON.stringify([
      kind.isScenery?.(doc.fields),
      valuesOf(kind.gameplay ?? []),
      doc.name,
      valuesOf(Object.keys(kind.fields.shape)),
    ]);
    sortKeys.set(doc, key);
  }
  return key;
}
