import { expect, it } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { fingerprint } from '../../../src/engine/replay/fingerprint';
import { runReplay } from '../../../src/engine/replay/run';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { restoreSnapshot } from '../../../src/engine/replay/restore';
import { namesHeld } from '../../../src/engine/things/key';
import { Walker, worldOf } from '../sim/walker';

const corridor = (...things: object[]) => ({
  start: { at: [0, 0], heading: 90 },
  grid: ['.'.repeat(things.length + 1)],
  things: things.map((thing, i) => ({ at: [i + 1, 0], ...thing })),
});
const coin = { kind: 'item', name: 'coin', label: 'silver coin' };
const toll = { kind: 'door', axis: 'y', needs: 'coin', consume: true };
const goOn = (walker: Walker) => walker.hold(200, { forward: 100, use: 1 });

it('is used up by the first door that consumes it, which then stays unlocked', () => {
  const walker = goOn(new Walker(corridor(coin, { ...toll, timer: 0.1 }, { kind: 'dot' }, toll)));
  expect([walker.at[0], walker.prompt, namesHeld(walker.state)]).toEqual([
    3.75,
    'It needs the silver coin',
    [],
  ]);
  expect(goOn(walker.hold(1, { turn: 18000 })).at[0]).toBeLessThan(0);
});

it('is counted, is listed after the keys, and survives a snapshot', () => {
  const red = { kind: 'key', color: 'red' };
  const { world, state } = goOn(new Walker(corridor(coin, coin, coin, red, toll)));
  expect(namesHeld(state)).toEqual(['red', 'coin']);
  expect(restoreSnapshot(world, takeSnapshot(world, state)).state?.inventory.get('coin')).toBe(2);
});

it('opens an exit that needs it', () => {
  const exit = { kind: 'exit', needs: 'coin' };
  const walker = goOn(new Walker(corridor(exit, coin)));
  expect([walker.state.finished, walker.reports[0].text]).toEqual([
    false,
    'It needs the silver coin',
  ]);
  expect(goOn(walker.hold(1, { turn: 18000 })).state.finished).toBe(true);
});

const ferryman = (text: string) => ({
  kind: 'person',
  says: [
    { text },
    { needs: 'coin', consume: true, text: ['Thank you.', 'Go on.'], gives: 'oar', targets: 'gate' },
  ],
});
const gate = { kind: 'door', axis: 'y', name: 'gate' };

it('a person says the last line whose needs are met, takes, gives and works wires', () => {
  const walker = new Walker(corridor(coin, ferryman('A coin, please.'), gate)).hold(20, {
    forward: 100,
  });
  walker.hold(1, { use: 1 }).hold(30).hold(1, { use: 1 });
  const said = walker.reports
    .filter(({ what }) => what === 'speak')
    .map(({ pages, text }) => pages ?? text);
  expect(said).toEqual([['Thank you.', 'Go on.'], 'A coin, please.']);
  expect([namesHeld(walker.state), walker.slot('door', 'gap')]).toEqual([['oar'], 1_000_000]);
});

it("a person's words are not in the fingerprint, and an item's name is", () => {
  const print = (...things: object[]) => fingerprint(worldOf(corridor(...things)));
  expect(print(coin, ferryman('Hello.'), gate)).toBe(print(coin, ferryman('Good day.'), gate));
  expect(print(coin)).not.toBe(print({ ...coin, name: 'lens' }));
});

it.each([
  [[coin, { ...toll, needs: 'con' }], 'Did you mean "coin"?'],
  [[{ ...coin, name: 'red' }], "a key's colour"],
  [[{ ...coin, name: 'old coin' }], 'Write one word'],
  [[{ kind: 'item' }], '"name" is missing'],
  [[{ kind: 'exit', instant: true }], 'nothing is wired to it'],
])('refuses %j', (things, words) => {
  expect(loadMap(JSON.stringify(corridor(...things))).problems[0].message).toContain(words);
});

it.each([
  ['expect has Coin', undefined],
  ['expect has gren', 'Did you mean "green"?'],
  ['expect not has con', 'Did you mean "coin"?'],
])('a replay that ends in %j', (line, words) => {
  const mapText = JSON.stringify(corridor(coin));
  const { failure } = runReplay(`forward 1\n${line}`, { mapText });
  expect(failure?.message).toEqual(words && expect.stringContaining(words));
});
