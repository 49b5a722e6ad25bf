// Switches, pressure plates and the way out.
import { bell, centred, hash, length, smooth, TAU, wrap } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { box, inside, line, star } from '../paint/shapes';
import { glow, sparkle } from '../sculpt/effects';
import { BRASS, glazed, IRON, MARBLE, matt, STEEL, STONE, type Finish } from '../sculpt/finishes';
import { group, several, type Field, type Model } from '../sculpt/model';
import { squareOn, standing } from '../sculpt/photograph';
import { ball, block, cutout, hoop, lathe, rod } from '../sculpt/solids';
import { animation, still, type Sprite } from './sheet';

export const wallSwitch = (isOn: boolean): Sprite =>
  still(() => {
    const plate = (x: number, y: number): number =>
      Math.max(box(x, y + 10, 68, 102, 7), 25 - length(x, y - 36));
    const handle = isOn ? 12 : -48;
    const jewel = isOn ? { ...glazed(0x8dffa0), glow: 0.8 } : glazed(0x5a1c20);
    return squareOn(
      group(
        cutout((x, y) => plate(x, y) - 2, 75, 3).of(glazed(0x1f3538)),
        group(
          cutout((x, y) => 2.6 - Math.abs(plate(x, y) - 2.6), 75, 8, 2.5),
          hoop(13, 2.6).pitch(90).at(0, 37, 3),
          block(22, 66, 6, 3)
            .minus(block(8, 56, 20, 3))
            .at(0, -18, 2),
          several(2, (row) => ball(3).at(23, 29 - 79 * row, 2)).paired(),
          rod([-13, -18, 6], [13, -18, 6], 6),
        ).of(BRASS),
        ball(11.5).at(0, 37).of(jewel),
        rod([0, -18, 8], [0, handle, 20], 3.6).of(STEEL),
        rod([-13, handle, 21], [13, handle, 21], 6.4).of(glazed(0xf0e2c0)),
      ),
      isOn ? [glow([0, 37, 0], 18, 0.6, 0x9cffb0), sparkle([-2, 39, 0], 13)] : [],
    );
  });

export const plate = (isDown: boolean): Sprite =>
  still(() => {
    const inlay = isDown ? { color: rgb(0xffdf8a), glow: 0.9 } : BRASS;
    const rose = (reach: number): Model =>
      cutout((x, y) => star(x, y, 4, reach, reach / 4), reach, 4, 1.6);
    const slab = group(
      block(98, 98, 12, 5).of({ ...IRON, color: rgb(isDown ? 0x4c4a48 : 0x848a94) }),
      group(hoop(38, 2.2).pitch(90), rose(37).at(0, 0, 1), rose(26).roll(45), ball(6))
        .at(0, 0, 6)
        .of(inlay),
    );
    const rim = block(123, 123, 12, 5).minus(block(102, 102, 40, 4));
    const studs = several(4, (corner) =>
      ball(3)
        .at(56, 56, 5)
        .roll(90 * corner),
    );
    return squareOn(
      group(
        block(112, 112, 2).at(0, 0, -14).of(matt(0x16120f)),
        group(rim, studs).of({ ...BRASS, metal: 0.6 }),
        slab.at(0, 0, isDown ? -9 : 7),
      ),
      isDown ? [glow([0, 0, 0], 32, 0.3)] : [],
    );
  });

const SPRING = 80;
const opening = (x: number, y: number): number => 29 - length(x, Math.max(0, y - SPRING));

function arch(veil: Field<Finish>, keystone: Finish): Model {
  const voussoir = block(9.6, 11, 16, 1.2).at(0, 34);
  return group(
    several(11, (index) => voussoir.roll((index - 5) * 16.6))
      .at(0, SPRING)
      .of(MARBLE),
    group(
      lathe([8, 14, 8, 17, 6, 19, 5.2, 70, 7.5, 75])
        .embossed((x, _, z) => 0.35 * Math.cos(12 * Math.atan2(x, z)))
        .of(MARBLE),
      group(block(17, 9, 17).at(0, 10), block(17, 4.5, 18).at(0, 77.5)).of(MARBLE),
      group(hoop(6.4, 1.4).at(0, 19), hoop(5.8, 1.4).at(0, 70)).of(BRASS),
    )
      .at(35, 0)
      .paired(),
    block(94, 6, 26).at(0, 3).of(STONE),
    block(12, 16, 19).at(0, 115).of(BRASS),
    ball(4).at(0, 115, 9).of(keystone),
    cutout((x, y) => Math.min(opening(x, y + 60) + 3, y + 55), 70, 2)
      .at(0, 60)
      .of(veil),
  );
}

const DAWN = ramp(0xd85a18, 0xffa830, 0xffe08a, 0xfffdf0);

export const exit = animation(10, (phase) => {
  const veil: Field<Finish> = (x, y) => {
    const [radius, angle] = [length(x, y - 58), Math.atan2(x, y - 58)];
    const rays = Math.sin(12 * angle - TAU * phase) + 0.6 * Math.sin(7 * angle + TAU * phase);
    const sun = 0.4 + 0.5 * bell(radius, 34) + 0.3 * bell(radius, 13);
    const shimmer = 0.085 * rays * smooth(6, 24, radius);
    return { color: DAWN(sun + shimmer + 0.4 * bell(y - 6, 10)), glow: 1 };
  };
  const motes = Array.from({ length: 7 }, (_, mote) => {
    const age = wrap(phase + hash(mote, 1), 1);
    const y = 14 + 55 * hash(mote, 2) + 26 * age;
    return sparkle([(mote - 3) * 8, y, 0], 0.1 + 6 * Math.sin(Math.PI * age));
  });
  const aura = {
    at: [0, 0, 0] as const,
    paint: (x: number, y: number) =>
      [DAWN(0.6), 0.42 * bell(opening(x, y), 9) * smooth(-6, 8, y)] as const,
  };
  return standing(arch(veil, { color: DAWN(0.9), glow: 1 }), [aura, ...motes], 6);
});

export const exitShut = still(() => {
  const veil: Field<Finish> = (x, y) => {
    const night = brighten(rgb(0x1c2238), 1.3 - opening(x, y) / 40);
    const lattice = line(Math.min(...[x + y, x - y].map((at) => Math.abs(centred(at, 14)))), 1);
    const seal = Math.max(line(length(x, y - 60) - 14, 1.6), inside(star(x, 60 - y, 4, 12, 3.5)));
    const mesh = lattice * inside(length(x, y - 60) - 14);
    return { color: mix(night, rgb(0x6878a8), 0.22 * mesh + 0.8 * seal), glow: 0.5 };
  };
  return standing(arch(veil, glazed(0x2a3050)), [], 6);
});
