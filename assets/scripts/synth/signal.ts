import { smooth, type Random } from '../numbers';

export const SAMPLE_RATE = 22_050;

/** Mono samples, with full scale at -1 and 1. */
export type Signal = Float32Array;

export type Sound = (random: Random) => Signal;

/** Asks for each sample in order. Times are in seconds throughout. */
export const render = (seconds: number, sampleAt: (time: number) => number): Signal =>
  Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) =>
    sampleAt(index / SAMPLE_RATE),
  );

export function withPeak(signal: Signal, peak: number): Signal {
  const loudest = signal.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return loudest === 0 ? signal : signal.map((sample) => (sample * peak) / loudest);
}

export type Layer = readonly [signal: Signal, peak: number, start?: number];

export function mixDown(layers: readonly Layer[]): Signal {
  const placed = layers.map(([signal, peak, start = 0]) => ({
    samples: withPeak(signal, peak),
    offset: Math.round(start * SAMPLE_RATE),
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
    const sample = signal[Math.round(time * SAMPLE_RATE)] ?? 0;
    return sample * smooth(0, 0.002, time) * smooth(seconds, seconds * 0.7, time);
  });
  return withPeak(faded, peak);
}
