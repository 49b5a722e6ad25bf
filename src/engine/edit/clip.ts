import type { Glyph, PortalDoc } from '../map/doc';
import type { ThingData } from '../map/write';
import { atOf, cellOf, isSameCell, writtenAt, type CellRef, type Draft } from './draft';
import {
  glyphAt,
  MATERIAL_FIELDS,
  meaningOfGlyph,
  thingsIn,
  withThings,
  type Meaning,
} from './meanings';
import { memoized } from './memoized';
import { farCellOf, shifted } from './places';
import { isInside, rectangleCells, type Region } from './regions';
import { listedThings, placed, thingsOf, type ThingEntry } from './things';
import { targetsOf } from './wires';

/** A piece of a map as plain data, fit for JSON. Each `at` counts from its north-west corner. */
export interface Clip {
  readonly width: number;
  readonly height: number;
  /** Row by row, an index into `paints`, or -1 where the cell is no part of it. */
  readonly cells: readonly number[];
  readonly paints: readonly { readonly glyph?: Glyph; readonly meaning: Meaning }[];
  readonly things: readonly ThingData[];
  /** Those with both ends inside. */
  readonly portals: readonly PortalDoc[];
  /** Pasted only into a map whose start has no place, as after cutting it out. */
  readonly start?: { readonly at: number[]; readonly heading?: number };
  /** The map's own pictures that it uses, as they were written. */
  readonly textures: Readonly<Record<string, unknown>>;
  /** The things left behind that bear or target its names. Their cells count in the map. */
  readonly partners: readonly Partner[];
}

interface Partner {
  readonly kind: string;
  readonly cell: CellRef;
  /** Those of the clip's names that it has wires to. */
  readonly targets: readonly string[];
}

type Contents = Omit<Clip, 'textures' | 'partners'>;

export const EMPTY_CLIP: Clip = {
  width: 1,
  height: 1,
  cells: [-1],
  paints: [],
  things: [],
  portals: [],
  textures: {},
  partners: [],
};

const THING_TEXTURE_FIELDS = ['material', 'picture'];

export function copyRegion(draft: Draft, region: Region): Clip {
  const { portals, start } = draft.doc;
  const local = (cell: CellRef): CellRef => within(region, cell);
  const paints: Clip['paints'][number][] = [];
  const indexOf = memoized((glyph: Glyph | undefined) => {
    const meaning = glyph !== undefined && meaningOfGlyph(draft, glyph);
    return meaning ? paints.push({ glyph, meaning }) - 1 : -1;
  });
  const contents = {
    width: region.width,
    height: region.height,
    cells: rectangleCells(region).map((cell) => indexOf(glyphAt(draft, cell))),
    paints,
    things: listedThings(draft)
      .filter(({ cell }) => isInside(region, cell))
      .map(({ data, cell }) => placed(data, local(cell))),
    portals: portals
      .filter((portal) => holdsEnd(region, portal, 'from') && holdsEnd(region, portal, 'to'))
      .map((portal) => movedPortal(portal, local)),
    ...(start?.at &&
      isInside(region, cellOf(start.at)) && {
        start: { ...start, at: atOf(local(cellOf(start.at))) },
      }),
  };
  return clipOf(draft, contents, ({ cell }) => isInside(region, cell));
}

/** One thing, without the cell that it stands in. */
export function copyThing(draft: Draft, { cell, data }: ThingEntry): Clip {
  const things = [placed(data, cellOf([0, 0]))];
  const contents = { ...EMPTY_CLIP, things };
  return clipOf(
    draft,
    contents,
    (one) => one.data.kind === data.kind && isSameCell(one.cell, cell),
  );
}

function clipOf(draft: Draft, contents: Contents, holds: (thing: ThingEntry) => boolean): Clip {
  const things = allThings(contents);
  const names = new Set<unknown>(
    things.map(({ name }) => name).filter((name) => name !== undefined),
  );
  const partners = thingsOf(draft).flatMap((thing) => {
    const { cell, data } = thing;
    const targets = targetsOf(data).filter((name) => names.has(name));
    const isPartner = !holds(thing) && (targets.length > 0 || names.has(data.name));
    return isPartner ? { kind: data.kind, cell, targets } : [];
  });
  const used = new Set([
    ...contents.paints.flatMap(({ meaning }) =>
      MATERIAL_FIELDS.map((field) => meaning[field as keyof Meaning]),
    ),
    ...things.flatMap((thing) => THING_TEXTURE_FIELDS.map((field) => thing[field])),
  ]);
  const textures = Object.keys(draft.doc.textures)
    .filter((name) => used.has(name))
    .map((name) => [name, writtenAt(draft, ['textures', name])]);
  return { ...contents, partners, textures: Object.fromEntries(textures) };
}

export function holdsEnd(region: Region, portal: PortalDoc, end: 'from' | 'to'): boolean {
  return isInside(region, cellOf(portal[end].at)) && isInside(region, farCellOf(portal, end));
}

/** A cell of the map, counted from a clip's corner. */
export function within(corner: CellRef, cell: CellRef): CellRef {
  return { ...shifted(cell, -corner.x, -corner.y), storey: 0 };
}

export function movedPortal(portal: PortalDoc, send: (cell: CellRef) => CellRef): PortalDoc {
  const moved = (end: PortalDoc['from']): PortalDoc['from'] => ({
    ...end,
    at: atOf(send(cellOf(end.at))),
  });
  return { ...portal, from: moved(portal.from), to: moved(portal.to) };
}

/** The listed things, and one of each that its paints hold. */
export function allThings({ things, paints }: Contents): ThingData[] {
  return [...things, ...paints.flatMap(({ meaning }) => thingsIn(meaning))];
}

export function withEachThing(clip: Clip, change: (thing: ThingData) => ThingData): Clip {
  const paints = clip.paints.map((paint) =>
    paint.meaning.thing
      ? { ...paint, meaning: withThings(paint.meaning, thingsIn(paint.meaning).map(change)) }
      : paint,
  );
  return { ...clip, paints, things: clip.things.map(change) };
}

/** Makes its cells and things use textures by other names. */
export function withTextureNames(clip: Clip, names: ReadonlyMap<unknown, string>): Clip {
  const renamed = <Data extends object>(data: Data, fields: readonly string[]): Data =>
    Object.fromEntries(
      Object.entries(data).map(([key, value]) => [
        key,
        (fields.includes(key) && names.get(value)) || value,
      ]),
    ) as Data;
  const paints = clip.paints.map((paint) => ({
    ...paint,
    meaning: renamed(paint.meaning, MATERIAL_FIELDS),
  }));
  return withEachThing({ ...clip, paints }, (thing) => renamed(thing, THING_TEXTURE_FIELDS));
}
