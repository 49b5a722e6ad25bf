// What the pictures show. Each takes pixels right of and above its middle.
import { bell, centred, clamp, hash, length, smooth, TAU, wrap } from '../numbers';
import { brighten, mix, ramp, rgb, type Color } from '../paint/color';
import { fractal, mottle, noise } from '../paint/noise';
import { box, flower, inside, layered, leaf, line, star, type Patch } from '../paint/shapes';

export type Scene = (x: number, y: number) => Color;

const oval = (x: number, y: number, wide: number, tall: number): number =>
  (1 - length(x / wide, y / tall)) * Math.min(wide, tall);

function stroke(x: number, y: number, path: readonly number[], width: number): number {
  let nearest = Infinity;
  for (let at = 0; at + 2 < path.length; at += 2) {
    const [dx, dy] = [path[at + 2] - path[at], path[at + 3] - path[at + 1]];
    const [px, py] = [x - path[at], y - path[at + 1]];
    const t = clamp((px * dx + py * dy) / (dx * dx + dy * dy));
    nearest = Math.min(nearest, length(px - dx * t, py - dy * t));
  }
  return width / 2 - nearest;
}

function starfield(x: number, y: number, pitch: number): number {
  const [column, row] = [Math.round(x / pitch), Math.round(y / pitch)];
  const off = (axis: number): number => (hash(column, row, axis) - 0.5) * pitch * 0.7;
  const away = length(centred(x, pitch) - off(1), centred(y, pitch) - off(2));
  return 0.85 * hash(column, row, 3) - 0.1 - away;
}

const GOLD = rgb(0xe8c46c);
const SUNSET = ramp(0xffe8a8, 0xf8b474, 0xc890a0, 0x6088bc, 0x3860a0);
const CRAG = ramp(0x404470, 0x6c6494, 0xd89888);
const SNOW = ramp(0x98a4d4, 0xd8d0e8, 0xfff0dc);
const NEEDLES = ramp(0x0e2420, 0x244830, 0x78883c);
/** The height of the lake's far shore. */
const SHORE = -7;

/** A fir that stands at (0, 0), lit from the right. */
function fir(x: number, y: number, tall: number): Patch {
  const tier = wrap(y + 0.5 * Math.abs(x), tall / 9) / (tall / 9);
  const needles = noise(x, y, 110, 60, 3);
  const reach = 0.2 * (tall - y) * (1.1 - 0.5 * tier) + 0.012 * tall * needles;
  return [
    NEEDLES(0.5 + (2.4 * x) / tall - 0.35 * tier + 0.2 * needles),
    Math.min(reach - Math.abs(x), y, tall - y),
  ];
}

/** All that lies beyond the lake, which the lake reflects. */
function farShore(x: number, y: number): Color {
  const sun = length(x - 24, y - 6);
  const cloud = fractal(x + y, y, 3, 16, 4, 4);
  const lining = mix(rgb(0xffe4c0), rgb(0xb07c98), smooth(0.25, 0.8, cloud));
  const sky = mix(
    SUNSET((y + 0.3 * sun - 6) / 44),
    lining,
    smooth(0.1, 0.3, cloud) * smooth(8, 20, y),
  );
  const peak = (top: number, tall: number): Patch => {
    const fromRidge = x - top + 3.5 * mottle(x, y, 9, tall, 3);
    const light = 0.15 + 0.6 * smooth(-0.4, 0.4, fromRidge) + 0.35 * fractal(x, y, 26, 12, 2);
    const snowLine = 0.55 * tall + 6 * fractal(x, y, 30, 9, 5);
    const face = mix(CRAG(light), SNOW(light), inside(y - snowLine));
    const outline = tall - 0.85 * Math.abs(x - top) + 2.4 * mottle(x, 0, 12, tall);
    return [mix(face, rgb(0xd8a8a8), 0.7 * smooth(8, SHORE, y)), outline - y];
  };
  const tree = Math.round(x / 1.7);
  const woods = 1.5 + 0.002 * (x - 20) ** 2 + 2 * hash(tree) - 3 * Math.abs(x - 1.7 * tree);
  return layered(
    mix(sky, rgb(0xfff4c8), 0.8 * bell(sun, 10)),
    [rgb(0xfffcec), 3.2 - sun],
    peak(47, 12),
    peak(-27, 19),
    peak(-6, 27),
    [mix(rgb(0x284450), rgb(0x48646c), hash(tree, 1)), SHORE + 1.5 + woods - y],
  );
}

export const landscape: Scene = (x, y) => {
  const ripple = noise(x, y, 12, 120, 2);
  const mirrored = farShore(x + 0.07 * (SHORE - y) * ripple, SHORE + 1.25 * (SHORE - y));
  const lake = mix(mix(mirrored, rgb(0x486060), 0.28), SUNSET(0), 1.4 * ripple * bell(x - 24, 5));
  const grass = fractal(x, y, 90, 24, 5, 2);
  return layered(
    y > SHORE ? farShore(x, y) : lake,
    [rgb(0xfff4e0), Math.min(y + 19, x - 9, 0.45 * (-9 - y) - x + 9)],
    [rgb(0xc84c34), Math.min(y + 19, 8.4 - x, 0.4 * (-11 - y) + x - 8.4)],
    [rgb(0x38241c), Math.min(oval(x - 9, y + 19.6, 5.5, 1.8), -19.6 - y)],
    [NEEDLES(0.5 + 0.4 * grass), -37 + 0.006 * (x - 10) ** 2 + 1.5 * grass - y],
    fir(x + 31, y + 29, 36),
    fir(x + 42, y + 27, 54),
    fir(x - 43, y + 33, 27),
  );
};

const STORM = ramp(0xf0d8a4, 0x9cb0ac, 0x4c6878, 0x2c3c54);
const SEA = ramp(0x14303c, 0x28606c, 0x5c9c98, 0xe8f4ec);

export const ship: Scene = (x, y) => {
  const sky = STORM(length(x + 16, (y + 4) * 1.5) / 75 + 0.25 * fractal(x, y, 4, 8, 6));
  const [u, v] = [x + 0.12 * y, y - 0.12 * x];
  const rigging = [-16, 0, 16].flatMap((mast, index): Patch[] => {
    const top = index === 1 ? 31 : 24;
    const sails = [0, 1, 2].map((tier): Patch => {
      const tall = (top + 6) / 3.3;
      const up = v + 2 - tier * tall;
      const across = u - mast - 2 * Math.cos((up / tall) * 2.6);
      const cloth = brighten(rgb(0xf4e6c4), 0.86 - across * 0.028);
      return [cloth, box(across, up, 14 - tier * 3 - up * 0.25, tall - 1.2)];
    });
    return [[rgb(0x2c2018), stroke(u, v, [mast, -12, mast, top], 1)], ...sails];
  });
  const hull = Math.min(oval(u, v + 8, 27, 12), -11 + 0.006 * u * u - v);
  const swell = fractal(x, y, 7, 26, 3);
  return layered(
    sky,
    [SEA(0.35 + 0.3 * swell), -12 - y],
    [rgb(0x2c2018), stroke(u, v, [22, -10, 39, -4, 16, 22], 0.7)],
    [rgb(0xe8d8b4), leaf(u, v, [36, -3, 22, 13, 3, 2])],
    ...rigging,
    [rgb(0xc83428), leaf(u, v, [0, 30, 10, 31, 1.5, 0.6])],
    [mix(rgb(0x3c2418), GOLD, line(v + 13 - 0.005 * u * u, 1)), hull],
    [SEA(0.3 + 0.45 * swell + 0.6 * bell(y + 18, 2)), -18 + 1.5 * Math.sin(x / 4) - y],
  );
};

export const portrait: Scene = (x, y) => {
  const lit = (hex: number, fall: number): Color => brighten(rgb(hex), 0.94 - x * fall);
  const [side, brush] = [Math.abs(x + 1.5), mottle(x, y, 12, 3)];
  const skin = mix(lit(0xf0c4a0, 0.018), rgb(0xe08878), 0.5 * bell(length(side - 6, y - 10), 3.4));
  const hair = brighten(lit(0x60341c, 0.02), 1 + 0.35 * noise(x + y * 0.4, y, 50, 6, 1));
  const gown = brighten(lit(0x8c2434, 0.014), 1 + 0.3 * noise(x, y, 20, 3, 2));
  const shoulders = oval(x, y + 40, 29, 35);
  const neckline = oval(x, y + 6, 15, 14);
  return layered(
    brighten(mix(rgb(0x50604c), rgb(0x161c1a), length(x + 8, y - 16) / 48), 1 + 0.15 * brush),
    [hair, Math.max(oval(x, y - 18, 15, 17), oval(Math.abs(x) - 11, y - 8, 5.5, 9))],
    [gown, shoulders],
    [rgb(0xe8e0cc), Math.min(shoulders, neckline + 2.6 + 0.6 * Math.sin(x * 2))],
    [
      brighten(skin, 0.95 - 0.3 * bell(y - 1, 4)),
      Math.max(Math.min(shoulders, neckline), box(x, y + 1, 9, 14)),
    ],
    [skin, Math.min(oval(x + 1, y - 14, 10 + (y - 14) * 0.08, 14), 26.5 - side * side * 0.075 - y)],
    [rgb(0xf0e8dc), oval(side - 4.4, y - 15.5, 2.4, 1.1)],
    [rgb(0x2c2018), oval(Math.abs(x + 1.2) - 4.4, y - 15.6, 1.2, 1.2)],
    [rgb(0x58341e), stroke(side, y, [2.2, 18.6, 4.6, 19.4, 7.2, 18.4], 0.7)],
    [rgb(0xb87c60), stroke(x, y, [-0.6, 15, 0, 10, -2.2, 9.4], 0.7)],
    [rgb(0xb84848), oval(side, y - 6 - side * side * 0.05, 3.2, 1.2)],
    [rgb(0xfff8e8), 1.1 - length(centred(x, 2.5), length(x, y + 2) - 9) - Math.max(0, y + 5)],
    [GOLD, oval(x, y + 23, 2.4, 3)],
  );
};

/** The outer wall winds in past its own start. */
const WALLS = [
  [-22, -26, 40, -26, 40, 26, -40, 26, -40, -17, -8, -17, -8, -8],
  [-14, 26, -14, 12],
  [-40, 3, -28, 3],
  [-20, 3, 4, 3],
  [14, 26, 14, 3, 12, 3],
  [14, 8, 24, 8],
  [32, 8, 40, 8],
  [14, -26, 14, -8],
];

export const plan: Scene = (x, y) => {
  const stain = 0.3 * mottle(x, y, 5, 2) + smooth(25, 70, length(x, y));
  const grid = Math.max(line(centred(x, 6), 0.4), line(centred(y, 6), 0.4));
  const [ink, red] = [rgb(0x34304c), rgb(0xc03428)];
  return layered(
    brighten(mix(rgb(0xf0e2bc), rgb(0xc8a86c), stain), 1 - 0.1 * grid),
    ...WALLS.map((wall): Patch => [ink, stroke(x, y, wall, 2)]),
    [ink, Math.min(box(x - 30, y + 13, 12, 18), 0.4 - Math.abs(centred(y, 3)))],
    [ink, star(x + 27, y - 15, 4, 7, 1.8)],
    [red, Math.min(stroke(x, y, [-24, -21, 3, -21, 8, 14, -8, 16], 1.2), Math.sin(x + y * 1.1))],
    [red, 0.7 - Math.abs(oval(x + 31, y + 22, 10, 7))],
  );
};

const CONSTELLATIONS = [
  [-30, 10, -22, 18, -13, 17, -6, 22, 4, 20, 6, 30, -5, 31, -6, 22],
  [10, -2, 18, 8, 23, -1, 31, 6, 34, -6],
  [-22, -12, -12, -6, -4, -16, -12, -28, -22, -12],
  [8, -30, 12, -19, 22, -22],
];

export const stars: Scene = (x, y) => {
  const radius = length(x, y);
  const milk = bell(y - 0.6 * x, 13) * (0.5 + 0.5 * mottle(x, y, 12, 4));
  const spokes = line(centred(Math.atan2(x, y), TAU / 12) * radius, 0.5);
  const graticule = Math.max(spokes, line(centred(radius, 14), 0.5)) * inside(42 - radius);
  const ticks = 0.4 - Math.abs(centred(Math.atan2(x, y), TAU / 60) * radius);
  const figures = CONSTELLATIONS.flatMap((path): Patch[] => [
    [GOLD, stroke(x, y, path, 0.6)],
    ...path
      .filter((_, at) => at % 2 === 0)
      .map((px, at): Patch => [rgb(0xfff8e0), star(x - px, y - path[at * 2 + 1], 4, 3.4, 1.2)]),
  ]);
  return layered(
    mix(mix(rgb(0x141e48), rgb(0x5064a8), milk), GOLD, 0.25 * graticule),
    [rgb(0xd0dcff), starfield(x, y, 6)],
    [
      GOLD,
      Math.max(
        0.5 - Math.abs(Math.abs(radius - 44) - 2),
        Math.min(ticks, 2 - Math.abs(radius - 44)),
      ),
    ],
    [GOLD, star(Math.abs(x) - 41, Math.abs(y) - 41, 8, 6, 2.4)],
    ...figures,
  );
};

export const night: Scene = (x, y) => {
  const moon = length(x + 13, y - 22);
  const sky = mix(
    mix(rgb(0x4868a8), rgb(0x16204c), (y + 40) / 85),
    rgb(0xa4c0f0),
    0.7 * bell(moon, 18),
  );
  const [rising, falling] = [x * 1.5 + y, x * 1.5 - y];
  const pane = 0.88 + 0.24 * hash(Math.floor(rising / 20), Math.floor(falling / 20));
  const view = layered(
    mix(sky, rgb(0x8098c8), 0.5 * smooth(0.1, 0.8, fractal(x, y, 3, 12, 8))),
    [rgb(0xf0f4ff), starfield(x, y, 8)],
    [brighten(rgb(0xf8f8e8), 0.96 + 0.12 * mottle(x, y, 20, 1)), 9 - moon],
    [rgb(0x283c68), -24 + 7 * mottle(x, 0, 3, 2) - y],
    [rgb(0x101c30), -34 + 5 * mottle(x, 0, 5, 3) - 2.6 * Math.abs(centred(x, 6)) + 4 - y],
  );
  const lead = Math.min(Math.abs(centred(rising, 20)), Math.abs(centred(falling, 20)));
  return mix(brighten(view, pane), rgb(0x14161e), 0.85 * line(lead, 1.6));
};

export const tapestry: Scene = (x, y) => {
  const side = Math.abs(x);
  const edge = box(x, y, 88, 104);
  const boughs = [-14, 0, 13].flatMap((root, tier): Patch[] => {
    const reach = 24 - tier * 5;
    const tip = root + 15;
    return [
      [GOLD, stroke(side, y, [0, root, reach * 0.6, root + 6, reach, tip], 1.6)],
      [rgb(0x78a464), leaf(side, y, [reach * 0.5, root + 5, reach + 5, root + 3, 2.8, 1])],
      [rgb(0x98b870), leaf(side, y, [reach * 0.5, root + 6, reach * 0.3, tip + 2, 2.6, 1])],
      [rgb(0xe06848), flower(side - reach, y - tip, 6, 4.4)],
    ];
  });
  const along = side - 44 > Math.abs(y) - 52 ? y : x;
  const woven = layered(
    rgb(0x1e3c48),
    [rgb(0x486c68), flower(centred(x, 9), centred(y + 4.5 * Math.round(x / 9), 9), 4, 1.6)],
    [rgb(0x486c40), oval(x, y + 44, 36, 13)],
    [GOLD, Math.min(1.2 + (30 - y) * 0.03 + 5 * bell(y + 35, 4) - side, 32 - y, y + 35)],
    ...boughs,
    [rgb(0xf4e4b4), star(x, 35 - y, 8, 6.5, 3)],
    [
      rgb(0xf0e4c8),
      Math.max(leaf(side, y, [30, -24, 14, -26, 3.4, 2]), 2.4 - length(side - 14, y + 22)),
    ],
    [rgb(0x8c2830), 10 - edge],
    [GOLD, 3 - Math.abs(centred(along, 8)) - Math.abs(edge - 5.4)],
    [GOLD, 0.6 - Math.abs(Math.abs(edge - 5.4) - 4.4)],
  );
  return brighten(woven, 1 + 0.1 * noise(x, y, 64, 64, 3));
};
