import { expect } from 'vitest';
import { glyphsOf, isWall, meaningOf } from '../../../src/engine/map/doc';
import { importMap } from '../../../src/engine/import/import-map';
import { type ImportOptions } from '../../../src/engine/import/job';
import { importPicture } from '../../../src/engine/import/picture';
import { loadMap } from '../../../src/engine/map/load';

/** Imports a text that must load. `plan` has the walls as #, and `numbers` their materials. */
export function imported(source: string | Uint8Array, options?: ImportOptions) {
  const result =
    typeof source === 'string' ? importMap(source, options) : importPicture(source, options);
  expect(result.problems).toEqual([]);
  const { doc, problems } = loadMap(result.text!);
  expect(problems).toEqual([]);
  const cells = doc!.storeys[0].grid.map((row) => glyphsOf(row).map((g) => meaningOf(doc!, g)!));
  const plan = cells.map((row) => row.map((cell) => (isWall(cell) ? '#' : '.')).join(''));
  const numbers = cells.map((row) => row.map(({ wall }) => wall ?? 0));
  return { ...result, doc: doc!, plan, numbers, said: result.notes.join('\n') };
}

/** The reason for a refusal, as "line:column message". */
export function refusal(source: string, options?: ImportOptions) {
  const { text, problems } = importMap(source, options);
  expect(text).toBeNull();
  return `${problems[0].line}:${problems[0].column} ${problems[0].message}`;
}

/** A text as other systems save it. */
export function savings(text: string) {
  const crlf = text.replaceAll('\n', '\r\n');
  return [text, crlf, text.replaceAll('\n', '\r'), `\ufeff${crlf}`, `\n\n${text}\n\n`];
}

export const ROOM = [
  [1, 1, 1, 1, 1],
  [1, 0, 0, 0, 1],
  [1, 0, 2, 0, 1],
  [1, 1, 1, 1, 1],
];
export const PLAN = ['#####', '#...#', '#.#.#', '#####'];

/** The room's rows, each between two brackets. */
export function rowsIn(brackets: string, cell = (n: number) => String(n)) {
  return ROOM.map(
    (row) => `  ${brackets[0] ?? ''}${row.map(cell).join(', ')}${brackets[1] ?? ''},\n`,
  ).join('');
}

export function table(separator: string, cell = (n: number) => String(n)) {
  return ROOM.map((row) => `${row.map(cell).join(separator)}\n`).join('');
}

const zero = (word: string) => (n: number) => (n ? String(n) : word);
const FLAT = ROOM.flat().join(',');

export const ARRAYS = {
  C: `#include <stdio.h>\n#define W 5\n/* don't { */\nint map[4][W] = // rows\n{\n${rowsIn('{}')}};\nint main(void) { return map[1][1]; }`,
  'C++': `std::vector<std::vector<int>> level{\n${rowsIn('{}', (n) => `${n}u`)}};`,
  'C with named cells': `#define E 0\n#define B 1\n#define C 2\nchar m[4][5] = {\n${rowsIn('{}', (n) => 'EBC'[n])}};`,
  'C in hexadecimal': `uint8_t m[][5] = {${rowsIn('{}', (n) => `0x0${n}`)}};`,
  'Rust with lifetimes': `fn f<'a, 'b>(x: &'a [&'b u8]) -> &'a u8 {\n  'outer: loop { break 'outer }\n  g('{', '\\'')\n}\nconst M: [[u8; 5]; 4] = [\n${rowsIn('[]', (n) => `${n}u8`)}];`,
  'Rust vectors': `let m = vec![\n${rowsIn('[]').replaceAll('[', 'vec![')}];`,
  'Rust slices': `static M: &'static [&'static [u8]] = &[\n${rowsIn('[]').replaceAll('[', '&[')}];`,
  Lua: `local m = { -- it's the cellar\n${rowsIn('{}').replaceAll('\n', ' -- a row\n')}}`,
  'Lua with close comments': `--[[ one\ntwo ]]\nm = {\n${rowsIn('{}').replaceAll('\n', ' --row\n')}}`,
  'a raw string in Rust': 'const MAP: &str = r#"\n#####\n#...#\n#.2.#\n#####\n"#;',
  'a string of several lines in Rust': 'const MAP: &str = "\\\n#####\n#...#\n#.2.#\n#####";',
  'C# in a fence': `\`\`\`c#\nint[,] map = {\n${rowsIn('{}')}};\n\`\`\``,
  'beside a table of numbers': `int sines[] = {${Array.from({ length: 90 }, (_, i) => i * 3)}};\nint m[4][5] = {${rowsIn('{}')}};`,
  'flat, with a field of LDtk': `{"__cWid": 5, "intGridCsv": [${FLAT}]}`,
  'bare braces': `{\n${rowsIn('{}')}}`,
  'rows alone': rowsIn('{}'),
  Java: `int[][] map = new int[][] {\n${rowsIn('{}')}};`,
  JavaScript: `const colors = [[9, 9, 9], [0, 0, 0]];\nexport const map = [\n${rowsIn('[]')}];`,
  TypeScript: `const map: number[][] = [\n${rowsIn('[]')}] as const;`,
  'a semicolon': `[\n${rowsIn('[]')}];`,
  Python: `_ = False  # it's open\nmini_map = [\n${rowsIn('[]', zero('_'))}]`,
  'Python with no declaration': `[\n${rowsIn('[]', zero('_'))}]`,
  tuples: `MAP = (\n${rowsIn('()')})`,
  NumPy: `import numpy as np\nworld = np.array([\n${rowsIn('[]', (n) => `${n}.`)}], dtype=np.uint8)`,
  'flat, with line breaks': `int map[] = {\n${rowsIn('')}};`,
  'flat, with a constant': `#define SCREEN_WIDTH 10\nint mapX = 5, mapY = 4;\nint map[] = {${FLAT}};`,
  'flat, with a field': `{"tileSize": 2, "level": {"width": 5, "data": [${FLAT}]}}`,
  'JSON, nested': JSON.stringify({ meta: { tags: ['old', 'cellar'] }, levels: [{ grid: ROOM }] }),
  'JSON, in a fence': `\`\`\`json\n{"map": [\n${rowsIn('[]')}]}\n\`\`\``,
  'JSON, in a list': JSON.stringify([{ id: 1, cells: ROOM }]),
  'JSON, of quoted cells': JSON.stringify(ROOM.map((row) => row.map(String))),
  'an array of strings': `const rows = [\n  '#####',\n  '#...#',\n  '#.2.#',\n  '#####',\n];`,
  'strings in JSON': `{"title": "A", "rows": ["11111", "10001", "10201", "11111"], "by": "B"}`,
  'one long string': `MAP = """\n    #####\n    #   #\n    # 2 #\n    #####\n"""`,
  'added strings': `map += L"#####";\nmap += L"#...#";\nmap += L"#.2.#";\nmap += L"#####";`,
  characters: `char m[4][5] = {\n${rowsIn('{}', (n) => `'${' #2'[n]}'`)}};`,
};

const numbered = (text: string) =>
  text.replace(/^(?=.)/gm, (_, at) => `${text.slice(0, at).split('\n').length},`);

export const TABLES = {
  commas: table(','),
  semicolons: table(';'),
  tabs: table('\t'),
  spaces: table('  '),
  'commas and spaces': table(', '),
  quotes: table(',', (n) => `"${n}"`),
  decimals: table(',', (n) => `${n}.0`),
  'decimal commas': table(';', (n) => `${n},0`),
  'empty cells': table(',', zero('')),
  'a title': `The cellar (draft),,,,\n"Drawn 3 May, by hand"\n\n${table(',')}`,
  'a title over spaces': `Level 1\n${table(' ')}`,
  'a size line': `4 5\n${table(' ')}`,
  'a size line with the width first': `5,4,,,\n${table(',')}`,
  'a quoted size line': `"4","5","","",""\n${table(',', (n) => `"${n}"`)}`,
  'a size line, and a separator after each line': `4,5,,,,\n${table(',').replaceAll('\n', ',\n')}`,
  'a title over a size line': `My maze\n4 5\n${table(' ')}`,
  'an underlined title over spaces': `Crypt\n=====\n${table(' ')}`,
  'a comment over spaces': `// 0 = floor, 1 = wall\n${table(' ')}`,
  'a size and a start': `5 4\n3 2\n${table(' ')}`,
  'a size on two lines': `4\n5\n${table(' ')}`,
  'a size line over one list': `4 5\n${ROOM.flat().join(' ')}`,
  'columns numbered from 1': `1,2,3,4,5\n${table(',')}`,
  'a separator line': `sep=;\n${table(';')}`,
  'a footer': `${table(',')}\nTotal walls,15`,
  'named columns': `col1,col2,col3,col4,col5\n${table(',')}`,
  'lettered columns': `A,B,C,D,E\n${table(',')}`,
  'numbered columns': `0,1,2,3,4\n${table(',')}`,
  'a header row and column': `,A,B,C,D,E\n${numbered(table(','))}`,
  'both numbered': `y\\x,0,1,2,3,4\n${numbered(table(','))}`,
  'empty rows': `,,,,\n\n${table(',').replace('\n', '\n,,,,\n\n')},,,,\n`,
  'empty columns': table(',').replace(/^(.+)$/gm, ',$1,,'),
  'full-width digits': table(',', (n) => '０１２'[n]),
  '(1) for open': table(',', (n) => (n ? String(n - 1) : '(1)')),
  '-1 for open': table(',', (n) => String(n - 1)),
  characters: table(',', (n) => '.#2'[n]),
};

export const CUB = 'NO ./north.xpm\nF 10,20,30\nC 255,255,255\n\n  1111\n111021\n1W0D01\n11111\n';

export const SOKOBAN =
  '; Two puzzles\n\n; First\n\n ####\n##+$#\n# *  #\n######\n\n#####\n#.$@#\n#####\nTitle: Second\nAuthor: A\n\nlL\n';

export const MOVING_AI = 'type octile\nheight 4\nwidth 5\nmap\n@@@@@\n@.GS@\n@.T.W\nOOOOO\n';

const SIZE = { __cWid: 5, __cHei: 4, __gridSize: 16 };

export function ldtkLevel(identifier: string, cells = ROOM.flat()) {
  const entityInstances = [
    { __identifier: 'PlayerStart', __grid: [7, 4] },
    {
      __identifier: 'Key',
      iid: 'k',
      __grid: [2, 2],
      fieldInstances: [{ __identifier: 'Color', __value: 'Blue' }],
    },
    {
      __identifier: 'Door',
      __grid: [4, 2],
      fieldInstances: [{ __identifier: 'key', __value: { entityIid: 'k' } }],
    },
    { __identifier: 'Goblin', __grid: [2, 4] },
  ];
  const layerInstances = [
    {
      __identifier: 'Entities',
      __cWid: 10,
      __cHei: 8,
      __gridSize: 8,
      intGridCsv: [],
      entityInstances,
    },
    { __identifier: 'Plants', ...SIZE, intGridCsv: [], gridTiles: [{ px: [16, 16], t: 4 }] },
    { __identifier: 'Terrain', ...SIZE, intGridCsv: cells },
  ];
  return { identifier, layerInstances };
}

export const LDTK = JSON.stringify({
  defs: { layers: [], tilesets: [] },
  levels: [
    ldtkLevel('Hall'),
    ldtkLevel(
      'Loft',
      ROOM.flat().map((n) => n % 2),
    ),
  ],
});

export function ogmo(fields: object) {
  const size = { gridCellWidth: 16, gridCellHeight: 16, gridCellsX: 5, gridCellsY: 4 };
  const entities = [{ name: 'player', x: 56, y: 48, originX: 8, originY: 16 }];
  const layers = [
    { name: 'actors', ...size, entities },
    { name: 'main', ...size, ...fields },
  ];
  return JSON.stringify({ ogmoVersion: '3.4.0', width: 80, height: 64, layers });
}

export const OGMO_XML = `<level width="80" height="64">
  <Solids exportMode="Bitstring">11111\n10001\n10101\n11111</Solids>
  <Actors><Player id="0" x="48" y="32" /></Actors>
</level>`;
