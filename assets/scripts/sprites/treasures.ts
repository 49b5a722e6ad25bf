// Things to pick up or read.
import { bell, centred, hash, length, TAU } from '../numbers';
import { mix, ramp, rgb } from '../paint/color';
import type { KeyMark } from '../paint/key-marks';
import { noise } from '../paint/noise';
import { box, inside, line } from '../paint/shapes';
import { sparkle } from '../sculpt/effects';
import { BRASS, DARK_WOOD, glazed, PAPER, type Finish } from '../sculpt/finishes';
import { group, solid, type Field, type Point } from '../sculpt/model';
import { squareOn, standing } from '../sculpt/photograph';
import { ball, block, cutout, disc, hoop, rod, vase, wire } from '../sculpt/solids';
import { animation, still, type Sprite } from './sheet';

export function key({ hex, outline }: KeyMark): Sprite {
  const size = 1.18;
  const bow = (x: number, y: number): number => size * outline(x / size, -y / size);
  const band = (x: number, y: number): number => Math.min(bow(x, y), 10 - bow(x, y));
  const model = group(
    group(
      cutout(band, 44, 11, 4).at(0, 29),
      rod([0, 4, 0], [0, -55, 0], 5.4),
      block(24, 8, 7, 2).at(12, -49),
      block(24, 8, 7, 2).at(12, -33),
      block(15, 20, 6, 2).at(7, -41),
    ).of({ color: rgb(hex), gloss: 1, metal: 0.4, glow: 0.25 }),
    group(hoop(6, 2.8).at(0, -4), hoop(5.4, 1.9).at(0, -10), hoop(5.2, 1.6).at(0, -22)).of(BRASS),
  );
  return animation(6, (phase) =>
    squareOn(model.turn(24 * Math.sin(TAU * phase)), [
      sparkle([-15, 41, 0], 1 + 19 * bell(phase - 0.4, 0.2)),
    ]),
  );
}

/** Rings of eight facets: how far each faces out and up, its distance, and its twist in facets. */
const FACETS = [
  [0, 1, 36, 0],
  [0.66, 0.75, 46, 0],
  [0.45, 0.89, 43.4, 0.5],
  [0.84, 0.54, 52, 0.5],
  [0.78, -0.63, 35.5, 0],
  [0.83, -0.56, 39, 0.5],
];

const facetDistances: Field<number[]> = (x, y, z) =>
  FACETS.map(([out, up, distance, twist]) => {
    const aside = centred(Math.atan2(x, z) + (twist * TAU) / 8, TAU / 8);
    return out * length(x, z) * Math.cos(aside) + up * y - distance;
  });

const CRYSTAL = ramp(0x98a0b4, 0xd4dae6, 0xffffff);

export const gem = animation(8, (phase) => {
  const stone = solid([0, 0, 0], 64, (x, y, z) => Math.max(...facetDistances(x, y, z)));
  const finish: Field<Finish> = (x, y, z) => {
    const [nearest, next] = facetDistances(x, y, z).sort((a, b) => b - a);
    // Bands that cross the facets stand in for the back facets seen through them.
    const zigzag = Math.abs(centred(Math.atan2(x, z), TAU / 8)) * length(x, z);
    const band = Math.floor((y + 2.2 * zigzag) / 13) + 7 * Math.floor((y - 2.2 * zigzag) / 22);
    const color = mix(CRYSTAL(0.15 + 1.1 * hash(band)), CRYSTAL(1), bell(nearest - next, 0.3));
    return { color, gloss: 1, metal: 0.75, glow: y < 12 ? 0.72 : 0.45 };
  };
  const twinkle = (at: Point, when: number): ReturnType<typeof sparkle> =>
    sparkle(at, 0.5 + 21 * bell(centred(phase - when, 1), 0.16));
  const model = stone.of(finish).turn(45 * phase);
  return squareOn(model.pitch(16).at(0, 6), [twinkle([-30, 36, 0], 0), twinkle([40, 14, 0], 0.5)]);
});

const handwriting: Field<Finish> = (x, y) => {
  const row = Math.round(y / 4.6);
  const words = inside(box(x + 2 * hash(row), y - 2, 25 - 4 * hash(row), 28));
  const stroke = line(centred(y, 4.6) + 0.8 * Math.sin(x * 2.4 + row), 1.3);
  const ink = words * stroke * inside(3 * noise(x, row * 9, 30, 30, 2) + 1.6);
  return { color: mix(PAPER.color, rgb(0x40302c), 0.85 * ink), glow: 0.45 };
};

export const note = still(() => {
  const desk = group(
    block(46, 48, 3).of(DARK_WOOD),
    block(48, 3, 8).at(0, -24, 2).of(BRASS),
    group(
      block(34, 42, 1, 0.4).of(handwriting),
      disc(3, 1.5).pitch(90).at(10, -16, 1).of(glazed(0xb02424)),
    )
      .roll(-3)
      .at(0, 0.5, 2.4),
  );
  return standing(
    group(
      desk.pitch(-35).at(0, 100, 5),
      group(
        vase([5, 12, 7, 20, 2, 27, 6, 38, 3, 52, 2.4, 76, 5, 84, 2, 94]),
        wire([3, 18, 12, 18, 15, 5, 22, 2], 3, 2).turn(-30).around(3),
      ).of(DARK_WOOD),
      group(hoop(3.8, 1.3).at(0, 28), hoop(3, 1.2).at(0, 72)).of(BRASS),
      ball(2.8).at(22, 2).turn(-30).around(3).of(BRASS),
    ),
  );
});
