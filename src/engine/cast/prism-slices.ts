/** The sides, tops and bottoms of shapes and furniture, as one ray meets them. */
import { EAST, NORTH, SOUTH, WEST, type Side } from '../math/sides';
import { CELL } from '../math/units';
import { heightAt, type Prism } from '../world/prism';
import type { Segment } from '../world/hits';
import { outlineNow } from './facets';

/** A side, top or bottom of a prism, as one ray sees it: a line from one depth and height to another. */
export interface PrismFace {
  readonly surface: 'wall' | 'floor' | 'ceiling';
  readonly prism: Prism;
  /** Each end as a depth, and a height in cells above the span's floor. */
  readonly ends: readonly [depth: number, height: number][];
  /** For a wall: the side of the compass that is most nearly straight at it. */
  readonly side: Side;
}

/** More than rounding error, in cells. */
const EPSILON = 1e-9;

/** The faces that a ray may see in one cell, nearest first. `eye` is in cells above the span's floor. */
export function prismFaces(
  prisms: readonly Prism[],
  slots: Int32Array,
  ray: Segment,
  eye: number,
): PrismFace[] {
  const passes = prisms.flatMap((prism) => passThrough(prism, slots, ray) ?? []);
  const depths = [...new Set(passes.flatMap(({ entry, exit }) => [entry, exit]))];
  depths.sort((a, b) => a - b);
  const pointAt = (prism: Prism, end: 'top' | 'bottom', depth: number): [number, number] => [
    depth,
    heightAt(prism[end], ray.startX + ray.deltaX * depth, ray.startY + ray.deltaY * depth),
  ];

  // Between one of those depths and the next, the ray is over or under the same prisms throughout.
  return depths.slice(1).flatMap((far, i) => {
    const near = depths[i];
    const here = passes.filter(({ entry, exit }) => entry <= near && exit >= far);
    const walls = here
      .filter(({ entry, entersBySide }) => entersBySide && entry === near)
      .map(({ prism, side }): PrismFace => {
        const ends = [pointAt(prism, 'top', near), pointAt(prism, 'bottom', near)];
        return { surface: 'wall', prism, ends, side };
      });
    const levels = (end: 'top' | 'bottom', outwards: number): PrismFace[] =>
      here
        .filter(({ prism }) => (eye - pointAt(prism, end, 0)[1]) * outwards > 0)
        .map(({ prism }): PrismFace => {
          const ends = [pointAt(prism, end, near), pointAt(prism, end, far)];
          return { surface: end === 'top' ? 'floor' : 'ceiling', prism, ends, side: NORTH };
        })
        .sort((a, b) => (b.ends[0][1] - a.ends[0][1]) * outwards);
    return [...walls, ...levels('top', 1), ...levels('bottom', -1)];
  });
}

interface Pass {
  readonly prism: Prism;
  readonly entry: number;
  readonly exit: number;
  /** If not, the ray was already over or under it as it came into the cell, or came from another prism. */
  readonly entersBySide: boolean;
  readonly side: Side;
}

/** The depths between which a ray is within a prism's outline, in this cell. */
function passThrough(prism: Prism, slots: Int32Array, ray: Segment): Pass | null {
  const outline = outlineNow(prism, slots);
  let isHidden = false;
  let [entry, exit] = [-Infinity, outline.length > 0 ? ray.exit : -Infinity];
  let side: Side = NORTH;
  for (const [i, [x, y]] of outline.entries()) {
    const [nextX, nextY] = outline[(i + 1) % outline.length];
    const [outX, outY] = [nextY - y, x - nextX];
    const outside = (ray.startX - x / CELL) * outX + (ray.startY - y / CELL) * outY;
    const leaving = ray.deltaX * outX + ray.deltaY * outY;
    if (leaving === 0 && outside > 0) return null;
    if (leaving > 0) exit = Math.min(exit, -outside / leaving);
    if (leaving < 0 && -outside / leaving > entry) {
      entry = -outside / leaving;
      if (Math.abs(outX) > Math.abs(outY)) side = outX < 0 ? EAST : WEST;
      else side = outY < 0 ? SOUTH : NORTH;
      isHidden = prism.hiddenSides.includes(i);
    }
  }
  const entersBySide = !isHidden && entry > ray.entry - EPSILON;
  entry = Math.max(entry, ray.entry);
  return entry < exit ? { prism, entry, exit, entersBySide, side } : null;
}
