import { expect, test } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { NO_INPUT } from '../../../src/engine/model/input';
import { carryOver } from '../../../src/engine/replay/carry-over';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { restoreSnapshot } from '../../../src/engine/replay/restore';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { randomMap } from '../../support/random-maps';
import { randomInputs, worldOf } from '../sim/walker';

const KEY = { kind: 'key', color: 'red', at: [1, 0] };
const GEM = { kind: 'gem', at: [2, 0] };
const DOOR = { kind: 'door', needs: 'red', at: [3, 0] };
const SECRET = { kind: 'secret', at: [6, 0] };
const EXIT = { kind: 'exit', gems: true, at: [7, 0] };
const ROOM = {
  grid: ['........'],
  start: { at: [0, 0], heading: 90 },
  things: [KEY, GEM, DOOR, SECRET, EXIT],
};

/** With the key and the gem, through the door, and in cell 4. */
const saved = (() => {
  const world = worldOf(ROOM);
  const state = startState(world);
  while (state.player.x < 4e6) {
    step(world, state, { ...NO_INPUT, forward: 100, use: Number(state.player.cellX < 3) });
  }
  return takeSnapshot(world, state);
})();

function carriedInto(change: object, ticks = 0) {
  const world = worldOf({ ...ROOM, ...change });
  const { state, keepsPlace } = carryOver(world, saved)!;
  for (let i = 0; i < ticks; i++) step(world, state, NO_INPUT);
  return { ...takeSnapshot(world, state), keepsPlace };
}

test('place, time, keys and things come along, wherever their slots lie', () => {
  const { tick, player, keys, gems } = saved;
  const things = { ...saved.things, 'exit@7,0,0': { price: 2 } };
  expect([keys, gems, things['door@3,0,0'].gap]).toEqual([['red'], 1, 1e6]);
  const added = [{ kind: 'gem', at: [5, 0] }, ...ROOM.things];
  const change = { grid: ['........', '#.######'], things: added };
  expect(carriedInto(change)).toMatchObject({ tick, player, keys, gems, things, keepsPlace: true });
});

test.each([
  ['rises with the floor', { floor: 0.6, ceiling: 2 }, { z: 6e5, crouched: false }],
  ['falls with it', { floor: -0.6 }, { z: -6e5, arc: 0 }],
  ['ducks under a lower ceiling', { ceiling: 0.5 }, { z: 0, crouched: true }],
])('the player %s', (_, a, stance) => {
  const { player } = carriedInto({ grid: ['....a...'], legend: { a } }, 60);
  expect(player).toMatchObject({ x: saved.player.x, ...stance });
});

test('a player who is walled in goes to the start with all that they hold', () => {
  expect(carriedInto({ grid: ['....#...'] })).toMatchObject({
    keepsPlace: false,
    player: { x: 0 },
    keys: ['red'],
    things: saved.things,
  });
});

test.each([
  ['added', [GEM, { ...GEM, at: [5, 0] }], 1, 2],
  ['moved', [{ ...GEM, at: [5, 0] }], 1, 1],
  ['removed', [], 0, 0],
])('a gem that is %s is counted, by the exit too', (_, placed, gems, price) => {
  expect(carriedInto({ things: [...placed, EXIT] })).toMatchObject({
    gems,
    things: { 'exit@7,0,0': { price } },
  });
});

test('a key that has changed its colour lies there again', () => {
  expect(carriedInto({ things: [{ ...KEY, color: 'blue' }] })).toMatchObject({
    keys: ['red'],
    things: { 'key@1,0,0': { taken: 0 } },
  });
});

test('a secret wall still reaches a ceiling that was raised', () => {
  expect(carriedInto({ ceiling: 3 }).things['secret@6,0,0']).toEqual({ height: 3e6, found: 0 });
});

test('a game in any map goes on in any other, and saves again', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = new Random(seed);
    const [before, after] = [worldOf(randomMap(random)), worldOf(randomMap(random))];
    const played = startState(before);
    for (const input of randomInputs(random, 200)) step(before, played, input);
    const { state } = carryOver(after, takeSnapshot(before, played))!;
    for (const input of randomInputs(random, 50)) step(after, state, input);
    expect(restoreSnapshot(after, takeSnapshot(after, state)).error).toBeNull();
  }
});
