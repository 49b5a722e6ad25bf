/** What is drawn of a box and of a mirror's frame. Lengths are in cells, from the middle of the floor. */
import { turnedX, turnedY } from '../../math/sides';
import { toUnits } from '../../math/units';
import type { Point } from '../../model/part';
import type { Material } from '../../world/material';
import type { Prism } from '../../world/prism';

/** A box is drawn a little smaller than its cell, so that two in a row look like two. */
const BOX_HALF = 0.48;
const BATTEN = 0.07;
/** How far the boards lie behind the battens. */
const RECESS = 0.022;
/** A tall box has a batten round it about this often. */
const BAND_SPACING = 0.6;

const FRAME_HALF = 0.014;
const FRAME_WIDTH = 0.035;

const FOUR_TURNS = [0, 1, 2, 3];

/** Boards, held by a batten along each edge. */
export function boxPrisms(height: number, battens: Material, boards: Material): Prism[] {
  const [outer, inner] = [BOX_HALF, BOX_HALF - BATTEN];
  const thickness = Math.min(BATTEN, height / 4);
  const bays = Math.max(1, Math.round(height / BAND_SPACING));
  const bands = Array.from({ length: bays + 1 }, (_, i) => ((height - thickness) * i) / bays);
  const core = outer - RECESS;
  return [
    ...FOUR_TURNS.flatMap((turns) => [
      block(rectangle([inner, inner], [outer, outer], turns), 0, height, battens),
      ...bands.map((bottom) => ({
        ...block(
          rectangle([-inner, inner], [inner, outer], turns),
          bottom,
          bottom + thickness,
          battens,
        ),
        hiddenSides: bottom + thickness < height - RECESS ? [0, 1, 3] : [1, 3],
      })),
    ]),
    block(rectangle([-core, -core], [core, core], 0), RECESS, height - RECESS, boards),
  ];
}

/** A post at each end of a cell's diagonal, and a rail along its top and its bottom. */
export function framePrisms(slant: 1 | -1, height: number, material: Material): Prism[] {
  const end = Math.SQRT1_2 - FRAME_HALF;
  const bar = (from: number, to: number, bottom: number, top: number): Prism => {
    const outline = rectangle([from, -FRAME_HALF], [to, FRAME_HALF], 0).map(
      ([along, across]): Point => [
        (along - slant * across) * Math.SQRT1_2,
        (slant * along + across) * Math.SQRT1_2,
      ],
    );
    return block(outline, bottom, top, material);
  };
  const inner = end - FRAME_WIDTH;
  return [
    bar(-end, -inner, 0, height),
    bar(inner, end, 0, height),
    bar(-inner, inner, 0, FRAME_WIDTH),
    bar(-inner, inner, height - FRAME_WIDTH, height),
  ];
}

/** Clockwise from its north-west corner, and then turned about the cell's centre by quarter turns. */
function rectangle([west, north]: Point, [east, south]: Point, turns: number): Point[] {
  const corners: Point[] = [
    [west, north],
    [east, north],
    [east, south],
    [west, south],
  ];
  return corners.map(([x, y]) => [turnedX(x, y, turns), turnedY(x, y, turns)]);
}

function block(outline: readonly Point[], bottom: number, top: number, material: Material): Prism {
  return {
    outline: outline.map(([x, y]) => [toUnits(x), toUnits(y)]),
    bottom: [toUnits(bottom), 0, 0],
    top: [toUnits(top), 0, 0],
    material,
    hiddenSides: [],
    centre: null,
    picture: null,
    slide: null,
    isWall: false,
  };
}
