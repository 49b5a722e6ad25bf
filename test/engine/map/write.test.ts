import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { writeMap } from '../../../src/engine/map/write';

const examples = readdirSync('maps/examples').filter((name) => name.endsWith('.json'));

test.each(['starter.json', ...examples.map((name) => `examples/${name}`)])(
  '%s is the same world once written, and writing it again changes nothing',
  (name) => {
    const before = loadMap(readFileSync(`maps/${name}`, 'utf8'));
    const text = writeMap(before.doc!);
    const after = loadMap(text);
    expect(after.world).toEqual(before.world);
    expect(writeMap(after.doc!)).toBe(text);
  },
);

test('each row, entry and thing has a line, and defaults are left out', () => {
  const text = writeMap({
    version: 1,
    name: 'A "room"',
    ceiling: 2,
    legend: { ',': { floor: 0, ceiling: 1 }, o: { ceiling: 2, thing: [{ kind: 'gem' }] } },
    storeys: [{ z: 0, grid: ['.,', 'o.'] }],
    things: [{ kind: 'dot', size: 0.1, height: 0.2, at: [0, 0] }],
    portals: [],
  });
  expect(text).toBe(`{
  "name": "A \\"room\\"",
  "ceiling": 2,
  "legend": {
    ",": { "ceiling": 1 },
    "o": { "thing": { "kind": "gem" } }
  },
  "storeys": [
    { "grid": [
      ".,",
      "o."
    ] }
  ],
  "things": [
    { "kind": "dot", "at": [0, 0], "height": 0.2 }
  ]
}
`);
});

test('a bare matrix stays one, with its columns lined up', () => {
  expect(writeMap(loadMap('[[0,12],[1,0]]').doc!)).toBe('[\n  [ 0, 12],\n  [ 1,  0]\n]\n');
});
