import { describe, expect, test } from 'vitest';
import { hungOn } from '../../../src/engine/map/dressing/fittings';
import { NORTH } from '../../../src/engine/math/sides';
import { exhibitInView, exhibitsOf } from '../../../src/engine/cast/exhibit';
import { writeMap } from '../../../src/engine/map/write';
import { fingerprint } from '../../../src/engine/replay/fingerprint';
import { thingInReach } from '../../../src/engine/sim/reach';
import { startState } from '../../../src/engine/sim/start';
import { KINDS } from '../../../src/engine/things/registry';
import { Visit } from '../../../src/web/player/exhibits/visit';
import { Readout } from '../../../src/web/player/hud/readout';
import { errorOf, load, spanOf, worldOf } from '../map/support';

const textures = { mine: 'a.jpg', other: 'b.webp' };
const room = (things: object[], more = {}) => ({
  grid: Array(5).fill('.......'),
  start: { at: [3, 1], heading: 0 },
  textures,
  things,
  ...more,
});
const hung = (fields: object) => ({ kind: 'picture', at: [3, 0], side: 'north', ...fields });

describe('`picture`', () => {
  const NEEDS = {
    key: { color: 'red' },
    note: { text: 'Hello' },
    beam: { toward: 'east' },
    dial: { answer: '1' },
  };
  const kinds = [...KINDS.values()].filter(({ looks, pictures }) => looks && !pictures);

  test.each(kinds)('replaces the sprite of a $name, and not its fingerprint', ({ name }) => {
    const worldWith = (fields: object) =>
      load(room([{ kind: name, at: [0, 0], ...NEEDS[name], ...fields }])).world!;
    const world = worldWith({ picture: 'mine' });
    expect(new Set(world.things[0].looks.map(({ picture }) => picture))).toEqual(new Set(['mine']));
    expect(fingerprint(world)).toBe(fingerprint(worldWith({})));
  });

  test('gives each state its own, and must be a texture', () => {
    const plate = (picture: unknown) => room([{ kind: 'plate', at: [0, 0], picture }]);
    expect(load(plate(['mine', 'other'])).world!.things[0].looks).toMatchObject([
      { picture: 'mine' },
      { picture: 'other' },
    ]);
    const { problems } = load(plate('mien'));
    expect(problems.filter(({ severity }) => severity === 'error')).toMatchObject([
      { message: expect.stringContaining('Did you mean "mine"?') },
    ]);
  });
});

test('a large picture shows in each cell along its wall', () => {
  const world = worldOf(room([hung({ picture: 'mine', size: 4 })]));
  const showing = (y: number) =>
    [0, 1, 2, 3, 4, 5, 6].filter((x) => spanOf(world, x, y).appearances.length > 0);
  expect([showing(0), showing(1)]).toEqual([[1, 2, 3, 4, 5], []]);
});

test("a style's trim keeps clear of a large picture in the next cell", () => {
  const world = worldOf(room([hung({ picture: 'mine', size: 3 })]));
  const [patch] = hungOn({ x: 4, y: 0, span: spanOf(world, 4, 0), side: NORTH });
  expect([patch.left, patch.right]).toEqual([expect.closeTo(-2.5, 1), expect.closeTo(0.5, 1)]);
});

test('too many large sprites are refused', { tags: 'proof' }, () => {
  const legend = { T: { thing: { kind: 'prop', picture: 'tree', size: 16, solid: false } } };
  const grid = Array(100).fill('T'.repeat(100));
  expect(errorOf({ legend, grid }).message).toContain('1 million cells');
});

describe('an exhibit', () => {
  function facedIn(map: object, pitch = 0) {
    const world = worldOf(map);
    const state = startState(world);
    state.player.pitch = 100 * pitch;
    return exhibitInView(world, state, exhibitsOf(world))?.title ?? null;
  }

  test('is faced along the heading, from near enough, and not through a wall', () => {
    const things = [hung({ title: 'A' }), hung({ title: 'B', at: [4, 0] })];
    const from = (at: number[], heading: number, more = {}) =>
      facedIn(room(things, { start: { at, heading }, ...more }));
    expect([
      from([3, 1], 0),
      from([3, 1], 34),
      from([3, 1], 18),
      from([3, 0], 180),
      from([3, 4], 0),
    ]).toEqual(['A', 'B', null, null, null]);
    const shapes = [{ form: 'wall', from: [0, 0.6], to: [6, 0.6] }];
    expect(from([3, 1], 0, { shapes })).toBeNull();
  });

  test('is chosen from those above each other by the pitch', () => {
    const map = room([hung({ title: 'Low', height: 0.4 }), hung({ title: 'High', height: 1.2 })], {
      ceiling: 2,
    });
    expect([facedIn(map), facedIn(map, 25)]).toEqual(['Low', 'High']);
  });

  test.each(['bust', 'bookcase'])('may be a %s', (picture) => {
    expect(facedIn(room([{ kind: 'prop', at: [3, 0], picture, title: 'A' }]))).toBe('A');
  });

  test('changes neither the fingerprint nor what `use` works', () => {
    const around = (caption: object) =>
      worldOf(
        room([
          hung(caption),
          { kind: 'prop', at: [1, 1], picture: 'bust', ...caption },
          { kind: 'note', at: [3, 0], text: 'Hi' },
        ]),
      );
    const world = around({ title: 'A', text: ['One', 'Two'] });
    expect(fingerprint(world)).toBe(fingerprint(around({})));
    const state = startState(world);
    expect(thingInReach(world, state)?.kind).toBe('note');
    const readout = new Readout(world, state);
    readout.visit = new Visit(world, state);
    readout.afterTick([], false);
    readout.afterTick([], true);
    expect([readout.visit.faced.value?.title, readout.visit.opened.value]).toEqual(['A', null]);
  });

  test('is put away by walking off', () => {
    const world = worldOf(room([hung({ picture: 'mine' })]));
    const state = startState(world);
    const readout = new Readout(world, state);
    readout.visit = new Visit(world, state);
    readout.afterTick([], false);
    expect(readout.prompt.value).toBe('Look closer');
    readout.afterTick([], true);
    expect(readout.visit.opened.value).toMatchObject({ page: 0 });
    state.player.x += 600_000;
    readout.afterTick([], false);
    expect(readout.visit.opened.value).toBeNull();
  });
});

test('the fields of files survive writing, and leave the fingerprint alone', () => {
  const own = {
    textures: {
      mine: { image: 'a.jpg', frames: 3, smooth: false, relief: 'b.png', gloss: 0.5, glow: 1 },
    },
    sounds: { rain: 'rain.OGG' },
    music: 'rain',
    ambience: 'rain',
    deadEnds: true,
    areas: [{ from: [0, 0], to: [0, 0], music: 'none' }],
  };
  const { doc, world } = load(room([{ kind: 'sound', at: [0, 0], sound: 'rain' }], own));
  expect(load(writeMap(doc!)).doc).toEqual(doc);
  expect([0, 1].map((x) => spanOf(world, x, 0).area.music)).toEqual([null, 'rain']);
  expect(fingerprint(world!)).toBe(fingerprint(worldOf(room([]))));
});

test.each([
  [{ music: 'rian' }, 'Did you mean "rain"?'],
  [{ things: [{ kind: 'sound', at: [0, 0], sound: 'rian' }] }, 'Did you mean "rain"?'],
  [{ sounds: { rain: '../rain.mp3' } }, "outside the map's folder"],
  [{ sounds: { rain: 'rain.png' } }, 'MP3, WAV or Ogg'],
  [{ textures: { a: { image: 'a.png', glow: '/a.png' } } }, "outside the map's folder"],
])('%j is refused', (fields, words) => {
  expect(errorOf(room([], { sounds: { rain: 'rain.mp3' }, ...fields })).message).toContain(words);
});
