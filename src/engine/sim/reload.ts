import { CELL, toUnits } from '../math/units';
import type { Player } from '../model/state';
import { floorOf, spanAt, type Span } from '../world/column';
import { columnAt, type World } from '../world/world';
import { startAt, startState, type StartPose } from './start';

/** The usual distance between storeys. A floor this far away is another room, not this one moved. */
const STOREY_APART = toUnits(1.25);

type Feet = Pick<Player, 'x' | 'y' | 'z'>;
type FeetInCell = Feet & Pick<Player, 'cellX' | 'cellY'>;

/** The pose in an edited world that is nearest to a player's old one, or null if their cell has closed. */
export function poseAfterReload(world: World, previous: Player): StartPose | null {
  const { heading, pitch, twist } = previous;
  const positions = positionsNear(world, startState(world).slots, previous);
  const poses = positions.map((position) => ({ ...position, heading, pitch, twist }));
  // Beginning in the exit would end the game before the edit could be seen.
  return poses.find((pose) => startAt(world, pose)?.finished === false) ?? null;
}

/** Where to try a body in an edited world, best first. All are in its own cell. */
export function positionsNear(world: World, slots: Int32Array, previous: FeetInCell): Feet[] {
  const { x, y, z, cellX, cellY } = previous;
  const span = nearestSpan(world, previous);
  if (!span) return [];
  const floor = floorOf(span, slots);
  return [
    { x, y, z },
    { x, y, z: floor },
    { x: cellX * CELL, y: cellY * CELL, z: floor },
  ];
}

function nearestSpan(world: World, { cellX, cellY, z }: FeetInCell): Span | null {
  const column = columnAt(world, cellX, cellY);
  const oneStorey = world.columns.every(({ spans }) => spans.every(({ storey }) => storey === 0));
  const near = column.spans.filter(({ floor }) => oneStorey || Math.abs(floor - z) < STOREY_APART);
  near.sort((a, b) => Math.abs(a.floor - z) - Math.abs(b.floor - z));
  return spanAt(column, z) ?? near[0] ?? null;
}
