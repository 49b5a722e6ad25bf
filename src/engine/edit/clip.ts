import type { Glyph, PortalDoc } from '../map/doc';
import { isObject } from '../map/json';
import type { ThingData } from '../map/write';
import { atOf, cellOf, isSameCell, writtenAt, type CellRef, type Draft } from './draft';
import {
  boundsOf,
  partsWithin,
  figuresOf,
  holdsFigure,
  movedFigure,
  withEachDoor,
} from './figures';
import {
  glyphAt,
  MATERIAL_FIELDS,
  meaningOfGlyph,
  thingsIn,
  withEachShape,
  withThings,
  type Figure,
  type Meaning,
} from './meanings';
import { memoized } from './memoized';
import { farCellOf, shifted } from './places';
import { isInside, rectangleCells, type Region } from './regions';
import { listedThings, placed, thingsOf } from './things';
import type { ThingEntry } from './operation';
import { targetsOf } from './wires';

/** A piece of a map as plain data, fit for JSON. Each `at` counts from its north-west corner. */
export interface Clip {
  readonly width: number;
  readonly height: number;
  /** Row by row, an index into `paints`, or -1 where the cell is no part of it. */
  readonly cells: readonly number[];
  readonly paints: readonly { readonly glyph?: Glyph; readonly meaning: Meaning }[];
  readonly things: readonly ThingData[];
  /** The shapes that lie wholly inside, and the parts of areas that do. */
  readonly figures: readonly Figure[];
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
  figures: [],
  portals: [],
  textures: {},
  partners: [],
};

const TEXTURE_FIELDS = [...MATERIAL_FIELDS, 'material', 'picture'];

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
      .map(({ data, point }) => placed(data, local(point))),
    figures: partsWithin(
      figuresOf(draft).map(({ data }) => data),
      region,
    )
      .filter((figure) => holdsFigure(region, figure))
      .map((figure) => figureWithin(region, figure)),
    portals: portals
      .filter((portal) => holdsEnd(region, portal, 'from') && holdsEnd(region, portal, 'to'))
      .map((portal) => movedPortal(portal, local)),
    ...(start?.at &&
      isInside(region, cellOf(start.at)) && {
        start: { ...start, at: atOf(local(cellOf(start.at))) },
      }),
  };
  return clipOf(draft, contents, (thing) => holdsThing(draft, region, thing));
}

/** A door in a doorway goes with its shape. */
export function holdsThing(draft: Draft, region: Region, { ref, cell }: ThingEntry): boolean {
  if (!('door' in ref)) return isInside(region, cell);
  const [list, index] = ref.door;
  return list === 'shapes'
    ? holdsFigure(region, writtenAt(draft, [list, index]) as Figure)
    : isInside(region, ref.origin);
}

/** One shape or area, without the cells that it lies in. */
export function copyFigure(draft: Draft, figure: Figure): Clip {
  const bounds = boundsOf(figure);
  const { width, height } = bounds;
  const cells = Array<number>(width * height).fill(-1);
  const contents = { ...EMPTY_CLIP, width, height, cells, figures: [figureWithin(bounds, figure)] };
  return clipOf(
    draft,
    contents,
    (thing) => 'door' in thing.ref && holdsThing(draft, bounds, thing),
  );
}

export function figureWithin({ x, y }: CellRef, figure: Figure): Figure {
  return movedFigure(figure, { x: -x, y: -y, storey: 0 });
}

/** One thing, without the cell that it stands in. */
export function copyThing(draft: Draft, { ref, cell, point, data }: ThingEntry): Clip {
  const things = [placed(data, within(cell, 'door' in ref ? cell : point))];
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
  const meanings = contents.paints.map(({ meaning }) => meaning);
  const used = new Set(
    [...meanings, ...things, ...allFigures(contents)].flatMap((data) =>
      TEXTURE_FIELDS.map((field) => (data as Figure)[field]),
    ),
  );
  const textures = Object.keys(draft.doc.textures)
    .filter((name) => used.has(name))
    .map((name) => [name, writtenAt(draft, ['textures', name])])
    // What a game shares is not written in the room, and its other rooms have it already.
    .filter(([, texture]) => texture !== undefined);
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

function allFigures({ figures, paints }: Contents): Figure[] {
  return [...figures, ...paints.flatMap(({ meaning }) => meaning.shape ?? []).filter(isObject)];
}

/** The listed things, one of each that its paints hold, and the doors of its shapes. */
export function allThings(contents: Contents): ThingData[] {
  const things = [
    ...contents.things,
    ...contents.paints.flatMap(({ meaning }) => thingsIn(meaning)),
  ];
  for (const figure of allFigures(contents))
    withEachDoor(figure, (door) => (things.push(door), door));
  return things;
}

export function withEachMeaning(clip: Clip, change: (meaning: Meaning) => Meaning): Clip {
  return { ...clip, paints: clip.paints.map((one) => ({ ...one, meaning: change(one.meaning) })) };
}

function withEachFigure(clip: Clip, change: (figure: Figure) => Figure): Clip {
  const painted = withEachMeaning(clip, (meaning) => withEachShape(meaning, change));
  return { ...painted, figures: clip.figures.map(change) };
}

export function withEachThing(clip: Clip, change: (thing: ThingData) => ThingData): Clip {
  const painted = withEachMeaning(clip, (meaning) =>
    meaning.thing ? withThings(meaning, thingsIn(meaning).map(change)) : meaning,
  );
  const things = clip.things.map(change);
  return withEachFigure({ ...painted, things }, (figure) => withEachDoor(figure, change));
}

/** Makes all that it holds use textures by other names. */
export function withTextureNames(clip: Clip, names: ReadonlyMap<unknown, string>): Clip {
  const renamed = <Data extends object>(data: Data): Data =>
    Object.fromEntries(
      Object.entries(data).map(([key, value]) => [
        key,
        (TEXTURE_FIELDS.includes(key) && names.get(value)) || value,
      ]),
    ) as Data;
  return withEachThing(withEachFigure(withEachMeaning(clip, renamed), renamed), renamed);
}
