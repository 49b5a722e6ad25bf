import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { importPicture } from '../../../src/engine/import/picture';
import { imported, PLAN } from './support';

const [BLACK, WHITE, RED, GREEN] = [
  [0, 0, 0],
  [255, 255, 255],
  [200, 0, 0],
  [0, 150, 0],
];

function png(rows: string[], colors: Record<string, number[]>, more = {}) {
  const data = Uint8Array.from([...rows.join('')].flatMap((cell) => colors[cell]));
  const channels = Object.values(colors)[0].length;
  return encode({ width: rows[0].length, height: rows.length, channels, data, ...more });
}

const refusal = (bytes: Uint8Array) => importPicture(bytes).problems[0].message;
const BITS = Uint8Array.from(
  PLAN,
  (row) =>
    parseInt(
      row.replace(/./g, (c) => (c === '#' ? '0' : '1')),
      2,
    ) << 3,
);

test.each([
  ['black on white', png(PLAN, { '#': BLACK, '.': WHITE })],
  ['white on black', png(PLAN, { '#': WHITE, '.': BLACK })],
  ['red on green', png(PLAN, { '#': RED, '.': GREEN })],
  [
    'walls of two colours',
    png(['##rr#', 'r...#', '#.r.#', '#####'], { '#': WHITE, r: RED, '.': BLACK }),
  ],
  ['a marked pixel', png(['#####', '#..r#', '#.#.#', '#####'], { '#': BLACK, r: RED, '.': WHITE })],
  ['on nothing', png(PLAN, { '#': [0, 0, 0, 255], '.': [0, 0, 0, 0] })],
  ['grey', png(PLAN, { '#': [40], '.': [220] })],
  ['a palette', png(PLAN, { '#': [1], '.': [0] }, { palette: [WHITE, RED] })],
  ['one bit to a pixel', encode({ width: 5, height: 4, channels: 1, depth: 1, data: BITS })],
])('%s', (_, bytes) => {
  expect(imported(bytes).plan).toEqual(PLAN);
});

test('a building on a margin starts inside, in either colour', () => {
  const rows = ['.......', '.#####.', ...Array(3).fill('.#...#.'), '.#####.', '.......'];
  for (const [wall, floor] of [
    [BLACK, WHITE],
    [WHITE, BLACK],
  ]) {
    const bytes = png(rows, { '#': wall, '.': floor });
    expect(imported(bytes)).toMatchObject({ plan: rows, doc: { start: { at: [2, 2] } } });
  }
});

test('one pale line on a dark ground may be a wall or a passage, so the colour is asked for', () => {
  const rows = ['.......', '.......', '.#####.', '...#...', '...#...', '.......', '.......'];
  const bytes = png(rows, { '#': WHITE, '.': BLACK });
  expect(refusal(bytes)).toContain('No value is plainly the floor');
  expect(importPicture(bytes).choices.open?.among).toEqual(['#000000', '#ffffff']);
  expect(imported(bytes, { open: ['#000000'] }).plan).toEqual(rows);
});

test('a small pale room in dark rock is the floor', () => {
  const rows = ['#####', '##..#', '##..#', '#####'];
  expect(imported(png(rows, { '#': BLACK, '.': WHITE })).plan).toEqual(rows);
});

test('the open colour can be chosen', () => {
  const bytes = png(PLAN, { '#': BLACK, '.': WHITE });
  expect(imported(bytes).choices.open).toEqual({
    among: ['#000000', '#ffffff'],
    chosen: ['#ffffff'],
  });
  expect(imported(bytes, { open: ['#000000'] }).plan[1]).toBe('.###.');
});

test('a photograph is refused', () => {
  const data = Uint8Array.from({ length: 400 }, (_, i) => i);
  expect(refusal(encode({ width: 20, height: 20, channels: 1, data }))).toContain('photograph');
});

test('a strip of tiles is refused', () => {
  const strip = png(Array(4).fill('aaabbbcccddd'), { a: RED, b: GREEN, c: WHITE, d: BLACK });
  expect(refusal(strip)).toContain('No value is plainly the floor');
  const onWhite = png(Array(4).fill('ccccaabbddcc'), { a: RED, b: GREEN, c: WHITE, d: BLACK });
  expect(refusal(onWhite)).toContain('encloses no room');
});

test('a large picture is refused from its header', () => {
  const header = Buffer.from(png(PLAN, { '#': BLACK, '.': WHITE }).subarray(0, 33));
  header.writeUInt32BE(4000, 16);
  expect(refusal(header)).toContain('4000 by 4 pixels, over the limit of 1024 by 1024');
});

test('a picture that unpacks to more than its size is refused', () => {
  const whole = png(PLAN, { '#': BLACK, '.': WHITE });
  const packed = deflateSync(Buffer.alloc(5_000_000));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(packed.length);
  const parts = [
    whole.subarray(0, 33),
    length,
    Buffer.from('IDAT'),
    packed,
    Buffer.alloc(4),
    whole.subarray(-12),
  ];
  expect(refusal(Buffer.concat(parts))).toContain('damaged');
});
