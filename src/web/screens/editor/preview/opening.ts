import type { CellRef } from '../../../../engine/edit';
import { toHeading } from '../../../../engine/math/angles';
import { CELL } from '../../../../engine/math/units';
import { startAt, startState, type StartPose } from '../../../../engine/sim/start';
import { floorOf } from '../../../../engine/world/column';
import { columnAt, type World } from '../../../../engine/world/world';

export const NO_ROOM = 'There is no room to stand there. Point at an open cell.';

/** Standing in the middle of a cell, or null if there is no room. The heading is in degrees. */
export function openingAt(
  world: World,
  { x, y, storey }: CellRef,
  heading: number,
): StartPose | null {
  const { spans } = columnAt(world, x, y);
  const span =
    spans.find((one) => one.storey === storey) ?? spans.filter((one) => one.storey < storey).at(-1);
  if (!span) return null;
  const z = floorOf(span, startState(world).slots);
  const opening = { x: x * CELL, y: y * CELL, z, heading: toHeading(heading) };
  return startAt(world, opening) && opening;
}
