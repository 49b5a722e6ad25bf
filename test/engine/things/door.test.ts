import { expect, test } from 'vitest';
import { CELL } from '../../../src/engine/math/units';
import { BACK, corridor, FORWARD, USE } from './support';

const gap = (walker) => walker.slot('door', 'gap') / CELL;

test('opens within 30 ticks, and then stays open at no cost', () => {
  const walker = corridor('.D.', { D: { kind: 'door' } });
  expect(walker.prompt).toBe('Open the door');
  expect(gap(walker.hold(30, USE))).toBe(1);
  expect([walker.state.awake, walker.prompt, walker.sounds]).toEqual([[], null, ['door-open']]);
  expect(gap(walker.hold(1000))).toBe(1);
});

test('says which key it needs, and does not use it up', () => {
  const things = { D: { kind: 'door', needs: 'red' }, k: { kind: 'key', color: 'red' } };
  const locked = corridor('.D', things).hold(1, USE).hold(30);
  expect([locked.prompt, gap(locked)]).toEqual(['It needs the red key', 0]);
  expect(locked.reports).toMatchObject([{ what: 'door-locked', text: 'It needs the red key' }]);
  expect(corridor('kDD.', things).hold(120, { ...FORWARD, ...USE }).at[0]).toBe(3.25);
});

test('stands open for its timer, ticking, and can be opened again', () => {
  const walker = corridor('.D.', { D: { kind: 'door', timer: 2 } }).hold(1, USE);
  expect(gap(walker.hold(24 + 120))).toBe(1);
  expect(gap(walker.hold(25))).toBe(0);
  expect(walker.sounds).toEqual(['door-open', 'door-tick', 'door-close']);
  expect(gap(walker.hold(25, USE))).toBe(1);
});

test('waits for whoever stands in it', () => {
  const walker = corridor('.D.', { D: { kind: 'door', timer: 0.5 } }).hold(30, USE);
  expect(gap(walker.hold(20, FORWARD).hold(300))).toBe(1);
  expect(gap(walker.hold(20, BACK).hold(30))).toBe(0);
});

test('opens again if it meets the player', () => {
  const walker = corridor('.D.', { D: { kind: 'door', timer: 1 } }).hold(1, USE);
  walker.hold(9, FORWARD).hold(75).hold(10, FORWARD).hold(60);
  expect([walker.at[0], gap(walker)]).toEqual([0.95, 1]);
  expect(walker.sounds).toEqual(['door-open', 'door-close', 'door-open']);
});

test('looks like what it is', () => {
  const { world } = corridor('sabcd', {
    s: { kind: 'switch', targets: 'c' },
    a: { kind: 'door' },
    b: { kind: 'door', needs: 'blue' },
    c: { kind: 'door', name: 'c' },
    d: { kind: 'door', material: 'iron' },
  });
  expect(world.things.slice(1).map(({ span }) => span.solids[0].material!.picture)).toEqual([
    'door',
    'door-blue',
    'gate',
    'iron',
  ]);
});
