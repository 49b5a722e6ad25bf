import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import type { GameEvent } from '../../../src/engine/model/events';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { displayHeading, Lens } from '../../../src/engine/cast/camera';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castColumns } from '../../../src/engine/cast/plain-caster';
import { describeView, type ViewDescription } from '../../../src/engine/cast/describe';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { randomInputs, worldOf } from '../sim/walker';
import { openGrid, sceneOf, viewOf } from './support';

const HALF = 4;
const LEGEND = {
  a: { floor: 0.2, ceiling: 1.5 },
  b: { floor: 0.5, ceiling: 1.4 },
  o: { thing: { kind: 'dot', size: 0.3 } },
  M: { mirror: true },
};

/** Half a room: a square, open all along the side that is cut. */
function randomHalf(random: Random, cutColumn: number) {
  const cell = (x: number) => random.pick([...(x === cutColumn ? '...o' : '....o#ab')]);
  return openGrid(HALF, HALF).map((row) => [...row].map((_, x) => cell(x)).join(''));
}

const turned = (rows: string[]) =>
  rows.map((_, y) => rows.map((_, x) => rows[HALF - 1 - x][y]).join(''));
const beside = (left: string[], between: string, right: string[]) =>
  left.map((row, y) => row + between + right[y]);

/** A room, and the same with its east half moved away, turned, raised and joined by a portal. */
function wholeAndCut(random: Random) {
  const west = randomHalf(random, HALF - 1);
  let east = randomHalf(random, 0);
  const start = { at: [HALF - 1, random.between(0, HALF - 1)], heading: random.between(1, 179) };
  const whole = { legend: LEGEND, start, grid: beside(west, '', east) };

  let [x, y] = [0, 0];
  const turns = random.between(0, 3);
  for (let i = 0; i < turns; i++) [east, x, y] = [turned(east), HALF - 1 - y, x];
  const solid = Array(HALF).fill('#'.repeat(HALF));
  const storeys = [
    { z: 0, grid: beside(west, '#', solid) },
    { z: random.pick([0.3, 2]), grid: beside(solid, '#', east) },
  ];
  const from = { at: [HALF - 1, 0], side: 'east' };
  const to = { at: [HALF + 1 + x, y, 1], side: ['west', 'north', 'east', 'south'][turns] };
  return [whole, { legend: LEGEND, start, storeys, portals: [{ from, to, width: HALF }] }];
}

/** The numbers that a player could tell two views apart by. */
function figures({ columns, sprites }: ViewDescription) {
  const walls = columns.flat().filter((s) => s.surface === 'wall' && s.bottom - s.top > 1e-6);
  const dots = sprites.filter(({ kind }) => kind === 'dot');
  return [
    ...walls.flatMap(({ top, bottom, depth }) => [top, bottom, depth!]),
    ...dots.flatMap(({ x, y, size, depth }) => [x, y, size, depth]),
  ];
}

function expectAlike(actual: number[], expected: number[], where: string) {
  const unlike = actual.some((value, i) => !(Math.abs(value - expected[i]) < 1e-3));
  if (unlike || actual.length !== expected.length) expect(actual, where).toEqual(expected);
}

it('a room cut in two and rejoined by portals looks and walks like the whole, in every frame', () => {
  let crossings = 0;
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const [whole, cut] = wholeAndCut(random).map((map) => {
      const world = worldOf(map);
      const state = startState(world);
      return { world, state, follow: new FollowCamera(world, state, new Lens(16, 12, 83)) };
    });
    for (const [tick, input] of randomInputs(random, 300).entries()) {
      let crossed = false;
      for (const { world, state, follow } of [whole, cut]) {
        const events: GameEvent[] = [];
        step(world, state, input, events);
        follow.afterTick(state, events, input);
        crossed = events.some(({ type }) => type === 'portal');
      }
      if (crossed) crossings++;
      else if (tick % 20 !== 19) continue;
      for (const fraction of crossed ? [0.01, 0.26, 0.51, 0.76, 0.99] : [0.37]) {
        const [expected, actual] = [whole, cut].map(({ world, state, follow }) => {
          const camera = follow.place(state, fraction);
          const compass = (displayHeading(camera) * Math.PI) / 180;
          const view = describeView(world, state, camera);
          return [Math.sin(compass), Math.cos(compass), ...figures(view)];
        });
        expectAlike(actual, expected, `seed ${seed}, tick ${tick} + ${fraction}`);
      }
    }
  }
  expect(crossings).toBeGreaterThan(20);
}, 60_000);

it('a mirror shows the room unfolded, and the player in it', () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed);
    const half = randomHalf(random, HALF - 1);
    const image = half.map((row) => [...row].reverse().join(''));
    const room = { legend: LEGEND, start: { at: [HALF - 1, 1] } };
    const at = { x: 2.6 + random.next() / 2, y: 0.8 + random.next() / 2, width: 40, height: 30 };
    const look = (grid: string[], heading: number) => viewOf({ ...room, grid }, { ...at, heading });
    const mirrored = half.map((row) => `${row}M`);
    const heading = random.next() * 180;
    const expected = figures(look(beside(half, '', image), heading));
    expectAlike(figures(look(mirrored, heading)), expected, `seed ${seed}`);
    expect(look(mirrored, 90).sprites.filter(({ kind }) => kind === 'player')).toMatchObject([
      { x: expect.closeTo(20), depth: expect.closeTo(2 * (3.5 - at.x)) },
    ]);
  }
});

const link = (from: string, to: string) => ({
  from: { at: [0, 0], side: from },
  to: { at: [0, 0], side: to },
});

it.each([
  ['mirrors all round', { legend: LEGEND, grid: ['MMM', 'MoM', 'MMM'] }],
  [
    'a ring of portals',
    { legend: LEGEND, grid: ['o'], portals: [link('east', 'west'), link('north', 'south')] },
  ],
])('the work of a ray is bounded among %s', (_, map) => {
  for (const heading of [0, 45, 77]) {
    const { world, state, camera } = sceneOf(map, { heading, width: 33, fov: 150 });
    const plain = castColumns(world, state, camera).flat();
    expect(plain.length / 33).toBeGreaterThan(16);
    expect(plain.length / 33).toBeLessThan(3 * 1024);
    expect(new FanCaster().cast(world, state, camera).length / 33).toBeLessThan(3 * 1024);
  }
});
