import { CELL, toUnits } from '../math/units';
import type { Player } from '../model/state';
import { floorOf, spanAt, type Span } from '../world/column';
import { columnAt, type World } from '../world/world';
import { startAt, startState, type Opening } from './start';

/** The usual distance between storeys. A floor this far away is another room, not this one moved. */
const STOREY_APART = toUnits(1.25);

/** The nearest thing to a player's old pose in an edited world, or null if their cell has closed. */
export function poseAfterReload(world: World, previous: Player): Opening | null {
  const { x, y, z, cellX, cellY, heading, pitch, twist } = previous;
  const span = nearestAir(world, previous);
  if (!span) return null;
  const floor = floorOf(span, startState(world).slots);
  const places = [
    { x, y, z },
    { x, y, z: floor },
    { x: cellX * CELL, y: cellY * CELL, z: floor },
  ];
  // Beginning in the exit would end the game before the edit could be seen.
  const poses = places.map((place) => ({ ...place, heading, pitch, twist }));
  return poses.find((pose) => startAt(world, pose)?.finished === false) ?? null;
}

function nearestAir(world: World, { cellX, cellY, z }: Player): Span | null {
  const column = columnAt(world, cellX, cellY);
  const oneStorey = world.columns.every(({ spans }) => spans.every(({ storey }) => storey === 0));
  const near = column.spans.filter(({ floor }) => oneStorey || Math.abs(floor - z) < STOREY_APART);
  near.sort((a, b) => Math.abs(a.floor - z) - Math.abs(b.floor - z));
  return spanAt(column, z) ?? near[0] ?? null;
}
