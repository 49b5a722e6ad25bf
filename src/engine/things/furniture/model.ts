/**
 * The tools that furniture is modelled with. Models are measured in centimetres from the floor under
 * their middle: x runs across, y towards the front, and z up.
 */
import { toHeading } from '../../math/angles';
import { exactCosine, exactSine } from '../../math/exact-trig';
import { toCells } from '../../math/units';
import type { Part, Point } from '../../model/part';
import { STEP_HEIGHT } from '../../model/rules';

const CENTIMETRES_PER_CELL = 240;
/** In centimetres: how much wood one picture of it covers. */
const GRAIN_LENGTH = 180;
/** In cells. Anything lower would be walked over like a step. */
const LOWEST_BLOCK = toCells(STEP_HEIGHT) + 0.01;
/** In cells. A hand reaches over anything lower. */
const TOO_TALL_TO_REACH_OVER = 0.7;

export type Finish = Pick<Part, 'material' | 'tint'>;
/** From and to, or a length that is centred on the model's middle. */
export type Extent = readonly [number, number] | number;
export type Heights = readonly [bottom: number, top: number];
/** The heights of a sloping part at one place. */
export type Section = readonly [at: number, bottom: number, top: number];
export type Parts = readonly Part[];

export interface Furniture {
  readonly parts: Parts;
  /** In cells: across its front, from front to back, and from the floor to its top. */
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

/** It is made when it is first asked about, as most maps use few models or none. */
export function model(groups: () => Parts[]): Furniture {
  let made: Furniture | undefined;
  const make = (): Furniture => (made ??= assembled(groups()));
  return {
    get parts() {
      return make().parts;
    },
    get width() {
      return make().width;
    },
    get depth() {
      return make().depth;
    },
    get height() {
      return make().height;
    },
  };
}

function assembled(groups: Parts[]): Furniture {
  const parts = groups.flat().map((part) => scaled(grained(part), 1 / CENTIMETRES_PER_CELL));
  const drawn = parts.filter(({ isUnseen }) => !isUnseen);
  const [width, depth] = [0, 1].map((axis) => {
    const values = drawn.flatMap(({ outline }) => outline.map((point) => point[axis]));
    return Math.max(...values) - Math.min(...values);
  });
  return { parts, width, depth, height: Math.max(...drawn.map(({ top }) => top)) };
}

/** Where a prop's fields put its furniture. */
export interface Arrangement {
  readonly facing?: number;
  readonly size?: number;
  readonly height?: number;
  readonly solid?: boolean;
}

/** A model's parts in cells, east, south and up from its place. */
export function arranged(
  furniture: Furniture,
  { facing = 0, size, height = 0, solid = true }: Arrangement,
): Part[] {
  const longest = Math.max(furniture.width, furniture.depth, furniture.height);
  const parts = furniture.parts
    .filter(({ stops }) => solid || stops !== 'bodies')
    .map((part) => scaled(part, (size ?? longest) / longest))
    .map((part): Part => {
      if (part.stops !== 'bodies') return part;
      const stops = part.top < TOO_TALL_TO_REACH_OVER ? 'bodies' : 'bodies and hands';
      return { ...part, stops, top: Math.max(part.top, LOWEST_BLOCK - height) };
    });
  return moved(turned(parts, (facing % 360) + 180), 0, 0, height);
}

export function box(finish: Finish, x: Extent, y: Extent, [bottom, top]: Heights): Part[] {
  return [{ ...finish, outline: rectangle(x, y), bottom, top, stops: 'nothing' }];
}

/** An upright cylinder, drawn with so many flat sides. */
export function round(finish: Finish, width: number, [bottom, top]: Heights, sides = 8): Part[] {
  const outline = circle(width, sides);
  return [{ ...finish, outline, bottom, top, centre: [0, 0], stops: 'nothing' }];
}

/** A ring whose top and bottom slope between two widths, as the staves of a cask or a bowl's side. */
export function flared(
  finish: Finish,
  [innerWidth, ...inner]: Section,
  [outerWidth, ...outer]: Section,
  sides = 8,
): Part[] {
  const [stave] = profile(finish, 0, [0, ...inner], [0, ...outer]);
  const [inside, outside] = [circle(innerWidth, sides), circle(outerWidth, sides)];
  return inside.map((point, i) => {
    const next = (i + 1) % sides;
    const outline = [inside[next], point, outside[i], outside[next]];
    return { ...stave, outline, centre: [0, 0], hiddenSides: [0, 1, 3] };
  });
}

/** A shape as seen from the side. It joins each `[y, bottom, top]` to the next, from back to front. */
export function profile(finish: Finish, x: Extent, ...sections: Section[]): Part[] {
  return sections.slice(1).map(([front, frontBottom, frontTop], i) => {
    const [back, backBottom, backTop] = sections[i];
    const isLast = i === sections.length - 2;
    return {
      ...finish,
      outline: rectangle(x, [back, front]),
      bottom: Math.min(backBottom, frontBottom),
      top: Math.max(backTop, frontTop),
      bottoms: [backBottom, backBottom, frontBottom, frontBottom],
      tops: [backTop, backTop, frontTop, frontTop],
      hiddenSides: [
        ...(i > 0 || backBottom === backTop ? [0] : []),
        ...(!isLast || frontBottom === frontTop ? [2] : []),
      ],
      stops: 'nothing',
    };
  });
}

/** A shape as seen from the front. It joins each `[x, bottom, top]` to the next, from left to right. */
export function silhouette(finish: Finish, y: Extent, ...sections: Section[]): Part[] {
  const [back, front] = ends(y);
  return turned(profile(finish, [-front, -back], ...sections), -90);
}

/** A cylinder that lies from back to front, with its axis at height `z`. `sides` is a multiple of 4. */
export function roll(finish: Finish, width: number, y: Extent, z: number, sides = 8): Part[] {
  const upperHalf = circle(width, sides).filter(([, north]) => north < 0);
  const sections = upperHalf.map(([x, north]): Section => [x, z + north, z - north]);
  return silhouette(finish, y, ...sections.sort(([a], [b]) => a - b));
}

/** A box whose upper front and back edges are cut off, as those of a cushion or a lid. */
export function pad(finish: Finish, x: Extent, y: Extent, [low, high]: Heights, cut = 4): Part[] {
  const [back, front] = ends(y);
  const edge = Math.max(low, high - cut * 0.7);
  return profile(
    finish,
    x,
    [back, low, edge],
    [back + cut, low, high],
    [front - cut, low, high],
    [front, low, edge],
  );
}

/** A rectangle of a material's picture, as shares of it. It may go past 1, where the picture repeats. */
export type Crop = readonly [left: number, top: number, right: number, bottom: number];

/** A thin plate on a front that is at `y`, with part of its material's picture stretched over it. */
export function face(finish: Finish, crop: Crop, x: Extent, y: number, z: Heights): Part[] {
  const [plate] = box(finish, x, [y, y + 0.4], z);
  return [{ ...plate, hiddenSides: [0, 1, 3], picture: fit(crop, x, y, z) }];
}

/** A box with part of its material's picture stretched over its top. */
export function mat(finish: Finish, crop: Crop, x: Extent, y: Extent, z: Heights): Part[] {
  const [back, front] = ends(y);
  const picture = fit(crop, x, back, [back - front, 0]);
  const corner = ([atX]: Point): Point => [atX, back - picture.top];
  const laid = { ...picture, left: corner(picture.left), right: corner(picture.right) };
  return [{ ...box(finish, x, y, z)[0], picture: laid }];
}

function fit(
  [left, top, right, bottom]: Crop,
  x: Extent,
  y: number,
  [low, high]: Heights,
): NonNullable<Part['picture']> {
  const [from, to] = ends(x);
  const [width, height] = [(to - from) / (right - left), (high - low) / (bottom - top)];
  return {
    left: [from - left * width, y],
    right: [from + (1 - left) * width, y],
    top: high + top * height,
    bottom: high + (top - 1) * height,
  };
}

/** Marks the main parts. They cast shadows, and things that are placed over them stand on them. */
export function main(...groups: Parts[]): Part[] {
  return groups.flat().flatMap((part): Part[] => {
    if (!part.tops || !part.bottoms) return [{ ...part, stops: 'light' }];
    // Solids are level, so a sloping part's is the box inside it. A larger one would shade the slope.
    const [bottom, top] = [Math.max(...part.bottoms), Math.min(...part.tops)];
    return [part, { outline: part.outline, bottom, top, stops: 'light', isUnseen: true }];
  });
}

/** The unseen solid that stops bodies. */
export function block(x: Extent, y: Extent, top: number): Part[] {
  return [{ outline: rectangle(x, y), bottom: 0, top, stops: 'bodies', isUnseen: true }];
}

export function roundBlock(width: number, top: number): Part[] {
  return [{ ...block(0, 0, top)[0], outline: circle(width, 8) }];
}

export function moved(parts: Parts, x: number, y: number, z = 0): Part[] {
  return parts.map((part) =>
    mapped(
      part,
      (point) => [point[0] + x, point[1] + y],
      (height) => height + z,
    ),
  );
}

/** Turned clockwise about the model's middle, as seen from above. */
export function turned(parts: Parts, degrees: number): Part[] {
  const heading = toHeading(degrees);
  const [sine, cosine] = [exactSine(heading), exactCosine(heading)];
  return parts.map((part) =>
    mapped(part, ([x, y]) => [x * cosine - y * sine, x * sine + y * cosine]),
  );
}

/** Made so many times wider. */
export function widened(factor: number, ...groups: Parts[]): Part[] {
  return groups.flat().map((part) => mapped(part, ([x, y]) => [x * factor, y]));
}

/** Gives every other part a second finish, as the staves of a cask or the pleats of a skirt. */
export function striped(finish: Finish, parts: Parts): Part[] {
  return parts.map((part, i) => (i % 2 ? part : { ...part, ...finish }));
}

/** Two copies, one to each side of the middle and so far apart. */
export function pair(apart: number, ...groups: Parts[]): Part[] {
  return [-apart / 2, apart / 2].flatMap((x) => moved(groups.flat(), x, 0));
}

/** Four copies, at the corners of a rectangle. */
export function corners(width: number, depth: number, parts: Parts): Part[] {
  return [-depth / 2, depth / 2].flatMap((y) => moved(pair(width, parts), 0, y));
}

/** Copies that are turned evenly round the middle. */
export function around(count: number, ...groups: Parts[]): Part[] {
  return Array.from({ length: count }, (_, i) => turned(groups.flat(), (360 * i) / count)).flat();
}

/** Lays the grain of wood along a part's longest side, so that it turns with the model. */
function grained(part: Part): Part {
  if (part.material !== 'wood' || part.picture) return part;
  const [a, b, c] = part.outline;
  const length = ([x, y]: Point): number => Math.sqrt(x * x + y * y);
  const first: Point = [b[0] - a[0], b[1] - a[1]];
  const second: Point = [c[0] - b[0], c[1] - b[1]];
  const along = length(first) >= length(second) ? first : second;
  const scale = GRAIN_LENGTH / length(along);
  const right: Point = [a[0] + along[0] * scale, a[1] + along[1] * scale];
  return { ...part, picture: { left: a, right, top: GRAIN_LENGTH * 0.6, bottom: 0 } };
}

function scaled(part: Part, scale: number): Part {
  return mapped(
    part,
    ([x, y]) => [x * scale, y * scale],
    (height) => height * scale,
  );
}

function mapped(
  part: Part,
  place: (point: Point) => Point,
  raise = (height: number): number => height,
): Part {
  const { outline, bottom, top, bottoms, tops, centre, picture } = part;
  return {
    ...part,
    outline: outline.map(place),
    bottom: raise(bottom),
    top: raise(top),
    bottoms: bottoms?.map(raise),
    tops: tops?.map(raise),
    centre: centre && place(centre),
    picture: picture && {
      left: place(picture.left),
      right: place(picture.right),
      top: raise(picture.top),
      bottom: raise(picture.bottom),
    },
  };
}

function ends(extent: Extent): readonly [number, number] {
  return typeof extent === 'number' ? [-extent / 2, extent / 2] : extent;
}

/** Its sides are the back, the right, the front and the left. */
function rectangle(x: Extent, y: Extent): Point[] {
  const [[left, right], [back, front]] = [ends(x), ends(y)];
  return [
    [left, back],
    [right, back],
    [right, front],
    [left, front],
  ];
}

function circle(width: number, sides: number): Point[] {
  return Array.from({ length: sides }, (_, i) => {
    const heading = toHeading((360 * (i + 0.5)) / sides);
    return [(exactSine(heading) * width) / 2, (-exactCosine(heading) * width) / 2];
  });
}
