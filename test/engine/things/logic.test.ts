import { expect, it } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { Walker } from '../sim/walker';

/** A switch named for each of three walls round the player, who faces north. */
function cabin(
  gates: object[],
  control: object = { kind: 'switch', timer: 0.05 },
  targets = ['gate'],
) {
  const controls = ['north', 'east', 'south'].map((side) => ({
    ...control,
    at: [0, 0],
    side,
    name: side,
    targets,
  }));
  const things = [
    ...controls,
    ...gates.map((gate) => ({ kind: 'logic', at: [0, 0], name: 'gate', ...gate })),
  ];
  return { start: { at: [0, 0], heading: 0 }, grid: ['.'], things };
}

function livenessAfterEach(map: object, headings: number[]) {
  const walker = new Walker(map);
  return headings.map((heading) => {
    walker.hold(1, { turn: 100 * (heading - walker.heading), use: 1 }).hold(8);
    return walker.slot('logic', 'live');
  });
}

it('inverts, toggles and counts', () => {
  expect(livenessAfterEach(cabin([{ rule: 'not' }], { kind: 'switch' }), [0, 90, 0, 90])).toEqual([
    0, 0, 0, 1,
  ]);
  expect(livenessAfterEach(cabin([{ rule: 'toggle' }]), [0, 90, 90])).toEqual([1, 0, 1]);
  expect(livenessAfterEach(cabin([{ rule: 'count', count: 3 }]), [0, 0, 90, 0])).toEqual([
    0, 0, 1, 1,
  ]);
});

it.each([[['gate']], [[]]])('follows a sequence, whose things have the targets %j', (targets) => {
  const map = cabin([{ rule: 'sequence', order: ['north', 'south', 'east'] }], undefined, targets);
  expect(livenessAfterEach(map, [0, 90, 180, 90, 0, 0, 180, 90, 180])).toEqual([
    0, 0, 0, 0, 0, 0, 0, 1, 1,
  ]);
});

it('does not flicker as play begins', () => {
  const gates = [
    { rule: 'not', targets: 'second' },
    { rule: 'not', name: 'second', targets: 'end' },
    { kind: 'exit', name: 'end', instant: true },
  ];
  const walker = new Walker(cabin(gates, { kind: 'switch' })).hold(10);
  expect(walker.state.finished).toBe(false);
  expect(walker.hold(1, { use: 1 }).hold(3).state.finished).toBe(true);
});

it('a dial is live only while it shows its answer', () => {
  const map = cabin([{ rule: 'not' }], { kind: 'dial', symbols: '☀☾★', answer: '★' });
  expect(livenessAfterEach(map, [0, 0, 0])).toEqual([1, 0, 1]);
});

it.each([
  [{ rule: 'not', targets: 'north' }, 'wires lead back to it'],
  [{ rule: 'sequence' }, 'no "order"'],
  [{ rule: 'sequence', order: ['nort'] }, 'Did you mean "north"?'],
  [{ rule: 'toggle', count: 2 }, 'only with the rule "count"'],
])('refuses %j', (gate, words) => {
  expect(loadMap(JSON.stringify(cabin([gate]))).problems[0].message).toContain(words);
});
