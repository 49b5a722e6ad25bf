import { toCells, toUnits } from '../math/units';
import { gridPath, isWall, type Glyph } from '../map/doc';
import { MAX_HEIGHT } from '../map/limits';
import { quote } from '../map/problem';
import type { CellRef, Draft } from './draft';
import {
  defaultsAt,
  followsAreas,
  glyphAt,
  glyphFor,
  heightsOf,
  indexable,
  meaningAt,
  meaningKey,
  meaningOfGlyph,
  thingsIn,
  type Meaning,
} from './meanings';
import { memoized } from './memoized';
import { operation, Refusal, type Operation, type Revision } from './operation';
import { thingLabel } from './places';
import { cellEdits } from './row-text';
import type { Node } from '../map/syntax';
import { nodeAt } from '../map/syntax-nodes';

/** A glyph, a meaning, or a meaning with the glyph that it should have if possible. */
export type Paint =
  | { readonly glyph: Glyph; readonly meaning?: Meaning }
  | { readonly glyph?: Glyph; readonly meaning: Meaning };

/** Cells outside the grid are passed over. */
export function paintCells(cells: readonly CellRef[], paint: Paint): Operation {
  return operation((revision) => paintOver(revision, cells, () => paint));
}

/** As `paintEach`, and tells of the things that go with their glyphs. */
export function paintOver(
  revision: Revision,
  cells: readonly CellRef[],
  choose: (cell: CellRef, old: Glyph) => Paint,
): void {
  const before = revision.draft;
  paintEach(revision, cells, choose);
  for (const cell of cells) {
    const glyph = glyphAt(before, cell);
    if (glyph === undefined || !before.doc.legend[glyph]?.things?.length) continue;
    const kinds = thingsIn(meaningAt(revision.draft, cell)).map(({ kind }) => kind);
    for (const data of thingsIn(meaningOfGlyph(before, glyph))) {
      if (!kinds.includes(data.kind)) revision.lose(thingLabel({ cell, data }));
    }
  }
}

/** Raises floors and ceilings, or lowers them if negative. Passes over walls, and closes no cell. */
export function changeHeights(
  cells: readonly CellRef[],
  by: { readonly floor?: number; readonly ceiling?: number },
): Operation {
  return operation((revision) => {
    const { draft } = revision;
    const raised = memoized((key: string): Paint | null => {
      const [glyph, usual] = JSON.parse(key) as [Glyph, ReturnType<typeof heightsOf>];
      const old = meaningOfGlyph(draft, glyph);
      if (!old || isWall(old)) return null;
      const heights = heightsOf(usual, old);
      const meaning = { ...old };
      for (const part of ['floor', 'ceiling'] as const) {
        if (!by[part]) continue;
        heights[part] = toCells(toUnits(heights[part]) + toUnits(by[part]));
        meaning[part] = heights[part] === usual[part] ? undefined : heights[part];
      }
      const { floor, ceiling } = heights;
      return -MAX_HEIGHT <= floor && floor < ceiling && ceiling <= MAX_HEIGHT ? { meaning } : null;
    });
    paintEach(revision, cells, (cell, glyph) =>
      raised(JSON.stringify([glyph, heightsOf(defaultsAt(draft.doc, cell), {})])),
    );
  });
}

/** Equal paints should be the same object, so that each is looked up once. */
export function paintEach(
  revision: Revision,
  cells: readonly CellRef[],
  choose: (cell: CellRef, old: Glyph) => Paint | null,
): void {
  const before = revision.draft;
  const keyOf = memoized((glyph: Glyph) => {
    const meaning = meaningOfGlyph(before, glyph);
    return meaning && `${followsAreas(before.doc, glyph)} ${meaningKey(before.doc, meaning)}`;
  });
  const wantedKey = memoized(
    (paint: Paint) =>
      `${followsAreas(before.doc, paint.glyph)} ${meaningKey(before.doc, meaningOfPaint(before, paint))}`,
  );
  const [asNumber, asText] = [false, true].map((isText) =>
    memoized((paint: Paint) =>
      glyphFor(revision, meaningOfPaint(before, paint), isText, paint.glyph),
    ),
  );

  const rows = before.doc.storeys.map(() => new Map<number, Map<number, Glyph>>());
  for (const cell of cells) {
    const old = glyphAt(before, cell);
    const paint = old !== undefined && choose(cell, old);
    if (!paint || (paint.meaning && keyOf(old) === wantedKey(paint))) continue;
    const { x, y, storey } = cell;
    const glyph = (typeof before.doc.storeys[storey].grid[y] === 'string' ? asText : asNumber)(
      paint,
    );
    if (glyph !== old)
      rows[storey].set(y, (rows[storey].get(y) ?? new Map<number, Glyph>()).set(x, glyph));
  }

  const { text, syntax, doc } = revision.draft;
  revision.edit(
    rows.flatMap((changed, storey) => {
      const grid = nodeAt(syntax.root, gridPath(doc, storey)) as Node;
      return [...changed].flatMap(([y, glyphs]) => cellEdits(text, grid.children[y], glyphs));
    }),
  );
}

function meaningOfPaint(draft: Draft, { glyph = '', meaning }: Paint): Meaning {
  const found = meaning ?? meaningOfGlyph(draft, glyph);
  if (found) return found;
  throw new Refusal(`${quote(String(glyph))} means nothing yet. Give it a meaning in the legend.`);
}

/** The cells that mean the same as one, and are joined to it side by side. */
export function floodFill(draft: Draft, from: CellRef): CellRef[] {
  const first = glyphAt(draft, from);
  if (first === undefined) return [];
  const keyOf = memoized((glyph: Glyph) => {
    const meaning = meaningOfGlyph(draft, glyph);
    return meaning ? meaningKey(draft.doc, meaning) : glyph;
  });
  const { storey } = from;
  const rows = draft.doc.storeys[storey].grid.map(indexable);
  const seen = rows.map((row) => new Uint8Array(row.length));
  const cells: CellRef[] = [];
  const reach = (x: number, y: number): void => {
    if (seen[y]?.[x] !== 0) return;
    seen[y][x] = 1;
    if (rows[y][x] === first || keyOf(rows[y][x]) === keyOf(first)) cells.push({ x, y, storey });
  };
  reach(from.x, from.y);
  for (const { x, y } of cells) {
    reach(x, y - 1);
    reach(x + 1, y);
    reach(x, y + 1);
    reach(x - 1, y);
  }
  return cells;
}
