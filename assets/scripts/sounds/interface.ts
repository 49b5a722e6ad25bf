import { chime, echoed, phrase, tine, woodBar } from '../synth/instruments';
import { mixDown, oneShot, type Sound } from '../synth/signal';
import { hiss } from '../synth/voices';

export const INTERFACE: Record<string, Sound> = {
  'ui-move': () => oneShot(woodBar(4, 0.014), 0.09, 0.22),
  'ui-select': () => oneShot(echoed(phrase(tine, [4, 7], 0.055, 0.05), 0.02), 0.32, 0.26),
  // The scores' four notes.
  hint: () => oneShot(echoed(phrase(tine, [11, 9, 14, 13], 0.13, 0.2), 0.07), 1.4, 0.3),
  // Chimes played backwards.
  rewind: (random) => {
    const forwards = mixDown([
      [phrase(chime, [0, 4, 7, 11], 0.09, 0.1), 1],
      [hiss(1100, { attack: 0.1, decay: 0.12 }, random), 0.25],
    ]);
    return oneShot(oneShot(forwards, 0.6, 1).reverse(), 0.66, 0.28);
  },
};
