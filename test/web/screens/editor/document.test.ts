import { expect, test, vi } from 'vitest';
import * as edit from '../../../../src/engine/edit';
import * as compiler from '../../../../src/engine/map/compile';
import { loadMap } from '../../../../src/engine/map/load';
import { EditorDocument } from '../../../../src/web/screens/editor/document';
import { at } from '../../../engine/edit/support';

const wall = (x: number, y: number) => edit.paintCells([at(x, y)], { glyph: '#' });

test('a new document is a sound room, and keeps its last world through errors', () => {
  const document = new EditorDocument();
  const world = document.world.value;
  expect(document.problems.value).toEqual([]);
  document.apply(wall(2, 3));
  expect(document.problems.value[0].message).toContain('inside a wall');
  expect(document.world.value).toBe(world);
  document.apply(edit.setStart(at(1, 1)));
  expect(document.world.value).not.toBe(world);
});

test('a gesture is one step, can be done again from its start, and cancels cleanly', () => {
  const document = new EditorDocument('["...."]');
  const heard: unknown[] = [];
  document.subscribe(({ cells }) => heard.push(cells));
  document.beginGesture();
  document.apply(wall(1, 0));
  document.redoGesture(wall(2, 0));
  document.apply(wall(3, 0));
  document.endGesture();
  expect(document.text.value).toBe('["..##"]');
  expect(heard).toEqual([[at(1, 0)], [at(1, 0), at(2, 0)], [at(3, 0)]]);
  document.undo();
  document.beginGesture();
  document.apply(wall(1, 0));
  document.cancelGesture();
  expect([document.text.value, document.canUndo.value, document.canRedo.value]).toEqual([
    '["...."]',
    false,
    true,
  ]);
});

test('a burst of typing is one step, and tools wait while the text is broken', () => {
  vi.useFakeTimers();
  const document = new EditorDocument('[[0]]');
  const type = (from: number, insert: string) =>
    document.applyTextEdits([{ from, to: from, insert }], { typing: true });
  type(3, ',');
  type(4, '1');
  vi.advanceTimersByTime(2000);
  type(0, '{');
  vi.useRealTimers();
  expect(document.isUnreadable.value).toBe(true);
  expect(document.doc.value!.storeys[0].grid).toEqual([[0, 1]]);
  expect(document.apply(wall(0, 0)).note).toContain('cannot be read');
  document.undo();
  expect(document.text.value).toBe('[[0,1]]');
  document.undo();
  expect(document.text.value).toBe('[[0]]');
});

test.each([
  ['a lost comma in a row', '\ufeff[\r\n[0, 0 0],\r\n[0, 0, 0]]'],
  ['a name given twice', '{"grid": ["...", "..."], "name": "A", "name": "B"}'],
  ['a glyph that means nothing', '\ufeff{"grid": [\r\n"..?",\r\n"..."]}'],
])('after an edit, %s is still found where loading finds it', (_, text) => {
  const document = new EditorDocument(text);
  expect(document.apply(wall(1, 1)).changes.empty).toBe(false);
  expect(document.problems.value[0].severity).toBe('error');
  expect(document.problems.value).toEqual(loadMap(document.text.value).problems);
});

test('an edit is compiled once for its world and its problems', () => {
  const document = new EditorDocument();
  const compile = vi.spyOn(compiler, 'compile');
  document.apply(edit.mended(edit.setStart(at(1, 1))));
  expect(document.problems.value).toEqual([]);
  expect(compile).toHaveBeenCalledTimes(1);
  compile.mockRestore();
});
