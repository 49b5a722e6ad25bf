import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EFFECTS } from '../../assets/scripts/sounds';
import { EXAMPLE_MP3S, EXAMPLE_WAVS } from '../../assets/scripts/sounds/example';
import { SOUND_FILES } from '../../assets/scripts/sounds/files';
import { AMBIENCES, SOURCES } from '../../assets/scripts/sounds/surroundings';
import { pitch } from '../../assets/scripts/synth/instruments';
import { loopMp3 } from '../../assets/scripts/synth/mp3';
import { render } from '../../assets/scripts/synth/signal';
import { cutLoop } from '../../src/engine/hearing/built-in-loops';
import { readSoundFacts } from '../../src/engine/map/sound-files';
import { KINDS } from '../../src/engine/things/registry';
import {
  decode,
  differenceOf,
  effectOf,
  fileOf,
  likeness,
  loopOf,
  peakOf,
  RATE,
  seamBend,
  trebleOf,
} from './listening';

const ONE_SHOTS = Object.keys(EFFECTS);
const LOOPS = Object.keys({ ...SOURCES, ...AMBIENCES });

describe.each(ONE_SHOTS)('%s', async (name) => {
  const samples = await effectOf(name);

  it('is short and mono', () => {
    expect(readSoundFacts(fileOf(name))).toMatchObject({ channels: 1 });
    expect(samples.length / RATE).toBeLessThan(/^(step-|bump|jump|land)/.test(name) ? 0.5 : 3);
  });

  it('is audible and does not clip', () => {
    expect(peakOf(samples)).toBeGreaterThan(0.2);
    expect(peakOf(samples)).toBeLessThan(0.9);
  });

  it('starts and ends at silence', () => {
    expect(peakOf([...samples.slice(0, 2), ...samples.slice(-20)])).toBeLessThan(0.002);
  });
});

describe.each(LOOPS)('%s', async (name) => {
  const channels = await loopOf(name);

  it('is audible and soft', () => {
    expect(peakOf(channels.map(peakOf))).toBeGreaterThan(0.1);
    expect(peakOf(channels.map(peakOf))).toBeLessThan(0.5);
  });

  it('bends no more sharply at its seam than just beside it', () => {
    expect(peakOf(channels.map(seamBend))).toBeLessThanOrEqual(1.2);
  });
});

it.each([...ONE_SHOTS, ...LOOPS])(
  '%s is what its script makes',
  { tags: 'proof' },
  async (name) => {
    expect(await differenceOf(SOUND_FILES[name](), fileOf(name))).toBeLessThan(0.001);
  },
);

it("the example's sounds are what their scripts make", { tags: 'proof' }, async () => {
  const read = (file: string) => readFileSync(`maps/own-sounds/${file}`);
  for (const [name, make] of Object.entries(EXAMPLE_MP3S)) {
    expect(await differenceOf(make(), read(`${name}.mp3`))).toBeLessThan(0.001);
  }
  expect(read('rain.wav').equals(EXAMPLE_WAVS.rain())).toBe(true);
});

it.each(Object.keys(AMBIENCES))('fits 16 seconds of %s, in stereo, in 200 kB', async (name) => {
  const [left, right] = await loopOf(name);
  expect(left.length / RATE).toBe(16);
  expect(likeness(left, right)).toBeLessThan(0.8);
  expect(fileOf(name).length).toBeLessThanOrEqual(200_000);
});

it.each(['ambience-garden', 'ambience-night', 'loop-fire', 'loop-water', 'step-gravel-1'])(
  '%s has treble',
  async (name) => expect(trebleOf(await effectOf(name))).toBeGreaterThan(-40),
);

it.each([0, 529, 1105, 2257])(
  'a loop joins up where a decoder drops %d samples',
  async (dropped) => {
    const tone = render(2, (time) => 0.4 * Math.sin(2 * Math.PI * 330.5 * time));
    const [decoded] = await decode(loopMp3([tone], 96));
    const loop = cutLoop(decoded.subarray(dropped), RATE);
    expect(loop).toHaveLength(tone.length);
    expect(seamBend(loop)).toBeLessThanOrEqual(1.2);
  },
);

it('has a script for every file, and all fit in 10 MB', () => {
  const names = Object.keys(SOUND_FILES);
  expect(readdirSync('assets/sounds').sort()).toEqual(names.map((name) => `${name}.mp3`).sort());
  expect(names.reduce((sum, name) => sum + fileOf(name).length, 0)).toBeLessThan(10e6);
});

it('tunes the scale to concert pitch, above and below its first note', () => {
  expect([-10, -3, 4, 11].map((step) => Math.round(pitch(step)))).toEqual([110, 220, 440, 880]);
});

it('has a sound for every event that a kind can emit, and for the interface', () => {
  const emitted = [...KINDS.values()].flatMap((kind) => kind.sounds ?? []);
  const wanted = [...emitted, 'ui-move', 'ui-select', 'hint', 'rewind'];
  expect(wanted.filter((name) => !ONE_SHOTS.includes(name))).toEqual([]);
});

it('has no two sounds alike, even at different volumes', async () => {
  const sounds: Float32Array[] = [];
  for (const name of ONE_SHOTS) sounds.push(await effectOf(name));
  const alike = ONE_SHOTS.flatMap((name, a) =>
    ONE_SHOTS.slice(0, a)
      .filter((_, b) => likeness(sounds[a], sounds[b]) > 0.9)
      .map((other) => [name, other]),
  );
  expect(alike).toEqual([]);
});
