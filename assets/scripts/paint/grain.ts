// The smallest marks on a material, which only its fine picture shows.
import { bell, hash, length, smooth, wrap } from '../numbers';
import type { Piece } from './layouts';
import { mottle, noise } from './noise';
import { TILE } from './surface';

/** The roughness of sand, from about -1 to 1. */
export const sand = (x: number, y: number, seed: number): number =>
  0.65 * noise(x, y, 53, 53, seed) + 0.55 * noise(x, y, 97, 97, seed + 1);

/** How far a point is in a pit or fleck, from 0 to 1. `share` of `count` by `count` squares have one. */
export function flecks(x: number, y: number, count: number, share: number, seed: number): number {
  const [u, v] = [(x / TILE) * count, (y / TILE) * count];
  const id = wrap(Math.floor(u), count) + count * wrap(Math.floor(v), count);
  const lot = hash(id, seed) / share;
  if (lot >= 1) return 0;
  const off = (along: number, axis: number): number =>
    wrap(along, 1) - 0.32 - 0.36 * hash(id, seed, axis);
  const radius = 0.14 + 0.18 * lot * lot;
  return smooth(radius, radius * 0.35, length(off(u, 1), off(v, 2)));
}

/** A hairline that wanders across `share` of the pieces, from 0 to 1. */
export function crack({ id, x, y }: Piece, share: number): number {
  if (hash(id, 93) >= share) return 0;
  const aside = x + y * (hash(id, 94) - 0.5) * 2 + 2.2 * mottle(x, y, 10, id, 4);
  return bell(aside + 12 * (hash(id, 95) - 0.5), 0.36) * smooth(-0.5, 0.3, noise(x, y, 6, 6, id));
}

/** Threads that go over and under each other, from -1 to 1. */
export function weave(x: number, y: number): number {
  const twill = Math.sin(x * Math.PI) * Math.sin(y * Math.PI);
  return 0.5 * twill + 0.4 * (noise(x, y, 14, 110, 3) + noise(x, y, 110, 14, 4));
}
