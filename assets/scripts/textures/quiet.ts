// Pale plasters, stones and woods that can fill a room. Styles tint them.
import { bell, centred, clamp, hash, length, pick, smooth, wrap } from '../numbers';
import { brighten, mix, rgb } from '../paint/color';
import { sand } from '../paint/grain';
import { bond, paving, pebbles, sitesNear, tileNumber } from '../paint/layouts';
import { fractal, mottle, noise, patches, runs } from '../paint/noise';
import { bead, box, flower, inside, line, shoulder } from '../paint/shapes';
import { TILE, type Material } from '../paint/surface';
import { gritty, pointed, riven, tilt } from './masonry';
import { GRAIN, PALE, veins } from './neutrals';
import { timber } from './wood';

/** Lime plaster, burnished with a trowel. */
export const stucco: Material = (x, y, cells) => {
  const sweep = 6 * noise(x, y, 3, 3, 1);
  const coats = riven(patches(x + sweep, y - sweep, cells, 3, 12), 3);
  const clouds = patches(x, y, cells, 2, 13);
  return {
    color: PALE(0.66 + 0.16 * coats + 0.12 * clouds + 0.04 * sand(x, y, 2)),
    height: 0.14 * coats,
    gloss: 0.3,
  };
};

/** Uncut stones in plenty of mortar. */
export const rubble: Material = (x, y, cells) => {
  // Squeezing the rows makes stones that are wider than they are tall.
  const stone = pebbles(sitesNear(x + 1.5 * noise(x, y, 9, 9, 1), 2 * y, cells, 6, 8, 0.9), 1.5);
  const depth = 0.7 * stone.depth - 0.3 + 0.25 * noise(x, y, 30, 30, 2);
  const facets = riven(mottle(x, y, 9, stone.id), 3);
  const face = {
    color: PALE(0.12 + 0.55 * hash(stone.id, 1) + 0.2 * facets),
    height: shoulder(depth, 2.4) * (1.1 + 0.35 * facets + tilt(stone, 0.04)),
    gloss: 0.12,
  };
  return pointed(
    gritty(face, x, y, 1, 0.7),
    depth,
    brighten(rgb(0xb4aea2), 1 + 0.08 * sand(x, y, 3)),
  );
};

const LONG_SLABS = paving(bond(64, 32, 32), 0.4);

/** Polished slabs, banded and finely pitted. */
export const travertine: Material = (x, y, cells) => {
  const slab = LONG_SLABS(x, y, cells);
  const beds = fractal(
    slab.x,
    slab.y + 2 * noise(slab.x, slab.y, 4, 4, slab.id),
    1,
    12,
    slab.id,
    4,
  );
  const pits = smooth(0.55, 0.9, noise(x, y, 30, 100, slab.id) - 0.5 * beds);
  const face = {
    color: PALE(0.42 + 0.32 * hash(slab.id, 2) + 0.28 * beds - 0.3 * pits),
    height: 0.2 * shoulder(slab.depth, 0.8),
    gloss: 0.68,
  };
  return pointed(face, slab.depth - 0.2, rgb(0xa5a199));
};

/** Veined and polished, with no joints: for columns and mouldings. */
export const alabaster: Material = (x, y, cells) => ({
  color: PALE(0.8 + 0.2 * patches(x, y, cells, 4, 2) - 0.3 * veins(x + y, y, 5)),
  height: 0,
  gloss: 0.55,
});

const CHIPS = [0xfaf8f2, 0xb8b2a8, 0xcdb8a4, 0x96989a, 0xe8e0d0].map(rgb);

/** Chips of marble, ground smooth, between brass strips. */
export const terrazzo: Material = (x, y, cells) => {
  const chip = pebbles(sitesNear(x, y, cells, 40, 4), 0.15);
  const ground = PALE(0.55 + 0.15 * patches(x, y, cells, 2, 5) + 0.1 * sand(x, y, 1));
  const color = mix(
    ground,
    pick(CHIPS, hash(chip.id, 1)),
    inside(chip.depth - 0.3 - hash(chip.id, 2)),
  );
  const strip = line(Math.min(Math.abs(centred(x - 0.5, 64)), Math.abs(centred(y - 0.5, 64))), 0.6);
  return { color: mix(color, rgb(0xa88c58), strip), height: 0, gloss: 0.75 };
};

/** Figured wood whose grain stands upright: for posts and panels. */
export const veneer: Material = (x, y, cells) => ({
  color: brighten(timber(GRAIN, y, 2 * x, 11, 0.7), 1 + 0.04 * patches(x, y, cells, 3, 4)),
  height: 0.03 * fractal(x, y, 40, 3, 2, 2),
  gloss: 0.45,
});

/** Tall raised panels over small ones, which fit a dado from 0.07 to 0.29 above the floor. */
export const wainscot: Material = (x, y, cells) => {
  const [across, down] = [centred(x - 16, 32), wrap(y, TILE)];
  const depth = Math.max(box(across, down - 105, 25, 21), box(across, down - 45, 25, 70));
  const id = tileNumber(x / 32, 0, 4 * cells) + 8 * tileNumber(0, y / TILE, cells);
  const field = timber(GRAIN, y, 2 * x, 5 * id, 0.7 + 0.2 * hash(id, 1));
  const frame = timber(GRAIN, x, y, 5, 0.55);
  const groove = bell(depth - 1, 0.9);
  return {
    color: brighten(mix(frame, field, inside(depth)), 1 - 0.3 * groove),
    height: 1.1 * smooth(1, -0.4, depth) + 0.9 * clamp((depth - 1.2) / 2.6),
    gloss: 0.45,
  };
};

/** Waxed strips that meet in points. */
export const chevron: Material = (x, y, cells) => {
  const along = centred(x - 16, 32);
  const rise = y + Math.abs(centred(x, 64));
  const id = wrap(Math.floor(x / 32), 4 * cells) + 8 * wrap(Math.floor(rise / 8), 16 * cells);
  const across = centred(rise - 4, 8);
  const depth = Math.min(16 - Math.abs(along), (4 - Math.abs(across)) * Math.SQRT1_2);
  const tone = 0.5 + 0.3 * hash(id, 1) + 0.1 * (id % 2);
  return {
    color: mix(
      rgb(0x988e82),
      timber(GRAIN, 1.4 * along, across, id * 5, tone),
      inside(depth - 0.1),
    ),
    height: 0.12 * shoulder(depth, 0.6),
    gloss: 0.68,
  };
};

export const gravel: Material = (x, y, cells) => {
  const stone = pebbles(sitesNear(x, y, 1, 48, 2), 0.3);
  const color = PALE(hash(stone.id, 1) + 0.3 * patches(x, y, cells, 3, 6));
  return pointed(
    { color, height: 0.45 * shoulder(stone.depth, 1.1) },
    stone.depth + 0.15,
    rgb(0x989084),
  );
};

/** A ceiling of plain sunk panels, each with a small boss. */
export const caissons: Material = (x, y) => {
  const [u, v] = [centred(x - 32, 64), centred(y - 32, 64)];
  const depth = box(u, v, 54, 54);
  const steps = smooth(0, 1.2, depth) + smooth(3.5, 6, depth) + smooth(8.5, 9.7, depth);
  const beads = bead(length(depth - 2.4, centred(Math.abs(u) > Math.abs(v) ? v : u, 2.7)), 1.1);
  const boss = shoulder(flower(u, v, 12, 7), 2) + 0.6 * bead(length(u, v), 2.4);
  return {
    color: PALE(0.92 - 0.12 * steps + 0.25 * boss + 0.05 * mottle(x, y, 6, 5)),
    height: -1.1 * steps + 0.6 * beads + boss,
    gloss: 0.15,
  };
};

/** Painted steel with rows of rivets. */
export const riveted: Material = (x, y, cells) => {
  const rivet = bead(length(centred(x - 4, 8), centred(y - 4, 8)), 1.25);
  const rust = smooth(0.3, 0.9, 0.8 * patches(x, y, cells, 7, 3) + 0.4 * runs(x, y, cells, 4));
  const coat = PALE(0.45 + 0.4 * rivet + 0.2 * patches(x, y, cells, 4, 1) + 0.06 * sand(x, y, 2));
  return { color: mix(coat, rgb(0xc08058), 0.6 * rust), height: rivet, gloss: 0.5 - 0.4 * rust };
};
