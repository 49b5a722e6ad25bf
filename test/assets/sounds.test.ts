import { describe, expect, it } from 'vitest';
import { randomFor, SOUNDS } from '../../assets/scripts/sounds';
import { LONG_LOOPS } from '../../assets/scripts/sounds/surroundings';
import { pitch } from '../../assets/scripts/synth/instruments';
import { wav } from '../../assets/scripts/synth/wav';
import { KINDS } from '../../src/engine/things/registry';
import { FOOTSTEPS } from '../../src/engine/world/built-in-materials';
import { readAsset } from './helpers';
import { peakOf, samplesOf, seamBend } from './listening';

const STEPS = FOOTSTEPS.flatMap((kind) => [`step-${kind}-1`, `step-${kind}-2`]);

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
    expect(seamBend(samples)).toBeLessThanOrEqual(1.2);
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

it('has a sound for every event that a kind can emit, and for the interface', () => {
  const emitted = [...KINDS.values()].flatMap((kind) => kind.sounds ?? []);
  const wanted = [...emitted, 'ui-move', 'ui-select', 'hint', 'rewind'];
  expect(wanted.filter((name) => !ONE_SHOTS.includes(name))).toEqual([]);
});

it('has no two sounds alike, even at different volumes', () => {
  const shapes = ONE_SHOTS.map((name) => {
    const samples = samplesOf(readAsset(`sounds/${name}.wav`));
    const size = Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0));
    return samples.map((sample) => sample / size);
  });
  const likeness = (a: number[], b: number[]) =>
    Math.abs(a.slice(0, b.length).reduce((sum, sample, index) => sum + sample * b[index], 0));
  const alike = ONE_SHOTS.flatMap((name, a) =>
    ONE_SHOTS.slice(0, a)
      .filter((_, b) => likeness(shapes[a], shapes[b]) > 0.9)
      .map((other) => [name, other]),
  );
  expect(alike).toEqual([]);
});
