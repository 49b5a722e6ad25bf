import { glyphAt, thingsAt } from '../../../../engine/edit';
import { choose } from '../inspector/brushes';
import type { Tool } from './tool';

export const pick: Tool = {
  label: 'Pick',
  key: 'I',
  hint: 'Click a cell or a thing to put it on the brush. So does Alt with any tool.',
  press(session, { cell }, draft) {
    const thing = thingsAt(draft, cell).at(-1);
    const glyph = glyphAt(draft, cell);
    if (thing) {
      const { kind, ...fields } = thing.data;
      choose(session, { type: 'thing', kind, fields });
    } else if (glyph !== undefined) {
      choose(session, { type: 'cell', glyph });
    }
    return null;
  },
};
