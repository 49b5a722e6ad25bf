import { expect, test } from 'vitest';
import { HIDDEN } from '../../../src/engine/model/kind';
import { KINDS, kindOf } from '../../../src/engine/things/registry';
import { cloneState } from '../../../src/engine/model/state';
import { inventoryIcons } from '../../../src/engine/things/icons';
import { tally } from '../../../src/engine/things/tally';
import { BACK, corridor, FORWARD, USE } from './support';

test('a key is taken once, and then neither shows nor shines', () => {
  const { reports, world, state } = corridor('.k.', { k: { kind: 'key', color: 'blue' } })
    .hold(40, FORWARD)
    .hold(40, BACK);
  const [key] = world.things;
  expect(reports).toMatchObject([{ what: 'key', text: 'The blue key' }]);
  expect([kindOf(key).currentLook!(key, state), kindOf(key).isActive!(key, state)]).toEqual([
    HIDDEN,
    false,
  ]);
});

test('an exit that asks for gems says how many are missing', () => {
  const walker = corridor('.Eg.g', { E: { kind: 'exit', gems: true }, g: { kind: 'gem' } });
  walker.hold(40, FORWARD).hold(20, BACK);
  expect(tally(walker.world, walker.state, 'gems')).toEqual({ found: 1, total: 2 });
  expect(walker.hold(60, FORWARD).hold(60, BACK).state.finished).toBe(true);
  expect(walker.reports.map(({ what, text }) => text ?? what)).toEqual([
    '2 gems are missing',
    'Gem 1 of 2',
    '1 gem is missing',
    'Gem 2 of 2',
    'exit',
  ]);
});

test("the last gem may lie in the exit's own cell", () => {
  const walker = corridor('.E', { E: [{ kind: 'exit', gems: true }, { kind: 'gem' }] });
  expect(walker.hold(10, FORWARD).state.finished).toBe(true);
  expect(walker.sounds).toEqual(['exit', 'gem']);
});

test('a note gives its words', () => {
  const walker = corridor('.n', { n: { kind: 'note', title: 'Plan', text: 'It will not close.' } });
  expect(walker.prompt).toContain('Plan');
  expect(walker.hold(1, USE).reports).toMatchObject([
    { what: 'note', title: 'Plan', text: 'It will not close.' },
  ]);
});

test('a secret is a wall until it is used, and is then counted', () => {
  const walker = corridor('.S.', { S: { kind: 'secret' } }).hold(30, { ...FORWARD, jump: 1 });
  expect(walker.at[0]).toBe(0.25);
  expect(tally(walker.world, walker.state, 'secrets')).toEqual({ found: 0, total: 1 });
  walker.hold(5, USE).hold(120, FORWARD);
  expect([walker.at[0], walker.z, walker.sounds]).toEqual([2.25, 0, ['secret']]);
  expect(tally(walker.world, walker.state, 'secrets')).toEqual({ found: 1, total: 1 });
});

test.each(['pane', 'grate'])('a %s stops the body and the hand', (kind) => {
  const walker = corridor('.|n', { '|': { kind }, n: { kind: 'note', text: 'Out of reach' } });
  walker.hold(60, { ...FORWARD, ...USE, jump: 1 });
  expect([walker.at[0], walker.sounds]).toEqual([0.75, []]);
});

test('a prop is too high to jump on, unless it is not solid', () => {
  const reached = (solid) =>
    corridor('.p.', { p: { kind: 'prop', picture: 'urn', solid } }, { ceiling: 3 }).hold(90, {
      ...FORWARD,
      jump: 1,
    }).at[0];
  expect([reached(true), reached(false)]).toEqual([0.45, 2.25]);
});

test('the inventory is shown as icons, and a copy of the state keeps its own', () => {
  const walker = corridor('.gkg', { g: { kind: 'gem' }, k: { kind: 'key', color: 'blue' } });
  const before = cloneState(walker.state);
  const { world, state } = walker.hold(40, { forward: 100 });
  expect(inventoryIcons(world, state.inventory)).toEqual([
    { picture: 'key-blue', label: 'The blue key' },
    { picture: 'gem', label: 'Gems', count: '1 of 2' },
  ]);
  expect(inventoryIcons(world, before.inventory)).toMatchObject([{ count: '0 of 2' }]);
});

test('every kind with state says what each slot can hold', () => {
  for (const { name, state, ranges } of KINDS.values()) expect(!ranges, name).toBe(!state);
});
