import { isWall, type Glyph } from '../map/doc';
import { isObject } from '../map/json';
import type { Path } from '../map/locate';
import type { ThingData } from '../map/write';
import { paintEach } from './cells';
import { cellsHolding } from './changed-cells';
import { atOf, cellOf, isAt, isSameCell, writtenAt, type CellRef, type Draft } from './draft';
import { append, erase, write } from './fields';
import {
  findGlyph,
  glyphAt,
  meaningAt,
  meaningOfGlyph,
  thingsIn,
  withThings,
  type Meaning,
} from './meanings';
import { operation, Refusal, type Operation, type Revision, type ThingRef } from './operation';
import { childOf } from '../map/syntax';

export interface ThingEntry {
  readonly ref: ThingRef;
  readonly cell: CellRef;
  /** The thing as written, without `at`. It may be faulty, and has no defaults filled in. */
  readonly data: ThingData;
}

/** The listed things, and then those that glyphs put in their cells. */
export function thingsOf(draft: Draft): ThingEntry[] {
  const fromLegend = Object.keys(draft.doc.legend).flatMap((glyph) => {
    const things = thingsIn(meaningOfGlyph(draft, glyph));
    if (things.length === 0) return [];
    return cellsHolding(draft.doc, glyph).flatMap((cell) => entriesOf(cell, things));
  });
  return [...listedThings(draft), ...fromLegend];
}

export function thingsAt(draft: Draft, cell: CellRef): ThingEntry[] {
  const listed = listedThings(draft).filter((thing) => isSameCell(thing.cell, cell));
  return [...listed, ...entriesOf(cell, thingsIn(meaningAt(draft, cell)))];
}

export function thingOf(draft: Draft, ref: ThingRef): ThingEntry | null {
  if ('cell' in ref)
    return entriesOf(ref.cell, thingsIn(meaningAt(draft, ref.cell)))[ref.nth] ?? null;
  const written = writtenAt(draft, ['things', ref.listed]);
  if (!isObject(written)) return null;
  const { at, ...data } = written as ThingData;
  return isAt(at) ? { ref, cell: cellOf(at), data } : null;
}

export function listedThings(draft: Draft): ThingEntry[] {
  const list = childOf(draft.syntax.root, 'things')?.children ?? [];
  return list.flatMap((_, listed) => thingOf(draft, { listed }) ?? []);
}

function entriesOf(cell: CellRef, things: ThingData[]): ThingEntry[] {
  return things.map((data, nth) => ({ ref: { cell, nth }, cell, data }));
}

/** Opens the cell if it is a wall, so that one click puts a door in it. */
export function addThing(cell: CellRef, data: ThingData): Operation {
  return operation((revision) => {
    if (isWall(meaningInGrid(revision.draft, cell))) repaint(revision, cell, {});
    place(revision, cell, data);
  });
}

export function moveThing(ref: ThingRef, to: CellRef): Operation {
  return operation((revision) => {
    const { cell, data } = existing(revision.draft, ref);
    meaningInGrid(revision.draft, to);
    revision.thing = ref;
    if (isSameCell(cell, to)) return;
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
      for (const [name, value] of Object.entries(fields)) write(revision, [...path, name], value);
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

export function existing(draft: Draft, ref: ThingRef): ThingEntry {
  const thing = thingOf(draft, ref);
  if (!thing) throw new Refusal('That thing is no longer there.');
  return thing;
}

/** Where a thing is written, or null if that text stands for others too. */
function ownPath(draft: Draft, ref: ThingRef): Path | null {
  if ('listed' in ref) return ['things', ref.listed];
  const glyph = glyphAt(draft, ref.cell) as Glyph;
  if (cellsHolding(draft.doc, glyph).length > 1) return null;
  const path = ['legend', String(glyph), 'thing'];
  return Array.isArray(writtenAt(draft, path)) ? [...path, ref.nth] : path;
}

/** Uses a glyph if the legend has one for just this thing, and otherwise lists it in `things`. */
function place(revision: Revision, cell: CellRef, data: ThingData): void {
  const { draft } = revision;
  const old = meaningInGrid(draft, cell);
  const things = [...thingsIn(old), data];
  const meaning = withThings(old, things);
  if (findGlyph(draft, meaning, typeof glyphAt(draft, cell) === 'string') !== undefined) {
    repaint(revision, cell, meaning);
    revision.thing = { cell, nth: things.length - 1 };
  } else {
    revision.thing = { listed: append(revision, 'things', [placed(data, cell)]) };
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
