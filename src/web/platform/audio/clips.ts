/** Decodes sounds when they are first asked for, and lets go of long ones that have fallen silent. */
import { cutLoop, LOOP_MARGIN_SECONDS } from '../../../engine/hearing/built-in-loops';
import { openSound } from './device';
import type { Sound } from './sounds';

/** A decoded sound. Times are in seconds from the start of its buffer. */
export interface Clip {
  readonly buffer: AudioBuffer;
  readonly start: number;
  readonly end: number;
  /** The root mean square of its samples. */
  readonly loudness: number;
}

interface Entry {
  /** Null while it loads, and for good if it cannot. */
  clip: Clip | null;
  bytes: number;
  lastAsked: number;
}

/** A minute of stereo takes about 22 MB once decoded. Past this, what is not in use is let go. */
const KEPT_BYTES = 32 * 2 ** 20;
/** Past this, no more of a map's own sounds are decoded until others have been let go. */
const MOST_BYTES = 256 * 2 ** 20;
const UNUSED_MS = 10_000;
/** An effect starts at its first sample above this, past the silence that the encoder put before it. */
const SILENCE = 0.005;
const LOUDNESS_SAMPLES = 20_000;

const entries = new Map<string, Entry>();
let heldBytes = 0;
/** A map's own sounds may be huge, so they are decoded one at a time. */
let isLoadingOwn = false;
let sweeper: ReturnType<typeof setInterval> | undefined;

/** Null until the sound has been decoded. The first call starts that. */
export function clipOf(sound: Sound): Clip | null {
  let entry = entries.get(sound.key);
  if (!entry) {
    if (sound.kind === 'own' && (isLoadingOwn || heldBytes > MOST_BYTES)) return null;
    entries.set(sound.key, (entry = { clip: null, bytes: 0, lastAsked: 0 }));
    void load(sound, entry);
  }
  entry.lastAsked = performance.now();
  return entry.clip;
}

async function load(sound: Sound, entry: Entry): Promise<void> {
  if (sound.kind === 'own') isLoadingOwn = true;
  const buffer = await decode(sound);
  if (sound.kind === 'own') isLoadingOwn = false;
  if (!buffer) return;
  const clip = clipIn(buffer, sound.kind);
  // A WAV of floats can hold values that are no numbers, which would silence the echo for good.
  if (!Number.isFinite(clip.loudness)) return sound.onDamaged?.();
  entry.clip = clip;
  heldBytes += entry.bytes = 4 * buffer.length * buffer.numberOfChannels;
  if (heldBytes > KEPT_BYTES) sweeper ??= setInterval(sweep, UNUSED_MS / 2);
}

async function decode(sound: Sound): Promise<AudioBuffer | null> {
  const device = await openSound();
  const bytes = device && (await sound.read());
  if (!bytes) return null;
  try {
    // Decoding uses its bytes up, so it is given a copy.
    return await device.context.decodeAudioData(bytes.slice().buffer);
  } catch {
    sound.onDamaged?.();
    return null;
  }
}

function clipIn(buffer: AudioBuffer, kind: Sound['kind']): Clip {
  const { sampleRate } = buffer;
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, i) =>
    buffer.getChannelData(i),
  );
  let [start, end] = [0, buffer.duration];
  if (kind === 'effect') {
    const first = channels[0].findIndex((sample) => Math.abs(sample) > SILENCE);
    start = Math.max(0, first) / sampleRate;
  } else if (kind === 'built-in loop') {
    const [loop] = channels.map((channel) => cutLoop(channel, sampleRate));
    [start, end] = [LOOP_MARGIN_SECONDS, LOOP_MARGIN_SECONDS + loop.length / sampleRate];
  }
  return { buffer, start, end, loudness: Math.max(...channels.map(loudnessOf)) };
}

/** From samples spread evenly through it, as there may be millions. */
function loudnessOf(channel: Float32Array): number {
  let power = 0;
  for (let i = 0; i < LOUDNESS_SAMPLES; i++) {
    power += channel[Math.floor((i * channel.length) / LOUDNESS_SAMPLES)] ** 2;
  }
  return Math.sqrt(power / LOUDNESS_SAMPLES);
}

/** Largest first. Effects are small, and must be ready at once, so they stay. */
function sweep(): void {
  for (const [key, { bytes, lastAsked }] of [...entries].sort(
    ([, a], [, b]) => b.bytes - a.bytes,
  )) {
    if (heldBytes <= KEPT_BYTES) break;
    if (bytes < 2 ** 20 || performance.now() - lastAsked < UNUSED_MS) continue;
    entries.delete(key);
    heldBytes -= bytes;
  }
  if (heldBytes > KEPT_BYTES) return;
  clearInterval(sweeper);
  sweeper = undefined;
}
