import { shuffled, type Random } from '../math/random';
import { opposite, SIDE_NAMES, SIDES, turnSide, type Side } from '../math/sides';
import { beyond, centreOf, edgeOf, type Point } from './rect';
import type { Site } from './site';
import type { Gap, HouseRoom } from './rooms';
import { doorTile, stairTile, tilesOf } from './tiles';
import type { House, Wing } from './wings';

const ROOMS_TO_A_PORTAL = 6;
const LONGEST_WINDOW = 3;
const LONGEST_UNLIT_HALL = 3;
/** Each door adds to the solver's work, so even the largest map gets only about this many. */
const MOST_PLAIN_DOORS = 8;

/** Opens the ways that the house needs, then loops, short cuts, windows and portals. */
export function joinRooms(site: Site, house: House, random: Random): void {
  const doorChance = Math.min(0.2, MOST_PLAIN_DOORS / house.wingOf.size);
  const join = (gap: Gap): void => digHall(site, house, gap, random.chance(doorChance), random);
  house.ways.forEach(join);

  let hasLoop = false;
  for (const gap of shuffled(house.spareGaps, random)) {
    const [near, far] = wingsAt(house, gap);
    const rise = Math.abs(near.level - far.level);
    const chance = !hasLoop ? 1 : near === far ? 0.6 : doorChance;
    if (rise <= gap.length && random.chance(chance)) {
      join(gap);
      hasLoop = true;
    } else if (gap.length <= LONGEST_WINDOW && rise <= 2 && gap.frontage.length > 2) {
      addWindow(site, gap, near.level > far.level ? near : far);
    }
  }
  for (const wing of house.wings) addPortals(site, wing, random);
}

function wingsAt({ wingOf }: House, { from, to }: Gap): Wing[] {
  return [from, to].map((room) => wingOf.get(room) as Wing);
}

function digHall(site: Site, house: House, gap: Gap, hasDoor: boolean, random: Random): void {
  const [near, far] = wingsAt(house, gap);
  const inner = near.order > far.order ? near : far;
  const outer = inner === near ? far : near;
  const isOpen = inner === outer && !hasDoor;
  const middle = middleOf(gap);
  const isWide = isOpen && middle > 0 && middle < gap.frontage.length - 1 && random.chance(0.4);
  const mouths = isWide ? gap.frontage.slice(middle - 1, middle + 2) : [gap.frontage[middle]];
  const { hall } = tilesOf(inner);
  const rise = outer.level - inner.level;

  for (const mouth of mouths) {
    // From two cells inside the inner room to two cells inside the outer.
    const line = Array.from({ length: gap.length + 4 }, (_, i) => beyond(mouth, gap.side, i - 1));
    if (inner !== near) line.reverse();
    line.forEach((cell) => site.keep(cell));
    const cells = line.slice(2, -2);
    cells.forEach((cell, i) => {
      const steps = Math.sign(rise) * Math.min(i, Math.abs(rise));
      const level = steps === rise ? tilesOf(outer).hall : stairTile(inner.level + steps);
      site.set(cell, i === 0 ? hall : level);
    });
    if (!isOpen) site.set(cells[0], doorTile(hall, inner === outer ? null : inner.lock));
  }

  if (gap.length > LONGEST_UNLIT_HALL || inner !== outer) {
    const along = gap.length > 2 ? (gap.length + 1) >> 1 : inner === near ? gap.length + 1 : 0;
    const lamp = {
      kind: 'lamp',
      color: outer.theme.accent,
      strength: 0.6,
      radius: 4,
      style: gap.length > 2 ? 'lantern' : 'none',
    };
    site.add(beyond(gap.frontage[middle], gap.side, along), lamp);
  }
}

/** Where to cross: on a room's axis if that is well inside the frontage, else half way along. */
function middleOf({ from, to, frontage }: Gap): number {
  const axes = [from, to].map(centreOf);
  const isOnAxis = ({ x, y }: Point, i: number): boolean =>
    i > 0 &&
    i < frontage.length - 1 &&
    axes.some((axis) => (x === frontage[i - 1].x ? y === axis.y : x === axis.x));
  const index = frontage.findIndex(isOnAxis);
  return index >= 0 ? index : frontage.length >> 1;
}

function addWindow(site: Site, gap: Gap, upper: Wing): void {
  const mouth = gap.frontage[middleOf(gap)];
  for (let i = 0; i <= gap.length + 1; i++) {
    const cell = beyond(mouth, gap.side, i);
    site.keep(cell);
    if (i > 0 && i <= gap.length) site.set(cell, tilesOf(upper).sill);
  }
  site.add(beyond(mouth, gap.side), { kind: 'pane' });
}

/** A portal stays within its wing, so it never gets round a lock. Its two ends look like one hall. */
function addPortals(site: Site, wing: Wing, random: Random): void {
  const { rooms } = wing;
  const wanted = Math.floor(rooms.length / ROOMS_TO_A_PORTAL + random.next());
  const count = wing.order === 0 && rooms.length > 1 ? Math.max(1, wanted) : wanted;
  const order = shuffled(rooms, random);
  for (let i = 0; i < count && 2 * i + 1 < order.length; i++) {
    const ends = [order[2 * i], order[2 * i + 1]].map((room) => findNiche(site, room, random));
    const [from, to] = ends;
    if (!from || !to || isWithinTwo(from.cell, to.cell)) continue;
    for (const { cell, side } of [from, to]) {
      site.set(cell, tilesOf(wing).hall);
      for (const depth of [-1, 0, 1, 2]) site.keep(beyond(cell, opposite(side), depth));
    }
    const [entry, exit] = [from, to].map(({ cell, side }) => ({
      at: [cell.x, cell.y],
      side: SIDE_NAMES[side],
    }));
    site.portals.push({ from: entry, to: exit });
  }
}

function isWithinTwo(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 2 && Math.abs(a.y - b.y) <= 2;
}

interface Niche {
  readonly cell: Point;
  readonly side: Side;
}

/** The middle of one of a room's walls, with solid behind it and to both sides. */
function findNiche(site: Site, room: HouseRoom, random: Random): Niche | undefined {
  return shuffled(SIDES, random)
    .map((side) => {
      const edge = edgeOf(room, side);
      return { cell: beyond(edge[edge.length >> 1], side), side };
    })
    .find(({ cell, side }) =>
      [-2, -1, 0, 1, 2]
        .map((offset) => beyond(cell, turnSide(side, 1), offset))
        .flatMap((beside) => [beside, beyond(beside, side)])
        .every((solid) => site.isWall(solid) && site.isFree(solid)),
    );
}
