/** Traps in a game: those within its rooms, and those that lie in how a room is left. */
import { exitsOf } from '../../game/leaving';
import type { Items } from '../../game/room-text';
import type { GameRooms } from '../../game/rooms';
import { playerSpan } from '../../model/body';
import { startState } from '../../sim/start';
import type { World } from '../../world/world';
import { givesItem } from '../puzzle';
import { runRoute } from '../route';
import { findTraps, type TrapReport } from '../traps/find-traps';
import type { Trap } from '../traps/trap';
import { Journeys, legsTo, type Arrival, type Leg } from './journeys';
import { needsOf, Outline, type Blockage } from './outline';
import { ARRIVALS_A_ROOM, inRoom, labelIn, startOf } from './solve-game';

export interface GameTrap extends Trap {
  /** The room that `cell` is in, and that `holds` are played in. */
  readonly room: string;
  /** The way to the start of that room. */
  readonly legs: readonly Leg[];
  /** Whether `holds` leave the room. `cell` is then the exit's. */
  readonly isExit: boolean;
}

export interface GameTrapReport extends TrapReport {
  readonly traps: readonly GameTrap[];
}

const MOST_TRAPS = 50;
/** A room is proved safe for each choice among so many items that a player may or may not bring. */
const MOST_DOUBTFUL = 4;

/** Each way of leaving a room from which the ending provably cannot be reached, and each room that is come to. */
export function trapsBetweenRooms(
  outline: Outline,
  from = startOf(outline),
): { traps: GameTrap[]; arrivals: Leg['from'][] } {
  const journeys = new Journeys(outline);
  const traps = new Map<string, GameTrap>();
  const arrivals = [from];
  const seen = new Set([journeys.keyOf(from)]);
  const most = ARRIVALS_A_ROOM * outline.rooms.doc.rooms.length;
  for (const here of arrivals) {
    for (const next of traps.size < MOST_TRAPS ? journeys.onFrom(here) : []) {
      const { file } = next;
      if (file === null) continue;
      const blockage = outline.whyNoEnding(file, Object.keys(next.items));
      const key = JSON.stringify([here.file, blockage?.file, blockage?.lacks]);
      if (blockage && !traps.has(key)) traps.set(key, trapOnLeaving(outline, next, blockage));
      const isNew = seen.size < seen.add(journeys.keyOf(next)).size;
      if (!blockage && isNew && arrivals.length < most) arrivals.push({ ...next, file });
    }
  }
  return { traps: [...traps.values()], arrivals };
}

function trapOnLeaving(
  outline: Outline,
  arrival: Arrival,
  { file, lacks, reason }: Blockage,
): GameTrap {
  const { rooms } = outline;
  const { from, world, route } = arrival.leg as Leg;
  const { player } = runRoute(world, from.state ?? startState(world), route.holds).end;
  const [left, blocked] = [from.file, file].map((one) => rooms.numbered(one));
  const sentence =
    lacks === undefined
      ? `${left} can be left for ${rooms.numbered(arrival.file as string)}, from which no way leads to the ending. ${inRoom(rooms, file, reason)}`
      : `${blocked} needs ${labelIn(outline, lacks)}, and ${left} can be left without it`;
  return {
    room: from.file,
    legs: legsTo(from),
    isExit: true,
    cell: [player.cellX, player.cellY],
    storey: playerSpan(world, player).storey,
    holds: route.holds,
    reason: sentence[0].toUpperCase() + sentence.slice(1),
  };
}

/** Its rooms must all load. Rooms that say `deadEnds` are not looked into, and leave `safe` null. */
export function findGameTraps(rooms: GameRooms, start?: Leg['from']): GameTrapReport {
  const outline = new Outline(rooms);
  const from = start ?? startOf(outline);
  // A game with no exit is not meant to end, so nobody is stuck in it.
  if (rooms.doc.rooms.every((file) => exitsOf(outline.worldOf(file)).length === 0))
    return { traps: [], safe: null };
  const blockage = !from.state && outline.whyNoEnding(from.file, Object.keys(from.items));
  if (blockage) {
    const { cellX, cellY } = startState(outline.worldOf(from.file)).player;
    const reason = `From where the game begins, no way leads to the ending. ${inRoom(rooms, blockage.file, blockage.reason)}`;
    return {
      traps: [
        {
          room: from.file,
          legs: [],
          isExit: false,
          cell: [cellX, cellY],
          storey: 0,
          holds: [],
          reason,
        },
      ],
      safe: false,
    };
  }

  const reports = new Map<string, TrapReport>();
  const keyOf = (file: string, items: Items): string =>
    JSON.stringify([
      file,
      Object.entries(outline.usedIn(file, items))
        .map(([name, { count }]) => [name, count])
        .sort(),
    ]);
  const reportOn = ({ file, items, state }: Leg['from']): TrapReport => {
    const room = rooms.enter(file, outline.usedIn(file, items));
    const key = keyOf(file, items);
    const report =
      reports.get(key) ??
      (room.doc?.deadEnds ? { traps: [], safe: null } : findTraps(room.world as World, state));
    reports.set(key, report);
    return report;
  };

  const { traps, arrivals } = trapsBetweenRooms(outline, from);
  const told = new Set<string>();
  for (const arrival of arrivals) {
    for (const trap of reportOn(arrival).traps) {
      const reason = inRoom(rooms, arrival.file, trap.reason);
      if (told.size < told.add(reason).size)
        traps.push({ ...trap, reason, room: arrival.file, legs: legsTo(arrival), isExit: false });
    }
  }
  if (traps.length > 0) return { traps: traps.slice(0, MOST_TRAPS), safe: false };
  return {
    traps,
    safe:
      isProvablySafe(outline, from, (file, items) => reportOn({ file, items }).safe === true) ||
      null,
  };
}

/**
 * True if no exit leads back, and every room is safe with whatever a player may bring. What is surely
 * held and what may be held are followed from room to room.
 */
function isProvablySafe(
  outline: Outline,
  from: Leg['from'],
  isSafe: (file: string, items: Items) => boolean,
): boolean {
  const { rooms } = outline.rooms.doc;
  const held = new Set(Object.keys(from.items));
  const bounds = new Map([[from.file, { sure: held, maybe: held }]]);
  for (const file of rooms) {
    const { sure, maybe } = bounds.get(file) ?? {};
    if (!sure || !maybe) continue;
    const world = outline.worldOf(file, {});
    const needed = [...new Set(needsOf(world).map(({ name }) => name))];
    // Where it uses items up, how many are brought matters too. One that is safe with one may not be with two.
    const doubtful = needed.filter((name) => maybe.has(name) && !sure.has(name));
    const givers = (name: string): number =>
      rooms.reduce(
        (sum, one) =>
          sum + outline.worldOf(one).things.filter((thing) => givesItem(thing, name)).length,
        from.items[name]?.count ?? 0,
      );
    if (
      doubtful.length > MOST_DOUBTFUL ||
      needed.some((name) => maybe.has(name) && world.usedUp.has(name) && givers(name) > 1)
    )
      return false;
    for (let choice = 0; choice < 1 << doubtful.length; choice++) {
      const brought = [...sure, ...doubtful.filter((_, i) => choice & (1 << i))];
      if (!isSafe(file, Object.fromEntries(brought.map((name) => [name, { count: 1 }]))))
        return false;
    }

    const given = [...outline.carried].filter((name) =>
      world.things.some((thing) => givesItem(thing, name)),
    );
    const richest = outline.worldOf(
      file,
      Object.fromEntries([...maybe].map((name) => [name, { count: 1 }])),
    );
    for (const [next, exits] of outline.exitsIn(file, richest)) {
      if (next === null) continue;
      if (rooms.indexOf(next) <= rooms.indexOf(file)) return false;
      const gained = given.filter(
        (name) => !maybe.has(name) && outline.mustGain(richest, exits, name),
      );
      const kept = [...sure, ...gained].filter((name) => !world.usedUp.has(name));
      const before = bounds.get(next);
      bounds.set(next, {
        sure: new Set(kept.filter((name) => before?.sure.has(name) ?? true)),
        maybe: new Set([...(before?.maybe ?? []), ...maybe, ...given]),
      });
    }
  }
  return true;
}
