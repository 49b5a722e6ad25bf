// Outlines are given as depths: positive inside the shape, zero on its edge, negative outside.
import { centred, clamp, length, smooth, TAU } from '../numbers';
import { mix, type Color } from './color';

/** How much of a point a shape covers, with an edge about one pixel of a sharp picture soft. */
export const inside = (depth: number): number => smooth(-0.18, 0.18, depth);

/** A colour, and the depth inside the shape that it fills. */
export type Patch = readonly [color: Color, depth: number];

export const layered = (ground: Color, ...patches: Patch[]): Color =>
  patches.reduce((under, [color, depth]) => mix(under, color, inside(depth)), ground);

export const line = (distance: number, width: number): number =>
  inside(width / 2 - Math.abs(distance));

/** A rounded shoulder that rises from 0 at the edge to 1 at `radius` inside it. */
export const shoulder = (depth: number, radius: number): number =>
  1 - (1 - clamp(depth / radius)) ** 2;

/** The height of a half-round bead or rivet, `distance` from its middle. */
export const bead = (distance: number, radius: number): number =>
  Math.sqrt(Math.max(0, radius * radius - distance * distance));

export function box(x: number, y: number, width: number, height: number, corner = 0): number {
  const dx = Math.abs(x) - width / 2 + corner;
  const dy = Math.abs(y) - height / 2 + corner;
  return corner - length(Math.max(dx, 0), Math.max(dy, 0)) - Math.min(Math.max(dx, dy), 0);
}

/** A star with straight sides and one point straight up. */
export function star(x: number, y: number, points: number, outer: number, inner: number): number {
  const angle = Math.abs(centred(Math.atan2(x, -y), TAU / points));
  const radius = length(x, y);
  const sideX = inner * Math.cos(Math.PI / points) - outer;
  const sideY = inner * Math.sin(Math.PI / points);
  const cross = sideX * radius * Math.sin(angle) - sideY * (radius * Math.cos(angle) - outer);
  return cross / length(sideX, sideY);
}

export function flower(x: number, y: number, petals: number, radius: number): number {
  const lobe = Math.abs(Math.cos((Math.atan2(x, -y) * petals) / 2));
  return radius * (0.55 + 0.45 * lobe) - length(x, y);
}

/** From its stalk to its tip. `bow` bends the midrib sideways. */
export type Leaf = readonly [
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  halfWidth: number,
  bow: number,
];

export function leaf(x: number, y: number, [fromX, fromY, toX, toY, halfWidth, bow]: Leaf): number {
  const span = length(toX - fromX, toY - fromY);
  const along = ((x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY)) / span;
  const aside = ((y - fromY) * (toX - fromX) - (x - fromX) * (toY - fromY)) / span;
  const t = clamp(along / span);
  const swell = 4 * t * (1 - t);
  return halfWidth * swell - length(aside - bow * swell, along - t * span);
}

export function foliage(x: number, y: number, leaves: readonly Leaf[]): number {
  let depth = -Infinity;
  for (const each of leaves) depth = Math.max(depth, leaf(x, y, each));
  return depth;
}
