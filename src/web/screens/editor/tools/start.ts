import { setStart } from '../../../../engine/edit';
import { isSameCell } from '../../../../engine/edit/draft';
import { bearingOf } from './snapping';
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
        const heading = bearingOf(at, cell, HEADING_STEP);
        session.rubberBand(setStart(at, isSameCell(cell, at) ? undefined : heading));
      },
    };
  },
};
