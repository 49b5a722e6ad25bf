import { describe, expect, it } from 'vitest';
import { formatProblem } from '../../../src/engine/map/problem';
import { nearest } from '../../../src/engine/map/suggest';
import { errorOf, load, worldOf } from './support';

const grid = ['.'];

describe('each fault is one error, at the ▸', () => {
  it.each([
    ['▸', 'empty'],
    ['▸ // nothing\n', 'empty'],
    ['▸1,0,1\n1,0,1', 'not a JSON map'],
    ['▸int map[2][2] = {{1,0},{0,1}};', 'not a JSON map'],
    ['{▸{1, 0}, {0, 1}}', 'use [ ] and not { }'],
    ['▸{"map": [[0]]}', 'rename it "grid"'],
    ['▸[]', 'empty'],
    ['▸[1, 0, 1]', 'flat list'],
    ['▸[[1]]', 'no open cell'],
    ['[[0, 0]\n ▸[0, 0]]', 'comma'],
    ['[[0, 0]▸', 'never closed'],
    ['{▸grid: [[0]]}', 'double quotes'],
    ['[\n▸"..,\n".."\n]', 'never closed'],
    ['[▸[0], [0, 0], [0, 0]]', 'Row 0 has length 1', [1, 0]],
    ['["..", ▸""]', 'empty row', [0, 1]],
    ['[[0, 0],\r\n [0, ▸-1]]', 'Unknown cell -1', [1, 1]],
    ['[[0, ▸1.5]]', 'whole number', [1, 0]],
    ['[[0, ▸"1"]]', 'Write a number', [1, 0]],
    ['\ufeff[".▸O"]', 'Did you mean "0"', [1, 0]],
    ['{"legend": {"🌳": {}, "k": {}}, "grid": ["🌳\\u002e▸K"]}', 'Did you mean "k"', [2, 0]],
    ['{"grid": ["."], ▸"legnd": {}}', 'Did you mean "legend"'],
    ['{"grid": ["."], ▸"constructor": 1}', 'Unknown field'],
    ['{"grid": ["."], ▸"grid": ["."]}', 'twice'],
    ['{"grid": ["."], ▸"__proto__": {"name": 1}}', '__proto__'],
    ['{"version": ▸2, "rooms": []}', 'newer'],
    ['▸{"version": 1}', 'no "grid"'],
    ['{"grid": ["."], "storeys": ▸[{"grid": ["."]}]}', 'both'],
    ['{"storeys": [{"grid": [".."]}, {"grid": ▸["."]}]}', 'same size'],
    ['{"grid": [".#"], "start": {"at": ▸[1, 0]}}', 'inside a wall', [1, 0]],
    ['{"grid": ["."], "start": {"at": ▸[0, 3]}}', 'outside', [0, 3]],
    ['{"grid": ["."], "start": {"at": ▸[0, 0, 1]}}', 'storey 1', [0, 0]],
    ['{"grid": ["."], "start": {"at": ▸[0]}}', '[x, y]'],
    ['{"grid": ["."], "ceiling": 0.4, "start": {"at": ▸[0, 0]}}', 'headroom', [0, 0]],
    ['{"grid": ["."], "wall": ▸"Brik"}', 'Did you mean "brick"'],
    ['{"grid": ["."], "wall": ▸"toString"}', 'Unknown material'],
    ['{"grid": ["."], "floorMaterial": ▸"sky"}', 'Only "ceilingMaterial"'],
    ['{"grid": ["."], "floor": ▸1001}', 'at most 1000'],
    ['{"grid": ["."], "fog": {"distance": ▸0}}', 'more than 0'],
    ['{"grid": ["a"], "legend": {"a": {"floor": ▸1}}}', 'not above the floor'],
    ['{"grid": ["."], "legend": {"a": {"wall": 1, ▸"floor": 0}}}', 'only for open cells'],
    ['{"grid": ["."], "legend": {▸"ab": {}}}', 'one character'],
    ['{"grid": ["."], "legend": {"a": ▸"brick"}}', 'Write an object'],
    ['{"grid": ["."], "legend": {"a": {"thing": {"kind": "dot", ▸"at": []}}}}', 'Remove "at"'],
    ['{"grid": ["."], "things": [{"kind": ▸"dott", "at": [0, 0]}]}', 'Did you mean "dot"', [0, 0]],
    ['{"grid": ["."], "things": [▸{"kind": "dot"}]}', '"at" is missing'],
  ])('%j', (marked, words, cell = undefined) => {
    const lines = marked.replace('\ufeff', '').split('▸')[0].split('\n');
    const { message, ...where } = errorOf(marked.replace('▸', ''));
    expect(message).toContain(words);
    const column = lines.at(-1)!.length + 1;
    expect(where).toEqual({ severity: 'error', line: lines.length, column, cell });
  });
});

describe('the list', () => {
  it('holds every fault at once, in the order of the text', () => {
    const { problems } = load(`{
      "things": [7, { "kind": "dot", "at": [0, 0], "size": "big" }],
      "start": { "at": [0, 0], "hedding": 90 },
      "grid": ["#?.", "##"]
      "nmae": "x"
    }`);
    expect(problems.map(({ line }) => line)).toEqual([2, 2, 2, 3, 3, 4, 4, 5, 5]);
  });

  it('stops at 100 and says so', () => {
    const { problems } = load(Array(1000).fill('?'.repeat(1000)));
    expect(problems).toHaveLength(101);
    expect(problems[100].message).toContain('Only 100');
  });

  it('never sends a terminal a control character', () => {
    const line = formatProblem('a\u001b.json', errorOf(['.\u009b']));
    expect(line).toMatch(
      /^a\\u001b\.json:1:4: error: Unknown character "\\u009b".* \(cell 1, 0\)$/,
    );
  });

  it('suggests across slips of the hand', () => {
    const words = ['left', 'right', 'forward'];
    expect(['rihgt', 'LEFT', 'forwrd'].map((word) => nearest(word, words))).toEqual([
      'right',
      'left',
      'forward',
    ]);
  });
});

describe('limits', () => {
  const full = { grid: Array(1024).fill('.'.repeat(1024)) };
  const textures = Object.fromEntries(Array.from({ length: 101 }, (_, i) => [i, 'a.png']));

  it.each([
    ['1024 by 1024', () => ['.'.repeat(1025)]],
    ['1024 by 1024', () => Array(1025).fill('.')],
    ['16 storeys', () => ({ storeys: Array(17).fill({ grid }) })],
    ['4 million', () => ({ storeys: Array(4).fill(full) })],
    ['20,000', () => ({ grid, things: Array(20_001).fill({ kind: 'dot', at: [0, 0] }) })],
    ['20,000', () => ({ ...full, legend: { '.': { thing: { kind: 'dot' } } } })],
    ['32 MB', () => ' '.repeat(32 * 1024 * 1024 + 1)],
    ['64 deep', () => '['.repeat(100_000)],
    ['100 textures', () => ({ grid, textures })],
  ])('names the limit of %s', (words, map) => {
    expect(errorOf(map()).message).toContain(`limit of ${words}`);
  });
});

describe('textures', () => {
  it.each([
    'a.png',
    './art/My wall.PNG',
    'a..b.png',
    'IMG_1.JPG',
    'a.jpeg',
    'a.webp',
    'data:image/png;base64,iVBORw0KGgo=',
  ])('takes %s', (image) =>
    expect(worldOf({ grid, textures: { a: image } }).scenery.textures.get('a')?.image).toBe(image),
  );

  it.each([
    'https://example.invalid/a.png',
    '//example.invalid/a.png',
    ' //example.invalid/a.png',
    '\\\\example.invalid\\a.png',
    '/a.png',
    'C:a.png',
    '../a.png',
    'art/../../a.png',
    '%2e%2e/a.png',
    '.\t./a.png',
    'notes.txt#.png',
    'a.gif',
    'a.mp3',
    'data:image/svg+xml;base64,AAAA',
    '',
  ])('refuses %j', (image) => {
    expect(errorOf({ grid, wall: 'a', textures: { a: image } }).message).toMatch(
      /^The (embedded )?image/,
    );
  });
});
