import { describe, expect, it } from 'vitest';
import { SOUND_FILES } from '../../assets/scripts/sounds/files';
import { figure, hertzOf, pitchOf, tune } from '../../assets/scripts/synth/notation';
import { addHall } from '../../assets/scripts/synth/reverb';
import { KINDS } from '../../src/engine/things/registry';
import { BUILT_IN_SOUNDS } from '../../src/engine/world/built-in-sounds';
import {
  decibels,
  differenceOf,
  effectOf,
  fileOf,
  levelsOf,
  likeness,
  loopOf,
  loudnessOf,
  peakOf,
  RATE,
  seamBend,
  trebleOf,
} from './listening';

/** Each effect's loudest twentieth of a second. */
const EFFECTS: number[] = [];
for (const name of [...KINDS.values()].flatMap((kind) => kind.sounds ?? [])) {
  EFFECTS.push(peakOf(levelsOf(await effectOf(name), RATE / 20)));
}

describe.each(BUILT_IN_SOUNDS.music.slice(1).map((name) => `score-${name}`))('%s', async (name) => {
  const channels = await loopOf(name);
  const [left, right] = channels;

  it('fits over two minutes in 2.5 MB', () => {
    expect(left.length / RATE).toBeGreaterThan(120);
    expect(fileOf(name).length).toBeLessThanOrEqual(2_500_000);
  });

  it('is stereo, but loses little when it is played as mono', () => {
    expect(likeness(left, right)).toBeLessThan(0.8);
    const mono = left.map((sample, index) => (sample + right[index]) / 2);
    expect(decibels(loudnessOf(mono), loudnessOf(left))).toBeGreaterThan(-3);
  });

  it('has treble', () => {
    expect(trebleOf(left)).toBeGreaterThan(-50);
  });

  it('does not repeat any five seconds of itself', () => {
    const count = Math.floor(left.length / RATE / 5);
    // The rise and fall of each stretch, twenty times a second.
    const outlines = Array.from({ length: count }, (_, index) => {
      const levels = levelsOf(left.subarray(index * 5 * RATE, (index + 1) * 5 * RATE), RATE / 20);
      return Float32Array.from(levels.slice(1), (level, i) => level - levels[i]);
    });
    const pairs = outlines.flatMap((a, index) =>
      outlines.slice(0, index).map((b) => likeness(a, b)),
    );
    expect(Math.max(...pairs)).toBeLessThan(0.8);
  });

  it('peaks below any effect, and never falls silent', () => {
    for (const samples of channels) {
      expect(peakOf(samples)).toBeLessThan(0.2);
      expect(Math.min(...levelsOf(samples, RATE / 2))).toBeGreaterThan(0.004);
    }
  });

  it('is 6 dB softer than the softest effect, and 12 dB softer than most', () => {
    const loudness = Math.max(...channels.map(loudnessOf));
    const margins = EFFECTS.map((level) => decibels(level, loudness)).sort((a, b) => a - b);
    expect(margins[0]).toBeGreaterThan(6);
    expect(margins[margins.length >> 1]).toBeGreaterThan(12);
  });

  it('has no click at its seam, and keeps its level across it', () => {
    for (const samples of channels) {
      expect(seamBend(samples)).toBeLessThanOrEqual(1.2);
      const [before, after] = [samples.slice(-RATE / 10), samples.slice(0, RATE / 10)];
      expect(Math.abs(decibels(loudnessOf(after), loudnessOf(before)))).toBeLessThan(3);
    }
  });

  it('is what its script makes', { tags: 'proof', timeout: 180_000 }, async () => {
    expect(await differenceOf(SOUND_FILES[name](), fileOf(name))).toBeLessThan(0.001);
  });
});

it('reads notes at concert pitch', () => {
  const hertz = ['A4', 'C4', 'F#5', 'B1', 'Bb3'].map((note) => Math.round(hertzOf(pitchOf(note))));
  expect(hertz).toEqual([440, 262, 740, 62, 233]);
});

it('holds a note over a bar line, and refuses a tune of the wrong length', () => {
  expect(tune('. C4 | - E4')(['C', 'C'])).toEqual([
    { pitch: 60, start: 0.5, length: 1 },
    { pitch: 64, start: 1.5, length: 0.5 },
  ]);
  expect(() => tune('C4')(['C', 'C'])).toThrow('needs 2 bars');
});

it('voices each chord over its bass', () => {
  const pitches = figure('0+1+2+3', 'F#3')(['D/F#', 'Gm6']).map(({ pitch }) => pitch);
  expect(pitches).toEqual(['F#2', 'F#3', 'A3', 'D4', 'G2', 'G3', 'Bb3', 'D4'].map(pitchOf));
});

it('carries the echo of a last sample round to the start', () => {
  const clapAt = (index: number) => {
    const ring = [
      new Float32Array(3 * RATE).fill(1, index, index + 1),
      new Float32Array(3 * RATE),
    ] as const;
    addHall(ring, 1, 1);
    return ring[0];
  };
  const [wrapped, plain] = [clapAt(3 * RATE - 1).slice(0, RATE), clapAt(0).slice(1, RATE + 1)];
  expect(peakOf(wrapped)).toBeGreaterThan(0.01);
  expect(peakOf(wrapped.map((sample, index) => sample - plain[index]))).toBeLessThan(1e-5);
});
