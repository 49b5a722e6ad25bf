import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import * as edit from '../../../../src/engine/edit';
import * as compiler from '../../../../src/engine/map/compile';
import { loadMap } from '../../../../src/engine/map/load';
import { EditorDocument } from '../../../../src/web/screens/editor/document';
import { region, at } from '../../../engine/edit/support';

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

const TEXTS = [
  '// c1\n[[0,0,0, /* c2 */ 0], // c3\n [0,1,0,0],[0,0,0,0] // c4\n]',
  '\ufeff{ // c1\r\n\t"legend": { /* c2 */ },\r\n\t"grid": [\r\n\t\t"....", // c3\r\n\t\t[0, 0, // c4\r\n 1, 0,],\r\n\t\t"....",\r\n\t],\r\n\t"things": [ // c5\r\n\t],\r\n}',
  '{"things":[{"kind":"plate", // c1\n"at":[1,/* c2 */1]} /* c3 */ ,{"kind":"door","at":[2,1]}\n,{"kind":"gem","at":[0,0]} // c4\n],"storeys":[{"grid":["....","....","...."]}/* c5\n*/],"start":{"at":[0,2]}}',
];
const cell = fc.tuple(fc.nat(3), fc.nat(2)).map(([x, y]) => at(x, y));
const margin = fc.integer({ min: -1, max: 2 });
const listed = fc.record({ listed: fc.nat(2) });
type Step = [edit.Operation, ((after: edit.Draft, before: edit.Draft) => void)?];
const step = fc.oneof(
  fc
    .tuple(cell, fc.constantFrom({}, { wall: 'teal' }, { floor: 0.5 }, { thing: { kind: 'gem' } }))
    .map(([c, meaning]): Step => [
      edit.paintCells([c], { meaning }),
      (after) => expect(edit.meaningAt(after, c)).toEqual(meaning),
    ]),
  fc
    .tuple(cell, fc.constantFrom('plate', 'door', 'gem'))
    .map(([c, kind]): Step => [
      edit.addThing(c, { kind }),
      (after, before) =>
        expect(edit.thingsAt(after, c)).toHaveLength(edit.thingsAt(before, c).length + 1),
    ]),
  fc
    .record({ north: margin, east: margin, south: margin, west: margin })
    .map((m): Step => [
      edit.resize(m),
      (after, { width, height }) =>
        expect([after.width, after.height]).toEqual([
          width + m.west + m.east,
          height + m.north + m.south,
        ]),
    ]),
  listed.map((ref): Step => [
    edit.removeThing(ref),
    (after, before) => expect(after.doc.things).toHaveLength(before.doc.things.length - 1),
  ]),
  fc
    .tuple(listed, cell)
    .map(([ref, c]): Step => [
      edit.moveThing(ref, c),
      (after) => expect(edit.thingOf(after, ref)!.cell).toEqual(c),
    ]),
  fc.tuple(listed, listed).map(([a, b]): Step => [edit.addWire(a, b)]),
  cell.map((c): Step => [edit.moveRegion(region(1, 1, 2, 1), c)]),
  cell.map((c): Step => [
    (draft) => edit.pasteClip(edit.turnClip(edit.copyRegion(draft, region(0, 0, 3, 2))), c)(draft),
  ]),
  cell.map((c): Step => [edit.setStart(c)]),
  cell.map((c): Step => [edit.addPortal({ cell: c, side: 'east' }, { cell: c, side: 'west' })]),
  fc.constantFrom<Step>(
    [edit.addStorey()],
    [edit.removeStorey(0)],
    [edit.setField(['things'], undefined)],
    [edit.setField(['start'], { heading: 90 })],
  ),
);

test('mixed edits keep every comment, mean what they should, and undo to the same bytes', () => {
  const comments = (text: string) => text.match(/\/[/*] c\d/g)!.sort();
  fc.assert(
    fc.property(
      fc.constantFrom(...TEXTS),
      fc.array(fc.tuple(step, fc.boolean()), { minLength: 20, maxLength: 25 }),
      (text, steps) => {
        const document = new EditorDocument(text);
        let mirrored = text;
        document.subscribe(({ changes }) => (mirrored = edit.applied(mirrored, changes)));
        for (const [[operation, check], beginsGesture] of steps) {
          if (beginsGesture) document.beginGesture();
          const before = document.draft.value!;
          const { changes, note = '' } = document.apply(operation);
          expect(note).not.toContain('cannot be read');
          const after = edit.readDraft(mirrored)!;
          expect(document.draft.value).toEqual(after);
          expect(document.problems.value).toEqual(loadMap(mirrored).problems);
          expect(after.isWhole).toBe(true);
          expect(comments(mirrored)).toEqual(comments(text));
          if (text.includes('\r')) expect(mirrored).not.toMatch(/[^\r]\n/);
          if (!changes.empty) check?.(after, before);
        }
        document.endGesture();
        const last = mirrored;
        while (document.canUndo.value) document.undo();
        expect([document.text.value, mirrored]).toEqual([text, text]);
        while (document.canRedo.value) document.redo();
        expect(document.text.value).toBe(last);
      },
    ),
    { seed: 7, numRuns: 30, endOnFailure: true },
  );
}, 30_000);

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
