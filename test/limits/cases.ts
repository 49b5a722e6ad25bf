// What is just past each stated limit, and the worst that is within them.
import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { Random } from '../../src/engine/math/random';
import { rows, times, WORST_MAPS } from '../support/worst-maps';

export interface Case {
  /** The command, and the name of the file that it is given. */
  call: [command: string, file: string];
  text(): string | Uint8Array;
  /** The exit code, and what the output must hold. */
  code: 0 | 1;
  says: RegExp;
}

const MB = 1024 * 1024;
const json = JSON.stringify;
const filled = (piece: string) => piece.repeat((30 * MB) / piece.length);
const open = (width: number, height: number) => Array(height).fill('.'.repeat(width));
const SIDES = /limit of 1024 by 1024 cells/;
const CELLS = /limit of (1024 by 1024|4 million) cells/;

function refused(file: string, says: RegExp, text: Case['text']): Case {
  return { call: [file.endsWith('.replay') ? 'replay' : 'check', file], text, code: 1, says };
}

function accepted(text: Case['text'], file = 'a.json'): Case {
  return { call: ['check', file], text, code: 0, says: /: ok, / };
}

/** 4 million cells, of which hardly two stand in like columns. */
function motley(cell: (random: Random) => number, legend = {}) {
  const random = new Random(1);
  const storeys = times(16, () => ({ grid: times(500, () => times(500, () => cell(random))) }));
  storeys[0].grid[0][0] = 0;
  return json({ legend, storeys });
}

const ledges = () =>
  json({
    ceiling: 8,
    legend: {
      ...Object.fromEntries([...'abcdefgh'].map((glyph, i) => [glyph, { floor: i * 0.3 }])),
      E: { floor: 6, thing: { kind: 'exit' } },
    },
    grid: rows(512, 512, (x, y) => (x + y === 1022 ? 'E' : 'hgfedcba'[(x * 3 + y * 5) % 8])),
  });

const picture = (width: number, height: number) =>
  encode({
    width,
    height,
    channels: 1,
    data: Uint8Array.from(lattice(width, height), (n) => (n ? 0 : 255)),
  });

/** Walls with a cell between each two, which makes the most rooms. */
const lattice = (width: number, height: number) =>
  times(width * height, (i) => 1 - ((i % width) % 2) * (Math.floor(i / width) % 2));

const ldtk = (width: number, height: number, entityInstances: object[] = []) =>
  json({
    layerInstances: [
      { __cWid: width, __cHei: height, intGridCsv: lattice(width, height), entityInstances },
    ],
  });

const ogmo = (width: number, height: number) =>
  json({
    layers: [{ gridCellsX: width, gridCellsY: height, grid: lattice(width, height).map(String) }],
  });

const movingAi = (width: number, height: number) =>
  `type octile\nheight ${height}\nwidth ${width}\nmap\n${open(width, height).join('\n')}`;

const named = (count: number, value: unknown) =>
  Object.fromEntries(times(count, (i) => [`own${i}`, value]));

/** The most of each that a map may have, and the fields that it needs. */
const LIMITED_KINDS: Record<string, [most: number, fields: object]> = {
  crate: [5000, {}],
  beam: [500, { toward: 'east' }],
  receiver: [500, {}],
  reflector: [2000, { slant: '/' }],
  logic: [1000, { rule: 'not' }],
};

const BOARD = '#####\n#@$.#\n#####\n\n';

export const CASES: Record<string, Case> = {
  '1025 columns': refused('a.json', SIDES, () => json({ grid: open(1025, 3) })),
  '1025 rows': refused('a.json', SIDES, () => json({ grid: open(3, 1025) })),
  '17 storeys': refused('a.json', /limit of 16 storeys/, () =>
    json({ storeys: Array(17).fill({ grid: ['.'] }) }),
  ),
  'over 4 million cells': refused('a.json', /limit of 4 million cells/, () =>
    json({ storeys: Array(4).fill({ grid: open(1024, 1024) }) }),
  ),
  '20,001 things': refused('a.json', /limit of 20,000 things/, () =>
    json({ grid: ['.'], things: Array(20_001).fill({ kind: 'dot', at: [0, 0] }) }),
  ),
  'a million things from the legend': refused('a.json', /limit of 20,000 things/, () =>
    json({ legend: { '.': { thing: { kind: 'gem' } } }, grid: open(1024, 1024) }),
  ),
  ...Object.fromEntries(
    Object.entries(LIMITED_KINDS).map(([kind, [most, fields]]) => [
      `one ${kind} too many`,
      refused(
        'a.json',
        new RegExp(`limit of ${most.toLocaleString('en')} things of the kind`),
        () =>
          json({
            grid: open(100, 52),
            things: times(most + 1, (i) => ({
              kind,
              ...fields,
              at: [i % 100, 1 + Math.floor(i / 100)],
            })),
          }),
      ),
    ]),
  ),
  '101 items': refused('a.json', /limit of 100 /, () =>
    json({
      grid: ['..'],
      things: times(101, (i) => ({ kind: 'item', name: `i${i}`, at: [1, 0] })),
    }),
  ),
  '101 textures': refused('a.json', /100 textures/, () =>
    json({ grid: ['.'], textures: named(101, { image: 'a.png' }) }),
  ),
  '101 sounds': refused('a.json', /100 sounds/, () =>
    json({ grid: ['.'], sounds: named(101, 'a.wav') }),
  ),
  'a game of 1,001 rooms': refused('game.json', /1,?000/, () =>
    json({ game: 'a', rooms: times(1001, (i) => `${i}.json`) }),
  ),
  'a style on 1024 by 1024': accepted(() => json({ style: 'manor', grid: open(1024, 1024) })),
  '20,001 shapes': refused('a.json', /limit of 20,000 shapes/, () =>
    json({ grid: ['.'], shapes: Array(20_001).fill({ form: 'column', at: [0, 0] }) }),
  ),
  'a million shapes from the legend': refused('a.json', /limit of 20,000 shapes/, () =>
    json({ legend: { '.': { shape: { form: 'column' } } }, grid: open(1024, 1024) }),
  ),
  '20,000 long walls': refused('a.json', /limit of 200,000 pieces/, () =>
    json({
      grid: open(1024, 1024),
      shapes: times(20_000, (i) => ({ form: 'wall', from: [0, i % 1000], to: [1023, i % 1000] })),
    }),
  ),
  '20,000 long railings outside the grid': refused('a.json', /limit of 1 million cells/, () =>
    json({
      grid: ['.'],
      shapes: Array(20_000).fill({ form: 'railing', from: [0, -0.4], to: [1024, -0.4] }),
    }),
  ),
  '1,001 shapes in one cell': refused('a.json', /limit of 1,000 pieces/, () =>
    json({ grid: ['..'], shapes: Array(1001).fill({ form: 'column', at: [1, 0] }) }),
  ),
  '1,001 areas': refused('a.json', /limit of 1,000 areas/, () =>
    json({ grid: ['.'], areas: Array(1001).fill({ from: [0, 0], to: [0, 0] }) }),
  ),
  '1,000 areas of a million cells': refused('a.json', /limit of 8 million cells/, () =>
    json({ grid: open(1024, 1024), areas: Array(1000).fill({ from: [0, 0], to: [1023, 1023] }) }),
  ),
  'a chain of 90,000 entries, each like the next': accepted(() =>
    json({
      grid: [[1]],
      legend: Object.fromEntries(times(90_000, (i) => [i + 1, { like: i < 89_999 ? i + 2 : '.' }])),
    }),
  ),
  '33 MB': refused('a.json', /limit of 32 MB/, () => `[[0]]${' '.repeat(33 * MB)}`),
  '30 MB of [': refused('a.json', /limit of 64 deep/, () => filled('[')),
  '30 MB of [ in a program': refused('a.js', /limit of 64 deep/, () => `map = ${filled('[')}`),
  '30 MB of one list': refused('a.json', CELLS, () => `[${filled('0,')}0]`),
  '30 MB of one list under "grid"': refused('a.json', CELLS, () => `{"grid":[${filled('0,')}0]}`),
  '30 MB of empty rows': refused('a.json', CELLS, () => `[${filled('[],')}[]]`),
  '30 MB of empty things': refused(
    'a.json',
    /limit of 20,000 things/,
    () => `{"grid":["."],"things":[${filled('{},')}{}]}`,
  ),
  '30 MB of # on one line': refused('a.txt', SIDES, () => filled('#')),
  '30 MB of short lines': refused('a.txt', SIDES, () => filled('#.#\n')),
  '30 MB of escaped quotes': refused('a.txt', SIDES, () => `x{"${filled('\\"')}`),
  '30 MB of escaped apostrophes': refused('a.txt', SIDES, () => `x{${filled("\\'")}`),
  '30 MB of fences': refused('a.txt', /limit of 100,000 lines/, () => filled('```\n')),
  '30 MB of spaces': refused('a.txt', /limit of 4 million spaces/, () => filled(' ')),
  '30 MB of CSV on one line': refused('a.csv', SIDES, () => filled('1,0,')),
  '30 MB of CSV': refused('a.csv', SIDES, () => filled(`${'1,0,'.repeat(1000)}1\n`)),
  'a Tiled layer that unpacks to 256 MB': refused('a.tmj', CELLS, () => {
    const data = deflateSync(Buffer.alloc(256 * MB), { level: 1 }).toString('base64');
    const size = { width: 8192, height: 8192 };
    const layer = { type: 'tilelayer', encoding: 'base64', compression: 'zlib', data, ...size };
    return json({
      tilewidth: 8,
      tileheight: 8,
      orientation: 'orthogonal',
      ...size,
      layers: [layer],
    });
  }),
  'a picture 1025 wide': refused('a.png', SIDES, () => picture(1025, 3)),
  'a small picture that unpacks to 256 MB': refused('a.png', /damaged/, () => {
    const [whole, packed] = [picture(3, 3), deflateSync(Buffer.alloc(256 * MB), { level: 1 })];
    const head = Buffer.from('....IDAT');
    head.writeUInt32BE(packed.length);
    return Buffer.concat([
      whole.subarray(0, 33),
      head,
      packed,
      Buffer.alloc(4),
      whole.subarray(-12),
    ]);
  }),
  'an LDtk level 1025 wide': refused('a.ldtkl', SIDES, () => ldtk(1025, 3)),
  '20,001 LDtk entities': refused('a.ldtkl', /limit of 20,000 things/, () =>
    ldtk(3, 3, Array(20_001).fill({})),
  ),
  'an Ogmo level 1025 high': refused('a.json', SIDES, () => ogmo(3, 1025)),
  'a MovingAI map 1025 wide': refused('a.map', SIDES, () => movingAi(1025, 3)),
  'a Sokoban row that unfolds past 1024': refused(
    'a.sok',
    SIDES,
    () => `${'99#'.repeat(11)}|#@$.#|5#`,
  ),
  '10,001 Sokoban levels': refused('a.sok', /limit of 10,000 levels/, () => BOARD.repeat(10_001)),
  '30 MB of Sokoban levels': refused('a.sok', /limit of 100,000 lines/, () => filled(BOARD)),
  'a tick over 24 hours': refused('a.replay', /24 hours/, () => 'map room.json\nwait 5184001'),
  '30 MB of waits': refused('a.replay', /24 hours/, () => `map room.json\n${filled('wait 9\n')}`),
  'a replay of 33 MB': refused('a.replay', /limit of 32 MB/, () => '\n'.repeat(33 * MB)),

  '10,001 steps': refused(
    'a.replay',
    /limit of 10,000 steps/,
    () => `map room.json\n${'face 90\n'.repeat(10_001)}`,
  ),
  '1,001 pictures': refused(
    'a.replay',
    /limit of 1,000 pictures/,
    () => `map room.json\n${'expect picture a.png\n'.repeat(1001)}`,
  ),
  'a name of 30 MB': refused(
    'a.replay',
    /limit of 2,000 characters/,
    () => `map room.json\nuse ${filled('a')}`,
  ),
  '10,000 steps, which is allowed': {
    call: ['replay', 'a.replay'],
    text: () => `| [[0, 0, 0, 0]]\n${'go to 3 0\ngo to 0 0\n'.repeat(5000)}`,
    code: 0,
    says: /: ok, /,
  },

  '24 hours, a line to a tick': {
    call: ['replay', 'a.replay'],
    text: () => `map room.json\n${'use\n'.repeat(5_184_000)}`,
    code: 0,
    says: /a\.replay/,
  },
  '4 million numbers in 32 MB': accepted(() => {
    const row = `[${'0,'.padEnd(8).repeat(999)}1]`;
    return `{"storeys":[${Array(4).fill(`{"grid":[${Array(1000).fill(row)}]}`)}]}`;
  }),
  'a CSV of 1024 by 1024': accepted(() => `${'1,0,'.repeat(511)}0,1\n`.repeat(1024), 'a.csv'),
  'a picture of 1024 by 1024': accepted(() => picture(1024, 1024), 'a.png'),
  'an LDtk level of 1024 by 1024': accepted(() => ldtk(1024, 1024), 'a.ldtkl'),
  'an Ogmo level of 1024 by 1024': accepted(() => ogmo(1024, 1024)),
  'a MovingAI map of 1024 by 1024': accepted(() => movingAi(1024, 1024), 'a.map'),
  '10,000 Sokoban levels': accepted(() => BOARD.repeat(10_000), 'a.sok'),
  '16 storeys of random walls': accepted(() => motley((random) => random.between(0, 16))),
  '16 storeys of random air': accepted(() =>
    motley(
      (random) => random.between(0, 16),
      Object.fromEntries(times(16, (i) => [i + 1, { floor: i / 20 }])),
    ),
  ),
  '16 storeys of 9,000 heights': refused('a.json', /limit of 1 million different layers/, () =>
    motley(
      (random) => random.between(1, 9000),
      Object.fromEntries(times(9000, (i) => [i + 1, { floor: i / 10_000 }])),
    ),
  ),
  'a legend of 2 million entries': refused(
    'a.json',
    /limit of 100,000 entries/,
    () => `{"grid":[[0]],"legend":{${times(2_000_000, (i) => `"${i + 1}":{}`)}}}`,
  ),
  '30 MB of line ends': accepted(() => `[[0]]${filled('\n')}`),
  '512 by 512 ledges, checked': accepted(ledges),
  '512 by 512 ledges, solved': { call: ['solve', 'a.json'], text: ledges, code: 1, says: /limit/ },
  ...Object.fromEntries(
    Object.entries(WORST_MAPS).map(([name, map]) => [name, accepted(() => json(map()))]),
  ),
};
