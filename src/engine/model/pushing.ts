/** Where a box can go. The crate's kind moves it; the solver asks the same questions. */
import type { Side } from '../math/sides';
import { boxesIn, type CellAir } from '../world/boxes';
import { floorOf, solidsOf } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import type { Solid } from '../world/solid';
import type { Box, World } from '../world/world';

const crossing = new Crossing();

/**
 * The opening by which a box whose bottom is so far above the floor can leave its cell, if there is
 * room for it beyond. The answer is good until the next call.
 */
export function wayOut(
  world: World,
  slots: Int32Array,
  box: Box,
  { x, y, span }: CellAir,
  bottom: number,
  side: Side,
): Face | null {
  const z = floorOf(span, slots) + bottom;
  const face = cross(world, slots, x, y, span, side, crossing).openingAt(z);
  if (!face?.span || z + box.height > face.top) return null;
  const bottomBeyond = z + face.passage.rise - floorOf(face.span, slots);
  const isInTheWay = (solid: Solid): boolean =>
    solid.bottom < bottomBeyond + box.height && solid.top > bottomBeyond;
  return obstaclesIn(world, slots, box, face as CellAir).some(isInTheWay) ? null : face;
}

/** In units above the floor: where a box comes to rest if it falls from some height. */
export function restingHeight(
  world: World,
  slots: Int32Array,
  box: Box,
  air: CellAir,
  from: number,
): number {
  const below = obstaclesIn(world, slots, box, air).filter(({ top }) => top <= from);
  return Math.max(0, ...below.map(({ top }) => top));
}

/** A box fills its cell, so whatever stops bodies there stops it. A door in a shape counts as shut. */
function obstaclesIn(world: World, slots: Int32Array, box: Box, { x, y, span }: CellAir): Solid[] {
  const others = boxesIn(world, slots, x, y, span).filter((piece) => piece.box !== box);
  const standing = [...span.solids.filter(({ isShape }) => isShape), ...solidsOf(span, slots)];
  return [...standing.filter(({ stops }) => stops.bodies), ...others.map(({ solid }) => solid)];
}
