import { expect, test } from 'vitest';
import { Walker } from '../sim/walker';
import { BACK, FORWARD, USE } from './support';

/** A low passage, the shaft, and a landing one storey up. */
function shaft(fields = {}, ...things) {
  return new Walker({
    grid: ['.L^'],
    legend: {
      L: { ceiling: 2.25, thing: { kind: 'lift', name: 'lift', ...fields } },
      '^': { floor: 1.25, ceiling: 2.25 },
    },
    things,
    start: { at: [0, 0], heading: 90 },
  });
}

test('carries the player up and down, with their feet on it', () => {
  const walker = shaft().hold(20, FORWARD);
  expect(walker.prompt).toBe('Go up');
  expect(walker.hold(1, USE).hold(70).z).toBe(1.25);
  expect(walker.hold(1, USE).hold(70).z).toBe(0);
  expect(walker.sounds).toEqual(['lift-start', 'lift-stop', 'lift-start', 'lift-stop']);
  expect([walker.count('land'), walker.state.awake]).toEqual([0, []]);
});

test('can be called from below and from above', () => {
  const walker = shaft({ raised: true }).hold(1, USE).hold(70);
  expect(walker.slot('lift', 'height')).toBe(0);
  walker.hold(20, FORWARD).hold(1, USE).hold(70).hold(20, FORWARD);
  expect(walker.hold(1, { turn: 18000, use: 1 }).hold(70).prompt).toBe('Raise the lift');
  expect(walker.hold(1, USE).hold(70).hold(20, FORWARD).z).toBe(1.25);
});

test.each([
  [FORWARD, 1.25],
  [BACK, 0],
])('waits while the head is under a lintel, and lets the player walk clear (%#)', (way, z) => {
  const walker = shaft().hold(10, FORWARD).hold(1, USE).hold(200);
  expect(walker.z).toBe(0.24);
  expect(walker.hold(10, way).hold(70).z).toBe(z);
  expect(walker.slot('lift', 'height')).toBe(1_250_000);
});

test.each([
  [false, [1_250_000, 0]],
  [true, [0, 1_250_000]],
])('goes to its other end while its wire is live (raised: %s)', (raised, heights) => {
  const walker = shaft({ raised }, { kind: 'switch', at: [0, 0], targets: 'lift' });
  expect(heights.map(() => walker.hold(1, USE).hold(70).slot('lift', 'height'))).toEqual(heights);
});
