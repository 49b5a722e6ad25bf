import { bell, centred, length, TAU } from '../numbers';
import { brighten, mix, rgb } from '../paint/color';
import { box, inside, line } from '../paint/shapes';
import { BRASS, DARK_WOOD, glazed, IRON, matt, PALE_WOOD, PAPER } from '../sculpt/finishes';
import type { Finish } from '../sculpt/finishes';
import { group, several, type Field, type Model } from '../sculpt/model';
import { standing } from '../sculpt/photograph';
import { ball, block, cutout, disc, egg, hoop, lathe, rod, vase, wire } from '../sculpt/solids';
import { folds } from './figures';
import { landscape } from './scenes';
import { animation, still, type Sprite } from './sheet';

export const barrel = still(() => {
  const stave = (x: number, z: number): number => (Math.atan2(x, z) * 18) / TAU;
  const staves: Field<Finish> = (x, y, z) => {
    const along = y > 107 && length(x, z) < 33 ? x / 12 : stave(x, z);
    const { color } = PALE_WOOD(x + 17 * Math.round(along), y, z);
    return { color: brighten(color, 1 - 0.6 * bell(centred(along - 0.5, 1), 0.06)), gloss: 0.15 };
  };
  const bands = [
    [37.5, 8],
    [42.8, 32],
    [42.8, 80],
    [37.5, 104],
  ].map(([radius, y]) =>
    group(
      hoop(radius, 1.4).scale(1, 2.8, 1),
      ball(1.2)
        .at(radius + 1.2, 0)
        .around(11),
    ).at(0, y),
  );
  return standing(
    group(
      vase([35, 0, 44, 30, 45, 56, 44, 82, 35, 112]).minus(disc(32, 8).at(0, 112)).of(staves),
      group(...bands).of({ ...IRON, color: rgb(0x62646e) }),
      disc(4.5, 4).pitch(90).at(0, 56, 45).of(DARK_WOOD),
    ),
  );
});

export const armchair = still(() => {
  const buttons: Field<number> = (x, y) =>
    1.7 * Math.sqrt(Math.abs(Math.sin((x + y) * 0.17) * Math.sin((x - y) * 0.17)) + 0.02) - 1;
  const back = cutout((x, y) => Math.min(box(x, y, 66, 80, 8), 62 - length(x, y + 22)), 56, 16, 6);
  const model = group(
    group(
      back.embossed(buttons).pitch(-6).at(0, 76, -24),
      block(72, 18, 60, 4).at(0, 26),
      block(54, 14, 56, 6.5).at(0, 41, 5),
      group(block(11, 36, 56, 4).at(33, 40), rod([36, 60, -20], [36, 58, 22], 8.5))
        .meld(3)
        .paired(),
      egg(6, 25, 15).at(33, 86, -15).paired(),
    ).of({ color: rgb(0x9c2a34), gloss: 0.35 }),
    several(15, (stud) => ball(1.2).at((stud - 7) * 4.6, 21, 30)).of(BRASS),
    ball(2.6).at(36, 58, 29.5).paired().of(BRASS),
    group(...[23, -23].map((z) => vase([3, 0, 2, 4, 6, 13, 4, 18]).at(29, 0, z)))
      .paired()
      .of(DARK_WOOD),
    block(28, 26, 5, 2.4)
      .embossed((x, y) => 3 * bell(length(x, y), 11) - 2.4 * bell(length(x, y), 2.4))
      .roll(14)
      .pitch(-20)
      .at(7, 60, -6)
      .of(matt(0xd8ac56)),
  );
  return standing(model.turn(-20));
});

const book = (hex: number): Model =>
  group(
    block(28, 6, 20, 1.4)
      .minus(block(28, 3.6, 24).at(2, 0))
      .of(matt(hex)),
    block(26, 4, 18).of(PAPER),
  );

const tripodTable = (radius: number, height: number): Model =>
  group(
    lathe([radius - 5, height - 8, radius - 5, height - 3, radius, height - 3, radius, height]),
    vase([5, 12, 8, 20, 3, 26, 10, height * 0.55, 3, height * 0.75, 7, height - 6]),
    wire([4, 20, 16, 22, radius * 0.5, 5, radius * 0.72, 2], 4, 2.6)
      .turn(-30)
      .around(3),
  ).of(DARK_WOOD);

export const table = still(() => {
  const bloom = (index: number): Model =>
    group(
      rod([0, 0, 0], [0, 20, 0], 0.7).of(matt(0x4c8040)),
      egg(1.6, 5, 2.6).roll(30).at(-2, 12).of(matt(0x5a9648)),
      group(ball(3), ball(2.4).at(2.6, -1).around(5))
        .at(0, 21)
        .of(matt(index % 2 === 0 ? 0xe85a68 : 0xfbe6c4)),
    )
      .roll(15 * Math.sqrt(index))
      .turn(index * 137.5);
  const things = group(
    group(book(0x2c5c50).turn(-30).at(0, 3), book(0x8c2c2c).turn(-55).at(1, 9)).at(-27, 0, 8),
    vase([5, 0, 12, 10, 8, 18, 3, 22, 6, 27]).at(8, 0, -8).of(glazed(0x4474c0)),
    several(7, bloom).at(8, 24, -8),
    group(lathe([4, 0, 9, 1.5]), vase([3, 1, 6, 4, 6, 9]), hoop(2.6, 0.8).pitch(90).at(7, 5.5))
      .at(30, 0, 18)
      .of(glazed(0xf4f0e8)),
  );
  return standing(group(tripodTable(52, 68), hoop(52, 0.9).at(0, 66).of(BRASS), things.at(0, 68)));
});

const dial: Field<Finish> = (x, _, z) => {
  const radius = length(x, z);
  const hours = line(centred(Math.atan2(x, z), TAU / 12) * radius, 1) * line(radius - 7.4, 2.4);
  return { color: mix(PAPER.color, rgb(0x28201c), hours), glow: 0.4 };
};

export const clock = animation(12, (phase) => {
  const hood = (x: number, y: number): number => Math.max(box(x, y, 31, 28), 12 - length(x, y - 8));
  const pendulum = group(rod([0, 0, 0], [0, -40, 0], 0.8), egg(5, 5, 1.8).at(0, -41));
  return standing(
    group(
      group(
        block(34, 5, 22).at(0, 2.5),
        block(30, 22, 19)
          .minus(block(20, 13, 3).at(0, 0, 9.5))
          .at(0, 15),
        block(33, 3, 21).at(0, 27),
        block(26, 58, 16)
          .minus(block(20, 50, 20, 4).at(0, 0, 7))
          .at(0, 57),
        block(34, 3.5, 21).at(0, 86),
        cutout(hood, 26, 18).at(0, 101),
        wire([17, 114, 10, 114, 8, 121, 0, 122], 1.7).at(0, 0, 9).paired(),
      ).of(DARK_WOOD),
      block(20, 50, 1).at(0, 57, -2.5).of(matt(0x20140e)),
      disc(10, 1).of(dial).pitch(90).at(0, 102, 9.4),
      group(rod([0, 0, 0], [-4, 2.6, 0], 0.65), rod([0, 0, 0], [5.4, 4.4, 0], 0.5))
        .at(0, 102, 10.6)
        .of(matt(0x181414)),
      group(
        hoop(10.6, 1.2).pitch(90).at(0, 102, 10),
        rod([14.4, 89, 10], [14.4, 112, 10], 1.1).paired(),
        ball(2.2).at(15, 118, 8).paired(),
        egg(4, 2.6, 1).at(0, 15, 8.6),
        disc(1.8, 10).at(5.6, 68, 0).paired(),
        pendulum.roll(6.5 * Math.sin(TAU * phase)).at(0, 84, 5.5),
      ).of(BRASS),
    ),
    [],
    5,
  );
});

export const gramophone = still(() => {
  const horn = vase([2, 0, 4, 18, 9, 32, 25, 42, 25, 43, 7, 33, 0.5, 18])
    .embossed((x, y, z) => (y / 60) * Math.abs(Math.sin(5 * Math.atan2(x, z))))
    .of({ ...BRASS, metal: 0.6 });
  const label: Field<Finish> = (x, _, z) => glazed(length(x, z) < 5 ? 0xd03830 : 0x18181c);
  const cabinet = group(
    group(block(40, 15, 36).at(0, 55), block(44, 3, 40).at(0, 48), block(43, 2, 39).at(0, 62)).of(
      PALE_WOOD,
    ),
    disc(17, 1.4).of(label).at(0, 64.5),
    group(egg(6, 3, 1).at(0, 55, 18), wire([20, 56, 28, 56, 28, 49, 34, 49], 1)).of(BRASS),
  );
  return standing(
    group(
      tripodTable(34, 46),
      cabinet.turn(-16),
      wire([6, 67, 22, 67, 25, 76, 17, 82], 1.6, 2.6).at(0, 0, -8).of(BRASS),
      horn.pitch(60).turn(-42).at(17, 81, -8),
    ),
  );
});

export const easel = still(() => {
  const canvas: Field<Finish> = (x, y) => {
    const painted = inside(y + 17 - 0.3 * x + 2 * Math.sin(x * 0.9));
    return { color: mix(PAPER.color, landscape(x * 1.6, y * 1.6), painted), glow: 0.45 };
  };
  const front = group(
    group(
      block(4, 118, 3).roll(10).at(15, 58).paired(),
      block(4, 96, 3).at(0, 76),
      block(46, 4, 3).at(0, 26),
      block(70, 3.5, 11).at(0, 50, 4),
      block(14, 4, 8).at(0, 104, 3),
    ).of(PALE_WOOD),
    block(64, 50, 3).of(canvas).at(0, 77, 4),
    ...[0xc83c30, 0x3c6cc0, 0xe8c040].map((hex, pot) =>
      disc(2.4, 4)
        .at(14 + pot * 7, 54, 8)
        .of(glazed(hex)),
    ),
  );
  return standing(
    group(front.pitch(-8).at(0, 0, 12), rod([0, 108, -5], [0, 1, -26], 1.8).of(PALE_WOOD)).turn(14),
  );
});

/** A ball gown on a dressmaker's dummy. Its overskirt is looped up in swags over a flounced petticoat. */
export const gown = (silk: number, lace: number): Sprite =>
  still(() => {
    const satin = (hex: number): Finish => ({ color: rgb(hex), gloss: 0.4, glow: 0.12 });
    const swag = (x: number, z: number): number => 9 * Math.abs(Math.sin(3 * Math.atan2(x, z)));
    const overskirt: Field<Finish> = (x, y, z) => {
      const aboveHem = y - 38 + swag(x, z);
      return aboveHem > 2 ? satin(silk) : aboveHem > 0 ? BRASS : satin(lace);
    };
    const flounce = (radius: number, y: number): Model =>
      vase([radius, y, radius + 1, y + 1, radius - 4, y + 13]).embossed(folds(26, 0, 1.1));
    const bodice: Field<Finish> = (x, y) => {
      const neckline = 103 + 0.04 * x * x;
      if (y > neckline) return PAPER;
      return satin(y > neckline - 2.5 || Math.abs(x) < (y - 80) / 6 ? lace : silk);
    };
    return standing(
      group(
        group(flounce(33, 1), flounce(30.5, 11)).of(satin(lace)),
        vase([28, 20, 29, 22, 27, 48, 20, 70, 7, 80])
          .embossed((x, y, z) => folds(17, 0.02, Math.min(1.5, Math.max(0, 82 - y) / 24))(x, y, z))
          .of(overskirt),
        vase([8, 76, 6.5, 83, 12.5, 97, 12, 104, 13, 109, 3.5, 112, 3.5, 117])
          .scale(1, 1, 0.75)
          .of(bodice),
        egg(5, 5.6)
          .embossed(folds(9, 0, 0.5))
          .at(14.5, 103)
          .paired()
          .of(satin(silk)),
        hoop(7.6, 1.5).at(0, 80.5).of(BRASS),
        ball(2).at(0, 39, 29).around(6).of(BRASS),
        vase([4.5, 116, 4, 118, 1, 119, 3.4, 122, 1, 124]).of(DARK_WOOD),
      ).scale(0.96),
    );
  });
