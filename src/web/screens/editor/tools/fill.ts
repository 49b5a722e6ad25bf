import { floodFill } from '../../../../engine/edit';
import { lay } from './painting';
import type { Tool } from './tool';

export const fill: Tool = {
  label: 'Fill',
  key: 'G',
  hint: 'Click to paint all the like cells that join this one.',
  press(session, { cell }, draft) {
    session.apply(lay(session.brush.peek(), floodFill(draft, cell)));
    return null;
  },
};
