/** Puts into words why crates cannot get to their plates. */
import { SIDES } from '../../math/sides';
import type { Thing } from '../../world/column';
import type { Cell } from '../../map/problem';
import { labelOf, nameOf, placeName, type Puzzle } from '../puzzle';
import { beyond, cellCount, NEVER, pushDistances, WALL } from './board';
import { placeOfCrate } from './crates';
import { Deadlocks } from './deadlocks';
import type { Level } from './level';
import type { CrateReach } from './reach';

/** Part of a sentence, and the cells that it names. */
export interface Clause {
  readonly text: string;
  readonly cells: Cell[];
}

const CORNERED = 'can never leave its corner';

/** For a plate that is out of the reach of every crate. */
export function whyNoCrate(puzzle: Puzzle, reach: CrateReach, plate: Thing): Clause {
  const { places, layout, world } = puzzle;
  if (world.boxes.length === 0) return aboutPlate(plate, 'the map has no crate for');
  const { text, cells } = aboutPlate(plate);
  for (const box of world.boxes) {
    const place = placeOfCrate(places, reach.slots, box);
    const isWall = SIDES.map((side) => layout.beside(place, side).length === 0);
    if (reach.ways.has(place) || !isCorner(isWall)) continue;
    const stuck = aboutCrate(puzzle, box.thing, place, CORNERED);
    return { text: `${stuck.text}, and ${text}`, cells: [...stuck.cells, ...cells] };
  }
  return { text, cells };
}

/** For a level that is known to have no solution. */
export function whyNoPushes(
  puzzle: Puzzle,
  { board, places, crates, plates, wanted }: Level,
): Clause {
  if (wanted > Math.min(crates.length, plates.length)) {
    const lacking = crates.length < plates.length ? 'crates' : 'plates';
    return { text: `too few ${lacking} lie within the player's reach`, cells: [] };
  }
  const distances = board.goals.map((goal) => pushDistances(board, goal, 'to'));
  const deadlocks = new Deadlocks(board, distances);
  const hasCrate = new Uint8Array(cellCount(board));
  for (const cell of board.crates) hasCrate[cell] = 1;
  const faults: [string, (cell: number) => boolean][] = [
    [CORNERED, (cell) => isCorner(SIDES.map((side) => beyond(board, cell, side) === WALL))],
    ['can never be pushed to a plate', (cell) => deadlocks.isDead[cell] === 1],
    ['is wedged for good', (cell) => deadlocks.isFrozenAstray(cell, hasCrate)],
  ];
  for (const [fault, has] of crates.length > plates.length ? [] : faults) {
    const crate = board.crates.findIndex((cell) => !board.goals.includes(cell) && has(cell));
    if (crate >= 0) return aboutCrate(puzzle, crates[crate], places[board.crates[crate]], fault);
  }
  const bare = distances.findIndex((to) => board.crates.every((cell) => to[cell] === NEVER));
  if (bare >= 0 && plates.length <= crates.length) return aboutPlate(plates[bare]);
  const aim = plates.length > crates.length ? 'every crate on a plate' : 'a crate on every plate';
  return { text: `no order of pushes puts ${aim}`, cells: [] };
}

function isCorner([north, east, south, west]: readonly boolean[]): boolean {
  return (north || south) && (east || west);
}

function aboutCrate({ places }: Puzzle, crate: Thing, place: number, fault: string): Clause {
  const text = `${labelOf(crate)} at ${placeName(places, place)} ${fault}`;
  return { text, cells: [[places.x(place), places.y(place)]] };
}

function aboutPlate(plate: Thing, lack = 'no crate can get to'): Clause {
  return { text: `${lack} ${nameOf(plate)}`, cells: [[plate.x, plate.y]] };
}
