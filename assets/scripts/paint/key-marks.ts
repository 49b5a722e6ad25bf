// Each key has a shape as well as a colour, so that it can be matched to its door without colour.
import { length } from '../numbers';
import { box, star } from './shapes';

export interface KeyMark {
  readonly hex: number;
  /** The depth inside a shape about 24 from middle to edge, with y down. */
  readonly outline: (x: number, y: number) => number;
}

export const KEY_MARKS = {
  red: { hex: 0xee3a32, outline: (x, y) => 23 - length(x, y) },
  green: { hex: 0x2fc25a, outline: (x, y) => star(x, y - 5, 3, 31, 15.5) },
  blue: { hex: 0x347ff5, outline: (x, y) => box(x, y, 41, 41, 2) },
  yellow: { hex: 0xffcb2a, outline: (x, y) => star(x, y - 2, 5, 29, 14.5) },
  purple: { hex: 0xb056f0, outline: (x, y) => (27 - Math.abs(x) * 1.2 - Math.abs(y)) * 0.64 },
  white: {
    hex: 0xf4f4f8,
    outline: (x, y) => Math.min(24 - length(x, y), length(x - 10, y + 8) - 19),
  },
} as const satisfies Record<string, KeyMark>;
