import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { loadMap } from '../../src/engine/map/load';
import { folderWith, roomcast } from './support';

const MAP = `{
  "name": "Yard house", // It's {mine}.
  "start": { "at": [1, 1], "heading": 90 },
  "legend": { "k": { "thing": { "kind": "key", "color": "red" } }, "w": { "floor": 0.25 } },
  "storeys": [{ "grid": ["######", "#.k.w#", "#..#.#", "######"] }],
  "things": [{ "kind": "exit", "at": [4, 2] }, { "kind": "note", "at": [1, 2], "text": "A } it's" }]
}`;
const OTHER = '{ "name": "Hall", "grid": ["..."], "things": [{ "kind": "exit", "at": [2, 0] }] }';
const LITERAL = MAP.replace(/"(\w+)":/g, '$1:').replace('"Yard house"', "'Yard house'");
const fenced = (text: string) => `\`\`\`json\n${text}\n\`\`\``;
const page = (...texts: string[]) =>
  '<!doctype html>\n<script>const a = { grid: [[0]] };</script>\n' +
  `<script type="application/json" id="rooms">${JSON.stringify(
    texts.map((text, i) => ({ name: `${i}.json`, title: `Room ${i}`, text })),
  )}</script>\n`;

const run = (command: string, text: string | Buffer, ...more: string[]) =>
  roomcast(command, folderWith({ given: text })('given'), ...more);

async function expectWhole(map: string, text: string, ...more: string[]) {
  const { code, out, err } = await run('import', text, ...more);
  expect(code, err).toBe(0);
  expect(loadMap(out).doc).toEqual(loadMap(map).doc);
  return err;
}

describe('a map of ours comes back whole', () => {
  test.each([
    ['an exported page', page(MAP)],
    ['a list', `[${MAP}]`],
    ['a wrapper', `{"version": 3, "player": "Ann", "data": {"map": ${MAP}}}`],
    ['fences', fenced(MAP)],
    [
      'fences in prose',
      `Here's a {room}:\n\n${fenced(MAP)}\n\nRun:\n${fenced('npm i')}\nIt's "ok.`,
    ],
    ['prose', `Here's the room, see http://example.org: ${MAP} Enjoy!`],
    ['a bare literal', LITERAL],
    ['a program', `// old = { grid: [[0]] }\nconst a = { b: 1 };\nexport default ${LITERAL};\n`],
    ['JSON in a program', `const map = ${MAP};`],
    ['a literal in fences', `Try this.\n${fenced(`const map = ${LITERAL};`)}`],
  ])('from %s', async (_, text) => {
    await expectWhole(MAP, text);
    await expectWhole(MAP, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  });

  test('with its comments, if it is JSON', async () => {
    expect((await run('import', fenced(MAP))).out).toBe(`${MAP}\n`);
  });

  test('from a link, however it is sent', async () => {
    const link = (await run('link', MAP)).out.trim();
    const wrapped = link.replace(/.{60}/g, '$&\n');
    for (const text of [link, `See ${link}.\nBye`, `[${link}](${link})`, `${wrapped}\n\nBye`])
      expect(await expectWhole(MAP, text)).not.toContain('levels');
    expect(loadMap((await roomcast('import', link)).out).doc).toEqual(loadMap(MAP).doc);
    expect((await run('import', link.slice(0, -9))).err).toContain('cut short');
  });

  test('from a link that the first release made', async () => {
    const { code, out } = await run('check', readFileSync('test/stored/link-v1.txt'));
    expect([code, out]).toEqual([0, expect.stringContaining('Imported from a link')]);
  });
});

describe('several maps in a file are levels', () => {
  test.each([
    page(MAP, OTHER),
    `[${MAP}, ${OTHER}]`,
    `{"levels": {"one": ${MAP}, "two": ${OTHER}}}`,
    `${MAP}\n${OTHER}\n`,
    `# One\n${fenced(MAP)}\n# Two\n${fenced(OTHER)}`,
    `const one = ${LITERAL};\nconst two = ${OTHER};`,
  ])('%#', async (text) => {
    expect(await expectWhole(MAP, text)).toMatch(/2 levels.*--level/);
    expect(await expectWhole(OTHER, text, '--level', '2')).not.toContain('--level');
    expect((await run('import', text, '--level', '3')).err).toContain('no level 3');
  });

  test('up to a limit', async () => {
    expect((await run('check', `[${Array(1001).fill(OTHER)}]`)).out).toContain('limit of 1,000');
  });

  test.each(['check', 'view', 'solve', 'import', 'link'])('%s takes --level', async (command) => {
    const text = `[${OTHER.replace('"exit"', '"way out"')}, ${OTHER}]`;
    expect((await run(command, text)).code).toBe(1);
    expect((await run(command, text, '--level', '2')).code).toBe(0);
    expect((await run(command, text, '--level', '0')).code).toBe(2);
    expect((await run(command, OTHER, '--level', '2')).code).toBe(1);
  });

  test('replay takes --level, and shows guesses beside its JSON', async () => {
    const path = folderWith({
      'two.json': `[${MAP}, ${OTHER}]`,
      'a.replay': 'map two.json\nexpect at 0 0',
    });
    for (const more of [[], ['--map', path('two.json')]]) {
      const first = await roomcast('replay', path('a.replay'), '--json', ...more);
      expect([first.json()[0].ok, first.err]).toEqual([false, expect.stringContaining('2 levels')]);
      expect((await roomcast('replay', path('a.replay'), '--level=2', ...more)).code).toBe(0);
    }
  });

  test('the replay of a solution keeps to its level', async () => {
    const path = folderWith({ 'two.json': `[${MAP}, ${OTHER}]` });
    const call = ['solve', path('two.json'), '--level=2', '-o', path('a.replay')];
    for (const more of [[], ['--by-path']]) {
      expect((await roomcast(...call, ...more)).code).toBe(0);
      expect((await roomcast('replay', path('a.replay'))).code).toBe(0);
    }
  });
});

test('solve shows guesses beside its JSON', async () => {
  const { json, err } = await run('solve', '#####\n#@.E#\n#####', '--json');
  expect([json().verdict, err]).toEqual(['solved', expect.stringContaining('Imported from')]);
});

test('a PNG is a map', async () => {
  const data = Uint8Array.from('0000' + '0110' + '0000', (digit) => Number(digit) * 255);
  const png = Buffer.from(encode({ width: 4, height: 3, channels: 1, data }));
  expect((await run('check', png, '--json')).json()).toMatchObject([{ ok: true, walls: 10 }]);
});

test.each([
  [`Look:\n${fenced(MAP.replace('"red"', '"rde"'))}`, ':6:', 'Did you mean "red"'],
  [`Look:\n${fenced(MAP.replace('90 }', '90'))}`, ':5:', 'never closed'],
  [`Look:\n${fenced(OTHER.replace(/"([^"]*)"/g, '“$1”'))}`, ':3:', 'smart quotes'],
  [OTHER.replace(/"([^"]*)"/g, '“$1”'), ':1:', 'smart quotes'],
  [`m = ${LITERAL.replace('"red"', '“red”')}`, ':4:', 'smart quotes'],
  [`m = ${LITERAL.replace('90', 'EAST')}`, ':3:', 'never run'],
  [`m = ${MAP.replace('] }],', '] }]},')};`, ':5:', 'already ended'],
  [MAP.replace('] }],', '] }]},'), ':5:', 'already ended'],
  [MAP.slice(1), ':1:', 'not a JSON map'],
  [page(MAP).slice(0, -40), ':1:', 'cut short'],
])('a fault is told at its line, and no part is taken for the map: %#', async (text, at, words) => {
  const { code, out } = await run('check', text);
  expect(code).toBe(1);
  expect(out.split('\n')[0]).toMatch(new RegExp(`${at}.*error.*${words}`));
});

test.each([
  '{"name": "a-package", "version": "1.0.0", "main": "index.js"}',
  '{"version": 1, "rects": [{"x": 1}]}',
  '{"version": 2, "theme": "dark", "grid": true}',
  '{"width": 3, "height": 3, "grid": [[1, 1, 1], [1, 0, 1], [1, 1, 1]]}',
  '{"level": {"enemies": 2, "grid": [[1, 1, 1], [1, 0, 1], [1, 1, 1]]}}',
  '[{"id": 1}, {"id": 2}]',
  '["apple", "pear.txt"]',
  '[core]\nname = mine',
])('no field of ours is blamed in %s', async (text) => {
  expect((await run('check', text)).out).not.toMatch(
    /Unknown (field|character)|"version" cannot|no "grid"|is not JSON/,
  );
});
