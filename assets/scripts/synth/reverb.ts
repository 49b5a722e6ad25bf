import { SAMPLE_RATE, samplesIn, type Signal, type Stereo } from './signal';

/** In samples. They are primes, so that their echoes never line up. */
const DELAYS = [1123, 1361, 1637, 1949, 2269, 2609, 2971, 3371, 3767, 4201, 4657, 5147];
const DIFFUSERS = [
  [149, 379, 587],
  [173, 347, 631],
];
/** How much of its treble an echo keeps each time round. */
const BRIGHTNESS = 0.72;

/** Smears each click into many, and leaves the tone as it is. */
function allPass(signal: Signal, delay: number): void {
  const line = new Float32Array(delay);
  for (let index = 0, at = 0; index < signal.length; index++) {
    const fed = signal[index] + 0.65 * line[at];
    signal[index] = line[at] - 0.65 * fed;
    line[at] = fed;
    if (++at === delay) at = 0;
  }
}

/**
 * Adds to a loop a hall that takes `seconds` to fall by 60 dB: delay lines that each feed all the
 * others, half of them for each ear. The loop's end goes through first, so its tail is in the start.
 */
export function addHall(ring: Stereo, seconds: number, wet: number): void {
  const runUp = Math.min(ring[0].length, samplesIn(2 * seconds));
  const [left, right] = ring.map((channel, ear) => {
    const input = new Float32Array(runUp + channel.length);
    input.set(channel.subarray(-runUp));
    input.set(channel, runUp);
    for (const delay of DIFFUSERS[ear]) allPass(input, delay);
    return input;
  });
  const count = DELAYS.length;
  const lines = DELAYS.map((delay) => new Float32Array(delay));
  const gains = Float64Array.from(
    DELAYS,
    (delay) => 10 ** ((-3 * delay) / (seconds * SAMPLE_RATE)),
  );
  const echoes = new Float64Array(count);
  const places = new Int32Array(count);
  for (let index = 0; index < left.length; index++) {
    let sum = 0;
    for (let i = 0; i < count; i++) {
      sum += echoes[i] += BRIGHTNESS * (gains[i] * lines[i][places[i]] - echoes[i]);
    }
    let toLeft = 0;
    let toRight = 0;
    for (let i = 0; i < count; i++) {
      lines[i][places[i]] = (i & 1 ? right : left)[index] + echoes[i] - (2 * sum) / count;
      if (++places[i] === lines[i].length) places[i] = 0;
      const echo = i & 2 ? -echoes[i] : echoes[i];
      if (i & 1) toRight += echo;
      else toLeft += echo;
    }
    if (index < runUp) continue;
    ring[0][index - runUp] += (wet * toLeft) / count;
    ring[1][index - runUp] += (wet * toRight) / count;
  }
}
