/** The level floor around the player, read as a board. */
import { opposite, SIDES, STEP_X, STEP_Y, type Side } from '../../math/sides';
import { JUMP_HEIGHT, STANDING_HEIGHT } from '../../model/rules';
import type { State } from '../../model/state';
import { NO_SLOT, type Span, type Thing } from '../../world/column';
import { isProviding, type Puzzle } from '../puzzle';
import { liveFor } from '../time/machines';
import { beyond, WALL, type Board, type BoardPush } from './board';
import { cratesIn, feelsCrates, needsCrate } from './crates';
import type { Move } from '../search/stances';

/** The tables of a larger board would take too long to make. */
const MOST_CELLS = 10_000;
const MOST_CRATES = 200;
/** A plate with no timer stays live for no longer than this. */
const RELEASE_TICKS = 2;

export interface Level {
  readonly board: Board;
  /** By cell of the board. */
  readonly places: readonly number[];
  /** In the order of the board's crates, and of its goals. */
  readonly crates: readonly Thing[];
  readonly plates: readonly Thing[];
  /** Whether the map can only be finished by solving the board, and by the board's own rules. */
  readonly isExact: boolean;
  /** If so, how many of its plates must have a crate at once. */
  readonly wanted: number;
}

/** For a state in which all is still. Null if that floor has no crate or no plate, or is too large. */
export function levelIn(puzzle: Puzzle, { player, slots, awake }: State): Level | null {
  const { world, places } = puzzle;
  if (world.boxes.length === 0) return null;
  const area = levelFloor(puzzle, slots, places.ofPlayer(player));
  if (!area) return null;
  const pieces = area.places.flatMap((place, cell) =>
    cratesIn(places, slots, place).map((piece) => ({ ...piece, cell })),
  );
  const plates = area.places.flatMap((place, cell) =>
    places
      .span(place)
      .things.filter((thing) => feelsCrates(thing) && puzzle.triggers.has(thing))
      .slice(0, 1)
      .map((thing) => ({ thing, cell })),
  );
  const counts = [pieces.length, plates.length];
  if (counts.some((count) => count === 0 || count > MOST_CRATES)) return null;
  if (pieces.some(({ cell, box }) => cell === 0 || awake.includes(box.thing.index))) return null;

  const cells = (all: readonly { cell: number }[]): number[] => all.map(({ cell }) => cell);
  const { floor } = places.span(area.places[0]);
  const things = plates.map(({ thing }) => thing);
  const wanted = platesWanted(puzzle, { ...puzzle.start, slots }, things);
  const isExact =
    area.isWalledIn &&
    player.z === floor &&
    puzzle.start.player.z === floor &&
    pieces.every(({ box }) => box.height > JUMP_HEIGHT) &&
    wanted >= Math.min(...counts);
  return {
    board: { neighbours: area.neighbours, crates: cells(pieces), goals: cells(plates), player: 0 },
    places: area.places,
    crates: pieces.map(({ box }) => box.thing),
    plates: things,
    isExact,
    wanted,
  };
}

/** The moves that make a board's pushes. */
export function movesFor({ board, places, crates }: Level, pushes: readonly BoardPush[]): Move[] {
  const cells = [...board.crates];
  return pushes.map(({ cell, side }) => {
    const crate = cells.indexOf(cell);
    cells[crate] = beyond(board, cell, side);
    const place = places[beyond(board, cell, opposite(side))];
    return { place, thing: crates[crate], aim: { x: STEP_X[side], y: STEP_Y[side] }, push: '' };
  });
}

/** How many of some plates must have a crate at once for the map to end. 0 if it may end otherwise. */
function platesWanted(puzzle: Puzzle, state: State, plates: readonly Thing[]): number {
  const { goals, needOf, undeclared } = puzzle;
  const need = goals.length === 1 && undeclared.length === 0 ? needOf.get(goals[0]) : undefined;
  const isPlain = (thing: Thing): boolean => needsCrate(thing) && liveFor(thing) === RELEASE_TICKS;
  if (!need?.providers.every(isPlain)) return 0;
  const others = need.providers.filter((thing) => !plates.includes(thing));
  if (others.some(({ span }) => plates.some((plate) => plate.span === span))) return 0;
  return need.count - others.filter((thing) => isProviding(thing, state)).length;
}

interface LevelFloor {
  readonly places: readonly number[];
  readonly neighbours: Int32Array;
  /** Whether nothing but walls lies around it. */
  readonly isWalledIn: boolean;
}

/** The places that a crate slides through freely, from one of them. A stack of crates is left out. */
function levelFloor(
  { layout, places, world }: Puzzle,
  slots: Int32Array,
  first: number,
): LevelFloor | null {
  const { floor } = places.span(first);
  const headroom = Math.max(STANDING_HEIGHT, ...world.boxes.map(({ height }) => height));
  const isFree = (place: number, span: Span = places.span(place)): boolean =>
    span.floor === floor &&
    span.ceiling >= floor + headroom &&
    span.liftSlot === NO_SLOT &&
    span.solids.every(({ stops }) => !stops.bodies && !stops.hands) &&
    cratesIn(places, slots, place).length <= 1;
  if (!isFree(first)) return null;

  const cells = new Map([[first, 0]]);
  const neighbours: number[] = [];
  let isWalledIn = true;
  const cellBeyond = (place: number, side: Side): number => {
    const ways = layout.beside(place, side);
    const hasPortal = Boolean(places.span(place).portals?.[side]);
    const next = hasPortal ? undefined : ways.find((way) => isFree(way.place))?.place;
    const isOpen = next !== undefined && !places.span(next).portals?.[opposite(side)];
    isWalledIn &&= ways.length === Number(isOpen);
    if (!isOpen) return WALL;
    if (!cells.has(next)) cells.set(next, cells.size);
    return cells.get(next) as number;
  };
  for (const place of cells.keys()) {
    if (cells.size > MOST_CELLS) return null;
    for (const side of SIDES) neighbours.push(cellBeyond(place, side));
  }
  return { places: [...cells.keys()], neighbours: Int32Array.from(neighbours), isWalledIn };
}
