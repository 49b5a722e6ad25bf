import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { NO_INPUT } from '../../../src/engine/model/input';
import { fingerprint } from '../../../src/engine/replay/fingerprint';
import { Recorder, recorderAfterReload } from '../../../src/engine/replay/recorder';
import { runReplay } from '../../../src/engine/replay/run';
import { parseScript } from '../../../src/engine/replay/script';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { restoreSnapshot } from '../../../src/engine/replay/restore';
import { step } from '../../../src/engine/sim/step';
import { randomMap } from '../../support/random-maps';
import { randomInputs, Walker, worldOf } from '../sim/walker';

const SWITCH = { kind: 'switch', at: [0, 0], targets: ['g'] };
const GATE = { kind: 'door', at: [1, 0], name: 'g' };
const ROOM = {
  grid: ['....#', '#####'],
  start: { at: [0, 0], heading: 90 },
  things: [SWITCH, GATE],
};

function recorderOn(map: unknown) {
  const text = typeof map === 'string' ? map : JSON.stringify(map);
  return new Recorder(worldOf(text), text);
}

function throughTheGate(map: object = ROOM) {
  const recorder = recorderOn(map);
  recorder.step({ ...NO_INPUT, use: 1 });
  for (let i = 0; i < 699; i++) recorder.step({ ...NO_INPUT, forward: 100 });
  return recorder.toText();
}

function expectSameEnd(recorder: Recorder) {
  const { tick, player } = recorder.state;
  expect(runReplay(recorder.toText())).toMatchObject({
    failure: null,
    ticks: tick,
    at: [player.x / 1e6, player.y / 1e6],
    z: player.z / 1e6,
    heading: player.heading / 100,
  });
}

describe('a recording', () => {
  test('is runs of input and checkpoints', () => {
    expect(throughTheGate()).toMatchInlineSnapshot(`
      "replay 1
      rules 2
      fingerprint a4c3483d4c5fb465
      | {"grid":["....#","#####"],"start":{"at":[0,0],"heading":90},"things":[{"kind":"switch","at":[0,0],"targets":["g"]},{"kind":"door","at":[1,0],"name":"g"}]}
      checkpoint tick=0 x=0 y=0 z=0 heading=90 crouched=0 keys=none gems=0 finished=0 switch@0,0,0.hold=0 switch@0,0,0.powered=0 switch@0,0,0.paid=0 door@1,0,0.gap=0 door@1,0,0.hold=0 door@1,0,0.paid=0
      hold 1 use=1
      hold 299 forward=100
      checkpoint tick=300 x=3.25 y=0 z=0 heading=90 crouched=0 keys=none gems=0 finished=0 switch@0,0,0.hold=-1 door@1,0,0.gap=1000000 door@1,0,0.hold=-1
      hold 300 forward=100
      checkpoint tick=600 x=3.25 y=0 z=0 heading=90 crouched=0 keys=none gems=0 finished=0
      hold 100 forward=100
      checkpoint tick=700 x=3.25 y=0 z=0 heading=90 crouched=0 keys=none gems=0 finished=0
      "
    `);
  });

  test('of random play ends in the same state, whenever it is taken', () => {
    for (let seed = 0; seed < 30; seed++) {
      const random = new Random(seed);
      const recorder = recorderOn(seed % 5 ? randomMap(random) : ROOM);
      for (const ticks of [0, 123, 177, 500]) {
        for (const input of randomInputs(random, ticks)) recorder.step(input);
        expectSameEnd(recorder);
      }
    }
  });

  test("keeps its map's text whole", () => {
    const text = '// jump # | \u2028 é\n\n  [[0, 0]] \n/*\nexpect finished\n*/\n';
    const recorder = new Recorder(worldOf('[[0, 0]]'), text);
    expect(parseScript(recorder.toText()).map).toMatchObject({ text });
  });

  test('can name its map instead', () => {
    const text = new Recorder(worldOf('[[0]]'), { path: 'My #1.json' }).toText();
    expect(runReplay(text, { readMap: (path) => (path === 'My #1.json' ? '[[0]]' : '') }).ok).toBe(
      true,
    );
  });

  test('stays valid whatever a device gives', () => {
    const recorder = recorderOn(ROOM);
    recorder.step({ ...NO_INPUT, forward: 170.5, strafe: NaN, turn: -1e30, pitch: 0.4, jump: 7 });
    expectSameEnd(recorder);
  });

  test('ends at the finish', () => {
    const things = [
      { kind: 'key', color: 'red', at: [1, 0] },
      { kind: 'exit', at: [2, 0] },
    ];
    const result = runReplay(`${throughTheGate({ ...ROOM, things })}back 1\nexpect has red`);
    expect(result).toMatchObject({ ok: true, finished: true, ticks: 31, has: ['red'] });
  });

  test('stops at 24 hours, and play goes on', { tags: 'proof', timeout: 60_000 }, () => {
    const recorder = recorderOn('[[0]]');
    for (let i = 0; i < 5_184_400; i++) recorder.step(NO_INPUT);
    expect([recorder.full, recorder.state.tick]).toEqual([true, 5_184_400]);
    expect(runReplay(recorder.toText())).toMatchObject({ ok: true, ticks: 5_184_000 });
  });

  test('stops before it outgrows the size limit', () => {
    const recorder = new Recorder(worldOf('[[0]]'), `[[0]] //${'é'.repeat(10_480_000)}`);
    for (let turn = 0; turn < 3000; turn++) recorder.step({ ...NO_INPUT, turn });
    expect(recorder.full).toBe(true);
    expect(Buffer.byteLength(recorder.toText())).toBeLessThan(32 * 1024 * 1024);
  });

  test('names the first checkpoint and field that differ', () => {
    const text = throughTheGate();
    expect(runReplay(text.replace('use=1', 'use=0')).failure).toMatchObject({
      cause: 'checkpoint',
      expected: 'x=3.25',
      actual: 'x=0.75',
      line: 8,
      tick: 300,
      message: 'Checkpoint 2 differs in x: expected 3.25, but got 0.75.',
    });
    expect(
      runReplay(text.replace('hold 100 forward=100', 'hold 100 run=1').replace(/ switch\S+=-1/, ''))
        .failure?.message,
    ).toBe('Checkpoint 2 differs in switch@0,0,0.hold: expected 0, but got -1.');
  });

  test('tells apart two things of a kind in one cell', () => {
    const text = throughTheGate({ ...ROOM, things: [SWITCH, SWITCH, GATE] });
    expect(runReplay(text).ok).toBe(true);
    expect(runReplay(text.replace('#2.hold=0', '#2.hold=5')).failure?.tick).toBe(0);
  });

  test('is still valid when its things have state that it never heard of', () => {
    expect(runReplay(throughTheGate().replace(/ door\S+\.hold=\S+/g, '')).ok).toBe(true);
  });

  test('says that the map changed when a wall was edited', () => {
    const mapText = JSON.stringify({ ...ROOM, grid: ['...##', '#####'] });
    expect(runReplay(throughTheGate(), { mapText }).failure?.message).toMatch(/^The map changed/);
  });
});

describe('the fingerprint', () => {
  const same = (change: object) =>
    fingerprint(worldOf({ ...ROOM, ...change })) === fingerprint(worldOf(ROOM));

  test.each([
    { name: 'Renamed' },
    { grid: [[0, 0, 0, 0, 7]] },
    { grid: ['aaaaM', '22222'], legend: { a: { floor: 0 }, M: { mirror: true } } },
    { things: [{ ...GATE, wires: 1, material: 'brick' }, SWITCH, { kind: 'dot', at: [2, 0] }] },
    {
      things: [
        { ...GATE, name: 'h' },
        { ...SWITCH, targets: ['h'] },
      ],
    },
  ])('ignores %j', (change) => expect(same(change)).toBe(true));

  test.each([
    { grid: ['.....'] },
    { grid: ['...a#'], legend: { a: { ceiling: 1.01 } } },
    { start: { at: [0, 0], heading: 91 } },
    { things: [SWITCH, { ...GATE, timer: 10 }] },
    { things: [SWITCH, { ...GATE, at: [2, 0] }] },
    { things: [{ ...SWITCH, targets: [] }, GATE] },
    { portals: [{ from: { at: [3, 0], side: 'east' }, to: { at: [2, 0], side: 'north' } }] },
  ])('notices %j', (change) => expect(same(change)).toBe(false));
});

describe('after a reload', () => {
  function reload(map: object) {
    const walker = new Walker(['....']).hold(27, { forward: 100, pitch: 10 });
    const text = JSON.stringify({ start: { at: [3, 0], heading: 0 }, ...map });
    const recorder = recorderAfterReload(worldOf(text), text, walker.state.player);
    const { x, z, heading, pitch } = recorder.state.player;
    recorder.step({ ...NO_INPUT, forward: -100 });
    expectSameEnd(recorder);
    return [x / 1e6, z / 1e6, heading / 100, pitch];
  }

  test.each([
    ['stays put', { grid: ['#...'] }, [1.35, 0, 90, 270]],
    ['is nudged off a new wall', { grid: ['..#.'] }, [1, 0, 90, 270]],
    [
      'rises with the floor',
      { grid: ['.aa.'], legend: { a: { floor: 2, ceiling: 3 } } },
      [1.35, 2, 90, 270],
    ],
    ['starts over if walled in', { grid: ['.#..'] }, [3, 0, 0, 0]],
    ['does not change storey', { storeys: [{ grid: ['.#..'] }, { grid: ['....'] }] }, [3, 0, 0, 0]],
    [
      'does not begin in the exit',
      { grid: ['....'], things: [{ kind: 'exit', at: [1, 0] }] },
      [3, 0, 0, 0],
    ],
  ])('the player %s', (_, map, pose) => expect(reload(map)).toEqual(pose));

  test('the compass stays as a portal left it', () => {
    const portals = [{ from: { at: [1, 0], side: 'east' }, to: { at: [3, 0], side: 'north' } }];
    const map = { grid: ['..#.', '###.'], start: { at: [0, 0], heading: 90 }, portals };
    const { player } = new Walker(map).hold(40, { forward: 100 }).state;
    const text = JSON.stringify(map);
    const recorder = recorderAfterReload(worldOf(text), text, player);
    expect(recorder.state.player).toMatchObject({ heading: 18_000, twist: 1 });
    recorder.step({ ...NO_INPUT, forward: 100 });
    expectSameEnd(recorder);
  });
});

describe('a snapshot', () => {
  test('taken at any tick plays on as the game itself does', () => {
    for (let seed = 0; seed < 10; seed++) {
      const random = new Random(seed);
      const { world, state } = new Walker(seed % 2 ? randomMap(random) : ROOM);
      for (const input of randomInputs(random, 150)) {
        const saved = JSON.parse(JSON.stringify(takeSnapshot(world, state)));
        const restored = restoreSnapshot(world, saved).state!;
        step(world, state, input);
        step(world, restored, input);
        expect(takeSnapshot(world, restored)).toEqual(takeSnapshot(world, state));
      }
    }
  });

  test('is refused if no game could have come to it', () => {
    const things = [
      { kind: 'gem', at: [1, 0] },
      { kind: 'key', color: 'red', at: [1, 0] },
      { kind: 'door', at: [3, 0] },
      { kind: 'lift', rise: 0.25, at: [4, 0] },
      { kind: 'exit', gems: true, at: [5, 0] },
    ];
    const walker = new Walker({ grid: ['......'], start: { at: [0, 0], heading: 90 }, things });
    const { world, state } = walker.hold(20, { forward: 100 });
    const good = takeSnapshot(world, state);
    const errorOf = (change: object) => restoreSnapshot(world, { ...good, ...change }).error;
    expect(restoreSnapshot(world, good).state?.inventory).toEqual(state.inventory);
    expect(errorOf({ gems: 99 })).toContain('damaged at "gems"');
    expect(errorOf({ gems: 0 })).toContain('damaged at "gems"');
    expect(errorOf({ keys: [] })).toContain('damaged at "keys"');
    expect(errorOf({ things: {} })).toContain('damaged at "things.');
    for (const [id, slots] of [
      ['door@3,0,0', {}],
      ['door@3,0,0', { gap: -1, hold: 0 }],
      ['door@3,0,0', { gap: 1_000_001, hold: 0 }],
      ['door@3,0,0', { gap: 0, hold: -2 }],
      ['lift@4,0,0', { height: 250_001, up: 1 }],
      ['lift@4,0,0', { height: 0, up: 2 }],
      ['exit@5,0,0', { price: 0 }],
    ] as const) {
      expect(errorOf({ things: { ...good.things, [id]: slots } })).toContain(id);
    }
  });

  test('is refused, with the reason, if it is damaged, newer or of another map', () => {
    const { world, state } = new Walker(ROOM);
    const good = takeSnapshot(world, state);
    const errorOf = (value: unknown) => restoreSnapshot(world, value).error;
    expect(good.things).toEqual({
      'switch@0,0,0': { hold: 0, powered: 0, paid: 0 },
      'door@1,0,0': { gap: 0, hold: 0, paid: 0 },
    });
    expect(errorOf(null)).toContain('damaged');
    expect(errorOf({ ...good, version: 2 })).toContain('version');
    expect(errorOf({ ...good, player: { ...good.player, heading: 0.5 } })).toContain(
      'player.heading',
    );
    expect(errorOf({ ...good, player: { ...good.player, x: -400_000 } })).toContain('does not fit');
    expect(restoreSnapshot(worldOf('[[0]]'), good).error).toContain('map changed');
  });
});
