// The files of `maps/own-sounds/`, as an author might bring them: with no margins round the loops.
import { lerp, pick, type Random } from '../numbers';
import { chime } from '../synth/instruments';
import { loop, wash } from '../synth/loops';
import { mp3 } from '../synth/mp3';
import { figure, tune } from '../synth/notation';
import { flute, harp } from '../synth/orchestra';
import { perform, type Piece } from '../synth/performance';
import { mixDown, oneShot, type Layer, type Signal } from '../synth/signal';
import { crackle, glide } from '../synth/voices';
import { wav } from '../synth/wav';
import { randomFor } from '.';

const MINUET: Piece = {
  seconds: 29,
  hall: [1.6, 1],
  loudness: 0.035,
  sections: [
    {
      chords: 'D D A/C# G/B A Bm Em Asus A D D/F# G Em D/A A7 D D D',
      dynamics: [0.8, 0.9],
      parts: [
        [
          flute,
          0.5,
          tune(`. . A4 | D5 - F#5 E5 D5 - | E5 A4 A4 | B4 - C#5 D5 E5 D5 | C#5 - A4 |
            D5 - E5 F#5 G5 F#5 | G5 E5 B4 | D5 - E5 | C#5 - A4 | D5 - F#5 E5 D5 - | A5 D5 D5 |
            B5 - A5 G5 F#5 G5 | E5 - G5 | F#5 - G5 F#5 E5 D5 | E5 A4 C#5 | D5 | . | .`),
        ],
        [harp, 0.5, figure(`. | ${'0 1+2 2+3 | 0 2 3 2 1 2 |'.repeat(7)} 0+1+2+3 | . | .`)],
      ],
    },
  ],
};

function windChimes(random: Random): Signal {
  const strokes = Array.from({ length: 16 }, (_, index): Layer => {
    const gust = index < 9 ? 0.1 : 4.5;
    return [
      chime(pick([14, 15, 16, 18, 19, 21], random()), 0.6),
      lerp(0.3, 1, random()),
      gust + 2.4 * random(),
    ];
  });
  return oneShot(mixDown(strokes), 10, 0.45);
}

function rain(random: Random): Signal {
  const drops = Array.from({ length: 160 }, (): Layer => {
    const hertz = lerp(900, 4500, random());
    return [glide(hertz * 0.7, hertz, 0.004), 0.5 * random() ** 2, 4 * random()];
  });
  const patter = Array.from({ length: 16 }, (_, index): Layer => [
    crackle(lerp(2500, 8000, random()), 700, { attack: 0.3, decay: 0.3 }, random),
    0.5,
    index / 4,
  ]);
  return loop(4, 0.25, [
    [wash(4, 1500, 3000, random), 0.6],
    [wash(4, 300, 400, random), 0.3],
    ...drops,
    ...patter,
  ]);
}

export const EXAMPLE_MP3S = {
  minuet: (): Uint8Array => mp3(perform(MINUET, randomFor('minuet')), 96),
  'wind-chimes': (): Uint8Array => mp3([windChimes(randomFor('wind-chimes'))], 64),
};
export const EXAMPLE_WAVS = { rain: (): Uint8Array => wav(rain(randomFor('rain'))) };
