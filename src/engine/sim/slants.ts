import { clamp, roundEvenly } from '../math/units';
import { isSlantOnWay, obstacleAhead, type Obstacle } from '../model/body';
import { STEP_HEIGHT } from '../model/rules';
import type { State } from '../model/state';
import type { Contact } from '../world/solid';
import type { World } from '../world/world';

/** In units: a body keeps this far from a slanted side, whose corners were rounded to whole units. */
const MARGIN = 4;
/** In the hollow of a round wall, a move along one side may meet the next. */
const MOST_SIDES = 3;

/** In units. It is made along one axis and then along the other. */
export interface Move {
  readonly dx: number;
  readonly dy: number;
  readonly xFirst: boolean;
}

/**
 * Turns a move that would meet a slanted side into one along it. Null if it meets none, or if the
 * way along it ends at something square.
 */
export function alongSlants(world: World, state: State, wanted: Move): Move | null {
  const climb = state.player.arc === 0 ? STEP_HEIGHT : 0;
  const { dx, dy, xFirst } = wanted;
  if (!isSlantOnWay(world, state, dx, dy, climb)) return null;
  let obstacle = obstacleAhead(world, state, dx, dy, climb);
  if (!obstacle && dx !== 0 && dy !== 0) {
    // The move ends in the clear, but its first part alone may not.
    const first = obstacleAhead(world, state, xFirst ? dx : 0, xFirst ? 0 : dy, climb);
    return isSlant(first) ? { dx, dy, xFirst: !xFirst } : null;
  }
  let best: Move | null = null;
  for (let sides = 0, move = wanted; obstacle; sides++) {
    if (!isSlant(obstacle)) return null;
    // If no side has room for the whole move, it ends in the corner between two.
    const part = upTo(obstacle, move);
    if (!best || (part.dx - best.dx) * dx + (part.dy - best.dy) * dy > 0) best = part;
    if (sides === MOST_SIDES)
      return obstacleAhead(world, state, best.dx, best.dy, climb) ? null : best;
    move = along(obstacle, wanted);
    obstacle = obstacleAhead(world, state, move.dx, move.dy, climb);
    if (!obstacle) return move;
  }
  return null;
}

function isSlant(obstacle: Obstacle): obstacle is Contact {
  return obstacle !== null && obstacle !== 'square';
}

/** As much of a move as comes before a side. */
function upTo({ normalX, normalY, gap }: Contact, { dx, dy, xFirst }: Move): Move {
  const closing = -(dx * normalX + dy * normalY);
  const share = closing > 0 ? clamp((gap - MARGIN) / closing, 0, 1) : 0;
  return { dx: roundEvenly(dx * share), dy: roundEvenly(dy * share), xFirst };
}

/** A move, less the part of it that would go into a side. */
function along({ normalX, normalY, gap }: Contact, wanted: Move): Move {
  const tooFar = Math.max(0, MARGIN - gap - (wanted.dx * normalX + wanted.dy * normalY));
  const dx = roundEvenly(wanted.dx + normalX * tooFar);
  const dy = roundEvenly(wanted.dy + normalY * tooFar);
  // The part that leads away from the side makes room for the other.
  const away = dx * normalX - dy * normalY;
  return { dx, dy, xFirst: away === 0 ? wanted.xFirst : away > 0 };
}
