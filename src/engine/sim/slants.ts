import { roundEvenly } from '../math/units';
import { obstacleAhead, type Obstacle } from '../model/body';
import { STEP_HEIGHT } from '../model/rules';
import type { State } from '../model/state';
import type { Slant } from '../world/solid';
import type { World } from '../world/world';

/** In units: a body keeps this far from a slanted side, whose corners were rounded to whole units. */
const MARGIN = 4;
/** In the hollow of a round wall, a move along one side may meet the next. */
const MOST_SIDES = 3;
/** Shares of a move that are tried, shortest first, to find what it meets first. */
const PROBES = [1 / 256, 1 / 8, 1 / 2];

/** In units. It is made along one axis and then along the other. */
export interface Move {
  readonly dx: number;
  readonly dy: number;
  readonly xFirst: boolean;
}

/**
 * Turns a move that would meet a slanted side into one along it. Null if it meets none, or if the
 * way along it ends in a corner.
 */
export function alongSlants(world: World, state: State, wanted: Move): Move | null {
  const climb = state.player.arc === 0 ? STEP_HEIGHT : 0;
  const ahead = (dx: number, dy: number): Obstacle => obstacleAhead(world, state, dx, dy, climb);
  const { dx, dy, xFirst } = wanted;
  let obstacle = ahead(dx, dy);
  if (!obstacle && dx !== 0 && dy !== 0) {
    // The move ends in the clear, but its first part alone may not.
    return isSlant(xFirst ? ahead(dx, 0) : ahead(0, dy)) ? { dx, dy, xFirst: !xFirst } : null;
  }
  for (let sides = 0, move = wanted; obstacle && sides < MOST_SIDES; sides++) {
    // A whole move may pass through one piece of a wall, and meet the next by its cut end.
    let first: Obstacle = null;
    for (const share of PROBES) first ??= ahead(move.dx * share, move.dy * share);
    obstacle = first ?? obstacle;
    if (!isSlant(obstacle)) obstacle = move.xFirst ? ahead(move.dx, 0) : ahead(0, move.dy);
    if (!isSlant(obstacle)) obstacle = move.xFirst ? ahead(0, move.dy) : ahead(move.dx, 0);
    if (!isSlant(obstacle)) return null;
    move = along(obstacle, wanted);
    obstacle = ahead(move.dx, move.dy);
    if (!obstacle) return move;
  }
  return null;
}

function isSlant(obstacle: Obstacle): obstacle is Slant {
  return obstacle !== null && obstacle !== 'square';
}

/** A move, less the part of it that would go into a side. */
function along({ normalX, normalY, gap }: Slant, wanted: Move): Move {
  const tooFar = Math.max(0, MARGIN - gap - (wanted.dx * normalX + wanted.dy * normalY));
  const dx = roundEvenly(wanted.dx + normalX * tooFar);
  const dy = roundEvenly(wanted.dy + normalY * tooFar);
  // The part that leads away from the side makes room for the other.
  const away = dx * normalX - dy * normalY;
  return { dx, dy, xFirst: away === 0 ? wanted.xFirst : away > 0 };
}
