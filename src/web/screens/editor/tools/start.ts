import { setStart } from '../../../../engine/edit';
import { isSameCell } from '../../../../engine/edit/draft';
import { toDegrees, wrap } from '../../../../engine/math/angles';
import { isInGrid, type Tool } from './tool';

const HEADING_STEP = 45;

export const start: Tool = {
  label: 'Start',
  key: 'S',
  hint: 'Click where the player begins, and drag the way that they face.',
  press(session, { cell: at }, draft) {
    if (!isInGrid(draft, at)) return null;
    session.selection.value = { type: 'start' };
    return {
      enter({ cell }): void {
        const bearing = toDegrees(Math.atan2(cell.x - at.x, at.y - cell.y));
        const heading = wrap(Math.round(bearing / HEADING_STEP) * HEADING_STEP, 360);
        session.rubberBand(setStart(at, isSameCell(cell, at) ? undefined : heading));
      },
    };
  },
};
