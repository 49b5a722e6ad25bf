import { SIDES } from '../../math/sides';
import { playerSpan } from '../../model/body';
import { STEP_HEIGHT } from '../../model/rules';
import type { State } from '../../model/state';
import { boxesIn } from '../../world/boxes';
import { floorOf, NO_SLOT, type Span } from '../../world/column';
import { barrierIn, standingHeight } from '../../world/halves';
import type { World } from '../../world/world';
import type { Puzzle } from '../puzzle';

/**
 * False in mid-air, on a brink with the centre over the drop, and in the cell of a pane or a grate.
 * Paths go from the middle of one cell to the next, so they may not be able to begin there.
 */
export function hasFooting(world: World, { player, slots }: State): boolean {
  const span = playerSpan(world, player);
  if (hasFixedBarrier(span)) return false;
  const tops = boxesIn(world, slots, player.cellX, player.cellY, span).map(
    ({ solid }) => solid.top,
  );
  const ground = floorOf(span, slots) + Math.max(standingHeight(span), ...tops);
  return player.arc === 0 && player.z - ground <= STEP_HEIGHT;
}

/** Beside a pane, a way out may lead along the pane's sill. */
export function isNextToPane(puzzle: Puzzle, place: number): boolean {
  return SIDES.some((side) => {
    const { faces, count } = puzzle.layout.across(place, side);
    return faces.slice(0, count).some(({ span }) => span && hasFixedBarrier(span));
  });
}

function hasFixedBarrier(span: Span): boolean {
  return barrierIn(span) !== null && span.gapSlot === NO_SLOT;
}
