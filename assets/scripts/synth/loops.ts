// Sounds whose end runs into their start.
import { TAU, type Random } from '../numbers';
import { bandPass, lowPass } from './filters';
import {
  mixDown,
  panned,
  peakOf,
  render,
  samplesIn,
  withPeak,
  type Layer,
  type Signal,
  type Stereo,
} from './signal';

/** Mixes round a ring: whatever rings on past the end is heard at the start. */
function mixRound(seconds: number, layers: readonly Layer[]): Signal {
  const ring = new Float32Array(samplesIn(seconds));
  mixDown(layers).forEach((sample, index) => (ring[index % ring.length] += sample));
  return ring;
}

export const loop = (seconds: number, peak: number, layers: readonly Layer[]): Signal =>
  withPeak(mixRound(seconds, layers), peak);

/** Each ear gets its own take of the `bed`, so that it lies all round. Each event has one place. */
export function stereoLoop(
  seconds: number,
  peak: number,
  bed: () => Layer[],
  events: readonly Layer[],
  random: Random,
): Stereo {
  const gains = events.map(() => panned(1.8 * random() - 0.9));
  const [left, right] = [0, 1].map((ear) =>
    mixRound(seconds, [
      ...bed(),
      ...events.map(([signal, level, start], i): Layer => [signal, level * gains[i][ear], start]),
    ]),
  );
  const gain = peak / Math.max(peakOf(left), peakOf(right));
  return [left.map((sample) => sample * gain), right.map((sample) => sample * gain)];
}

/** Filters a loop after a run-up through its own end, so that the filter has settled. */
function settled(signal: Signal, filter: (signal: Signal) => Signal): Signal {
  const runUp = samplesIn(0.5);
  const longer = new Float32Array(runUp + signal.length);
  longer.set(signal.subarray(-runUp));
  longer.set(signal, runUp);
  return filter(longer).slice(runUp);
}

/** Steady noise about `hertz`, whose level follows `swell` through one loop, from 0 to 1. */
export const wash = (
  seconds: number,
  hertz: number,
  width: number,
  random: Random,
  swell: (phase: number) => number = () => 1,
): Signal =>
  settled(
    render(seconds, (time) => (random() * 2 - 1) * swell(time / seconds)),
    (noise) => lowPass(bandPass(noise, hertz, width), hertz * 2),
  );

/** A tone, retuned a hair so that a whole number of its waves fits the loop. */
export const drone = (seconds: number, hertz: number): Signal =>
  render(seconds, (time) => Math.sin((TAU * Math.round(hertz * seconds) * time) / seconds));
