// The instruments of the scores. Each turns one note into samples.
import { seeded, smooth, TAU, type Random } from '../numbers';
import { bandPass } from './filters';
import { hertzOf } from './notation';
import { render, SAMPLE_RATE, samplesIn, withPeak, type Signal } from './signal';
import { hiss } from './voices';

/** `touch` is how hard the note is played, from 0 to 1. It changes the tone, and not the level. */
type Play = (pitch: number, seconds: number, touch: number, random: Random) => Signal;

export interface Instrument {
  readonly play: Play;
  /** From -1, which is left, to 1. A section of players has a place for each. */
  readonly seats: readonly number[];
  /** Seconds ahead of the beat, for one that is slow to speak. */
  readonly lead: number;
}

const HIGHEST_HERTZ = 17_000;

/** A multiple of the note, its level, and the seconds in which it fades by a factor of e. */
type Overtone = readonly [multiple: number, level: number, decay: number];

interface Struck {
  readonly seat: number;
  readonly overtones: (hertz: number) => Overtone[];
  /** The noise of the hammer or finger: its hertz and level. */
  readonly knock: readonly [hertz: number, level: number];
  /** The seconds that it takes to stop after the note's end. */
  readonly release: number;
}

const LONGEST_RING = 8;

/** A fading sine follows from its last two samples, which is far quicker than `Math.sin`. */
function addOvertone(signal: Signal, hertz: number, level: number, decay: number): void {
  const angle = (TAU * hertz) / SAMPLE_RATE;
  const fade = Math.exp(-1 / (decay * SAMPLE_RATE));
  const feedback = 2 * fade * Math.cos(angle);
  const end = Math.min(signal.length, samplesIn(8 * decay));
  let beforeLast = 0;
  let last = level * Math.sin(angle);
  for (let index = 1; index < end; index++) {
    signal[index] += last;
    const next = feedback * last - fade * fade * beforeLast;
    beforeLast = last;
    last = next;
  }
}

/** Each pitch is worked out once. A softer touch takes off treble. */
function struck({ seat, overtones, knock, release }: Struck): Instrument {
  const rung = new Map<number, Signal>();
  const ring = (pitch: number): Signal => {
    const [hertz, random] = [hertzOf(pitch), seeded(pitch)];
    const signal = new Float32Array(samplesIn(LONGEST_RING));
    signal.set(withPeak(hiss(knock[0], { attack: 0.001, decay: 0.012 }, random), knock[1]));
    for (const [multiple, level, decay] of overtones(hertz)) {
      if (multiple * hertz > HIGHEST_HERTZ) continue;
      addOvertone(signal, multiple * hertz, random() < 0.5 ? level : -level, decay);
    }
    rung.set(pitch, signal);
    return signal;
  };
  const play: Play = (pitch, seconds, touch) => {
    const end = Math.min(seconds + release, LONGEST_RING);
    const note = (rung.get(pitch) ?? ring(pitch)).slice(0, samplesIn(end));
    const pull = 0.15 + 0.85 * touch * touch;
    const [attack, fade] = [samplesIn(0.002), samplesIn(release)];
    for (let index = 0, last = 0; index < note.length; index++) {
      const left = Math.min(1, (note.length - index) / fade);
      last += pull * (note[index] - last);
      note[index] = last * Math.min(1, index / attack) * left * left;
    }
    return note;
  };
  return { play, seats: [seat], lead: 0 };
}

const harmonics = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

/** Stiff strings, so overtones run sharp. Each note has two: one dies fast and one sings on. */
export const piano = struck({
  seat: -0.15,
  knock: [2400, 0.05],
  release: 0.7,
  overtones: (hertz) =>
    harmonics(36).flatMap((n): Overtone[] => {
      const multiple = n * Math.sqrt(1 + 0.0003 * n * n);
      const hammer = Math.abs(Math.sin((Math.PI * n) / 8.3)) / Math.sin(Math.PI / 8.3);
      const level = hammer / n ** 1.4 / (1 + (n * hertz) / 3600);
      const decay = 3.4 / (1 + (n * hertz) / 900);
      return [
        [multiple, 0.6 * level, decay / 4],
        [multiple * 1.0007, 0.5 * level, decay],
      ];
    }),
});

export const harp = struck({
  seat: -0.55,
  knock: [3500, 0.04],
  release: 2.2,
  overtones: (hertz) =>
    harmonics(28).map((n) => [n, Math.sin(0.9 * n) / n ** 1.6, 2 / (1 + (n * hertz) / 600)]),
});

// prettier-ignore
export const celesta = struck({
  seat: 0.45,
  knock: [6000, 0.05],
  release: 2.5,
  overtones: () => [[1, 0.8, 0.95], [1.001, 0.15, 1.4], [2, 0.08, 0.6], [2.76, 0.09, 0.25], [4, 0.1, 0.35], [5.4, 0.06, 0.16], [8.93, 0.04, 0.1], [13.3, 0.02, 0.06]],
});

// prettier-ignore
export const bell = struck({
  seat: 0.35,
  knock: [4500, 0.04],
  release: 4,
  overtones: () => [[1, 0.6, 1.7], [1.006, 0.28, 1.9], [2, 0.16, 1.2], [2.012, 0.1, 1], [3.01, 0.08, 0.8], [4.17, 0.06, 0.5], [5.43, 0.05, 0.4], [8.2, 0.03, 0.3], [12.6, 0.02, 0.2], [18.1, 0.012, 0.14], [27.4, 0.008, 0.1]],
});

interface Sustained {
  readonly seats: readonly number[];
  /** The level of a harmonic, given its number and its hertz. */
  readonly spectrum: (n: number, hertz: number) => number;
  readonly attack: number;
  readonly release: number;
  /** As shares of the note's hertz: the depth of vibrato, and how far a player may be out of tune. */
  readonly vibrato: number;
  readonly mistuning: number;
  /** The noise of the breath or bow: its hertz and level. */
  readonly breath: readonly [hertz: number, level: number];
}

const WAVE_SAMPLES = 4096;
/** Pitch and level are worked out once in this many samples. */
const BLOCK = 32;

/** One cycle, with a root mean square of a half, and its first sample again at the end. */
function waveOf(hertz: number, spectrum: Sustained['spectrum']): Signal {
  const wave = new Float32Array(WAVE_SAMPLES + 1);
  const levels = harmonics(Math.floor(HIGHEST_HERTZ / hertz)).map((n) => spectrum(n, n * hertz));
  const size = Math.SQRT2 * Math.hypot(...levels);
  levels.forEach((level, i) => {
    const speed = (TAU * (i + 1)) / WAVE_SAMPLES;
    // Phases that differ keep the wave from being one sharp spike.
    for (let at = 0; at < wave.length; at++)
      wave[at] += (level / size) * Math.sin(speed * at + i * i);
  });
  return wave;
}

/** One cycle is played over and over. The tone brightens as the note swells. */
function sustained({
  seats,
  spectrum,
  attack,
  release,
  vibrato,
  mistuning,
  breath,
}: Sustained): Instrument {
  const waves = new Map<number, Signal>();
  let noise: Signal | undefined;
  const play: Play = (pitch, seconds, touch, random) => {
    if (!waves.has(pitch)) waves.set(pitch, waveOf(hertzOf(pitch), spectrum));
    const wave = waves.get(pitch)!;
    const air = (noise ??= breathOf(...breath));
    const step =
      (hertzOf(pitch) * (1 + mistuning * (2 * random() - 1)) * WAVE_SAMPLES) / SAMPLE_RATE;
    const [quiver, drift] = [TAU * (4.6 + random()), TAU * random()];
    const note = new Float32Array(samplesIn(seconds + release));
    let [phase, last, level] = [WAVE_SAMPLES * random(), 0, 0];
    let inAir = Math.floor(air.length * random());
    for (let first = 0; first < note.length; first += BLOCK) {
      const time = first / SAMPLE_RATE;
      const shake = smooth(0.1, 0.7, time) * Math.sin(quiver * time + drift + Math.sin(time * 1.3));
      const speed = step * (1 + vibrato * shake + 0.4 * mistuning * Math.sin(time * 1.7 + drift));
      const arch = 0.8 + 0.2 * Math.sin((Math.PI * time) / (seconds + release));
      const swell = smooth(0, attack, time) * smooth(seconds + release, seconds, time) * arch;
      const rise = (swell * (1 + 18 * vibrato * shake) - level) / BLOCK;
      const pull = 0.08 + 0.85 * swell * touch;
      for (let index = first; index < first + BLOCK && index < note.length; index++) {
        phase += speed;
        if (phase >= WAVE_SAMPLES) phase -= WAVE_SAMPLES;
        if (++inAir >= air.length) inAir = 0;
        const at = phase | 0;
        last += pull * (wave[at] + (wave[at + 1] - wave[at]) * (phase - at) - last);
        level += rise;
        note[index] = level * (last + air[inAir]);
      }
    }
    return note;
  };
  return { play, seats, lead: attack / 3 };
}

function breathOf(hertz: number, level: number): Signal {
  const random = seeded(hertz);
  return withPeak(
    bandPass(
      render(7, () => random() * 2 - 1),
      hertz,
      hertz,
    ),
    level,
  );
}

/** A resonance of a body or a throat. */
const formant = (hertz: number, middle: number, width: number): number =>
  1 / (1 + ((hertz - middle) / width) ** 2);

export const strings = sustained({
  seats: [-0.85, -0.3, 0.3, 0.85],
  spectrum: (n, hertz) =>
    (0.6 + formant(hertz, 420, 250) + 0.4 * formant(hertz, 2500, 900)) /
    n ** 1.25 /
    (1 + hertz / 5000),
  attack: 0.9,
  release: 1.1,
  vibrato: 0.0028,
  mistuning: 0.003,
  breath: [5000, 0.012],
});

export const cello = sustained({
  seats: [0.4],
  spectrum: (n, hertz) =>
    (0.35 +
      formant(hertz, 220, 90) +
      0.8 * formant(hertz, 580, 160) +
      0.6 * formant(hertz, 1500, 400)) /
    n ** 1.1 /
    (1 + hertz / 3500),
  attack: 0.22,
  release: 0.3,
  vibrato: 0.006,
  mistuning: 0.001,
  breath: [3500, 0.02],
});

export const flute = sustained({
  seats: [0.1],
  spectrum: (n) => 1 / n ** 2.3,
  attack: 0.11,
  release: 0.2,
  vibrato: 0.004,
  mistuning: 0.0008,
  breath: [3200, 0.035],
});

export const clarinet = sustained({
  seats: [0.2],
  spectrum: (n, hertz) =>
    (n % 2 === 1 ? 1 : Math.min(0.7, hertz / 9000)) / n / (1 + (hertz / 2200) ** 2),
  attack: 0.09,
  release: 0.16,
  vibrato: 0.0008,
  mistuning: 0.0008,
  breath: [2800, 0.025],
});

/** Voices on "oo". */
export const choir = sustained({
  seats: [-0.7, 0, 0.7],
  spectrum: (n, hertz) =>
    (formant(hertz, 340, 140) +
      0.4 * formant(hertz, 760, 120) +
      0.05 * formant(hertz, 2700, 350) +
      0.004) /
    n ** 0.7,
  attack: 1.5,
  release: 1.7,
  vibrato: 0.004,
  mistuning: 0.0035,
  breath: [6500, 0.016],
});
