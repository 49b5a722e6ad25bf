import { gridPath, isWall, meaningOf, type Glyph } from '../map/doc';
import { MAX_CELLS, MAX_SIDE, TOO_MANY_CELLS } from '../map/limits';
import type { CellRef, Draft } from './draft';
import { changeFigures, cropped, gridOf, movedFigure, storeyOfFigure } from './figures';
import { insertItems, removeItems } from './layout';
import { glyphFor, indexable } from './meanings';
import { memoized } from './memoized';
import { operation, Refusal, type Operation, type Revision } from './operation';
import { lossNote, relocate, shifted } from './places';
import { marginEdits, rowLike } from './row-text';
import { isInside } from './regions';
import type { Node } from '../map/syntax';
import { nodeAt } from '../map/syntax-nodes';
import type { TextEdit } from './changes';

/** Cells to add at each edge, or to cut off if negative. */
export interface Margins {
  readonly north?: number;
  readonly east?: number;
  readonly south?: number;
  readonly west?: number;
}

/** New cells are walls. The change's note says what was cut off. */
export function resize({ north = 0, east = 0, south = 0, west = 0 }: Margins): Operation {
  return operation((revision) => {
    const before = revision.draft;
    const [width, height] = [before.width + west + east, before.height + north + south];
    const kept = (size: number, ...margins: number[]): number =>
      margins.reduce((left, margin) => left + Math.min(margin, 0), size);
    if (kept(before.width, west, east) < 1 || kept(before.height, north, south) < 1) {
      throw new Refusal('That would cut off the whole grid.');
    }
    if (width > MAX_SIDE || height > MAX_SIDE)
      throw new Refusal(`A grid can be at most ${MAX_SIDE} by ${MAX_SIDE} cells.`);
    if (width * height * before.doc.storeys.length > MAX_CELLS) throw new Refusal(TOO_MANY_CELLS);

    const stays = (cell: CellRef): boolean =>
      isInside({ x: -west, y: -north, storey: cell.storey, width, height }, cell);
    const lost = relocate(revision, (cell) => (stays(cell) ? shifted(cell, west, north) : null));
    const cutOff = changeFigures(revision, (figure) => {
      const storey = storeyOfFigure(figure);
      return cropped(
        movedFigure(figure, { x: west, y: north, storey }),
        gridOf({ width, height }, storey),
      );
    });
    lost.push(...cutOff.map(({ path }) => path));
    const { things, openCells } = countLost(before, stays);
    revision.note = lossNote('Cut off', lost, things, openCells);

    const wall = Math.max(north, east, south, west) > 0 ? wallGlyphs(revision) : (): Glyph => '';
    const editGrids = (edits: (text: string, grid: Node) => TextEdit[]): void => {
      const { text, syntax, doc } = revision.draft;
      revision.edit(
        doc.storeys.flatMap((_, i) => edits(text, nodeAt(syntax.root, gridPath(doc, i)) as Node)),
      );
    };
    const editRows = (count: number, isNorth: boolean): void =>
      editGrids((text, grid) => {
        const rows = grid.children;
        if (count < 0)
          return removeItems(
            text,
            grid,
            new Set(isNorth ? rows.slice(0, -count) : rows.slice(count)),
          );
        const model = rows[isNorth ? 0 : rows.length - 1];
        const added = Array<string>(count).fill(rowLike(text, model, width, wall(model)));
        return insertItems(text, grid, isNorth ? 0 : rows.length, added, true);
      });
    if (west || east)
      editGrids((text, grid) =>
        grid.children.flatMap((row) => marginEdits(text, row, west, east, wall(row))),
      );
    if (north) editRows(north, true);
    if (south) editRows(south, false);
  });
}

/** The map's usual wall, as each sort of row in it would hold it. */
export function wallGlyphs(revision: Revision): (row: Node) => Glyph {
  const { doc, syntax } = revision.draft;
  const glyph = memoized((isText: boolean) => {
    const plain = meaningOf(doc, isText ? '#' : 1);
    if (plain && isWall(plain)) return isText ? '#' : 1;
    return glyphFor(revision, { wall: doc.wall ?? 1 }, isText);
  });
  const ofRow = (row: Node): Glyph => glyph(typeof row.value === 'string');
  // Any new legend entry is written now, before the caller takes offsets from the text.
  syntax.rows.forEach(ofRow);
  return ofRow;
}

/** The open cells that do not stay, and the things that their glyphs put there. */
export function countLost(
  { doc }: Draft,
  stays: (cell: CellRef) => boolean,
): { things: number; openCells: number } {
  const entryOf = memoized((glyph: Glyph) => meaningOf(doc, glyph));
  const count = { things: 0, openCells: 0 };
  doc.storeys.forEach(({ grid }, storey) =>
    grid.map(indexable).forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const entry = stays({ x, y, storey }) ? null : entryOf(row[x]);
        if (!entry || isWall(entry)) continue;
        count.openCells++;
        count.things += entry.things.length;
      }
    }),
  );
  return count;
}
