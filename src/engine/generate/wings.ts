import { shuffled, type Random } from '../math/random';
import { KEY_COLORS, type KeyColor } from '../model/state';
import { across, type Gap, type HouseRoom } from './rooms';
import { OTHER_THEMES, START_THEMES, type Theme } from './themes';

/** Rooms behind one lock, on one level and in one theme. */
export interface Wing {
  /** Its position in the order of play. The key to each wing lies in the wing before it. */
  readonly order: number;
  readonly lock: KeyColor | null;
  readonly theme: Theme;
  /** The height of its floors, in steps. */
  readonly level: number;
  /** From the room where one comes in to the farthest from it. */
  readonly rooms: readonly HouseRoom[];
}

export interface House {
  readonly wings: readonly Wing[];
  readonly wingOf: ReadonlyMap<HouseRoom, Wing>;
  /** The gaps that must be opened for every room to be reached, and all the others. */
  readonly ways: readonly Gap[];
  readonly spareGaps: readonly Gap[];
}

const MOST_WINGS = 5;
const LONGEST_STAIR = 4;

/** Groups the rooms that can be joined to one of them. Null if they are too few for a lock. */
export function planHouse(anyRoom: HouseRoom, isPlain: boolean, random: Random): House | null {
  const reachable = [...spread([anyRoom]).keys()];
  // The walk begins at an end of the house.
  const first = reachable[reachable.length - 1];
  const count = Math.min(MOST_WINGS, reachable.length, 1 + Math.floor(Math.sqrt(reachable.length)));
  if (count < 2) return null;
  const seedOf = groupRooms(first, count);

  const home = random.pick(START_THEMES);
  const others = [...OTHER_THEMES, ...START_THEMES.filter(({ trim }) => trim !== home.trim)];
  const themes = [home, ...shuffled(others, random)];
  const locks = [null, ...shuffled(KEY_COLORS, random)];

  const wings: Wing[] = [];
  const wingOf = new Map<HouseRoom, Wing>();
  const ways = new Set<Gap>();
  const addWing = (entry: HouseRoom, level: (theme: Theme) => number): void => {
    const order = wings.length;
    const theme = isPlain ? home : themes[order];
    const tree = spread([entry], (room) => seedOf.get(room) === seedOf.get(entry));
    const wing = { order, lock: locks[order], theme, level: level(theme), rooms: [...tree.keys()] };
    wings.push(wing);
    for (const [room, gap] of tree) {
      wingOf.set(room, wing);
      if (gap) ways.add(gap);
    }
  };

  addWing(first, () => 0);
  while (wings.length < count) {
    // The earliest door out of the latest wing that has one, so a lock is met before its key.
    const exits = [...wings].reverse().flatMap(({ rooms }) => rooms.flatMap(({ gaps }) => gaps));
    const gate = exits.find(({ from, to }) => wingOf.has(from) !== wingOf.has(to)) as Gap;
    const inside = wingOf.has(gate.from) ? gate.from : gate.to;
    const { level } = wingOf.get(inside) as Wing;
    const steps = isPlain ? 0 : Math.min(gate.length, LONGEST_STAIR);
    ways.add(gate);
    addWing(across(gate, inside), ({ climb }) => level + climb * steps);
  }

  const gaps = new Set(reachable.flatMap((room) => room.gaps));
  return { wings, wingOf, ways: [...ways], spareGaps: [...gaps].filter((gap) => !ways.has(gap)) };
}

/** Picks rooms that lie far apart, and gives each room the nearest of them. */
function groupRooms(first: HouseRoom, count: number): Map<HouseRoom, HouseRoom> {
  const seeds = [first];
  while (seeds.length < count) seeds.push([...spread(seeds).keys()].pop() as HouseRoom);
  const seedOf = new Map<HouseRoom, HouseRoom>();
  for (const [room, gap] of spread(seeds)) {
    seedOf.set(room, gap ? (seedOf.get(across(gap, room)) as HouseRoom) : room);
  }
  return seedOf;
}

/** Rooms from nearest to farthest, each with the gap that it was first reached by. */
function spread(
  from: HouseRoom[],
  mayEnter?: (room: HouseRoom) => boolean,
): Map<HouseRoom, Gap | null> {
  const reached = new Map<HouseRoom, Gap | null>(from.map((room) => [room, null]));
  for (const room of reached.keys()) {
    for (const gap of room.gaps) {
      const next = across(gap, room);
      if (!reached.has(next) && (mayEnter?.(next) ?? true)) reached.set(next, gap);
    }
  }
  return reached;
}
