import {
  changeFigure,
  figureAt,
  isFurniture,
  moveThing,
  thingOf,
  setStart,
  type Region,
  type CellRef,
  type Draft,
  type FigurePath,
  type ThingEntry,
} from '../../../../engine/edit';
import { isSameCell } from '../../../../engine/edit/draft';
import { boundsOf, isArea, movedFigure } from '../../../../engine/edit/figures';
import { shifted } from '../../../../engine/edit/places';
import { isInside } from '../../../../engine/edit/regions';
import { clamp } from '../../../../engine/math/units';
import { layPiece, pieceAt } from '../piece';
import { choicesAt, isSameSelection } from '../selection';
import type { EditorSession, Selection } from '../session';
import { dragHandle } from './handles';
import { FINE_STEP, stepOf, stepped } from './snapping';
import { regionInGrid, nearestInGrid } from './painting';
import { isInGrid, type Gesture, type Spot, type Tool } from './tool';

export const select: Tool = {
  label: 'Select',
  key: 'V',
  hint: 'Click to select, and again for what lies beneath. Drag to frame cells, or to move.',
  press(session, first, draft) {
    const resize = dragHandle(session, draft, first);
    if (resize) return resize;
    const { cell } = first;
    const { selection } = session;
    const old = selection.peek();
    const choices = isInGrid(draft, cell) ? choicesAt(session, draft, first) : [];
    const index = choices.findIndex((choice) => isSameSelection(choice, old));
    const isInOld =
      old?.type === 'region' &&
      isInside(old.region, cell) &&
      old.region.width * old.region.height > 1;
    const held = isInOld ? old : (choices.at(Math.max(index, 0)) ?? null);
    const drag = isInOld
      ? dragRegion(session, draft, old.region, cell)
      : dragOne(session, draft, held, first);
    let hasMoved = false;
    selection.value = held;
    return {
      enter(spot): void {
        hasMoved ||= !isSameCell(spot.cell, cell);
        if (hasMoved) drag.enter?.(spot);
      },
      move(spot): void {
        hasMoved ||= drag.move !== undefined;
        drag.move?.(spot);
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

/** A thing, a figure or the start goes along with the pointer. From anything else, a drag frames cells. */
function dragOne(
  session: EditorSession,
  draft: Draft,
  held: Selection | null,
  first: Spot,
): Gesture {
  const thing = held?.type === 'thing' && thingOf(draft, held.ref);
  if (thing) return dragThing(session, draft, thing, first);
  if (held?.type === 'figure') return dragFigure(session, draft, held.path, first);
  return {
    enter({ cell }): void {
      const to = nearestInGrid(draft, cell);
      if (held?.type === 'start') session.rubberBand(setStart(to));
      else
        session.selection.value = { type: 'region', region: regionInGrid(draft, first.cell, to) };
    },
  };
}

/** Furniture goes by fine steps, and anything else by cells. */
export function dragThing(
  session: EditorSession,
  draft: Draft,
  { ref, cell, point, data }: ThingEntry,
  first: Spot,
): Gesture {
  const moveBy = (x: number, y: number, storey: number): void => {
    const { thing } = session.rubberBand(moveThing(ref, { ...shifted(point, x, y), storey }));
    session.selection.value = { type: 'thing', ref: thing ?? ref };
  };
  if (isFurniture(data)) {
    return {
      move: (spot) =>
        moveBy(
          stepped(spot.x - first.x, FINE_STEP),
          stepped(spot.y - first.y, FINE_STEP),
          spot.cell.storey,
        ),
    };
  }
  return {
    enter(spot): void {
      const to = nearestInGrid(draft, spot.cell);
      moveBy(to.x - cell.x, to.y - cell.y, to.storey);
    },
  };
}

/** A shape goes by steps. An area goes by cells, and stays on the grid. */
function dragFigure(session: EditorSession, draft: Draft, path: FigurePath, first: Spot): Gesture {
  const figure = figureAt(draft, path)!;
  const { x, y, width, height } = boundsOf(figure);
  return {
    move(spot): void {
      const offset = (by: number, back: number, ahead: number): number =>
        isArea(figure) ? clamp(Math.round(by), -back, ahead) : stepped(by, stepOf(spot));
      const by = {
        x: offset(spot.x - first.x, x, draft.width - width - x),
        y: offset(spot.y - first.y, y, draft.height - height - y),
        storey: spot.cell.storey,
      };
      session.rubberBand(changeFigure(path, movedFigure(figure, by)));
    },
  };
}
