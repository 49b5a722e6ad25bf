import { lineCells } from '../../../../engine/edit';
import { lay } from './painting';
import type { Tool } from './tool';

export const line: Tool = {
  label: 'Line',
  key: 'L',
  hint: 'Drag from one end to the other.',
  press: (session, first) => ({
    enter: ({ cell }) => session.rubberBand(lay(session.brush.peek(), lineCells(first.cell, cell))),
  }),
};
