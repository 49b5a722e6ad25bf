import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders';
import { wav } from '../../../assets/scripts/synth/wav';
import { DAMAGED_FILE } from '../../../src/engine/map/named-files';
import { readSoundFacts, soundFileFault } from '../../../src/engine/map/sound-files';

const tone = (samples: number) =>
  Float32Array.from({ length: samples }, (_, i) => Math.sin(i / 9) / 3);

function encoded(encoder, options) {
  encoder.configure(options);
  const channels = Array(options.channels).fill(tone(2 * options.sampleRate));
  return Buffer.concat([encoder.encode(channels).slice(), encoder.finalize()]);
}
const [mp3Encoder, oggEncoder] = [await createMp3Encoder(), await createOggEncoder()];
const mp3 = (rate, more) =>
  encoded(mp3Encoder, { sampleRate: rate, outputSampleRate: rate, ...more });

const MP3 = mp3(44_100, { channels: 2, bitrate: 128 });
const OGG = encoded(oggEncoder, { sampleRate: 48_000, channels: 2 });
const WAV = Buffer.from(wav(tone(88_200)));

function changed(file: Buffer, change: (copy: Buffer) => unknown) {
  const copy = Buffer.from(file);
  change(copy);
  return copy;
}
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
/** An ID3 tag whose picture happens to look like frames. */
const TAG = joined('ID3', [4, 0, 0, 0, 0, 64, 0], MP3.subarray(0, 8192));
const COUNTED = changed(MP3, (file) => {
  file.write('Info\0\0\0\x01', 36);
  file.writeUInt32BE(77, 44);
});

test.each([
  ['an MP3', MP3, 2],
  ['an MP3 of varying bit rate', mp3(48_000, { channels: 2, vbrQuality: 4 }), 2],
  ['an MP3 at 22 kHz', mp3(22_050, { channels: 1, bitrate: 32 }), 1],
  ['an MP3 at 8 kHz', mp3(8000, { channels: 1, bitrate: 8 }), 1],
  ['an MP3 with tags', joined(TAG, Buffer.alloc(300), MP3, 'TAG', Buffer.alloc(125, 255)), 2],
  ['an MP3 that counts its frames', COUNTED, 2],
  ['an Ogg', OGG, 2],
  ['a WAV', WAV, 1],
  [
    'a WAV with a note of odd length',
    joined(WAV.subarray(0, 36), 'LIST\x03\0\0\0abc\0', WAV.subarray(36)),
    1,
  ],
  ['a WAV that was piped', changed(WAV, (file) => file.writeUInt32LE(0xffffffff, 40)), 1],
])('%s lasts two seconds', (_, file, channels) => {
  expect(readSoundFacts(file)).toEqual({ channels, seconds: expect.closeTo(2.1, 0.6) });
  expect(soundFileFault(file)).toBeNull();
});

test.each([
  ['half a WAV', WAV.subarray(0, 50_000)],
  ["a WAV's header alone", WAV.subarray(0, 30)],
  ['an empty WAV', wav(tone(0))],
  ['an Ogg that is cut short', OGG.subarray(0, -100)],
  ['half an MP3 that counts its frames', COUNTED.subarray(0, 16_000)],
  ['a tag with no MP3', TAG],
  ['a tag and then words', joined(TAG, 'Not found. '.repeat(500))],
])('%s is damaged', (_, file) => {
  expect(soundFileFault(file)).toBe(DAMAGED_FILE);
});

test.each([
  [
    'a long MP3',
    joined(...Array(270).fill(mp3(8000, { channels: 1, bitrate: 8 }))),
    /^It lasts 9\.\d minutes, over the limit of 8\./,
  ],
  ['a long chain of Oggs', joined(...Array(270).fill(OGG)), /^It lasts 9 minutes/],
  ['surround sound', changed(WAV, (file) => file.writeUInt16LE(6, 22)), /^It has 6 channels/],
  ['an ADPCM WAV', changed(WAV, (file) => file.writeUInt16LE(2, 20)), /browsers cannot play/],
  [
    'an Ogg film',
    changed(OGG, (file) => file.write('\x80theora', 28, 'latin1')),
    /browsers cannot play/,
  ],
])('%s is refused', (_, file, message) => {
  expect(soundFileFault(file)).toMatch(message);
});

test('no damage to a header makes the reader throw', () => {
  const edits = fc.array(fc.tuple(fc.integer({ min: 12, max: 70 }), fc.nat(255)));
  const property = fc.property(
    fc.constantFrom(COUNTED, OGG, WAV),
    edits,
    fc.integer({ min: 12, max: 5000 }),
    (file, edits, length) => {
      const broken = changed(file, (copy) => edits.forEach(([at, byte]) => (copy[at] = byte)));
      expect(soundFileFault(broken.subarray(0, length)) ?? 'Playable.').toMatch(/\.$/);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 300 });
});
