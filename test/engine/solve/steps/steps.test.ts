import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explainFailure } from '../../../../src/engine/replay/failure';
import { corridor, room } from '../support';
import { area, fails, passes, run, thing } from './support';

const example = (name: string) => readFileSync(`maps/examples/${name}.json`, 'utf8');
const HALL = ['#######', '#.....#', '#.###.#', '#.....#', '#######'];
const WIRED = {
  s: thing('switch', { name: 'lever', targets: 'gate' }),
  p: thing('plate', { name: 'slab', targets: 'gate' }),
  G: thing('door', { name: 'gate' }),
};
const CRATE = { c: thing('crate') };
const YARD = room(['######', '#....#', '#.c..#', '#....#', '######'], CRATE);

/** Two corridors, of which the first leads into the second with a quarter turn. */
const PORTAL = room(
  ['#######', '#..####', '#####.#', '#####.#', '#####s#', '#######'],
  { s: thing('switch', { side: 'south' }) },
  {
    portals: [{ from: { at: [2, 1], side: 'east' }, to: { at: [5, 2], side: 'north' } }],
  },
);

describe('go to', () => {
  test('a cell ends at its centre, or at the fraction given', () => {
    const near = (...cells: number[]) => cells.map((value) => expect.closeTo(value, 2));
    expect(passes(room(HALL), 'go to 3 3').at).toEqual(near(3, 3));
    expect(passes(room(HALL), 'go to 3.2, 2.9').at).toEqual(near(3.2, 2.9));
  });

  test('an area stops at its nearest cell, and takes no time from inside it', () => {
    const map = corridor('.....', {}, { areas: [area('Far End', [4, 1], [5, 1])] });
    const there = passes(map, 'go to far end; expect at 4 1');
    expect(passes(map, 'go to "Far End"; go to far end').ticks).toBe(there.ticks);
  });

  test('opens doors by hand, and with a key that is held', () => {
    passes(corridor('.DrR.E'), 'go to red key; go to exit; expect finished');
  });

  test('a kind takes the nearest that is still there', () => {
    const map = room(['########', '#.*#...#', '#....#*#', '########'], { '*': thing('gem') });
    passes(map, 'go to gem; expect gems 1; expect at 2 1; go to gem; expect gems 2');
  });

  test('a switch or a door comes within reach, and does not use it', () => {
    const map = corridor('....s.G.D.', WIRED);
    passes(map, 'go to lever; expect not on lever; use; expect on lever');
    passes(corridor('....D.'), 'go to door; expect not open door; use; wait 5; expect open door');
  });

  test.each([
    ['climbs', corridor('.^^.E', { '^': { floor: 0.5 } })],
    ['jumps a pit', corridor('.._..E')],
    ['crouches', corridor('.vv.E', { v: { ceiling: 0.55 } })],
    [
      'rides a lift',
      corridor('.L^E', {
        L: thing('lift'),
        '^': { floor: 1.25 },
        E: { floor: 1.25, ...thing('exit') },
      }),
    ],
    [
      'climbs a crate',
      corridor('.c^E', { ...CRATE, '^': { floor: 1 }, E: { floor: 1, ...thing('exit') } }),
    ],
    ['changes storey by a portal', example('portal-storeys')],
    ['winds up a tower', example('tower')],
  ])('%s', (_, map) => {
    passes(map, 'go to exit; expect finished');
  });

  test('goes through a portal, and on to a storey that it names', () => {
    passes(PORTAL, 'go to 5 3; expect at 5 3; expect heading 180');
    const storeys = [
      { z: 0, grid: ['.a#'] },
      { z: 1.5, grid: ['.#.'] },
    ];
    const portals = [{ from: { at: [1, 0], side: 'east' }, to: { at: [0, 0, 1], side: 'west' } }];
    passes(JSON.stringify({ legend: { a: {} }, storeys, portals }), 'go to 0 0 1; expect z 1.5');
  });

  test('threads its way among furniture and thin walls', () => {
    passes(
      example('flat'),
      'go to kitchen; expect in kitchen; go to blue key; go to exit; expect finished',
    );
  });

  test('takes less time after "run"', () => {
    const [walk, sprint] = ['go to 5 1', 'run to 5 1'].map((line) => passes(room(HALL), line));
    expect(sprint.ticks).toBeLessThan(0.7 * walk.ticks);
  });
});

describe('use', () => {
  test('presses once, and the wires have answered by the next line', () => {
    const map = corridor('...s.G.', WIRED);
    passes(map, 'use lever; expect on lever; expect open gate; use lever; expect not on lever');
  });

  test('waits for a door to open, and for a lift to arrive', () => {
    passes(corridor('..D..'), 'use door; face east; forward 2.5; expect not at 2 1');
    passes(corridor('.L.', { L: thing('lift') }), 'go to lift; use lift; expect z 1.25');
  });

  test('finds a door in a thin wall, and a switch beyond a portal', () => {
    passes(example('flat'), 'use door@3,1,0; expect open door@3,1,0');
    passes(PORTAL, 'use switch; expect on switch');
  });

  test('of a locked door only hears why it stays shut', () => {
    passes(corridor('..R.r'), 'use red door; expect not open red door; expect text "red key"');
  });

  test('walks onto a key or a plate, and pushes a crate', () => {
    passes(corridor('.r.p.G', WIRED), 'use red key; expect has red; use slab; expect on slab');
    passes(
      corridor('.c.hG', {
        ...WIRED,
        ...CRATE,
        h: thing('plate', { heavy: true, targets: 'gate' }),
      }),
      'use crate; use crate; expect open gate',
    );
  });
});

describe('face', () => {
  test.each([
    ['face 45', 45],
    ['face -90', 270],
    ['face north', 0],
    ['face red key', 180],
    ['face exit', 90],
  ])('%s', (line, heading) => {
    const map = room(['#####', '#..E#', '#...#', '#r..#', '#####']);
    expect(passes(map, `left 30; ${line}`)).toMatchObject({ heading, at: [1, 1] });
  });

  test('turns to where a thing is seen through a portal', () => {
    passes(PORTAL, 'left 70; face switch; expect heading 90');
  });
});

describe('push', () => {
  test.each([
    ['east', [3, 2]],
    ['west', [1, 2]],
    ['north', [2, 1]],
    ['south', [2, 3]],
  ])('%s goes round to the other side', (side, [x, y]) => {
    const map = JSON.parse(YARD);
    map.things = [{ kind: 'plate', heavy: true, at: [x, y] }];
    passes(JSON.stringify(map), `expect not on plate; push crate ${side}; expect on plate`);
  });

  test('follows a crate that has moved', () => {
    passes(YARD, 'push crate east; push crate@2,2,0 east; go to 3 2; expect z 0');
  });
});

describe('timers', () => {
  const timed = (row: string, timer: number) =>
    corridor(row, { ...WIRED, s: thing('switch', { name: 'lever', targets: 'gate', timer }) });

  test('a step hurries while one runs', () => {
    passes(timed('s........G.E', 1.6), 'use lever; go to exit; expect finished');
  });

  test('one that is too short stops the step', () => {
    expect(fails(timed('s..............G.E', 0.5), 'use lever; go to exit')).toMatch(
      /door at 16,1/,
    );
  });

  test('a lift that a plate calls is caught, and ridden back', () => {
    const legend = {
      p: thing('plate', { timer: 2, targets: 'hoist' }),
      L: thing('lift', { name: 'hoist', rise: 1, raised: true }),
      E: { floor: 1, ...thing('exit') },
    };
    passes(corridor('.p..LE', legend), 'go to plate; go to exit; expect finished');
  });
});

test('"run" and "crouch" go before a raw move', () => {
  const map = corridor('.vv.....', { v: { ceiling: 0.55 } });
  passes(map, 'forward 3; expect at 1 1');
  passes(map, 'crouch forward 3; expect at 4 1');
  const { at, ticks } = passes(corridor('....'), 'run forward 1.8');
  expect([at, ticks]).toEqual([[2.8, 1], 20]);
  expect(passes(corridor('....'), 'run 1.8').at).toEqual(at);
});

describe('a step that cannot be done', () => {
  const consuming = { C: thing('door', { needs: 'red', consume: true }) };
  test.each([
    [
      corridor('.R.r'),
      'go to red key',
      'Cannot go to the red key at 4,1: the red door at 2,1 is in the way. It needs the red key.',
    ],
    [
      corridor('s.G.E', WIRED),
      'go to exit',
      'Cannot go to the exit at 5,1: the door at 3,1 is in the way. It is wired to the switch at 1,1.',
    ],
    [
      corridor('.rC.E', consuming),
      'go to red key; go to exit',
      /uses something up, so it needs a "use" line/,
    ],
    [
      corridor('.^E', { '^': { floor: 1 } }),
      'go to exit',
      /^Cannot go to the exit at 3,1: .* is in the way/,
    ],
    [corridor('.#.'), 'go to 3 1', /^Cannot go to 3,1: /],
    [corridor('.E.'), 'go to 3 1', /^Cannot go to 3,1: the exit at 2,1 is in the way/],
    [corridor('.#.'), 'go to 2 1', 'Cannot go to 2,1: that cell is a wall.'],
    [corridor('..'), 'go to 9 1', /outside the map, whose cells run from 0,0 to 3,2/],
    [corridor('..'), 'go to 2 1 3', /has no floor on that storey/],
    [corridor('.Rs.G.', WIRED), 'go to lever', /red door at 2,1 is in the way/],
    [corridor('.Rs.G.', WIRED), 'use lever', /red door at 2,1 is in the way/],
    [
      corridor('s.G.', { ...WIRED, G: thing('secret', { name: 'gate' }) }),
      'use gate',
      'Cannot use the secret at 3,1: only its wires work it.',
    ],
    [corridor('.D.'), 'use door; use door', /it is open already/],
    [corridor('.o.', { o: thing('dot') }), 'use dot', /"use" does nothing to it\./],
    [corridor('.D.'), 'push door east', /it is not a crate/],
    [corridor('.c', CRATE), 'push crate east', /something stops it on that side/],
    [
      corridor('..c.', { c: thing('crate', { height: 1 }) }),
      'push crate west',
      /no way leads to the cell behind it/,
    ],
    [corridor('.E.'), 'go to exit; face north', /already finished/],
  ])('says why: %#', (map, script, message) => {
    expect(fails(map, script)).toMatch(message);
  });

  test('fails on its own line, where the player stood, with the small map', () => {
    const text = 'forward 1\ngo to exit\nexpect finished';
    const { failure, at } = run(corridor('..R.E'), text);
    expect([failure!.cause, failure!.tick, at]).toEqual(['step', 20, [2, 1]]);
    const report = explainFailure('a.replay', text, failure!).join('\n');
    expect(report).toContain('a.replay:2: failed at tick 20: Cannot go to the exit');
    expect(report).toMatch(/# S @ d \. X #/);
  });
});

test.each([
  ['go to', /Something is missing/],
  ['go to 1', /A number is missing/],
  ['go to 1 1 0.5', /A storey is a whole number/],
  ['face', /Something is missing/],
  ['push crate', /a crate and then a direction/],
  ['push crate est', /Did you mean "east"/],
  ['run', /A number is missing/],
  ['run to', /Something is missing/],
  ['crouch go to exit', /Unknown move "go"/],
  ['expect reachable', /Something is missing/],
])('"%s" is a mistake in the script', (line, message) => {
  const { failure } = run(corridor('..'), line);
  expect(failure).toMatchObject({ cause: 'script', message: expect.stringMatching(message) });
});
