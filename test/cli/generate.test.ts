import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateMap } from '../../src/engine/generate/generate';
import { folderWith, roomcast } from './support';

const small = (seed: string) => roomcast('generate', '--seed', seed, '--size', '14x12');

test('it replaces the file with a map of that size, which is clean under check', async () => {
  const file = folderWith({ 'house.json': '[[0]]' })('house.json');
  expect((await roomcast('generate', '--seed=7', '--size=30x21', '-o', file)).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(generateMap({ seed: 7, width: 30, height: 21 }));
  const [report] = (await roomcast('check', file, '--json')).json();
  expect(report).toMatchObject({ ok: true, width: 30, height: 21, problems: [] });
});

test('without -o, standard output is the map and nothing else', async () => {
  expect((await roomcast('generate')).out).toBe(generateMap({ seed: 1, width: 40, height: 40 }));
});

test('a seed means its value, however it is written', async () => {
  const seven = (await small('7')).out;
  for (const seed of ['07', '+7', '7.0', '0.7e1']) expect((await small(seed)).out).toBe(seven);
});

test('negative, fractional and huge seeds all give different grids', async () => {
  const seeds = ['1', '-1', '1.5', '4294967297', '9007199254740992', '9007199254740993', '1e300'];
  const grids = new Set();
  for (const seed of seeds) grids.add((await small(seed)).json().grid.join());
  expect(grids.size).toBe(seeds.length);
});

test.each([
  ['--seed', 'seven', 'Give a number'],
  ['--seed', '', 'Give a number'],
  ['--seed', '1e999', 'cannot be kept exactly'],
  ['--seed', '1e-999', 'cannot be kept exactly'],
  ['--seed', '0.10000000000000000001', 'cannot be kept exactly'],
  ['--size', '4x9', 'from 5 to the limit of 1024'],
  ['--size', '9x1025', 'from 5 to the limit of 1024'],
  ['--size', '9.5x9', 'whole numbers'],
  ['--size', '32', 'Give WxH'],
])('%s %s is a wrong call', async (option, value, advice) => {
  const { code, out, err } = await roomcast('generate', option, value);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toContain(advice);
});

test('a file that cannot be written is a fault', async () => {
  const { code, err } = await roomcast('generate', '-o', folderWith({})('missing/house.json'));
  expect(code).toBe(1);
  expect(err).toContain('cannot be written');
});

test('--puzzle makes one small room, and refuses a size or a kind that it has not', async () => {
  const { out } = await roomcast('generate', '--puzzle', 'crates');
  expect(out).toBe(generateMap({ seed: 1, width: 12, height: 10, puzzle: 'crates' }));
  const large = await roomcast('generate', '--puzzle', 'crates', '--size', '40x40');
  expect([large.code, large.err]).toEqual([2, expect.stringContaining('from 8 to 20')]);
  expect((await roomcast('generate', '--puzzle', 'mazes')).code).toBe(2);
});
