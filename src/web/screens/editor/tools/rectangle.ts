import { rectangleCells } from '../../../../engine/edit';
import { areaInGrid, lay } from './painting';
import type { Tool } from './tool';

export const rectangle: Tool = {
  label: 'Rectangle',
  key: 'R',
  hint: 'Drag from corner to corner.',
  press: (session, first, draft) => ({
    enter({ cell }): void {
      const cells = rectangleCells(areaInGrid(draft, first.cell, cell));
      session.rubberBand(lay(session.brush.peek(), cells));
    },
    sketch: ({ cell }) => ({ area: areaInGrid(draft, first.cell, cell) }),
  }),
};
