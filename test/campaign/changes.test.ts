import { expect, test } from 'vitest';
import { corridor, worldOf } from '../engine/solve/support';
import { canDo } from './can-do';
import { changed, jammed, walledUp } from './changes';

const things = [
  { kind: 'switch', at: [2, 1], targets: 'gate' },
  { kind: 'door', at: [3, 1], name: 'gate' },
  { kind: 'secret', at: [5, 1] },
  { kind: 'key', at: [6, 1], color: 'red' },
  { kind: 'door', at: [7, 1], needs: 'red' },
  { kind: 'exit', at: [9, 1] },
];
const text = corridor('.........', {}, { things });
const ids = things.map(({ kind, at }) => `${kind}@${at},0`);
const possibleAfter = (change) =>
  ids.filter((id) => isPossible(worldOf(changed(text, change)), id));
const isPossible = (world, id) => world.things.some((thing) => thing.id === id) && canDo(world, id);

test.each(ids)('jamming %s stops it and all that follows, and nothing before', (id) => {
  expect(possibleAfter(jammed(id))).toEqual(ids.slice(0, ids.indexOf(id)));
});

test('a new wall stops what lies beyond it', () => {
  expect(possibleAfter(walledUp([8, 1]))).toEqual(ids.slice(0, -1));
});
