import { bell, centred, clamp, hash, length, smooth, wrap } from '../numbers';
import { brighten, mix, ramp, rgb, type Color, type Ramp } from '../paint/color';
import { bond, paving, tileNumber, type Rectangle } from '../paint/layouts';
import { fractal, mottle, noise, patches } from '../paint/noise';
import { bead, box, inside, line, shoulder } from '../paint/shapes';
import { TILE, type Material } from '../paint/surface';

export const WALNUT = ramp(0x3e2517, 0x613a20, 0x82522c, 0xa4723e);
export const OAK = ramp(0x573620, 0x7a512e, 0x966a3c, 0xb2864e);
export const MAHOGANY = ramp(0x2c1410, 0x52241a, 0x743822, 0x985430);
const BURR = ramp(0x44220f, 0x74401c, 0xa4662c, 0xc88c44);
const PINE = ramp(0x75563a, 0x9a7850, 0xb49264, 0xccae80);
const HONEY = ramp(0x6a3e20, 0x915c2e, 0xb07a3e, 0xcc9a56);

/** Sawn timber: growth rings cut at a shallow angle, under long fibres. `tone` is from 0 to 1. */
export function timber(wood: Ramp, along: number, across: number, id: number, tone: number): Color {
  const rings = 3.6 * noise(along, across, 1, 7, id) + 0.2 * noise(along, across, 6, 24, id + 1);
  const ring = wrap(rings, 1);
  const latewood = smooth(0.2, 0.85, ring) * smooth(1, 0.85, ring);
  const fibres = fractal(along, across, 3, 44, id + 2, 2);
  const figure = noise(along, across, 3, 6, id + 3);
  const pores = smooth(0.2, 0.8, noise(along, across, 22, 100, id + 4));
  const hairs = wrap(rings * 4, 1);
  return wood(
    tone + 0.12 - 0.2 * latewood - 0.06 * hairs + 0.11 * fibres + 0.1 * figure - 0.1 * pores,
  );
}

/** From the frame inwards: a bead, a groove, a long bevel and a step up to the field. */
function fieldedProfile(depth: number): number {
  const moulding = 1.5 * smooth(2.8, 1, depth) + 0.6 * bead(depth - 0.6, 1.2);
  return moulding + 2.2 * clamp((depth - 3) / 5) + 0.6 * smooth(7.6, 8.6, depth);
}

const GILT = ramp(0x8c6428, 0xd0a44c, 0xf4dc90);

/** Veneer from a tree's fork, whose grain rises in flames. Two leaves of it are opened like a page. */
function flameVeneer(fromMiddle: number, y: number, id: number): Color {
  const side = Math.abs(fromMiddle);
  const arches = (y + 9 * side ** 0.7 + 5 * mottle(side, y, 9, id, 3)) / 7;
  const rings = wrap(arches + 1.5 * noise(0, 7 * arches, 1, 7, id), 1);
  const ripple = noise(side, y + 2 * side, 12, 70, id + 1);
  const tone = 0.36 + 0.3 * bell(side, 11) + 0.16 * hash(id, 2) + 0.12 * mottle(side, y, 7, id + 2);
  return BURR(tone - 0.17 * rings ** 2 + 0.08 * ripple);
}

export const panel: Material = (x, down, cells) => {
  const y = wrap(down, TILE);
  const fromMiddle = centred(x - 32, 64);
  const isUpper = y < 80;
  const depth = isUpper ? box(fromMiddle, y - 40, 50, 66) : box(fromMiddle, y - 102, 50, 30);
  const id = tileNumber(x / 64, down / TILE, 2 * cells) * 8 + (isUpper ? 10 : 11);
  if (depth > 0) {
    // The bevel is banded with the grain across it, and a line of boxwood is let into the field.
    const isSide = 25 - Math.abs(fromMiddle) - depth < 0.01;
    const banding = timber(WALNUT, isSide ? x : y, isSide ? y : x, id, 0.42);
    let color = mix(banding, flameVeneer(fromMiddle, y, id), inside(depth - 8));
    color = mix(color, rgb(0x24140c), 0.7 * line(depth - 10.5, 1.1));
    color = mix(color, rgb(0xd8b070), 0.8 * line(depth - 10.5, 0.4));
    const gilt = line(depth - 0.9, 1);
    const beads = Math.cos((isSide ? y : x) * Math.PI);
    color = mix(color, GILT(0.36 + 0.12 * beads), gilt);
    return { color, height: fieldedProfile(depth), gloss: 0.45 + 0.35 * gilt };
  }
  const dado = bead(y - 80, 2.6);
  const skirting = smooth(121, 122.5, y) * smooth(TILE, TILE - 1, y);
  const isStile = Math.abs(fromMiddle) > 25 && dado === 0 && y < 121;
  const color = isStile
    ? timber(WALNUT, y, centred(x, TILE), 3, 0.4)
    : timber(WALNUT, x, y, 4, 0.44);
  return { color, height: fieldedProfile(0) + 0.8 * dado + skirting, gloss: 0.45 };
};

const UPRIGHTS = paving(bond(16, TILE));

export const planks: Material = (x, y, cells) => {
  // A plank runs on from one tile to the next, so only its knots differ down a wall.
  const plank = UPRIGHTS(x, TILE / 2, cells);
  const knotId = plank.id + 50 * tileNumber(0, y / TILE, cells);
  const knotX = plank.x - (hash(knotId, 1) - 0.5) * 7;
  const knotY = wrap(y, TILE) - 24 - 80 * hash(knotId, 2);
  const knot = length(knotX, knotY * 0.6);
  const parted = plank.x - knotX * bell(knot, 6);
  let color = timber(PINE, y, parted * 1.3, plank.id * 5, 0.28 + 0.6 * hash(plank.id, 3));
  color = mix(color, rgb(0x65432a), 0.7 * bell(knot, 1.7));

  const nailX = Math.abs(plank.x) - 4;
  const nailY = centred(y - 32.5, 64);
  color = mix(color, rgb(0x5a4636), 0.28 * bell(nailX, 1) * bell(nailY - 3, 4));
  color = mix(color, rgb(0x45403e), inside(1 - length(nailX, nailY)));
  const depth = 7.6 - Math.abs(plank.x) + 0.25 * noise(x, y, 8, 9, plank.id);
  return {
    color: mix(rgb(0x42301f), color, inside(depth)),
    height:
      1.3 * shoulder(depth, 1.6) +
      0.08 * fractal(x, y, 40, 3, 2, 2) +
      0.6 * bead(length(nailX, nailY), 1),
  };
};

const BUTT_JOINTS = [6, 46, 22, 58, 14, 38, 0, 30, 52, 18, 42, 26];
const FLOORBOARDS = paving(
  BUTT_JOINTS.flatMap((joint, row): Rectangle[] => {
    const top = Math.round((row * TILE) / BUTT_JOINTS.length);
    const bottom = Math.round(((row + 1) * TILE) / BUTT_JOINTS.length);
    return [[joint * 2, top, TILE, bottom - top]];
  }),
);

export const boards: Material = (x, y, cells) => {
  const board = FLOORBOARDS(x, y, cells);
  const depth = board.depth - 0.35;
  const grain = timber(OAK, board.x, board.y * 1.5, board.id * 7, 0.2 + 0.72 * hash(board.id, 4));
  const peg = inside(0.8 - length(Math.abs(board.x) - 61, Math.abs(board.y) - 2.4));
  const color = brighten(grain, 1 - 0.35 * peg + 0.06 * patches(x, y, cells, 3, 5));
  return {
    color: mix(rgb(0x3a2516), color, inside(depth)),
    height: 0.45 * shoulder(depth, 0.9) + 0.04 * noise(board.x, board.y, 2, 30, board.id),
    gloss: 0.4 * inside(depth),
  };
};

/** Blocks four times as long as wide, laid in steps that repeat every eight widths. */
const HERRINGBONE = paving(
  bond(64, 64).flatMap(([left, top]) =>
    Array.from({ length: 8 }, (_, step): Rectangle[] => [
      [left + step * 8, top + step * 8, 32, 8],
      [left + step * 8, top + step * 8 + 8, 8, 32],
    ]).flat(),
  ),
);

export const parquet: Material = (x, y, cells) => {
  const block = HERRINGBONE(x, y, cells);
  const liesAcross = block.width > block.height;
  const [along, across] = liesAcross ? [block.x, block.y] : [block.y, block.x];
  const tone = (liesAcross ? 0.42 : 0.16) + 0.55 * hash(block.id, 5);
  const grain = timber(HONEY, along * 1.5, across * 1.4, block.id * 5, tone);
  return {
    color: mix(rgb(0x54321a), grain, inside(block.depth - 0.15)),
    height: 0.2 * shoulder(block.depth - 0.2, 0.7),
    gloss: 0.65,
  };
};
