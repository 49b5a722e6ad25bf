// For the observatory.
import { centred, length, smooth, TAU } from '../numbers';
import { mix, ramp, rgb } from '../paint/color';
import { mottle } from '../paint/noise';
import { line } from '../paint/shapes';
import { glow } from '../sculpt/effects';
import { BRASS, DARK_WOOD, glazed, STEEL, type Finish } from '../sculpt/finishes';
import { group, several, type Field } from '../sculpt/model';
import { standing } from '../sculpt/photograph';
import { ball, disc, hoop, lathe, rod, vase, wire } from '../sculpt/solids';
import { animation, still } from './sheet';

const LAND = ramp(0x8a6a3c, 0xe6cc8c, 0xd8b874, 0x9aa860);

const chart: Field<Finish> = (x, y, z) => {
  const height = mottle(Math.atan2(x, z) * 30 + 30, y, 4, 3, 4) - 0.06;
  const sea = mix(rgb(0x2c6678), rgb(0x62a4a4), 1 + height * 3);
  const meridians = line(centred(Math.atan2(x, z), TAU / 12) * length(x, z), 0.5);
  const grid = Math.max(meridians, line(centred(y, 12), 0.5));
  const ground = mix(sea, LAND(0.15 + height * 1.6), smooth(0, 0.03, height));
  return { color: mix(ground, rgb(0x3a3428), 0.3 * grid), gloss: 0.6 };
};

export const globe = still(() =>
  standing(
    group(
      group(
        ball(33).of(chart),
        group(hoop(37, 1.7).pitch(90), rod([0, -40, 0], [0, 41, 0], 1.5, 2.2)).of(BRASS),
      )
        .roll(-23)
        .turn(-20)
        .at(0, 81),
      group(
        hoop(41, 2).scale(1.04, 1.2, 1.04).at(0, 74),
        wire([41, 73, 41, 50, 20, 40, 3, 38], 2.4).turn(-30).around(3),
        vase([5, 12, 9, 20, 3, 27, 7, 36, 3, 44]),
        wire([4, 18, 16, 21, 23, 5, 33, 2], 3.6, 2.4).turn(-30).around(3),
      ).of(DARK_WOOD),
      ball(3).at(33, 2).turn(-30).around(3).of(BRASS),
    ),
  ),
);

export const telescope = still(() => {
  const tube = group(
    group(
      lathe([2.6, -56, 2.6, -52, 1.8, -52, 1.8, -44, 4, -44, 4, -30, 6, -29, 8, 36]),
      lathe([9.6, 34, 9.6, 50, 8, 50, 8, 46]),
      ...[-24, 14].map((y) => hoop(7.2 + y * 0.03, 1.2).at(0, y)),
      group(disc(2.2, 26), rod([0, -7, 0], [6, -7, 0], 1), rod([0, 7, 0], [6, 7, 0], 1)).at(
        -12,
        -10,
      ),
    ).of(BRASS),
    lathe([6.7, -23, 7.8, 13]).of(glazed(0x24365c)),
    disc(7.6, 1).at(0, 48).of(glazed(0x9cd0f0)),
  );
  return standing(
    group(
      tube.roll(-58).turn(-24).at(2, 86),
      group(
        lathe([8, 60, 8, 65, 3, 67, 3, 78]),
        disc(6.5, 8).pitch(90).at(0, 76),
        rod([0, 32, 0], [20, 30, 0], 0.9).turn(-30).around(3),
        rod([32, 6, 0], [34, 1, 0], 2.2, 1.4).turn(-30).around(3),
      ).of(BRASS),
      rod([6, 61, 0], [32, 6, 0], 3, 2).turn(-30).around(3).of(DARK_WOOD),
    ),
  );
});

/** Bodies to an orbit, its radius, their size and their colour. Each moves up one place a loop. */
const ORBITS = [
  [2, 19, 3.6, 0xd8683c],
  [3, 33, 5, 0x4c94dc],
  [5, 49, 4.2, 0xe8dcc0],
];

export const orrery = animation(12, (phase) => {
  const orbits = ORBITS.map(([count, radius, size, hex], tier) => {
    const y = 76 - tier * 7;
    const arm = group(
      group(rod([0, y, 0], [radius, y, 0], 0.9), rod([radius, y, 0], [radius, 92, 0], 0.8)).of(
        BRASS,
      ),
      ball(size).at(radius, 94).of(glazed(hex)),
    );
    return group(
      arm.around(count).turn((360 * phase) / count + tier * 25),
      disc(5 + tier * 2.5, 2.4)
        .at(0, y)
        .of(STEEL),
    );
  });
  const teeth = several(20, (tooth) =>
    ball(1.8)
      .at(19, 0)
      .turn(18 * (tooth - phase)),
  );
  return standing(
    group(
      ...orbits,
      group(
        lathe([26, 0, 26, 4, 21, 7]),
        vase([18, 6, 6, 11, 5, 18, 12, 28, 4, 38, 10, 46]),
        lathe([22, 46, 24, 51]),
      ).of(DARK_WOOD),
      group(
        group(disc(18, 3), teeth).at(0, 55),
        rod([0, 50, 0], [0, 92, 0], 1.8),
        hoop(49, 1.2).at(0, 62),
        hoop(25, 1.2).at(0, 4),
      ).of(BRASS),
      ball(11)
        .at(0, 100)
        .of({ ...glazed(0xffcf5c), glow: 0.6 }),
    ),
    [glow([0, 100, 0], 14, 0.4)],
    16,
  );
});
