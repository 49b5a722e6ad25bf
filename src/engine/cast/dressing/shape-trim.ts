/** The trim that lies against walls that are made of shapes. */
import type { Profile, Trim } from '../../world/style';
import { facetLike, type Facet, type Vertex } from '../facets';
import { extrude, type Axes, type End } from './mouldings';
import { liesOnFloor, profileBetween } from './wall-trim';

/** In cells: more than rounding error, and more than rounding a wall's corners to whole units moves them. */
const [EPSILON, SAME_PLACE] = [1e-6, 1e-4];

/** One band along one facet, from `left` to `right` of its axes. */
interface Length {
  readonly facet: Facet;
  readonly axes: Axes;
  readonly profile: Profile;
  readonly left: number;
  readonly right: number;
}

/** A trim along the upright facets of one cell's walls, if it is a band. */
export function bandsOnShapes(
  trim: Trim,
  facets: readonly Facet[],
  floor: number,
  ceiling: number,
): Facet[] {
  if (trim.form !== 'band' || liesOnFloor(trim)) return [];
  const lengths = facets.flatMap((facet) => lengthOn(facet, trim, floor, ceiling) ?? []);
  return lengths.flatMap((length) => {
    const { facet, axes, profile } = length;
    const material = trim.material ?? facet.material;
    const litAs = { facing: 0, offset: 0 } as const;
    const finish = { material, litAs, shade: trim.shade, glow: trim.glow };
    const bands = extrude(
      axes,
      profile,
      endOf(length, -1, lengths),
      endOf(length, 1, lengths),
      finish,
    );
    // It lies against no wall of the grid, so its light is baked.
    return bands.map((band) => facetLike(band, { litAs: null }));
  });
}

/** A band is measured from the floor, so one that is high enough runs on over a doorway. */
function lengthOn(facet: Facet, trim: Trim, floor: number, ceiling: number): Length | null {
  const { vertices, normal } = facet;
  const heights = vertices.map(([, , z]) => z);
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
  if (trim.head.length > 0 && top < ceiling - EPSILON) return null;
  const profile = profileBetween(trim, floor, top);
  if (!profile || profile.some(([, z]) => z < bottom - EPSILON)) return null;
  const axes = {
    x: vertices[0][0],
    y: vertices[0][1],
    outX: normal[0],
    outY: normal[1],
    base: floor,
  };
  const [left, right] = extentAlong(axes, vertices);
  return { facet, axes, profile, left, right };
}

/** Only where a band stops is its end closed. An end within a band would show as a hairline. */
function endOf(length: Length, hand: number, all: readonly Length[]): End {
  const { facet, axes } = length;
  const { centre, normal, uncut, vertices } = facet;
  const u = hand < 0 ? length.left : length.right;
  const [left, right] = extentAlong(axes, uncut ?? vertices);
  const isCut = Math.abs(u - (hand < 0 ? left : right)) > SAME_PLACE;
  if (isCut) return { u, slope: 0, isCapped: false };
  if (!centre) return { u, slope: 0, isCapped: !all.some((next) => goesOn(length, u, hand, next)) };
  // The sides of a round wall meet at a slight angle, so bands are mitred to close the gaps.
  const fromCentre = (axes.x - centre[0]) * normal[0] + (axes.y - centre[1]) * normal[1];
  return { u, slope: (hand * (right - left)) / 2 / fromCentre, isCapped: false };
}

/** Whether another length carries a band straight on, from its end at `u`. */
function goesOn({ axes, profile }: Length, u: number, hand: number, next: Length): boolean {
  const { outX, outY, x, y } = next.axes;
  const isInLine =
    outX * axes.outX + outY * axes.outY > 1 - EPSILON &&
    Math.abs((x - axes.x) * outX + (y - axes.y) * outY) < SAME_PLACE;
  if (!isInLine || profile.some(([, z], i) => Math.abs(z - next.profile[i][1]) > EPSILON))
    return false;
  const [left, right] = extentAlong(axes, next.facet.vertices);
  const beyond = u + hand * SAME_PLACE;
  return beyond > left && beyond < right;
}

function extentAlong({ x, y, outX, outY }: Axes, vertices: readonly Vertex[]): number[] {
  const along = vertices.map((vertex) => (vertex[0] - x) * outY - (vertex[1] - y) * outX);
  return [Math.min(...along), Math.max(...along)];
}
