// Set pieces for floors and ceilings, a cell across.
import { centred, hash, length, smooth, TAU } from '../numbers';
import { brighten, mix, ramp, rgb, type Color } from '../paint/color';
import { sand } from '../paint/grain';
import { bond, paving, tileNumber } from '../paint/layouts';
import { fractal, mottle, noise, patches } from '../paint/noise';
import { bead, box, flower, foliage, inside, layered, line, shoulder, star } from '../paint/shapes';
import { blend, TILE, type Material } from '../paint/surface';
import { gritty, pointed, tilt } from './masonry';
import { brass } from './metal';
import { veins } from './neutrals';

/** A point from the middle of the tile, folded into one eighth, with `u` the greater. */
function folded(x: number, y: number, period = TILE): [u: number, v: number] {
  const [across, down] = [x, y].map((along) => Math.abs(centred(along - period / 2, period)));
  return [Math.max(across, down), Math.min(across, down)];
}

const [MADDER, INDIGO, OCHRE, IVORY, TEAL] = [0x922c2a, 0x242c50, 0xc8984c, 0xe0cca4, 0x2f6460].map(
  rgb,
);

/** A whole carpet, with a medallion and a border. */
export const rug: Material = (x, y) => {
  const [u, v] = folded(x, y);
  const [sprigX, sprigY] = [centred(u, 8), centred(v, 8)];
  const medallion = flower(u, v, 16, 5) + star(u, v, 8, 25, 20) + length(u, v);
  const spandrel = flower(47 - u, 47 - v, 12, 6) * 0.6 + 19 - 0.4 * length(47 - u, 47 - v) * 2;
  const [borderX, borderY] = [u - 55, centred(v, 11)];
  const dyed = layered(
    MADDER,
    [mix(MADDER, OCHRE, 0.6), star(sprigX, sprigY, 4, 2.6, 1)],
    [INDIGO, 1.1 - length(centred(u - 4, 8), centred(v - 4, 8))],
    [OCHRE, spandrel],
    [TEAL, spandrel - 1],
    [IVORY, flower(40 - u, 40 - v, 6, 4)],
    [IVORY, medallion],
    [INDIGO, medallion - 1.2],
    [
      OCHRE,
      foliage(u, v, [
        [14, 0, 24, 0, 2, 0],
        [10, 10, 17, 17, 2, 0],
      ]),
    ],
    [IVORY, flower(u, v, 8, 13)],
    [MADDER, flower(u, v, 8, 11.5)],
    [OCHRE, star(u, v, 8, 6.5, 3)],
    [OCHRE, u - 47],
    [INDIGO, 5.4 - Math.abs(borderX)],
    [MADDER, 0.6 - Math.abs(Math.abs(borderX) - 6.7) - 0.5 * Math.cos(v * 2.3)],
    [TEAL, 2.6 - Math.abs(borderX) * 0.6 - Math.abs(centred(v - 5.5, 11)) * 1.4],
    [IVORY, flower(borderX, borderY, 8, 3.8)],
    [MADDER, 1.5 - length(borderX, borderY)],
    [INDIGO, u - 63],
  );
  const pile = sand(x, y, 7);
  return {
    color: brighten(dyed, 0.95 + 0.09 * pile + 0.06 * fractal(x, y, 2, 12, 8)),
    height: 0.05 * pile,
  };
};

const [CREAM, SIENA, PORPHYRY, SERPENTINE, BASALT] = [
  0xece4d2, 0xd0a058, 0x8c3c34, 0x2e5c58, 0x2c3038,
].map(rgb);

/** A compass rose of coloured marbles, in a ring, in a square. */
export const compass: Material = (x, y) => {
  const [u, v] = folded(x, y);
  const radius = length(u, v);
  const angle = Math.atan2(x - 64, y - 64);
  const halved = (points: number, light: Color, dark: Color): Color =>
    mix(light, dark, inside((Math.sin(angle * points) * radius) / points));
  const teeth = 50 + 7 * Math.abs(centred(angle, TAU / 32) / (TAU / 64)) - radius;
  const inlay = layered(
    SERPENTINE,
    [SIENA, star(u - 52, v - 52, 4, 7, 2.6)],
    [CREAM, u - 61.5],
    [BASALT, 61 - radius],
    [SIENA, 59 - radius],
    [CREAM, 57.5 - radius],
    [PORPHYRY, teeth],
    [BASALT, 49.5 - radius],
    [CREAM, 47.5 - radius],
    [SERPENTINE, 31 - radius],
    [halved(16, SIENA, PORPHYRY), star(u, v, 16, 39, 17)],
    [halved(8, SIENA, BASALT), star(u, v, 8, 47, 13)],
    [CREAM, 7 - radius],
    [PORPHYRY, 5 - radius],
  );
  const figure = 0.08 * mottle(x, y, 9, 3, 4) + 0.08 * veins(x, y, 2);
  return { color: brighten(inlay, 0.96 + figure), height: 0, gloss: 0.72 };
};

/** Two gravestones side by side, with brass crosses and worn inscriptions. */
export const ledgers: Material = (x, y) => {
  const [across, down] = [centred(x - 32, 64), y - 64];
  const depth = box(across, down, 61, 125, 2) + 0.4 * noise(x, y, 20, 20, 1);
  const row = Math.floor(down / 6);
  const isWritten =
    down > 18 && down < 48 && Math.abs(across) < 12 + 9 * hash(row, Math.floor(x / 64));
  const letters = isWritten
    ? line(centred(down - 3, 6), 3.2) * smooth(0, 0.3, noise(x, y, 80, 30, row))
    : 0;
  const cut = Math.max(line(depth - 4, 0.9), line(depth - 6, 0.5), letters);
  const slab = {
    color: brighten(
      rgb(x < 64 ? 0x9a968c : 0x70747a),
      1 + 0.14 * mottle(x, y, 5, 2, 5) - 0.45 * cut,
    ),
    height: shoulder(depth, 1.5) - 0.5 * cut,
    gloss: 0.45,
  };
  const [u, v] = [Math.abs(across), Math.abs(down + 30)];
  const arms = Math.min(1.4 + 0.012 * Math.max(u, v) ** 2 - Math.min(u, v), 16 - Math.max(u, v));
  const cross = Math.max(
    arms,
    1 - Math.abs(length(u, v) - 10),
    box(across, down + 5, 3, 30),
    box(across, down - 11, 14, 3),
  );
  const stone = pointed(gritty(slab, x, y, 1, 0.7), depth, rgb(0x383630));
  return blend(stone, brass(x, y, 1.1), inside(cross));
};

/** Glazed stars and crosses. */
export const zellige: Material = (across, down, cells) => {
  // It is drawn at twice its size.
  const [x, y] = [2 * across, 2 * down];
  const [u, v] = folded(x, y, 32);
  const toStar = Math.max(11.3 - u, (16 - u - v) * Math.SQRT1_2);
  const heart = star(u, v, 8, 7.5, 4.2);
  const shift = toStar > 0 ? 0 : 0.5;
  const id = tileNumber(x / 32 + shift, y / 32 + shift, 8 * cells) + 600 * shift;
  const glaze = layered(
    rgb(0x2c8890),
    [rgb(0xece8da), toStar],
    [rgb(0x28508c), heart],
    [rgb(0xdca848), 2.2 - length(u, v)],
    [rgb(0x1c5460), 3.5 - (32 - u - v)],
  );
  const depth = Math.min(Math.abs(toStar), Math.abs(heart));
  const face = {
    color: brighten(glaze, 0.9 + 0.14 * hash(id, 1) + 0.06 * mottle(x, y, 14, id)),
    height: 0.2 * shoulder(depth, 1.4),
    gloss: 0.75,
  };
  return pointed(face, depth - 0.05, rgb(0xc4c0b4));
};

/** A skylight of milky panes, in a moulded frame. */
export const laylight: Material = (x, y) => {
  const [u, v] = folded(x, y);
  const radius = length(u, v);
  const spokes = Math.abs(centred(Math.atan2(v, u), TAU / 16)) * radius;
  const grid = Math.min(Math.abs(centred(u, 23)), Math.abs(centred(v, 23)));
  const toBar = Math.min(
    Math.abs(radius - 36),
    Math.abs(radius - 11),
    radius > 36 ? grid : radius > 11 ? spokes : 9,
  );
  const pane = mix(
    rgb(0xfffcf0),
    rgb(0xa8cce8),
    radius / 75 + 0.15 * mottle(x, y, 3, 2) + 0.25 * inside(u - 46),
  );
  const bars = blend(
    { color: pane, height: 0, glow: 1 },
    { color: rgb(0x5c6470), height: 0.6, glow: 0.3 },
    line(toBar, 1.5),
  );
  return blend(
    bars,
    { color: rgb(0x70747a), height: 1 + bead(u - 61, 2), glow: 0.3 },
    inside(u - 58),
  );
};

const VOUSSOIRS = paving(bond(16, 4, 8), 0.6);
const SOOTY_CLAY = ramp(0x6c4434, 0x9c6040, 0xb87c50, 0xc89868);

/** A ceiling of shallow brick arches between iron joists. */
export const jackArches: Material = (x, y, cells) => {
  const brick = VOUSSOIRS(x, y, cells);
  const across = centred(y - 32.5, 64) / 32;
  const crown = 1 - across * across;
  const clay = SOOTY_CLAY(0.2 + 0.6 * hash(brick.id, 1) + 0.3 * patches(x, y, cells, 3, 2));
  const face = { color: clay, height: 0.4 * shoulder(brick.depth, 0.8) + tilt(brick, 0.02) };
  const arch = pointed(gritty(face, x, y, 1, 0.6), brick.depth - 0.25, rgb(0x8c7c68));
  const fromJoist = Math.abs(centred(y - 0.5, 64));
  const rivet = bead(length(centred(x, 8), fromJoist - 2), 0.9);
  return blend(
    {
      color: brighten(arch.color, 0.55 + 0.55 * crown + 0.12 * across),
      height: arch.height - 3.5 * crown,
    },
    { color: brighten(rgb(0x3c4448), 1 + 0.5 * rivet), height: 0.6 + rivet, gloss: 0.4 },
    inside(3.6 - fromJoist),
  );
};
