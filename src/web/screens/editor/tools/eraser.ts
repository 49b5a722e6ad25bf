import {
  paintCells,
  removePortal,
  removeThing,
  sequence,
  thingsAt,
  type CellRef,
  type Operation,
} from '../../../../engine/edit';
import { portalsAt } from '../selection';
import { stroke } from './painting';
import type { Tool } from './tool';

export const eraser: Tool = {
  label: 'Eraser',
  key: 'E',
  hint: 'Removes a thing or a portal, or else opens the cell. So does the right button.',
  press(session, { cell }) {
    session.selection.value = null;
    return stroke(session, cell, (cells) => sequence(...cells.map(erase)));
  },
};

function erase(cell: CellRef): Operation {
  return (draft) => {
    const thing = thingsAt(draft, cell).at(-1);
    if (thing) return removeThing(thing.ref)(draft);
    const portal = portalsAt(draft, cell).at(-1);
    return (portal === undefined ? paintCells([cell], { meaning: {} }) : removePortal(portal))(
      draft,
    );
  };
}
