import { describe, expect, test } from 'vitest';
import { loadMap as loadRoom, runReplay } from '../../../src/engine';
import { loadMap } from '../../../src/engine/map/load';
import { openReplay } from '../../../src/engine/replay/open';
import { preparePlayback } from '../../../src/engine/replay/playback';
import { warnUnreachable } from '../../../src/engine/solve/solve';
import { solved, textsOf, verdictOf } from '../solve/support';

const KEY = { kind: 'key', color: 'red' };
const EXIT = { kind: 'exit' };
const LOCKED = { kind: 'door', needs: 'red', axis: 'y' };
const SWITCH = { kind: 'switch', targets: 'gate' };
const NOTE = { kind: 'note', text: 'Hello' };

const mapOf = (grid: string[], legend = {}, more = {}) => ({
  start: { at: [0, 0], heading: 90 },
  legend: {
    k: { thing: KEY },
    D: { thing: LOCKED },
    G: { thing: { kind: 'door', name: 'gate', axis: 'y' } },
    X: { thing: EXIT },
    ...legend,
  },
  grid,
  ...more,
});
const play = (map: object, script: string) => runReplay(script, { map });
const soundsOf = (map: object, script: string) =>
  loadRoom(map)
    .start()
    .run(script)
    .flatMap((event) => (event.type === 'thing' ? event.what : []));
const warningsOf = (map: object) =>
  warnUnreachable(loadMap(JSON.stringify(map))).map(({ message }) => message);

// The body stays on the rim, with its centre over the pit.
const LEAN = 'forward 0.6';
const pit = (depth: number, thing: object) => mapOf(['.p'], { p: { floor: -depth, thing } });

describe('touching', () => {
  test.each([KEY, { kind: 'gem' }, EXIT])('a $kind is entered from at most 1 above', (thing) => {
    expect(soundsOf(pit(1, thing), LEAN)).toEqual([thing.kind]);
    expect(soundsOf(pit(1.001, thing), LEAN)).toEqual([]);
    expect(soundsOf(pit(20, thing), 'forward 1\nwait 200')).toEqual([thing.kind]);
  });

  test('a shut exit says so once, however long the player stays', () => {
    const map = { ...pit(3, { ...EXIT, gems: true }), grid: ['.p#.'] };
    const things = [{ kind: 'gem', at: [3, 0] }];
    expect(soundsOf({ ...map, things }, 'forward 1\nwait 200')).toEqual(['exit-shut']);
  });

  test('an exit in a door waits until the door opens', () => {
    const legend = { S: { thing: [LOCKED, EXIT] } };
    expect(play(mapOf(['..S'], legend), 'forward 3\nuse\nwait 60').finished).toBe(false);
    expect(play(mapOf(['.kS'], legend), 'forward 3\nwait 60').finished).toBe(false);
    expect(play(mapOf(['.kS'], legend), 'forward 3\nuse').finished).toBe(true);
  });

  test('a plate in a door, and a key in a grate, answer at once', () => {
    const plate = { S: { thing: [LOCKED, { kind: 'plate', targets: 'gate' }] } };
    expect(soundsOf(mapOf(['.S.G'], plate), 'forward 1')).toContain('plate-down');
    const grate = { S: { thing: [{ kind: 'grate' }, KEY] } };
    expect(soundsOf(mapOf(['.S.'], grate), 'forward 1')).toEqual(['key']);
  });
});

describe('use', () => {
  test('reaches 1.5 below the eye', () => {
    expect(soundsOf(pit(1.5, NOTE), 'use')).toEqual(['note']);
    expect(soundsOf(pit(1.501, NOTE), 'use')).toEqual([]);
    expect(soundsOf(pit(1.65, NOTE), 'hold 1 use crouch')).toEqual(['note']);
  });

  test('reaches 1.5 above the eye', () => {
    const onLift = (rise: number) =>
      mapOf(['.L#s'], {
        L: { ceiling: 5, thing: [{ kind: 'lift', rise, raised: true, name: 'up' }, NOTE] },
        s: { thing: { kind: 'switch', targets: 'up' } },
      });
    expect(soundsOf(onLift(1.5), 'use')).toEqual(['note']);
    expect(soundsOf(onLift(1.501), 'use')).toEqual([]);
  });

  test('calls a lift from the top of its shaft', () => {
    expect(soundsOf(pit(20, { kind: 'lift', rise: 20 }), 'use')).toEqual(['lift-start']);
  });

  test('takes a thing ahead before one behind, and the one behind if it is alone', () => {
    const legend = { n: { thing: NOTE }, s: { thing: [NOTE, SWITCH] } };
    expect(soundsOf(mapOf(['nD'], legend), 'use')).toEqual(['note']);
    expect(soundsOf(mapOf(['nD'], legend), 'forward 0.1\nuse')).toEqual(['door-locked']);
    expect(soundsOf(mapOf(['n.'], legend), 'forward 0.1\nuse')).toEqual(['note']);
    expect(soundsOf(mapOf(['s.G'], legend), 'left 90\nforward 0.1\nuse')).toEqual(['switch-on']);
  });

  test('works the lift underfoot from any part of it', () => {
    const legend = { L: { ceiling: 3, thing: { kind: 'lift' } }, n: { thing: NOTE } };
    expect(soundsOf(mapOf(['Ln'], legend), 'forward 0.3\nuse')).toEqual(['lift-start']);
  });
});

describe('versions', () => {
  const doorExit = mapOf(['..S'], { S: { thing: [LOCKED, EXIT] } });
  const deepSwitch = mapOf(['.s#', '.GX'], { s: { floor: -20, thing: SWITCH } });
  const noteBehind = mapOf(['n+X'], { n: { thing: NOTE }, '+': { thing: { kind: 'door' } } });

  test.each([
    [pit(20, EXIT), LEAN, true],
    [doorExit, 'forward 3', true],
    [deepSwitch, 'use\nright 90\nforward 1\nleft 90\nwait 30\nforward 2', true],
    [noteBehind, 'forward 0.2\nuse\nwait 30\nforward 2', false],
  ])('a replay runs on the rules that it names, or else the newest: %#', (map, walk, didFinish) => {
    const finishes = (line: string) => play(map, `${line}\n${walk}`).finished;
    expect(['rules 1', 'rules 2', ''].map(finishes)).toEqual([didFinish, !didFinish, !didFinish]);
  });

  test('the viewer keeps to the rules of its replay', () => {
    const text = 'rules 1\nforward 3\nexpect finished';
    const winding = preparePlayback(
      openReplay(text, { mapText: JSON.stringify(doorExit) }).replay!,
      null,
    );
    let next = winding.next();
    while (!next.done) next = winding.next();
    expect(next.value.failures).toEqual([]);
    expect(runReplay(next.value.recorder.toText())).toMatchObject({ ok: true, finished: true });
  });

  test('a snapshot of rules 1 goes on under the newest', () => {
    const room = loadRoom(doorExit);
    const old = { ...room.start().snapshot(), rules: 1 };
    const game = room.restore(old);
    game.run('forward 3\nexpect not finished');
    expect(game.snapshot()).toMatchObject({ version: 1, rules: 2 });
    expect(() => game.run('rules 1\nforward 1')).toThrow('A game runs on rules 2');
  });
});

describe('the solver', () => {
  const text = (...map: Parameters<typeof mapOf>) => JSON.stringify(mapOf(...map));

  test.each([
    ['an exit down a pit', text(['.p'], { p: { floor: -20, thing: EXIT } })],
    ['an exit in a locked door', text(['.kS'], { S: { thing: [LOCKED, EXIT] } })],
    ['a key in a door', text(['.S.DX'], { S: { thing: [{ kind: 'door' }, KEY] } })],
    ['a switch behind a note', text(['.s..GX'], { s: { thing: [NOTE, SWITCH] } })],
    ['a switch in a shallow pit', text(['.s##', '..GX'], { s: { floor: -1.5, thing: SWITCH } })],
    [
      'a key down a pit that leads on',
      text(['.pdx'], {
        p: { floor: -5, thing: KEY },
        d: { floor: -5, thing: LOCKED },
        x: { floor: -5, thing: EXIT },
      }),
    ],
  ])('solves %s', (_, map) => {
    expect(textsOf(solved(map)).at(-1)).toContain('the exit');
  });

  test.each([
    [text(['..S'], { S: { thing: [LOCKED, EXIT] } }), 'the map has no red key'],
    [text(['.SX'], { S: { thing: [LOCKED, KEY] } }), 'red key at 1,0 is behind the red door'],
    [text(['.s##', '..GX'], { s: { floor: -20, thing: SWITCH } }), 'no way back from the switch'],
    [text(['.p##', '..DX'], { p: { floor: -20, thing: KEY } }), 'no way back from the red key'],
  ])('proves that there is no way: %#', (map, reason) => {
    expect(verdictOf(map)).toMatchObject({
      verdict: 'unsolvable',
      reason: expect.stringContaining(reason),
    });
  });
});

describe('a thing that hides another', () => {
  const sharing = (...thing: object[]) => warningsOf(mapOf(['.s.G'], { s: { thing } }));

  test('is warned of', () => {
    expect(sharing(NOTE, SWITCH)).toEqual([
      'Another thing hides the switch at 1,0. It shares a cell with the note at 1,0, which "use" takes first. Move one of them.',
    ]);
    expect(sharing(SWITCH, SWITCH)).toHaveLength(1);
    expect(warningsOf(mapOf(['.s'], { s: { thing: [NOTE, NOTE] } }))).toHaveLength(1);
  });

  test('is not, if it gives way once used or hangs on another wall', () => {
    expect(sharing(SWITCH, { ...SWITCH, side: 'south' })).toEqual([]);
    expect(warningsOf(mapOf(['.s.'], { s: { thing: [{ kind: 'door' }, NOTE] } }))).toEqual([]);
  });
});
