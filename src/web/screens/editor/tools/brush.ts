import { lay, stroke } from './painting';
import type { Tool } from './tool';

export const brush: Tool = {
  label: 'Brush',
  key: 'B',
  hint: 'Click or drag to lay down the choice in the palette.',
  press: (session, { cell }) => stroke(session, cell, (cells) => lay(session.brush.peek(), cells)),
};
