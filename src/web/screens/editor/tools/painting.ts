import { clamp } from '../../../../engine/math/units';
import {
  addThing,
  isFurniture,
  regionBetween,
  lineCells,
  paintCells,
  removeThing,
  sequence,
  thingsAt,
  unchanged,
  type Region,
  type CellRef,
  type Draft,
  type Operation,
} from '../../../../engine/edit';
import type { Brush, EditorSession } from '../session';
import { isInGrid, type Gesture } from './tool';

const MOST_THINGS_AT_ONCE = 256;

/** Lays the brush on some cells. A thing takes the place of another of its kind. */
export function lay(brush: Brush, cells: readonly CellRef[]): Operation {
  if (brush.type === 'cell') return paintCells(cells, brush);
  const { kind, fields } = brush;
  const put =
    (cell: CellRef): Operation =>
    (draft) => {
      const old = thingsAt(draft, cell).find(
        ({ ref, data }) => data.kind === kind && !('door' in ref) && !isFurniture(data),
      );
      const add = addThing(cell, { ...fields, kind });
      return (old ? sequence(removeThing(old.ref), add) : add)(draft);
    };
  return (draft) => {
    const inside = cells.filter((cell) => isInGrid(draft, cell));
    if (inside.length <= MOST_THINGS_AT_ONCE) return sequence(...inside.map(put))(draft);
    return unchanged(draft, `Place at most ${MOST_THINGS_AT_ONCE} things at once.`);
  };
}

/** A freehand stroke, which leaves no gaps however fast it is, and meets each cell once. */
export function stroke(
  session: EditorSession,
  first: CellRef,
  meet: (cells: CellRef[]) => Operation,
): Gesture {
  const met = new Set<string>();
  const isNew = ({ x, y }: CellRef): boolean => met.size < met.add(`${x},${y}`).size;
  let last = first;
  let lost: string[] = [];
  return {
    enter({ cell }): void {
      const cells = lineCells(last, cell).filter(isNew);
      last = { ...cell, storey: first.storey };
      if (cells.length === 0) return;
      const change = session.apply(meet(cells));
      lost = [...new Set([...lost, ...(change.lost ?? [])])];
      session.report({ ...change, lost });
      if (change.thing) session.selection.value = { type: 'thing', ref: change.thing };
    },
  };
}

export function nearestInGrid({ width, height }: Draft, { x, y, storey }: CellRef): CellRef {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1), storey };
}

export function regionInGrid(draft: Draft, a: CellRef, b: CellRef): Region {
  return regionBetween(nearestInGrid(draft, a), nearestInGrid(draft, b));
}
