import { expect, test } from 'vitest';
import { loadMap, RoomcastError, runReplay } from '../../../src/engine/index';

const MAP = {
  grid: ['.kD.E'],
  legend: {
    k: { thing: { kind: 'key', color: 'red' } },
    D: { thing: { kind: 'door', needs: 'red' } },
    E: { thing: { kind: 'exit' } },
  },
};
const room = loadMap(MAP);

function errorOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(RoomcastError);
    return error as RoomcastError;
  }
  throw new Error('Nothing was thrown.');
}

test('state is a copy, in cells and degrees', () => {
  const game = room.start();
  const before = game.state;
  game.step({ forward: 0.5 }, 30);
  game.step({ turn: -100.5, pitch: -2, crouch: true });
  expect(before.at).toEqual([0, 0]);
  expect(game.state).toEqual({
    ...{ ticks: 31, at: [0.75, 0], cell: [1, 0], z: 0, heading: 349.5, pitch: -2 },
    ...{ crouched: true, has: ['red'], gems: 0, finished: false },
  });
});

test('things and events are plain data', () => {
  const game = room.start();
  const events = game.run('forward 1\nuse\nwait 30');
  const id = 'door@2,0,0';
  expect(events.at(-1)).toStrictEqual({
    type: 'thing',
    tick: 21,
    id,
    kind: 'door',
    what: 'door-open',
  });
  expect(game.thing(id)).toMatchObject({ at: [2, 0, 0], state: { gap: 1e6 } });
  expect(game.things([2, 0])).toEqual([game.thing(id)]);
  expect([game.things([2, 0, 1]), game.things([-5, 0]), game.things().length]).toEqual([[], [], 3]);
});

test('a restored game and a recording end as the game does', () => {
  const game = room.start();
  game.run('forward 1\nuse\nwait 5');
  const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
  const restored = room.restore(snapshot);
  expect(restored.step({ forward: 1 }, 200)).toEqual(game.step({ forward: 1 }, 200));
  expect(restored.state).toEqual(game.state);
  expect(room.restore(snapshot).state.at).toEqual([1, 0]);
  expect(runReplay(game.recording())).toMatchObject({
    ok: true,
    finished: true,
    at: game.state.at,
  });
  expect(runReplay(game.recording(), { map: [[0]] }).failure?.cause).toBe('map-changed');
});

test.each([
  [() => loadMap('[[0, 0],\n [0]]'), /Line 2, column/],
  [() => loadMap(undefined!), /Give a map/],
  [() => loadMap(Buffer.from('[[0]]')), /utf8/],
  [() => room.start().step({ forward: 100 }), /from -1 to 1/],
  [() => room.start().step({ turn: NaN }), /"turn" is a number/],
  [() => room.start().step({ foward: 1 } as object), /Did you mean "forward"/],
  [() => room.start().step({}, Infinity), /whole number of ticks/],
  [() => room.start().thing('door@2,0'), /Did you mean "door@2,0,0"/],
  [() => room.start().things([0.5, 0]), /whole numbers/],
  [() => room.start().run('map a.json'), /only moves and checks/],
  [() => room.start().run('wait 3\nexpect finished'), /tick 3.\nLine 2: Expected finished/],
  [() => room.restore({ version: 1 }), /saved game/],
  [() => room.restore(room.start().snapshot()).recording(), /no recording/],
  [() => runReplay('map a.json'), /not at hand/],
  [() => runReplay(null!), /as text/],
])('bad input throws the one error: %#', (action, message) => {
  const error = errorOf(action);
  expect(error.message).toMatch(message);
  expect(error.problems[0].severity).toBe('error');
});

test("a script's errors come together, before anything runs", () => {
  const script = 'forward 1\nfoward 1\nleft';
  const game = room.start();
  for (const action of [() => game.run(script), () => runReplay(script, { map: MAP })]) {
    expect(errorOf(action).problems.map(({ line }) => line)).toEqual([2, 3]);
  }
  expect(game.state.ticks).toBe(0);
});

test('things are found by name, and give their names back', () => {
  const legend = {
    s: { thing: { kind: 'switch', name: 'lever', targets: 'gate' } },
    G: { thing: { kind: 'door', name: 'gate' } },
  };
  const game = loadMap({ grid: ['#######', '.s.G.G.', '#######'], legend }).start();
  expect(game.thing('lever')).toMatchObject({ id: 'switch@1,1,0', name: 'lever' });
  expect(game.things('gate').map(({ at }) => at[0])).toEqual([3, 5]);
  const events = game.run('use lever\nexpect open gate').filter((event) => event.type === 'thing');
  expect(events.map(({ name }) => name)).toEqual(['lever', 'gate', 'gate']);
  expect(errorOf(() => game.thing('gate')).message).toContain('door@3,1,0, door@5,1,0');
  expect(errorOf(() => game.things('leaver')).message).toContain('Did you mean "lever"');
});

test('steps by intent are recorded as the input that they became', () => {
  const game = room.start();
  game.run('go to red key\ngo to exit');
  expect(game.recording()).not.toContain('go to');
  expect(runReplay(game.recording())).toMatchObject({ finished: true, ticks: game.state.ticks });
});

test('a step that cannot be done throws in a game, and is a failure of a replay', () => {
  const map = { ...MAP, grid: ['.Dk.E'] };
  const { problems } = errorOf(() => loadMap(map).start().run('wait 1\ngo to exit'));
  expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('red door') }]);
  expect(runReplay('go to exit', { map }).failure).toMatchObject({ cause: 'step', line: 1 });
});
