/**
 * How shapes divide a cell. The cell is cut into small squares, and a solid counts in a square only
 * if a body overlaps it wherever in that square its centre is. So no real way is ever missed.
 */
import { SIDES, STEP_X, STEP_Y } from '../../math/sides';
import { CELL, clamp, HALF_CELL } from '../../math/units';
import { CROUCHED_EYE, CROUCHED_HEIGHT } from '../../model/rules';
import type { Corner } from '../../world/outline';
import { AT_HAND } from '../../world/halves';
import { overlaps, type Solid } from '../../world/solid';

/** Squares along a side. With 10, the thinnest wall stops the slimmest body. More see narrower gaps. */
export const USUAL_SQUARES = 10;
export const SQUARE = CELL / USUAL_SQUARES;
/** Covers the rounding of corners, in units. */
const ROUNDING = 10;
const NO_REGION = -1;

/** Joined squares that are alike to a body. Heights are in units above the floor. */
export interface Region {
  /** The lowest that feet can be here, with the doors open and with them shut. */
  readonly lowest: number;
  readonly lowestShut: number;
  /** The slots that open those doors. */
  readonly doors: readonly number[];
  /** The middles of its squares, and by side those that lie along the cell's border. */
  readonly squares: Corner[];
  readonly borders: Corner[][];
  /** The length of a square's side. */
  readonly size: number;
  /** The indexes of the regions that it touches. */
  readonly neighbours: Set<number>;
}

export interface Division {
  readonly regions: readonly Region[];
  /** Row by row, the index of each square's region, or NO_REGION where no body fits. */
  readonly indexes: Int16Array;
  /** Its squares along a side. */
  readonly count: number;
}

function middlesOf(count: number): Corner[] {
  const middle = (nth: number): number => ((nth + 0.5) * CELL) / count - HALF_CELL;
  return Array.from({ length: count * count }, (_, i) => [
    middle(i % count),
    middle(Math.floor(i / count)),
  ]);
}

function squareAt(count: number, x: number, y: number): number {
  return squaresBefore(count, y) * count + squaresBefore(count, x);
}

function squaresBefore(count: number, at: number): number {
  return clamp(Math.floor(((at + HALF_CELL) * count) / CELL), 0, count - 1);
}

/** The index of the region that holds a point, which is measured from the cell's centre. Else -1. */
export function regionIndexAt({ indexes, count }: Division, x: number, y: number): number {
  return indexes[squareAt(count, x, y)];
}

/** A solid, and where the centre of its own cell lies from that of the one that is divided. */
export interface Obstacle {
  readonly solid: Solid;
  readonly at: Corner;
}

/** `walls` are where the cells lie, among the eight around it, that are solid at every height. */
export function divide(
  obstacles: readonly Obstacle[],
  walls: readonly Corner[],
  headroom: number,
  halfWidth: number,
  count: number,
): Division {
  const [size, middles] = [CELL / count, middlesOf(count)];
  const core = halfWidth - size / 2 - ROUNDING;
  const upwards = [...obstacles].sort((a, b) => a.solid.bottom - b.solid.bottom);
  const juts = (at: number, way: number): boolean => way === 0 || at * way + core > HALF_CELL;
  const open = footingAmong([], headroom);
  const squares = middles.map(({ 0: x, 1: y }) => {
    if (walls.some((wall) => juts(x, wall[0]) && juts(y, wall[1]))) return null;
    const met = upwards.filter(({ solid, at }) => overlaps(solid, x - at[0], y - at[1], core));
    return met.length === 0 ? open : footingAmong(met, headroom);
  });

  const regions: Region[] = [];
  const indexes = new Int16Array(squares.length).fill(NO_REGION);
  squares.forEach((first, start) => {
    if (!first || indexes[start] !== NO_REGION) return;
    const borders = SIDES.map(() => []);
    const { lowest, lowestShut, doors } = first;
    const region: Region = {
      lowest,
      lowestShut,
      doors,
      size,
      squares: [middles[start]],
      borders,
      neighbours: new Set(),
    };
    const index = (indexes[start] = regions.push(region) - 1);
    for (const { 0: x, 1: y } of region.squares) {
      for (const side of SIDES) {
        const next = squareAt(count, x + STEP_X[side] * size, y + STEP_Y[side] * size);
        if (next === squareAt(count, x, y)) region.borders[side].push([x, y]);
        if (indexes[next] === NO_REGION && squares[next]?.key === first.key) {
          indexes[next] = index;
          region.squares.push(middles[next]);
        } else if (indexes[next] !== NO_REGION && indexes[next] !== index) {
          region.neighbours.add(indexes[next]);
          regions[indexes[next]].neighbours.add(index);
        }
      }
    }
  });
  return { regions, indexes, count };
}

/** For a square that some obstacles lie over. Squares with one key are alike. Null if no body fits. */
function footingAmong(
  obstacles: readonly Obstacle[],
  headroom: number,
): (Pick<Region, 'lowest' | 'lowestShut' | 'doors'> & { readonly key: string }) | null {
  const solids = obstacles.map(({ solid }) => solid);
  const fixed = solids.filter(({ slide }) => !slide);
  const lowest = lowestFit(fixed, headroom);
  if (lowest === Infinity) return null;
  const lowestShut = lowestFit(solids, headroom);
  const doors: number[] = [];
  for (const { slide } of solids) if (slide && !doors.includes(slide.slot)) doors.push(slide.slot);
  return { lowest, lowestShut, doors, key: `${lowest} ${lowestShut} ${doors.join()}` };
}

/** The lowest height at which a crouched body fits among solids that are sorted by their bottoms. */
function lowestFit(solids: readonly Solid[], headroom: number): number {
  let feet = 0;
  for (const { bottom, top } of solids) {
    if (bottom < feet + CROUCHED_HEIGHT) feet = Math.max(feet, top);
  }
  return feet + CROUCHED_HEIGHT <= headroom ? feet : Infinity;
}

/** Whether shapes hide the cell's centre from all of a region, for any eye up to a height. */
export function isScreened(region: Region, shapes: readonly Solid[], highestEye: number): boolean {
  const lowestEye = region.lowest + CROUCHED_EYE;
  // As the eye rises, a view can only open at the top of a shape.
  return [lowestEye, ...shapes.map(({ top }) => top)]
    .filter((eye) => eye >= lowestEye && eye <= highestEye)
    .every((eye) => {
      const level = shapes.filter(({ bottom, top }) => bottom <= eye && eye < top);
      return region.squares.every((square) => isInShadow(square, region.size, level));
    });
}

/** Whether every line from the cell's centre to a square crosses a side of some shape. */
function isInShadow([x, y]: Corner, size: number, shapes: readonly Solid[]): boolean {
  const half = size / 2;
  const corners = [-half, half].flatMap((dx) =>
    [-half, half].map((dy): Corner => [x + dx, y + dy]),
  );
  const screens = shapes.flatMap(({ edges, corners: ends }) =>
    edges.flatMap(({ normalX, normalY, offset }, i) => {
      const isBetween =
        Math.abs(offset) > AT_HAND &&
        corners.every(([atX, atY]) => (atX * normalX + atY * normalY) / (offset * CELL) >= 1);
      const [from, to] = [ends[i], ends[(i + 1) % ends.length]];
      return isBetween ? [turn(from, to) > 0 ? [from, to] : [to, from]] : [];
    }),
  );

  // Sweep clockwise across the square, from the end of one screen to the end of the next.
  let ray = corners.reduce((first, corner) => (turn(first, corner) < 0 ? corner : first));
  do {
    const screen = screens.find(([from, to]) => turn(from, ray) >= 0 && turn(ray, to) > 0);
    if (!screen) return false;
    ray = screen[1];
  } while (corners.some((corner) => turn(ray, corner) > 0));
  return true;
}

/** Positive if the second direction is clockwise from the first. */
function turn([x, y]: Corner, [toX, toY]: Corner): number {
  return x * toY - y * toX;
}
