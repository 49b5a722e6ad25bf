import { centred, hash, length, smooth, TAU } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { bond, paving, tileNumber } from '../paint/layouts';
import { mottle, noise, patches } from '../paint/noise';
import { bead, box, flower, foliage, inside, line, shoulder, type Leaf } from '../paint/shapes';
import { blend, TILE, type Material } from '../paint/surface';
import { chipped, gritty, pointed } from './masonry';
import { limewash } from './plaster';
import { OAK, timber } from './wood';

const VINE: readonly Leaf[] = [
  [-2.6, 0, 3.5, -3, 1.3, 0.6],
  [-2.6, 0, -6.6, 3.4, 1.1, 0.4],
];

export const beams: Material = (x, y, cells) => {
  const joist = 4.5 - Math.abs(centred(x - 16, 32)) + 0.4 * noise(x, y, 4, 7, 1);
  const summer = 11 - Math.abs(centred(y - 64, TILE)) + 0.5 * noise(x, y, 7, 4, 2);
  const lime = limewash(x, y, cells);
  const soot = 1 - 0.2 * smooth(-7, 0, joist) - 0.2 * smooth(-9, 0, summer);
  const infill = { color: brighten(lime.color, 1.04 * soot), height: 0.6 * lime.height };
  // Each bay has a painted vine between two lines.
  const [across, along] = [centred(x, 32), centred(y, 16)];
  const side = centred(y - 8, 32) < 0 ? 1 : -1;
  const stem = line(across - 2.6 * Math.sin((y / 32) * TAU), 0.6);
  const sprays = inside(foliage(across * side, centred(y - 8, 16), VINE));
  const berry = inside(flower(across + 4 * Math.cos((Math.round(y / 16) * TAU) / 2), along, 5, 2));
  const vine = mix(infill.color, rgb(0x587458), 0.8 * Math.max(stem, sprays));
  infill.color = mix(vine, rgb(0xa04434), 0.8 * Math.max(berry, line(Math.abs(across) - 8.6, 0.7)));
  const joists = {
    color: brighten(
      timber(OAK, y, x, tileNumber(x / 32, 0, 4 * cells) * 5, 0.26),
      1 - 0.35 * smooth(-7, 0, summer),
    ),
    height: 2 * shoulder(joist, 1.8),
  };
  const mainBeam = {
    color: timber(OAK, x, y, 30 + 9 * tileNumber(0, y / TILE, cells), 0.33),
    height: 2 + 2.2 * shoulder(summer, 3) + 0.3 * noise(x, y, 12, 8, 3),
  };
  return blend(blend(infill, joists, inside(joist)), mainBeam, inside(summer));
};

const GILDING = ramp(0xa07a3a, 0xcfa856, 0xecd08a);

export const coffer: Material = (x, y) => {
  const u = centred(x - 32, 64);
  const v = centred(y - 32, 64);
  const depth = box(u, v, 52, 52);
  const steps = smooth(0, 1.5, depth) + smooth(3, 7, depth) + smooth(9, 10.5, depth);
  const dentils = line(depth - 5, 3) * Math.cos(((Math.abs(u) > Math.abs(v) ? v : u) / 4) * TAU);
  const radius = length(u, v);
  const rosette = flower(u, v, 8, 11);
  const carving = 1.2 * shoulder(rosette, 2.5) + 0.8 * shoulder(flower(u, v, 8, 6.5), 1.5);
  const stud = bead(length(centred(x, 64), centred(y, 64)), 3);

  let color = mix(
    rgb(0xece0c6),
    mix(rgb(0x2c5468), rgb(0x4c8490), 1 - radius / 22),
    inside(depth - 10.5),
  );
  const gilt = Math.max(inside(rosette), line(depth - 8.6, 1.4), smooth(0, 1, stud));
  color = mix(color, GILDING(0.55 + 0.3 * noise(x, y, 16, 16, 4)), gilt);
  return {
    color: brighten(color, 1 - 0.035 * steps + 0.04 * mottle(x, y, 6, 5, 5)),
    height:
      -1.5 * steps +
      0.35 * dentils +
      carving +
      0.6 * bead(radius, 2.6) +
      0.6 * stud -
      0.5 * line(depth + 3, 1),
    gloss: 0.15 + 0.6 * gilt,
  };
};

const WEBBING = paving(bond(16, 8, 8), 1);
const COLD_STONE = ramp(0x4e565e, 0x61696e, 0x7a7e7c, 0xa0a098);

export const vault: Material = (x, y, cells) => {
  const u = Math.abs(centred(x - TILE / 2, TILE));
  const v = Math.abs(centred(y - TILE / 2, TILE));
  // In each quarter of a groin vault the courses run out from the crown.
  const block = u > v ? WEBBING(x, y, cells) : WEBBING(y, x, cells);
  const depth = chipped(block, x, y, 0.6) - 0.4;
  const grit = patches(x, y, cells, 12, 6);
  const toDiagonal = Math.abs(u - v) * Math.SQRT1_2;
  const toArch = TILE / 2 - Math.max(u, v);
  const toRib = Math.min(toDiagonal, toArch);
  const gloom = 0.76 + 0.28 * smooth(3, 20, toRib);
  const face = {
    color: brighten(
      mix(COLD_STONE(0.8 * hash(block.id, 7) + 0.18 * grit), rgb(0x80644c), hash(block.id, 2) ** 3),
      gloom,
    ),
    height: 0.8 * shoulder(depth, 1.4) + 0.12 * grit,
  };
  const web = pointed(face, depth, rgb(0x42484c));

  const along = toDiagonal < toArch ? (u + v) * Math.SQRT1_2 : Math.min(u, v);
  const joint = line(centred(along, 14), 0.9);
  const dressed = COLD_STONE(0.74 + 0.2 * grit + 0.25 * (hash(Math.floor(along / 14), 8) - 0.5));
  const rib = {
    color: brighten(dressed, 1 - 0.25 * joint),
    height: 1 + 1.2 * shoulder(5 - toRib, 1.4) + 0.7 * bead(toRib, 2.4) + 0.15 * grit,
  };
  const boss = {
    color: COLD_STONE(0.85 + 0.2 * grit),
    height: 3.5 + 1.3 * shoulder(flower(u, v, 8, 8.5), 2.5) + 0.6 * bead(length(u, v), 3),
  };
  const carved = blend(blend(web, rib, inside(5 - toRib)), boss, inside(10 - length(u, v)));
  return gritty(carved, x, y, 1, 0.7);
};
