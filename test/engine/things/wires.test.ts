import { expect, test } from 'vitest';
import { kindOf } from '../../../src/engine/things/registry';
import { Walker } from '../sim/walker';
import { BACK, corridor, FORWARD, USE } from './support';

const door = (fields = {}) => ({ kind: 'door', name: 'x', ...fields });
const lever = (fields = {}) => ({ kind: 'switch', targets: 'x', ...fields });
const plate = (fields = {}) => ({ kind: 'plate', targets: 'x', ...fields });
const isOpen = (walker) => walker.slot('door', 'gap') > 0;

test('a wired door follows its switch, and not the hand', () => {
  const walker = corridor('s.D', { s: lever(), D: door() });
  expect(isOpen(walker.hold(1, USE).hold(60))).toBe(true);
  expect(isOpen(walker.hold(1, USE).hold(60))).toBe(false);
  expect(isOpen(walker.hold(30, FORWARD).hold(1, USE).hold(30))).toBe(false);
  expect(walker.sounds.at(-1)).toBe('door-locked');
});

test("a wired door's timer runs from when its wires go dead", () => {
  const walker = corridor('s.D', { s: lever({ on: true }), D: door({ timer: 2 }) }).hold(300);
  expect([isOpen(walker.hold(1, USE).hold(120)), isOpen(walker.hold(30))]).toEqual([true, false]);
});

test.each([
  [1, [true, true, true]],
  [2, [false, true, true]],
  ['all', [false, false, true]],
])('a door with wires %s', (wires, open) => {
  const walker = corridor('sss..D', { s: lever(), D: door({ wires }) });
  expect(open.map(() => isOpen(walker.hold(1, USE).hold(20, FORWARD)))).toEqual(open);
});

test('a timed switch springs back, and use starts its time again', () => {
  const walker = corridor('s.D', { s: lever({ timer: 1 }), D: door() });
  walker.hold(1, USE).hold(50).hold(1, USE).hold(58);
  expect(walker.sounds).not.toContain('switch-off');
  expect(walker.hold(1).sounds.at(-1)).toBe('switch-off');
});

test.each([lever({ once: true }), plate({ once: true })])('a $kind for once stays on', (source) => {
  const walker = corridor('s..D', { s: source, D: door() }).hold(2, USE).hold(20, FORWARD);
  expect([isOpen(walker.hold(200)), walker.state.awake]).toEqual([true, []]);
});

test('a plate is live while stood on, and then for its timer', () => {
  const walker = corridor('.p.D', { p: plate({ timer: 1 }), D: door() }).hold(10, FORWARD);
  expect(walker.hold(200, { jump: 1 }).sounds).toEqual(['plate-down', 'door-open']);
  expect(walker.hold(1, BACK).hold(59).sounds).not.toContain('plate-up');
  expect(walker.hold(1).sounds.at(-1)).toBe('plate-up');
  expect([isOpen(walker.hold(30)), walker.state.awake]).toEqual([false, []]);
});

test('a plate is pressed by landing on it, and not by passing high above', () => {
  const fall = (ticks) =>
    new Walker({
      grid: ['^p..'],
      ceiling: 9,
      legend: { '^': { floor: 6 }, p: { thing: { kind: 'plate' } } },
      start: { at: [0, 0], heading: 90 },
    })
      .hold(ticks, FORWARD)
      .hold(200).sounds;
  expect([fall(60), fall(20)]).toEqual([[], ['plate-down']]);
});

test('a loop of wires settles, and can be switched off again', () => {
  const walker = corridor('a.bc', {
    a: { kind: 'switch', name: 'a', targets: ['a', 'b'] },
    b: { kind: 'switch', name: 'b', targets: 'c' },
    c: { kind: 'lamp', name: 'c', targets: 'b' },
  });
  expect(walker.hold(1, USE).hold(9).sounds).toEqual(['switch-on', 'switch-on', 'lamp-on']);
  expect(walker.hold(1, USE).hold(9).slot('switch', 'hold')).toBe(0);
  expect([walker.state.signalled, walker.state.awake]).toEqual([[], []]);
});

test.each([{ kind: 'lamp' }, { kind: 'sound', sound: 'hum' }])(
  'a wired $kind follows its wire',
  (fields) => {
    const walker = corridor('s.x', { s: lever(), x: { ...fields, name: 'x' } });
    const thing = walker.world.things[1];
    const isActive = ({ state }) => kindOf(thing).isActive!(thing, state);
    expect(isActive(walker.hold(5))).toBe(false);
    expect(isActive(walker.hold(1, USE).hold(1))).toBe(true);
    expect(isActive(walker.hold(1, USE).hold(1))).toBe(false);
  },
);

test('a wired secret sinks for good', () => {
  const walker = corridor('s.S', { s: lever(), S: { kind: 'secret', name: 'x' } });
  expect(walker.hold(2, USE).hold(60).slot('secret', 'height')).toBe(0);
});

test("a lamp's light, picture and halo move together to the height asked for", () => {
  const [lamp] = corridor('l', { l: { kind: 'lamp', height: 0.4 } }).world.things;
  expect(kindOf(lamp).glow!(lamp.fields)).toMatchObject({ height: 0.4, fromCeiling: false });
  expect(lamp.looks[1].halo).toMatchObject({ height: 0.4, fromCeiling: false });
  expect(lamp.looks[1].height).toBeGreaterThan(0.4);
});
