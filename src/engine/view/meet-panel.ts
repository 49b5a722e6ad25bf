import { isEastWest } from '../math/sides';
import { CELL } from '../math/units';
import type { Panel } from '../world/column';
import type { Beam } from './beam';

/**
 * Looks at the panel across the middle of a beam's cell, whose leaves are some units apart. Gives 1
 * or -1 for the leaf that the beam meets, and 0 if it passes between them or beside them.
 */
export function meetPanel(beam: Beam, panel: Panel, gap: number): number {
  if (gap >= CELL) return 0;
  const { viewpoint, cellX, cellY } = beam;
  const eastWest = isEastWest(panel.facing);
  beam.meet(eastWest, 2 * (eastWest ? cellX : cellY));
  if (beam.depth < 0) return 0;

  const alongX = eastWest ? 0 : 1;
  const alongY = eastWest ? 1 : 0;
  for (let leaf = -1; leaf <= 1; leaf += 2) {
    beam.stopBefore(2 * cellX + alongX * leaf, 2 * cellY + alongY * leaf);
    if (gap === 0) continue;
    const edge = (leaf * gap) / CELL;
    beam.stopBefore(2 * cellX + alongX * edge, 2 * cellY + alongY * edge);
  }

  const along = eastWest
    ? viewpoint.y + beam.directionY * beam.depth - cellY
    : viewpoint.x + beam.directionX * beam.depth - cellX;
  if (Math.abs(along) > 0.5 || Math.abs(along) * 2 * CELL < gap) return 0;
  return along > 0 ? 1 : -1;
}
