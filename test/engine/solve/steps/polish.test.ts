import { describe, expect, test } from 'vitest';
import { DEGREE, toCells } from '../../../../src/engine/math/units';
import { openReplay } from '../../../../src/engine/replay/open';
import { step } from '../../../../src/engine/sim/step';
import { PACE } from '../../../../src/engine/solve/polish/room';
import { newDirector } from '../../../../src/engine/solve/steps/direct';
import { corridor, room } from '../support';
import { passes, thing } from './support';

/** Each tick of a script that passes: its input, and the pose after it in cells and degrees. */
function ticksOf(mapText: string, script: string) {
  passes(mapText, script);
  const { replay } = openReplay(script.replaceAll('; ', '\n'), { mapText, direct: newDirector() });
  const { world, start: state, commands } = replay!;
  return commands.flatMap((command) =>
    command.type !== 'hold'
      ? []
      : Array.from({ length: command.ticks }, () => {
          step(world, state, command.input);
          const { x, y, heading } = state.player;
          return { ...command.input, x: toCells(x), y: toCells(y), heading: heading / DEGREE };
        }),
  );
}

const wide = (...rows: string[]) => [
  '#'.repeat(rows[0].length),
  ...rows,
  '#'.repeat(rows[0].length),
];

describe('a thing is used from as far as reach allows', () => {
  test.each([
    ['a door', corridor('....D.'), 'use door', 3.5],
    ['a door on the way', corridor('....D.E'), 'go to exit', 3.5],
    ['a secret', corridor('....s.', { s: thing('secret') }), 'use secret', 3],
    ['a lever', corridor('....s', { s: thing('switch', { side: 'east' }) }), 'use switch', 3.5],
    ['a crate', corridor('....c.', { c: thing('crate') }), 'push crate east', 3.5],
  ])('%s', (_, map, script, limit) => {
    expect(ticksOf(map, script).find(({ use }) => use)!.x).toBeLessThan(limit + 0.12);
  });

  test('but a lift is stood on, and a lever with a timer is not left further from its gate', () => {
    passes(corridor('...L.', { L: thing('lift') }), 'go to lift; use lift; expect z 1.25');
    const legend = {
      s: thing('switch', { side: 'north', targets: 'gate', timer: 2 }),
      G: thing('door', { name: 'gate' }),
    };
    const map = room(wide('#...s.G.#', '#.....###', '#.....###'), legend);
    expect(ticksOf(map, 'use switch').at(-1)!.y).toBeCloseTo(1, 1);
  });
});

test('it keeps to the middle of a wide passage', () => {
  const ticks = ticksOf(room(wide('#........#', '#........#')), 'go to 8 1');
  expect(Math.abs(ticks.find(({ x }) => x > 4.5)!.y - 1.5)).toBeLessThan(PACE);
  expect(ticks.at(-1)!.y).toBeCloseTo(1, 2);
});

test('it steps on no plate and takes no gem that the plain way misses', () => {
  const legend = { p: thing('plate', { once: true }), '*': thing('gem') };
  const map = room(wide('#........#', '#...p*...#'), legend);
  passes(map, 'go to 8 1; expect gems 0; expect not on plate');
});

test('it turns round as it walks, and never with a jerk', () => {
  const ticks = ticksOf(room(wide('#.....#', '#.....#', '#.....#')), 'go to 5 2; go to 1 2');
  expect(ticks.filter(({ forward, strafe }) => !forward && !strafe).length).toBeLessThan(3);
  expect(Math.max(...ticks.map(({ turn }) => Math.abs(turn)))).toBeLessThanOrEqual(9 * DEGREE);
});

test.each([
  [1, 180],
  [3, 0],
])('beside a wall, in row %i, it turns round by the open side', (y, through) => {
  const map = room(wide('#.....#', '#.....#', '#.....#'));
  const ticks = ticksOf(map, `go to 3 ${y}; face east; face west`).slice(-20);
  expect(ticks.some(({ heading }) => Math.abs(heading - through) <= 8)).toBe(true);
  expect(ticks.at(-1)!.heading).toBe(270);
});

test('it still looks straight along a corridor, up to a door', () => {
  const { at, heading } = passes(corridor('....D.'), 'go to 4 1');
  expect([at, heading]).toEqual([[4, 1], 90]);
});
