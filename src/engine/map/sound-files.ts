/**
 * How long an MP3, WAV or Ogg file plays, from its headers alone. Decoding is no way to find out:
 * a long sound would take gigabytes first.
 */
import { formatOf } from './file-formats';
import { DAMAGED_FILE } from './named-files';

interface SoundFacts {
  readonly seconds: number;
  readonly channels: number;
}

/** Eight minutes of stereo take about 180 MB once decoded. */
const MAX_SOUND_MINUTES = 8;

/** `encoding` is a whole file of a kind that browsers cannot play. */
type Reading = SoundFacts | 'damaged' | 'encoding';

const READERS: Record<string, (view: DataView) => Reading> = { MP3: mp3, WAV: wav, Ogg: ogg };

/** Why an MP3, WAV or Ogg file cannot be played, or null if it can. */
export function soundFileFault(bytes: Uint8Array): string | null {
  const facts = readSoundFacts(bytes);
  if (facts === 'damaged') return DAMAGED_FILE;
  if (facts === 'encoding')
    return 'It is encoded in a way that browsers cannot play. Save it as an MP3.';
  if (facts.channels > 2) return `It has ${facts.channels} channels. Save it as mono or stereo.`;
  if (facts.seconds <= MAX_SOUND_MINUTES * 60) return null;
  const minutes = Math.ceil(facts.seconds / 6) / 10;
  return `It lasts ${minutes} minutes, over the limit of ${MAX_SOUND_MINUTES}. Shorten it.`;
}

export function readSoundFacts(bytes: Uint8Array): Reading {
  try {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const facts = READERS[formatOf(bytes)!.name](view);
    return typeof facts === 'string' || (facts.seconds > 0 && facts.seconds < Infinity)
      ? facts
      : 'damaged';
  } catch (error) {
    // A header that runs past the end of the file.
    if (error instanceof RangeError) return 'damaged';
    throw error;
  }
}

function isAt(view: DataView, at: number, word: string): boolean {
  return [...word].every(
    (letter, i) => at + i < view.byteLength && view.getUint8(at + i) === letter.charCodeAt(0),
  );
}

/** Whole numbers, floats, A-law, mu-law, and the extensible header that wraps those. */
const WAV_ENCODINGS = [1, 3, 6, 7, 0xfffe];
/** A recorder that cannot go back to its header leaves a length this large there. */
const UNKNOWN_LENGTH = 0x7f000000;

function wav(view: DataView): Reading {
  let [channels, bytesPerSecond] = [0, 0];
  for (let at = 12; ;) {
    const length = view.getUint32(at + 4, true);
    if (isAt(view, at, 'fmt ')) {
      if (!WAV_ENCODINGS.includes(view.getUint16(at + 8, true))) return 'encoding';
      channels = view.getUint16(at + 10, true);
      bytesPerSecond =
        (channels * view.getUint32(at + 12, true) * view.getUint16(at + 22, true)) / 8;
    } else if (isAt(view, at, 'data')) {
      const rest = view.byteLength - at - 8;
      if (length > rest && length < UNKNOWN_LENGTH) return 'damaged';
      return { channels, seconds: Math.min(length, rest) / bytesPerSecond };
    }
    at += 8 + length + (length % 2);
  }
}

const OPUS_RATE = 48_000;

/** Each page of the file says how many samples have been played by its end. */
function ogg(view: DataView): Reading {
  let [channels, rate, samples, secondsBefore] = [0, 0, 0, 0];
  for (let at = 0; isAt(view, at, 'OggS');) {
    const segments = view.getUint8(at + 26);
    const body = at + 27 + segments;
    const beginsStream = (view.getUint8(at + 5) & 2) !== 0;
    if (beginsStream) {
      const isOpus = isAt(view, body, 'OpusHead');
      if (!isOpus && !isAt(view, body, '\x01vorbis')) return 'encoding';
      if (samples > 0) [secondsBefore, samples] = [secondsBefore + samples / rate, 0];
      channels = Math.max(channels, view.getUint8(body + (isOpus ? 9 : 11)));
      rate = isOpus ? OPUS_RATE : view.getUint32(body + 12, true);
    }
    samples = Math.max(samples, Number(view.getBigInt64(at + 6, true)));
    let end = body;
    for (let i = 0; i < segments; i++) end += view.getUint8(at + 27 + i);
    if (end > view.byteLength) return 'damaged';
    at = end;
  }
  return { channels, seconds: secondsBefore + samples / rate };
}

/** For MPEG-1, and then for the later versions with their lower rates. */
const MP3_KILOBITS = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0],
];
const MP3_RATES = [44_100, 48_000, 32_000, 0];
/** What the rates are divided by, for each number in a frame's version field. */
const MP3_SLOWNESS = [4, Infinity, 2, 1];

function mp3Frame(view: DataView, at: number): (SoundFacts & { bytes: number }) | null {
  if (at + 4 > view.byteLength) return null;
  const header = view.getUint32(at);
  if (((header >>> 16) & 0xffe6) !== 0xffe2) return null;
  const slowness = MP3_SLOWNESS[(header >> 19) & 3];
  const rate = MP3_RATES[(header >> 10) & 3] / slowness;
  const kilobits = MP3_KILOBITS[Number(slowness > 1)][(header >> 12) & 15];
  if (rate * kilobits === 0) return null;
  const samples = slowness > 1 ? 576 : 1152;
  const bytes = Math.floor((125 * kilobits * samples) / rate) + ((header >> 9) & 1);
  return { bytes, seconds: samples / rate, channels: ((header >> 6) & 3) === 3 ? 1 : 2 };
}

/** Adds up the frames. Tags may lie between them, so one counts only if another touches it. */
function mp3(view: DataView): Reading {
  let [at, lastEnd, seconds, channels, promised] = [0, -1, 0, 0, 0];
  while (isAt(view, at, 'ID3')) {
    at += 10 + [6, 7, 8, 9].reduce((size, i) => size * 128 + view.getUint8(at + i), 0);
  }
  while (at < view.byteLength) {
    const frame = mp3Frame(view, at);
    if (!frame || (at !== lastEnd && !mp3Frame(view, at + frame.bytes))) {
      at++;
      continue;
    }
    if (seconds === 0) promised = promisedFrames(view, at) * frame.seconds;
    seconds += frame.seconds;
    channels = Math.max(channels, frame.channels);
    lastEnd = at += frame.bytes;
  }
  return seconds < 0.95 * promised ? 'damaged' : { seconds, channels };
}

/** Most encoders write the number of frames into the first one. 0 if this one did not. */
function promisedFrames(view: DataView, frame: number): number {
  const places = [13, 21, 36].map((offset) => frame + offset);
  const at = places.find((at) => isAt(view, at, 'Xing') || isAt(view, at, 'Info'));
  return at !== undefined && view.getUint32(at + 4) & 1 ? view.getUint32(at + 8) : 0;
}
