import { expect, test } from 'vitest';
import { render } from '../../assets/scripts/synth/signal';
import { wav } from '../../assets/scripts/synth/wav';
import { readLink } from '../../src/engine/share/link';
import { folderWith, PNG, roomcast } from './support';

const WAV = Buffer.from(wav(render(1, (time) => Math.sin(5000 * time * time) / 4)));
const MAP = '{\n  "sounds": {\n    "mine": "a.wav"\n  },\n  "music": "mine",\n  "grid": ["..."]\n}';

const slowed = Buffer.from(WAV);
slowed.writeUInt32LE(49, 24);

test.each([
  ['is missing', {}, /no such file/i],
  ['is a picture', { 'a.wav': PNG }, /not an MP3, WAV or Ogg/],
  ['is cut short', { 'a.wav': WAV.subarray(0, 9000) }, /damaged or cut short/],
  ['is too long', { 'a.wav': slowed }, /lasts 15 minutes, over the limit of 8/],
  ['is too large', { 'a.wav': Buffer.concat([WAV, Buffer.alloc(16 * 2 ** 20)]) }, /16 MB/],
])('check points at a sound that %s', async (_, files, reason) => {
  const file = folderWith({ 'a.json': MAP, ...files })('a.json');
  const [{ problems }] = (await roomcast('check', file, '--json')).json();
  expect(problems).toMatchObject([{ line: 3, column: 13, message: expect.stringMatching(reason) }]);
  expect(problems[0].message).toContain('The sound "a.wav"');
});

test('a link holds a sound as it is, and warns of its length', async () => {
  const file = folderWith({ 'a.json': MAP, 'a.wav': WAV })('a.json');
  const { out, err } = await roomcast('link', file);
  const { sounds } = JSON.parse((await readLink(out.trim().split('#/v1/')[1])).map);
  expect(sounds.mine).toBe(`data:audio/wav;base64,${WAV.toString('base64')}`);
  expect(err).toMatch(/export/);
});

test('the example with its own sounds is clean, and can be finished', async () => {
  const file = 'maps/own-sounds/own-sounds.json';
  expect((await roomcast('check', file, '--json')).json()[0].problems).toEqual([]);
  expect((await roomcast('solve', file, '--json')).json().verdict).toBe('solved');
});
