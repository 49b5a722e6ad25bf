import { MPEGDecoder } from 'mpg123-decoder';
import { cutLoop } from '../../src/engine/hearing/built-in-loops';
import { readAsset } from './helpers';

export const RATE = 44_100;

const decoder = new MPEGDecoder();
await decoder.ready;

/** The left and right channels of an MP3. They are alike if it is mono. */
export async function decode(file: Uint8Array): Promise<Float32Array[]> {
  await decoder.reset();
  const { channelData, sampleRate, errors } = decoder.decode(file);
  if (errors.length > 0 || sampleRate !== RATE) throw new Error('Not a whole MP3 at 44.1 kHz.');
  return channelData;
}

export const fileOf = (name: string) => readAsset(`sounds/${name}.mp3`);

export const effectOf = async (name: string) => (await decode(fileOf(name)))[0];

/** As the page plays it. */
export const loopOf = async (name: string) =>
  (await decode(fileOf(name))).map((channel) => cutLoop(channel, RATE));

/** The greatest difference between what two files decode to. */
export async function differenceOf(a: Uint8Array, b: Uint8Array): Promise<number> {
  const [first, second] = [await decode(a), await decode(b)];
  if (first[0].length !== second[0].length) return Infinity;
  const differences = first.map((channel, ear) =>
    channel.map((sample, i) => sample - second[ear][i]),
  );
  return peakOf(differences.map(peakOf));
}

export function peakOf(samples: ArrayLike<number>): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  return peak;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0, length = Math.min(a.length, b.length); i < length; i++) sum += a[i] * b[i];
  return sum;
}

export const loudnessOf = (samples: Float32Array) =>
  Math.sqrt(dot(samples, samples) / samples.length);

/** From 0 for unrelated sounds to 1 for the same sound at any volume. */
export const likeness = (a: Float32Array, b: Float32Array) =>
  Math.abs(dot(a, b)) / Math.sqrt(dot(a, a) * dot(b, b));

/** The loudness of each stretch of `size` samples. */
export const levelsOf = (samples: Float32Array, size: number): number[] =>
  Array.from({ length: Math.floor(samples.length / size) }, (_, index) =>
    loudnessOf(samples.subarray(index * size, (index + 1) * size)),
  );

export const decibels = (level: number, over: number): number => 20 * Math.log10(level / over);

/** In decibels, how much of a sound lies above 8 kHz: what a steep high-pass leaves of it. */
export function trebleOf(samples: Float32Array): number {
  const cos = Math.cos((2 * Math.PI * 8000) / RATE);
  const alpha = Math.sqrt((1 - cos * cos) / 2);
  const [gain, first, second] = [(1 + cos) / 2, 2 * cos, alpha - 1].map((by) => by / (1 + alpha));
  const high = samples.slice();
  for (let pass = 0; pass < 4; pass++) {
    for (let i = 0, x1 = 0, x2 = 0, y1 = 0, y2 = 0; i < high.length; i++) {
      const y = gain * (high[i] - 2 * x1 + x2) + second * y2 + first * y1;
      x2 = x1;
      x1 = high[i];
      y2 = y1;
      y1 = high[i] = y;
    }
  }
  return decibels(loudnessOf(high), loudnessOf(samples));
}

/** How sharply a loop bends at its seam, over the sharpest bend just beside it. */
export function seamBend(samples: Float32Array): number {
  const joined = [...samples.slice(-200), ...samples.slice(0, 200)];
  const bends = joined.slice(2).map((next, index) => next - 2 * joined[index + 1] + joined[index]);
  const seam = bends.splice(198, 2);
  return peakOf(seam) === 0 ? 0 : peakOf(seam) / peakOf(bends);
}
