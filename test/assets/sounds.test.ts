import { describe, expect, it } from 'vitest';
import { randomFor, SOUNDS } from '../../assets/scripts/sounds';
import { LONG_LOOPS } from '../../assets/scripts/sounds/surroundings';
import { pitch } from '../../assets/scripts/synth/instruments';
import { wav } from '../../assets/scripts/synth/wav';
import { FOOTSTEPS } from '../../src/engine/world/built-in-materials';
import { readAsset } from './helpers';

const HEADER_BYTES = 44;
const STEPS = FOOTSTEPS.flatMap((kind) => [`step-${kind}-1`, `step-${kind}-2`]);

const samplesOf = (file: Buffer): number[] =>
  Array.from(
    { length: (file.length - HEADER_BYTES) / 2 },
    (_, index) => file.readInt16LE(HEADER_BYTES + index * 2) / 0x8000,
  );

const peakOf = (samples: readonly number[]): number =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

const LOOPS = Object.keys(SOUNDS).filter((name) => name.startsWith('loop-'));
const ONE_SHOTS = Object.keys(SOUNDS).filter((name) => !LOOPS.includes(name));
const BODY = [...STEPS, 'bump', 'jump', 'land'];

describe.each(ONE_SHOTS)('%s', (name) => {
  const file = readAsset(`sounds/${name}.wav`);
  const samples = samplesOf(file);

  it('is a short, mono, 16-bit WAV at 22,050 Hz', () => {
    expect(file.toString('ascii', 8, 12)).toBe('WAVE');
    expect(file.readUInt16LE(22)).toBe(1);
    expect(file.readUInt32LE(24)).toBe(22_050);
    expect(file.readUInt16LE(34)).toBe(16);
    expect(samples.length / 22_050).toBeLessThan(BODY.includes(name) ? 0.5 : 3);
  });

  it('is audible and does not clip', () => {
    expect(peakOf(samples)).toBeGreaterThan(0.2);
    expect(peakOf(samples)).toBeLessThan(0.9);
  });

  it('starts and ends at silence', () => {
    expect(peakOf([...samples.slice(0, 2), ...samples.slice(-20)])).toBeLessThan(0.002);
  });

  it('is what its script makes', () => {
    const remade = samplesOf(Buffer.from(wav(SOUNDS[name](randomFor(name)))));
    expect(remade).toHaveLength(samples.length);
    expect(peakOf(remade.map((sample, index) => sample - samples[index]))).toBeLessThan(0.001);
  });
});

describe.each([...LOOPS, ...Object.keys(LONG_LOOPS)])('%s', (name) => {
  const samples = samplesOf(readAsset(`sounds/${name}.wav`));

  it('is audible and soft', () => {
    expect(peakOf(samples)).toBeGreaterThan(0.1);
    expect(peakOf(samples)).toBeLessThan(0.5);
  });

  it('bends no more sharply at its seam than just beside it', () => {
    const joined = [...samples.slice(-200), ...samples.slice(0, 200)];
    const bends = joined
      .slice(2)
      .map((next, index) => next - 2 * joined[index + 1] + joined[index]);
    const seam = bends.splice(198, 2);
    expect(peakOf(seam)).toBeLessThanOrEqual(1.2 * peakOf(bends));
  });
});

it.each(Object.keys(LONG_LOOPS))('fits 6 to 10 seconds of %s in 250 kB', (name) => {
  const file = readAsset(`sounds/${name}.wav`);
  const seconds = samplesOf(file).length / file.readUInt32LE(24);
  expect(seconds).toBeGreaterThanOrEqual(6);
  expect(seconds).toBeLessThanOrEqual(10);
  expect(file.length).toBeLessThanOrEqual(250_000);
});

it('tunes the scale to concert pitch, above and below its first note', () => {
  expect([-10, -3, 4, 11].map((step) => Math.round(pitch(step)))).toEqual([110, 220, 440, 880]);
});

it('has no two sounds alike', () => {
  const takes = ONE_SHOTS.map((name) => readAsset(`sounds/${name}.wav`).toString('base64'));
  expect(new Set(takes).size).toBe(ONE_SHOTS.length);
});
