import { bell, centred, hash, length, smooth, TAU } from '../numbers';
import { mix, ramp, rgb } from '../paint/color';
import { flower, inside, line } from '../paint/shapes';
import { glow } from '../sculpt/effects';
import { blotches, BRASS, glazed, matt, STONE, type Finish } from '../sculpt/finishes';
import { group, norm, several, type Field, type Model } from '../sculpt/model';
import { standing, type Effect } from '../sculpt/photograph';
import { ball, cutout, disc, egg, hoop, lathe, vase, wire } from '../sculpt/solids';
import { animation, still } from './sheet';

const LEAVES = ramp(0x28562e, 0x44863c, 0x86b84e);
const leafy = (tone: number): Finish => ({ color: LEAVES(tone), gloss: 0.25, glow: 0.12 });

/** A palm frond that rises from the origin and arches over to the right. */
function frond(reach: number, rise: number, tone: number): Model {
  const pointAt = (t: number): [number, number] => [reach * t * t, rise * t * (2.6 - 1.75 * t)];
  const leaflets = several(11, (index) => {
    const t = 0.36 + index * 0.064;
    const heading = (Math.atan2(-2 * reach * t, rise * (2.6 - 3.5 * t)) * 360) / TAU;
    const size = 3.5 + 5.5 * Math.sin(0.5 + index * 0.23);
    const blade = egg(1.7, size, 1.1).at(0, size);
    return group(blade.roll(48).turn(50), blade.roll(-48).turn(50))
      .roll(heading)
      .at(...pointAt(t))
      .of(leafy(tone + index * 0.03));
  });
  return group(wire([0, 0.3, 0.55, 0.8, 1].flatMap(pointAt), 1, 0.5).of(leafy(0.6)), leaflets);
}

export const plant = still(() =>
  standing(
    group(
      vase([11, 0, 12, 3, 20, 14, 20, 26, 16, 31]).of(glazed(0x2a7488)),
      group(hoop(17, 2).at(0, 31), hoop(12, 1.6).at(0, 1.5)).of(BRASS),
      disc(15, 1).at(0, 31.5).of(matt(0x2c2018)),
      several(10, (index) =>
        frond(17 + index * 3.6, 82 - index * 5.2, 0.3 + 0.4 * hash(index)).turn(
          180 * index + 100 * hash(index, 3) - 50,
        ),
      ).at(0, 30),
    ),
  ),
);

export const tree = still(() => {
  const bough = (index: number): Model => {
    const leaves = several(150, (leaf) =>
      egg(1.4, 0.6, 2.8)
        .turn(360 * hash(leaf, index))
        .pitch(50 * hash(leaf, index, 1) - 25)
        .at(0, 13.5 + 4.5 * hash(leaf, index, 2))
        .roll(11.5 * Math.sqrt(leaf))
        .turn(leaf * 137.5)
        .of(leafy(1 - leaf / 260 - 0.3 * hash(leaf, index, 3))),
    );
    const fruit = ball(2)
      .at(0, -2, 16.5)
      .turn(index * 67)
      .around(2)
      .of(glazed(0xf4962c));
    return group(
      ball(12.8).of((x, y, z) => leafy(0.5 * blotches(x, y, z, 40))),
      leaves.pitch(25),
      fruit,
    );
  };
  const crown = [
    [0, 104, 0],
    [-23, 96, -4],
    [24, 95, 0],
    [-39, 74, 0],
    [39, 72, -2],
    [-17, 72, 14],
    [18, 73, 15],
    [0, 88, 17],
  ].map(([x, y, z], index) => bough(index).at(x, y, z));
  const trunk = group(
    wire([0, 3, 3, 22, -4, 42, 0, 80], 6.5, 3.5),
    wire([0, 34, 12, 48, 30, 62], 3.6, 2),
    wire([-2, 40, -14, 52, -32, 64], 3.4, 2),
    wire([2, 12, 6, 3, 14, 0], 3.6, 1.6).turn(20).around(5),
  ).of((x, y, z) => ({
    color: mix(rgb(0x4c3828), rgb(0x8c7050), 0.5 + blotches(x, y / 6, z, 40)),
  }));
  return standing(group(trunk, ...crown));
});

/** Box, clipped into three balls, in a fluted stone pot. */
export const topiary = still(() => {
  const clipped = (radius: number, y: number): Model => {
    const count = Math.round(2.2 * radius * radius);
    const leaves = several(count, (leaf) =>
      egg(1, 0.45, 1.7)
        .turn(360 * hash(leaf, y))
        .pitch(50 * hash(leaf, y, 1) - 25)
        .at(0, radius + 1.2 * hash(leaf, y, 2))
        .roll((Math.acos(1 - (1.85 * leaf) / count) * 360) / TAU)
        .turn(leaf * 137.5)
        .of(leafy(0.95 - (0.5 * leaf) / count - 0.35 * hash(leaf, y, 3))),
    );
    return group(ball(radius - 0.6).of(leafy(0.15)), leaves).at(0, y);
  };
  return standing(
    group(
      group(
        lathe([12, 0, 12, 3, 9, 4]),
        vase([9, 3, 4, 8, 14, 13, 15, 22, 14, 26]).embossed(
          (x, _, z) => 0.7 * Math.abs(Math.sin(9 * Math.atan2(x, z))),
        ),
        hoop(15.5, 2).at(0, 27),
      ).of(STONE),
      disc(14, 1).at(0, 27).of(matt(0x2c2018)),
      wire([0, 26, 1, 50, -1, 80, 0, 110], 2, 1.2).of(matt(0x5c4430)),
      clipped(17, 53),
      clipped(12.5, 88),
      clipped(8.5, 113),
    ),
  );
});

const porcelain: Field<Finish> = (x, y, z) => {
  const around = Math.atan2(x, z) * 30;
  const across = centred(around, 10 * Math.PI);
  const bloom = flower(across, y - 60, 8, 12);
  const vine = line(y - 60 - 17 * Math.cos(around / 5), 1.5) * inside(-bloom - 1.5);
  const pattern = Math.max(
    inside(bloom) * (1 - line(length(across, y - 60) - 4, 1.4)),
    vine,
    line(y - 82, 2.4),
    inside(34 + 4 * Math.abs(Math.sin(around / 3)) - y),
    inside(y - 92),
  );
  return { ...glazed(0), color: mix(rgb(0xf0eee8), rgb(0x28489c), pattern) };
};

export const urn = still(() =>
  standing(
    group(
      vase([18, 3, 16, 8, 5, 13, 12, 24, 31, 48, 34, 72, 22, 86, 11, 91, 18, 103]).of(porcelain),
      vase([17, 104, 14, 111, 3, 115]).of(porcelain),
      group(
        disc(20, 4).at(0, 2),
        hoop(9, 1.8).at(0, 16),
        hoop(18, 1.8).at(0, 103),
        egg(3.6, 4.6).at(0, 118),
        wire([31, 66, 43, 76, 44, 98, 28, 103, 24, 94, 30, 92], 2.4, 1.6).paired(),
      ).of(BRASS),
    ),
  ),
);

const SPRAY = rgb(0xd8f0ff);

/** Water that leaves the axis at height `top`, rises by `arc`, and lands `reach` aside. */
const jet = (top: number, arc: number, reach: number, z: number, phase: number): Effect => ({
  at: [0, top, 0],
  paint: (x, y) => {
    const t = x / reach;
    if (t < 0 || t > 1) return [SPRAY, 0];
    const fall = 32 + z * 0.25;
    const slope = (arc - 2 * (arc + fall) * t) / reach;
    const miss = (y - t * (arc - (arc + fall) * t)) / length(1, slope);
    return [SPRAY, bell(miss, 1) * (0.62 + 0.33 * Math.sin(TAU * (4 * t * t - phase) + reach))];
  },
});

const trickle = (x: number, z: number, phase: number): Effect => ({
  at: [x, 58, z],
  paint: (dx, dy) => {
    const beads = 0.55 + 0.35 * Math.sin(TAU * (Math.sqrt(Math.abs(dy)) / 2 - phase) + x);
    const spread = (x / 60) * Math.sqrt(Math.abs(dy));
    return [SPRAY, bell(dx - spread, 1) * beads * smooth(1, -1, dy) * smooth(-40, -37, dy)];
  },
});

/**
 * A sprite meets the floor along its lower edge, so a round foot would hover at both sides. This
 * one is square, and narrows towards the back as it would in perspective.
 */
const PLINTH = cutout((x, y) => Math.min(58 - Math.abs(y), 56.5 - y / 10 - Math.abs(x)), 90, 7)
  .pitch(-90)
  .at(0, -3.5);

export const fountain = animation(6, (phase) => {
  const water = (radius: number): Model =>
    disc(radius, 1).of((x, y, z) => ({
      color: mix(rgb(0x3884a4), SPRAY, 0.22 + 0.22 * Math.sin(norm(x, y, z) * 0.7 - TAU * phase)),
      gloss: 1,
      glow: 0.5,
    }));
  const fluted: Field<number> = (x, _, z) => 0.6 * Math.abs(Math.sin(10 * Math.atan2(x, z)));
  const model = group(
    group(
      PLINTH,
      lathe([53, 0, 53, 3, 51, 5, 52, 16, 55, 18, 55, 21, 49, 21, 48, 10]),
      vase([13, 12, 12, 22, 4, 28, 10, 38, 4, 46]),
      vase([5, 44, 20, 48, 30, 55, 31, 58]).embossed(fluted),
      vase([7, 58, 3, 66, 8, 73, 2, 80, 5, 86]),
    ).of(STONE),
    water(49).at(0, 18),
    water(28).at(0, 58.4),
  );
  const angles = [-1.45, -0.85, -0.3, 0.3, 0.85, 1.45];
  const spray = angles.flatMap((angle) => {
    const [x, z] = [31 * Math.sin(angle), 31 * Math.cos(angle)];
    const splash = 2.6 + Math.sin(TAU * phase + x);
    return [
      jet(86, 88, x * 0.8, z, phase),
      trickle(x, z, phase),
      glow([x * 1.1, 19, z], splash, 0.8, 0xf0faff),
    ];
  });
  return standing(model, spray, 10);
});
