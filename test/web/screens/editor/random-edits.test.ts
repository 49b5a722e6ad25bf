import fc from 'fast-check';
import { expect } from 'vitest';
import * as edit from '../../../../src/engine/edit';
import { loadMap } from '../../../../src/engine/map/load';
import { EditorDocument } from '../../../../src/web/screens/editor/document';
import { region, at } from '../../../engine/edit/support';
import { sampledTest } from '../../../support/sampled';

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

sampledTest(
  'mixed edits keep every comment, mean what they should, and undo to the same bytes',
  { few: 12, all: 30 },
  (cases) => {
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
      { seed: 7, numRuns: cases, endOnFailure: true },
    );
  },
);
