// Things to carry.
import { rgb } from '../paint/color';
import { star } from '../paint/shapes';
import { BRASS, DARK_WOOD, glazed, matt, PAPER, STEEL } from '../sculpt/finishes';
import { group, several, type Model } from '../sculpt/model';
import { squareOn } from '../sculpt/photograph';
import { ball, block, cutout, disc, egg, hoop, rod, vase } from '../sculpt/solids';
import { still, type Sprite } from './sheet';

const toothed = (x: number, y: number): number => {
  const radius = Math.hypot(x, y);
  const tooth = 7 * Math.tanh(3 * Math.cos(10 * Math.atan2(x, y)));
  const spoke = Math.abs(Math.sin((5 * Math.atan2(x, y)) / 2)) * radius * 0.4;
  const hole = Math.min(radius - 15, 32 - radius, spoke - 4);
  return Math.min((48 + tooth - radius) * 0.5, -hole, radius - 6);
};

const MODELS: Record<string, () => Model> = {
  parcel: () =>
    group(
      block(84, 58, 56, 4).of(matt(0xb98c58)),
      group(
        block(86, 60, 4, 1),
        block(4, 60, 58, 1),
        hoop(9, 1.8).pitch(60).at(10, 35).paired(),
      ).of(PAPER),
    )
      .turn(-28)
      .pitch(20),
  lens: () =>
    group(
      egg(32, 32, 6)
        .at(0, 20)
        .of({ color: rgb(0xa8dcec), gloss: 1, metal: 0.5, glow: 0.3 }),
      group(hoop(34, 4.4).pitch(90).at(0, 20), rod([0, -15, 0], [0, -24, 0], 5)).of(BRASS),
      rod([0, -26, 0], [0, -62, 0], 5, 7).of(DARK_WOOD),
    ).roll(-32),
  coin: () =>
    group(
      disc(48, 8).pitch(90),
      hoop(45, 3.4).pitch(90).at(0, 0, 4),
      cutout((x, y) => star(x, y, 6, 30, 15), 32, 5, 2).at(0, 0, 4),
      several(24, (bead) =>
        ball(2)
          .at(37, 0, 4)
          .roll((bead * 360) / 24),
      ),
    )
      .turn(-22)
      .of(BRASS),
  book: () =>
    group(
      group(
        block(72, 98, 4, 1.5).at(0, 0, 10),
        block(72, 98, 4).at(0, 0, -10),
        rod([-35, -38, 0], [-35, 38, 0], 11),
      ).of(glazed(0x7c2428)),
      block(66, 92, 17).of(PAPER),
      group(
        cutout((x, y) => star(x, y, 4, 22, 8), 24, 2).at(2, 6, 12),
        block(12, 10, 27).at(32, 0),
      ).of(BRASS),
    )
      .turn(-26)
      .pitch(12),
  bottle: () =>
    group(
      vase([20, -56, 26, -50, 26, 4, 9, 22, 8, 46, 11, 48]).of({ ...glazed(0x2c7c50), glow: 0.15 }),
      disc(27, 34).at(0, -24).of(PAPER),
      disc(7, 12).at(0, 53).of(matt(0xa87848)),
    ).roll(-12),
  cog: () => cutout(toothed, 58, 12, 1.6).turn(-20).of(STEEL),
};

export const ITEMS: Record<string, Sprite> = Object.fromEntries(
  Object.entries(MODELS).map(([name, model]) => [
    `item-${name}`,
    still(() => squareOn(model(), [])),
  ]),
);
