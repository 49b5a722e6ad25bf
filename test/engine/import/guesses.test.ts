import { describe, expect, test } from 'vitest';
import { WHAT_IS_READ } from '../../../src/engine/import/job';
import { imported, PLAN, refusal, ROOM, rowsIn, savings, table } from './support';

const json = JSON.stringify;
/** A table from rows of digits. */
const csv = (rows: string) =>
  rows
    .split(' ')
    .map((row) => [...row].join())
    .join('\n');
const planOf = (rows: string, walls: RegExp) =>
  rows.split(' ').map((row) => row.replace(/./g, (cell) => (walls.test(cell) ? '#' : '.')));

describe('levels', () => {
  const CELL = [
    [1, 1, 1],
    [1, 0, 1],
    [1, 1, 1],
  ];
  const [first, second] = [json(ROOM), json(CELL)];
  const [drawn, cell] = [PLAN.join('\n'), '###\n#.#\n###'];

  test.each([
    ['drawings', `${drawn}\n\n${cell}`, ['Level 1', 'Level 2']],
    ['drawings with titles', `; Hall\n${drawn}\n; 2\n${cell}`, ['Hall', '2']],
    ['tables', `${table(',')}\n${CELL.join('\n')}`, ['Level 1', 'Level 2']],
    [
      'tables with titles',
      `The hall,,,,\n${table(',')},,,,\nThe loft,,,,\n${CELL.join('\n')}`,
      ['The hall', 'The loft'],
    ],
    ['tables with sizes', `4 5\n${table(' ')}\n3 3\n1 1 1\n1 0 1\n1 1 1`, ['4 5', '3 3']],
    ['a list of matrices', `const all = [${first}, ${second}];`, ['Level 1', 'Level 2']],
    ['numbered names', `level1 = ${first}\nlevel2 = ${second}`, ['level1', 'level2']],
    [
      'JSON',
      `{"levels": [{"name": "Hall", "map": ${first}}, {"name": "Loft", "map": ${second}}]}`,
      ['Hall', 'Loft'],
    ],
    ['JSON by name', `{"maps": {"hall": ${first}, "loft": ${second}}}`, ['hall', 'loft']],
    ['long strings', `levels = [\`\n${drawn}\n\`, \`\n${cell}\n\`]`, ['Level 1', 'Level 2']],
  ])('%s', (_, source, among) => {
    for (const text of savings(source)) {
      const { plan, choices, said } = imported(text);
      expect(plan).toEqual(PLAN);
      expect(choices).toEqual({ level: { among, chosen: 1 } });
      expect(said).toMatch(/first of 2 levels.*--level/);
      expect(imported(text, { level: 2 }).plan).toEqual(['###', '#.#', '###']);
      expect(refusal(text, { level: 3 })).toContain('no level 3. Use a number from 1 to 2');
    }
  });

  test('two of one size are told apart by their walls', () => {
    expect(imported(`${drawn}\n\n${drawn}`).plan).toEqual(PLAN);
  });

  test('the empty rows round a field stay with their level', () => {
    const field = ',,,,\n,1,,,\n,,,1,\n1,,,,';
    for (const level of [1, 2])
      expect(imported(`Hall\n${field}\n\nLoft\n${field}`, { level }).plan).toEqual([
        '.....',
        '.#...',
        '...#.',
        '#....',
      ]);
  });

  test('a matrix of any level can be asked for by name', () => {
    expect(imported(`map1 = ${first}\nmap2 = ${second}`, { layer: 'map2' }).numbers).toEqual(CELL);
  });

  test.each([table(','), first])('one map has only level 1', (source) => {
    expect(imported(source, { level: 1 }).plan).toEqual(PLAN);
    expect(refusal(source, { level: 2 })).toContain('this file holds one map');
  });
});

describe('the start', () => {
  test.each([
    { player: { start: { x: 3.5, y: 2.5 } } },
    { player: { x: 3, y: 2, health: 9 } },
    { player_start: [3, 2] },
    { spawn: { row: 2, col: 3 } },
    { startX: '3', startY: '2' },
    { start: [2, 3] },
    { Player: { Start: { Row: 2, Col: 3 } } },
    { player_start: [3.5, 2.5, 90] },
    { player: { position: { x: 3, y: 0, z: 2 } } },
    {
      objects: [
        { Type: 'rat', target: 'player', x: 1, y: 1 },
        { Type: 'marker', name: 'player-start', x: 3, y: 2 },
      ],
    },
    {
      entities: [
        { type: 'rat', x: 1, y: 1 },
        { type: 'player', position: [3, 2] },
      ],
    },
  ])('is given by %j', (fields) => {
    expect(imported(json({ ...fields, map: ROOM })).doc.start).toMatchObject({ at: [3, 2] });
  });

  test('is given by a tuple with no brackets', () => {
    const { doc } = imported(`PLAYER_POS = 3.5, 2.5\nmini_map = ${json(ROOM)}`);
    expect(doc.start).toMatchObject({ at: [3, 2] });
  });

  test('is that of the chosen level', () => {
    const levels = [1, 3].map((x) => ({ start: [x, 2], map: ROOM }));
    expect(imported(json({ levels }), { level: 2 }).doc.start).toMatchObject({ at: [3, 2] });
  });

  test('is left out if it is in a wall', () => {
    const { doc, said } = imported(`const player = { x: 96, y: 64 };\nconst map = ${json(ROOM)};`);
    expect(doc.start).toBeUndefined();
    expect(said).toContain('outside the map: the start at 96, 64');
  });

  test.each([
    ['a margin', '0000000 0111110 0100010 0100010 0111110 0000000', [2, 2]],
    ['a margin and a gap', '0000000 0111110 0100010 0100010 0110110 0000000', [2, 2]],
    ['cut corners', '01110 11011 10001 11011 01110', [2, 1]],
    ['a sealed pocket', '11111111 10100001 11100001 10000001 11111111', [3, 1]],
    ['an open field', '00000 00100 00000 01000', undefined],
  ])('with %s is inside', (_, rows, at) => {
    const { doc, plan } = imported(csv(rows));
    expect(plan).toEqual(planOf(rows, /1/));
    expect(doc.start?.at).toEqual(at);
  });
});

test.each([
  ['a maze of 1 with walls of 0', '0000000 1111010 0101010 0101110 0100011 0000000', /0/],
  [
    'a maze of 1 with a loop',
    '000000000 011111110 010001010 010111010 010100010 010111110 000000000',
    /0/,
  ],
  ['a room of 1 in rock with a stray letter', 'q000000 0111110 0110110 0111110 0000000', /[0q]/],
  ['a room of 1 with a pillar of 0', '0000000 0111110 0110110 0111110 0000000', /0/],
  [
    'rooms of 1 in rock of 0',
    '000000000 011100000 011100000 011111100 000011100 000011100 000000000 000000000',
    /0/,
  ],
  [
    'two rooms of 1 in much rock of 0',
    [
      ...Array(4).fill('0'.repeat(16)),
      '0111100000000000',
      '0111111111100000',
      '0111100011100000',
      '0000000011100000',
      ...Array(4).fill('0'.repeat(16)),
    ].join(' '),
    /0/,
  ],
  ['a boulder in a field', '0000000 0000000 0011100 0011100 0011100 0000000 0000000', /1/],
  ['a floor of 2', '11111 12221 12121 11111', /1/],
  ['a floor of 1 in walls of 2, in a void', '0000000 0222220 0211120 0211120 0222220 0000000', /2/],
  ['a field in a margin of 1', '1111111 1000001 1000001 1000001 1111111', /1/],
  [
    'a field in a broad margin of 1 with a gate',
    [
      '0'.repeat(14),
      ...Array(2).fill('01111111111110'),
      ...Array(8).fill('01100000000110'),
      ...Array(2).fill('01111001111110'),
      '0'.repeat(14),
    ].join(' '),
    /1/,
  ],
  ['a maze of 0 in a margin', '0000000 0111110 0100010 0101010 0101010 0101110 0000000', /1/],
  ['a field with 1 along one side', '0011100 0111110 0000000 0000000 0000000', /1/],
  [
    'a small field in a broad margin with a gate',
    '000000000 011011110 011011110 011000110 011000110 011111110 011111110 000000000',
    /1/,
  ],
  ['a ring of 0 round a block of 2', '1111111 1000001 1022201 1022201 1000001 1111111', /[12]/],
  ['a small field with a goal of 9', '0100 0101 0001 1109', /[19]/],
  ['a narrow field', '010 000 101 100', /1/],
  ['a maze of O that is open at its sides', 'XOOOOXO XXOXOXX OXOOOXX XXXOOOX OOOOOOX XXXXXXX', /X/],
  ['shelves in a hall', '0000000 0110110 0110110 0000000 0110110 0000000', /1/],
  ['one rock in a field', '0000000 0000000 0011000 0011000 0000000 0000000', /1/],
])('%s has its own walls', (_, rows, walls) => {
  expect(imported(csv(rows)).plan).toEqual(planOf(rows, walls));
});

test.each([
  ['rocks of 1 on a floor of 2', '2222222 2122222 2222122 2222222 2212222 2222222', '2'],
  ['a thick bar of 1 on a floor of 2', '2222222 2222222 2111112 2111112 2222222 2222222', '2'],
  [
    'a maze of 1 and 0 in a frame of 4',
    '444444444 411101114 410111014 410000014 411101114 400101004 411101114 444444444',
    '1',
  ],
  [
    'rooms of 1 and 0 in a frame of 4',
    '44444444444 40000000004 40111000004 40111111104 40111011104 40000011104 40000000004 44444444444',
    '1',
  ],
  [
    'passages of 2 with stretches of 0',
    '111111111 122202221 121121121 120121021 121121121 122222221 111111111',
    '02',
  ],
  [
    'walls of letters in a margin of another',
    'eeeeeee eahhhbe ev...ve ev.h.ve edhhhce eeeeeee',
    'e.',
  ],
])('%s is refused until the floor is named', (_, rows, floor) => {
  expect(refusal(csv(rows))).toMatch(/No value is plainly the floor.*--open/);
  const { plan } = imported(csv(rows), { open: [...floor] });
  expect(plan).toEqual(planOf(rows, new RegExp(`[^${floor}]`)));
});

test('a lone letter at the edge of a field is no wall', () => {
  expect(imported('..#..\n.#...\n..C.#').plan).toEqual(['..#..', '.#...', '....#']);
});

test('a single row or column is no maze', () => {
  const cells = [0, 0, 0, 0, 0, 1, 0, 0];
  expect(imported(cells.join()).plan).toEqual(['.....#..']);
  expect(refusal(`weights = [${json(cells)}]`)).toContain('encloses no room');
  expect(imported(cells.map((cell) => `${cell},`).join('\n')).plan).toEqual([...'.....#..']);
});

test.each([
  ['an open field', ['........', '..##....', '....#...'], ['........', '..##....', '....#...']],
  ['a ragged room', ['###', '#...#', '#.#.#', '#####'], PLAN],
])('strings that draw %s are a map under any name', (_, rows, plan) => {
  const source = `String[] a = {${rows.map((row) => json(row))}};\nint i = 0;\nrun(a, i);`;
  expect(imported(source).plan).toEqual(plan);
});

test('a narrow matrix that stands alone is a map', () => {
  expect(imported('a = [[1,1],[1,0],[1,0],[1,1]]').plan).toEqual(['##', '#.', '#.', '##']);
});

test('walls of 0 are said to be a guess', () => {
  const { said, choices } = imported(csv('00000 01110 01010 00000'));
  expect(choices.open).toEqual({ among: ['0', '1'], chosen: ['1'] });
  expect(said).toContain('ambiguous');
});

describe('what is not a map is refused with the cause', () => {
  const PROGRAM = 'import sys\nfrom os import path\n\ndef main():\n    print(sys.argv)\n';
  test.each([
    ['tuples', `m = [\n${rowsIn('[]', (n) => `(${n}, 0)`)}]`, 'is a tuple'],
    ['long tuples', `m = {\n${rowsIn('{}', (n) => `{${n}, 0, 0, 0, 7}`)}}`, 'is a tuple'],
    ['binary rows', 'byte m[] = {\n0b11111,\n0b10001,\n0b10101,\n0b11111};', 'bit mask'],
    ['hexadecimal rows', `int map[] = {0xFF, ${'0x81, '.repeat(7)}0xFF};`, 'bit mask'],
    ['rows with a gate', `int map[] = {0xEF, ${'0x81, '.repeat(7)}0xF7};`, 'bit mask'],
    ['pairs of bytes', `byte m[3][2] = {${'{0b11111, 0b10001},'.repeat(3)}};`, 'bit mask'],
    ['bits with no list', '0b11111\n0b10001\n0b10101\n0b11111\n', 'bit mask'],
    ['objects', `m = [\n${rowsIn('[]', (n) => `{wall: ${n}}`)}]`, 'or an object'],
    ['points', 'walls = [[0, 0], [1, 0], [2, 0], [3, 1], [3, 2], [1, 3]]', 'encloses no room'],
    [
      'line segments',
      'walls = [[0,0,10,0], [10,0,10,10], [10,10,0,10], [0,10,0,0], [3,3,3,7]]',
      'line segments',
    ],
    ['the sides of a square', '0 0 5 0\n5 0 5 5\n5 5 0 5\n0 5 0 0', 'line segments'],
    ['pairs of points', 'walls = [[[0,0], [9,0]], [[9,0], [9,9]], [[9,9], [0,0]]]', 'a point'],
    ['points on a plane', '0,0,0\n8,0,0\n8,0,6\n0,0,6\n3,0,2', 'data such as points'],
    ['the corners of a square room', '0,0,0\n8,0,0\n8,0,8\n0,0,8', 'data such as points'],
    ['those of a unit square', 'walls = [[0,0,0], [1,0,0], [1,0,1], [0,0,1]];', 'such as points'],
    ['its sides', '0,0,0,4,0,0\n4,0,0,4,4,0\n4,4,0,0,4,0\n0,4,0,0,0,0', 'line segments'],
    ['a board with only marks on it', '11111\n1y111\n11111\n111z1\nx1111', 'plainly the floor'],
    ['tuples in a text', table(' ', (n) => `${n}:0:3`), 'is a tuple'],
    ['constants', '#define NOP 0\n#define POP 1\n#define DUP 2\n#define ADD 3', WHAT_IS_READ],
    [
      'numbered rows of data',
      Array.from({ length: 12 }, (_, y) => `${y + 2},,,,${y % 3},,,0`).join('\n'),
      'seems to be data',
    ],
    ['two columns', 'id,done\n1,0\n2,0\n3,1\n4,0', 'data such as points'],
    [
      'the data of a Perl module',
      "# DO NOT EDIT\n\nreturn <<'END';\nV6\n70400\n70404\n70405\n70413\n70415\n70417\nEND",
      'data such as points',
    ],
    [
      'a drawing with rulers',
      `  01234\n${PLAN.map((row, y) => `${y} ${row}`).join('\n')}`,
      'row or column numbers',
    ],
    ['numbers after the rows', PLAN.map((row, y) => `${row} ${y + 1}`).join('\n'), 'row or column'],
    ['a ruler over digits', `01234\n${table('')}`, 'row or column numbers'],
    [
      'rows of a cartridge with only 00 and 11',
      PLAN.map((row) => row.replaceAll('#', '11').replaceAll('.', '00')).join('\n'),
      'PICO-8',
    ],
    ['empty rows round a matrix', `map = ${json([[], ...ROOM, []])}`, 'Row 0 has length 0'],
    ['a mesh', 'vertices = [0,0,0, 1,0,0, 1,1,0, 0,1,0]', 'encloses no room'],
    ['strings in BASIC', PLAN.map((row, y) => `${y}0 M$(${y})="${row}"`).join('\n'), 'BASIC'],
    ['digits in BASIC', table('').replace(/^(?=.)/gm, '20 DATA '), 'BASIC'],
    [
      'bits in assembly',
      table('')
        .replace(/^(?=.)/gm, '  .byte %1')
        .replaceAll('2', '1'),
      'assembly',
    ],
    ['a cartridge', 'pico-8 cartridge\n__lua__\nx=1\n__map__\n010101\n010001', 'PICO-8'],
    ['rows of a cartridge', '0101010101\n0100000001\n0101010101', 'two hexadecimal digits'],
    ['a row of zeros', 'for x = 1, 9 do\n  room[x] = {0,0,0,0,0,0,0,0,0}\nend', WHAT_IS_READ],
    ['directions', `${PROGRAM}steps = [[0, 1], [1, 0], [0, -1], [-1, 0]]`, 'encloses no room'],
    ['a transform', `${PROGRAM}unit = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]`, 'encloses no room'],
    ['colours', 'colors = [[255, 0, 0], [0, 255, 0], [0, 0, 255]]', 'encloses no room'],
    [
      'closing braces',
      'function first(a) {\n  if (a) {\n    return second\n  }\n}\n',
      WHAT_IS_READ,
    ],
    [
      'patterns',
      `${PROGRAM}kinds = ['*.c', '*.h', '*.idc', '*.x', '*.y', '*.z']`,
      'encloses no room',
    ],
    ['a program', PROGRAM, WHAT_IS_READ],
    ['assignments', 'x = 0\ny = 0\nz = 1\nw = 0', WHAT_IS_READ],
    [
      'measurements',
      '1,34,170,0\n2,51,182,1\n3,29,165,1\n4,44,158,1\n5,61,177,1',
      'plainly the floor',
    ],
    ['JSON with layers', '{"layers": [{"id": 1}], "tilesets": []}', WHAT_IS_READ],
    ['other XML', '<?xml version="1.0"?>\n<map><place name="A"/></map>', 'XML from an unknown'],
    ['BASIC', `10 LET A = 0\n${table(',').replace(/^(?=.)/gm, '20 DATA ')}`, 'BASIC'],
    ['continued lines', `DIM m(20) = # { _\n${rowsIn('').replaceAll('\n', ' _\n')}}`, 'BASIC'],
    ['assembly', `map:\n${table(',').replace(/^(?=.)/gm, '  db ')}  ret`, 'assembly'],
    ['bytes', 'PK\x03\x04\0\0', 'not text'],
    ['PuzzleScript', `====\nOBJECTS\n====\n\nWall\nbrown\n\n${PLAN.join('\n')}`, 'PuzzleScript'],
  ])('%s', (_, source, cause) => {
    for (const text of savings(source)) {
      expect(refusal(text)).toContain(cause);
      expect(refusal(text).replace(WHAT_IS_READ, '')).not.toMatch(/Tiled|UTF-8/);
    }
  });
});

test('reads a map that is all floor, unless the file has a map with walls too', () => {
  const blank = ROOM.map((row) => row.map(() => 0));
  expect(imported(json({ width: 5, map: blank })).plan).toEqual(PLAN.map(() => '.....'));
  expect(imported(json({ seenMap: blank, walls: ROOM })).plan).toEqual(PLAN);
  expect(refusal(json({ weights: blank }))).toContain(WHAT_IS_READ);
});
