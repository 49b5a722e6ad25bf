import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { findTraps, loadMap, RoomcastError, runReplay, solve } from '../../src/engine';
import { corridor, room } from '../engine/solve/support';
import { folderWith, roomcast } from './support';

const PIT = ['######', '#..rRE', '#_####'];
const FILES = {
  'pit.json': room(PIT),
  'meant.json': room(PIT, {}, { deadEnds: true }),
  'good.json': corridor('.rRE'),
  'broken.json': '{ "grid": 3 }',
  'fall.replay': 'map pit.json\nstrafe right 1\nwait 60\n',
  'key.replay': 'rules 1\nstart 2 1 0 90\nmap pit.json\nforward 1\nexpect has red\n',
  'wrong.replay': 'map pit.json\nexpect has red\n',
};

test('check warns of a trap, unless the map allows dead ends', async () => {
  const path = folderWith(FILES);
  const { code, json } = await roomcast('check', path('pit.json'), path('meant.json'), '--json');
  expect(code).toBe(0);
  expect(json().map(({ problems }) => problems)).toMatchObject([
    [{ severity: 'warning', code: 'trap', cell: [1, 2] }],
    [],
  ]);
});

test('--traps lists each with a replay, and exits 1', async () => {
  const path = folderWith(FILES);
  const { code, json } = await roomcast('solve', path('meant.json'), '--traps', '--json');
  expect([code, json()]).toMatchObject([1, { verdict: 'solved', safe: false }]);
  const [trap, ...others] = json().traps;
  expect([Object.keys(trap), trap.cell, others]).toEqual([
    ['cell', 'reason', 'replay'],
    [1, 2],
    [],
  ]);
  expect(runReplay(trap.replay)).toMatchObject({ ok: true, z: -2 });

  const again = folderWith({ 'trap.replay': trap.replay });
  const stuck = await roomcast('solve', '--from', again('trap.replay'), '--json');
  expect([stuck.code, stuck.json().verdict]).toEqual([1, 'unsolvable']);
  expect((await roomcast('solve', path('pit.json'), '--traps')).out).toMatch(
    /1 trap\.\n {2}Once the/,
  );
  const good = await roomcast('solve', path('good.json'), '--traps', '--json');
  expect([good.code, good.json()]).toMatchObject([0, { traps: [], safe: true }]);
});

test('several maps give a list, and one bad map stops no other', async () => {
  const path = folderWith(FILES);
  const files = ['good.json', 'broken.json', 'gone.json', 'pit.json'].map((name) => path(name));
  const { code, json } = await roomcast('solve', ...files, '--json');
  expect(code).toBe(1);
  expect(json().map(({ file }) => file)).toEqual(files);
  expect(json().map(({ verdict }) => verdict)).toEqual(['solved', 'unknown', 'unknown', 'solved']);
  expect((await roomcast('solve', files[0], files[3])).code).toBe(0);
  expect((await roomcast('solve', files[0], files[3], '-o', path('a.replay'))).code).toBe(2);
  expect((await roomcast('solve')).code).toBe(2);
});

test('--from with no map names the map as the replay was named', async () => {
  const path = folderWith(FILES);
  for (const name of [path, (file: string) => relative('.', path(file))]) {
    const { out } = await roomcast('solve', '--from', name('key.replay'));
    expect(out.split(': solved')[0]).toBe(name('pit.json'));
  }
});

test('--from starts where a replay ends, and what it writes plays from the start', async () => {
  const path = folderWith(FILES);
  const fallen = await roomcast('solve', path('pit.json'), '--from', path('fall.replay'), '--json');
  expect([fallen.code, fallen.json().verdict]).toEqual([1, 'unsolvable']);

  const from = ['--from', path('key.replay')];
  const { code, out } = await roomcast('solve', ...from, '-o', path('rest.replay'));
  expect([code, out.includes('Take the red key')]).toEqual([0, false]);
  expect(runReplay(readFileSync(path('rest.replay'), 'utf8'))).toMatchObject({
    ok: true,
    finished: true,
  });
  const { traps } = (await roomcast('solve', ...from, '--traps', '--json')).json();
  expect(runReplay(traps[0].replay)).toMatchObject({ ok: true, has: ['red'], z: -2 });
  expect((await roomcast('solve', ...from, '-o', path('key.replay'))).code).toBe(2);
});

test.each([
  ['wrong.replay', /wrong\.replay:2/],
  ['gone.replay', /gone\.replay: error/],
])('--from %s says why it cannot be played', async (name, message) => {
  const path = folderWith(FILES);
  const { code, out } = await roomcast('solve', path('pit.json'), '--from', path(name));
  expect([code, out]).toEqual([1, expect.stringMatching(message)]);
});

test('the library answers as --json does', async () => {
  const path = folderWith(FILES);
  const text = readFileSync(path('pit.json'), 'utf8');
  expect(solve(text)).toEqual((await roomcast('solve', path('pit.json'), '--json')).json());
  const expected = (await roomcast('solve', path('pit.json'), '--traps', '--json')).json();
  for (const map of [text, JSON.parse(text), loadMap(text)])
    expect(findTraps(map)).toEqual(expected);
  for (const ask of [solve, findTraps])
    expect(() => ask(FILES['broken.json'])).toThrow(RoomcastError);
});
