/** Follows the parts of a path that lie among shapes, where a hand's breadth matters. */
import { CELL, toCells, toUnits } from '../../math/units';
import { STANDING_HEIGHT, STEP_HEIGHT } from '../../model/rules';
import type { Player } from '../../model/state';
import { solidsOf, type Thing } from '../../world/column';
import { overlaps } from '../../world/solid';
import type { Edge } from './edge';
import { walks } from './lattice';
import type { Pilot } from './pilot';
import { lengthOf, type Point } from './point';
import { Probe } from './probe';
import type { Waypoint } from './straighten';
import type { Terrain } from './terrain';

/** How many points ahead it tries to go in a straight line, and how many cells at most. */
const LOOKS_AHEAD = [64, 48, 36, 27, 20, 15, 11, 8, 6, 4, 3, 2];
const LONGEST_LINE = 8;
/** Kept between the body and a shape, on all but short lines. */
const ELBOW_ROOM = toUnits(0.05);
const SHORT_LINE = 0.4;

/** Walks along the points from `first` to `last`. Gives the index of the last one that it got to. */
export function thread(
  pilot: Pilot,
  terrain: Terrain,
  points: readonly Waypoint[],
  first: number,
  last: number,
): number {
  const arrives = (point: Waypoint): boolean =>
    pilot.attempt(() => pilot.glideTo(point) && hasLandedAt(pilot, terrain, point));
  let at = first;
  while (at < last && !pilot.state.finished) {
    const ahead = points.slice(at, Math.min(last, at + LOOKS_AHEAD[0]) + 1);
    const counts = new Set(LOOKS_AHEAD.map((count) => Math.min(count, ahead.length - 1)));
    const skipped = [...counts].find(
      (count) => isClear(pilot, terrain, ahead.slice(0, count + 1)) && arrives(ahead[count]),
    );
    if (!skipped) {
      if (!pilot.glideTo(ahead[0])) break;
      if (!isClear(pilot, terrain, ahead.slice(0, 2)))
        openDoors(pilot, terrain, ahead[0], ahead[1]);
      if (!arrives(ahead[1])) break;
    }
    at += skipped ?? 1;
  }
  return pilot.state.finished ? last : at;
}

/** Makes a step of the lattice that is no plain walk, from the point where it begins. */
export function negotiate(
  pilot: Pilot,
  terrain: Terrain,
  { gait, crouch }: Edge,
  from: Waypoint,
  to: Waypoint,
): boolean {
  openDoors(pilot, terrain, from, to);
  const jumps = gait === 'climb' || gait === 'leap';
  return (crouch ? [true] : [false, true]).some((ducks) =>
    pilot.attempt(() => {
      if (jumps) pilot.face(to);
      if (jumps) pilot.press({ jump: 1, crouch: Number(ducks) });
      const stride = { crouch: ducks, run: gait === 'leap' };
      return pilot.glideTo(to, stride) && hasLandedAt(pilot, terrain, to);
    }),
  );
}

function hasLandedAt(pilot: Pilot, terrain: Terrain, point: Waypoint): boolean {
  pilot.land();
  return pilot.state.finished || standsAt(pilot.state.player, pilot, terrain, point);
}

function standsAt(player: Player, pilot: Pilot, { puzzle }: Terrain, { place }: Waypoint): boolean {
  const isLevel = Math.abs(player.z - puzzle.lattice.playerAt(place, pilot.state).z) <= STEP_HEIGHT;
  return isLevel && puzzle.places.ofPlayer(player) === puzzle.places.placeOf(place);
}

/** Whether a straight walk leads to the last of some points, and sets off nothing that they avoid. */
function isClear(pilot: Pilot, terrain: Terrain, points: readonly Waypoint[]): boolean {
  const { world, state } = pilot;
  const { places } = terrain.puzzle;
  const end = points[points.length - 1];
  const line = pilot.toward(end);
  const length = lengthOf(line);
  if (length > LONGEST_LINE) return false;
  const margin = length > SHORT_LINE && points.length > 2 ? ELBOW_ROOM : 0;
  const probe = new Probe(
    { ...world, bodyHalfWidth: world.bodyHalfWidth + margin },
    state,
    state.player,
  );
  const mayPass = (): boolean => {
    const span = places.span(places.ofPlayer(probe.player));
    return terrain.toll(span) === 0 || points.some(({ place }) => places.span(place) === span);
  };
  return (
    walks(probe, toUnits(line.x), toUnits(line.y), STANDING_HEIGHT, mayPass) &&
    standsAt(probe.player, pilot, terrain, end)
  );
}

/** Opens, or waits for, each door that has a leaf near a step. */
function openDoors(pilot: Pilot, terrain: Terrain, from: Waypoint, to: Waypoint): void {
  const { puzzle } = terrain;
  const { place, x, y } = puzzle.places.spot(from.place);
  const reach =
    puzzle.world.bodyHalfWidth + toUnits(lengthOf({ x: to.x - from.x, y: to.y - from.y }));
  for (const { place: near, passage } of puzzle.layout.around(place)) {
    const back = from.passage.followedBy(passage).inverse();
    for (const leaf of solidsOf(puzzle.places.span(near), pilot.state.slots)) {
      const { slide, corners } = leaf;
      if (!slide || !overlaps(leaf, passage.x(x, y, CELL), passage.y(x, y, CELL), reach)) continue;
      const door = puzzle.doors.get(slide.slot) as Thing;
      if (!terrain.opens(door)) continue;
      const [east, south] = [0, 1].map(
        (axis) => toCells(corners.reduce((sum, corner) => sum + corner[axis], 0)) / corners.length,
      );
      const middle: Point = { x: back.x(east, south), y: back.y(east, south) };
      pilot.attempt(() => pilot.open(terrain, door, middle, CELL));
    }
  }
}
