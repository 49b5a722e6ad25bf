/** A quantity has one colour, in the pictures, the controls and the formulas alike. */
export const INK = {
  x: 0xff9580,
  y: 0x8fe08a,
  z: 0x86bdff,
  angle: 0xf6c85f,
  distance: 0xd9adff,
  screen: 0x6fe3d8,
  plain: 0xf1e7d3,
  faded: 0xbfb39b,
  rule: 0x3a3833,
  board: 0x101416,
} as const;

export type Ink = keyof typeof INK;

/** A colour that is `share` of the way from one to another. */
export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
