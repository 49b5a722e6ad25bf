/** All that a player does in one tick. Every field is a whole number. */
export interface Input {
  /** From -100 (back) to 100. */
  readonly forward: number;
  /** From -100 (left) to 100. */
  readonly strafe: number;
  /** Hundredths of a degree; right is positive. */
  readonly turn: number;
  /** Hundredths of a degree; up is positive. It only moves the view. */
  readonly pitch: number;
  /** These four are 0 or 1. */
  readonly use: number;
  readonly jump: number;
  readonly run: number;
  readonly crouch: number;
}

export const FULL_INPUT = 100;

export const NO_INPUT: Input = {
  forward: 0,
  strafe: 0,
  turn: 0,
  pitch: 0,
  use: 0,
  jump: 0,
  run: 0,
  crouch: 0,
};

export const INPUT_FIELDS = Object.keys(NO_INPUT) as readonly (keyof Input)[];
