import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, ROOM, roomcast } from './support';

const CSV = '1;1;1;1\r\n1;0;0;1\r\n1;1;1;1\r\n';
const tiled = (name: string) =>
  readFileSync(new URL(`../engine/import/tiled/${name}`, import.meta.url));

test('writes to a file or to standard output, with its notes apart', async () => {
  const at = folderWith({ 'a.csv': CSV, 'b.json': '[[0]]' });
  const { code, out, err } = await roomcast('import', at('a.csv'));
  expect([code, JSON.parse(out).grid[1]]).toEqual([0, [1, 0, 0, 1]]);
  expect(err).toContain('warning: Imported from CSV.');
  await roomcast('import', at('a.csv'), '-o', at('b.json'));
  expect(readFileSync(at('b.json'), 'utf8')).toBe(out);
});

test('never replaces its input, and writes nothing for a faulty one', async () => {
  const at = folderWith({ 'a.csv': CSV, 'short.csv': '1,1,1\n1,0\n1,1,1' });
  symlinkSync(at('a.csv'), at('link.json'));
  expect((await roomcast('import', at('a.csv'), '-o', at('link.json'))).code).toBe(2);
  expect(readFileSync(at('a.csv'), 'utf8')).toBe(CSV);
  const { code, err } = await roomcast('import', at('short.csv'), '-o', at('new.json'));
  expect([code, existsSync(at('new.json'))]).toEqual([1, false]);
  expect(err).toMatch(/short.csv:2:1: error: Row 1.*\n {2}2 \| 1,0/);
});

test('takes the layer, the open values and the width', async () => {
  const at = folderWith({
    'a.c': 'int a[] = {1,1,1,1,1,0,1,1,1}; int b[] = {5,6,5,5,7,5};',
    'b.txt': '000\n0 1\n000',
  });
  const flat = await roomcast('import', at('a.c'), '--layer=b', '--width', '3', '--open', '6, 7');
  expect(flat.json().grid.flat()).toEqual([5, 0, 5, 5, 0, 5]);
  const text = await roomcast('import', at('b.txt'), '--open', 'space,0');
  expect(text.json().grid).toEqual(['...', '..#', '...']);
  expect((await roomcast('import', at('a.c'), '--width', '0')).code).toBe(2);
});

test('a map of ours comes out as it went in', async () => {
  const text = `//\tMine\r\n${ROOM}`;
  const at = folderWith({ 'a.json': text });
  expect(await roomcast('import', at('a.json'))).toMatchObject({ code: 0, out: text, err: '' });
});

test('other commands and replays read what it reads', async () => {
  const at = folderWith({ 'a.csv': CSV, 'a.replay': 'map a.csv\nforward 1\nexpect at 2 1' });
  const [result] = (await roomcast('check', at('a.csv'), '--json')).json();
  expect(result).toMatchObject({
    ok: true,
    width: 4,
    height: 3,
    walls: 10,
    problems: [{ severity: 'warning' }],
  });
  expect((await roomcast('view', at('a.csv'))).code).toBe(0);
  expect((await roomcast('replay', at('a.replay'))).code).toBe(0);
});

test("a template is read from the map's folder, but not through a link that leaves it", async () => {
  const [map, key] = [tiled('trap-template.json'), tiled('key.tx')];
  const at = folderWith({ 'a.tmj': map, 'key.tx': key, 'inner/a.tmj': map });
  symlinkSync(at('key.tx'), at('inner/key.tx'));
  expect((await roomcast('check', at('a.tmj'))).code).toBe(0);
  expect((await roomcast('check', at('inner/a.tmj'))).out).toContain('Detach templates');
});
