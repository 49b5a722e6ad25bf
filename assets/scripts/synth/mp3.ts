import { createMp3Encoder } from 'wasm-media-encoders';
import { LOOP_MARGIN_SECONDS } from '../../../src/engine/hearing/built-in-loops';
import { SAMPLE_RATE, samplesIn, type Signal, type Stereo } from './signal';

type Channels = readonly [Signal] | Stereo;
type Kilobits = 64 | 96 | 128;

const encoder = await createMp3Encoder();

/** The bit rate is constant, because some browsers work out a file's length from its first frame. */
export function mp3(channels: Channels, bitrate: Kilobits): Uint8Array {
  encoder.configure({
    channels: channels.length,
    sampleRate: SAMPLE_RATE,
    outputSampleRate: SAMPLE_RATE,
    bitrate,
  });
  // The encoder uses its buffer again, so the first part is copied before the last is asked for.
  return Buffer.concat([encoder.encode(channels).slice(), encoder.finalize()]);
}

/** A built-in loop, with the margins that `cutLoop` takes off. */
export function loopMp3([left, right]: Channels, bitrate: Kilobits): Uint8Array {
  return mp3(right ? [withMargins(left), withMargins(right)] : [withMargins(left)], bitrate);
}

function withMargins(loop: Signal): Signal {
  if (loop.length % SAMPLE_RATE !== 0)
    throw new Error('A loop must last a whole number of seconds.');
  const margin = samplesIn(LOOP_MARGIN_SECONDS);
  const longer = new Float32Array(loop.length + 2 * margin);
  longer.set(loop.subarray(-margin));
  longer.set(loop, margin);
  longer.set(loop.subarray(0, margin), margin + loop.length);
  return longer;
}
