// People to talk to. They share one body and one face, and differ in their clothes and hair.
import { bell, centred, length, smooth } from '../numbers';
import { brighten, mix, rgb } from '../paint/color';
import { inside, line } from '../paint/shapes';
import {
  blotches,
  BRASS,
  DARK_WOOD,
  glazed,
  IRON,
  matt,
  STEEL,
  type Finish,
} from '../sculpt/finishes';
import { between, group, several, type Field, type Model, type Point } from '../sculpt/model';
import { standing } from '../sculpt/photograph';
import { ball, block, disc, egg, hoop, lathe, rod, vase, wire } from '../sculpt/solids';
import { folds } from './figures';
import { still, type Sprite } from './sheet';

interface Person {
  readonly skin: number;
  readonly hair: number;
  /** What is on the head, in the head's own measure: about 22 tall, with the eyes at y = 0. */
  readonly headwear: Model;
  /** The clothes are painted on the body, so that they lie on it. */
  readonly clothes: Field<Finish>;
  readonly sleeves: Finish;
  /** Without trousers, the clothes reach the floor. */
  readonly trousers?: Field<Finish>;
  /** The elbow and the wrist of each arm. */
  readonly arms: readonly (readonly [elbow: Point, wrist: Point])[];
  readonly holds: Model;
}

const LINEN = matt(0xf2ece0);
const LEATHER = glazed(0x2c201a);

/** Eyes, brows, lips and cheeks. */
const complexion =
  (skin: number, hair: number): Field<Finish> =>
  (x, y, z) => {
    const side = Math.abs(x) - 3.2;
    const flush = 0.3 * bell(length(side - 1.2, y + 3.4), 2.4) + 0.2 * bell(length(x, y + 3), 1.4);
    let color = mix(rgb(skin), rgb(0xc85850), flush);
    if (z > 3) {
      const lid = 0.8 * (1 - (side / 1.7) ** 2);
      const eye = Math.min(lid - y, y + 0.7 * lid);
      const iris = mix(rgb(0x14100e), rgb(0x54402c), length(side, y - 0.15) / 0.8);
      color = mix(
        color,
        mix(rgb(0xe8e0d8), iris, inside(0.85 - length(side, y - 0.15))),
        inside(eye),
      );
      color = mix(color, rgb(0x30201c), line(y - lid, 0.4) * inside(1.8 - Math.abs(side)));
      const brow = line(y - 2.4 + 0.14 * (side - 0.3) ** 2, 0.7) * inside(2.1 - Math.abs(side));
      color = mix(color, brighten(rgb(hair), 0.7), brow);
      const smile = y + 6.2 - 0.07 * x * x;
      const lips = inside(0.85 * (1 - (x / 2.5) ** 2) - Math.abs(smile + 0.1));
      color = mix(color, rgb(0xa84c48), 0.5 * lips);
      color = mix(color, rgb(0x582824), 0.8 * line(smile, 0.3) * inside(2.6 - Math.abs(x)));
    }
    return { color, gloss: 0.08, glow: 0.25 };
  };

const face = (): Model =>
  group(
    egg(7.5, 8.6, 8.4).at(0, 2),
    egg(6.1, 7.6, 6.6).at(0, -3, 1.4),
    ball(2.2).at(0, -8.4, 4.8),
    ball(2.2).at(3.6, -3, 4.8).paired(),
    rod([0, 0.6, 7.7], [0, -3, 9.2], 0.55, 1.05),
    ball(0.8).at(1.1, -3.4, 8.1).paired(),
    egg(0.9, 2.2, 1.5).at(7.5, -1).paired(),
    rod([0, -6, -1], [0, -16, -1.4], 3.9),
  )
    .meld(1.2)
    .embossed((x, y, z) => (z > 0 ? -0.6 * bell(length((Math.abs(x) - 3.2) / 1.5, y), 1.4) : 0));

const combed = (hair: Model, hex: number): Model =>
  hair
    .embossed((x, y, z) => 0.22 * Math.sin(22 * Math.atan2(x, y + 4) + 0.4 * z))
    .of((x, y, z) => ({
      color: brighten(rgb(hex), 1 + 0.25 * blotches(3 * x, y, z, 30)),
      gloss: 0.2,
    }));

const creased = (cloth: Model): Model =>
  cloth.embossed((x, y, z) => 0.4 * blotches(x + 0.6 * y, 2.2 * y, z, 12));

/** A sleeve, a cuff, and a hand that carries on from the forearm. */
function arm([elbow, wrist]: Person['arms'][number], sleeve: Finish, skin: number): Model {
  const shoulder: Point = [11 * Math.sign(elbow[0]), 94, -0.5];
  const along = (share: number, aside = 0, up = 0): Point => {
    const [x, y, z] = between(elbow, wrist, share);
    return [x + aside, y + up, z + 0.6 * up];
  };
  const fingers = several(4, (i) => {
    const apart = 1.05 * (i - 1.5);
    return rod(
      along(1.24, apart, 0.5 * apart),
      along(1.44, 0.9 * apart, 0.5 * apart - 0.8),
      0.7,
      0.55,
    );
  });
  return group(
    creased(group(rod(shoulder, elbow, 3.9, 3.3), rod(elbow, along(0.84), 3.3, 2.6)).meld(1)).of(
      sleeve,
    ),
    rod(along(0.88), along(0.94), 2.3).of(LINEN),
    group(
      rod(along(1), along(1.2), 1.6, 2),
      fingers,
      rod(along(1.1), along(1.24, 0, 2.4), 0.8, 0.6),
    )
      .meld(0.4)
      .of({ ...matt(skin), glow: 0.2 }),
  );
}

function person({ skin, hair, headwear, clothes, sleeves, trousers, arms, holds }: Person): Sprite {
  return still(() => {
    const outline = trousers
      ? [5, 55, 11, 58, 11.8, 64, 10, 74, 12, 86, 13.5, 96, 4, 101]
      : [19, 1, 21, 2, 19, 24, 14.5, 60, 7, 75, 11.5, 86, 12.5, 96, 4, 101];
    const body = vase(outline)
      .embossed((x, y, z) => folds(15, 0, trousers ? 0 : Math.max(0, 72 - y) / 60)(x, y, z))
      .scale(1, 1, 0.68);
    // The weight is on one leg.
    const legs = (cloth: Field<Finish>): Model =>
      group(
        creased(
          group(
            rod([5.4, 58, 0], [5, 33, 0.6], 5.6, 4.1),
            rod([5, 33, 0.6], [4.6, 7, -0.6], 4.1, 3.4),
            rod([-5.4, 58, 0], [-6.4, 33, 3], 5.6, 4.1),
            rod([-6.4, 33, 3], [-7.6, 7, 1], 4.1, 3.4),
          ).meld(0.6),
        ).of(cloth),
        group(
          egg(3.2, 2.6, 7).turn(18).at(5.6, 2.6, 2.6),
          egg(3.2, 2.6, 7).turn(-36).at(-9, 2.6, 3.6),
        ).of(LEATHER),
      );
    const head = group(face().of(complexion(skin, hair)), headwear);
    const figure = group(
      head.scale(0.8).roll(-3).turn(-18).at(0, 110, 1),
      body.of(clothes),
      ...arms.map((joints) => arm(joints, sleeves, skin)),
      ...(trousers ? [legs(trousers)] : []),
      holds,
    );
    return standing(figure.turn(8), [], 2);
  });
}

/** A colour, and the depth inside the piece of clothing that has it. */
type Piece = readonly [hex: number, depth: number];

/** Each piece lies over the last, and casts a thin shadow on it. */
function dressed(ground: number, pieces: (x: number, y: number) => Piece[]): Field<Finish> {
  return (x, y, z) => {
    const color = pieces(x, y).reduce(
      (under, [hex, depth]) =>
        mix(brighten(under, 1 - 0.35 * smooth(-0.9, 0, depth)), rgb(hex), inside(depth)),
      rgb(ground),
    );
    return { color: brighten(color, 1 + 0.06 * blotches(x, y, z, 40)) };
  };
}

const buttons = (x: number, y: number, from: number, to: number): number =>
  y > from && y < to ? 0.65 - length(x, centred(y - from - 1.8, 3.6)) : -1;

const butler = person({
  skin: 0xe2b08e,
  hair: 0xb8b8bc,
  headwear: combed(
    group(
      egg(7.9, 7.4, 8.4).at(0, 4.2, -1.4),
      egg(1.6, 5, 3.4).at(6.6, -0.6, 1).paired(),
      wire([0.3, -4.6, 2.4, -5.2, 4.6, -4.4], 0.95, 0.35).at(0, 0, 8.1).paired(),
    ).meld(0.8),
    0xb8b8bc,
  ),
  clothes: dressed(0x2c2c38, (x, y) => {
    const opening = Math.max(2.6 + 0.13 * (y - 74), 2.6 + 0.36 * (74 - y)) - Math.abs(x);
    const lapel = Math.min(
      opening + 0.16 * (y - 74),
      Math.abs(y - 93 + 0.3 * Math.abs(x) - 2) - 0.4,
    );
    return [
      [0x444454, y > 74 ? lapel : -1],
      [0x55555e, Math.max(opening, 60 - y)],
      [0x8c3038, Math.min(opening, y - 64 - 0.5 * Math.abs(x))],
      [0xf2ece0, Math.min(opening, 0.36 * (y - 83) - Math.abs(x))],
      [0xe0b458, buttons(x, y, 66, 83)],
      [0xf2ece0, Math.min(y - 87.5, 2 - 1.2 * Math.abs(x - 8.6) - (y - 87.5))],
    ];
  }),
  sleeves: matt(0x2c2c38),
  trousers: (x) => ({ color: brighten(rgb(0x55555e), 1 - 0.25 * line(centred(x, 1.3), 0.35)) }),
  arms: [
    [
      [-15.5, 77, 0],
      [-18, 76, 13],
    ],
    [
      [15.5, 77, -1],
      [7, 73, 9],
    ],
  ],
  holds: group(
    group(disc(3.7, 2.6).at(0, 101, 0.4), block(6.4, 15, 1.6, 0.7).roll(-4).at(12.4, 70, 8.4)).of(
      LINEN,
    ),
    egg(1.7, 1, 0.8).at(1.6, 98.8, 5).paired().of(matt(0x16161c)),
    group(
      lathe([8, 0, 10, 1.2]),
      vase([2.4, 1, 4.6, 4, 3, 8, 0.6, 9, 1, 10.6]),
      wire([-3, 3, -6, 4, -7, 8], 0.8, 0.5),
      wire([3, 7, 7, 8, 6, 3, 3, 3], 0.45),
    )
      .at(-19, 78.6, 17)
      .of(STEEL),
  ),
});

const cook = person({
  skin: 0xa06c4c,
  hair: 0x2a201c,
  headwear: group(
    combed(egg(8.3, 7.6, 8.4).at(0, 3.4, -1.2), 0x2a201c),
    group(
      egg(9.6, 5.6, 9.4)
        .embossed(folds(16, 0, 0.4))
        .at(0, 10, -1.6),
      several(22, (i) =>
        egg(1.5, 1, 1.8)
          .at(0, 6.8, 8.4)
          .turn((360 * i) / 22),
      ).at(0, 0, -0.8),
    )
      .pitch(-10)
      .of(LINEN),
  ),
  clothes: dressed(0x48709c, (x, y) => {
    const apron = Math.min(
      Math.max(5.4 + 0.05 * (y - 75), 5.4 + 1.05 * Math.sqrt(Math.max(0, 75 - y))) - Math.abs(x),
      y - 14,
      90 - y,
    );
    return [
      [0x6c90b8, 0.25 - Math.abs(centred(x / (1 + Math.max(0, 75 - y) / 60), 2))],
      [0xf2ece0, y > 88 ? 1 - Math.abs(Math.abs(x) - 5.4 - 0.2 * (y - 90)) : -1],
      [0xf2ece0, apron],
      [0xb85048, Math.min(apron, 0.4 - Math.abs(Math.abs(y - 19) - 1))],
      [0xe4dccc, Math.min(3.6 - Math.abs(x - 5), 4 - Math.abs(y - 52))],
      [0xe4dccc, 1.5 - Math.abs(y - 74.5)],
    ];
  }),
  sleeves: matt(0x48709c),
  arms: [
    [
      [-15, 78, 1],
      [-11, 83, 12],
    ],
    [
      [20, 80, -2],
      [13, 71, 4],
    ],
  ],
  holds: group(
    egg(2.8, 1.2, 2).roll(24).at(2.4, 99.4, 3.6).paired().of(LINEN),
    group(rod([-9, 77, 16], [-13, 97, 16], 0.6), egg(2.3, 3.4, 0.9).roll(10).at(-13.6, 100, 16)).of(
      matt(0xc09458),
    ),
  ),
});

const gardener = person({
  skin: 0xd8a078,
  hair: 0x8a5430,
  headwear: group(
    combed(
      group(
        egg(8.2, 6.6, 8).at(0, 2.4, -1.8),
        egg(5.6, 4.2, 4.6).at(0, -9.4, 3.6),
        egg(1.8, 5, 3.4).roll(-14).at(5.6, -4.4, 2).paired(),
        wire([0.3, -4.6, 2.4, -5, 4, -6.8], 0.9, 0.6).at(0, 0, 8).paired(),
      ).meld(1),
      0x8a5430,
    ),
    group(
      group(egg(15, 1, 14), vase([8.6, 0, 8.4, 6, 6, 7.4])).of((x, y, z) => ({
        color: brighten(rgb(0xdcc07c), 1 + 0.1 * Math.sin(5 * (length(x, z) + y))),
      })),
      disc(8.8, 1.6).at(0, 1.8).of(matt(0x6c3428)),
    )
      .pitch(-14)
      .at(0, 6.4),
  ),
  clothes: dressed(0xd8ccb0, (x, y) => {
    const waistcoat = Math.min(
      Math.abs(x) - 0.4 * (y - 86),
      y - 63 - 0.3 * Math.abs(Math.abs(x) - 3),
      10.6 - Math.abs(x) + Math.max(0, 86 - y),
    );
    return [
      [0x6c543c, 67 - y],
      [0x4c6840, waistcoat],
      [0x405836, Math.min(2.2 - Math.abs(Math.abs(x) - 6), 0.7 - Math.abs(y - 73))],
      [0x2c3c26, Math.min(0.1 - Math.abs(x), waistcoat)],
      [0xc8a060, buttons(x - 0.9, y, 66, 85)],
    ];
  }),
  sleeves: matt(0xd8ccb0),
  trousers: (x, y, z) => ({
    color: brighten(rgb(y < 22 ? 0x3c3028 : 0x6c543c), 1 + 0.2 * blotches(x, y, z, 14)),
    gloss: y < 22 ? 0.4 : 0,
  }),
  arms: [
    [
      [-17, 78, 1],
      [-18, 75, 12],
    ],
    [
      [16, 77, -1],
      [16, 62, 3],
    ],
  ],
  holds: group(
    group(hoop(3.6, 1.2).at(0, 100.4, 0.4), egg(1.2, 3.4, 0.8).roll(14).at(1, 96, 6.6)).of(
      matt(0xb03c30),
    ),
    rod([-15, 16, 15], [-18.6, 82, 15], 0.9).of(DARK_WOOD),
    block(10, 16, 1, 0.5).roll(3).at(-14.4, 8.6, 15).of(IRON),
    lathe([2.6, 0, 3.8, 6, 4.3, 6, 4.3, 7.4]).at(16.6, 50, 6).of(matt(0xb86440)),
  ),
});

const astronomer = person({
  skin: 0xecc4a4,
  hair: 0xd8d8e0,
  headwear: group(
    combed(
      group(
        egg(5.6, 5.6, 7.6).roll(24).at(3.6, 5.4, -0.4).paired(),
        egg(8, 7, 7).at(0, 1.6, -2.6),
        ball(4.2).at(0, 12.4, -3),
      ).meld(0.8),
      0xd8d8e0,
    ),
    group(
      hoop(2.3, 0.22).pitch(90).at(3.2, 0, 8.6).paired(),
      rod([-1, 0.6, 8.8], [1, 0.6, 8.8], 0.2),
    ).of(BRASS),
  ),
  clothes: dressed(0x38387c, (x, y) => {
    const shawl = y - 80 - 7 * bell(Math.abs(x) - 13, 7);
    const row = Math.floor(y / 7);
    const [across, up] = [Math.abs(centred(x + 3.5 * row, 7)), Math.abs(centred(y - 3.5, 7))];
    return [
      [0xd8b868, y < 70 && y > 9 ? 1.05 - Math.sqrt(across) - Math.sqrt(up) : -1],
      [0xc8a050, 0.5 - Math.abs(Math.abs(y - 6) - 1.2)],
      [0x24244c, 1.8 - Math.abs(y - 74.5)],
      [0xe0b458, 1.3 - length(x, y - 74.5)],
      [0xc8a050, Math.min(shawl + 1.6, 0.3 - Math.abs(centred(x, 1)))],
      [0x8c3850, shawl],
      [0xf2ece0, 0.4 * (y - 88) - Math.abs(x)],
      [0xe0b458, 1.2 - length(x, y - 88)],
    ];
  }),
  sleeves: matt(0x38387c),
  arms: [
    [
      [-15, 77, 1],
      [-10, 81, 12],
    ],
    [
      [15, 77, 0],
      [7, 71, 10],
    ],
  ],
  holds: group(
    disc(3.5, 3).at(0, 101.4, 0.4).of(LINEN),
    group(
      lathe([1.2, -16, 1.2, -8, 1.7, -8, 1.7, 0, 2.3, 0, 2.3, 13, 2.7, 13, 2.7, 15]).of(BRASS),
      disc(2.5, 9).at(0, 6.4).of(LEATHER),
    )
      .roll(42)
      .at(-6, 80, 14),
  ),
});

export const PEOPLE: Record<string, Sprite> = {
  'person-butler': butler,
  'person-cook': cook,
  'person-gardener': gardener,
  'person-astronomer': astronomer,
};
