import { describe, expect, it } from 'vitest';
import { randomFor } from '../../assets/scripts/sounds';
import { SCORES } from '../../assets/scripts/sounds/scores';
import { hertzOf } from '../../assets/scripts/synth/orchestra';
import { reverberant } from '../../assets/scripts/synth/reverb';
import { KINDS } from '../../src/engine/things/registry';
import { readAsset } from './helpers';
import { decibels, levelsOf, loudnessOf, peakOf, samplesOf, seamBend } from './listening';

/** Each effect's loudest twentieth of a second. */
const EFFECTS = [...KINDS.values()]
  .flatMap((kind) => kind.sounds ?? [])
  .map((name) => peakOf(levelsOf(samplesOf(readAsset(`sounds/${name}.wav`)), 1102)));

describe.each(['score-house', 'score-cellars', 'score-observatory'])('%s', (name) => {
  const file = readAsset(`sounds/${name}.wav`);
  const rate = file.readUInt32LE(24);
  const samples = samplesOf(file);

  it('fits 40 to 60 seconds in 700 kB', () => {
    expect(samples.length / rate).toBeGreaterThanOrEqual(40);
    expect(samples.length / rate).toBeLessThanOrEqual(60);
    expect(file.length).toBeLessThanOrEqual(700_000);
  });

  it('peaks below any effect, and never falls silent', () => {
    expect(peakOf(samples)).toBeLessThan(0.2);
    expect(Math.min(...levelsOf(samples, rate / 2))).toBeGreaterThan(0.004);
  });

  it('is 6 dB softer than the softest effect, and 12 dB softer than most', () => {
    const margins = EFFECTS.map((level) => decibels(level, loudnessOf(samples)));
    margins.sort((a, b) => a - b);
    expect(margins[0]).toBeGreaterThan(6);
    expect(margins[margins.length >> 1]).toBeGreaterThan(12);
  });

  it('has no click at its seam, even when resampled against silence', () => {
    expect(seamBend(samples)).toBeLessThanOrEqual(1.2);
    expect(peakOf([...samples.slice(-2), ...samples.slice(0, 2)])).toBeLessThan(0.003);
  });

  it('keeps its level across its seam', () => {
    const [before, after] = [samples.slice(-rate / 10), samples.slice(0, rate / 10)];
    expect(Math.abs(decibels(loudnessOf(after), loudnessOf(before)))).toBeLessThan(3);
  });

  it('is what its script makes', { timeout: 60_000 }, () => {
    const remade = [...SCORES[name](randomFor(name))];
    expect(remade).toHaveLength(samples.length);
    expect(peakOf(remade.map((sample, index) => sample - samples[index]))).toBeLessThan(0.001);
  });
});

it('reads notes at concert pitch', () => {
  const hertz = ['A4', 'C4', 'F#5', 'B1'].map((note) => Math.round(hertzOf(note)));
  expect(hertz).toEqual([440, 262, 740, 62]);
});

it('carries the echo of a last sample round to the start', () => {
  const clapAt = (index: number) => [
    ...reverberant(new Float32Array(16_000).fill(1, index, index + 1), 1, 1),
  ];
  const [wrapped, plain] = [clapAt(15_999).slice(0, 4000), clapAt(0).slice(1, 4001)];
  expect(peakOf(wrapped)).toBeGreaterThan(0.05);
  expect(peakOf(wrapped.map((sample, index) => sample - plain[index]))).toBeLessThan(1e-5);
});
