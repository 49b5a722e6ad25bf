// The shapes that models are built from. Each is centred on the origin unless it is given points.
import { clamp, length, lerp } from '../numbers';
import { apart, between, norm, several, solid, type Model, type Point } from './model';

const ORIGIN: Point = [0, 0, 0];

export const ball = (radius: number): Model =>
  solid(ORIGIN, radius, (x, y, z) => norm(x, y, z) - radius);

/** An ellipsoid, by its three radii. */
export const egg = (wide: number, tall: number, deep = wide): Model =>
  solid(ORIGIN, Math.max(wide, tall, deep), (x, y, z) => {
    const scaled = norm(x / wide, y / tall, z / deep);
    const slope = norm(x / (wide * wide), y / (tall * tall), z / (deep * deep));
    return slope === 0 ? -Math.min(wide, tall, deep) : (scaled * (scaled - 1)) / slope;
  });

export const block = (width: number, height: number, depth: number, corner = 0.8): Model =>
  solid(ORIGIN, norm(width, height, depth) / 2, (x, y, z) => {
    const dx = Math.abs(x) - width / 2 + corner;
    const dy = Math.abs(y) - height / 2 + corner;
    const dz = Math.abs(z) - depth / 2 + corner;
    const outside = norm(Math.max(dx, 0), Math.max(dy, 0), Math.max(dz, 0));
    return outside + Math.min(Math.max(dx, dy, dz), 0) - corner;
  });

/** A ring lying flat. */
export const hoop = (radius: number, thickness: number): Model =>
  solid(ORIGIN, radius + thickness, (x, y, z) => length(length(x, z) - radius, y) - thickness);

/** A round bar with round ends, which may taper. */
export function rod(from: Point, to: Point, radius: number, endRadius = radius): Model {
  const [fromX, fromY, fromZ] = from;
  const [dx, dy, dz] = [to[0] - fromX, to[1] - fromY, to[2] - fromZ];
  const span = apart(from, to);
  return solid(between(from, to, 0.5), span / 2 + Math.max(radius, endRadius), (x, y, z) => {
    const t = clamp(((x - fromX) * dx + (y - fromY) * dy + (z - fromZ) * dz) / (span * span));
    const fromAxis = norm(x - fromX - dx * t, y - fromY - dy * t, z - fromZ - dz * t);
    return fromAxis - lerp(radius, endRadius, t);
  });
}

const pointsOf = (flat: readonly number[]): Point[] =>
  Array.from({ length: flat.length / 2 }, (_, index) => [flat[index * 2], flat[index * 2 + 1], 0]);

/** Cuts every corner of a path and keeps its ends. */
const rounded = (path: readonly Point[]): Point[] => [
  path[0],
  ...path.slice(1).flatMap((to, index) => [0.25, 0.75].map((t) => between(path[index], to, t))),
  path[path.length - 1],
];

/** A bar bent smoothly along x, y pairs. */
export function wire(path: readonly number[], radius: number, endRadius = radius): Model {
  const points = rounded(rounded(pointsOf(path)));
  const radiusAt = (index: number): number => lerp(radius, endRadius, index / (points.length - 1));
  return several(points.length - 1, (index) =>
    rod(points[index], points[index + 1], radiusAt(index), radiusAt(index + 1)),
  );
}

function revolved(side: readonly Point[]): Model {
  const outline = [[0, side[0][1]], ...side, [0, side[side.length - 1][1]]];
  const radii = Float64Array.from(outline, (point) => point[0]);
  const heights = Float64Array.from(outline, (point) => point[1]);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const reach = length(Math.max(...radii), (high - low) / 2) + 1;
  return solid([0, (low + high) / 2, 0], reach, (x, y, z) => {
    const radius = length(x, z);
    let nearest = Infinity;
    let sign = 1;
    for (let edge = 1; edge < radii.length; edge++) {
      const out = radii[edge] - radii[edge - 1];
      const up = heights[edge] - heights[edge - 1];
      const dr = radius - radii[edge - 1];
      const dy = y - heights[edge - 1];
      const t = clamp((dr * out + dy * up) / (out * out + up * up + 1e-9));
      nearest = Math.min(nearest, (dr - out * t) ** 2 + (dy - up * t) ** 2);
      if (dy >= 0 !== y >= heights[edge] && dr < (out * dy) / up) sign = -sign;
    }
    return sign * Math.sqrt(nearest) - 0.3;
  });
}

/** Turned about the upright axis, through radius, height pairs with sharp corners. */
export const lathe = (profile: readonly number[]): Model => revolved(pointsOf(profile));

/** The same with flowing curves. */
export const vase = (profile: readonly number[]): Model =>
  revolved(rounded(rounded(rounded(pointsOf(profile)))));

export const disc = (radius: number, height: number): Model =>
  lathe([radius, -height / 2, radius, height / 2]);

/** A slab that faces the viewer, cut to an outline that lies within `reach` of the origin. */
export const cutout = (
  depthAt: (x: number, y: number) => number,
  reach: number,
  thickness: number,
  corner = 0.8,
): Model =>
  solid(ORIGIN, length(reach, thickness / 2), (x, y, z) => {
    const across = corner - depthAt(x, y);
    const through = Math.abs(z) - thickness / 2 + corner;
    const outside = length(Math.max(across, 0), Math.max(through, 0));
    return outside + Math.min(Math.max(across, through), 0) - corner;
  });
