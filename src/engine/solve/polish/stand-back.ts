/** Moves each use as far back from its thing as reach allows. */
import { FULL_TURN, toCells } from '../../math/units';
import { playerSpan } from '../../model/body';
import { REACH } from '../../model/rules';
import { withPlayer, type State } from '../../model/state';
import { thingInReach } from '../../sim/reach';
import type { World } from '../../world/world';
import { bearingOf, distanceBetween, vectorBetween, type Point } from '../walk/point';
import { isInert, PACE, roomFrom } from './room';
import { pointFrom, type Stride, type Track } from './track';

/** The way to the new stance leaves the old way, and joins it again, within so many strides. */
const MOST_STRIDES = 12;

/** With `endsAimed`, the track ends ready for a use. */
export function standBack(world: World, recorded: Track, endsAimed: boolean): Track {
  const track = [...recorded];
  // The last goes first, as a change moves the indexes of all that come after it.
  for (let i = track.length - 1; i > 0; i--) {
    const next = track.at(i + 1);
    const isStance = next ? next.type === 'fixed' && next.input.use === 1 : endsAimed;
    if (isStance && track[i].type !== 'fixed') i = moveStance(world, track, i);
  }
  return track;
}

/** Gives the index of the first stride that it changed, or else `index`. */
function moveStance(world: World, track: Stride[], index: number): number {
  const old = track[index];
  const at = stanceFor(world, old, distanceBetween(track[0].at, old.at));
  if (!at) return index;
  const isHere = (stride?: Stride): boolean =>
    stride !== undefined && distanceBetween(stride.at, old.at) === 0;
  let [first, last] = [index, index];
  while (first > 1 && track[first].type === 'wait') first--;
  while (isHere(track[last + 1])) last++;

  const before = farthestInLine(world, track, first, -1, at);
  const after = last + 1 < track.length ? farthestInLine(world, track, last, 1, at) : last + 1;
  if (before === undefined || after === undefined) return index;
  const stay = track.slice(first, last + 1).map((stride) => ({ ...stride, at }));
  track.splice(before + 1, after - before - 1, ...stay);
  return before + 1;
}

/** Straight back from the thing, but no further than the step began from it. Null if there is no room. */
function stanceFor(world: World, stride: Stride, most: number): Point | null {
  const { player } = stride.state;
  const span = playerSpan(world, player);
  const thing = thingInReach(world, stride.state);
  if (!thing || !isInert(span)) return null;
  const suits = (state: State): boolean => {
    const moved = { ...state.player, crouched: player.crouched };
    // A body can stand with its centre over a drop, but no path begins there.
    const isLevel = moved.z === player.z && playerSpan(world, moved).floor === span.floor;
    return isLevel && thingInReach(world, withPlayer(state, moved)) === thing;
  };
  const back = stride.heading + FULL_TURN / 2;
  const distance = roomFrom(world, stride, back, Math.min(most, toCells(REACH)), suits);
  return distance < PACE ? null : pointFrom(stride.at, back, distance);
}

/** Of the strides that walk to or from one, the farthest with a straight walk to a point. */
function farthestInLine(
  world: World,
  track: Track,
  from: number,
  onward: 1 | -1,
  point: Point,
): number | undefined {
  const indexes: number[] = [];
  for (let i = from + onward; i >= 0 && i < track.length; i += onward) {
    const skipped = track[Math.max(i, i - onward)];
    if (skipped.type !== 'walk' || indexes.length === MOST_STRIDES) break;
    indexes.unshift(i);
  }
  return indexes.find((i) => {
    const heading = Math.round(bearingOf(vectorBetween(track[i].at, point)));
    const distance = distanceBetween(track[i].at, point);
    return roomFrom(world, track[i], heading, distance) === distance;
  });
}
