/** Where a step is headed. */
import type { Cell } from '../../map/problem';
import type { State } from '../../model/state';
import type { Spot } from '../../replay/intents';
import { findNamed, WrongName, type Wanted } from '../../replay/names';
import { airOf } from '../../things/crate';
import type { AreaBounds } from '../../world/area';
import type { CellAir } from '../../world/boxes';
import type { Thing } from '../../world/column';
import { columnAt, type Box } from '../../world/world';
import { nameOf, type Puzzle } from '../puzzle';
import type { Point } from '../walk/point';

export interface Destination {
  /** Such as "the red key at 7,3". */
  readonly words: string;
  readonly cell: Cell;
  /** Those of its area or its cell, or the one that each of its things is in now. */
  readonly places: readonly number[];
  /** Empty for an area or a cell. */
  readonly things: readonly Thing[];
  /** For a cell: how far east and south of its centre to stop. */
  readonly offset?: Point;
}

/** Undefined unless the thing is a crate. */
export function crateOf({ world }: Puzzle, thing: Thing): Box | undefined {
  return world.boxes.find((box) => box.thing === thing);
}

/** Where a thing is now. Only a crate is ever away from where the map put it. */
export function whereIs(puzzle: Puzzle, { slots }: State, thing: Thing): CellAir {
  return (crateOf(puzzle, thing) && airOf(puzzle.world, slots, thing)) ?? thing;
}

/** Throws a WrongName. */
export function destinationOf(
  puzzle: Puzzle,
  state: State,
  target: string | Spot,
  wanted?: Wanted,
): Destination {
  if (typeof target !== 'string') return cellDestination(puzzle, target);
  const { things, areas } = findNamed(puzzle.world, target, wanted);
  if (things.length === 0) return areaDestination(puzzle, areas);
  const airs = things.map((thing) => whereIs(puzzle, state, thing));
  const [{ x, y, span }] = airs;
  return {
    words:
      things.length > 1 ? `any ${target}` : nameOf({ ...things[0], x, y, storey: span.storey }),
    cell: [x, y],
    places: airs.map((air) => puzzle.places.of(air)),
    things,
  };
}

function areaDestination(puzzle: Puzzle, areas: readonly AreaBounds[]): Destination {
  const places: number[] = [];
  for (const { west, east, north, south, storey } of areas) {
    for (let y = north; y <= south; y++) {
      for (let x = west; x <= east; x++) places.push(...placesAt(puzzle, x, y, storey));
    }
  }
  const [{ name }] = areas;
  if (places.length === 0) throw new WrongName(`The area ${name} has no floor.`);
  const cell: Cell = [puzzle.places.x(places[0]), puzzle.places.y(places[0])];
  return { words: `the area ${name}`, cell, places, things: [] };
}

function cellDestination(puzzle: Puzzle, { x, y, storey }: Spot): Destination {
  const cell: Cell = [Math.round(x), Math.round(y)];
  const words = (storey === undefined ? cell : [...cell, storey]).join();
  const places = placesAt(puzzle, ...cell, storey);
  if (places.length === 0) {
    throw new WrongName(`Cannot go to ${words}: that cell ${whyNoFloor(puzzle, cell)}.`);
  }
  return { words, cell, places, things: [], offset: { x: x - cell[0], y: y - cell[1] } };
}

function whyNoFloor(puzzle: Puzzle, [x, y]: Cell): string {
  const { width, height } = puzzle.world;
  if (x < 0 || y < 0 || x >= width || y >= height) {
    return `is outside the map, whose cells run from 0,0 to ${width - 1},${height - 1}`;
  }
  return placesAt(puzzle, x, y).length > 0 ? 'has no floor on that storey' : 'is a wall';
}

function placesAt({ world, places }: Puzzle, x: number, y: number, storey?: number): number[] {
  return columnAt(world, x, y)
    .spans.filter((span) => span.storey === (storey ?? span.storey))
    .map((span) => places.of({ x, y, span }));
}
