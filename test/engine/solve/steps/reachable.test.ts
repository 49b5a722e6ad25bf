import { expect, test } from 'vitest';
import { Random } from '../../../../src/engine/math/random';
import { isPlayerAt } from '../../../../src/engine/model/state';
import { thingInReach } from '../../../../src/engine/sim/reach';
import { startState } from '../../../../src/engine/sim/start';
import { newDirector } from '../../../../src/engine/solve/steps/direct';
import { kindOf } from '../../../../src/engine/things/registry';
import { playAtRandom } from '../../../support/random-player';
import { randomMapWithThings } from '../random-rooms';
import { corridor, worldOf } from '../support';
import { area, fails, passes, thing } from './support';

const vault = (x: number) => ({ areas: [area('vault', [x, 1])] });
const GATE = thing('door', { name: 'gate' });
const timed = (timer: number) => ({ s: thing('switch', { targets: 'gate', timer }), G: GATE });

test.each([
  ['behind a puzzle', corridor('.r.R.s.G..', timed(9), vault(10)), 'vault'],
  ['a key behind its fellow', corridor('.r.R.b'), 'blue key'],
  ['a locked door itself', corridor('..R.r'), 'red door'],
  ['an exit that is shut', corridor('..X#r', { X: thing('exit', { needs: 'red' }) }), 'exit'],
  [
    'a plate that only a crate works',
    corridor('.r.R.h', { h: thing('plate', { heavy: true }) }),
    'plate',
  ],
  ['a crate', corridor('.r.R.c', { c: thing('crate', { height: 2 }) }), 'crate'],
])('reachable: %s', (_, map, name) => {
  expect(passes(map, `expect reachable ${name}`).ticks).toBe(0);
  expect(fails(map, `expect not reachable ${name}`)).toMatch(/but the player can get to/);
});

test.each([
  ['behind a wall', corridor('..#.', {}, vault(4)), 'vault'],
  ['a key behind its own door', corridor('..R.r'), 'red key'],
  ['a switch just behind a locked door', corridor('.Rs.G', timed(1)), 'switch'],
  [
    'a key inside a locked door',
    corridor('.K.', {
      K: {
        thing: [
          { kind: 'door', needs: 'red' },
          { kind: 'key', color: 'blue' },
        ],
      },
    }),
    'blue key',
  ],
  ['beyond a timer that is too short', corridor('s...............G.r', timed(0.5)), 'red key'],
])('not reachable: %s', (_, map, name) => {
  passes(map, `expect not reachable ${name}`);
  expect(fails(map, `expect reachable ${name}`)).toMatch(/but no play leads to/);
});

test('it is asked of the present state', () => {
  const map = corridor('.r..___', {}, { areas: [area('ledge', [1, 1])] });
  passes(map, 'expect reachable ledge; go to 7 1; expect not reachable ledge');
});

test('without proof, it fails both ways', () => {
  // No proof follows a timer to an area.
  const map = corridor('s...............G..', timed(0.5), vault(19));
  for (const line of ['expect reachable vault', 'expect not reachable vault']) {
    expect(fails(map, line)).toMatch(/neither find a way .* nor prove that there is none/);
  }
});

test('nothing that a random player gets to is ever called unreachable', { tags: 'proof' }, () => {
  let [met, proved] = [0, 0];
  for (let seed = 0; seed < 12; seed++) {
    const map = JSON.parse(randomMapWithThings(new Random(seed), seed % 2));
    const cells = map.storeys[0].grid.flatMap((row: string, y: number) =>
      [...row].map((_, x) => [x, y]),
    );
    const random = new Random(seed);
    const spots: number[][] = [0, 1, 2].map(() => random.pick(cells));
    const world = worldOf(
      JSON.stringify({ ...map, areas: spots.map((at, i) => area(`a${i}`, at)) }),
    );
    const reached = new Set<string>();
    for (const state of playAtRandom(world, seed, { ticks: 6000 })) {
      const { cellX, cellY, arc, z } = state.player;
      const inReach = thingInReach(world, state);
      if (inReach) reached.add(inReach.id);
      for (const one of world.things) {
        const isTaken = kindOf(one).gives && state.slots[one.slot] === 1;
        if (isTaken || (one.kind === 'plate' && isPlayerAt(one, state))) reached.add(one.id);
      }
      const isDownstairs = arc === 0 && z < 1e6 * (map.storeys[1]?.z ?? Infinity) - 1e6;
      spots.forEach(
        ([x, y], i) => x === cellX && y === cellY && isDownstairs && reached.add(`a${i}`),
      );
    }
    const direct = newDirector();
    for (const name of [...world.things.slice(0, 6).map(({ id }) => id), 'a0', 'a1', 'a2']) {
      const answer = direct(
        { verb: 'reach', name, isExpected: false },
        world,
        startState(world),
        1,
      );
      if (reached.has(name)) met++;
      if ('message' in answer) continue;
      proved++;
      expect(reached, `seed ${seed}`).not.toContain(name);
    }
  }
  expect(Math.min(met, proved)).toBeGreaterThan(10);
});
