import type { Point } from '../../model/part';

/** Positive if the way from a through b to c bends clockwise, and 0 if it is straight. */
function bend(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
}

/**
 * Cuts a simple, clockwise polygon into triangles by ear clipping, and gives the indexes of their
 * corners. An ear is a convex corner whose triangle holds no other corner.
 */
export function triangulate(outline: readonly Point[]): number[][] {
  const left = outline.map((_, i) => i);
  const around = (at: number): number[] =>
    [-1, 0, 1].map((step) => left.at((at + step) % left.length) as number);
  const isEar = (three: number[]): boolean => {
    const [a, b, c] = three.map((i) => outline[i]);
    const holds = (p: Point): boolean =>
      bend(a, b, p) >= 0 && bend(b, c, p) >= 0 && bend(c, a, p) >= 0;
    return bend(a, b, c) > 0 && left.every((i) => !holds(outline[i]) || three.includes(i));
  };
  const triangles: number[][] = [];
  // It stops after a whole lap without an ear, when all that is left has no area.
  for (
    let at = left.length - 1, misses = 0;
    left.length > 2 && misses < left.length;
    at %= left.length
  ) {
    const three = around(at);
    if (isEar(three)) {
      triangles.push(three);
      left.splice(at, 1);
      misses = 0;
    } else {
      at++;
      misses++;
    }
  }
  return triangles;
}
