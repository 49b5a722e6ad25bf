import { isWall } from '../../../../engine/map/doc';
import {
  addPortal,
  meaningAt,
  type CellRef,
  type Draft,
  type PortalEnd,
} from '../../../../engine/edit';
import {
  opposite,
  SIDE_NAMES,
  SIDES,
  STEP_X,
  STEP_Y,
  type Side,
} from '../../../../engine/math/sides';
import type { Point, Spot, Tool } from './tool';

const NO_WALL = 'A portal needs a side of an open cell where a wall stands.';

export const portal: Tool = {
  label: 'Portal',
  key: 'P',
  hint: 'Click the side of a wall, and then the side that it leads to.',
  press(session, first, draft) {
    const from = endNear(draft, first);
    if (!from) {
      session.say(NO_WALL);
      return null;
    }
    return {
      isTwoClicks: true,
      sketch(spot) {
        const to = endNear(draft, spot);
        return { from: middleOf(from), to: to ? middleOf(to) : spot };
      },
      end(spot): void {
        const to = endNear(draft, spot);
        if (!to) return session.say(NO_WALL);
        if (session.apply(addPortal(from, to)).changes.empty) return;
        session.selection.value = { type: 'portal', index: draft.doc.portals.length };
      },
    };
  },
};

export function middleOf({ cell, side }: PortalEnd): Point {
  const index = SIDE_NAMES.indexOf(side);
  return { x: cell.x + STEP_X[index] / 2, y: cell.y + STEP_Y[index] / 2 };
}

/** The nearest side that parts a wall from an open cell, whichever of the two was clicked. */
function endNear(draft: Draft, { x, y, cell }: Spot): PortalEnd | null {
  const isOpen = (at: CellRef): boolean => !isWall(meaningAt(draft, at) ?? { wall: 1 });
  const beyond = (side: Side): CellRef => ({
    ...cell,
    x: cell.x + STEP_X[side],
    y: cell.y + STEP_Y[side],
  });
  const nearness = (side: Side): number =>
    (x - cell.x) * STEP_X[side] + (y - cell.y) * STEP_Y[side];
  const side = SIDES.filter((one) => isOpen(beyond(one)) !== isOpen(cell))
    .sort((a, b) => nearness(b) - nearness(a))
    .at(0);
  if (side === undefined) return null;
  return isOpen(cell)
    ? { cell, side: SIDE_NAMES[side] }
    : { cell: beyond(side), side: SIDE_NAMES[opposite(side)] };
}
