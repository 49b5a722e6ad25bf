/**
 * An MP3 encoder adds silence at both ends of a file, and browsers differ in how much of it they
 * take off again. So a built-in loop lasts a whole number of seconds, and its file has this much
 * of the loop's end before it and of its start after it. Any stretch of the right length within
 * the file is then the loop.
 */
export const LOOP_MARGIN_SECONDS = 0.25;

/** The two ends of a loop were compressed separately, so they are blended over this time. */
const BLEND_SECONDS = 0.02;

/** The loop within one decoded channel of such a file. It shares and changes the channel's samples. */
export function cutLoop(decoded: Float32Array, sampleRate: number): Float32Array {
  const start = Math.round(LOOP_MARGIN_SECONDS * sampleRate);
  const end = start + Math.floor(decoded.length / sampleRate) * sampleRate;
  const blend = Math.round(BLEND_SECONDS * sampleRate);
  for (let back = 1; back < blend; back++) {
    decoded[end - back] += (decoded[start - back] - decoded[end - back]) * (1 - (back - 1) / blend);
  }
  return decoded.subarray(start, end);
}
