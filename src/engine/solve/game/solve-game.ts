import { itemsCarried } from '../../game/leaving';
import type { GameRooms } from '../../game/rooms';
import { TICKS_PER_SECOND } from '../../math/units';
import { startState } from '../../sim/start';
import { itemLabel } from '../../things/parts/needs';
import type { Solution } from '../solve';
import { Journeys, legsTo, type Arrival, type Leg } from './journeys';
import { Outline, type Blockage } from './outline';

/** Its legs are empty unless it is solved. */
export interface GameSolution extends Pick<Solution, 'verdict' | 'reason' | 'cells'> {
  /** The room that the cells are in. */
  readonly room?: string;
  readonly legs: readonly Leg[];
}

interface Options {
  readonly everything?: boolean;
  /** By default, the start of the first room. */
  readonly from?: Leg['from'];
}

/** The search gives up after so many arrivals for each room. */
export const ARRIVALS_A_ROOM = 16;

export function startOf(outline: Outline): Leg['from'] {
  const [file] = outline.rooms.doc.rooms;
  const world = outline.worldOf(file);
  return { file, items: itemsCarried(world, startState(world)) };
}

/** Finds a way from the first room to the ending, or proves that there is none. Its rooms must all load. */
export function solveGame(rooms: GameRooms, options: Options = {}): GameSolution {
  const outline = new Outline(rooms);
  const from = options.from ?? startOf(outline);
  const journeys = new Journeys(outline, options.everything);
  const isDead = ({ file, items, state }: Arrival): Blockage | null =>
    file === null || state ? null : outline.whyNoEnding(file, Object.keys(items));

  // Depth first: each entry gives the further ways on from one arrival.
  const seen = new Set([journeys.keyOf(from)]);
  const open = [journeys.onFrom(from)];
  let isStuck = false;
  while (open.length > 0 && seen.size < ARRIVALS_A_ROOM * rooms.doc.rooms.length) {
    const { done, value: arrival } = open[open.length - 1].next();
    if (done) {
      open.pop();
      // The proofs cost as much as the search, so they wait until that has met a dead end.
      const blockage = !isStuck && isDead(from);
      if (blockage)
        return {
          verdict: 'unsolvable',
          reason: whyBlocked(outline, blockage),
          cells: blockage.cells,
          room: blockage.file,
          legs: [],
        };
      isStuck = true;
      continue;
    }
    const { file } = arrival;
    if (file === null) return solved(legsTo(arrival));
    const isNew = seen.size < seen.add(journeys.keyOf(arrival)).size;
    if (isNew && !(isStuck && isDead(arrival))) open.push(journeys.onFrom({ ...arrival, file }));
  }

  const { file, solution } = journeys.lastDoubt ?? {};
  if (!file || !solution) {
    return {
      verdict: 'unknown',
      reason: 'No way to the ending was found, but one is not ruled out',
      cells: [],
      legs: [],
    };
  }
  // Where no item crosses from room to room and no exit branches, every play comes to that room alike.
  const isOnlyWay =
    outline.carried.size === 0 &&
    seen.size === rooms.doc.rooms.indexOf(file) + 1 - rooms.doc.rooms.indexOf(from.file) &&
    rooms.doc.rooms.every((one) => outline.exitsIn(one, outline.worldOf(one)).size <= 1);
  return {
    verdict: isOnlyWay ? solution.verdict : 'unknown',
    reason: inRoom(rooms, file, solution.reason),
    cells: solution.cells,
    room: file,
    legs: [],
  };
}

function solved(legs: readonly Leg[]): GameSolution {
  const seconds = legs.reduce((sum, { route }) => sum + route.ticks, 0) / TICKS_PER_SECOND;
  const count = `${legs.length} room${legs.length === 1 ? '' : 's'}`;
  return {
    verdict: 'solved',
    reason: `The route takes ${seconds.toFixed(1)} seconds, through ${count}`,
    cells: [],
    legs,
  };
}

export function inRoom(rooms: GameRooms, file: string, reason: string): string {
  return `In ${rooms.numbered(file)} (${file}), ${reason[0].toLowerCase()}${reason.slice(1)}`;
}

/** Such as "the brass lens", by the label of whichever room has one for it. */
export function labelIn(outline: Outline, item: string): string {
  const labels = outline.rooms.doc.rooms.map((file) => itemLabel(outline.worldOf(file), item));
  return `the ${labels.find((label) => label !== item) ?? item}`;
}

export function whyBlocked(outline: Outline, { file, reason, lacks }: Blockage): string {
  const { rooms } = outline;
  return lacks === undefined
    ? inRoom(rooms, file, reason)
    : inRoom(
        rooms,
        file,
        `The way on needs ${labelIn(outline, lacks)}, which no player can bring there`,
      );
}
