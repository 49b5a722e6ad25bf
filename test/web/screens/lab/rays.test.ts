import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMap } from '../../../../src/engine/map/load';
import { startState } from '../../../../src/engine/sim/start';
import type { World } from '../../../../src/engine/world/world';
import { readQuery } from '../../../../src/web/screens/lab/kit/params';
import { builtInWorld } from '../../../../src/web/screens/lab/rays/maps';
import { shownAt, stepsWith, stripsWith } from '../../../../src/web/screens/lab/rays/mistakes';
import { stateWithMoved, writeMoved } from '../../../../src/web/player/lab-link';
import { COLUMNS, PARAMS, standIn } from '../../../../src/web/screens/lab/rays/settings';

const COLUMN_NUMBERS = Array.from({ length: COLUMNS }, (_, i) => i);
const example = (name: string) => loadMap(readFileSync(`maps/examples/${name}`, 'utf8')).world!;
const worldOf = (map: object) => loadMap(JSON.stringify(map)).world!;

function look(world: World, query = '') {
  const settings = readQuery(PARAMS, query);
  const state = stateWithMoved(world, settings.moved);
  const scene = { world, state, camera: standIn(world, state, settings)[1] };
  return {
    steps: (column = settings.column) => stepsWith(scene, column, settings),
    strips: (column: number) => stripsWith(scene, column, settings),
    shownAt: (x: number) => shownAt(scene.camera.lens, x, settings),
  };
}
const route = (world: World, query?: string) =>
  look(world, query)
    .steps()
    .map(({ cell, meets }) => `${cell.x},${cell.y} ${meets}`);

test('a ray is stepped through every cell, a portal and a mirror', () => {
  const world = worldOf({
    start: { at: [1, 1], heading: 90 },
    legend: { M: { mirror: true } },
    grid: ['######', '#..#.#', '####.#', '####M#'],
    portals: [{ from: { at: [2, 1], side: 'east' }, to: { at: [4, 1], side: 'north' } }],
  });
  expect(route(world, 'column=80')).toEqual([
    '1,1 air',
    '2,1 portal',
    '4,1 air',
    '4,2 mirror',
    '4,2 air',
    '4,1 portal',
    '2,1 air',
    '1,1 wall',
  ]);
});

test.each([
  ['stairs', 'ledge'],
  ['portal', 'portal'],
  ['mirror', 'mirror'],
] as const)('the first ray of the %s map meets a %s', (name, meeting) => {
  expect(route(builtInWorld(name)).join()).toContain(meeting);
});

test.each(readdirSync('maps/examples'))(
  "in %s, the steps stay in their cells and leave the caster's slices",
  (name) => {
    for (const query of ['', 'heading=200']) {
      const view = look(example(name), query);
      for (const column of [0, 37, 80, 121]) {
        const steps = view.steps(column);
        const left = steps.flatMap(({ strips }) => strips);
        expect(new Set(left)).toEqual(new Set(view.strips(column)));
        const strays = steps.flatMap(({ cell, from, to }) =>
          [from, to].map(({ x, y }) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y))),
        );
        expect(Math.max(...strays)).toBeLessThan(0.500001);
      }
    }
  },
);

/** In pixels: how far the top of a long flat wall strays from a straight line. */
function bend(query: string) {
  const hall = worldOf({ start: { at: [20, 3] }, grid: Array(5).fill('.'.repeat(41)) });
  const { strips, shownAt } = look(hall, query);
  const [left, middle, right] = [0, 50, COLUMNS - 1].map((column) => ({
    x: shownAt(column * 4 + 2),
    y: strips(column).find(({ surface }) => surface === 'wall')!.top,
  }));
  return Math.abs(
    left.y + ((right.y - left.y) * (middle.x - left.x)) / (right.x - left.x) - middle.y,
  );
}

test('a flat wall is straight, until a mistake bends it', () => {
  expect(bend('heading=30')).toBeLessThan(1e-9);
  for (const mistake of ['noCosine', 'equalAngles', 'sine']) {
    expect(bend(`heading=30&${mistake}=true`), mistake).toBeGreaterThan(1);
  }
});

test('fixed steps miss corners that the caster meets', () => {
  const [right, wrong] = ['', 'fixedSteps=true'].map((query) => look(builtInWorld('plain'), query));
  const missing = COLUMN_NUMBERS.filter((column) =>
    wrong.steps(column).some(({ meets }) => meets === 'missed'),
  );
  expect(missing.length).toBeGreaterThan(0);
  for (const column of missing) {
    expect(wrong.steps(column).at(-1)!.depth).toBeGreaterThan(
      right.steps(column).at(-1)!.depth + 0.5,
    );
  }
});

test('an open door travels in the address', () => {
  const world = worldOf({
    legend: { D: { thing: { kind: 'door' } } },
    grid: ['#####', '#.D.#', '#####'],
    start: { at: [1, 1], heading: 90 },
  });
  const state = startState(world);
  state.slots[world.things[0].span.gapSlot] = 1_000_000;
  expect(route(world, 'column=80').at(-1)).toBe('2,1 wall');
  expect(route(world, `column=80&moved=${writeMoved(world, state)}`).at(-1)).toBe('3,1 wall');
});

test('a place inside a wall gives way to the start', () => {
  expect(route(builtInWorld('plain'), 'x=0&y=0')).toEqual(route(builtInWorld('plain')));
});
