import { CELL } from '../../math/units';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import { addTo, type Puzzle } from '../puzzle';
import { Flood } from './flood';
import { Locks } from './locks';
import { withinReach, type Seed } from './nodes';

export function seedOf({ places, nodes }: Puzzle, { player }: State): Seed {
  const place = places.ofPlayer(player);
  const [x, y] = [player.x - player.cellX * CELL, player.y - player.cellY * CELL];
  return { node: nodes.at(place, x, y), height: player.z };
}

/** An upper bound on what the player can reach from a state: each trigger reached stays on. */
export function boundFrom(puzzle: Puzzle, state: State): Flood {
  return saturate(new Flood(puzzle, Locks.in(puzzle, state), [seedOf(puzzle, state)]));
}

/** Fires each trigger that a flood reaches and that counts, and floods on, until there are no more. */
export function saturate(flood: Flood, counts: (trigger: Thing) => boolean = () => true): Flood {
  const { puzzle, locks, reached } = flood;
  const watchers = new Map<number, Thing[]>();
  for (const thing of puzzle.triggers) {
    if (locks.fired.has(thing) || !counts(thing)) continue;
    const places = kindOf(thing).onUse
      ? withinReach(puzzle, thing, () => true).map(({ node }) => puzzle.nodes.placeOf(node))
      : puzzle.layout.placesOf(thing);
    for (const place of places) addTo(watchers, place, thing);
  }

  // Only a newly reached place, or a door or floor that is free to move, can bring one within reach.
  let unlocked: Thing[] = [];
  for (let seen = 0; watchers.size > 0 && (seen < reached.length || unlocked.length > 0);) {
    const near = new Set<Thing>();
    const notice = (place: number): void => watchers.get(place)?.forEach((one) => near.add(one));
    for (const thing of unlocked) puzzle.layout.placesOf(thing).forEach(notice);
    while (seen < reached.length) notice(puzzle.nodes.placeOf(reached[seen++]));
    unlocked = [...near]
      .filter((thing) => !locks.fired.has(thing) && flood.reaches(thing))
      .flatMap((thing) => locks.fire(thing));
    flood.resume(unlocked);
  }
  return flood;
}

export function mayFinish(flood: Flood): boolean {
  return flood.isCutShort || goalsIn(flood).length > 0;
}

/** The goals that a flood reaches and has unlocked. */
export function goalsIn(flood: Flood): Thing[] {
  return flood.puzzle.goals.filter((goal) => !flood.locks.locked.has(goal) && flood.reaches(goal));
}
