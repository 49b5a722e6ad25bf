import {
  boundsOf,
  figureAt,
  regionBetween,
  thingOf,
  thingsAt,
  type Region,
  type CellRef,
  type Draft,
  type FigurePath,
  type ThingEntry,
} from '../../../engine/edit';
import { cellOf, writtenAt } from '../../../engine/edit/draft';
import { farCellOf } from '../../../engine/edit/places';
import { isInside } from '../../../engine/edit/regions';
import { headingInDegrees } from '../../../engine/math/angles';
import { toCells } from '../../../engine/math/units';
import { spanAt } from '../../../engine/world/column';
import { columnAt } from '../../../engine/world/world';
import type { EditorDocument } from './document';
import { areasAt, furnitureNear, shapesNear } from './footprints';
import type { Spot } from './tools/tool';
import type { EditorSession, Eye, Selection } from './session';

/** The start as written, or else where the last world put it. */
export function startOf(document: EditorDocument): Eye | null {
  const written = document.doc.value?.start;
  const world = document.world.value;
  const heading = written?.heading ?? headingInDegrees(world?.start.heading ?? 0);
  if (written?.at) return { ...cellOf(written.at), heading };
  if (!world) return null;
  const [x, y] = [toCells(world.start.x), toCells(world.start.y)];
  const span = spanAt(columnAt(world, Math.round(x), Math.round(y)), world.start.z);
  return { x, y, storey: span?.storey ?? 0, heading };
}

export function regionOfCell({ x, y, storey }: CellRef): Region {
  return { x: Math.round(x), y: Math.round(y), storey, width: 1, height: 1 };
}

/** The cells of both ends of a portal. None if it is faulty. */
function portalRegions({ doc }: Draft, index: number): Region[] {
  const portal = doc.portals.at(index);
  if (!portal) return [];
  return (['from', 'to'] as const).map((end) =>
    regionBetween(cellOf(portal[end].at), farCellOf(portal, end)),
  );
}

/** The indexes of the portals that have an end in a cell. */
export function portalsAt(draft: Draft, cell: CellRef): number[] {
  return [...draft.doc.portals.keys()].filter((index) =>
    portalRegions(draft, index).some((region) => isInside(region, cell)),
  );
}

/** All that a click could mean, from the top down. */
export function choicesAt(
  session: EditorSession,
  draft: Draft,
  { x, y, cell, reach }: Spot,
): Selection[] {
  const point = { x, y, storey: cell.storey };
  const figure = (path: FigurePath): Selection => ({ type: 'figure', path });
  const thing = ({ ref }: ThingEntry): Selection => ({ type: 'thing', ref });
  const region = regionOfCell(cell);
  const start = startOf(session.document);
  const choices: Selection[] = [
    ...furnitureNear(draft, point, reach / 2).map(thing),
    ...shapesNear(draft, point, reach).map(figure),
    ...thingsAt(draft, cell).map(thing).reverse(),
    ...(start && isInside(region, start) ? [{ type: 'start' } as const] : []),
    ...portalsAt(draft, cell).map((index): Selection => ({ type: 'portal', index })),
    { type: 'region', region },
    ...areasAt(draft, cell).map(figure),
  ];
  return choices.filter(
    (one, i) => choices.findIndex((other) => isSameSelection(one, other)) === i,
  );
}

export function isSameSelection(a: Selection | null, b: Selection | null): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The cells that the selection covers. None if it is no longer in the document. */
export function selectedRegions({ document, selection }: EditorSession): Region[] {
  const draft = document.draft.value;
  const selected = selection.value;
  if (!draft || !selected) return [];
  if (selected.type === 'portal') return portalRegions(draft, selected.index);
  if (selected.type === 'figure') {
    const figure = figureAt(draft, selected.path);
    return figure ? [boundsOf(figure)] : [];
  }
  if (selected.type === 'region') {
    const { x, y, storey } = selected.region;
    return x < draft.width && y < draft.height && storey in draft.doc.storeys
      ? [selected.region]
      : [];
  }
  const cell = selected.type === 'start' ? startOf(document) : thingOf(draft, selected.ref)?.cell;
  return cell ? [regionOfCell(cell)] : [];
}

/** A faulty portal has no cells, and stays selected so that it can be mended. */
export function isStillThere(session: EditorSession, draft: Draft): boolean {
  const selected = session.selection.value;
  if (selected?.type !== 'portal') return selectedRegions(session).length > 0;
  return writtenAt(draft, ['portals', selected.index]) !== undefined;
}
