import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corridor } from '../engine/solve/support';
import { folderWith, roomcast } from './support';

const FILES = { 'good.json': corridor('.rRE'), 'bad.json': corridor('.RrE'), 'old.replay': 'old' };

test.each([[[]], [['--by-path']]])(
  'writes a replay that finishes the map, with %j',
  async (more) => {
    const path = folderWith(FILES);
    const { code, out } = await roomcast(
      'solve',
      path('good.json'),
      '-o',
      path('old.replay'),
      ...more,
    );
    expect([code, out.split('\n')[1]]).toEqual([0, '  Take the red key at 2,1']);
    const text = readFileSync(path('old.replay'), 'utf8');
    expect(text.includes('map "good.json"')).toBe(more.length > 0);
    expect(text).toMatch(/# Use the red door at 3,1\n[^]*expect finished\n$/);
    const replayed = await roomcast('replay', path('old.replay'), '--json');
    expect(replayed.json()).toMatchObject([{ ok: true, finished: true }]);
  },
);

test('touches no file unless it is solved', async () => {
  const path = folderWith(FILES);
  for (const name of ['old.replay', 'new.replay']) {
    const { code, json } = await roomcast('solve', path('bad.json'), '-o', path(name), '--json');
    expect([code, json().verdict]).toEqual([1, 'unsolvable']);
  }
  expect(readFileSync(path('old.replay'), 'utf8')).toBe('old');
  expect(existsSync(path('new.replay'))).toBe(false);
});

test('never replaces the map, even through a link', async () => {
  const path = folderWith(FILES);
  symlinkSync(path('good.json'), path('link'));
  for (const name of ['good.json', 'link']) {
    expect((await roomcast('solve', path('good.json'), '-o', path(name))).code).toBe(2);
  }
  expect(readFileSync(path('good.json'), 'utf8')).toBe(FILES['good.json']);
});

test('says when a file cannot be read or written', async () => {
  const path = folderWith(FILES);
  const missing = await roomcast('solve', path('none.json'), '--json');
  expect([missing.code, missing.json().verdict]).toEqual([1, 'unknown']);
  const { code, err } = await roomcast('solve', path('good.json'), '-o', path('no/such.replay'));
  expect([code, err]).toEqual([1, expect.stringContaining('cannot be written')]);
});

test('check warns of an exit that is out of reach, and still passes', async () => {
  const { code, out } = await roomcast('check', folderWith(FILES)('bad.json'));
  expect(code).toBe(0);
  expect(out).toContain('The red key at 3,1 is behind the red door at 2,1');
});
