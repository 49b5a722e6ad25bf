import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/index';
import { cloneState } from '../../../src/engine/model/state';
import { explainFailure } from '../../../src/engine/replay/failure';
import { Judge } from '../../../src/engine/replay/judge';
import { openReplay } from '../../../src/engine/replay/open';
import { runReplay } from '../../../src/engine/replay/run';
import { playHold } from '../../../src/engine/replay/unfold';

const STOREYS = JSON.stringify({
  start: { at: [0, 0, 1], heading: 90 },
  legend: { H: { ceiling: 1.5 }, k: { thing: { kind: 'key', color: 'red' } } },
  storeys: [{ grid: ['...H.', '.....'] }, { grid: ['.k..#', '#####'] }],
});

function report(text: string, mapText: string) {
  return explainFailure('walk.replay', text, runReplay(text, { mapText }).failure!).join('\n');
}

test('the report in the manual is the real one', () => {
  const manual = readFileSync(new URL('../../../docs/replays.md', import.meta.url), 'utf8');
  const map = '[[1,1,1,1,1],[1,0,0,0,1],[1,0,2,0,1],[1,1,1,1,1]]';
  expect(manual).toContain(report('\nforward 2\nright 90\nforward 2\nexpect at 1 2', map));
});

test('only the storey of the failure is drawn', () => {
  expect(report('forward 2\nexpect at 0 0', STOREYS)).toContain('0  X k @ : #\n  1  # # # # #');
  const below = report('forward 3\nwait 60\nright 90\nforward 1\nexpect z 9', STOREYS);
  expect(below).toContain('0  . . . * .\n  1  . . . @ .');
});

test('a portal is two marks, not a line', () => {
  const portals = [{ from: { at: [2, 0], side: 'north' }, to: { at: [8, 0], side: 'east' } }];
  const map = JSON.stringify({ grid: ['.........'], portals });
  expect(report('forward 2\nleft 90\nforward 3\nexpect finished', map)).toContain(
    '0  S * O . . . @ * O\n',
  );
});

test('a big map is cropped round the player', () => {
  const map = JSON.stringify({ grid: Array(200).fill('.'.repeat(200)) });
  const lines = report('start 10 100 0 90\nforward 90\nexpect at 0 0', map).split('\n');
  expect(lines[3]).toMatch(/^ +85 +90 +95 +100 +105 +110 +115$/);
  expect(lines[11]).toBe(`  100  ${'* '.repeat(15)}@${' .'.repeat(15)}`);
  expect(lines).toHaveLength(22);
});

test('checkpoints can be judged in any order', () => {
  const game = loadMap({
    grid: ['...'],
    things: [{ kind: 'door', at: [1, 0] }],
    start: { at: [0, 0], heading: 90 },
  }).start();
  game.run('wait 300\nuse\nwait 700');
  const { world, start, commands } = openReplay(game.recording()).replay!;
  const state = cloneState(start);
  const states = commands.map((command) => {
    if (command.type === 'hold') playHold(world, state, command);
    return cloneState(state);
  });
  const judge = new Judge({ world, commands });
  const last = commands.length - 1;
  for (let i = last; i >= 0; i--) expect(judge.failure(i, states[i])).toBeNull();
  expect(judge.failure(last, { ...state, slots: start.slots })?.message).toBe(
    'Checkpoint 5 differs in door@1,0,0.gap: expected 1000000, but got 0.',
  );
});
