import { SIDES } from '../../math/sides';
import { JUMP_HEIGHT } from '../../model/rules';
import { NO_SLOT } from '../../world/column';
import type { World } from '../../world/world';
import { Layout } from '../layout';
import { hasTightWays } from '../puzzle';

/**
 * Whether the player can walk back from anywhere, and can never make things worse. Such a map has no
 * trap, unless it cannot be finished at all. It takes one look at each cell. False proves nothing.
 */
export function isReversible(world: World): boolean {
  // Without these, things only ever give items, and a door that has opened once opens again.
  const hasWires = world.things.some(({ sources }) => sources.length > 0);
  if (hasWires || world.usedUp.size > 0 || world.boxes.length > 0) return false;
  return !hasTightWays(world) && hasOnlyFloorsUnderfoot(world) && hasNoDrop(world);
}

/** Whether no floor moves, and no jump gets on top of a solid. Then a jump only goes where a walk does. */
function hasOnlyFloorsUnderfoot({ columns }: World): boolean {
  let [highestFloor, lowestTop] = [-Infinity, Infinity];
  for (const { spans } of columns) {
    for (const { floor, liftSlot, obstacles } of spans) {
      if (liftSlot !== NO_SLOT) return false;
      highestFloor = Math.max(highestFloor, floor);
      for (const { top } of obstacles) lowestTop = Math.min(lowestTop, floor + top);
    }
  }
  return highestFloor + JUMP_HEIGHT < lowestTop;
}

/** Whether each step down can be climbed again. A portal must keep heights, as they are compared above. */
function hasNoDrop(world: World): boolean {
  const layout = new Layout(world);
  for (let place = 0; place < layout.places.count; place++) {
    if (layout.isFlat(place)) continue;
    const { floor } = layout.places.span(place);
    for (const side of SIDES) {
      for (const { place: next, passage } of layout.beside(place, side)) {
        const drop = floor - layout.places.span(next).floor;
        if (passage.rise !== 0 || drop > JUMP_HEIGHT) return false;
      }
    }
  }
  return true;
}
