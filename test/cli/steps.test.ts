import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mapsIn } from '../../src/cli/replays/find';
import { faultsOfMap } from '../../src/cli/replays/map-test';
import { folderWith, roomcast } from './support';

const json = JSON.stringify;
const EXIT = { E: { thing: { kind: 'exit' } } };
const HOUSE = json({
  grid: ['.s.G.*.E', '.#######', '.n.u....'],
  start: { at: [0, 0], heading: 90 },
  legend: {
    ...EXIT,
    s: { thing: { kind: 'switch', name: 'lever', targets: ['gate', 'light'] } },
    G: { thing: { kind: 'door', name: 'gate' } },
    '*': { thing: { kind: 'gem' } },
    n: { thing: { kind: 'note', name: 'letter', text: 'Hello' } },
    u: { thing: { kind: 'prop', picture: 'urn' } },
  },
  things: [
    { kind: 'lamp', name: 'light', at: [2, 0] },
    { kind: 'lamp', at: [0, 1] },
  ],
  areas: [
    { name: 'hall', from: [0, 0], to: [7, 0] },
    { name: 'cellar', from: [0, 2], to: [7, 2] },
  ],
});

describe('solve --steps', () => {
  test('prints a script, or writes one that passes', async () => {
    const at = folderWith({ 'house.json': HOUSE });
    const printed = await roomcast('solve', at('house.json'), '--steps');
    expect(printed.err).toContain('solved');
    expect(printed.out).toContain('use lever\nexpect on lever\n');
    await roomcast('solve', at('house.json'), '--steps', '-o', at('a.replay'));
    expect(readFileSync(at('a.replay'), 'utf8')).toBe(printed.out);
    expect((await roomcast('replay', at('a.replay'))).out).toContain('finishes');
    expect((await roomcast('solve', at('house.json'), '--steps', '--json')).json().replay).toBe(
      printed.out,
    );
  });

  test('gives a script that outlives a change of layout', async () => {
    const moved = HOUSE.replace('.s.G.*.E', '..s.G*.E');
    const at = folderWith({ 'house.json': HOUSE, 'moved.json': moved });
    await roomcast('solve', at('house.json'), '--steps', '--by-path', '-o', at('a.replay'));
    expect((await roomcast('replay', at('a.replay'), '--map', at('moved.json'))).code).toBe(0);
  });

  test('goes on from a script', async () => {
    const at = folderWith({ 'house.json': HOUSE, 'a.replay': 'map house.json\nuse letter' });
    await roomcast('solve', '--from', at('a.replay'), '--steps', '-o', at('b.replay'));
    expect((await roomcast('replay', at('b.replay'))).out).toContain('finishes');
  });

  test('prints no script for a map that is not solved', async () => {
    const at = folderWith({ 'a.json': json({ grid: ['.#E'], legend: EXIT }) });
    const { code, out } = await roomcast('solve', at('a.json'), '--steps');
    expect([code, out]).toEqual([1, expect.stringMatching(/^\S+: unsolvable\. .*\n$/)]);
  });
});

describe('replay --coverage', () => {
  async function coverageOf(...scripts: string[]) {
    const replays = scripts.map((script, i) => [`t/${i}.replay`, `map ../house.json\n${script}`]);
    const at = folderWith({ 'house.json': HOUSE, ...Object.fromEntries(replays) });
    const [{ things, areas }] = (await roomcast('replay', at('t'), '--coverage', '--json')).json()
      .coverage;
    const left = [
      ...things.map(({ id, name }: Record<string, string>) => name ?? id),
      ...areas,
    ].sort();
    return { left, ...(await roomcast('replay', at('t'), '--coverage')) };
  }

  test('lists what no replay touches, but no scenery', async () => {
    const { code, out, left } = await coverageOf('use lever');
    expect(left).toEqual(['cellar', 'exit@7,0,0', 'gem@5,0,0', 'letter']);
    expect(out).toContain('house.json: the replays touch 3 of 6 things and 1 of 2 areas');
    expect(out).toContain('  not touched: letter (note@1,2,0)\n');
    expect(out).toContain('  not entered: cellar\n');
    expect(code).toBe(0);
  });

  test('adds up the replays of a folder', async () => {
    expect((await coverageOf('use lever\ngo to exit', 'go to cellar\nuse letter')).left).toEqual(
      [],
    );
  });

  test('counts a thing that a check names, and nothing after a failure', async () => {
    const { left } = await coverageOf('expect not open gate\nexpect finished\nuse lever');
    expect(left).not.toContain('gate');
    expect(left).toContain('lever');
  });
});

describe("a map's own test", () => {
  const PIT = { grid: ['..E', '._.'], legend: { ...EXIT, _: { floor: -1 } } };

  test.each([
    ['is solved', HOUSE, null],
    ['has no exit', '{ "grid": [".."] }', null],
    ['is meant to have dead ends', json({ ...PIT, deadEnds: true }), null],
    ['has an error', '{ "grid": [".?"] }', /a\.json:1:\d+: error/],
    ['lacks a picture', json({ grid: ['.#'], textures: { brick: 'gone.png' } }), /gone\.png/],
    ['cannot be finished', json({ grid: ['.#E'], legend: EXIT }), /a\.json: unsolvable/],
    ['has a trap', json(PIT), /a\.json: the player can get stuck/],
  ])('when it %s', async (_, map, fault) => {
    const faults = await faultsOfMap(folderWith({ 'a.json': map })('a.json'));
    expect(faults[0]).toEqual(fault ? expect.stringMatching(fault) : undefined);
  });

  test("is made for each map and game, but not for other JSON or a game's rooms", () => {
    const at = folderWith({
      'a.json': HOUSE,
      'broken.json': '{ "grid": [".."',
      'deep/matrix.json': '[[0, 0]]',
      'game.json': json({ game: 'g', title: 'G', rooms: ['deep/room.json'] }),
      'deep/room.json': HOUSE,
      'package.json': '{ "name": "mine", "version": "1.0.0" }',
      'node_modules/b.json': HOUSE,
    });
    const names = mapsIn(at('.')).map((file) => basename(file));
    expect(names).toEqual(['a.json', 'broken.json', 'matrix.json', 'game.json']);
  });
});
