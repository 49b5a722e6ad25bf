// Each lamp is drawn lit or unlit from one model, so that switching it moves nothing.
import { hash, length, smooth, TAU, wrap } from '../numbers';
import { ramp, rgb } from '../paint/color';
import { fire, flame, glow, tongue } from '../sculpt/effects';
import { blotches, BRASS, glazed, IRON, matt, type Finish } from '../sculpt/finishes';
import { group, several, type Field, type Model, type Point } from '../sculpt/model';
import { hanging, squareOn, standing, type Effect } from '../sculpt/photograph';
import { ball, block, disc, egg, hoop, lathe, rod, vase, wire } from '../sculpt/solids';
import { animation, still, type Sprite } from './sheet';

type Lamp = (isLit: boolean) => Sprite;

const LAMPLIGHT = ramp(0xd9772a, 0xffb850, 0xffe6a4, 0xfffdf0);
const EMBERS = ramp(0x2a1410, 0xc23a10, 0xffb640);

/** Glass that is brightest in front of a flame at the origin. */
const litGlass =
  (reach: number): Field<Finish> =>
  (x, y) => ({ color: LAMPLIGHT(1.15 - (length(x, y) / reach) ** 1.6), glow: 0.92, gloss: 1 });

const chain = (links: number): Model =>
  several(links, (link) =>
    hoop(2.4, 0.95)
      .pitch(90)
      .scale(1, 1.45, 1)
      .turn(link % 2 === 0 ? 10 : 80)
      .at(0, -2 - link * 5.4),
  );

/** Candles in brass cups, with their wicks at the given points. */
const candles = (wicks: readonly Point[], isLit: boolean): Model =>
  group(
    ...wicks.map((wick) =>
      group(
        disc(2, 13)
          .at(0, -8)
          .of({ color: rgb(0xf8ecd0), glow: isLit ? 0.55 : 0 }),
        rod([0, -2, 0], [0, 1, 0], 0.5).of(matt(0x201814)),
        lathe([1.5, -20, 5.5, -17.5, 2.4, -17, 3, -14]).of(BRASS),
      ).at(...wick),
    ),
  );

const candleFlames = (wicks: readonly Point[], phase: number): Effect[] => [
  ...wicks.map(([x, y, z]) => glow([x, y + 4, z], 8, 0.42)),
  ...wicks.map((wick, index) => flame(wick, 2.5, 11, phase + hash(index, 4))),
];

export const lantern: Lamp = (isLit) =>
  still(() => {
    const model = group(
      chain(6).of(IRON),
      group(
        hoop(4.5, 1.4).pitch(90).at(0, -35),
        vase([29, -60, 14, -54, 7, -46, 9, -42, 2, -39]),
        lathe([0.5, -124, 3.5, -120, 2, -117, 9, -113, 21, -109, 21, -106]),
      ).of(BRASS),
      group(
        rod([26, -60, 0], [20, -106, 0], 1.7).around(6),
        hoop(27, 2).at(0, -61),
        hoop(24.5, 0.9).at(0, -71),
        hoop(20.5, 1.7).at(0, -105),
      ).of(IRON),
      lathe([18.5, -20, 24.5, 26])
        .of(isLit ? litGlass(25) : glazed(0x4a5a66))
        .at(0, -86),
    );
    const light = [
      glow([0, -84, 0], 30, 0.35),
      flame([0, -99, 0], 5.5, 26, 0.1),
      glow([0, -90, 0], 11, 0.85, 0xfffbe8),
    ];
    return hanging(model, isLit ? light : []);
  });

const circle = (count: number, radius: number, y: number): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = (TAU * index) / count + TAU / 36;
    return [radius * Math.cos(angle), y, -radius * Math.sin(angle)];
  });

export const chandelier: Lamp = (isLit) =>
  still(() => {
    const wicks = [...circle(8, 51, -68), ...circle(4, 26, -43)];
    const crystal = { ...glazed(0xdfeaff), metal: 0.7, glow: isLit ? 0.4 : 0 };
    const drop = group(ball(1.3), egg(2.3, 4.4).at(0, -6)).of(crystal);
    const model = group(
      group(
        chain(6),
        vase([1, -116, 5, -111, 2, -107, 15, -99, 11, -89, 2, -84, 8, -73, 2, -62, 6, -42, 1, -31]),
        wire([6, -92, 17, -80, 28, -102, 50, -103, 51, -87], 1.6).turn(10).around(8),
        wire([3, -66, 10, -58, 16, -72, 26, -72, 26, -62], 1.3).turn(10).around(4),
      ).of(BRASS),
      drop.at(41, -104).turn(10).around(8),
      drop.at(0, -115),
      candles(wicks, isLit),
    );
    return hanging(model, isLit ? candleFlames(wicks, 0) : []);
  });

export const candelabra: Lamp = (isLit) => {
  const wicks = [-2, -1, 0, 1, 2].map((arm): Point => [arm * 14, 109 - Math.abs(arm) * 5, 0]);
  const model = group(
    group(
      vase([17, 0, 18, 4, 7, 7, 2, 14, 7, 21, 2, 28, 1.8, 44, 5, 48, 1.8, 52, 2, 64, 4, 70, 1, 90]),
      wire([0, 68, 10, 60, 28, 64, 28, 80], 1.5).paired(),
      wire([0, 80, 6, 73, 14, 76, 14, 85], 1.4).paired(),
    ).of(BRASS),
    candles(wicks, isLit),
  );
  return animation(isLit ? 6 : 1, (phase) =>
    standing(model, isLit ? candleFlames(wicks, phase) : []),
  );
};

function blaze(phase: number): Effect[] {
  const tongues = [-18, 18, -10, 11, 0].map((root, index) => ({
    root,
    depthAt: tongue(root === 0 ? 11 : 8, 54 - 1.2 * Math.abs(root), phase + hash(index, 8)),
  }));
  // Where tongues overlap their heat adds up, so they burn as one fire.
  const flames = fire([0, 60, 6], 11, (x, y) =>
    tongues.reduce((sum, { root, depthAt }) => sum + Math.max(0, depthAt(x - root, y)), 0),
  );
  const sparks = [0, 1, 2, 3, 4].map((spark) => {
    const age = wrap(phase + spark * 0.37, 1);
    const x = (spark - 2) * 9 + 3 * Math.sin(TAU * age);
    return glow([x, 88 + 32 * age, 0], 1.1, 1.6 * smooth(1, 0.5, age));
  });
  return [glow([0, 76, 0], 26, 0.45, 0xff9a3c), flames, ...sparks];
}

export const brazier: Lamp = (isLit) => {
  const coal: Field<Finish> = (x, y, z) =>
    isLit ? { color: EMBERS(0.5 + blotches(x, y, z, 22)), glow: 0.9 } : matt(0x38343a);
  const model = group(
    group(
      vase([4, 38, 18, 41, 28, 50, 30, 58]).embossed(
        (x, _, z) => 0.5 * Math.cos(18 * Math.atan2(x, z)),
      ),
      wire([22, 47, 24, 36, 9, 26, 16, 8, 26, 1, 29, 7], 2.6, 1.8).turn(-30).around(3),
      hoop(13, 1.4).at(0, 24),
    ).of(IRON),
    group(hoop(30, 2.2).at(0, 58), hoop(5, 1.2).pitch(90).at(32, 50).paired()).of(BRASS),
    several(22, (lump) =>
      block(8, 7, 8, 2.4)
        .roll(lump * 47)
        .at(5 * Math.sqrt(lump), 64 - lump * 0.22)
        .turn(lump * 137.5),
    ).of(coal),
  );
  return animation(isLit ? 8 : 1, (phase) => standing(model, isLit ? blaze(phase) : []));
};

export const sconce: Lamp = (isLit) =>
  still(() => {
    const shade = vase([5, -18, 17, -12, 17, 4, 11, 13, 17, 21])
      .embossed((x, _, z) => 0.4 * Math.cos(14 * Math.atan2(x, z)))
      .of(isLit ? litGlass(23) : glazed(0xcfc6b4));
    const model = group(
      group(
        egg(16, 30, 4).embossed((x, y) => 0.5 * Math.cos(16 * Math.atan2(x, y / 2))),
        egg(6, 9, 8),
        egg(4, 7, 4).at(0, 34),
        egg(4, 7, 4).at(0, -33),
        wire([0, 0, 10, -8, 20, -24, 35, -14, 32, 8], 2.6).at(0, 0, 7).paired(),
        lathe([3, 4, 10, 9, 8, 12]).at(32, 0, 7).paired(),
      )
        .at(0, -19)
        .of(BRASS),
      shade.at(32, 10, 7).paired(),
    );
    return squareOn(model, isLit ? [-32, 32].map((x) => glow([x, 12, 0], 19, 0.55)) : []);
  });

export const globeLamp: Lamp = (isLit) =>
  still(() => {
    const model = group(
      group(
        lathe([14, 0, 14, 4, 10, 6, 9, 10]),
        vase([8, 10, 9, 20, 3, 28, 3, 40, 2.2, 72, 4, 78, 2, 82]),
        wire([2, 66, 10, 68, 13, 76, 8, 78, 7, 74], 1).paired(),
      ).of({ ...IRON, color: rgb(0x35504a) }),
      group(
        hoop(4.4, 1.5).at(0, 29),
        hoop(3, 1.2).at(0, 64),
        lathe([3, 80, 9, 85, 9, 87]),
        lathe([5, 114, 1.4, 117, 2, 119, 0.2, 122]),
      ).of(BRASS),
      ball(15)
        .of(isLit ? litGlass(19) : glazed(0xb4bcc2))
        .at(0, 100),
    );
    return standing(model, isLit ? [glow([0, 100, 0], 18, 0.65, 0xffe2a0)] : []);
  });
