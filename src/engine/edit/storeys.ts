import { toCells, toUnits } from '../math/units';
import { STOREY_HEIGHT } from '../map/doc';
import { MAX_CELLS, MAX_STOREYS, TOO_MANY_CELLS } from '../map/limits';
import { erase, wrapMatrix, write } from './fields';
import { changeFigures, movedFigure, storeyOfFigure } from './figures';
import { fitted, indentAt, indentLines, insertItems } from './layout';
import { operation, Refusal, type Operation, type Revision } from './operation';
import { lossNote, relocate } from './places';
import { countLost, wallGlyphs } from './resize';
import { rowLike } from './row-text';
import type { Node } from '../map/syntax';
import { childOf } from '../map/syntax-nodes';
import { insertion } from './changes';

/** Adds a solid storey at the end of the list: over the highest, unless `z` is given. */
export function addStorey(z?: number): Operation {
  return operation((revision) => {
    const { doc, width, height } = revision.draft;
    const index = doc.storeys.length;
    if (index >= MAX_STOREYS) throw new Refusal(`A map can have at most ${MAX_STOREYS} storeys.`);
    if (width * height * (index + 1) > MAX_CELLS) throw new Refusal(TOO_MANY_CELLS);
    listStoreys(revision);
    const wall = wallGlyphs(revision);
    const { text, syntax } = revision.draft;
    const row = `\n\t${rowLike(text, syntax.rows[0], width, wall(syntax.rows[0]))}`;
    const storey = `{ "grid": [${Array<string>(height).fill(row).join()}\n] }`;
    revision.edit(
      insertItems(text, childOf(syntax.root, 'storeys') as Node, index, [storey], true),
    );
    const top = Math.max(...doc.storeys.map((other) => other.z));
    revision.run(setStoreyHeight(index, z ?? toCells(toUnits(top + STOREY_HEIGHT))));
  });
}

/** The others keep their heights. The change's note says what went with it. */
export function removeStorey(index: number): Operation {
  return operation((revision) => {
    const before = revision.draft;
    const { storeys } = before.doc;
    checkStorey(revision, index);
    if (storeys.length === 1) throw new Refusal('A map needs at least one storey.');
    const lost = relocate(revision, (cell) =>
      cell.storey === index ? null : { ...cell, storey: cell.storey - Number(cell.storey > index) },
    );
    const gone = changeFigures(revision, (figure) => {
      const storey = storeyOfFigure(figure);
      if (storey === index) return null;
      return storey < index ? figure : movedFigure(figure, { x: 0, y: 0, storey: storey - 1 });
    });
    lost.push(...gone.map(({ path }) => path));
    erase(revision, [['storeys', index]]);
    storeys.slice(index + 1).forEach(({ z }, i) => revision.run(setStoreyHeight(index + i, z)));
    revision.note = lossNote(
      'Removed',
      lost,
      countLost(before, ({ storey }) => storey !== index).things,
    );
  });
}

export function setStoreyHeight(index: number, z: number): Operation {
  return operation((revision) => {
    checkStorey(revision, index);
    if (revision.draft.doc.storeys[index].z === z) return;
    listStoreys(revision);
    write(revision, ['storeys', index, 'z'], z);
  });
}

function checkStorey({ draft }: Revision, index: number): void {
  if (!draft.doc.storeys[index]) throw new Refusal(`There is no storey ${index}.`);
}

/** Makes "grid" the first of "storeys". */
function listStoreys(revision: Revision): void {
  wrapMatrix(revision);
  const { text, syntax, doc } = revision.draft;
  if (doc.layout === 'storeys') return;
  const grid = childOf(syntax.root, 'grid') as Node;
  const indent = indentAt(text, grid.keyStart);
  revision.edit([
    insertion(grid.keyStart, fitted(text, '"storeys": [\n\t{ ', indent)),
    ...indentLines(text, grid),
    insertion(grid.end, fitted(text, ' }\n]', indent)),
  ]);
}
