// Tuned sounds. Everything is in D major, so that any two can sound together.
import { smooth, TAU } from '../numbers';
import { lowPass } from './filters';
import { mixDown, render, type Layer, type Signal } from './signal';

const D_ABOVE_MIDDLE_C = 293.665;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

/** Hertz of a step of the scale: 0 is D, 4 is A, and 7 is the next D. */
export function pitch(step: number): number {
  const octave = Math.floor(step / 7);
  return D_ABOVE_MIDDLE_C * 2 ** (octave + MAJOR_SCALE[step - octave * 7] / 12);
}

type Instrument = (step: number, decay: number) => Signal;

/** Overtones are multiples of the note, each with a level. Higher ones fade sooner. */
const struck =
  (attack: number, ...overtones: [multiple: number, level: number][]): Instrument =>
  (step, decay) => {
    const hertz = pitch(step);
    const audible = overtones.filter(([multiple]) => multiple * hertz < 18_000);
    return render(decay * 7, (time) => {
      let sum = 0;
      for (const [multiple, level] of audible) {
        const fade = Math.exp((-time * Math.sqrt(multiple)) / decay);
        sum += level * fade * Math.sin(TAU * hertz * multiple * time);
      }
      return sum * smooth(0, attack, time);
    });
  };

export const chime = struck(
  0.003,
  [1, 1],
  [1.003, 0.4],
  [2, 0.35],
  [3, 0.12],
  [4.2, 0.07],
  [6.8, 0.04],
  [9.6, 0.02],
);
export const tine = struck(0.002, [1, 1], [2, 0.08], [6.27, 0.1], [17.5, 0.03]);
export const comb = struck(0.002, [1, 1], [2, 0.14], [3, 0.16], [6.27, 0.08], [17.5, 0.025]);
export const woodBar = struck(0.003, [1, 1], [4, 0.2], [9.9, 0.04]);
export const pad = struck(0.25, [1, 1], [1.004, 0.7], [2, 0.3], [3, 0.1]);

/** Notes one after another, `gap` seconds apart. */
export const phrase = (play: Instrument, steps: number[], gap: number, decay: number): Signal =>
  mixDown(steps.map((step, index): Layer => [play(step, decay), 1, index * gap]));

/** Adds the soft echoes of a room. `size` is the time to the first, in seconds. */
export function echoed(signal: Signal, size: number): Signal {
  const dull = lowPass(signal, 2500);
  const echoes = [1, 1.7, 2.3, 3.4, 4.7, 6.1].map((at): Layer => [dull, 0.28 / at, at * size]);
  return mixDown([[signal, 1], ...echoes]);
}
