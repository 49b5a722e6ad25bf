import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../src/engine/replay/fingerprint';
import { Walker, worldOf } from './walker';

const grid = ['......', '......', '......'];
const eastwards = (map: object) => new Walker({ grid, start: { at: [0, 1], heading: 90 }, ...map });
const forward = { forward: 100 };
const wall = { form: 'wall', from: [2, -0.5], to: [2, 2.5] };
const slab = (heights: object) => ({
  form: 'prism',
  points: [
    [2, -0.5],
    [3, -0.5],
    [3, 2.5],
    [2, 2.5],
  ],
  ...heights,
});

describe('a body', () => {
  test.each([
    [wall, 0.5, 1.72],
    [wall, 0.2, 1.87],
    [{ ...wall, form: 'railing' }, 0.5, 1.72],
    [{ ...wall, thickness: 0.5 }, 0.3, 1.6],
    [{ form: 'column', at: [2, 1] }, 0.5, 1.6],
    [slab({ top: 0.251 }), 0.5, 1.75],
    [slab({ bottom: 0.749 }), 0.5, 1.75],
    [{ ...wall, openings: [{ form: 'window', along: 1.5 }] }, 0.5, 1.72],
  ])('stops flush with %j when it is %d wide', (shape, bodyWidth, x) => {
    const walker = eastwards({ shapes: [shape], bodyWidth }).hold(80, { ...forward, run: 1 });
    expect([...walker.at, walker.z, walker.count('bump')]).toEqual([x, 1, 0, 1]);
  });

  test('passes a shape that is not solid', () => {
    expect(eastwards({ shapes: [{ ...wall, solid: false }] }).hold(80, forward).at).toEqual([4, 1]);
  });

  test('steps onto a top of 0.25, and off it', () => {
    const walker = eastwards({ shapes: [slab({ top: 0.25 })] });
    expect(walker.hold(50, forward).z).toBe(0.25);
    expect([walker.hold(30, forward).z, ...walker.at]).toEqual([0, 4, 1]);
  });

  test('jumps onto a higher top, and stands there', () => {
    const walker = eastwards({ ceiling: 2, shapes: [slab({ top: 0.5 })] }).hold(40, forward);
    expect(walker.hold(1, { jump: 1 }).hold(20, forward).hold(60).z).toBe(0.5);
  });

  test('ducks under a shape, and cannot stand up there', () => {
    const walker = eastwards({ shapes: [slab({ bottom: 0.5 })] });
    expect(walker.hold(50, { ...forward, crouch: 1 }).hold(5).state.player.crouched).toBe(true);
    expect(walker.hold(30, forward).state.player.crouched).toBe(false);
  });

  test('is not turned aside by a slanted shape over its head', () => {
    const shapes = [wall, { form: 'wall', from: [1, 0.02], to: [3, 1.52], bottom: 0.8 }];
    expect(eastwards({ shapes }).hold(80, forward).at).toEqual([1.72, 1]);
  });

  test.each([0.25, 0.6, 1.25, 2.5])(
    'runs up and down stairs of %d with its feet on them',
    (rise) => {
      const walker = eastwards({
        ceiling: 4,
        grid: Array(3).fill('..shhh'),
        legend: { s: { shape: { form: 'stairs', up: 'east', rise } }, h: { floor: rise } },
      });
      expect([walker.hold(50, { ...forward, run: 1 }).z, ...walker.at]).toEqual([rise, 4.5, 1]);
      expect([walker.hold(50, { forward: -100, run: 1 }).z, ...walker.at]).toEqual([0, 0, 1]);
      expect(walker.count('land')).toBe(0);
    },
  );

  test('fits the usual doorway in a wall at 45 degrees', () => {
    const openings = [{ form: 'doorway', along: 1.5 * Math.SQRT2 }];
    const shapes = [{ form: 'wall', from: [-0.5, -0.5], to: [2.5, 2.5], openings }];
    const walker = new Walker({ grid, start: { at: [0, 2], heading: 45 }, shapes });
    expect(walker.hold(55, forward).at[0]).toBeGreaterThan(1.9);
  });
});

describe('a door in a doorway', () => {
  const withDoor = (door: object, things: object[] = [], more: object[] = []) =>
    eastwards({
      shapes: [{ ...wall, openings: [{ form: 'doorway', along: 1.5, door }] }, ...more],
      things,
    }).hold(60, forward);
  const passes = (walker: Walker) => walker.hold(1, { use: 1 }).hold(50, forward).at[0] > 2.5;

  test('stops the player until it is used', () => {
    const walker = withDoor({});
    expect([walker.at[0], walker.prompt]).toEqual([1.7375, 'Open the door']);
    expect(passes(walker)).toBe(true);
  });

  test('needs its key', () => {
    expect(passes(withDoor({ needs: 'red' }))).toBe(false);
    expect(passes(withDoor({ needs: 'red' }, [{ kind: 'key', color: 'red', at: [1, 1] }]))).toBe(
      true,
    );
  });

  test('opens only by its wire', () => {
    const lever = { kind: 'switch', at: [0, 0], targets: ['gate'] };
    expect(passes(withDoor({ name: 'gate' }, [lever]))).toBe(false);
    const plate = { kind: 'plate', at: [1, 1], targets: ['gate'] };
    expect(passes(withDoor({ name: 'gate', timer: 2 }, [plate]))).toBe(true);
  });

  test('shuts after its timer, but never on the player', () => {
    const walker = withDoor({ timer: 0.5 }).hold(1, { use: 1 }).hold(25).hold(5, forward).hold(300);
    expect(walker.slot('door', 'gap')).toBe(1e6);
    expect(walker.hold(30, forward).hold(100).slot('door', 'gap')).toBe(0);
  });

  test('is not used through another wall', () => {
    const walker = eastwards({
      shapes: [
        { ...wall, from: [1.2, -0.5], to: [1.2, 2.5] },
        {
          ...wall,
          from: [1.4, -0.5],
          to: [1.4, 2.5],
          openings: [{ form: 'doorway', along: 1.5, door: {} }],
        },
      ],
    });
    expect(walker.hold(40, forward).prompt).toBeNull();
  });
});

describe('a thin wall', () => {
  const before = { ...wall, from: [1.8, -0.5], to: [1.8, 2.5] };

  test('keeps what lies behind it in the same cell from being picked up', () => {
    const map = { bodyWidth: 0.2, things: [{ kind: 'key', color: 'red', at: [2, 1] }] };
    const held = (shapes: object[]) =>
      eastwards({ ...map, shapes }).hold(34, forward).state.inventory.size;
    expect([held([]), held([before])]).toEqual([1, 0]);
  });

  test.each([1.5, 1.8])('at %d keeps what lies behind it from being used', (x) => {
    const map = { bodyWidth: 0.2, things: [{ kind: 'note', text: 'Hello', at: [2, 1] }] };
    const prompt = (shapes: object[]) => eastwards({ ...map, shapes }).hold(33, forward).prompt;
    expect(prompt([])).not.toBeNull();
    expect(prompt([{ ...wall, from: [x, -0.5], to: [x, 2.5] }])).toBeNull();
  });
});

describe('the fingerprint', () => {
  const column = { form: 'column', at: [2, 1], radius: 0.3 };
  const area = { name: 'hall', from: [0, 0], to: [3, 2] };
  const of = (map: object) =>
    fingerprint(
      worldOf({ grid, start: { at: [0, 1], heading: 90 }, shapes: [wall, column], ...map }),
    );

  test.each([
    { bodyWidth: 0.3 },
    { shapes: [wall] },
    { shapes: [wall, { ...column, top: 0.5 }] },
    { shapes: [{ ...wall, thickness: 0.07 }, column] },
    { areas: [{ ...area, ceiling: 2 }] },
  ])('changes with %j', (change) => expect(of(change)).not.toBe(of({})));

  test.each([
    { bodyWidth: 0.5 },
    { shapes: [column, wall] },
    { shapes: [{ ...wall, from: wall.to, to: wall.from }, column] },
    { shapes: [{ ...wall, material: 'brick' }, column] },
    { shapes: [wall, column, { form: 'column', at: [4, 1], solid: false }] },
    { areas: [{ ...area, label: 'The Hall', floorMaterial: 'marble' }] },
  ])('stays with %j', (change) => expect(of(change)).toBe(of({})));
});
