import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { imported, refusal } from './support';

// A tileset is kept as .xml, since tools take .tsx for TypeScript.
const read = (name: string) =>
  readFileSync(new URL(`tiled/${name.replace('.tsx', '.xml')}`, import.meta.url), 'utf8');
const expected = JSON.parse(read('expected.json'));
const THINGS = [
  { kind: 'key', name: 'brass key', at: [4, 7], fields: { color: 'yellow' } },
  { kind: 'door', name: 'brass door', at: [5, 3], fields: { needs: 'yellow' } },
  { kind: 'exit', name: 'way out', at: [10, 7] },
];

test.each([
  'array.json',
  'base64.json',
  'base64-zlib.json',
  'base64-gzip.json',
  'infinite.json',
  'group.json',
  'external-tsx.json',
  'external-tsj.json',
  'trap-layer-offset.json',
  'trap-object-alignment.json',
  'trap-template.json',
  'room.tmx',
])('%s gives the room', (fileName) => {
  const { numbers, doc, choices } = imported(read(fileName), { fileName, readBeside: read });
  expect(numbers).toEqual(expected.walls);
  expect(doc).toMatchObject({
    name: 'Two rooms and a cellar',
    start: { at: [1, 2], heading: 90 },
    things: THINGS,
  });
  expect(choices).toEqual({});
});

test.each(['room_walls.csv', 'infinite_walls.csv'])('%s gives the walls', (fileName) => {
  expect(imported(read(fileName), { fileName }).numbers).toEqual(expected.walls);
});

test('what cannot be read names the setting that mends it', () => {
  expect(refusal(read('base64-zstd.json'))).toMatch(/zstd.*Tile Layer Format/);
  expect(refusal(read('trap-template.json'))).toMatch(/"key.tx".*Detach templates/);
  expect(imported(read('external-tsx.json')).said).toMatch(/"all.tsx".*Embed tilesets/);
});

test.each(['hexagonal', 'isometric', 'staggered', 'oblique'])('%s is refused by name', (name) => {
  for (const file of ['array.json', 'room.tmx'])
    expect(refusal(read(file).replace('orthogonal', name))).toContain(name);
});

test.each(['../key.tx', '/key.tx', 'a/../../key.tx', 'C:/key.tx'])('%s is never read', (path) => {
  const asked: string[] = [];
  const readBeside = (name: string) => (asked.push(name), read('key.tx'));
  expect(refusal(read('trap-template.json').replace('key.tx', path), { readBeside })).toContain(
    'not at hand',
  );
  expect(asked).toEqual([]);
});

test('"class" stands for "type", and another layer can be chosen', () => {
  const source = read('array.json').replace(/"type":"(start|key|door|exit)"/g, '"class":"$1"');
  expect(imported(source).doc.things).toMatchObject(THINGS);
  const { numbers, said } = imported(source, { layer: 'floor' });
  expect(numbers[1].slice(0, 3)).toEqual([0, 4, 4]);
  expect(said).toMatch(/in a wall.*"brass key"/);
});

test('a key of a colour that is not ours still opens its door', () => {
  const { doc, said } = imported(read('room.tmx').replaceAll('yellow', 'brass'));
  expect(doc.things.slice(0, 2)).toMatchObject([
    { fields: { color: 'red' } },
    { fields: { needs: 'red' } },
  ]);
  expect(said).toContain('"brass" is made red');
});

test('a layer that unpacks to more than its size is refused', () => {
  const map = JSON.parse(read('base64-zlib.json'));
  map.layers[1].data = deflateSync(Buffer.alloc(50_000_000)).toString('base64');
  expect(refusal(JSON.stringify(map))).toContain('is damaged');
  map.layers[1].width = 1025;
  expect(refusal(JSON.stringify(map))).toContain('1024 by 1024');
});

test('damaged files are refused at the damage', () => {
  expect(refusal(read('room.tmx').replace('</properties>', '</props>'))).toMatch(
    /^5:\d+ This XML is damaged/,
  );
  expect(refusal(read('array.json').replace('"height":9', '"height" 9'))).toMatch(
    /^2:\d+ A colon is missing/,
  );
  expect(refusal(read('all.tsx'))).toContain('not its tileset');
});
