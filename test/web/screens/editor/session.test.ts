import { expect, test } from 'vitest';
import { EditorDocument } from '../../../../src/web/screens/editor/document';
import { deleteSelection } from '../../../../src/web/screens/editor/selection-edits';
import { EditorSession } from '../../../../src/web/screens/editor/session';

const portals = [{ from: { at: [0, 0], side: 'west' }, to: { at: [2, 0], side: 'north' } }];

test.each([
  ['one end', 2, 'Removed the portal at 0, 0.'],
  ['both ends', 3, undefined],
])('cutting out %s of a portal tells what a paste cannot bring back', (_, width, message) => {
  const session = new EditorSession(
    new EditorDocument(JSON.stringify({ grid: ['....'], portals })),
  );
  session.selection.value = { type: 'region', region: { x: 0, y: 0, storey: 0, width, height: 1 } };
  deleteSelection(session);
  expect(session.document.doc.value!.portals).toEqual([]);
  expect(session.message.value?.text).toEqual(message);
});
