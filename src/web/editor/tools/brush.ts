import { lay, stroke } from './painting';
import type { Tool } from './tool';

export const brush: Tool = {
  label: 'Brush',
  key: 'B',
  hint: 'Click or drag to lay down the choice in the palette.',
  press: (session, { cell }) =>
    stroke(cell, (cells) => {
      const { thing } = session.apply(lay(session.brush.peek(), cells));
      if (thing) session.selection.value = { type: 'thing', ref: thing };
    }),
};
