import { TAU } from '../numbers';
import { SAMPLE_RATE, type Signal } from './signal';

/** Takes 12 dB an octave off everything above `hertz`. */
export function lowPass(signal: Signal, hertz: number): Signal {
  const pull = 1 - Math.exp((-TAU * hertz) / SAMPLE_RATE);
  let first = 0;
  let second = 0;
  return signal.map((sample) => {
    first += pull * (sample - first);
    second += pull * (first - second);
    return second;
  });
}

/** A resonator that keeps about `width` hertz around `hertz`. Its gain is arbitrary. */
export function bandPass(signal: Signal, hertz: number, width: number): Signal {
  const radius = Math.exp((-Math.PI * width) / SAMPLE_RATE);
  const feedback = 2 * radius * Math.cos((TAU * hertz) / SAMPLE_RATE);
  let last = 0;
  let beforeLast = 0;
  return signal.map((sample) => {
    const next = sample + feedback * last - radius * radius * beforeLast;
    const output = next - beforeLast;
    beforeLast = last;
    last = next;
    return output;
  });
}
