import { describe, expect, test } from 'vitest';
import { runReplay } from '../../../src/engine/replay/run';
import { parseScript } from '../../../src/engine/replay/script';

const HALL = JSON.stringify({
  grid: Array(9).fill('.........'),
  start: { at: [4, 4], heading: 90 },
});

const run = (script: string) => runReplay(script, { mapText: HALL });
const errorsOf = (script: string) => parseScript(script).errors;

describe('moves', () => {
  test.each([
    ['forward 2', [6, 4], 90, 40],
    ['back 0.33', [3.67, 4], 90, 7],
    ['forward -1', [3, 4], 90, 20],
    ['forward 1/2 cell', [4.5, 4], 90, 10],
    ['forward 0', [4, 4], 90, 0],
    ['forward 10', [8.25, 4], 90, 200],
    ['strafe left 1', [4, 3], 90, 20],
    ['strafe right -.5', [4, 3.5], 90, 10],
    ['right 90', [4, 4], 180, 30],
    ['left 100.25°', [4, 4], 349.75, 34],
    ['left -720', [4, 4], 90, 240],
    ['use\njump\nwait 8 ticks', [4, 4], 90, 10],
    ['hold 10 forward=100 run', [4.9, 4], 90, 10],
    ['hold 2 turn = -72050 pitch=5', [4, 4], 89, 2],
    ['start 1.5 2 0 -90\nforward 1', [0.5, 2], 270, 20],
  ])('%j', (script, at, heading, ticks) => {
    expect(run(script)).toMatchObject({ ok: true, at, heading, ticks });
  });

  test('a move ends within 0.01 of its length at any heading', () => {
    for (let heading = 0; heading < 360; heading += 17) {
      const [x, y] = run(`right ${heading}\nforward 3.777`).at;
      expect(Math.hypot(x - 4, y - 4)).toBeCloseTo(3.777, 2);
    }
  });
});

describe('checks', () => {
  test.each([
    ['at 4 4', true],
    ['at 4, 4', true],
    ['at 4 5', false],
    ['z 0', true],
    ['z 0.01', false],
    ['heading 450', true],
    ['heading 90.01', false],
    ['has red', false],
    ['finished', false],
  ])('expect %s is %s, and "not" is the opposite', (check, holds) => {
    expect([run(`expect ${check}`).ok, run(`expect not ${check}`).ok]).toEqual([holds, !holds]);
  });

  test('a replay stops at its first failed check', () => {
    expect(run('forward 1\n\nexpect at 1 1\nforward 1\nexpect z 9')).toMatchObject({
      ok: false,
      ticks: 20,
      finished: false,
      at: [5, 4],
      z: 0,
      heading: 90,
      has: [],
      failure: { line: 3, tick: 20, message: 'Expected at 1 1, but the player is at 5 4.' },
    });
  });
});

describe('files as people save them', () => {
  const clean = 'replay 1\nrules 1\n| [[0, 0],\n|  [0, 0]]\nforward 1 # east\nexpect at 1 0\n';

  test.each([
    clean.replaceAll('\n', '\r\n'),
    clean.replaceAll('\n', '\r'),
    clean.replaceAll('\n', ' \n\n  '),
    clean.replaceAll(' ', '\t'),
    clean.replace(' # ', '#'),
    clean.toUpperCase(),
    `\uFEFF${clean}`,
    `# A title\n${clean.trim()}`,
  ])('%j', (text) => {
    expect(runReplay(text)).toMatchObject({ ok: true, at: [1, 0], ticks: 20 });
  });

  test.each([
    ['MAP My Room.json  # why', 'My Room.json'],
    ['map room#2.json', 'room#2.json'],
    ['map "a #1.json" # why', 'a #1.json'],
    ['map ..\\maps\\a.json', '../maps/a.json'],
  ])('%s names %s', (line, path) => {
    expect(parseScript(line).map).toEqual({ line: 1, path });
  });
});

describe('errors', () => {
  test.each([
    ['forwrad 1', 'Did you mean "forward"?'],
    ['expect finnished', 'Did you mean "finished"?'],
    ['hold 1 strafee=1', 'Did you mean "strafe"?'],
    ['constructor', 'Unknown word'],
    ['strafe', 'left, right'],
    ['forward', 'missing'],
    ['forward 1,5', 'with a point'],
    ['start 1,5 2 90', 'with a point'],
    ['forward 0x10', 'not a number'],
    ['forward 1/0', 'not a number'],
    ['forward 1 right 90', 'one command to a line'],
    ['wait -1', 'negative'],
    ['hold 1.5', 'whole number'],
    ['hold 1 forward=101', '-100 to 100'],
    ['hold 1 jump=2', '0 or 1'],
    ['hold 1 turn=1 turn=2', 'twice'],
    ['replay 2', 'Update Roomcast'],
    ['rules 3', 'Update Roomcast'],
    ['map a\nmap b', 'Line 1 already'],
    ['map a\n| [[0]]', 'Line 1 already'],
    ['jump\nstart 1 1 0 0', 'before all moves'],
    ['checkpoint headng=1', 'Did you mean "heading"?'],
    [' \n', 'empty'],
    ['[[0]]', 'looks like a map'],
    ['u\0s\0e\0', 'UTF-8'],
  ])('%j: %s', (script, words) => {
    expect(errorsOf(script)).toEqual([
      { line: expect.any(Number), message: expect.stringContaining(words) },
    ]);
  });

  test('all are reported at once, and nothing runs', () => {
    const { ticks, failure } = run('forward 1\njupm\n\nleft');
    expect([ticks, failure?.line]).toEqual([0, 2]);
    expect(failure?.message).toMatch(/"jump"\?\nLine 4: A number is missing/);
  });

  test('escape codes do not reach the message', () => {
    expect(errorsOf('\x1b[2J')[0].message).toContain('"\\u001b[2j"');
  });

  test('24 hours is allowed, and a tick more is not', () => {
    expect(errorsOf('wait 5184000')).toEqual([]);
    for (const script of ['wait 5184000\nuse', 'forward 1e308', 'left 1e9']) {
      expect(errorsOf(script)[0].message).toContain('24 hours');
    }
  });

  test('a file over 32 MB is refused, and one of nonsense is given up on', () => {
    expect(errorsOf('#'.repeat(32 * 1024 * 1024 + 1))[0].message).toContain('32 MB');
    expect(errorsOf('what\n'.repeat(10_000))).toHaveLength(101);
  });

  test('a missing or faulty map, or a start in a wall, is a failure and not a throw', () => {
    const readMap = () => {
      throw new Error('no such file');
    };
    expect(runReplay('use').failure?.message).toContain('names no map');
    expect(runReplay('\nmap a', { readMap }).failure).toEqual({
      cause: 'map',
      line: 2,
      tick: 0,
      message: 'The map "a" cannot be read: no such file',
    });
    expect(runReplay('| [[0, 0],\n| [0]]').failure?.problems).toMatchObject([{ line: 2 }]);
    expect(run('start 40 1 0 0').failure?.message).toContain('does not fit');
  });
});
