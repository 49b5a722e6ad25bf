// Plays a written piece into a ring of samples, so a note that outlasts it is heard at its start.
import { clamp, lerp, TAU, wrap, type Random } from '../numbers';
import { wordsOf, type Writing } from './notation';
import type { Instrument } from './orchestra';
import { addHall } from './reverb';
import { panned, samplesIn, type Signal, type Stereo } from './signal';

export type Part = readonly [instrument: Instrument, level: number, writing: Writing];

export interface Section {
  /** One for each bar. */
  readonly chords: string;
  /** How strongly it is played at its start and its end, from 0 to 1. */
  readonly dynamics: readonly [from: number, to: number];
  readonly parts: readonly Part[];
}

export interface Piece {
  readonly seconds: number;
  readonly sections: readonly Section[];
  readonly hall: readonly [seconds: number, wet: number];
  /** The root mean square of its samples. */
  readonly loudness: number;
}

/** The seconds before the first beat. So the seam lies in a held sound, and not at a note's start. */
const LEAD_IN = 0.7;
const PHRASE_BARS = 4;
/** In bars. Each phrase presses on in its middle, and lingers at its ends. */
const RUBATO = 0.035;

const withRubato = (bar: number): number => bar + RUBATO * Math.sin((TAU * bar) / PHRASE_BARS);

function mixIn(ring: Signal, note: Signal, start: number, gain: number): void {
  for (let index = 0, at = wrap(start, ring.length); index < note.length; index++) {
    ring[at] += gain * note[index];
    if (++at === ring.length) at = 0;
  }
}

/** No note is quite on time or as loud as the last, and a bar's first is leant on. */
export function perform({ seconds, sections, hall, loudness }: Piece, random: Random): Stereo {
  const ring: Stereo = [new Float32Array(samplesIn(seconds)), new Float32Array(samplesIn(seconds))];
  const barSeconds = seconds / sections.flatMap(({ chords }) => wordsOf(chords)).length;
  let firstBar = 0;
  for (const { chords, dynamics, parts } of sections) {
    const bars = wordsOf(chords);
    const timeAt = (bar: number): number => LEAD_IN + withRubato(firstBar + bar) * barSeconds;
    for (const [{ play, seats, lead }, level, writing] of parts) {
      for (const { pitch, start, length } of writing(bars)) {
        const stress = lerp(0.85, 1, random()) * (start % 1 === 0 ? 1 : 0.86);
        const touch = lerp(...dynamics, start / bars.length) * stress;
        for (const seat of seats) {
          const note = play(pitch, timeAt(start + length) - timeAt(start), touch, random);
          const at = samplesIn(timeAt(start) - lead + 0.018 * random());
          // Higher notes lie further to the right, as on a keyboard.
          panned(clamp(seat + (pitch - 64) / 60, -1, 1)).forEach((gain, ear) =>
            mixIn(ring[ear], note, at, (gain * level * touch) / Math.sqrt(seats.length)),
          );
        }
      }
    }
    firstBar += bars.length;
  }
  addHall(ring, ...hall);
  for (const channel of ring) {
    brighten(channel);
    setLoudness(channel, loudness);
  }
  return ring;
}

/** Lifts what is above about 4 kHz by up to 6 dB, as quiet music would otherwise sound dull. */
function brighten(channel: Signal): void {
  let low = 0;
  for (const sample of channel.subarray(-100)) low += 0.45 * (sample - low);
  for (let index = 0; index < channel.length; index++) {
    low += 0.45 * (channel[index] - low);
    channel[index] += 1.5 * (channel[index] - low);
  }
}

function setLoudness(channel: Signal, loudness: number): void {
  let power = 0;
  for (let index = 0; index < channel.length; index++) power += channel[index] ** 2;
  const gain = loudness / Math.sqrt(power / channel.length);
  for (let index = 0; index < channel.length; index++) channel[index] *= gain;
}
