// Instruments for the scores. They play straight into a ring of samples, so a note that outlasts
// the loop is heard at its start.
import { smooth, TAU, type Random } from '../numbers';
import type { Signal } from './signal';

/** The lowest rate that every browser must play. */
export const SCORE_RATE = 8000;
/** Overtones stop well short of half the rate, where a browser's resampling would colour them. */
const HIGHEST_HERTZ = 3400;

export interface Timbre {
  /** Multiples of the note, each with a level. Two close together beat, like a pair of strings. */
  readonly overtones: readonly (readonly [multiple: number, level: number])[];
  readonly seconds: number;
  readonly envelope: (time: number, multiple: number) => number;
}

/** Higher overtones fade sooner. */
export const struck = (attack: number, decay: number, overtones: Timbre['overtones']): Timbre => ({
  overtones,
  seconds: decay * 8,
  envelope: (time, multiple) =>
    smooth(0, attack, time) * Math.exp((-time * Math.sqrt(multiple)) / decay),
});

/** Dies away over the time that the next chord takes to swell. Higher overtones arrive later. */
export const bowed = (swell: number, hold: number, overtones: Timbre['overtones']): Timbre => ({
  overtones,
  seconds: hold + swell,
  envelope: (time, multiple) =>
    Math.sqrt(smooth(0, swell, time) ** (1 + multiple / 4) * smooth(hold + swell, hold, time)),
});

/** Hertz of a note such as `F#4`. */
export function hertzOf(note: string): number {
  const semitones = 'C D EF G A B'.indexOf(note[0]) + (note[1] === '#' ? 1 : 0);
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitones - 9) / 12);
}

interface Note {
  readonly hertz: number;
  readonly start: number;
  readonly level: number;
}

export function play(ring: Signal, timbre: Timbre, note: Note, random: Random): void {
  const first = Math.round(note.start * SCORE_RATE) + ring.length;
  for (const [multiple, level] of timbre.overtones) {
    if (multiple * note.hertz > HIGHEST_HERTZ) continue;
    const speed = TAU * multiple * note.hertz;
    const phase = TAU * random();
    for (let index = 0; index < timbre.seconds * SCORE_RATE; index++) {
      const time = index / SCORE_RATE;
      ring[(first + index) % ring.length] +=
        note.level * level * timbre.envelope(time, multiple) * Math.sin(speed * time + phase);
    }
  }
}
