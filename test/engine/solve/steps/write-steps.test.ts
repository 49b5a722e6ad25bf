import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScript } from '../../../../src/engine/replay/script';
import { startState } from '../../../../src/engine/sim/start';
import { solve } from '../../../../src/engine/solve/solve';
import { writeSteps } from '../../../../src/engine/solve/steps/write-steps';
import { randomPuzzle } from '../../../support/random-puzzles';
import { corridor, worldOf } from '../support';
import { area, passes, thing } from './support';

function stepsOfRoute(map: string, budget?: number) {
  const world = worldOf(map);
  const { verdict, holds } = solve(world, { budget });
  return verdict === 'solved' ? writeSteps(world, startState(world), holds) : null;
}

function stepsOfWalk(map: string, walk: string, asides: { tick: number; line: string }[] = []) {
  const world = worldOf(map);
  const holds = parseScript(walk).commands.filter((command) => command.type === 'hold');
  return writeSteps(world, startState(world), holds, asides);
}

const EXAMPLES = readdirSync('maps/examples')
  .map((name) => `maps/examples/${name}`)
  .filter((file) => /"exit"/.test(readFileSync(file, 'utf8')));

for (const file of [...EXAMPLES, 'maps/campaign/08-sluices.json']) {
  const tags = EXAMPLES.includes(file) ? [] : ['proof'];
  test(`the route of ${file} needs no raw move`, { tags }, () => {
    const map = readFileSync(file, 'utf8');
    const lines = stepsOfRoute(map)!;
    expect(lines.filter((line) => line.startsWith('hold'))).toEqual([]);
    expect(passes(map, lines.join('\n')).finished).toBe(true);
  });
}

test(
  'the script of a random puzzle finishes it, and most need no raw move',
  { tags: 'proof' },
  () => {
    const scripts = Array.from({ length: 25 }, (_, seed) => randomPuzzle(seed)).flatMap((map) => {
      const script = stepsOfRoute(map, 50_000)?.join('\n');
      if (script) expect(passes(map, script).finished).toBe(true);
      return script ?? [];
    });
    const byIntent = scripts.filter((script) => !script.includes('hold'));
    expect(scripts.length).toBeGreaterThan(12);
    expect(byIntent.length).toBeGreaterThan(scripts.length / 2);
  },
);

test('a walk is told by what it did, with checks on what came of it', () => {
  const legend = { n: thing('note', { text: 'Mind the step, and shut the door after you.' }) };
  const map = corridor('.r.R.n..', legend, { areas: [area('Back Room', [5, 1], [8, 1])] });
  const walk = 'forward 2\nuse\nwait 40\nforward 2\nuse\nforward 2';
  expect(stepsOfWalk(map, walk)).toEqual([
    'go to red key',
    'expect has red',
    'use red door',
    'expect open red door',
    'use note',
    'expect in Back Room',
    'expect text "Mind the step, and shut"',
    'go to 7 1',
    'expect at 7 1',
  ]);
});

test('a check that was added on the way is made at that place', () => {
  const asides = [{ tick: 40, line: 'expect not open door' }];
  const lines = stepsOfWalk(corridor('.....D.'), 'forward 4\nuse\nwait 40', asides);
  expect(lines.slice(0, 3)).toEqual(['go to 3 1', 'expect not open door', 'use door']);
});

test('a name that would not read back is quoted, or gives way to the id', () => {
  const map = corridor('.a.b.', {
    a: thing('door', { name: '1 # 2' }),
    b: thing('door', { name: 'say "ah"' }),
  });
  const lines = stepsOfWalk(map, 'use\nwait 40\nforward 2\nuse\nwait 40');
  expect(lines.filter((line) => line.startsWith('use'))).toEqual(['use "1 # 2"', 'use door@4,1,0']);
  passes(map, lines.join('\n'));
});
