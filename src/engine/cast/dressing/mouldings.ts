/** The geometry of trim: profiles drawn out along a line, round a frame, or over a curve. */
import type { Material } from '../../world/material';
import type { Profile } from '../../world/style';
import { facetLike, type Facet, type GridPlane, type Vector, type Vertex } from '../facets';

/**
 * Axes that stand on a wall: u runs to the right along it, `out` comes away from it, and z is the
 * map's own. Lengths are in cells.
 */
export interface Axes {
  readonly x: number;
  readonly y: number;
  readonly outX: number;
  readonly outY: number;
  /** The height that pictures are laid from. */
  readonly base: number;
}

export interface Finish {
  readonly material: Material;
  readonly litAs: GridPlane;
  readonly shade: number;
  readonly glow: number;
}

/** Where a moulding stops: at `u + slope * out`. A slope of 1 or -1 is a mitre. */
export interface End {
  readonly u: number;
  readonly slope: number;
  /** Whether its cross-section shows. */
  readonly isCapped: boolean;
}

/** [u, out, z], and the point of the picture if that is not the usual one. */
type Point = readonly number[];

const EPSILON = 1e-6;

/** A facet from points and a normal in a wall's axes. None, if it has no area. */
export function facetOn(
  { x, y, outX, outY, base }: Axes,
  points: readonly Point[],
  towards: Point,
  { material, litAs, shade, glow }: Finish,
): Facet[] {
  const length = Math.sqrt(towards[0] ** 2 + towards[1] ** 2 + towards[2] ** 2);
  if (length < EPSILON) return [];
  const right = towards[0] / length;
  const out = towards[1] / length;
  const up = towards[2] / length;
  const normal: Vector = [right * outY + out * outX, out * outY - right * outX, up];
  // A picture may span several cells, so it is laid from the map's origin.
  const cellsAlong = Math.round(x * outY - y * outX);
  const runsAlong = Math.abs(right) <= 0.9 && points[0].length === 3;
  const vertices = points.map((point): Vertex => {
    const { 0: u, 1: away, 2: z } = point;
    const s = point.length > 3 ? point[3] : Math.abs(right) > 0.9 ? away : cellsAlong + u + 0.5;
    const t = point.length > 3 ? point[4] : Math.abs(up) > 0.8 ? away : base - z;
    return [x + u * outY + away * outX, y - u * outX + away * outY, z, s, t];
  });
  const area = areaOf(vertices);
  if (area < EPSILON) return [];
  // Borrowed light does not know which way trim faces, so that is painted in: most comes from above.
  const isOnWall = typeof litAs.facing === 'number';
  const relief = isOnWall
    ? 1 + (up > 0 ? 0.3 : 0.48) * up - 0.3 * right * right
    : 0.76 + 0.24 * up * up;
  const rightwards = runsAlong ? ([outY, -outX] as const) : null;
  const shading = shade * relief;
  return [
    {
      vertices,
      uncut: null,
      normal,
      material,
      centre: null,
      rightwards,
      litAs,
      shade: shading,
      glow,
      area,
    },
  ];
}

/** Gives the parts of one curve or frame one area, so that distance leaves them all out together. */
export function asOne(facets: readonly Facet[]): Facet[] {
  const area = facets.reduce((most, facet) => Math.max(most, facet.area), 0);
  return facets.map((facet) => facetLike(facet, { area }));
}

function areaOf(vertices: readonly Vertex[]): number {
  const { 0: x, 1: y, 2: z } = vertices[0];
  let twice = 0;
  for (let i = 2; i < vertices.length; i++) {
    const a = vertices[i - 1];
    const b = vertices[i];
    const ax = a[0] - x;
    const ay = a[1] - y;
    const az = a[2] - z;
    const bx = b[0] - x;
    const by = b[1] - y;
    const bz = b[2] - z;
    twice += Math.sqrt(
      (ay * bz - az * by) ** 2 + (az * bx - ax * bz) ** 2 + (ax * by - ay * bx) ** 2,
    );
  }
  return twice / 2;
}

/** A profile of [out, z] points, from the bottom up, drawn out between two ends. */
export function extrude(
  axes: Axes,
  profile: Profile,
  left: End,
  right: End,
  finish: Finish,
): Facet[] {
  const facets: Facet[] = [];
  for (let i = 1; i < profile.length; i++) {
    const from = profile[i - 1];
    const to = profile[i];
    const face = [atEnd(left, from), atEnd(right, from), atEnd(right, to), atEnd(left, to)];
    facets.push(...facetOn(axes, face, [0, to[1] - from[1], from[0] - to[0]], finish));
    if (left.isCapped) facets.push(...cap(axes, from, to, left, -1, finish));
    if (right.isCapped) facets.push(...cap(axes, from, to, right, 1, finish));
  }
  return facets;
}

/** Where a point of a profile comes to one end of its moulding. */
function atEnd({ u, slope }: End, point: Point): Point {
  return [u + slope * point[0], point[0], point[1]];
}

/** The part of a moulding's end that lies between two points of its profile and the wall. */
function cap(axes: Axes, from: Point, to: Point, end: End, hand: number, finish: Finish): Facet[] {
  const low = atEnd(end, from);
  const high = atEnd(end, to);
  const points = [low, high, [high[0], 0, high[2]], [low[0], 0, low[2]]];
  // A mitred end flares, as the side of a capital does.
  const flare = end.slope * hand * (from[0] - to[0]);
  return facetOn(axes, points, [hand * Math.abs(to[1] - from[1]), 0, flare], finish);
}

/** Half of an arch as [across, up] points, from its spring at [1, 0] to its crown at [0, 1]. */
export function halfArch(isPointed: boolean, pieces: number): number[][] {
  const sweep = isPointed ? Math.PI / 3 : Math.PI / 2;
  return Array.from({ length: pieces + 1 }, (_, i) => {
    const angle = (sweep * i) / pieces;
    const across = (Math.cos(angle) - Math.cos(sweep)) / (1 - Math.cos(sweep));
    return [across, Math.sin(angle) / Math.sin(sweep)];
  });
}

/** A whole one as [u, z] points, from the right to the left. */
export function wholeArch(
  middle: number,
  halfWidth: number,
  spring: number,
  rise: number,
  half: readonly number[][],
): number[][] {
  const left = half.slice(0, -1).map(([across, up]) => [-across, up]);
  return [...half, ...left.reverse()].map(([across, up]) => [
    middle + across * halfWidth,
    spring + up * rise,
  ]);
}

/** A profile of [in, out] points, taken round an outline that goes anticlockwise at any inset. */
export function surround(
  axes: Axes,
  profile: Profile,
  outlineAt: (inset: number) => number[][],
  finish: Finish,
): Facet[] {
  const rings = profile.map(([inset, out]) => outlineAt(inset).map(([u, z]) => [u, out, z]));
  const facets: Facet[] = [];
  for (let i = 1; i < rings.length; i++) {
    const [outer, inner] = [rings[i - 1], rings[i]];
    const [inwards, outwards] = [
      profile[i][0] - profile[i - 1][0],
      profile[i][1] - profile[i - 1][1],
    ];
    const ring: Facet[] = [];
    outer.forEach((from, corner) => {
      const next = (corner + 1) % outer.length;
      const [du, dz] = [outer[next][0] - from[0], outer[next][2] - from[2]];
      const normal = [dz * outwards, inwards * Math.sqrt(du * du + dz * dz), -du * outwards];
      ring.push(...facetOn(axes, [from, outer[next], inner[next], inner[corner]], normal, finish));
    });
    facets.push(...asOne(ring));
  }
  return facets;
}
