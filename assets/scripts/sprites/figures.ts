import { centred } from '../numbers';
import { brighten, rgb } from '../paint/color';
import { box } from '../paint/shapes';
import { BRASS, DARK_WOOD, glazed, MARBLE, matt, PAPER, STEEL, STONE } from '../sculpt/finishes';
import { group, several, type Field, type Model } from '../sculpt/model';
import { standing } from '../sculpt/photograph';
import { ball, block, cutout, disc, egg, hoop, lathe, rod, vase, wire } from '../sculpt/solids';
import { still } from './sheet';

/** About 22 tall, with the eyes at y = 0. */
const head = (): Model =>
  group(
    egg(8, 9, 8.6).at(0, 2),
    egg(6.2, 8, 6.6).at(0, -3.4, 1.4),
    ball(2.4).at(0, -9, 5),
    rod([0, 1, 7.8], [0, -3.2, 9.6], 0.7, 1.3),
    egg(1, 2.3, 1.6).at(8, -1).paired(),
    rod([0, -6, -1], [0, -15, -1], 3.9),
  )
    .meld(1.4)
    .embossed((x, y, z) => {
      const socket = Math.exp(-((Math.abs(x) - 3.4) ** 2) / 4 - y ** 2 / 2);
      const mouth = Math.exp(-(x ** 2) / 6 - (y + 6.3) ** 2 * 3);
      return z > 0 ? -1.3 * socket - 0.7 * mouth : 0;
    });

/** A head of stone, with curls and blank eyes. */
const carvedHead = (): Model =>
  group(
    head(),
    egg(1.7, 0.9, 1).at(3.3, -0.1, 6.6).paired(),
    several(54, (curl) =>
      ball(2.3)
        .at(0, 8.2)
        .roll(12.4 * Math.sqrt(curl))
        .turn(curl * 137.5),
    )
      .pitch(-38)
      .at(0, 2.4),
  );

export const folds =
  (count: number, twist: number, depth: number): Field<number> =>
  (x, y, z) =>
    depth * Math.sin(count * Math.atan2(x, z) + y * twist + Math.sin(x * 0.4));

export const player = still(() => {
  const [coat, leather, skin] = [matt(0x35626e), glazed(0x3c2820), matt(0xe8b48e)];
  const hair = matt(0x5c3c28);
  const face = group(
    head().of(skin),
    ball(1.15).at(3.3, 0, 6.7).paired().of(glazed(0x1c1a22)),
    group(
      rod([1.8, 2.4, 8], [5, 2.2, 6.6], 0.55).paired(),
      wire([0.5, -4.7, 3, -6, 5, -4.4], 1.1, 0.5).at(0, 0, 8.2).paired(),
      egg(2, 4.6, 4).at(7.2, 2.5).paired(),
    ).of(hair),
  );
  const hat = group(
    group(egg(16, 1.8, 14), lathe([9, 0, 9, 8, 10.4, 20])).of(matt(0x45393a)),
    disc(9.4, 3.6).at(0, 3.8).of(matt(0xa83a30)),
  );
  const plan = group(disc(3.2, 44).of(PAPER), disc(3.5, 2).at(0, 9).of(matt(0xb03028)));
  const model = group(
    face.at(0, 96),
    hat.pitch(-6).roll(3).at(0, 103),
    group(
      vase([20, 22, 18, 36, 12.5, 56, 15, 70, 16, 79, 5, 83])
        .embossed((x, y, z) => folds(11, 0, Math.max(0, 54 - y) / 40)(x, y, z))
        .scale(1, 1, 0.66)
        .minus(lathe([5, 18, 0.2, 50]).at(0, 0, 12)),
      group(rod([14, 76, 0], [20, 60, 0], 5, 4.2), rod([20, 60, 0], [20, 47, 4], 4.2)).meld(1),
      group(rod([-14, 76, 0], [-21, 60, 0], 5, 4.2), rod([-21, 60, 0], [-13, 57, 11], 4)).meld(1),
    ).of(coat),
    block(5, 19, 2).roll(-22).at(5.4, 73, 9).paired().of(matt(0x4c828c)),
    group(hoop(4.6, 2.4).at(0, 83), egg(3, 7, 2).at(0, 76, 9)).of(matt(0xe0b048)),
    group(ball(3.4).at(20, 42, 5), ball(3.6).at(-10, 57, 15)).of(skin),
    plan.roll(20).at(-14, 62, 13),
    disc(13.8, 3).scale(1, 1, 0.7).at(0, 53).of(leather),
    block(5, 4.4, 2).at(0, 53, 10).of(BRASS),
    several(2, (row) =>
      ball(1.2)
        .at(3.6, 58 + row * 5, 9.2)
        .paired(),
    ).of(BRASS),
    rod([6, 40, 0], [6.5, 14, 0], 4.6, 4).paired().of(matt(0x5a5048)),
    group(rod([6.5, 15, 0], [6.5, 4, 0], 4.6, 4), egg(4.8, 3.4, 8).at(7.5, 3, 3))
      .meld(2)
      .paired()
      .of(leather),
  );
  return standing(model, [], 2);
});

export const statue = still(() => {
  const figure = group(
    group(
      vase([14, 24, 11, 40, 11.5, 66, 7, 79, 10, 89, 8, 95, 3, 97]).scale(1, 1, 0.8),
      rod([3, 66, 2], [5, 50, 7], 5.4, 4.4),
    )
      .meld(4)
      .embossed(folds(12, 0.16, 0.75)),
    wire([-9, 94, -2, 84, 11, 72, 14, 60, 14, 42], 2.6, 3).at(0, 0, 6),
    wire([-7, 93, -19, 92, -22, 100, -21, 110], 3, 1.9),
    wire([7, 93, 12, 91, 19, 79, 10, 71], 3, 2),
    carvedHead().scale(0.66).turn(-22).roll(-5).at(0, 106),
  );
  const plinth = group(
    block(36, 5, 32).at(0, 2.5),
    block(29, 16, 26).at(0, 12),
    block(34, 4, 30).at(0, 22),
  );
  return standing(
    group(figure.of(MARBLE), plinth.turn(12).of(STONE), ball(5.5).at(-21, 116).of(BRASS)),
  );
});

export const bust = still(() => {
  const column = lathe([18, 0, 18, 4, 14, 6, 15, 9, 11, 12, 10, 52, 15, 56, 16, 61])
    .embossed((x, y, z) => (y > 13 && y < 51 ? 0.4 * Math.cos(14 * Math.atan2(x, z)) : 0))
    .of((x, y, z) => ({ color: brighten(MARBLE(x, y, z).color, 0.42), gloss: 0.7 }));
  const shoulders = group(egg(14, 12, 9).at(0, 79), rod([-15, 84, 0], [15, 84, 0], 6))
    .meld(5)
    .embossed((x, y) => 0.6 * Math.sin(Math.hypot(x * 0.6 - 3, y - 94) * 1.3));
  return standing(
    group(
      column,
      hoop(10.6, 1.2).at(0, 52).of(BRASS),
      group(
        vase([10, 61, 10, 64, 4, 66, 7, 71]),
        shoulders,
        carvedHead().scale(1.25).turn(-20).at(0, 107),
      ).of(MARBLE),
    ),
  );
});

export const armour = still(() => {
  const lames: Field<number> = (_, y) => -0.22 * centred(y, 4);
  const side = group(
    egg(4, 3, 8).at(8, 8, 3),
    rod([7, 10, 0], [7, 28, 0], 3, 4.3),
    ball(4.6).at(7, 33, 1.5),
    rod([7, 38, 0], [6, 54, 0], 4.4, 5.6),
    egg(7.5, 6.5).embossed(lames).at(14, 87),
    rod([16, 84, 0], [19, 72, 0], 3.8),
    ball(4.3).at(19, 70),
    rod([19, 68, 0], [21, 58, 6], 3.2, 3.8),
    ball(3.6).at(22, 55, 8),
  );
  const helm = group(egg(7.6, 9.4, 8.4), rod([0, -3, 2], [0, -3, 9], 5.6, 1))
    .meld(2)
    .minus(block(13, 1.9, 12).at(0, 1.6, 8));
  const blade = (x: number, y: number): number =>
    Math.min(11 - Math.hypot(x - 2, y), box(x - 7, y, 14, 6 + 1.3 * Math.abs(x)));
  const model = group(
    group(
      side.paired(),
      group(egg(12, 14, 9).at(0, 80), rod([0, 88, 6], [0, 72, 7], 1.6)).meld(3),
      lathe([14, 52, 9, 68]).embossed(lames).scale(1, 1, 0.8),
      helm.at(0, 104),
      group(cutout(blade, 16, 1.6).at(0, 108), lathe([1, 114, 2.4, 117, 0, 125])).at(24, 0, 8),
    ).of(STEEL),
    ball(6).at(0, 104).of(matt(0x08080a)),
    group(hoop(5.4, 1.7).at(0, 94), hoop(9.4, 1.3).scale(1, 1, 0.85).at(0, 67)).of(BRASS),
    wire([0, 112, -1, 122, -10, 122, -13, 110], 2, 3.4).of({ color: rgb(0xc42c30) }),
    group(block(50, 5, 24).at(0, 2.5), rod([24, 4, 8], [24, 114, 8], 1.2)).of(DARK_WOOD),
  );
  return standing(model, [], 8);
});
