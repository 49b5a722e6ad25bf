// Loops: mono ones for a thing that stands in a room, and stereo ones for the room itself.
import { lerp, TAU, type Random } from '../numbers';
import { bandPass } from '../synth/filters';
import { comb, echoed, pitch, woodBar } from '../synth/instruments';
import { drone, loop, stereoLoop, wash } from '../synth/loops';
import {
  mixDown,
  render,
  SAMPLE_RATE,
  type Layer,
  type Signal,
  type Sound,
  type Stereo,
} from '../synth/signal';
import { crackle, glide } from '../synth/voices';
import { click } from './mechanisms';

/** `count` sounds of varied level, spread unevenly through the loop. */
const scattered = (
  count: number,
  seconds: number,
  peak: number,
  random: Random,
  make: () => Signal,
): Layer[] =>
  Array.from({ length: count }, (_, index) => [
    make(),
    peak * lerp(0.35, 1, random()),
    ((index + 0.8 * random()) * seconds) / count,
  ]);

const gusts =
  (count: number, offset: number) =>
  (phase: number): number =>
    1 + 0.55 * Math.sin(TAU * (count * phase + offset)) + 0.25 * Math.sin(TAU * 5 * phase + offset);

function drip(random: Random): Signal {
  const hertz = pitch([11, 12, 14, 15, 16][Math.floor(random() * 5)]);
  return echoed(glide(hertz * 0.6, hertz, 0.022), 0.09);
}

/** Timber slipping in jerks that slow down. */
function creak(random: Random): Signal {
  let strain = 0;
  const jerks = render(0.7, (time) => {
    strain = (strain % 1) + ((57 - 44 * time) / SAMPLE_RATE) * (0.5 + random());
    return strain >= 1 && time < 0.5 ? Math.sin(TAU * time) : 0;
  });
  return echoed(bandPass(jerks, lerp(300, 480, random()), 70), 0.04);
}

/** `count` quick whistles, each bending by `bend` hertz. */
const chirps = (hertz: number, bend: number, count: number, each: number): Signal =>
  render(count * each, (time) => {
    const t = (time / each) % 1;
    const level = Math.sin(Math.PI * t) ** 4 * Math.sin((Math.PI * time) / (count * each));
    return level * Math.sin(TAU * each * t * (hertz + (bend * t) / 2));
  });

const BEAT = 0.375;
const REST = null;
/** A waltz of eight bars, as steps of the scale, over one bass note a bar. */
const TUNE = [
  [11, 9, 14],
  [13, REST, 11],
  [12, 14, 16],
  [15, REST, 11],
  [12, 10, 14],
  [11, 9, 7],
  [8, 12, 6],
  [7, REST, REST],
].flat();
const BASS = [0, 2, 3, 4, 3, 0, -3, 0];

export const SOURCES: Record<string, Sound> = {
  'loop-clock': (random) =>
    loop(
      6,
      0.4,
      [7, 4, 7, 4, 7, 4, 7, 4, 7, 4].map((step, beat): Layer => {
        const tick = mixDown([
          [click(pitch(step + 7), random), 1],
          [woodBar(step, 0.015), 0.7],
        ]);
        return [echoed(tick, 0.013), 1, 0.1 + beat * 0.6];
      }),
    ),
  'loop-drip': (random) =>
    loop(
      11,
      0.4,
      scattered(11, 11, 1, random, () => drip(random)),
    ),
  'loop-fire': (random) =>
    loop(9, 0.4, [
      [wash(9, 140, 220, random, gusts(7, 0)), 0.7],
      [wash(9, 1800, 2400, random, gusts(16, 0.3)), 0.07],
      ...scattered(68, 9, 0.7, random, () =>
        crackle(lerp(900, 8000, random() ** 2), 1100, { attack: 0.001, decay: 0.008 }, random),
      ),
    ]),
  'loop-hum': (random) =>
    loop(3, 0.3, [
      [drone(3, pitch(-14)), 0.8],
      [drone(3, pitch(-7)), 1],
      [drone(3, pitch(-7) + 0.67), 0.35],
      [drone(3, pitch(-3)), 0.4],
      [drone(3, pitch(0)), 0.2],
      [wash(3, 500, 400, random), 0.15],
    ]),
  'loop-water': (random) =>
    loop(8, 0.38, [
      [wash(8, 1300, 1800, random), 0.6],
      [wash(8, 380, 400, random), 0.4],
      [wash(8, 7000, 6000, random, gusts(11, 0)), 0.14],
      ...scattered(340, 8, 0.45, random, () => {
        const hertz = lerp(500, 2000, random() ** 2);
        return glide(hertz * 0.7, hertz, lerp(0.006, 0.018, random()));
      }),
    ]),
  'loop-music-box': () =>
    loop(TUNE.length * BEAT, 0.42, [
      ...TUNE.flatMap((step, beat): Layer[] =>
        step === REST ? [] : [[comb(step, 0.45), beat % 3 === 0 ? 1 : 0.75, beat * BEAT]],
      ),
      ...BASS.flatMap((step, bar): Layer[] => [
        [comb(step, 0.6), 0.55, bar * 3 * BEAT + 0.012],
        [comb(step + 4, 0.4), 0.3, (bar * 3 + 1) * BEAT + 0.012],
      ]),
    ]),
};

const AMBIENCE_SECONDS = 16;

const air = (
  hertz: number,
  width: number,
  random: Random,
  swell?: (phase: number) => number,
): Signal => wash(AMBIENCE_SECONDS, hertz, width, random, swell);

const nowAndThen = (count: number, peak: number, random: Random, make: () => Signal): Layer[] =>
  scattered(count, AMBIENCE_SECONDS, peak, random, make);

const ambience =
  (
    peak: number,
    bed: (random: Random) => Layer[],
    events: (random: Random) => Layer[],
  ): Sound<Stereo> =>
  (random) =>
    stereoLoop(AMBIENCE_SECONDS, peak, () => bed(random), events(random), random);

function birdsong(random: Random): Signal {
  const [hertz, bend] = [lerp(2100, 5200, random() ** 2), lerp(-1100, 1400, random())];
  return echoed(
    chirps(hertz, bend, 2 + Math.floor(random() * 5), lerp(0.07, 0.16, random())),
    0.06,
  );
}

const leaves = (random: Random): Signal =>
  crackle(lerp(4000, 8000, random()), 900, { attack: 0.6, decay: 0.35 }, random);

export const AMBIENCES: Record<string, Sound<Stereo>> = {
  'ambience-house': ambience(
    0.16,
    (random) => [
      [air(110, 150, random), 0.7],
      [air(420, 300, random, gusts(2, 0)), 0.2],
      [air(5000, 7000, random, gusts(2, 0)), 0.012],
      [drone(AMBIENCE_SECONDS, pitch(-7)), 0.06],
    ],
    (random) => nowAndThen(3, 0.8, random, () => creak(random)),
  ),
  'ambience-cellar': ambience(
    0.2,
    (random) => [
      [air(pitch(-14), 25, random), 0.8],
      [air(pitch(-3), 20, random, gusts(3, 0)), 0.35],
      [air(700, 700, random, gusts(4, 0.4)), 0.08],
    ],
    (random) => [
      ...nowAndThen(10, 0.6, random, () => drip(random)),
      ...nowAndThen(3, 0.06, random, () => crackle(6500, 60, { attack: 0.3, decay: 0.3 }, random)),
    ],
  ),
  'ambience-night': ambience(
    0.14,
    (random) => [
      [air(260, 300, random, gusts(2, 0.2)), 0.9],
      [air(9500, 1500, random, gusts(3, random())), 0.03],
    ],
    (random) => [
      ...nowAndThen(24, 0.5, random, () => chirps(pitch(25), 0, 4, 0.04)),
      ...nowAndThen(15, 0.25, random, () => chirps(pitch(23), 0, 6, 0.033)),
      [echoed(chirps(pitch(2) + 15, -30, 2, 0.42), 0.13), 0.45, 5],
    ],
  ),
  'ambience-wind': ambience(
    0.24,
    (random) => {
      // A gust reaches one ear before the other.
      const lag = 0.1 * random();
      return [
        [air(240, 320, random, gusts(3, lag)), 1],
        [air(pitch(4), 22, random, gusts(3, lag - 0.1)), 0.5],
        [air(pitch(7), 26, random, gusts(2, 0.4)), 0.35],
        [air(1300, 1200, random, gusts(3, lag - 0.05)), 0.18],
        [air(6000, 7000, random, gusts(3, lag - 0.08)), 0.04],
      ];
    },
    (random) => nowAndThen(3, 0.08, random, () => leaves(random)),
  ),
  'ambience-garden': ambience(
    0.16,
    (random) => [
      [air(1700, 2200, random, gusts(3, 0)), 0.36],
      [air(300, 300, random, gusts(2, 0.3)), 0.45],
    ],
    (random) => [
      ...nowAndThen(13, 1, random, () => birdsong(random)),
      ...nowAndThen(6, 0.2, random, () => leaves(random)),
    ],
  ),
};
