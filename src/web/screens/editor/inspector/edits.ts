import { isWall, meaningOf, type Glyph } from '../../../../engine/map/doc';
import {
  meaningOfGlyph,
  paintCells,
  rectangleCells,
  sequence,
  setField,
  type Region,
  type Draft,
  type Meaning,
  type Operation,
} from '../../../../engine/edit';
import { paintOver } from '../../../../engine/edit/cells';
import { cellsHolding } from '../../../../engine/edit/changed-cells';
import { writtenAt } from '../../../../engine/edit/draft';
import { heirsOf, indexable } from '../../../../engine/edit/meanings';
import { memoized } from '../../../../engine/edit/memoized';
import { operation } from '../../../../engine/edit/operation';
import { valuesIn, withMember } from './values';

export function isWallField(name: string): boolean {
  return name === 'wall' || name === 'mirror';
}

/** A wall takes none of an open cell's fields. */
export function changedMeaning(old: Meaning, name: string, value: unknown): Meaning {
  const meaning: Meaning = withMember(old, name, value) ?? {};
  if (!isWall(meaning)) return meaning;
  return Object.fromEntries(Object.entries(meaning).filter(([key]) => isWallField(key)));
}

/** Sets one field in each cell, and leaves whatever else they mean. */
export function changeCells(bounds: Region, name: string, value: unknown): Operation {
  return operation((revision) => {
    const { draft } = revision;
    const paintOf = memoized((glyph: Glyph) => ({
      meaning: changedMeaning(meaningOfGlyph(draft, glyph) ?? {}, name, value),
    }));
    paintOver(revision, rectangleCells(bounds), (_, glyph) => paintOf(glyph));
  });
}

export function glyphsIn({ doc }: Draft, { x, y, storey, width, height }: Region): Glyph[] {
  const glyphs = new Set<Glyph>();
  for (const row of doc.storeys[storey].grid.slice(Math.max(0, y), y + height).map(indexable)) {
    for (let i = Math.max(0, x); i < Math.min(x + width, row.length); i++) glyphs.add(row[i]);
  }
  return [...glyphs];
}

/** Cells that would be left with no meaning become plain open ones. Entries that are like it keep theirs. */
export function removeLegendEntry(glyph: string): Operation {
  return (draft) => {
    const isBuiltIn = meaningOf({ ...draft.doc, legend: {} }, glyph) !== null;
    const orphans = isBuiltIn ? [] : cellsHolding(draft.doc, glyph);
    const { like } = valuesIn(writtenAt(draft, ['legend', glyph]));
    const inherit = (heir: string): Operation =>
      setField(['legend', heir], { ...meaningOfGlyph(draft, heir), like });
    return sequence(
      ...heirsOf(draft, glyph).map(inherit),
      setField(['legend', glyph], undefined),
      paintCells(orphans, { meaning: {} }),
    )(draft);
  };
}
