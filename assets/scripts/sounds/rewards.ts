import { chime, echoed, pad, phrase, tine, woodBar } from '../synth/instruments';
import { mixDown, oneShot, type Sound } from '../synth/signal';
import { crackle, hiss } from '../synth/voices';
import { click } from './mechanisms';

export const REWARDS: Record<string, Sound> = {
  key: (random) => {
    const sound = mixDown([
      [click(2600, random), 0.4],
      [click(3200, random), 0.3, 0.05],
      [phrase(chime, [7, 9, 11, 14], 0.075, 0.22), 1, 0.03],
    ]);
    return oneShot(echoed(sound, 0.05), 1.2, 0.5);
  },
  gem: () => oneShot(echoed(phrase(tine, [14, 18], 0.07, 0.14), 0.045), 0.75, 0.38),
  item: (random) => {
    const sound = mixDown([
      [hiss(1500, { attack: 0.02, decay: 0.04 }, random), 0.4],
      [phrase(tine, [4, 9, 11], 0.08, 0.18), 1, 0.04],
    ]);
    return oneShot(echoed(sound, 0.05), 1, 0.42);
  },
  speak: () => oneShot(echoed(phrase(woodBar, [2, 4, 1], 0.07, 0.06), 0.03), 0.5, 0.28),
  note: (random) => {
    const sound = mixDown([
      [hiss(2400, { attack: 0.05, decay: 0.03 }, random), 0.6],
      [crackle(2800, 1100, { attack: 0.08, decay: 0.04 }, random), 0.6, 0.06],
      [hiss(1300, { attack: 0.06, decay: 0.05 }, random), 0.6, 0.13],
      [tine(4, 0.15), 0.4, 0.16],
    ]);
    return oneShot(sound, 0.7, 0.3);
  },
  exit: () => {
    const sound = mixDown([
      [phrase(chime, [0, 4, 7, 9, 11, 14], 0.11, 0.4), 1],
      [phrase(pad, [-7, -3, 2, 7], 0.04, 0.8), 0.6, 0.2],
      [phrase(tine, [15, 16, 18, 21], 0.09, 0.35), 0.35, 0.8],
    ]);
    return oneShot(echoed(sound, 0.08), 2.8, 0.6);
  },
  'exit-shut': () => oneShot(echoed(phrase(woodBar, [2, -1, -2], 0.15, 0.16), 0.06), 1.1, 0.4),
};
