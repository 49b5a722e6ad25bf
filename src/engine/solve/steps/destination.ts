/** Where a step is headed, and what keeps the player from getting there. */
import type { Cell } from '../../map/problem';
import type { State } from '../../model/state';
import type { Spot } from '../../replay/intents';
import { findNamed, WrongName } from '../../replay/names';
import { airOf } from '../../things/crate';
import { kindOf } from '../../things/registry';
import type { CellAir } from '../../world/boxes';
import type { Thing } from '../../world/column';
import { columnAt } from '../../world/world';
import { seedOf } from '../bound/bound';
import { Explainer } from '../bound/cause';
import { Flood } from '../bound/flood';
import { Locks } from '../bound/locks';
import type { Budget } from '../budget';
import { nameOf, type Puzzle } from '../puzzle';
import { whatIsInTheWay } from '../search/furthest';
import { surveyOf, terrainIn } from '../search/situation';

export interface Destination {
  /** Such as "the red key at 7,3". */
  readonly words: string;
  readonly cell: Cell;
  /** Those of its things, its area or its cell. */
  readonly places: readonly number[];
  /** Each with the cell that it is in now. Empty for an area or a cell. */
  readonly things: readonly Thing[];
  /** For a cell: how far east and south of its centre to stop. */
  readonly offset?: { readonly x: number; readonly y: number };
}

/** Where a thing is now. Only a crate is ever away from where the map put it. */
export function whereIs({ world }: Puzzle, { slots }: State, thing: Thing): CellAir {
  return world.boxes.some((box) => box.thing === thing)
    ? (airOf(world, slots, thing) ?? thing)
    : thing;
}

/** Throws a WrongName. */
export function destinationOf(puzzle: Puzzle, state: State, target: string | Spot): Destination {
  if (typeof target !== 'string') return cellDestination(puzzle, target);
  const { things, areas } = findNamed(puzzle.world, target);
  if (things.length > 0) {
    const airs = things.map((thing) => whereIs(puzzle, state, thing));
    const first = nameOf({ ...things[0], ...airs[0], storey: airs[0].span.storey });
    const words = things.length > 1 ? `any ${target}` : first;
    return {
      words,
      cell: [airs[0].x, airs[0].y],
      places: airs.map((air) => puzzle.places.of(air)),
      things,
    };
  }
  const places: number[] = [];
  for (const { west, east, north, south, storey } of areas) {
    for (let y = north; y <= south; y++) {
      for (let x = west; x <= east; x++)
        for (const place of placesAt(puzzle, x, y, storey)) places.push(place);
    }
  }
  if (places.length === 0) throw new WrongName(`The area ${areas[0].name} has no floor.`);
  const cell: Cell = [puzzle.places.x(places[0]), puzzle.places.y(places[0])];
  return { words: `the area ${areas[0].name}`, cell, places, things: [] };
}

function cellDestination(puzzle: Puzzle, { x, y, storey }: Spot): Destination {
  const cell: Cell = [Math.round(x), Math.round(y)];
  const words = [...cell, ...(storey === undefined ? [] : [storey])].join();
  const places = placesAt(puzzle, ...cell, storey);
  if (places.length > 0)
    return { words, cell, places, things: [], offset: { x: x - cell[0], y: y - cell[1] } };
  const { width, height } = puzzle.world;
  const isInside = cell[0] >= 0 && cell[1] >= 0 && cell[0] < width && cell[1] < height;
  const why = isInside
    ? placesAt(puzzle, ...cell).length > 0
      ? 'has no floor on that storey'
      : 'is a wall'
    : `is outside the map, whose cells run from 0,0 to ${width - 1},${height - 1}`;
  throw new WrongName(`Cannot go to ${words}: that cell ${why}.`);
}

function placesAt({ world, places }: Puzzle, x: number, y: number, storey?: number): number[] {
  const spans = columnAt(world, x, y).spans.filter(
    (span) => span.storey === (storey ?? span.storey),
  );
  return spans.map((span) => places.of({ x, y, span }));
}

/** Such as "the red door at 3,1 is in the way. It needs the red key". */
export function whyNoWay(
  puzzle: Puzzle,
  state: State,
  { places, things }: Destination,
  budget: Budget,
): string {
  const locks = Locks.in(puzzle, state);
  const terrain = terrainIn(puzzle, state, budget);
  // The pilot does not open a door that would use something up.
  for (const door of puzzle.doors.values()) if (!terrain.opens(door)) locks.locked.add(door);
  const explainer = new Explainer(new Flood(puzzle, locks, [seedOf(puzzle, state)]));
  const barrier =
    explainer.barrierBeforeAny(places) ?? (things[0] && explainer.barrierBefore(things[0]));
  if (barrier) {
    const { prompt, refuses } = kindOf(barrier);
    const isRefused = refuses?.(barrier, state, puzzle.world) ?? true;
    const why = isRefused
      ? prompt?.(barrier, state, puzzle.world)
      : 'It uses something up, so it needs a "use" line';
    return `${nameOf(barrier)} is in the way${why ? `. ${why}` : ''}`;
  }
  if (budget.isSpent) return 'the way is too long to find in one step';
  const obstacle = whatIsInTheWay(surveyOf(terrain, budget), places, budget);
  return obstacle
    ? `${obstacle} is in the way`
    : 'no way was found. A hard jump or exact timing needs raw moves';
}
