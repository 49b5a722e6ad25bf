// Clearing a region, moving it, and pasting a clip over it.

import { KINDS } from '../things/registry';
import { SKY, type MapDoc } from '../map/doc';
import type { Path } from '../map/locate';
import { isMaterial } from '../map/materials';
import { paintEach, type Paint } from './cells';
import {
  allThings,
  copyRegion,
  figureWithin,
  EMPTY_CLIP,
  holdsEnd,
  holdsThing,
  movedPortal,
  withEachThing,
  within,
  withTextureNames,
  type Clip,
} from './clip';
import {
  atOf,
  cellOf,
  isSameCell,
  roundedCell,
  writtenAt,
  type CellRef,
  type Draft,
} from './draft';
import { append, rewrite, write } from './fields';
import {
  addFigures,
  boundsOf,
  changeFigures,
  cropped,
  figureLabel,
  figuresOf,
  holdsFigure,
  isArea,
  movedFigure,
  partsWithin,
} from './figures';
import type { Figure } from './meanings';
import { operation, Refusal, type Operation, type Revision, type ThingEntry } from './operation';
import { portalLabel, relocate, shifted, thingLabel } from './places';
import { isInside, rectangleCells, type Region } from './regions';
import { addThing, changeThing, listedThings, placed, thingsOf } from './things';
import { freeName, orderOf, reordered, rewired, targetsOf } from './wires';

/** Turns or flips a clip. */
export type Transform = (clip: Clip) => Clip;

const OPEN: Paint = { meaning: {} };
const ENDS = ['from', 'to'] as const;

/** Removes the things, figures, portals and start in a region, and opens its cells. */
export function clearRegion(region: Region): Operation {
  return operation((revision) => {
    const { portals } = revision.draft.doc;
    for (const [list, index] of relocate(revision, (at) => (isInside(region, at) ? null : at))) {
      const portal = list === 'portals' && portals[Number(index)];
      if (portal && !ENDS.every((end) => holdsEnd(region, portal, end)))
        revision.lose(portalLabel(portal));
    }
    changeFigures(revision, (figure) => (holdsFigure(region, figure) ? null : figure));
    paintEach(revision, rectangleCells(region), () => OPEN);
  });
}

/** Takes things, figures, ends of portals and the start along, and leaves open cells behind. */
export function moveRegion(
  region: Region,
  to: CellRef,
  transform: Transform = (clip) => clip,
): Operation {
  return operation((revision) => {
    const { width, height } = transform(copyRegion(revision.draft, region));
    const target = { ...to, width, height };
    if (!isOnGrid(revision.draft, target))
      throw new Refusal('That would move cells off the grid. Make the grid larger first.');
    cover(revision, target, region);

    // Things and portals are rewritten where they stand in the text, which keeps their comments.
    const { draft } = revision;
    const portals = draft.doc.portals.map((one) =>
      movedPortal(one, (cell) => within(region, cell)),
    );
    const clip = transform({ ...copyRegion(draft, region), portals });
    const landed = (path: Path, fields: Readonly<Record<string, unknown>>): [Path, object] => [
      path,
      { ...fields, at: atOf(landing(to, fields.at)) },
    ];
    rewrite(revision, [
      ...listedThings(draft)
        .filter(({ cell }) => isInside(region, cell))
        .map(({ ref }, i) =>
          landed(['things', (ref as { listed: number }).listed], clip.things[i]),
        ),
      ...draft.doc.portals.flatMap((portal, i) =>
        ENDS.filter((end) => holdsEnd(region, portal, end)).map((end) =>
          landed(['portals', i, end], clip.portals[i][end]),
        ),
      ),
      ...(clip.start ? [landed(['start'], clip.start)] : []),
    ]);
    moveFigures(revision, region, target, transform);
    const left = rectangleCells(region).filter((cell) => !isInside(target, cell));
    paintEach(revision, left, () => OPEN);
    paintClip(revision, clip, target);
  });
}

/** Replaces what is there. Whatever falls outside the grid is left out. */
export function pasteClip(original: Clip, corner: CellRef): Operation {
  return operation((revision) => {
    const region = { ...corner, width: original.width, height: original.height };
    const lands = (at: unknown): boolean =>
      isOnGrid(revision.draft, { ...roundedCell(landing(corner, at)), width: 1, height: 1 });
    const hasCells = original.paints.length > 0;
    if (hasCells) cover(revision, region);
    const clip = joinCircuits(revision, bringTextures(revision, original));
    if (!hasCells && clip.things.length === 1) {
      const { at, ...thing } = clip.things[0];
      return revision.run(addThing(landing(corner, at), thing));
    }

    const figures = clip.figures.map((figure) => movedFigure(figure, corner));
    revision.run(addFigures(hasCells ? lacking(revision.draft, figures) : figures));
    if (!hasCells) return;
    revision.subject = undefined;
    paintClip(revision, clip, region);
    const things = clip.things
      .filter(({ at }) => lands(at))
      .map((thing) => placed(thing, landing(corner, thing.at)));
    append(revision, 'things', things);
    const portals = clip.portals
      .filter(({ from, to }) => lands(from.at) && lands(to.at))
      .map((portal) => movedPortal(portal, (cell) => landing(corner, atOf(cell))));
    append(revision, 'portals', portals);
    if (clip.start && lands(clip.start.at) && !revision.draft.doc.start?.at)
      write(revision, ['start'], { ...clip.start, at: atOf(landing(corner, clip.start.at)) });
    if (!isOnGrid(revision.draft, region)) revision.note = 'What lies off the grid was left out.';
  });
}

/** Where an `at` of a clip lies in the map. */
function landing(corner: CellRef, at: unknown): CellRef {
  return { ...shifted(cellOf(at as number[]), corner.x, corner.y), storey: corner.storey };
}

function isOnGrid({ width, height, doc }: Draft, region: Region): boolean {
  const grid = { x: 0, y: 0, storey: region.storey, width, height };
  const corners = [region, shifted(region, region.width - 1, region.height - 1)];
  return region.storey in doc.storeys && corners.every((cell) => isInside(grid, cell));
}

/** All but the areas that would change nothing, as they lie in one with the same fields. */
function lacking(draft: Draft, figures: readonly Figure[]): Figure[] {
  const fieldsOf = ({ from, to, storey, ...fields }: Figure): string => JSON.stringify(fields);
  const below = figuresOf(draft)
    .map(({ data }) => data)
    .filter(isArea);
  return figures.filter((figure) => {
    if (!isArea(figure)) return true;
    const top = below.filter((area) => cropped(area, boundsOf(figure))).at(-1);
    if (top && fieldsOf(top) === fieldsOf(figure) && holdsFigure(boundsOf(top), figure))
      return false;
    below.push(figure);
    return true;
  });
}

/** Moves the figures that lie in a region. The cells of an area that is only partly in it stay in that area. */
function moveFigures(
  revision: Revision,
  region: Region,
  target: Region,
  transform: Transform,
): void {
  const { width, height } = region;
  const moved = (figure: Figure): Figure => {
    const clip = { ...EMPTY_CLIP, width, height, figures: [figureWithin(region, figure)] };
    return movedFigure(transform(clip).figures[0], target);
  };
  const areas = figuresOf(revision.draft)
    .map(({ data }) => data)
    .filter(isArea);
  const parts = partsWithin(areas, region).map(moved);
  // Later areas win. So where areas meet, those that move are written again at the end, in order.
  const isCrowded = areas.some(
    (area) => !holdsFigure(region, area) && (cropped(area, region) ?? cropped(area, target)),
  );
  changeFigures(revision, (figure) => {
    if (!holdsFigure(region, figure)) return figure;
    return isCrowded && isArea(figure) ? null : moved(figure);
  });
  if (isCrowded) revision.run(addFigures(lacking(revision.draft, parts)));
  revision.subject = undefined;
}

/** Removes the things, figures and portals from cells that are about to be painted over. */
function cover(revision: Revision, region: Region, spared?: Region): void {
  const { draft } = revision;
  const covers = (holds: (region: Region) => boolean): boolean =>
    holds(region) && !(spared && holds(spared));
  const isCovered = (cell: CellRef): boolean => covers((one) => isInside(one, cell));
  for (const thing of thingsOf(draft))
    if (covers((one) => holdsThing(draft, one, thing))) revision.lose(thingLabel(thing));
  const buried = changeFigures(revision, (figure) =>
    covers((one) => holdsFigure(one, figure)) ? null : figure,
  );
  for (const { data } of buried) revision.lose(figureLabel(data));
  const gone = relocate(revision, (at, [list]) => (list !== 'start' && isCovered(at) ? null : at));
  for (const [list, index] of gone) {
    const portal = list === 'portals' && draft.doc.portals[Number(index)];
    if (portal) revision.lose(portalLabel(portal));
  }
}

function paintClip(revision: Revision, { cells, paints }: Clip, region: Region): void {
  paintEach(
    revision,
    rectangleCells(region),
    ({ x, y }) => paints[cells[(y - region.y) * region.width + x - region.x]] ?? null,
  );
}

/** Adds a clip's textures to the map. One whose name means something else there takes another. */
function bringTextures(revision: Revision, clip: Clip): Clip {
  const names = new Map<unknown, string>();
  for (const [wish, texture] of Object.entries(clip.textures)) {
    const { draft } = revision;
    const twin = [wish, ...Object.keys(draft.doc.textures)].find(
      (name) => JSON.stringify(writtenAt(draft, ['textures', name])) === JSON.stringify(texture),
    );
    const name = twin ?? freeTextureName(draft.doc, wish);
    write(revision, ['textures', name], texture);
    names.set(wish, name);
  }
  return withTextureNames(clip, names);
}

/** A texture wins over anything else of its name, so this is one that means nothing yet. */
export function freeTextureName(doc: MapDoc, wish: string): string {
  const has = (name: string): boolean =>
    name === SKY ||
    isMaterial(doc, name) ||
    [...KINDS.values()].some(({ pictures = {} }) => Object.entries(pictures).flat().includes(name));
  return freeName(wish, { has });
}

/**
 * A piece that was cut out keeps its names, and gets back the wires that led to it. A copy renames
 * what is wired within it, so that the copy of a switch works the copy of its door.
 */
function joinCircuits(revision: Revision, clip: Clip): Clip {
  const own = allThings(clip);
  const borne = new Set(own.map(({ name }) => name));
  const present = thingsOf(revision.draft);
  const partnerOf = ({ cell, data }: ThingEntry): Clip['partners'][number][] =>
    clip.partners.filter((one) => one.kind === data.kind && isSameCell(one.cell, cell));
  const namesOf = (things: ThingEntry[]): Set<unknown> =>
    new Set(things.flatMap(({ data }) => [data.name, ...targetsOf(data)]));
  const taken = namesOf(present.filter((thing) => partnerOf(thing).length === 0));
  const used = new Set([...namesOf(present), ...borne]);

  const renamed = new Map<unknown, string>();
  for (const name of new Set(own.flatMap((data) => [...targetsOf(data), ...orderOf(data)]))) {
    if (!borne.has(name) || !taken.has(name)) continue;
    renamed.set(name, freeName(name, used));
    used.add(renamed.get(name));
  }
  for (const thing of present) {
    const kept = targetsOf(thing.data);
    const cut = partnerOf(thing)
      .flatMap(({ targets }) => targets)
      .filter((name) => !taken.has(name) && !kept.includes(name));
    if (cut.length > 0)
      revision.run(
        changeThing(
          thing.ref,
          rewired(thing.data, (name) => [name], cut),
        ),
      );
  }
  revision.thing = undefined;
  const rename = (name: string): string[] => [renamed.get(name) ?? name];
  return withEachThing(clip, (thing) => ({
    ...thing,
    ...(renamed.has(thing.name) && { name: renamed.get(thing.name) }),
    ...(targetsOf(thing).some((name) => renamed.has(name)) && rewired(thing, rename)),
    ...(orderOf(thing).some((name) => renamed.has(name)) && reordered(thing, rename)),
  }));
}
