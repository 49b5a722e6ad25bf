import { expect, it } from 'vitest';
import { Ribbons } from '../../../src/engine/cast/ribbons';
import { SpriteLight } from '../../../src/engine/light/sprite-light';
import { litScene } from './support';

const legend = {
  B: { thing: { kind: 'beam', toward: 'east', color: '#f00' } },
  o: { thing: { kind: 'dot' } },
  C: { thing: { kind: 'crate' } },
};

/** In a dark room: the red, green and blue on each dot, row by row. */
function roomOf(map: object) {
  const room = litScene({ legend, torch: false, ...map });
  const [sprites, ribbons] = [new SpriteLight(room.light), new Ribbons(room.world)];
  const dots = room.world.things.filter(({ kind }) => kind === 'dot');
  const colors = () => {
    ribbons.follow(room.state);
    return room.settle(() => dots.map((dot) => [...sprites.onThing(dot, 0, ribbons).color]));
  };
  return { ...room, colors, reds: () => colors().map(([red]) => red) };
}

it('a beam lights a sprite in its own colour, and less the further away that stands', () => {
  const [inIt, beside, far] = roomOf({ grid: ['B.o.', '..o.', '..o.'] }).colors();
  expect(inIt[0]).toBeGreaterThan(0.8);
  expect(inIt.slice(1)).toEqual([0, 0]);
  expect(beside[0]).toBeGreaterThan(0.3);
  expect(beside[0] / inIt[0]).toBeCloseTo(0.55, 1);
  expect(far).toEqual([0, 0, 0]);
});

it('a thin wall keeps its light off a sprite, and a portal passes it', () => {
  const shapes = [{ form: 'wall', from: [1.5, 0.6], to: [2.5, 0.6] }];
  const portals = [{ from: { at: [3, 0], side: 'north' }, to: { at: [0, 3], side: 'west' } }];
  const grid = ['B...', '.oo.', '####', 'o###'];
  const [open, walledOff, beyond] = roomOf({ grid, shapes, portals, start: { at: [0, 1] } }).reds();
  expect(open).toBeGreaterThan(0.3);
  expect([walledOff, beyond]).toEqual([0, open]);
});

it('a sprite goes dark when a crate is pushed into the beam before it', () => {
  const room = roomOf({ grid: ['Bo.o', '..C.', '....'], start: { at: [2, 2], heading: 0 } });
  const [lit, alsoLit] = room.reds();
  expect(alsoLit).toBe(lit);
  room.play(1, { use: 1 });
  room.play(30);
  expect(room.reds()).toEqual([lit, 0]);
});
