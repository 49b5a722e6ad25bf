import type { Random } from '../math/random';
import { EAST, SOUTH, type Side } from '../math/sides';
import { beyond, cellsOf, edgeOf, inset, type Rect, type Point } from './rect';

export interface HouseRoom extends Rect {
  /** The land that it stands on. Its halls run through the rest of it. */
  readonly plot: Rect;
  readonly gaps: Gap[];
}

/** The solid between two rooms that face each other, where a hall or a window could go. */
export interface Gap {
  readonly from: HouseRoom;
  readonly to: HouseRoom;
  /** The direction from one to the other, and how many cells lie between. */
  readonly side: Side;
  readonly length: number;
  /** The cells of `from` that look straight at `to`. */
  readonly frontage: Point[];
}

/** On a large map the plots grow so that there are about this many, as things are limited. */
const MOST_PLOTS = 900;
const USUAL_PLOT = 14;

/** In a cramped map neighbours share a wall. Elsewhere each has its own, in its own material. */
export function isCramped({ width, height }: Rect): boolean {
  return width * height < 300;
}

export function layOutRooms(bounds: Rect, random: Random): HouseRoom[] {
  const cells = bounds.width * bounds.height;
  const [wall, longest] = isCramped(bounds)
    ? [1, 7]
    : [2, cells < 900 ? 10 : Math.max(USUAL_PLOT, Math.floor(1.4 * Math.sqrt(cells / MOST_PLOTS)))];

  const divide = (rect: Rect, isWhole: boolean): Rect[] => {
    const [at, size] =
      rect.width >= rect.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
    if (rect[size] <= longest && !isWhole) return [rect];
    const shared = rect[size] - wall;
    const least = Math.min(shared >> 1, Math.max(3, Math.ceil(shared * 0.35)));
    const first = random.between(least, shared - least);
    return [
      ...divide({ ...rect, [size]: first }, false),
      ...divide({ ...rect, [at]: rect[at] + first + wall, [size]: shared - first }, false),
    ];
  };

  const rooms = divide(inset(bounds, 1), true).map((plot) => roomOn(plot, random));
  findGaps(rooms, bounds, wall);
  return rooms;
}

function roomOn(plot: Rect, random: Random): HouseRoom {
  const fit = (from: number, space: number): [number, number] => {
    let size = space - (space > 6 ? random.between(0, Math.floor(space / 3)) : 0);
    // An odd side has a middle cell, for a lamp, a runner or a statue.
    if (size > 5 && size % 2 === 0) size--;
    return [from + random.between(0, space - size), size];
  };
  const [x, width] = fit(plot.x, plot.width);
  const [y, height] = fit(plot.y, plot.height);
  return { x, y, width, height, plot, gaps: [] };
}

function findGaps(rooms: readonly HouseRoom[], bounds: Rect, wall: number): void {
  const owners = new Int32Array(bounds.width * bounds.height).fill(-1);
  rooms.forEach(({ plot }, index) => {
    for (const { x, y } of cellsOf(plot)) owners[y * bounds.width + x] = index;
  });

  for (const from of rooms) {
    for (const side of [EAST, SOUTH] as const) {
      const [at, size, across, breadth] =
        side === EAST
          ? (['x', 'width', 'y', 'height'] as const)
          : (['y', 'height', 'x', 'width'] as const);
      const nextPlot = from.plot[at] + from.plot[size] + wall;
      if (nextPlot >= bounds[size]) continue;
      for (const cell of edgeOf(from, side)) {
        const { x, y } = beyond(cell, side, nextPlot - cell[at]);
        const to: HouseRoom | undefined = rooms[owners[y * bounds.width + x]];
        if (!to || cell[across] < to[across] || cell[across] >= to[across] + to[breadth]) continue;
        let gap = from.gaps.find((known) => known.to === to);
        if (!gap) {
          gap = { from, to, side, length: to[at] - cell[at] - 1, frontage: [] };
          from.gaps.push(gap);
          to.gaps.push(gap);
        }
        gap.frontage.push(cell);
      }
    }
  }
}

export function across(gap: Gap, room: HouseRoom): HouseRoom {
  return gap.from === room ? gap.to : gap.from;
}
