import { bell, centred, hash, length, smooth } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { flecks, sand } from '../paint/grain';
import { bond, paving } from '../paint/layouts';
import { fractal, mottle, noise, patches, runs } from '../paint/noise';
import { bead, box, flower, inside, shoulder } from '../paint/shapes';
import { blend, TILE, type Material, type Surface } from '../paint/surface';

const SHEETS = paving(bond(64, 32, 32), 1);
const VERDIGRIS = ramp(0x34706c, 0x48948c, 0x64b0a4, 0x94ccbc);
const BARE_COPPER = ramp(0x6c4430, 0xac643c, 0xe09c64);

/** Green sheets, each with a lozenge beaten into it, in riveted rims that are rubbed bright. */
export const copper: Material = (x, y, cells) => {
  const sheet = SHEETS(x, y, cells);
  const alongTop = length(centred(sheet.x, 7.5), Math.abs(sheet.y) - 14);
  const alongSide = length(Math.abs(sheet.x) - 30, centred(sheet.y, 7));
  const toRivet = Math.min(alongTop, alongSide);
  const streaks = fractal(x, y, 20, 3, sheet.id, 4);
  const blotches = mottle(x, y, 9, sheet.id + 9, 4);
  const lozenge = 9 - Math.abs(sheet.y) - 0.4 * Math.abs(sheet.x);
  const panel = {
    color: VERDIGRIS(
      0.42 + 0.28 * hash(sheet.id, 1) + 0.16 * streaks + 0.14 * blotches + 0.06 * sand(x, y, 3),
    ),
    height: 0.6 + 0.3 * noise(x, y, 6, 6, sheet.id) + 0.7 * shoulder(lozenge, 3),
    gloss: 0.15,
  };
  const boss = flower(sheet.x, sheet.y, 8, 3.6);
  const metal = {
    color: mix(
      BARE_COPPER(0.52 + 0.2 * blotches + 0.45 * bell(toRivet, 1.1)),
      panel.color,
      0.6 * smooth(0, 0.8, patches(x, y, cells, 6, 2)),
    ),
    height: 1.5 * shoulder(sheet.depth, 1) + 0.8 * bead(toRivet, 1.2) + 0.5 * shoulder(boss, 2),
    gloss: 0.6,
  };
  const face = blend(panel, metal, inside(Math.max(3.7 - sheet.depth, boss)));
  return { ...face, color: mix(rgb(0x3c4038), face.color, inside(sheet.depth - 0.25)) };
};

const WROUGHT_IRON = ramp(0x303236, 0x424448, 0x55575a, 0x6c6d6e);
const RUST = ramp(0x4e3428, 0x7c4a2c, 0x9a6236);

export const iron: Material = (x, y, cells) => {
  const fromUpright = centred(x, 64);
  const fromRail = centred(y, 64);
  const frame = 6 - Math.min(Math.abs(fromUpright), Math.abs(fromRail));
  const brace = 3 - Math.abs(Math.abs(fromUpright) - Math.abs(fromRail)) * Math.SQRT1_2;
  const toRivet = Math.min(
    length(fromUpright, centred(y, 16)),
    length(centred(x, 16), fromRail),
    length(Math.abs(fromUpright) - 32, Math.abs(fromRail) - 32),
  );
  const straps = Math.max(2.2 * shoulder(frame, 1.3), 1.1 * shoulder(brace, 1.1));
  const hammered = mottle(x, y, 16, 3, 2);
  const metal = WROUGHT_IRON(
    0.3 + 0.12 * straps + 0.2 * patches(x, y, cells, 4, 4) + 0.07 * sand(x, y, 2),
  );

  // Rust gathers against the straps and runs down from them.
  const damp = 0.4 * bell(Math.max(frame, brace) + 1, 3) + 0.5 * runs(x, y, cells, 5);
  const rust = 0.5 * smooth(0.1, 1, damp + 0.5 * patches(x, y, cells, 6, 6) + 0.15 * sand(x, y, 4));
  return {
    color: brighten(mix(metal, RUST(0.5 + 0.5 * hammered), rust), 1 + 0.25 * inside(2.2 - toRivet)),
    height:
      straps + 0.9 * bead(toRivet, 2.5) + 0.12 * hammered - 0.2 * flecks(x, y, 40, 0.5 * rust, 1),
    gloss: 0.45 - 0.6 * rust,
  };
};

const BRASS = ramp(0x8c6428, 0xc89c44, 0xf0d078);

export const brass = (x: number, y: number, height: number): Surface => ({
  color: BRASS(0.5 + 0.3 * mottle(x, y, 7, 12) + 0.07 * noise(x, y, 20, 110, 3)),
  height,
  gloss: 0.9,
});

export const lift: Material = (x, y) => {
  const edge = box(x - 64, y - 64, TILE, TILE);
  const [across, down] = [centred(x - 4, 12), centred(y - 4, 12)];
  const lean = (Math.round((x - 4) / 12) + Math.round((y - 4) / 12)) % 2 === 0 ? 1 : -1;
  const tread = bead(length((across + lean * down) / 4.4, (across - lean * down) / 1.3), 1.6);
  const plate = {
    color: WROUGHT_IRON(0.5 + 0.3 * tread + 0.2 * mottle(x, y, 6, 8, 5) + 0.07 * sand(x, y, 2)),
    height: 0.8 * tread,
    gloss: 0.5,
  };
  const trim = Math.max(
    Math.min(edge - 0.6, 10 - edge),
    2.2 - Math.abs(length(x - 64, y - 64) - 26),
  );
  const isAcross = Math.abs(x - 64) < Math.abs(y - 64);
  const rivet = bead(length(edge - 5, centred((isAcross ? x : y) - 64, 14.75)), 2);
  return blend(plate, brass(x, y, 1 + shoulder(trim, 1.4) + rivet), inside(trim));
};
