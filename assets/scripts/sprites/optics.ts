// What sends a beam out, and what takes it in. A beam runs 102 pixels above their feet.
import { rgb } from '../paint/color';
import { glow, sparkle } from '../sculpt/effects';
import { BRASS, DARK_WOOD, glazed, IRON } from '../sculpt/finishes';
import { group, type Model } from '../sculpt/model';
import { standing } from '../sculpt/photograph';
import { ball, disc, hoop, lathe, rod, vase, wire } from '../sculpt/solids';
import { still, type Sprite } from './sheet';

const AXIS = 100;

const tripod = (): Model =>
  group(
    rod([4, 66, 0], [28, 2, 0], 3, 2).turn(-30).around(3).of(DARK_WOOD),
    group(
      ball(3).at(28, 2.5).turn(-30).around(3),
      hoop(17, 1.2).at(0, 30),
      vase([9, 62, 10, 68, 3, 72, 4, 80]),
    ).of(BRASS),
  );

export const projector = (isOn: boolean): Sprite =>
  still(() => {
    const lens = isOn ? { color: rgb(0xfff2dc), glow: 1 } : glazed(0x3a4650);
    const cage = group(
      hoop(15, 1.6).pitch(90).turn(30).around(3).at(0, AXIS),
      lathe([10, 80, 14, 85, 9, 89]),
      lathe([10, 111, 11, 114, 3, 120, 1.5, 125]),
    );
    const model = group(tripod(), cage.of(BRASS), ball(12).at(0, AXIS).of(lens));
    return standing(model, isOn ? [sparkle([0, AXIS, 0], 26)] : []);
  });

export const receiver = (isLit: boolean): Sprite =>
  still(() => {
    const crystal = { ...glazed(isLit ? 0xd8f4ff : 0x566a80), glow: isLit ? 0.9 : 0.1 };
    const model = group(
      group(lathe([19, 0, 19, 5, 12, 9, 6, 14, 5, 66, 11, 72])).of(IRON),
      group(
        hoop(6.4, 1.6).at(0, 16),
        hoop(5.6, 1.6).at(0, 62),
        disc(13, 3).at(0, 74),
        wire([10, 75, 19, 84, 18, 98, 13, 104], 2, 1.2).turn(45).around(4),
      ).of(BRASS),
      lathe([1, 78, 12, 96, 12, 104, 0.5, 122])
        .embossed((x, _, z) => 0.9 * Math.abs(Math.sin(3 * Math.atan2(x, z))))
        .of(crystal),
    );
    return standing(
      model,
      isLit ? [glow([0, AXIS, 0], 16, 0.5, 0xbfe8ff), sparkle([-4, 106, 0], 18)] : [],
    );
  });
