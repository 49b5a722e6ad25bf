// Doors are two leaves that part down the middle of the tile.
import { bell, centred, clamp, length, smooth } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import type { KeyMark } from '../paint/key-marks';
import { fractal, mottle } from '../paint/noise';
import { bead, box, flower, inside, line, shoulder } from '../paint/shapes';
import { blend, TILE, type Material, type Surface } from '../paint/surface';
import { brass } from './metal';
import { MAHOGANY, timber } from './wood';

const STEEL = ramp(0x363c44, 0x545c66, 0x7c8690);

const fromMiddle = (x: number): number => Math.abs(x - TILE / 2);

/** Cuts the dark gaps between the leaves and round their edge. */
function hung(leaves: Surface, x: number, y: number): Surface {
  const gap = Math.max(inside(0.7 - fromMiddle(x)), inside(1 - box(x - 64, y - 64, TILE, TILE)));
  return blend(leaves, { color: rgb(0x140c0a), height: leaves.height - 1.5 }, gap);
}

function panelled(x: number, y: number): Surface {
  const side = fromMiddle(x);
  const across = side - 33;
  const arched = Math.min(20 - length(across, Math.max(0, 30 - y)), 66 - y);
  const depth = Math.max(arched, box(across, y - 97, 40, 26));
  const grain = timber(MAHOGANY, y, side * 0.8, depth > 0 ? 21 : 5, depth > 0 ? 0.68 : 0.44);
  const field = 2.4 * smooth(2, 0, depth) + 2.2 * clamp((depth - 2.5) / 4.5);
  const rosette = flower(across, y - 31, 8, 8);
  const carving =
    1.3 * shoulder(rosette, 2) + 1.2 * shoulder(6 - Math.abs(across) * 0.6 - Math.abs(y - 97), 2);
  const wood = { color: grain, height: field + carving + bead(side - 2.6, 2), gloss: 0.5 };
  const beaded = blend(wood, brass(x, y, 2.4 + bead(depth + 0.4, 1)), line(depth + 0.4, 1.3));
  const kick = box(side - 32, y - 121, 57, 9, 1);
  const kicked = blend(beaded, brass(x, y, 2.4 + shoulder(kick, 1)), inside(kick));
  return blend(
    kicked,
    brass(x, y, 6 + bead(length(across, y - 31), 2)),
    inside(2 - length(across, y - 31)),
  );
}

export const door: Material = (x, y) => {
  const side = fromMiddle(x) - 7.5;
  const backplate = box(side, y - 72, 7.5, 28, 3.7);
  const knob = length(side, y - 70);
  const height = 3.4 + shoulder(backplate, 1) + 1.3 * bead(knob, 4.4);
  const handle = inside(Math.max(backplate, 4.4 - knob));
  return hung(blend(panelled(x, y), brass(x, y, height), handle), x, y);
};

export const lockedDoor =
  ({ hex, outline }: KeyMark): Material =>
  (x, y) => {
    const enamel = (height: number): Surface => ({
      color: brighten(rgb(hex), 0.92 + 0.08 * mottle(x, y, 8, 2)),
      height,
      gloss: 0.7,
    });
    const band = 10 - Math.abs(Math.abs(y - 62) - 47);
    const stud = 2.4 - (Math.abs(centred(x - 8, 16)) + 10 - band) * Math.SQRT1_2;
    const medal = 35 - length(x - 64, y - 62);
    const mark = outline(x - 64, y - 62);
    const keyhole = Math.max(3.6 - length(x - 64, y - 61), box(x - 64, y - 66, 3.6, 9));
    const layers: [Surface, number][] = [
      [brass(x, y, 5 + shoulder(band, 1)), band],
      [enamel(5.4 + shoulder(band - 1.5, 3)), band - 1.5],
      [brass(x, y, 6.4 + shoulder(stud, 2)), stud],
      [brass(x, y, 6.4 + bead(medal - 1.8, 1.8)), medal],
      [{ color: rgb(0x18161e), height: 6.2, gloss: 0.3 }, medal - 3.4],
      [enamel(6.4 + 1.8 * shoulder(mark, 3)), mark],
      [{ color: rgb(0x18161e), height: 6.2 }, keyhole],
    ];
    const leaves = layers.reduce(
      (under, [layer, depth]) => blend(under, layer, inside(depth)),
      panelled(x, y),
    );
    return hung(leaves, x, y);
  };

export const gate: Material = (x, y) => {
  const side = fromMiddle(x);
  const fromStile = Math.abs(side - 32.5) - 26;
  const fromRail = centred(y - 7, 38);
  const strap = 5 - Math.min(Math.abs(fromStile), Math.abs(fromRail));
  const toRivet = Math.min(
    length(fromStile, centred(y - 7, 9.5)),
    length(centred(side - 6.5, 10.4), fromRail),
  );
  const rust = smooth(0.2, 1, 0.5 * bell(strap + 1, 3) + 0.7 * fractal(x, y, 18, 3, 9, 4));
  const tone = 0.3 + 0.35 * inside(strap) + 0.3 * inside(2 - toRivet) + 0.2 * mottle(x, y, 7, 4, 5);
  const iron = {
    color: mix(STEEL(tone), rgb(0x7c4a2c), 0.5 * rust),
    height: 2.2 * shoulder(strap, 1.2) + bead(toRivet, 2.2) + 0.25 * mottle(x, y, 14, 3),
    gloss: 0.5,
  };
  // A cog says that machinery opens it.
  const [radius, angle] = [length(side, y - 64), Math.atan2(side, y - 64)];
  const rim = Math.min(21 + 2.4 * clamp(3 * Math.cos(12 * angle), -1, 1) - radius, radius - 14);
  const spokes = Math.min(
    2 - Math.abs(centred(angle - Math.PI / 6, Math.PI / 3)) * radius,
    16 - radius,
  );
  const cog = Math.max(rim, spokes, 6 - radius);
  return hung(blend(iron, brass(x, y, 4 + 1.4 * shoulder(cog, 1.5)), inside(cog)), x, y);
};
