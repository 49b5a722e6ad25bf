/** A stunt is a way that no path has, such as a jump round a corner. The flood says where one may be. */
import { SIDES } from '../../math/sides';
import { JUMP_HEIGHT } from '../../model/rules';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import { seedOf } from '../bound/bound';
import { Flood } from '../bound/flood';
import { Locks } from '../bound/locks';
import type { Budget } from '../budget';
import { isProviding, needsTouch, onlySinks, type Puzzle } from '../puzzle';
import type { Pilot } from '../walk/pilot';
import { sprint } from '../walk/sprint';
import type { Survey } from '../walk/survey';
import type { MoveLister } from './moves';
import type { Move } from './stances';

/** So many places are made for, each from so many of the highest and nearest points within two cells. */
const MOST_TARGETS = 24;
const MOST_STARTS = 2;

/** Moves to the places that the flood reaches, that the survey does not, and that lie close to one it does. */
export function stuntsFrom(survey: Survey, lister: MoveLister, budget: Budget): Move[] {
  const { terrain, costs } = survey;
  const { puzzle, state } = terrain;
  const { places, nodes, layout } = puzzle;
  const flood = new Flood(puzzle, Locks.in(puzzle, state), [seedOf(puzzle, state)]);
  budget.spend(flood.work);
  const known = new Map<number, number[]>();
  const pointsIn = (place: number): number[] => {
    const points =
      known.get(place) ?? [place, ...places.spotsIn(place)].filter((one) => costs[one] < Infinity);
    known.set(place, points);
    return points;
  };

  const sinkings = sinkersAmongShapes(puzzle)
    .filter((thing) => kindOf(thing).prompt?.(thing, state, puzzle.world))
    .flatMap((thing) => lister.movesTo(survey, thing).slice(0, 1))
    .map((move): Move => ({ ...move, waits: true }));
  const moves = [...sinkings, ...leans(survey)];
  for (const stunt of new Set(flood.reached.map((node) => nodes.placeOf(node)))) {
    if (moves.length >= MOST_TARGETS * MOST_STARTS || budget.isSpent) break;
    if (pointsIn(stunt).length > 0) continue;
    // A floor counts as lower the further off it is.
    const floors = new Map<number, number>();
    for (const near of layout.around(stunt)) {
      for (const { place, passage } of layout.around(near.place)) {
        const { east, south, rise } = near.passage.followedBy(passage);
        const floor = Math.max(...terrain.floors(places.span(place))) - rise;
        floors.set(place, floor - east * east - south * south);
      }
    }
    const starts: { place: number; height: number }[] = [];
    for (const [place, floor] of floors) {
      budget.spend(pointsIn(place).length);
      for (const point of pointsIn(place)) {
        const height = floor + places.spot(point).z;
        if (starts.length === MOST_STARTS && height <= starts[MOST_STARTS - 1].height) continue;
        starts.push({ place: point, height });
        starts.sort((a, b) => b.height - a.height).splice(MOST_STARTS);
      }
    }
    moves.push(...starts.map(({ place }) => ({ place, stunt })));
  }
  return moves;
}

/** Floors that sink by hand, among shapes. The way through one may be off its middle, so it has to sink first. */
export function sinkersAmongShapes({ floorMovers, lattice, places }: Puzzle): Thing[] {
  return [...floorMovers.values()].filter(
    (thing) => onlySinks(thing) && lattice.covers(places.of(thing)),
  );
}

/** A key or the like that lies just below a brink can be taken by leaning out over it. */
function leans({ terrain: { puzzle, state }, costs }: Survey): Move[] {
  const { places, layout, triggers } = puzzle;
  return [...triggers]
    .filter((thing) => needsTouch(thing) && !isProviding(thing, state))
    .flatMap((thing) =>
      SIDES.flatMap((side) => layout.beside(places.of(thing), side))
        .filter(({ place, passage }) => {
          const rise = places.span(place).floor - passage.rise - thing.span.floor;
          return costs[place] < Infinity && rise > JUMP_HEIGHT;
        })
        .map(({ place }) => ({ place, thing, race: { course: [thing], rests: false } })),
    );
}

/** Tries to get to stand in a place, upright and then crouched. */
export function tryStunt(pilot: Pilot, puzzle: Puzzle, place: number, budget: Budget): boolean {
  const field = puzzle.distances.fieldTowards(place);
  const isThere = ({ player }: State): boolean =>
    player.arc === 0 && puzzle.places.ofPlayer(player) === place;
  return [0, 1].some((crouch) => sprint(pilot, field, isThere, budget, { crouch }));
}
