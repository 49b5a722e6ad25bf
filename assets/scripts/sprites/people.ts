// People to talk to. They share one body, and differ in their clothes.
import { rgb } from '../paint/color';
import {
  BRASS,
  DARK_WOOD,
  glazed,
  IRON,
  matt,
  PAPER,
  STEEL,
  type Finish,
} from '../sculpt/finishes';
import { group, several, type Model } from '../sculpt/model';
import { standing } from '../sculpt/photograph';
import { ball, block, disc, egg, hoop, lathe, rod, vase, wire } from '../sculpt/solids';
import { folds, head } from './figures';
import { still, type Sprite } from './sheet';

interface Dress {
  readonly skin: number;
  readonly hair: number;
  readonly cloth: Finish;
  /** Without trousers, the cloth reaches the floor. */
  readonly trousers?: Finish;
}

const EYES = 106;
const LINEN = matt(0xf2ece0);

/** The left hand is held out at about (-15, 68, 15). */
function person({ skin, hair, cloth, trousers }: Dress, ...extras: Model[]): Sprite {
  return still(() => {
    const face = group(
      head().of(matt(skin)),
      ball(1.15).at(3.3, 0, 6.7).paired().of(glazed(0x1c1a22)),
      group(rod([1.8, 2.4, 8], [5, 2.2, 6.6], 0.5).paired(), egg(8.8, 7.4, 9).at(0, 5, -1.6)).of(
        matt(hair),
      ),
    );
    const outline = trousers
      ? [15, 44, 14, 54, 12, 66, 15, 80, 16, 89, 5, 93]
      : [23, 1, 21, 20, 15, 52, 10, 68, 14, 81, 14.5, 89, 5, 93];
    const body = group(
      vase(outline)
        .embossed((x, y, z) => folds(13, 0, Math.max(0, 62 - y) / 55)(x, y, z))
        .scale(1, 1, 0.7),
      group(
        rod([13.5, 86, 0], [18, 70, 0], 4.6, 3.9),
        rod([18, 70, 0], [18, 56, 4], 3.8, 3.3),
      ).meld(1),
      group(
        rod([-13.5, 86, 0], [-19, 70, 1], 4.6, 3.9),
        rod([-19, 70, 1], [-15, 67, 12], 3.6),
      ).meld(1),
    );
    const legs = trousers && [
      rod([6, 50, 0], [6, 8, 0], 5.4, 3.8).paired().of(trousers),
      egg(4.4, 3.2, 8).at(7, 3, 3).paired().of(glazed(0x241c1a)),
    ];
    const hands = group(ball(3).at(18, 51, 5), ball(3.1).at(-15, 67, 16)).of(matt(skin));
    return standing(
      group(face.at(0, EYES), body.of(cloth), hands, ...(legs ?? []), ...extras),
      [],
      2,
    );
  });
}

const buttons = (count: number): Model =>
  several(count, (row) => ball(1.1).at(0, 62 + 5.5 * row, 9.6)).of(BRASS);
const apron = (finish: Finish): Model =>
  group(
    egg(12, 25, 4).pitch(-6).at(0, 42, 10),
    block(12, 16, 2).at(0, 77, 8.6),
    hoop(10.6, 1.3).scale(1, 1, 0.75).at(0, 67),
  ).of(finish);

export const PEOPLE: Record<string, Sprite> = {
  'person-butler': person(
    { skin: 0xe6b896, hair: 0xc8c8cc, cloth: matt(0x2c2c38), trousers: matt(0x4c4c56) },
    group(egg(4.6, 12, 2.4).at(0, 82, 8.6), hoop(4.4, 1.7).at(0, 94)).of(LINEN),
    egg(2.4, 1.3, 1).at(2.2, 91.5, 7.6).paired().of(matt(0x16161c)),
    buttons(2),
    group(
      disc(11, 1.2).at(-15, 71, 16),
      vase([3, 72, 4.4, 76, 1.4, 81, 1.8, 85]).at(-15, 0, 16),
    ).of(STEEL),
  ),
  'person-cook': person(
    { skin: 0x9c6848, hair: 0x2a201c, cloth: matt(0x4a6c94) },
    apron(LINEN),
    group(
      egg(10.4, 5.4, 10).at(0, 116, -1),
      hoop(8.8, 1.4).at(0, 112.5, -0.6),
      hoop(4.6, 1.8).at(0, 94),
    ).of(LINEN),
    group(rod([-15, 60, 17], [-17, 84, 17], 1), egg(3.4, 4.6, 1.4).at(-17.4, 88, 17)).of(DARK_WOOD),
  ),
  'person-gardener': person(
    { skin: 0xd8a078, hair: 0x8a4a28, cloth: matt(0xb8a888), trousers: matt(0x54483a) },
    apron(matt(0x4c6c3c)),
    group(egg(17, 1.6, 15), egg(8.6, 7, 8.6).at(0, 1))
      .pitch(-8)
      .at(0, 113)
      .of(matt(0xd8bc70)),
    egg(6, 5, 4).at(0, 98, 4.6).of(matt(0x8a4a28)),
    rod([-14, 18, 17], [-15, 86, 17], 1.2).of(DARK_WOOD),
    block(10, 18, 1.4, 0.6).at(-14, 10, 17).of(IRON),
  ),
  'person-astronomer': person(
    { skin: 0xecc4a4, hair: 0xe4e4e8, cloth: matt(0x34306c) },
    ball(5).at(0, 116, -3).of(matt(0xe4e4e8)),
    group(
      hoop(2.5, 0.45).pitch(90).at(3.4, EYES, 8.6).paired(),
      hoop(10.4, 1.2).scale(1, 1, 0.75).at(0, 67),
      lathe([2, -13, 2, -3, 2.8, -3, 2.8, 7, 3.6, 7, 3.6, 14]).roll(24).at(-16, 72, 17),
    ).of(BRASS),
    wire([-13, 88, -6, 80, 0, 78, 6, 80, 13, 88], 2.6)
      .at(0, 0, 8)
      .of({ color: rgb(0xc8a050) }),
    block(9, 13, 3).at(19, 47, 7).of(PAPER),
  ),
};
