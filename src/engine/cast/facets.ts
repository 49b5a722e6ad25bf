/**
 * Facets: the flat polygons that the textured look draws inside cells. Shapes, furniture and a
 * style's trim all come down to these. Lengths are in cells, in the map's coordinates.
 */
import { turnedX, turnedY, type Side } from '../math/sides';
import { CELL, toCells } from '../math/units';
import type { BoxPiece, CellAir } from '../world/boxes';
import { floorOf, type Span } from '../world/column';
import type { Material } from '../world/material';
import { clipOutline, type Corner } from '../world/outline';
import { heightAt, type PictureFit, type Prism } from '../world/prism';
import { travelled, type Solid } from '../world/solid';

export type Vector = readonly [x: number, y: number, z: number];

/** A place in the world, and the point (s, t) of the picture that lies there. t grows downwards. */
export type Vertex = readonly [x: number, y: number, z: number, s: number, t: number];

/** A floor, a ceiling, or the wall that one sees when facing a side; and its z, x or y. */
export interface GridPlane {
  readonly facing: Side | 'floor' | 'ceiling';
  readonly offset: number;
  /** For trim that reaches past a wall's end: the x or y of that end, and what to add to heights there. */
  readonly along?: number;
  readonly rise?: number;
  /** Trim that is higher than this takes the light at this height. */
  readonly top?: number;
}

export interface Facet {
  /** Convex, and in order either way round. */
  readonly vertices: readonly Vertex[];
  /** If it has been cut to its cell: the vertices of the whole. */
  readonly uncut: readonly Vertex[] | null;
  /** The way that it faces, of length 1. It cannot be seen from behind. */
  readonly normal: Vector;
  readonly material: Material;
  /** If it is part of a curve: the centre of that, from which its light is rounded. */
  readonly centre: readonly [x: number, y: number] | null;
  /** Trim takes the light of the surface that it lies against. With null, its own is baked. */
  readonly litAs: GridPlane | null;
  /** If its picture runs along a straight wall: the way in which s grows. */
  readonly rightwards: readonly [x: number, y: number] | null;
  /** Multiplies its light. */
  readonly shade: number;
  /** If not 0, it shines this brightly whatever the light. */
  readonly glow: number;
  /** Trim is left out once this looks too small. Infinity for what must always be drawn. */
  readonly area: number;
}

function facetOfShape(
  vertices: Facet['vertices'],
  normal: Vector,
  material: Material,
  centre: Facet['centre'] = null,
  rightwards: Facet['rightwards'] = null,
): Facet {
  const [uncut, litAs, area] = [null, null, Infinity];
  return { vertices, uncut, normal, material, centre, rightwards, litAs, shade: 1, glow: 0, area };
}

/** A copy with some changes. A spread would give facets many hidden classes, and slow all that reads them. */
export function facetLike(
  facet: Facet,
  changes: Partial<Pick<Facet, 'vertices' | 'uncut' | 'normal' | 'litAs' | 'area'>>,
): Facet {
  const { vertices = facet.vertices, uncut = facet.uncut, normal = facet.normal } = changes;
  const { litAs = facet.litAs, area = facet.area } = changes;
  const { material, centre, rightwards, shade, glow } = facet;
  return { vertices, uncut, normal, material, centre, rightwards, litAs, shade, glow, area };
}

/** More than rounding error, in cells. */
const EPSILON = 1e-6;
/** In cells: the underside of what is lower than this on a floor cannot be seen. */
const RAISED = 0.1;

/** Whether a facet is a level sheet of water, such as a style's pool or the top of a basin. */
export function isPool({ material, normal }: Facet): boolean {
  return material.footstep === 'water' && normal[2] > 1 - EPSILON;
}

export function dot(a: readonly number[], b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** Keeps the part of a polygon that lies at least some distance along a direction. */
export function clipVertices(
  vertices: readonly Vertex[],
  direction: Vector,
  distance: number,
): readonly Vertex[] {
  let [least, most] = [Infinity, -Infinity];
  for (const vertex of vertices) {
    least = Math.min(least, dot(vertex, direction) - distance);
    most = Math.max(most, dot(vertex, direction) - distance);
  }
  if (least >= -EPSILON) return vertices;
  const kept: Vertex[] = [];
  for (let i = 0; i < vertices.length && most > EPSILON; i++) {
    const from = vertices[i];
    const to = vertices[(i + 1) % vertices.length];
    const before = dot(from, direction) - distance;
    const after = dot(to, direction) - distance;
    if (before >= 0) kept.push(from);
    if (before * after >= 0) continue;
    const share = before / (before - after);
    kept.push(from.map((value, part) => value + (to[part] - value) * share) as unknown as Vertex);
  }
  return kept;
}

/** The part of a facet that is in one cell, between two heights. Null if none of it is. */
export function clipFacet(
  facet: Facet,
  x: number,
  y: number,
  low: number,
  high: number,
): Facet | null {
  // Most facets lie inside already.
  let beyond = 0;
  for (const vertex of facet.vertices) {
    const aside = Math.max(Math.abs(vertex[0] - x), Math.abs(vertex[1] - y)) - 0.5;
    beyond = Math.max(beyond, aside, low - vertex[2], vertex[2] - high);
  }
  if (beyond <= EPSILON) return facet.vertices.length > 2 ? facet : null;
  let vertices = clipVertices(facet.vertices, [1, 0, 0], x - 0.5);
  vertices = clipVertices(vertices, [-1, 0, 0], -x - 0.5);
  vertices = clipVertices(vertices, [0, 1, 0], y - 0.5);
  vertices = clipVertices(vertices, [0, -1, 0], -y - 0.5);
  vertices = clipVertices(vertices, [0, 0, 1], low);
  vertices = clipVertices(vertices, [0, 0, -1], -high);
  return vertices.length > 2 ? facetLike(facet, { vertices, uncut: facet.vertices }) : null;
}

/** The facets of the shapes and furniture in one cell's span, as they stand now. */
export function facetsOfSpan(
  x: number,
  y: number,
  span: Span,
  slots: Int32Array,
  prisms = span.prisms,
): Facet[] {
  const floor = toCells(floorOf(span, slots));
  const ceiling = span.sky ? Infinity : toCells(span.ceiling);
  const facets: Facet[] = [];
  for (const prism of prisms) {
    for (const whole of facetsOfPrism(
      prism,
      span.prisms,
      slots,
      [x, y, floor],
      toCells(span.base),
    )) {
      const facet = clipFacet(whole, x, y, floor, ceiling);
      if (facet && !facesOutOfAir(facet, floor, ceiling)) facets.push(facet);
    }
  }
  return facets;
}

/** Whether a facet lies on the floor and faces down, or lies against the ceiling. */
function facesOutOfAir({ normal, vertices }: Facet, floor: number, ceiling: number): boolean {
  return vertices.every(({ 2: z }) =>
    normal[2] < 0 ? z <= floor + EPSILON : z >= ceiling - EPSILON,
  );
}

/** The facets of the piece of a box that is in one cell. Its pictures go wherever it does. */
export function facetsOfBox({ x, y, span }: CellAir, slots: Int32Array, piece: BoxPiece): Facet[] {
  const { box, east, south, bottom, turns } = piece;
  const floor = toCells(floorOf(span, slots));
  const [toX, toY, toZ] = [x + toCells(east), y + toCells(south), floor + toCells(bottom)];
  return box.prisms
    .flatMap((prism) => facetsOfPrism(prism, box.prisms, slots, [0, 0, 0], 0))
    .filter(({ normal, vertices }) => bottom > 0 || normal[2] >= 0 || vertices[0][2] > RAISED)
    .flatMap((facet) => {
      const [alongX, alongY, up] = facet.normal;
      const normal: Vector = [turnedX(alongX, alongY, turns), turnedY(alongX, alongY, turns), up];
      const vertices = facet.vertices.map(([u, v, z, s, t]): Vertex => [
        toX + turnedX(u, v, turns),
        toY + turnedY(u, v, turns),
        toZ + z,
        s,
        t,
      ]);
      return clipFacet(facetLike(facet, { normal, vertices }), x, y, floor, Infinity) ?? [];
    });
}

/** The part of a facet that lies to the east (1) or the west (-1) of a mirror across a cell's diagonal. */
export function clipToHalf(
  facet: Facet,
  x: number,
  y: number,
  mirror: Solid,
  half: number,
): Facet[] {
  const { normalX, normalY } = mirror.edges[0];
  const way = half * Math.sign(normalX);
  const direction: Vector = [way * normalX, way * normalY, 0];
  const vertices = clipVertices(facet.vertices, direction, dot([x, y, 0], direction));
  return vertices.length > 2 ? [facetLike(facet, { vertices })] : [];
}

/** The fixed prisms that have a side from one corner to another. */
function withSide(prisms: readonly Prism[], from: Corner, to: Corner): Prism[] {
  const found: Prism[] = [];
  for (const prism of prisms) {
    const { outline, slide } = prism;
    for (let i = 0; i < outline.length && !slide; i++) {
      if (isSame(outline[i], from) && isSame(outline[(i + 1) % outline.length], to))
        found.push(prism);
    }
  }
  return found;
}

function isSame(a: Corner, b: Corner): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * How much of a side shows at its corners, as heights above the floor. A jamb ends under the lintel
 * and the arch that lie against it, or its edge would show as a hairline in the wall above them.
 */
function topsOfSide(prism: Prism, side: number, others: readonly Prism[]): number[] | null {
  const { outline } = prism;
  const ends = [outline[side], outline[(side + 1) % outline.length]];
  const against = prism.slide ? [] : withSide(others, ends[1], ends[0]);
  if (against.length === 0) return null;
  return ends.map((corner) => {
    const [x, y] = corner.map(toCells);
    const top = against
      .map((other) => [heightAt(other.top, x, y), heightAt(other.bottom, x, y)])
      .sort((a, b) => b[0] - a[0])
      .reduce(
        (shown, [from, to]) => (from >= shown - EPSILON ? Math.min(shown, to) : shown),
        heightAt(prism.top, x, y),
      );
    return Math.max(top, heightAt(prism.bottom, x, y));
  });
}

/** `others` are the prisms of its cell. `base` is the height that pictures are laid from, as on the walls of the grid. */
function facetsOfPrism(
  prism: Prism,
  others: readonly Prism[],
  slots: Int32Array,
  [cellX, cellY, floor]: Vector,
  base: number,
): Facet[] {
  const { material, hiddenSides, picture } = prism;
  const outline = outlineNow(prism, slots).map((corner) => [
    toCells(corner[0]),
    toCells(corner[1]),
  ]);
  if (outline.length === 0) return [];
  const centre =
    prism.centre && ([cellX + toCells(prism.centre[0]), cellY + toCells(prism.centre[1])] as const);
  const [tops, bottoms] = [prism.top, prism.bottom].map((slope) =>
    outline.map(({ 0: x, 1: y }): Vector => [cellX + x, cellY + y, floor + heightAt(slope, x, y)]),
  );

  const facets: Facet[] = [];
  for (let i = 0; i < outline.length; i++) {
    const next = (i + 1) % outline.length;
    const east = outline[next][0] - outline[i][0];
    const south = outline[next][1] - outline[i][1];
    const length = Math.sqrt(east * east + south * south);
    if (hiddenSides.includes(i) || length < EPSILON) continue;
    const normal: Vector = [south / length, (0 - east) / length, 0];
    const points = [tops[i], tops[next], bottoms[next], bottoms[i]];
    const shown = topsOfSide(prism, i, others);
    if (shown) {
      shown.forEach((top, end) => (points[end] = [points[end][0], points[end][1], floor + top]));
      if (points[0][2] <= points[3][2] && points[1][2] <= points[2][2]) continue;
    }
    // The ends of a round wall face along it, and are flat.
    const round = centre && Math.abs(cosineFrom(centre, points[0], normal)) > 0.5 ? centre : null;
    const vertices = points.map((point): Vertex => {
      const { 0: x, 1: y, 2: z } = point;
      if (picture) return [x, y, z, ...fitted(prism, slots, x - cellX, y - cellY, z - floor)];
      const s = round ? roundTheCurve(round, points[0], point) : x * normal[1] - y * normal[0];
      return [x, y, z, s + 0.5, base - z];
    });
    const rightwards = round || picture ? null : ([normal[1], -normal[0]] as const);
    facets.push(facetOfShape(vertices, normal, material, round, rightwards));
  }

  for (const points of [tops, bottoms]) {
    const { 1: east, 2: south } = points === tops ? prism.top : prism.bottom;
    const steepness = Math.sqrt(east * east + south * south);
    const length = Math.sqrt(steepness * steepness + 1) * (points === tops ? 1 : -1);
    const normal: Vector = [-east / length, -south / length, 1 / length];
    const vertices = points.map(({ 0: x, 1: y, 2: z }, i): Vertex => {
      if (picture) return [x, y, z, ...laidFlat(picture, outline[i])];
      // A steep slope takes its picture as a wall does.
      if (Math.abs(normal[2]) > 0.6) return [x, y, z, x + 0.5, y + 0.5];
      return [x, y, z, (x * south - y * east) / steepness + 0.5, base - z];
    });
    facets.push(facetOfShape(vertices, normal, material));
  }
  return facets;
}

function cosineFrom([x, y]: readonly number[], point: Vector, normal: Vector): number {
  const [dx, dy] = [point[0] - x, point[1] - y];
  return (dx * normal[0] + dy * normal[1]) / Math.hypot(dx, dy);
}

function bearingFrom(centre: readonly number[], point: Vector): number {
  return Math.atan2(point[0] - centre[0], centre[1] - point[1]);
}

/** How far round a circle a point is. It is counted on from `start`, so that no side has a seam in it. */
function roundTheCurve(centre: readonly number[], start: Vector, point: Vector): number {
  const { 0: x, 1: y } = centre;
  const from = bearingFrom(centre, start);
  const turn = bearingFrom(centre, point) - from;
  const bearing = from + turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
  const circumference = 2 * Math.PI * Math.hypot(start[0] - x, start[1] - y);
  // A whole number of pictures goes round.
  return (-bearing / (2 * Math.PI)) * Math.max(1, Math.round(circumference));
}

/** On a top, a fitted picture lies flat, with its upper edge on the line from its left to its right. */
function laidFlat(
  { left, right, top, bottom }: PictureFit,
  [x, y]: readonly number[],
): [s: number, t: number] {
  const [acrossX, acrossY] = [toCells(right[0] - left[0]), toCells(right[1] - left[1])];
  const [dx, dy] = [x - toCells(left[0]), y - toCells(left[1])];
  const width = Math.hypot(acrossX, acrossY);
  return [
    (dx * acrossX + dy * acrossY) / (width * width),
    (dy * acrossX - dx * acrossY) / (width * toCells(top - bottom)),
  ];
}

/** The point of a picture that is fitted to a prism. A leaf carries its picture with it. */
function fitted(
  { picture, slide }: Prism,
  slots: Int32Array,
  x: number,
  y: number,
  z: number,
): [s: number, t: number] {
  const { left, right, top, bottom } = picture as NonNullable<Prism['picture']>;
  const [slidX, slidY] = slide?.direction.map((way) => way * travelled(slide, slots)) ?? [0, 0];
  const [acrossX, acrossY] = [toCells(right[0] - left[0]), toCells(right[1] - left[1])];
  const along = (x - toCells(left[0] + slidX)) * acrossX + (y - toCells(left[1] + slidY)) * acrossY;
  return [
    along / (acrossX * acrossX + acrossY * acrossY),
    (toCells(top) - z) / toCells(top - bottom),
  ];
}

/** A prism's outline, less whatever has slid into the wall or been turned away. */
export function outlineNow({ outline, slide, when }: Prism, slots: Int32Array): Prism['outline'] {
  if (when && slots[when.slot] !== when.value) return [];
  if (!slide || slots[slide.slot] === 0) return outline;
  if (slots[slide.slot] >= CELL) return [];
  return clipOutline(outline, slide.direction, slide.edge + travelled(slide, slots));
}
