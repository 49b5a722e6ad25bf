import { describe, expect, it } from 'vitest';
import { randomFor, SOUNDS } from '../../assets/scripts/sounds';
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

describe.each([...STEPS, 'bump', 'jump', 'land'])('%s', (name) => {
  const file = readAsset(`sounds/${name}.wav`);
  const samples = samplesOf(file);

  it('is a short, mono, 16-bit WAV at 22,050 Hz', () => {
    expect(file.toString('ascii', 8, 12)).toBe('WAVE');
    expect(file.readUInt16LE(22)).toBe(1);
    expect(file.readUInt32LE(24)).toBe(22_050);
    expect(file.readUInt16LE(34)).toBe(16);
    expect(samples.length / 22_050).toBeLessThan(0.5);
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

it('has no two footsteps alike', () => {
  const takes = STEPS.map((name) => readAsset(`sounds/${name}.wav`).toString('base64'));
  expect(new Set(takes).size).toBe(STEPS.length);
});
