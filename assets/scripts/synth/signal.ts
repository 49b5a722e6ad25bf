import { smooth, type Random } from '../numbers';

export const SAMPLE_RATE = 44_100;

/** Mono samples, with full scale at -1 and 1. */
export type Signal = Float32Array;

export type Stereo = readonly [left: Signal, right: Signal];

export type Sound<Samples = Signal> = (random: Random) => Samples;

export const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

/** The gain of each channel for a place from -1, which is left, to 1. */
export function panned(pan: number): [left: number, right: number] {
  const angle = ((pan + 1) * Math.PI) / 4;
  return [Math.cos(angle), Math.sin(angle)];
}

/** Asks for each sample in order. Times are in seconds throughout. */
export function render(seconds: number, sampleAt: (time: number) => number): Signal {
  const signal = new Float32Array(samplesIn(seconds));
  for (let index = 0; index < signal.length; index++) signal[index] = sampleAt(index / SAMPLE_RATE);
  return signal;
}

export const peakOf = (signal: Signal): number =>
  signal.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export function withPeak(signal: Signal, peak: number): Signal {
  const loudest = peakOf(signal);
  return loudest === 0 ? signal : signal.map((sample) => (sample * peak) / loudest);
}

export type Layer = readonly [signal: Signal, peak: number, start?: number];

export function mixDown(layers: readonly Layer[]): Signal {
  const placed = layers.map(([signal, peak, start = 0]) => ({
    samples: withPeak(signal, peak),
    offset: samplesIn(start),
  }));
  const end = Math.max(...placed.map(({ samples, offset }) => offset + samples.length));
  const mixed = new Float32Array(end);
  for (const { samples, offset } of placed) {
    samples.forEach((sample, index) => (mixed[offset + index] += sample));
  }
  return mixed;
}

/** Cuts a sound to length and eases both ends to silence, so that it never clicks. */
export function oneShot(signal: Signal, seconds: number, peak: number): Signal {
  const faded = render(seconds, (time) => {
    const sample = signal[samplesIn(time)] ?? 0;
    return sample * smooth(0, 0.002, time) * smooth(seconds, seconds * 0.7, time);
  });
  return withPeak(faded, peak);
}
