import { describe, expect, test } from 'vitest';
import { importMap } from '../../../src/engine/import/import-map';
import { isOurs } from '../../../src/engine/map/is-ours';
import { runReplay } from '../../../src/engine/replay/run';
import {
  ARRAYS,
  CUB,
  imported,
  PLAN,
  refusal,
  ROOM,
  rowsIn,
  savings,
  table,
  TABLES,
} from './support';

describe('arrays', () => {
  test.each(Object.entries(ARRAYS))('%s', (_, source) => {
    for (const text of savings(source)) expect(imported(text).numbers).toEqual(ROOM);
  });

  test('of several matrices, one is guessed and any can be chosen', () => {
    const source = `floors = [[3, 3], [3, 0]]\ncellar = [\n${rowsIn('[]')}]\nloft = [[0, 7], [7, 7]]`;
    const { choices, said } = imported(source);
    expect(choices).toEqual({ layer: { among: ['floors', 'cellar', 'loft'], chosen: 'cellar' } });
    expect(said).toContain('--layer');
    for (const layer of ['loft', 'LOFT', '3'])
      expect(imported(source, { layer }).plan).toEqual(['.#', '##']);
    expect(refusal(source, { layer: 'attic' })).toContain('Use "floors", "cellar", "loft"');
  });

  test.each([
    'int map[4 * 9] = {CELLS};',
    '{"size": {"x": 9, "y": 4}, "tiles": [CELLS]}',
    '{"size": [4, 9], "tiles": [CELLS]}',
  ])('the size in %s comes before a square', (form) => {
    const plan = ['#########', '#...#...#', '#.......#', '#########'];
    const cells = [...plan.join('')].map((cell) => Number(cell === '#'));
    expect(imported(form.replace('CELLS', cells.join())).plan).toEqual(plan);
  });

  test('a width that nothing gives is a guess that can be changed', () => {
    const source = JSON.stringify(ROOM.flat());
    expect(imported(source)).toMatchObject({
      plan: PLAN,
      choices: { width: { among: [2, 4, 5, 10], chosen: 5 } },
    });
    expect(imported(source).said).toContain('--width');
    expect(imported(source, { width: 10 }).plan).toEqual(['######...#', '#.#.######']);
    expect(imported('[1,1,1,1,0,1,1,1,1]').plan).toEqual(['###', '#.#', '###']);
    expect(refusal(source, { width: 3 })).toContain('20 cells do not make whole rows of 3');
  });

  test('where 0 lines the edge and spaces fill the middle, 0 is guessed to be a wall', () => {
    const source = '"00110"\\\n"0   2"\\\n"0 0 2"\\\n"00000"';
    const { plan, choices, said } = imported(source);
    expect(plan).toEqual(PLAN);
    expect(choices.open?.chosen).toEqual([' ']);
    expect(said).toMatch(/ambiguous.*--open/);
    expect(imported(source, { open: [' ', '0'] }).plan[0]).toBe('..##.');
  });

  test.each([
    ['m = [\n  [1, 1, 1],\n  [1, 0],\n  [1, 1, 1]]', '3:4 Row 1 has length 2'],
    ['m = [[1, 1],\n  [0, 0.5]]', '2:7 "0.5" cannot be a cell'],
    ['m = [[1, 1],\n  [0, 1 + 1]]', '2:9 This is code'],
    ['m = [[1, 1, 1], [0] * 3]', '1:21 This is code'],
    ['int m[2][2] = {\n  {1, 1},\n  {0, 1};', '1:15 This "{" is never closed'],
    ['m = [1, 1], [0, 1]]', '1:19 This "]" closes nothing'],
    ['{"width": 4, "data": [1,1,1,1,0,1,1,1,1]}', '1:23 9 cells do not make whole rows of 4'],
    ['m = {\n1,1,1,1,\n1,0,1,\n1,0,0,1,\n1,1,1,1}', '3:1 15 cells do not make whole rows of 4'],
    ['{"title": "Nothing"}', '1:1 No rows of cells'],
    ['Dear reader,\nthis is a letter.\nYours truly', '1:1 No rows of cells'],
  ])('%j is refused at its fault', (source, reason) => {
    expect(refusal(source)).toContain(reason);
  });
});

describe('CSV', () => {
  test.each(Object.entries(TABLES))('%s', (_, source) => {
    for (const text of savings(source)) {
      for (const fileName of ['a.csv', 'Pasted'])
        expect(imported(text, { fileName }).numbers).toEqual(ROOM);
    }
  });

  test('walls that happen to count up are not headings', () => {
    expect(imported('1,2,3,4\n2,0,0,4\n3,0,0,4\n4,4,4,4').plan).toHaveLength(4);
  });

  test('a top wall or a side wall that counts up is kept', () => {
    const plan = ['#####', '#...#', '#...#', '#####'];
    expect(imported('1,2,3,4,5\n1,0,0,0,1\n1,0,0,0,1\n1,1,1,1,1').plan).toEqual(plan);
    expect(imported('1,1,1,1,1\n2,0,0,0,1\n3,0,0,0,1\n4,1,1,1,1').plan).toEqual(plan);
  });

  test('so is one above a row with a single gap', () => {
    const plan = ['#####', '#.###', '#...#', '#####'];
    expect(imported('1,2,3,4,5\n1,0,1,1,1\n1,0,0,0,1\n1,1,1,1,1').plan).toEqual(plan);
  });

  test('numbers above a maze with two gates are headings', () => {
    const plan = ['#.###', '#...#', '###.#'];
    expect(imported('1,2,3,4,5\n1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1').plan).toEqual(plan);
  });

  test('a wall may count from 0, where -1 is open', () => {
    expect(imported('0,1,2,3,4\n0,-1,-1,-1,0\n0,-1,1,-1,0\n0,0,0,0,0').plan).toEqual(PLAN);
  });

  test('and one beside named rows', () => {
    const source = 'r0,1,2,3,4,5\nr1,1,0,0,0,1\nr2,1,0,1,0,1\nr3,1,1,1,1,1';
    expect(imported(source).plan).toEqual(PLAN);
  });

  test('numbers above a whole wall are headings, even if walls have them too', () => {
    expect(imported(`1,2,3,4,5\n${table(',', (n) => (n ? '5' : '0'))}`).plan).toEqual(PLAN);
    expect(imported('1,2,3\n1,1,1\n1,0,1\n1,1,1').plan).toEqual(['###', '#.#', '###']);
  });

  test('the note on raised numbers gives the true reason', () => {
    expect(imported(table(','), { open: ['1'] }).said).toContain('raised by 1, as 0 is a wall');
    expect(imported(table(',', (n) => String(n || -1))).said).toContain('as -1 is open');
  });

  test('where open cells are empty, so is an open row', () => {
    expect(imported('1,,1\n,,\n1,1,').plan).toEqual(['#.#', '...', '##.']);
  });

  test('empty rows and columns are part of a field, but not of a building', () => {
    expect(imported(',,,,\n,1,,,\n,,,1,\n,,,,').plan).toEqual(['.....', '.#...', '...#.', '.....']);
    const building = table(',', (n) => (n ? '1' : '')).replace(/^(?=.)/gm, ',');
    expect(imported(`,,,,,\n${building},,,,,`).plan).toEqual(PLAN);
  });

  test('a short row that ends in empty cells is no size', () => {
    const plan = ['###..', '#.###', '#...#', '#...#', '#####'];
    expect(imported('2,2,2,,\n2,0,2,2,2\n2,0,0,0,2\n2,0,0,0,2\n2,2,2,2,2').plan).toEqual(plan);
  });

  test('even if its two walls multiply to the size of the rest', () => {
    const plan = ['##..', '#..#', '#..#', '#..#', '####'];
    expect(imported(`4,4,,\n${'4,0,0,4\n'.repeat(3)}4,4,4,4`).plan).toEqual(plan);
  });

  test('a wall and an empty cell are a row of a narrow table', () => {
    expect(imported('1\t1\n1\t\n1\t\n1\t1').plan).toEqual(['##', '#.', '#.', '##']);
  });

  test('a row may begin with tabs, and hold only two walls', () => {
    const plan = ['..##.', '#...#', '##..#'];
    expect(imported('\t\t2\t2\n1\t\t\t\t3\n1\t1\t\t\t3').plan).toEqual(plan);
  });

  test('an empty line is refused where it may be a trimmed row of tabs', () => {
    const [wall, row] = ['1\t1\t1\t1\n', '1\t\t\t1\n'];
    expect(refusal(`${wall}${row}\n${row}${wall}`)).toContain('3:1 This empty line may be a row');
    expect(refusal('\n\t1\n1\t\t\t1\n\t\t1')).toContain('1:1 This empty line may be a row');
  });

  test('faults are placed', () => {
    expect(refusal('1,1,1\n1,0\n1,1,1')).toContain('2:1 Row 1 has length 2');
    expect(refusal('Title\n1;1;1\n1;0;2.5\n1;1;1')).toContain('3:5 "2.5" cannot be a cell');
    expect(refusal(`${table(',')}Second floor\n1,0,0,0,1`)).toContain('5:1 This line is not a row');
    expect(refusal('1,1\n1,2')).toContain('--open');
  });
});

describe('rows of characters', () => {
  test('may have a title, an indent, a start and an exit', () => {
    for (const text of savings('My first maze\n\n  #####\n  #.@.#\n  #.#E#  \n  #####')) {
      const { plan, doc, choices } = imported(text);
      expect(plan).toEqual(PLAN);
      expect(doc).toMatchObject({ start: { at: [2, 1] }, things: [{ kind: 'exit', at: [3, 2] }] });
      expect(choices).toEqual({});
    }
  });

  test.each([
    ['11111\n10001\n10101\n11111', PLAN],
    ['#####\n#   #\n# # #\n#####', PLAN],
    ['+---+\n|   |\n| + |\n+---+', PLAN],
    ['WWWWW\nW   W\nW W W\nWWWWW', PLAN],
    ['#####\n#.k,#\n#.#.#\n#####', PLAN],
    ['#####\n#   #\n     \n#   #\n#####', ['#####', '#...#', '.....', '#...#', '#####']],
    ['#####\n     \n#####', ['#####', '.....', '#####']],
    ['     \n #  #\n  #  \n     ', ['.....', '.#..#', '..#..', '.....']],
    ['01234\n#####\n#...#\n#.#.#\n#####\n01234', PLAN],
    ['XXXXX\nX---X\nX-X-X\nXXXXX', PLAN],
    ['E1M1\n11111\n10001\n10101\n11111', PLAN],
    ['# Map\n#####\n#...#\n#.#.#\n#####', PLAN],
    ['~~~\n#####\n#...#\n#.#.#\n#####\n~~~', PLAN],
    ['11111\n10001\n10101\n11111\n1 1\n3 2', PLAN],
    ['\t11111\n\t10001\n\t10101\n\t11111', PLAN],
    ['222\n10001\n10101\n11111', PLAN],
    ['╔═╗\n║...║\n║.║.║\n╚═══╝', PLAN],
    ['4 5\n11111\n10001\n10101\n11111', PLAN],
    ['5\n4\n11111\n10001\n10101\n11111', PLAN],
    ['12\n#####\n#...#\n#.#.#\n#####', PLAN],
    ['The cellar\n==========\n#####\n#...#\n\n#.#.#\n#####\n// 2', PLAN],
    ['🟥🟥🟥🟥🟥\n🟥🟩🟩🟩🟥\n🟥🟩🟥🟩🟥\n🟥🟥🟥🟥🟥', PLAN],
    [' ###\n##..#\n#...#\n####', ['#####', '##..#', '#...#', '#####']],
  ])('%j', (source, plan) => {
    expect(imported(source).plan).toEqual(plan);
  });
});

describe('cub3D', () => {
  test('keeps the start, the doors and the colours', () => {
    for (const text of savings(CUB)) {
      const { doc, said } = imported(text);
      expect(doc.storeys[0].grid).toEqual(['  ####', '###.2#', '#....#', '##### ']);
      expect(doc).toMatchObject({ start: { at: [1, 2], heading: 270 }, floorMaterial: '#0a141e' });
      expect(doc.things).toMatchObject([{ kind: 'door', at: [3, 2] }]);
      expect(said).toContain('north.xpm');
    }
  });

  test('a space stops the player as a wall does', () => {
    const mapText = imported('111\n1E \n111', { fileName: 'a.cub' }).text!;
    const { ok } = runReplay('hold 60 forward=100 crouch=1\nexpect at 1 1\nexpect z 0', {
      mapText,
    });
    expect(ok).toBe(true);
  });

  test('a bonus letter is open, unless it closes the scene', () => {
    const { plan, doc, said } = imported('1A1111\n1NBEE1\n111111', { fileName: 'A.CUB' });
    expect(plan).toEqual(['######', '#....#', '######']);
    expect(doc.start).toMatchObject({ at: [1, 1], heading: 0 });
    expect(said).toContain('Taken as open cells: "B", "E"');
  });

  test.each([
    '11111\n100E1\n10101\n11111',
    'My scene\n11111\n100E1\n10101\n11111',
    'char *map[] = {"11111", "100E1", "10101", "11111"};',
  ])('%j, with no settings, starts at its compass letter', (source) => {
    const { plan, doc } = imported(source);
    expect(plan).toEqual(PLAN);
    expect(doc).toMatchObject({ start: { at: [3, 1], heading: 90 }, things: [] });
  });

  test.each([
    ['a.txt', 'F 1,2,3\nC 4,5,6\n\n11111\n100W1\n10101\n11111'],
    ['a.txt', 'NO ./north\n\n11111\n100W1\n10101\n11111'],
    ['a.cub', 'R 640 480\n1 1 1 1 1\n1 0 0 W 1\n1 0 1 0 1\n1 1 1 1 1'],
    ['a.csv', '1,1,1,1,1\n1,0,0,E,1\n1,0,1,0,1\n1,1,1,1,1'],
    ['a.cub', '21111\n100W1\n10101\n11111'],
    ['a.cub', '11111\n100w1\n10101\n11111'],
    ['a.txt', '1 1 1 1 1\n1 0 0 W 1\n1 0 1 0 1\n1 1 1 1 1'],
  ])('%s holding %j has its plan and its start', (fileName, source) => {
    const { plan, doc } = imported(source, { fileName });
    expect(plan).toEqual(PLAN);
    expect(doc.start).toMatchObject({ at: [3, 1] });
  });

  test('beside a P, an E is the exit', () => {
    expect(imported('11111\n1P0E1\n11111').doc.things).toMatchObject([{ kind: 'exit' }]);
  });

  test('a second start is refused', () => {
    expect(refusal(CUB.replace('W0', 'WN'))).toContain('7:3 This is a second start');
  });
});

describe('maps of ours pass through, sound or not', () => {
  test.each([
    '\ufeff// Mine\r\n[[1, 0],\r\n [0, 0],]',
    '["#.", ".."]',
    '{"name": "A", "grid": ["#."]}',
    '',
    '[]',
    '[[1, 1, 1], [1, 0], [1, 1, 1]]',
    '[[1, 1, 1], [1, O, 1]]',
    '[[1, 1, 1], [1, 0, 1]',
    '[[1, 1, 1], 1, 0, 1]]',
    '[1, 1, 1], [1, 0, 1]]',
    '[[1, 1], [1, "0"]]',
    '["#@", ".."]',
    '{"grid": [[0]], "nmae": "A"}',
    '{"gird": ["k."], "legend": {"k": {}}}',
    '{"version": 1, "gird": [[0, 0], [0, 0]]}',
    '{"start": {"at": [0, 0], "grid": [[0, 0], [0, 0]]}',
    '{"grid" [[0, 0], [0, 0]]}',
    '{grid: [[0, 0], [0, 0]]}',
    '"grid": [[0, 0], [0, 0]]}',
  ])('%j', (text) => {
    expect(isOurs(text)).toBe(true);
    expect(importMap(text)).toMatchObject({ text, notes: [], problems: [] });
  });

  test('unless a bare matrix is given other open values', () => {
    expect(imported('[[0, 1], [1, 1]]', { open: ['1'] }).plan).toEqual(['#.', '..']);
  });
});

test.each([
  ['a wide table', `${'0,'.repeat(1025)}\n`.repeat(3), '1024 by 1024'],
  ['a tall table', '0,1\n'.repeat(2_000_000), '1024 by 1024'],
  ['a wide row', `${'#.'.repeat(600)}\n`.repeat(3), '1024 by 1024'],
  ['a tall array', `m = [${'[0,1],'.repeat(1025)}]`, '1024 by 1024'],
  ['a long list', `[${'0,'.repeat(2_000_000)}]`, '1024 by 1024'],
  ['very many lists', `m = [${'[],'.repeat(700_000)}];`.repeat(2), '4 million cells'],
  ['deep brackets', `m = ${'['.repeat(100_000)}`, '64 deep'],
  ['deep XML', `<map>${'<group>'.repeat(100_000)}`, '64 deep'],
  ['a long run of spaces', ' '.repeat(4_000_001), '4 million spaces'],
  ['a long run of fences', '```\n'.repeat(100_001), '100,000 lines'],
  ['a large file', 'x'.repeat(33 * 1024 * 1024), '32 MB'],
])('%s is refused by its limit', { tags: 'proof' }, (_, source, limit) => {
  expect(refusal(source)).toContain(limit);
});
