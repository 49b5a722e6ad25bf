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
  const { numbers, said } = imported(source, { layer: 'floor', open: ['0'] });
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

const layer = (name: string, data: string, more = '') =>
  `<layer name="${name}" width="5" height="3" ${more}><data encoding="csv">${data}</data></layer>`;
const HALL = '1,1,1,1,1,1,0,0,0,1,1,1,1,1,1';
const SPECK = '0,0,0,0,0,0,0,3,0,0,0,0,0,0,0';
const tmx = (...parts: string[]) =>
  `<map orientation="orthogonal" tilewidth="16" tileheight="16">${parts.join('')}</map>`;
const colored = (type: string, x: number, color: string) =>
  `<object type="${type}" x="${x}" y="24"><properties><property name="color" type="color" value="${color}"/></properties></object>`;

test('colours have their alpha first', () => {
  const objects = [
    colored('lamp', 24, '#ff0000ff'),
    colored('key', 40, '#ff0000ff'),
    colored('door', 56, '#ff0000ff'),
  ];
  const { doc } = imported(
    tmx(layer('walls', HALL), `<objectgroup>${objects.join('')}</objectgroup>`),
  );
  expect(doc.things.map(({ fields }) => fields)).toMatchObject([
    { color: '#0000ff' },
    { color: 'blue' },
    { needs: 'blue' },
  ]);
});

test.each([
  ['one named coll', [layer('south', SPECK), layer('coll', HALL)]],
  [
    'a collision layer before one named walls',
    [layer('walls', SPECK), layer('Ground collision', HALL)],
  ],
  ['not one of collectibles', [layer('main', HALL), layer('collectibles', SPECK)]],
  ['not a hidden one', [layer('old walls', SPECK, 'visible="0"'), layer('main', HALL)]],
  [
    'not one in a hidden group',
    [`<group visible="0">${layer('walls', SPECK)}</group>`, layer('main', HALL)],
  ],
  ['a hidden collision layer', [layer('main', SPECK), layer('collision', HALL, 'visible="0"')]],
  ['the only one, with a tile for its floor', [layer('ground', HALL.replaceAll('0', '5'))]],
])('the layer of the walls is %s', (_, layers) => {
  expect(imported(tmx(...layers)).plan).toEqual(['#####', '#...#', '#####']);
});

test('the objects of a hidden layer are left out', () => {
  const old =
    '<objectgroup name="old" visible="0"><object type="exit" x="24" y="24"/></objectgroup>';
  const { doc, said } = imported(tmx(layer('walls', HALL), old));
  expect(doc.things).toEqual([]);
  expect(said).toContain('hidden: "old"');
});

test('an object that is named as the start is the start, whatever its class', () => {
  const objects =
    '<object name="rat" type="spawn" x="24" y="24"/><object name="player-start" type="Place" x="56" y="24"/>';
  expect(
    imported(tmx(layer('walls', HALL), `<objectgroup>${objects}</objectgroup>`)).doc.start,
  ).toMatchObject({ at: [3, 1] });
});

test('a layer may be pasted alone', () => {
  expect(imported(layer('walls', HALL)).plan).toEqual(['#####', '#...#', '#####']);
});
