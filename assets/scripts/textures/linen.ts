import { bell, hash, pick, smooth, wrap } from '../numbers';
import { brighten, mix, rgb } from '../paint/color';
import { weave } from '../paint/grain';
import { tileNumber } from '../paint/layouts';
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
const PILE_PITCH = 40;
const FOLD = 8;
const CLOTHS = [0xddd4bf, 0xd4cab2, 0xe2dccb, 0xcfc6b4, 0xd9cfb6, 0xc79a92, 0x93a6c0, 0xa9b596];

/** One folded sheet, seen from its rounded edge, or null beside it. */
function sheet(seed: number, across: number, up: number, threads: number): Surface | null {
  const fromMiddle = (2 * up) / FOLD - 1;
  const roundness = Math.sqrt(1 - fromMiddle * fromMiddle);
  const offset = across + 3 * (hash(seed) - 0.5);
  if (Math.abs(offset) > 14 + 3 * roundness) return null;
  const cloth = rgb(pick(CLOTHS, hash(seed + 7)));
  const stripe = hash(seed + 13) < 0.3 ? bell(offset - 8, 0.9) + bell(offset - 11, 0.6) : 0;
  const color = brighten(mix(cloth, rgb(0x8e4a48), 0.6 * stripe), 0.66 + 0.3 * roundness);
  return { color: brighten(color, 1 + 0.05 * threads), height: 2 + 1.4 * roundness };
}

/** Shelves of folded sheets. */
export const linen: Material = (x, y, cells) => {
  const frame = frameAt(FRAME, x, y);
  if (frame) return frame;
  const down = wrap(y, FRAME.pitch);
  const along = wrap(x, TILE) - FRAME.upright;
  const pile =
    Math.floor(along / PILE_PITCH) +
    3 * tileNumber(x / TILE, 0, cells) +
    6 * wrap(Math.floor(y / FRAME.pitch), 2 * cells);
  const up = FRAME.top - down;
  const layer = Math.floor(up / FOLD);
  const across = wrap(along, PILE_PITCH) - PILE_PITCH / 2;
  const isStacked = layer < pick([4, 5, 6, 6], hash(pile + 3));
  const cloth = isStacked && sheet(pile * 31 + layer, across, wrap(up, FOLD), weave(x, y));
  return cloth || { color: WALNUT(0.22 * smooth(0, 24, down)), height: 0 };
};
