const HEADER_BYTES = 44;

export const samplesOf = (file: Buffer): number[] =>
  Array.from(
    { length: (file.length - HEADER_BYTES) / 2 },
    (_, index) => file.readInt16LE(HEADER_BYTES + index * 2) / 0x8000,
  );

export const peakOf = (samples: readonly number[]): number =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

export const loudnessOf = (samples: readonly number[]): number =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The loudness of each stretch of `size` samples. */
export const levelsOf = (samples: readonly number[], size: number): number[] =>
  Array.from({ length: Math.floor(samples.length / size) }, (_, index) =>
    loudnessOf(samples.slice(index * size, (index + 1) * size)),
  );

export const decibels = (level: number, over: number): number => 20 * Math.log10(level / over);

/** How sharply a loop bends at its seam, over the sharpest bend just beside it. */
export function seamBend(samples: readonly number[]): number {
  const joined = [...samples.slice(-200), ...samples.slice(0, 200)];
  const bends = joined.slice(2).map((next, index) => next - 2 * joined[index + 1] + joined[index]);
  const seam = bends.splice(198, 2);
  return peakOf(seam) === 0 ? 0 : peakOf(seam) / peakOf(bends);
}
