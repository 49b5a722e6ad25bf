import { isWall, type Glyph } from '../map/doc';
import { isObject } from '../map/json';
import type { Path } from '../map/locate';
import type { ThingData } from '../map/write';
import { KINDS } from '../things/registry';
import { paintEach } from './cells';
import { cellsHolding } from './changed-cells';
import {
  atOf,
  cellOf,
  isAt,
  isSameCell,
  roundedCell,
  writtenAt,
  type CellRef,
  type Draft,
} from './draft';
import { append, erase, write } from './fields';
import { hungDoors } from './hung-doors';
import {
  findGlyph,
  glyphAt,
  heirsOf,
  meaningAt,
  meaningOfGlyph,
  thingsIn,
  withThings,
  type Meaning,
} from './meanings';
import {
  operation,
  Refusal,
  type Operation,
  type Revision,
  type ThingRef,
  type ThingEntry,
} from './operation';
import { childOf } from '../map/syntax-nodes';

/** The listed things, those that glyphs put in their cells, and the doors of doorways. */
export function thingsOf(draft: Draft): ThingEntry[] {
  const fromLegend = Object.keys(draft.doc.legend).flatMap((glyph) => {
    const things = thingsIn(meaningOfGlyph(draft, glyph));
    if (things.length === 0) return [];
    return cellsHolding(draft.doc, glyph).flatMap((cell) => entriesOf(cell, things));
  });
  return [...listedThings(draft), ...fromLegend, ...hungDoors(draft)];
}

export function thingsAt(draft: Draft, cell: CellRef): ThingEntry[] {
  const listed = [...hungDoors(draft), ...listedThings(draft)].filter((thing) =>
    isSameCell(thing.cell, cell),
  );
  return [...listed, ...entriesOf(cell, thingsIn(meaningAt(draft, cell)))];
}

export function thingOf(draft: Draft, ref: ThingRef): ThingEntry | null {
  if ('door' in ref)
    return hungDoors(draft).find((one) => JSON.stringify(one.ref) === JSON.stringify(ref)) ?? null;
  if ('cell' in ref)
    return entriesOf(ref.cell, thingsIn(meaningAt(draft, ref.cell)))[ref.nth] ?? null;
  const written = writtenAt(draft, ['things', ref.listed]);
  if (!isObject(written)) return null;
  const { at, ...data } = written as ThingData;
  return isAt(at) ? { ref, cell: roundedCell(cellOf(at)), point: cellOf(at), data } : null;
}

export function listedThings(draft: Draft): ThingEntry[] {
  const list = childOf(draft.syntax.root, 'things')?.children ?? [];
  return list.flatMap((_, listed) => thingOf(draft, { listed }) ?? []);
}

function entriesOf(cell: CellRef, things: ThingData[]): ThingEntry[] {
  return things.map((data, nth) => ({ ref: { cell, nth }, cell, point: cell, data }));
}

/** Opens the cell if it is a wall, so that one click puts a door in it. */
export function addThing(point: CellRef, data: ThingData): Operation {
  return operation((revision) => {
    const cell = roundedCell(point);
    if (isWall(meaningInGrid(revision.draft, cell))) repaint(revision, cell, {});
    place(revision, point, data);
  });
}

export function moveThing(ref: ThingRef, to: CellRef): Operation {
  return operation((revision) => {
    const { point, data } = existing(revision.draft, ref);
    meaningInGrid(revision.draft, roundedCell(to));
    revision.thing = ref;
    if (isSameCell(point, to)) return;
    if ('door' in ref) throw new Refusal('This door hangs in a wall. Move its doorway.');
    if ('listed' in ref) return write(revision, ['things', ref.listed, 'at'], atOf(to));
    revision.run(removeThing(ref));
    place(revision, to, data);
  });
}

/** Sets fields of this one thing, even if others share its glyph. `undefined` clears a field. */
export function changeThing(ref: ThingRef, fields: Readonly<Record<string, unknown>>): Operation {
  return operation((revision) => {
    const { draft } = revision;
    const { cell, data } = existing(draft, ref);
    revision.thing = ref;
    const path = ownPath(draft, ref);
    if (path) {
      for (const [name, value] of Object.entries(fields))
        if (value !== data[name]) write(revision, [...path, name], value);
    } else if ('nth' in ref) {
      const meaning = meaningInGrid(draft, cell);
      const things = thingsIn(meaning);
      things[ref.nth] = { ...data, ...fields };
      repaint(revision, cell, withThings(meaning, things));
    }
  });
}

export function removeThing(ref: ThingRef): Operation {
  return operation((revision) => {
    const { cell } = existing(revision.draft, ref);
    if ('listed' in ref) return erase(revision, [['things', ref.listed]]);
    if ('door' in ref) return erase(revision, [ref.door]);
    const meaning = meaningInGrid(revision.draft, cell);
    repaint(
      revision,
      cell,
      withThings(
        meaning,
        thingsIn(meaning).filter((_, nth) => nth !== ref.nth),
      ),
    );
  });
}

/** Whether it has sides, and so can face any way. */
export function isFurniture({ kind, picture, facing }: ThingData): boolean {
  return (
    typeof facing === 'number' || (KINDS.get(kind)?.models?.includes(String(picture)) ?? false)
  );
}

export function existing(draft: Draft, ref: ThingRef): ThingEntry {
  const thing = thingOf(draft, ref);
  if (!thing) throw new Refusal('That thing is no longer there.');
  return thing;
}

/** Where a thing is written, or null if that text stands for others too. */
function ownPath(draft: Draft, ref: ThingRef): Path | null {
  if ('listed' in ref) return ['things', ref.listed];
  if ('door' in ref) return ref.door;
  const glyph = glyphAt(draft, ref.cell) as Glyph;
  const path = ['legend', String(glyph), 'thing'];
  const isShared = cellsHolding(draft.doc, glyph).length > 1 || heirsOf(draft, glyph).length > 0;
  if (isShared || writtenAt(draft, path) === undefined) return null;
  return Array.isArray(writtenAt(draft, path)) ? [...path, ref.nth] : path;
}

/** Uses a glyph if the legend has one for just this thing, and otherwise lists it in `things`. */
function place(revision: Revision, point: CellRef, data: ThingData): void {
  const { draft } = revision;
  const cell = roundedCell(point);
  const old = meaningInGrid(draft, cell);
  const things = [...thingsIn(old), data];
  const meaning = withThings(old, things);
  const isText = typeof glyphAt(draft, cell) === 'string';
  if (isSameCell(cell, point) && findGlyph(draft, meaning, isText) !== undefined) {
    repaint(revision, cell, meaning);
    revision.thing = { cell, nth: things.length - 1 };
  } else {
    revision.thing = { listed: append(revision, 'things', [placed(data, point)]) };
  }
}

export function placed({ kind, ...fields }: ThingData, cell: CellRef): ThingData {
  return Object.assign({ kind, at: undefined }, fields, { at: atOf(cell) });
}

function meaningInGrid(draft: Draft, cell: CellRef): Meaning {
  if (glyphAt(draft, cell) === undefined) throw new Refusal('That is outside the grid.');
  return meaningAt(draft, cell) ?? {};
}

function repaint(revision: Revision, cell: CellRef, meaning: Meaning): void {
  paintEach(revision, [cell], () => ({ meaning }));
}
