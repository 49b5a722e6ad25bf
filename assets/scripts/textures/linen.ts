import { centred, hash, length, pick, smooth, wrap } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { weave } from '../paint/grain';
import { tileNumber } from '../paint/layouts';
import { box, line } from '../paint/shapes';
import { TILE, type Material, type Surface } from '../paint/surface';
import { frameAt, type Shelving } from './shelving';
import { WALNUT } from './wood';

const FRAME: Shelving = {
  pitch: 64,
  top: 58,
  upright: 4,
  uprightWood: [3, 0.6],
  shelfWood: [4, 0.68],
};
const PILE_PITCH = 30;
const CLOTHS = [0xf0e8d8, 0xe6dcc6, 0xf4f0e6, 0xece2ce, 0xd8a49c, 0x98b0cc, 0xb0c0a0].map(rgb);
const RIBBONS = [0xa03c40, 0x3c5c94, 0xc09040].map(rgb);
const WICKER = ramp(0x5c3c1e, 0xa87c44, 0xdcb878);

/** A pile of folded sheets, seen from their rounded edges, or null beside it. */
function sheets(pile: number, across: number, up: number, threads: number): Surface | null {
  const fold = 3.2 + 2 * hash(pile, 1);
  // The higher sheets sag over the edges of the lower ones.
  const sagged = up * (1 + 0.00022 * across ** 2) + 0.3 * Math.sin(0.25 * across + pile + up / 7);
  const layer = Math.max(0, Math.floor(sagged / fold));
  if (layer * fold > 30 + 20 * hash(pile, 2)) return null;
  const fromMiddle = (2 * wrap(sagged, fold)) / fold - 1;
  const roundness = Math.sqrt(1 - fromMiddle * fromMiddle);
  const offset = across + 2 * (hash(pile, layer, 3) - 0.5);
  if (Math.abs(offset) > 11.4 + 0.45 * fold * roundness) return null;
  const cloth = pick(CLOTHS, hash(pile, Math.floor(layer / 4), 4));
  const trim = pick(RIBBONS, hash(pile, 5));
  const isTied = hash(pile, 6) < 0.45;
  const stripe = isTied
    ? line(across, 1.8)
    : Number(hash(pile, 7) < 0.5) * 0.7 * (line(offset - 6, 1) + line(offset - 7.6, 0.4));
  const shade = 0.78 + 0.26 * roundness - 0.09 * fromMiddle + 0.04 * threads;
  return { color: brighten(mix(cloth, trim, stripe), shade), height: 2.2 + 0.7 * roundness };
}

/** A wicker basket with a label, or null beside it. */
function basket(across: number, up: number): Surface | null {
  const depth = box(across, up - 13, 23 + 0.14 * up, 26, 2);
  if (depth < 0) return null;
  const round = 1 - (across / 16) ** 2;
  if (box(across, up - 14, 8, 4.5, 0.5) > 0) return { color: CLOTHS[1], height: 3.2 };
  const isRim = up > 23.5;
  const row = Math.floor(up / 1.3);
  const over = isRim ? Math.sin(2.2 * (across + up)) : Math.cos(across * 1.05 + row * Math.PI);
  const strand = isRim ? 1 : Math.sin((wrap(up, 1.3) / 1.3) * Math.PI);
  return {
    color: WICKER((0.3 + 0.2 * over + 0.35 * strand + (isRim ? 0.1 : 0)) * round),
    height: 1.8 + round + 0.15 * over + (isRim ? 0.4 : 0),
  };
}

/** Shelves of folded sheets and baskets, edged with lace. */
export const linen: Material = (x, y, cells) => {
  const frame = frameAt(FRAME, x, y);
  if (frame) return frame;
  const down = wrap(y, FRAME.pitch);
  const along = wrap(x, TILE) - FRAME.upright;
  const fromScallop = length(centred(along - 2, 4), down - 0.6);
  if (fromScallop < 2.1)
    return { color: brighten(CLOTHS[1], 0.75 - 0.3 * line(fromScallop - 1.1, 0.4)), height: 3.8 };
  const pile =
    Math.floor(along / PILE_PITCH) +
    4 * tileNumber(x / TILE, 0, cells) +
    8 * wrap(Math.floor(y / FRAME.pitch), 2 * cells);
  const up = FRAME.top - down;
  const across = wrap(along, PILE_PITCH) - PILE_PITCH / 2;
  const stored = pile % 5 === 1 ? basket(across, up) : sheets(pile, across, up, weave(x, y));
  const boards = 0.3 * smooth(0, 24, down) - 0.12 * line(centred(x, 8), 0.6);
  return stored ?? { color: WALNUT(boards), height: 0 };
};
