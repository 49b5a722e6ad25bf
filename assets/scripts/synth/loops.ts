// Sounds whose end runs into their start.
import { TAU, type Random } from '../numbers';
import { bandPass, lowPass } from './filters';
import { mixDown, render, withPeak, type Layer, type Signal } from './signal';

/** Mixes round a ring: whatever rings on past the end is heard at the start. */
export function loop(seconds: number, peak: number, layers: readonly Layer[]): Signal {
  const ring = render(seconds, () => 0);
  mixDown(layers).forEach((sample, index) => (ring[index % ring.length] += sample));
  return withPeak(ring, peak);
}

/** Filters a loop as it sounds on its second time round, once the filter has settled. */
const settled = (signal: Signal, filter: (signal: Signal) => Signal): Signal =>
  filter(Float32Array.from([...signal, ...signal])).slice(signal.length);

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

/** The same loop at half the sample rate. */
export const halved = (signal: Signal): Signal =>
  settled(signal, (full) => lowPass(full, 4500)).filter((_, index) => index % 2 === 0);
