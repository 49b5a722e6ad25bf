export const TAU = 2 * Math.PI;

export const clamp = (value: number, low = 0, high = 1): number =>
  Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount;

/** Eases from 0 at `from` to 1 at `to`. Either may be the larger. */
export function smooth(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** A bell curve: 1 at distance 0, and nearly gone at twice `width`. */
export const bell = (distance: number, width: number): number =>
  Math.exp(-((distance / width) ** 2));

export const wrap = (value: number, period: number): number =>
  value - Math.floor(value / period) * period;

/** The signed distance to the nearest multiple of `period`. */
export const centred = (value: number, period: number): number =>
  wrap(value + period / 2, period) - period / 2;

/** Several times quicker than `Math.hypot`, which guards against overflow. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** A repeatable number in [0, 1) for up to three integers. */
export function hash(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a + 71, 0x2c1b3c6d) ^ Math.imul(b + 19, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x5f356495) + Math.imul(c + 5, 0x3d4d51cb);
  bits = Math.imul(bits ^ (bits >>> 13), 0x6b43a9b5);
  bits = Math.imul(bits ^ (bits >>> 16), 0x2c1b3c6d);
  return (bits >>> 8) / 2 ** 24;
}

export type Random = () => number;

export function seeded(seed: number): Random {
  let drawn = 0;
  return () => hash(seed, drawn++);
}

/** Reads a list as a ring, so that every integer is a valid index. */
export function cyclic<T>(items: ArrayLike<T>, index: number): T {
  return items[wrap(index, items.length)] as T;
}

/** The item that lies `fraction` of the way through a list. */
export const pick = <T>(items: readonly T[], fraction: number): T =>
  cyclic(items, Math.floor(fraction * items.length));
