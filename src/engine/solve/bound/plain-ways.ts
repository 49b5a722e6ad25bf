import { SIDES } from '../../math/sides';
import { CROUCHED_HEIGHT, JUMP_HEIGHT } from '../../model/rules';
import { NO_SLOT } from '../../world/column';
import { barrierIn, standingHeight } from '../../world/halves';
import { WALLED } from '../layout';
import type { Flood } from './flood';
import { Locks } from './locks';

/**
 * Whether steps that go both ways join the start to each trigger that a flood from there has fired, in
 * its turn, and then to a goal. If so, no drop or jump can matter. It is far quicker than a flood.
 */
export function hasPlainWays({ puzzle, locks: { fired } }: Flood): boolean {
  const { layout, places, start, goals } = puzzle;
  const locks = Locks.in(puzzle, start);
  const isJoined = new Uint8Array(places.count);
  const open: number[] = [];
  /** The start, and then the doors that were shut when a step came to them. */
  let waiting = [places.ofPlayer(start.player)];

  const isPassable = (place: number): boolean => {
    const span = places.span(place);
    const isPlain = span.liftSlot === NO_SLOT && !layout.shapedPlaces.has(place);
    return isPlain && (barrierIn(span) ? locks.letsPass(span.gapSlot) : standingHeight(span) === 0);
  };
  const join = (place: number): void => {
    if (!isJoined[place]) open.push(place);
    isJoined[place] = 1;
  };
  const stepFrom = (place: number): void => {
    for (const side of SIDES) {
      const level = layout.levelAcross(place, side);
      if (level >= 0) join(level);
      if (level >= 0 || level === WALLED) continue;
      const { faces, count } = layout.across(place, side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror || face.top - face.bottom < CROUCHED_HEIGHT) continue;
        const next = places.of(face);
        const rise = face.span.floor - face.passage.rise - places.span(place).floor;
        if (Math.abs(rise) > JUMP_HEIGHT || isJoined[next]) continue;
        if (isPassable(next)) join(next);
        else if (face.span.gapSlot !== NO_SLOT) waiting.push(next);
      }
    }
  };
  const spread = (): void => {
    for (const place of waiting) if (isPassable(place)) join(place);
    waiting = waiting.filter((place) => !isJoined[place]);
    for (let place = open.pop(); place !== undefined; place = open.pop()) stepFrom(place);
  };

  spread();
  for (const trigger of fired) {
    if (locks.fired.has(trigger)) continue;
    if (!isJoined[places.of(trigger)]) return false;
    if (locks.fire(trigger).length > 0) spread();
  }
  return goals.some((goal) => isJoined[places.of(goal)] && !locks.locked.has(goal));
}
