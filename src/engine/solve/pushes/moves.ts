/** Pushes as moves of the general search. */
import { opposite, SIDES } from '../../math/sides';
import { CELL } from '../../math/units';
import { wayOut } from '../../model/pushing';
import { kindOf } from '../../things/registry';
import { floorOf, type Thing } from '../../world/column';
import type { Budget } from '../budget';
import { isProviding } from '../puzzle';
import type { Move } from '../search/stances';
import type { Pilot } from '../walk/pilot';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import { searchBoard } from './board-search';
import { cratesIn, placeOfCrate } from './crates';
import { levelIn, movesFor } from './level';

/** The most work that goes on the board of an ordinary room. */
const PLAN_WORK = 1_000_000;
/** In ticks: for a crate's way to clear, and for it to slide and fall. */
const LONGEST_WAIT = 300;

/** Each push that may work from a place that the player can get to, and the move that makes many. */
export function pushesFrom(survey: Survey, budget: Budget): Move[] {
  const { puzzle, forecast } = survey.terrain;
  const { world, places, layout } = puzzle;
  if (world.boxes.length === 0) return [];
  // The player may open a door on the way, by standing on a plate.
  const slots = forecast.end.slots.slice();
  for (const slot of puzzle.doors.keys()) slots[slot] = CELL;
  const push = stageOf(survey);
  budget.spend(world.boxes.length + (survey.costs.length >> 4));

  const moves: Move[] = [{ place: survey.origin, coversPlates: true, push }];
  for (const box of world.boxes) {
    const at = placeOfCrate(places, slots, box);
    const air = { x: places.x(at), y: places.y(at), span: places.span(at) };
    const bottom = cratesIn(places, slots, at).find((piece) => piece.box === box)?.bottom ?? 0;
    for (const side of SIDES) {
      if (!wayOut(world, slots, box, air, bottom, side)) continue;
      for (const { place, passage } of layout.beside(at, opposite(side))) {
        const aim = { x: passage.x(0, 0), y: passage.y(0, 0) };
        const level = floorOf(air.span, slots) + bottom + passage.rise;
        const floor = survey.terrain.floors(places.span(place)).find((one) => one === level);
        moves.push({ place, thing: box.thing, aim, push, floor });
      }
    }
  }
  return moves;
}

/** Changes when a push achieves something: a crate falls, a trigger changes, or a way opens. */
function stageOf({ terrain: { puzzle, forecast }, costs }: Survey): string {
  const { places, world, triggers } = puzzle;
  const { end } = forecast;
  const taken = world.boxes.map((box) => placeOfCrate(places, end.slots, box));
  const heights = taken.reduce((sum, place) => sum + floorOf(places.span(place), end.slots), 0);
  const reached = costs.subarray(0, places.count).filter((cost) => cost < Infinity).length;
  const climbed = taken.filter((place) => costs[place] < Infinity).length;
  const live = [...triggers].filter((thing) => isProviding(thing, end)).map(({ index }) => index);
  return [heights, reached - climbed, ...live].join();
}

/** The pushes that put crates on the plates of the level floor around the player, if any are found. */
export function pushesToPlates({ puzzle, forecast }: Terrain, budget: Budget): Move[] {
  const level = levelIn(puzzle, forecast.end);
  if (!level) return [];
  budget.spend(level.places.length * (1 + (level.crates.length >> 2)));
  const pushes = budget.allow(PLAN_WORK, (part) => searchBoard(level.board, part));
  return Array.isArray(pushes) ? movesFor(level, pushes) : [];
}

/** Pushes the crate that the pilot faces as soon as its way is clear, and waits for it to come to rest. */
export function pushAhead(pilot: Pilot, crate: Thing): boolean {
  const { prompt, refuses } = kindOf(crate);
  const isStill = (): boolean => Boolean(prompt?.(crate, pilot.state, pilot.world));
  const isFree = (): boolean => isStill() && !refuses?.(crate, pilot.state, pilot.world);
  const isBusy = (): boolean => pilot.state.awake.length + pilot.state.signalled.length > 0;
  pilot.waitUntil(() => isFree() || !isBusy(), LONGEST_WAIT);
  if (!isFree() || !pilot.use(crate) || isStill()) return pilot.state.finished;
  pilot.waitUntil(() => !pilot.state.awake.includes(crate.index), LONGEST_WAIT);
  return true;
}
