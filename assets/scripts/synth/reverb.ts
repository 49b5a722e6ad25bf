import { SCORE_RATE } from './orchestra';
import type { Signal } from './signal';

/** In samples. They are primes, so that their echoes never line up. */
const DELAYS = [241, 317, 389, 463, 569, 673, 787, 929];
/** How much of its treble an echo keeps each time round. */
const BRIGHTNESS = 0.8;

/**
 * Adds a hall that takes `seconds` to fall by 60 dB: delay lines that each feed all the others.
 * The loop goes through twice and the second time is kept, so the tail of its end is in its start.
 */
export function reverberant(ring: Signal, seconds: number, wet: number): Signal {
  const lines = DELAYS.map((delay) => ({
    samples: new Float32Array(delay),
    gain: 10 ** ((-3 * delay) / (seconds * SCORE_RATE)),
    echo: 0,
  }));
  const heard = new Float32Array(ring.length);
  for (let index = 0; index < 2 * ring.length; index++) {
    const dry = ring[index % ring.length];
    let sum = 0;
    for (const line of lines) {
      line.echo += BRIGHTNESS * (line.gain * line.samples[index % line.samples.length] - line.echo);
      sum += line.echo;
    }
    const mean = sum / lines.length;
    for (const { samples, echo } of lines) samples[index % samples.length] = dry + echo - 2 * mean;
    heard[index % ring.length] = dry + wet * mean;
  }
  return heard;
}
