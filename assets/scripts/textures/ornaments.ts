// What fills the frames and niches on a style's walls.
import { bell, centred, clamp, cyclic, hash, length, lerp, pick, smooth, wrap } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { pebbles, sitesNear, tileNumber } from '../paint/layouts';
import { fractal, mottle, noise, patches } from '../paint/noise';
import {
  bead,
  box,
  flower,
  foliage,
  inside,
  layered,
  leaf,
  line,
  shoulder,
  star,
  type Patch,
} from '../paint/shapes';
import { blend, TILE, type Material } from '../paint/surface';
import { gritty } from './masonry';
import { brass } from './metal';
import { PALE } from './neutrals';

const JEWELS = ramp(0x1c3898, 0x2c60d0, 0x58a0e8);
const [RUBY, AMBER, EMERALD, OPAL] = [0xd03038, 0xf8c040, 0x30a070, 0xf0f0e0].map(rgb);

/** A window of coloured glass: two flowers on a blue ground. */
export const stained: Material = (x, y) => {
  // It is stretched over a window that is taller than it is wide.
  const [u, v] = [Math.abs(x - 64), (y - (y < 72 ? 46 : 98)) * 1.3];
  const quarry = pebbles(sitesNear(u, y * 1.3, 1, 8, 3, 0.6), 0.2);
  const panes: Patch[] = [
    [quarry.id % 2 === 0 ? RUBY : AMBER, u - 51],
    [OPAL, 32 - length(u, v)],
    [EMERALD, 28 - length(u, v)],
    [y < 72 ? RUBY : AMBER, flower(u, v, y < 72 ? 8 : 4, 26)],
    [y < 72 ? AMBER : RUBY, 9 - length(u, v)],
  ];
  const glass = layered(JEWELS(hash(quarry.id, 1)), ...panes);
  const toLead = panes.reduce(
    (nearest, [, depth], i) => Math.min(Math.abs(depth), depth > 0 && i > 0 ? 9 : nearest),
    quarry.depth,
  );
  return blend(
    { color: brighten(glass, 1 + 0.16 * mottle(x, y, 12, 2)), height: 0, gloss: 0.9, glow: 0.9 },
    { color: rgb(0x1c1c24), height: 0.5, gloss: 0.3 },
    line(toLead, 2),
  );
};

const FIRE = ramp(0x200804, 0x8c1c08, 0xf06010, 0xffb030, 0xfff4b8);

/** Flames over coals, behind bars. */
export const furnace: Material = (x, y) => {
  const tongues = fractal(x + 6 * noise(x, y, 4, 5, 1), y, 9, 3, 2, 4);
  const flame = (0.15 + y / 105 + 0.45 * tongues) * (0.5 + 0.5 * bell(x - 64, 52));
  const coal = pebbles(sitesNear(x, y, 1, 11, 5), 0.8);
  const isCoal = y - coal.y > 100;
  const heat = isCoal ? 0.12 + 0.3 * hash(coal.id, 1) + 0.6 * bell(coal.depth, 1.6) : flame;
  const fire = {
    color: FIRE(heat * smooth(0, 8, box(x - 64, y - 64, TILE, TILE))),
    height: 0,
    glow: 1,
  };
  const bars = Math.max(bead(centred(x, 128 / 7), 2.2), bead(y - 44, 2.6), bead(y - 108, 2.6));
  return blend(fire, { color: rgb(0x241814), height: bars, gloss: 0.4 }, smooth(0, 1.2, bars));
};

const DIALS = [
  [64, 42, 30, 0.8],
  [26, 96, 17, -1.1],
  [102, 96, 17, 0.2],
];

/** Pressure gauges and their pipes, on an iron plate. */
export const gauges: Material = (x, y) => {
  const rivets = bead(length(Math.abs(x - 64) - 57, centred(y - 8, 16)), 2.4);
  const plate = {
    color: brighten(rgb(0x38484a), 1 + 0.2 * mottle(x, y, 6, 1, 5) + 0.25 * rivets),
    height: rivets,
    gloss: 0.4,
  };
  const pipe = Math.max(
    y > 42 ? bead(x - 64, 4.5) : 0,
    Math.abs(x - 64) < 38 ? bead(y - 96, 4) : 0,
    bead(length(x - 64, y - 96), 8) * 0.7,
  );
  const piped = blend(
    plate,
    { color: brighten(rgb(0xc07040), 0.45 + 0.14 * pipe), height: 0.5 * pipe, gloss: 0.8 },
    smooth(0, 1, pipe),
  );
  return DIALS.reduce((under, [middleX, middleY, size, reading]) => {
    const [u, v] = [x - middleX, middleY - y];
    const [radius, angle] = [length(u, v), Math.atan2(u, v)];
    const scale = Math.min(
      size * 0.07 - Math.abs(radius - size * 0.68),
      (2.3 - Math.abs(angle)) * radius,
    );
    const [tipX, tipY] = [Math.sin(reading), Math.cos(reading)].map((part) => part * size * 0.7);
    const color = layered(
      rgb(0xf0e4c4),
      [rgb(0xc83828), Math.min(scale, (angle - 1.3) * radius)],
      [rgb(0x28201c), Math.min(scale, 0.45 - Math.abs(centred(angle, 0.32)) * radius)],
      [
        rgb(0x28201c),
        Math.max(leaf(u, v, [-tipX / 3, -tipY / 3, tipX, tipY, 1.3, 0]), size * 0.09 - radius),
      ],
    );
    const cased = blend(
      under,
      brass(x, y, 2 + bead(radius - size * 0.91, size * 0.09)),
      inside(size - radius),
    );
    return blend(
      cased,
      { color, height: 1.6, gloss: 0.8, glow: 0.2 },
      inside(size * 0.82 - radius),
    );
  }, piped);
};

/** The urn's radius, from its lip down to its foot. */
const URN = [17, 11, 9, 13, 24, 29, 29, 26, 21, 14, 7, 5, 8, 16];

/** An urn under a shell. A niche is deeper than any relief, so its shade is painted in. */
export const niche: Material = (x, y) => {
  const across = x - 64;
  const flutes = Math.abs(Math.sin(7 * Math.atan2(across, 52 - y)));
  const hollow = Math.sqrt(Math.max(0, 1 - (across / 66) ** 2 - (Math.max(0, 52 - y) / 56) ** 2));
  const step = clamp((y - 56) / 64) * (URN.length - 1);
  const radius = lerp(cyclic(URN, Math.floor(step)), cyclic(URN, Math.floor(step) + 1), step % 1);
  const outline = Math.min(radius - Math.abs(across), y - 56, 120 - y);
  const shadow = 0.3 * smooth(-12, 0, radius - Math.abs(across - 6)) * smooth(54, 66, y);
  const shell = y < 50 ? 0.5 + 0.3 * flutes : 0.8 - 0.25 * bell(y - 54, 3);
  const back = {
    color: brighten(PALE(0.5), (0.4 + 0.45 * hollow) * shell * (1 - shadow)),
    height: y < 50 ? 0.8 * flutes : 0,
  };
  const roundness = bead(across, radius) / radius;
  const gadroons =
    y > 88 && y < 108 ? Math.abs(Math.sin(6 * Math.asin(clamp(across / radius, -1, 1)))) : 1;
  const light =
    0.5 +
    0.42 * roundness -
    (0.16 * across) / radius +
    0.1 * gadroons -
    0.25 * line(Math.abs(y - 83) - 3.5, 1);
  const urn = {
    color: brighten(PALE(0.9), light),
    height: 1 + 2.5 * roundness + 0.3 * gadroons,
    gloss: 0.5,
  };
  const sill = {
    color: brighten(PALE(0.6), 0.4 + 0.5 * smooth(128, 121, y)),
    height: 3 * smooth(128, 122, y),
  };
  return gritty(blend(blend(back, urn, inside(outline)), sill, inside(y - 120)), x, y, 1, 0.3);
};

/** Each is the depth inside a sign about 11 across. */
const SIGNS: readonly ((x: number, y: number) => number)[] = [
  (x, y) => Math.max(0.8 - Math.abs(length(x, y) - 4), 1.3 - length(x, y)),
  (x, y) =>
    Math.min(0.8 - Math.abs(Math.abs(y + Math.abs(centred(x, 3.6)) - 1) - 2), 5.4 - Math.abs(x)),
  (x, y) => star(x, y, 5, 5.8, 1.9),
  (x, y) => Math.min(5 - length(x, y), length(x, y + 2.6) - 4.4),
  (x, y) =>
    foliage(Math.abs(x), y, [
      [0, 5, 0, -6, 1.3, 0],
      [0, 5, 5, -2, 1.1, 0.6],
    ]),
  (x, y) => Math.max(0.6 - Math.abs(leaf(x, y, [-6, 0, 6, 0, 3, 0])), 1.4 - length(x, y)),
  (x, y) => 0.7 - Math.abs(star(x, y - 1.5, 3, 6, 3)),
  (x, y) =>
    Math.max(
      box(x, y - 3, 1.5, 6),
      box(x, y - 0.6, 8, 1.4),
      0.7 - Math.abs(length(x, y + 3) - 2.2),
    ),
];

/** Columns of signs, cut into stone and painted. */
export const glyphs: Material = (x, y, cells) => {
  const id = tileNumber(x / 16, y / 16, 8 * cells);
  const [u, v] = [centred(x - 8, 16), centred(y - 8, 16)];
  const depth = Math.max(pick(SIGNS, hash(id, 1))(u, v), Math.abs(u) - 7.55);
  const pigment = rgb(pick([0x4c8c98, 0xa85c44, 0x887860], Math.abs(u) > 7 ? 0.9 : hash(id, 2)));
  const color = mix(PALE(0.6 + 0.25 * patches(x, y, cells, 4, 1)), pigment, 0.85 * inside(depth));
  return gritty({ color, height: -0.6 * smooth(-0.4, 0.6, depth), gloss: 0.15 }, x, y, 1, 0.5);
};

const BONE = ramp(0x887858, 0xb8a884, 0xdcd0b0);

/** Rows of skulls, on rows of the ends of bones. */
export const ossuary: Material = (x, down, cells) => {
  // A row stands on the sill of a tomb, 0.2 above the floor.
  const y = down - 6;
  const pitch = TILE / 12;
  const id = wrap(Math.floor(x / pitch), 12 * cells) + 24 * wrap(Math.floor(y / 16), 8 * cells);
  const v = wrap(y, 16) - 5.6 - 0.8 * hash(id, 1);
  const u = Math.abs(centred(x - pitch / 2, pitch) + 0.3 * v * (hash(id, 2) - 0.5));
  const skull = Math.max(4.7 - length(u, v), box(u, v - 3.6, 5.2, 5, 1.4));
  const knuckle = 1.9 - length(centred(x, 4), wrap(y, 16) - 14.2);
  const hollow = inside(Math.max(1.4 - length(u - 2, v - 0.8), 0.8 - length(u * 1.3, v - 3)));
  const teeth = inside(v - 4.6) * line(centred(u, 1.3), 0.4) * inside(skull);
  const depth = Math.max(skull, knuckle);
  const bone = BONE(0.2 + 0.6 * hash(id, 3) + 0.3 * mottle(x, y, 20, 1));
  const face = {
    color: brighten(bone, 1 - 0.8 * hollow - 0.5 * teeth),
    height: 2 * shoulder(depth, 3.5) - 1.2 * hollow,
    gloss: 0.2,
  };
  return blend({ color: rgb(0x1c1814), height: 0 }, face, inside(depth));
};
