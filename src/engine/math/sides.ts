/** A side of a cell, or a step across it, counted clockwise from north. */
export type Side = 0 | 1 | 2 | 3;

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

export const SIDES: readonly Side[] = [NORTH, EAST, SOUTH, WEST];
export const SIDE_NAMES = ['north', 'east', 'south', 'west'] as const;
export type SideName = (typeof SIDE_NAMES)[number];

export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

/** The side reached by some quarter turns clockwise, or anticlockwise if negative. */
export function turnSide(side: Side, turns: number): Side {
  return ((side + turns) & 3) as Side;
}

export function opposite(side: Side): Side {
  return turnSide(side, 2);
}

/** Whether a step across this side changes x. */
export function isEastWest(side: Side): boolean {
  return (side & 1) === 1;
}

/** The x of a vector after some quarter turns clockwise. Exact, as it only swaps and negates. */
export function turnedX(x: number, y: number, turns: number): number {
  const value = turns & 1 ? 0 - y : x;
  return turns & 2 ? 0 - value : value;
}

export function turnedY(x: number, y: number, turns: number): number {
  const value = turns & 1 ? x : y;
  return turns & 2 ? 0 - value : value;
}
