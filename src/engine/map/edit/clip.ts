import type { Glyph, PortalDoc } from '../doc';
import type { ThingData } from '../write';
import { paintEach, type Paint } from './cells';
import { atOf, cellOf, writtenAt, type CellRef, type Draft } from './draft';
import { append, write } from './fields';
import { glyphAt, meaningOfGlyph, thingsIn, withThings, type Meaning } from './meanings';
import { memoized } from './memoized';
import { operation, Refusal, type Operation, type Revision } from './operation';
import { farCellOf, lossNote, relocate, shifted } from './places';
import { isInside, rectangleCells, type Area } from './shapes';
import { listedThings, placed } from './things';
import { freeName, namesIn, targeting, targetsOf } from './wires';

/** A piece of a map as plain data, fit for JSON. Each `at` counts from its north-west corner. */
export interface Clip {
  readonly width: number;
  readonly height: number;
  /** Row by row, an index into `paints`, or -1 where there was no cell. */
  readonly cells: readonly number[];
  readonly paints: readonly { readonly glyph?: Glyph; readonly meaning: Meaning }[];
  readonly things: readonly ThingData[];
  /** Those with both ends inside. */
  readonly portals: readonly PortalDoc[];
  /** Pasted only into a map whose start has no place, as after cutting it out. */
  readonly start?: { readonly at: number[]; readonly heading?: number };
  /** The map's own pictures that it uses, as they were written. */
  readonly textures: Readonly<Record<string, unknown>>;
}

const OPEN: Paint = { meaning: {} };

export function copyArea(draft: Draft, area: Area): Clip {
  const { doc } = draft;
  const holds = (at: number[]): boolean => isInside(area, cellOf(at));
  const local = (cell: CellRef): CellRef => ({ ...shifted(cell, -area.x, -area.y), storey: 0 });
  const paints: Clip['paints'][number][] = [];
  const indexOf = memoized((glyph: Glyph | undefined) => {
    const meaning = glyph !== undefined && meaningOfGlyph(draft, glyph);
    return meaning ? paints.push({ glyph, meaning }) - 1 : -1;
  });
  const cells = rectangleCells(area).map((cell) => indexOf(glyphAt(draft, cell)));
  const things = listedThings(draft)
    .filter(({ cell }) => isInside(area, cell))
    .map(({ data, cell }) => placed(data, local(cell)));
  const portals = doc.portals
    .filter((portal) =>
      (['from', 'to'] as const).every(
        (end) => holds(portal[end].at) && isInside(area, farCellOf(portal, end)),
      ),
    )
    .map((portal) => movedPortal(portal, local));
  const { start } = doc;
  const words = JSON.stringify([paints, things]);
  const used = Object.keys(doc.textures).filter((name) =>
    words.includes(`:${JSON.stringify(name)}`),
  );
  return {
    width: area.width,
    height: area.height,
    cells,
    paints,
    things,
    portals,
    ...(start?.at && holds(start.at) && { start: { ...start, at: atOf(local(cellOf(start.at))) } }),
    textures: Object.fromEntries(used.map((name) => [name, writtenAt(draft, ['textures', name])])),
  };
}

/** Removes the things, portals and start in an area, and paints it: open, unless told. */
export function clearArea(area: Area, paint = OPEN): Operation {
  return operation((revision) => {
    relocate(revision, (cell) => (isInside(area, cell) ? null : cell));
    paintEach(revision, rectangleCells(area), () => paint);
  });
}

/** Takes things, ends of portals and the start along, and leaves `paint` behind. */
export function moveArea(area: Area, to: CellRef, paint = OPEN): Operation {
  return operation((revision) => {
    const clip = copyArea(revision.draft, area);
    const target = { ...area, x: to.x, y: to.y, storey: to.storey };
    if (
      !isInGrid(revision.draft, to) ||
      !isInGrid(revision.draft, shifted(to, area.width - 1, area.height - 1))
    ) {
      throw new Refusal('That would move cells off the grid. Make the grid larger first.');
    }
    const lost = relocate(revision, (cell, [owner]) => {
      if (isInside(area, cell))
        return { ...shifted(cell, to.x - area.x, to.y - area.y), storey: to.storey };
      return isInside(target, cell) && owner !== 'start' ? null : cell;
    });
    paintEach(
      revision,
      rectangleCells(area).filter((cell) => !isInside(target, cell)),
      () => paint,
    );
    paintClip(revision, clip, target);
    revision.note = lossNote('Replaced', lost, 0);
  });
}

/** Replaces what is there. Whatever falls outside the grid is left out. */
export function pasteClip(original: Clip, corner: CellRef): Operation {
  return operation((revision) => {
    const area = { ...corner, width: original.width, height: original.height };
    const there = (cell: CellRef): CellRef => ({
      ...shifted(cell, area.x, area.y),
      storey: area.storey,
    });
    const lands = (at: number[]): boolean => isInGrid(revision.draft, there(cellOf(at)));
    relocate(revision, (cell, [owner]) =>
      isInside(area, cell) && owner !== 'start' ? null : cell,
    );
    const clip = withOwnCircuits(original, namesIn(revision.draft));

    for (const [name, texture] of Object.entries(clip.textures)) {
      if (!Object.hasOwn(revision.draft.doc.textures, name))
        write(revision, ['textures', name], texture);
    }
    paintClip(revision, clip, area);
    const things = clip.things.filter(({ at }) => lands(at as number[]));
    append(
      revision,
      'things',
      things.map((thing) => placed(thing, there(cellOf(thing.at as number[])))),
    );
    const portals = clip.portals.filter(({ from, to }) => lands(from.at) && lands(to.at));
    append(
      revision,
      'portals',
      portals.map((portal) => movedPortal(portal, there)),
    );
    if (clip.start && lands(clip.start.at) && !revision.draft.doc.start?.at) {
      write(revision, ['start'], { ...clip.start, at: atOf(there(cellOf(clip.start.at))) });
    }
  });
}

function isInGrid({ width, height, doc }: Draft, cell: CellRef): boolean {
  return (
    cell.storey in doc.storeys && isInside({ x: 0, y: 0, storey: cell.storey, width, height }, cell)
  );
}

function paintClip(revision: Revision, { cells, paints }: Clip, area: Area): void {
  paintEach(
    revision,
    rectangleCells(area),
    ({ x, y }) => paints[cells[(y - area.y) * area.width + x - area.x]] ?? null,
  );
}

function movedPortal(portal: PortalDoc, send: (cell: CellRef) => CellRef): PortalDoc {
  const moved = (end: PortalDoc['from']): PortalDoc['from'] => ({
    ...end,
    at: atOf(send(cellOf(end.at))),
  });
  return { ...portal, from: moved(portal.from), to: moved(portal.to) };
}

/** Renames what is wired within the clip, so that a copy of a switch works the copy of its door. */
function withOwnCircuits(clip: Clip, taken: Set<unknown>): Clip {
  const all = [...clip.things, ...clip.paints.flatMap(({ meaning }) => thingsIn(meaning))];
  const borne = new Set(all.map(({ name }) => name));
  const clashes = new Set(
    all.flatMap(targetsOf).filter((name) => borne.has(name) && taken.has(name)),
  );
  const renamed = new Map<unknown, string>();
  for (const name of clashes) {
    renamed.set(name, freeName(name, new Set([...taken, ...borne, ...renamed.values()])));
  }
  return withEachThing(clip, (thing) => ({
    ...thing,
    ...(renamed.has(thing.name) && { name: renamed.get(thing.name) }),
    ...(targetsOf(thing).some((name) => renamed.has(name)) &&
      targeting(targetsOf(thing).map((name) => renamed.get(name) ?? name))),
  }));
}

export function withEachThing(clip: Clip, change: (thing: ThingData) => ThingData): Clip {
  const paints = clip.paints.map((paint) =>
    paint.meaning.thing
      ? { ...paint, meaning: withThings(paint.meaning, thingsIn(paint.meaning).map(change)) }
      : paint,
  );
  return { ...clip, paints, things: clip.things.map(change) };
}
