import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { picturesOf } from '../../../src/engine/cast/world-pictures';
import { loadMap } from '../../../src/engine/map/load';
import { STYLE_NAMES } from '../../../src/engine/map/styles';
import { writeMap } from '../../../src/engine/map/write';
import { Random } from '../../../src/engine/math/random';
import { NO_INPUT } from '../../../src/engine/model/input';
import { fingerprint } from '../../../src/engine/replay/fingerprint';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { cross } from '../../../src/engine/world/cross';
import { randomMap } from '../../support/random-maps';
import { spanOf, worldOf } from './support';

const grid = ['###', '#.#', '###'];
const problemsOf = (map: object) => loadMap(JSON.stringify({ grid, ...map }, null, 1)).problems;
const wallNorthOf = (world, x, y) =>
  cross(world, startState(world).slots, x, y, spanOf(world, x, y), 0).faces[0].material;
const styleOf = (map: object) => worldOf({ grid, ...map }).scenery.styles[0];

it('has a file and a picture for each built-in style', () => {
  expect(readdirSync('maps/styles').sort()).toEqual(
    STYLE_NAMES.map((name) => `${name}.json`).sort(),
  );
  expect(STYLE_NAMES.filter((name) => !existsSync(`assets/styles/${name}.jpg`))).toEqual([]);
});

describe.each(STYLE_NAMES)('%s', (style) => {
  it('gives the same world when its file is copied into a map', () => {
    const copy = JSON.parse(readFileSync(`maps/styles/${style}.json`, 'utf8'));
    const map = { grid, style: 'mine', styles: { mine: copy } };
    expect(problemsOf(map)).toEqual([]);
    expect(worldOf(map)).toEqual(worldOf({ grid, style }));
  });

  it('keeps wall numbers apart', () => {
    const numbers = Array.from({ length: 32 }, (_, i) => i + 1);
    const world = worldOf({ style, grid: [numbers, numbers.map(() => 0)] });
    expect(new Set(numbers.map((_, x) => wallNorthOf(world, x, 1))).size).toBe(32);
  });

  it('changes neither the fingerprint nor play', () => {
    const random = new Random(5);
    for (let round = 0; round < 12; round++) {
      const map = JSON.parse(randomMap(random, { mirrors: true }));
      const worlds = [map, { ...map, style }].map((one) => loadMap(JSON.stringify(one)).world!);
      expect(fingerprint(worlds[1])).toBe(fingerprint(worlds[0]));
      const states = worlds.map(startState);
      for (let tick = 0; tick < 400; tick++) {
        const input = {
          ...NO_INPUT,
          forward: 100,
          turn: random.between(-300, 500),
          jump: Number(random.chance(0.1)),
        };
        worlds.forEach((world, i) => step(world, states[i], input));
      }
      expect(states[1].player).toEqual(states[0].player);
    }
  });
});

it('lets what the author sets win', () => {
  const own = { wall: 'tile', floorMaterial: 'grass', ceilingMaterial: 'vault', ambient: 0.1 };
  const world = worldOf({ grid, style: 'garden', ...own });
  expect(wallNorthOf(world, 1, 1).picture).toBe('tile');
  expect(spanOf(world, 1, 1)).toMatchObject({
    sky: false,
    floorMaterial: { picture: 'grass' },
    ceilingMaterial: { picture: 'vault' },
  });
  expect(world.scenery.ambient).toBe(0.1);
});

it('gives an area its own style, or none', () => {
  const areas = ['crypt', 'none'].map((style, i) => ({ from: [i + 1, 1], to: [i + 1, 1], style }));
  const world = worldOf({ style: 'manor', areas, grid: ['###', '...'] });
  expect([0, 1, 2].map((x) => wallNorthOf(world, x, 1).picture)).toEqual([
    'stripes',
    'stone',
    'brick',
  ]);
  expect(spanOf(world, 2, 1).area.style).toBeNull();
});

it('shows a wall’s paper indoors and its stone under the sky', () => {
  const legend = { o: { ceilingMaterial: 'sky' }, P: { wall: 'damask' } };
  const world = worldOf({ style: 'manor', legend, grid: ['1#12P', '.oooo'] });
  const walls = [0, 1, 2, 3, 4].map((x) => wallNorthOf(world, x, 1));
  expect(walls.map(({ picture }) => picture).join(' ')).toBe('stripes ashlar ashlar ashlar damask');
  expect(walls[2].tint).not.toBe(walls[3].tint);
});

it('needs none of the pictures of styles in a plain map', () => {
  const { surfaces, sprites } = picturesOf(worldOf({ grid }));
  expect([...surfaces, ...sprites].map(({ picture }) => picture).sort()).toEqual([
    'beams',
    'brick',
    'flagstone',
  ]);
});

it('starts a style from the one that it is like, piece by piece', () => {
  const manor = styleOf({ style: 'manor' });
  const changes = {
    like: 'manor',
    materials: { panelling: 'iron' },
    trim: { dado: { shade: 0.5 }, cornice: null },
  };
  for (const style of ['mine', 'manor']) {
    const { trim, lamps } = styleOf({ style, styles: { [style]: changes } });
    expect(trim).toHaveLength(manor.trim.length - 1);
    expect(trim[0]).toMatchObject({
      base: manor.trim[0].base,
      shade: 0.5,
      material: { picture: 'iron' },
    });
    expect(lamps).toEqual(manor.lamps);
  }
});

it('writes styles, and the plain settings that overrule them', () => {
  const styles = { mine: { like: 'crypt', trim: { pier: null, rib: { every: 3 } } } };
  const legend = { ',': { floorMaterial: 'flagstone', ceilingMaterial: 'sky' } };
  const map = { style: 'mine', styles, sky: 'day', ceilingMaterial: 'beams', legend, grid: ['.,'] };
  expect(JSON.parse(writeMap(loadMap(JSON.stringify(map)).doc!))).toEqual(map);
});

const many = (count: number, value: object) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`n${i}`, value]));

it.each([
  [{ style: 'mannor' }, 'Did you mean "manor"?', 'mannor'],
  [{ style: 'constructor' }, 'Unknown style', 'constructor'],
  [{ areas: [{ from: [1, 1], to: [1, 1], style: 'cript' }] }, 'Did you mean "crypt"?', 'cript'],
  [{ styles: { a: { like: 'nothing' } } }, 'Unknown style', 'nothing'],
  [{ style: 'a', styles: { a: { like: 'a' } } }, 'leads round in a circle', 'like'],
  [{ styles: { a: { walls: [['brik', 'red']] } } }, 'Did you mean "brick"?', '['],
  [{ styles: { a: { floorMaterial: ['wood', 'reddish'] } } }, 'Write a', ''],
  [{ styles: { a: { like: 'manor', trim: { dadoo: {} } } } }, 'Did you mean "dado"?', 'dadoo'],
  [{ styles: { a: { trim: { b: { form: 'band', hed: [] } } } } }, 'Did you mean "head"?', 'hed'],
  [{ styles: { a: { lamps: { b: { radius: 9 } } } } }, 'at most 6', 'radius'],
  [{ styles: many(65, {}) }, 'limit of 64 styles', 'styles'],
  [{ styles: { a: { trim: many(33, { form: 'band' }) } } }, 'limit of 32 pieces', 'trim'],
])('says what is wrong and where, in case %#', (map, words, onLine) => {
  const [{ message, line }, ...others] = problemsOf(map);
  expect(message).toContain(words);
  expect(JSON.stringify({ grid, ...map }, null, 1).split('\n')[line - 1]).toContain(onLine);
  expect(others).toEqual([]);
});
