import { expect, test } from 'vitest';
import { reachableSituations, solve } from '../../src/engine/solve/solve';
import { corridor, room, worldOf } from '../engine/solve/support';
import { deadEnds } from './dead-ends';

const timed = (timer: number) => ({
  p: { thing: { kind: 'plate', targets: 'gate', timer } },
  '+': { thing: { kind: 'door', name: 'gate' } },
});

test.each([
  ['a pit', room(['######', '#..rRE', '#_####'])],
  [
    'a key at the foot of a drop',
    room(
      ['#######', '#..R.E#', '#_#####'],
      {},
      { things: [{ kind: 'key', color: 'red', at: [1, 2] }] },
    ),
  ],
  ['a gate that shuts behind', corridor('E...p.+..', timed(9), { start: { at: [2, 1] } })],
  [
    'a gate that shuts on a key',
    corridor('ER..p.+.........r', timed(2), { start: { at: [3, 1] } }),
  ],
])('%s gives the dead ends that solving every situation does', (_, text) => {
  const world = worldOf(text);
  const oneByOne = [...reachableSituations(world)].flatMap(({ state }) => {
    const { verdict, reason } = solve(world, { from: state });
    const { cellX, cellY } = state.player;
    return verdict === 'solved' ? [] : [`From ${cellX},${cellY}: ${reason}`];
  });
  expect(oneByOne).not.toEqual([]);
  expect(deadEnds(world)).toEqual(oneByOne);
});
