import {
  moveThing,
  setStart,
  type Region,
  type CellRef,
  type Draft,
} from '../../../../engine/edit';
import { isSameCell } from '../../../../engine/edit/draft';
import { isInside } from '../../../../engine/edit/regions';
import { clamp } from '../../../../engine/math/units';
import { layPiece, pieceAt } from '../piece';
import { choicesAt, isSameSelection } from '../selection';
import type { EditorSession, Selection } from '../session';
import { regionInGrid, nearestInGrid } from './painting';
import { isInGrid, type Gesture, type Tool } from './tool';

export const select: Tool = {
  label: 'Select',
  key: 'V',
  hint: 'Click to select, and again for what lies beneath. Drag to frame cells, or to move.',
  press(session, { cell }, draft) {
    const { selection } = session;
    const old = selection.peek();
    const choices = isInGrid(draft, cell) ? choicesAt(session, draft, cell) : [];
    const index = choices.findIndex((choice) => isSameSelection(choice, old));
    const isInOld =
      old?.type === 'region' &&
      isInside(old.region, cell) &&
      old.region.width * old.region.height > 1;
    const held = isInOld ? old : (choices.at(Math.max(index, 0)) ?? null);
    const drag = isInOld
      ? dragRegion(session, draft, old.region, cell)
      : dragOne(session, draft, held, cell);
    let hasMoved = false;
    selection.value = held;
    return {
      enter(spot): void {
        hasMoved ||= !isSameCell(spot.cell, cell);
        if (hasMoved) drag.enter?.(spot);
      },
      end(): void {
        if (!hasMoved) selection.value = choices[(index + 1) % choices.length] ?? null;
      },
    };
  },
};

function dragRegion(session: EditorSession, draft: Draft, region: Region, grip: CellRef): Gesture {
  const piece = pieceAt(session, draft, region);
  return {
    enter({ cell }): void {
      const x = clamp(region.x + cell.x - grip.x, 0, draft.width - region.width);
      const y = clamp(region.y + cell.y - grip.y, 0, draft.height - region.height);
      const corner = { x, y, storey: cell.storey };
      layPiece(session, { ...piece, corner }, (operation) => session.rubberBand(operation));
    },
  };
}

/** A thing or the start goes along with the pointer. From anything else, a drag frames cells. */
function dragOne(
  session: EditorSession,
  draft: Draft,
  held: Selection | null,
  first: CellRef,
): Gesture {
  return {
    enter({ cell }): void {
      const to = nearestInGrid(draft, cell);
      if (held?.type === 'start') {
        session.rubberBand(setStart(to));
      } else if (held?.type === 'thing') {
        const { thing } = session.rubberBand(moveThing(held.ref, to));
        session.selection.value = { type: 'thing', ref: thing ?? held.ref };
      } else {
        session.selection.value = { type: 'region', region: regionInGrid(draft, first, to) };
      }
    },
  };
}
