/** Turns each form of shape into convex parts. Lengths are in cells, in the map's coordinates. */
import { toHeading } from '../../math/angles';
import { exactCosine, exactSine } from '../../math/exact-trig';
import { SIDE_NAMES, STEP_X, STEP_Y } from '../../math/sides';
import { clamp } from '../../math/units';
import type { Part, Point } from '../../model/part';
import { doubleArea } from '../../world/outline';
import {
  COLUMN_RADIUS,
  CORNER_NAMES,
  OPENING_WIDTH,
  RAFTER_THICKNESS,
  WALL_THICKNESS,
  type OpeningDoc,
  type ShapeDoc,
} from '../shapes';
import { triangulate } from './triangulate';

/** The floor and the ceiling where a shape stands, from the storey's z. */
export interface Headroom {
  readonly floor: number;
  readonly ceiling: number;
}

type WallDoc = ShapeDoc<'wall' | 'ring' | 'railing'>;
type Heights = Pick<Part, 'bottom' | 'top'>;

/** How far a curve's straight pieces may stray from it. */
const ROUNDNESS = 0.004;
const STEP_RISE = 0.1;
/** With more steps than this, a runner would meet two of them in one tick. */
const MOST_STEPS = 10;
const RAILING_HEIGHT = 0.4;
const BALUSTER_SPACING = 0.125;
const DOOR_THICKNESS = 0.025;
const ROOF_THICKNESS = 0.06;
/** Arches and vaults are drawn in this many strips. */
const CURVE_STRIPS = 12;

/** The line that a wall follows. `at` gives the point that is so far along it, and so far to its left. */
export interface Course {
  readonly length: number;
  /** The distances along it at which it bends. */
  readonly bends: readonly number[];
  readonly centre?: Point;
  at(along: number, left?: number): Point;
}

export function courseOf(
  shape: ShapeDoc<'wall' | 'ring' | 'railing' | 'rafter' | 'vault' | 'gable'>,
): Course {
  if (shape.form !== 'ring') return straight(shape.from, shape.to);
  const { from = 0, to = from, radius } = shape;
  const sweep = toHeading(to - from) / 100 || 360;
  const perDegree = (radius * Math.PI) / 180;
  const step = 360 / sidesFor(radius);
  const bends = Array.from(
    { length: 2 * sidesFor(radius) },
    (_, i) => i * step - toHeading(from) / 100,
  );
  const centre = middleOf(shape);
  return {
    length: sweep * perDegree,
    bends: bends.map((degrees) => degrees * perDegree),
    centre,
    at: (along, left = 0) => onCircle(centre, radius + left, from + along / perDegree),
  };
}

function straight([x, y]: readonly number[], [toX, toY]: readonly number[]): Course {
  const length = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
  const [east, south] = [(toX - x) / length, (toY - y) / length];
  const at = (along: number, left = 0): Point => [
    x + east * along + south * left,
    y + south * along - east * left,
  ];
  return { length, bends: [], at };
}

function onCircle([x, y]: Point, radius: number, bearing: number): Point {
  const heading = toHeading(bearing);
  return [x + radius * exactSine(heading), y - radius * exactCosine(heading)];
}

/** A multiple of four, so that a circle is the same after a quarter turn. */
function sidesFor(radius: number): number {
  return 4 * Math.max(3, Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * ROUNDNESS))));
}

function middleOf({ at = [0, 0] }: { readonly at?: readonly number[] }): Point {
  return [at[0], at[1]];
}

/** A shape's parts. An infinite bottom or top runs to the floor or the ceiling of each cell. */
export function partsOf(shape: ShapeDoc, room: Headroom): Part[] {
  const { bottom = -Infinity, top = Infinity } = shape;
  switch (shape.form) {
    case 'prism':
      return convexPieces(shape.points).map((piece) => ({ ...piece, bottom, top, isWall: true }));
    case 'diagonal': {
      const corners = [3, 0, 1].map((turns) => (CORNER_NAMES.indexOf(shape.corner) + turns) % 4);
      const [x, y] = middleOf(shape);
      const outline = corners.map((i): Point => [
        x + (i % 3 ? 0.5 : -0.5),
        y + (i < 2 ? -0.5 : 0.5),
      ]);
      return [{ outline, bottom, top, isWall: true }];
    }
    case 'column': {
      const { radius = COLUMN_RADIUS } = shape;
      const [centre, sides] = [middleOf(shape), sidesFor(radius)];
      const outline = Array.from({ length: sides }, (_, i) =>
        onCircle(centre, radius, (360 * i) / sides),
      );
      return [{ outline, bottom, top, centre, isWall: true }];
    }
    case 'wall':
    case 'ring':
      return wallParts(shape, room);
    case 'railing':
      return railingParts(shape, room);
    case 'stairs':
      return stairsParts(shape, room);
    case 'rafter': {
      const { thickness = RAFTER_THICKNESS } = shape;
      const underside = shape.bottom ?? (shape.top ?? room.ceiling) - 1.2 * thickness;
      const course = courseOf(shape);
      return stretch(course, 0, course.length, thickness, { bottom: underside, top });
    }
    case 'vault':
    case 'gable':
      return roofParts(shape, room);
  }
}

/** The polygon itself if it is convex, or else triangles. */
function convexPieces(
  points: readonly (readonly number[])[],
): Pick<Part, 'outline' | 'hiddenSides'>[] {
  const given = points.map(([x, y]): Point => [x, y]);
  const outline = doubleArea(given) < 0 ? given.reverse() : given;
  const corner = (i: number): Point => outline[i % outline.length];
  if (outline.every((_, i) => doubleArea([corner(i), corner(i + 1), corner(i + 2)]) >= 0)) {
    return [{ outline }];
  }
  return triangulate(outline).map((three) => {
    // Corners that are taken in the polygon's own order run clockwise, as it does.
    three.sort((a, b) => a - b);
    const isInside = (side: number): boolean =>
      three[(side + 1) % 3] !== (three[side] + 1) % outline.length;
    return { outline: three.map(corner), hiddenSides: [0, 1, 2].filter(isInside) };
  });
}

/** A length of wall, in one part for each straight piece. Sides 1 and 3 are the ends. */
function stretch(
  course: Course,
  from: number,
  to: number,
  thickness: number,
  rest: Heights & Partial<Part>,
): Part[] {
  if (to - from < 1e-6 || rest.top <= rest.bottom) return [];
  const cuts = [from, ...course.bends.filter((at) => at > from + 1e-3 && at < to - 1e-3), to];
  const half = thickness / 2;
  return cuts.slice(1).map((end, i) => ({
    outline: [
      course.at(cuts[i], half),
      course.at(end, half),
      course.at(end, -half),
      course.at(cuts[i], -half),
    ],
    hiddenSides: [...(end < to ? [1] : []), ...(i > 0 ? [3] : [])],
    centre: course.centre,
    ...rest,
  }));
}

/** Where an opening begins and ends along its wall. */
export function extentOf({ along, width = OPENING_WIDTH }: OpeningDoc): [from: number, to: number] {
  return [along - width / 2, along + width / 2];
}

/** The lengths of a wall that its openings leave. In a whole ring, one may lie across the start. */
function piers({ openings = [] }: WallDoc, { length }: Course): [from: number, to: number][] {
  const gaps = openings.map(extentOf).sort((a, b) => a[0] - b[0]);
  const starts = [Math.max(0, (gaps.at(-1)?.[1] ?? 0) - length), ...gaps.map(([, to]) => to)];
  const ends = [...gaps.map(([from]) => from), length + Math.min(0, gaps[0]?.[0] ?? 0)];
  return starts.map((from, i) => [from, ends[i]]);
}

function wallParts(shape: ShapeDoc<'wall' | 'ring'>, room: Headroom): Part[] {
  const { bottom = -Infinity, top = Infinity, thickness = WALL_THICKNESS, openings = [] } = shape;
  const course = courseOf(shape);
  const foot = shape.bottom ?? room.floor;
  const wallHeight = (shape.top ?? room.ceiling) - foot;
  const wall = (line: Course, from: number, to: number, heights: Heights): Part[] =>
    stretch(line, from, to, thickness, { ...heights, isWall: true });

  const aroundOpenings = openings.flatMap((opening, index) => {
    const [from, to] = extentOf(opening);
    const sill = foot + sillOf(opening);
    const head = foot + headOf(opening, wallHeight);
    // A door is flat, so in a ring the wall over and under it is too, or there would be a gap.
    const line = opening.door ? { ...course, bends: [] } : course;
    return [
      ...(sill > foot ? wall(line, from, to, { bottom, top: sill }) : []),
      ...wall(line, from, to, { bottom: head, top }),
      ...(opening.form === 'arch' ? spandrels(course, from, to, thickness, sill, head) : []),
      ...(opening.form === 'window' ? glazingBars(course, from, to, sill, head) : []),
      ...(opening.door ? leaves(course.at(from), course.at(to), sill, head, index) : []),
    ];
  });
  return [
    ...piers(shape, course).flatMap(([from, to]) => wall(course, from, to, { bottom, top })),
    ...aroundOpenings,
  ];
}

export function sillOf({ form, sill }: OpeningDoc): number {
  return sill ?? (form === 'window' ? 0.35 : 0);
}

export function headOf(
  { form, height, width = OPENING_WIDTH }: OpeningDoc,
  wallHeight: number,
): number {
  if (height !== undefined) return height;
  if (form === 'arch') return Math.max(0.8, Math.min(wallHeight - 0.06, 0.65 + width / 2));
  return form === 'window' ? 0.8 : 0.85;
}

/** From 0 at its ends to 1 in the middle: the height of a half circle, a share of the way across. */
function halfCircle(share: number): number {
  return Math.sqrt(Math.max(0, 4 * share * (1 - share)));
}

/** Where a curve's strips begin and end, from 0 to 1. They are narrower where it is steep. */
const STRIP_EDGES = Array.from({ length: CURVE_STRIPS + 1 }, (_, i) => {
  return (1 - exactCosine(toHeading((180 * i) / CURVE_STRIPS))) / 2;
});

/** The wall between an arch's curve and its crown. Bodies pass as if the opening were square. */
function spandrels(
  course: Course,
  from: number,
  to: number,
  thickness: number,
  sill: number,
  crown: number,
): Part[] {
  const rise = Math.min((to - from) / 2, (crown - sill) * 0.4);
  const straightPieces = { ...course, bends: [] };
  return STRIP_EDGES.slice(1).flatMap((end, i) => {
    const [left, right] = [STRIP_EDGES[i], end].map(
      (share) => crown - rise * (1 - halfCircle(share)),
    );
    const along = (share: number): number => from + (to - from) * share;
    const strips = stretch(straightPieces, along(STRIP_EDGES[i]), along(end), thickness, {
      bottom: Math.min(left, right),
      top: crown,
      bottoms: [left, right, right],
      hiddenSides: [1, 3],
      stops: 'light',
    });
    if (!course.centre) return strips;
    // In a ring a strip's underside is not flat, so it is cut into two triangles to leave no slit.
    return strips.flatMap(({ outline: [a, b, c, d], ...strip }) => [
      { ...strip, outline: [a, b, c], hiddenSides: [1, 2] },
      { ...strip, outline: [c, d, a], hiddenSides: [1, 2], bottoms: [right, left, left] },
    ]);
  });
}

function glazingBars(course: Course, from: number, to: number, sill: number, head: number): Part[] {
  const [middle, level, half] = [(from + to) / 2, sill + (head - sill) * 0.6, 0.008];
  const bar = { material: 'boards', stops: 'nothing' } as const;
  return [
    ...stretch(course, middle - half, middle + half, 2 * half, { ...bar, bottom: sill, top: head }),
    ...stretch(course, from, to, 1.5 * half, { ...bar, bottom: level - half, top: level + half }),
  ];
}

/** Two leaves that part from the middle. They are flat, in a round wall too. */
function leaves(left: Point, right: Point, bottom: number, top: number, opening: number): Part[] {
  const course = straight(left, right);
  const middle = course.length / 2;
  const picture = { left, right, top, bottom };
  return [0, course.length].flatMap((jamb) => {
    const leaf = { opening, from: course.at(middle), to: course.at(jamb) };
    const [from, to] = [Math.min(jamb, middle), Math.max(jamb, middle)];
    return stretch(course, from, to, DOOR_THICKNESS, { bottom, top, picture, leaf });
  });
}

function railingParts(shape: ShapeDoc<'railing'>, room: Headroom): Part[] {
  const { thickness = WALL_THICKNESS, bottom = room.floor, top = bottom + RAILING_HEIGHT } = shape;
  const course = courseOf(shape);
  const drawn = (from: number, to: number, width: number, heights: Heights): Part[] =>
    stretch(course, from, to, width, { ...heights, stops: 'nothing' });
  return piers(shape, course).flatMap(([from, to]) => {
    if (to - from < thickness) return [];
    const count = Math.ceil((to - from) / BALUSTER_SPACING);
    const posts = Array.from({ length: count + 1 }, (_, i) => {
      const width = i % count === 0 ? thickness : thickness * 0.3;
      const middle = from + thickness / 2 + ((to - from - thickness) * i) / count;
      return drawn(middle - width / 2, middle + width / 2, width, { bottom, top: top - 0.025 });
    });
    return [
      ...stretch(course, from, to, thickness, { bottom, top, stops: 'bodies', isUnseen: true }),
      ...drawn(from, to, thickness * 1.15, { bottom: top - 0.025, top }),
      ...drawn(from, to, thickness * 0.6, { bottom: bottom + 0.03, top: bottom + 0.045 }),
      ...posts.flat(),
    ];
  });
}

function stairsParts(shape: ShapeDoc<'stairs'>, room: Headroom): Part[] {
  const { rise, bottom: foot = room.floor } = shape;
  const [x, y] = middleOf(shape);
  const up = SIDE_NAMES.indexOf(shape.up);
  const course = straight(
    [x - STEP_X[up] / 2, y - STEP_Y[up] / 2],
    [x + STEP_X[up] / 2, y + STEP_Y[up] / 2],
  );
  const steps = clamp(Math.ceil(rise / STEP_RISE - 1e-9), 2, MOST_STEPS);
  return Array.from({ length: steps }, (_, i) =>
    stretch(course, i / steps, (i + 1) / steps, 1, {
      bottom: shape.bottom ?? -Infinity,
      top: foot + (rise * (i + 1)) / steps,
      hiddenSides: i < steps - 1 ? [1] : [],
    }),
  ).flat();
}

/** Strips that run along the roof's line. A vault is solid up to its top, and a gable is a thin shell. */
function roofParts(shape: ShapeDoc<'vault' | 'gable'>, room: Headroom): Part[] {
  const { width, top = room.ceiling } = shape;
  const { bottom = Math.max(top - width / 2, Math.min(top - 0.2, room.floor + 0.8)) } = shape;
  const course = courseOf(shape);
  const isVault = shape.form === 'vault';
  const crown = top - (isVault ? 0.01 : ROOF_THICKNESS);
  const underside = (share: number): number =>
    bottom + (crown - bottom) * (isVault ? halfCircle(share) : 1 - Math.abs(2 * share - 1));
  return STRIP_EDGES.slice(1).map((end, i) => {
    const shares = [STRIP_EDGES[i], STRIP_EDGES[i], end, end];
    const bottoms = shares.slice(0, 3).map(underside);
    const tops = isVault ? undefined : bottoms.map((height) => height + ROOF_THICKNESS);
    return {
      outline: shares.map((share, corner) =>
        course.at(corner % 3 ? course.length : 0, width * (0.5 - share)),
      ),
      bottom: Math.min(...bottoms),
      top: tops ? Math.max(...tops) : (shape.top ?? Infinity),
      bottoms,
      tops,
      hiddenSides: [...(i > 0 ? [0] : []), ...(end < 1 ? [2] : [])],
    };
  });
}
