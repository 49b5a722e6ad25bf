import type { AreaDoc } from '../map/doc';
import { MAX_THINGS } from '../map/limits';
import type { MapData, ThingData } from '../map/write';
import { shuffled, type Random } from '../math/random';
import { opposite, SIDES, type Side } from '../math/sides';
import { beyond, cellsOf, centreOf, edgeOf, inset, type Rect, type Point } from './rect';
import { Site } from './site';
import { Furnisher } from './furnish';
import { spell } from './glyphs';
import { joinRooms } from './halls';
import { isCramped, layOutRooms, type HouseRoom } from './rooms';
import { buildInterior } from './interiors';
import { tilesOf, withThing } from './tiles';
import { planHouse, type House, type Wing } from './wings';

const MOST_GEMS = 12;
/** A house of more rooms has one style throughout, so that its list of areas stays short. */
const MOST_STYLED_ROOMS = 200;

/** One try at a map, not yet proven. Null if too few of its rooms can be joined. */
export function buildMap(bounds: Rect, layout: Random, decor: Random): MapData | null {
  const rooms = layOutRooms(bounds, layout);
  const house = planHouse(layout.pick(rooms), isCramped(bounds), layout);
  if (!house || house.wingOf.size < 0.9 * rooms.length) return null;
  const { wings, wingOf } = house;

  const site = new Site(bounds, tilesOf(wings[0]).wall);
  const tiles = wings.map(tilesOf);
  for (const [room, { order }] of wingOf) site.fill(inset(room.plot, -1), tiles[order].wall);
  for (const [room, { order }] of wingOf) site.fill(room, tiles[order].floor);
  joinRooms(site, house, layout);

  const start = chooseStart(site, wings[0].rooms[0]);
  const goals = wings.map((wing) => goalCell(site, wing, start.cell));
  for (const cell of goals) site.keep(cell);
  // No way leads on through the exit, so nothing may be left behind it.
  site.block(goals[goals.length - 1]);
  for (const [room, { order }] of wingOf) buildInterior(site, room, tiles[order], decor);
  goals.forEach((cell, order) => {
    const color = wings[order + 1]?.lock;
    const thing: ThingData = color ? { kind: 'key', color } : { kind: 'exit' };
    site.set(cell, withThing(site.tileAt(cell), thing, color?.[0] ?? 'E'));
  });
  addGems(site, house, decor);

  // The legend holds things too: doors, keys and the exit. A tenth of the limit is left for them.
  const allowance = Math.floor((0.9 * MAX_THINGS - site.things.length) / wingOf.size);
  for (const [room, { theme }] of wingOf) {
    new Furnisher(site, room, theme, decor, allowance).furnish();
  }

  const { theme } = wings[0];
  return {
    name: theme.name,
    style: theme.style,
    areas: areasOf(house),
    start: { at: [start.cell.x, start.cell.y], heading: start.facing * 90 },
    ceiling: tiles[0].floor.entry.ceiling,
    wall: theme.trim,
    floorMaterial: theme.floor,
    ceilingMaterial: theme.ceiling,
    sky: decor.pick(['day', 'dusk', 'night'] as const),
    ambience: theme.ambience,
    ...spell(site),
    things: site.things,
    portals: site.portals,
  };
}

/** Gives the rooms of each wing its style, where that is not the map's own. */
function areasOf({ wings, wingOf }: House): AreaDoc[] {
  if (wingOf.size > MOST_STYLED_ROOMS) return [];
  return [...wingOf]
    .filter(([, { theme }]) => theme.style !== wings[0].theme.style)
    .map(([{ plot }, { theme }]) => ({
      from: [plot.x, plot.y],
      to: [plot.x + plot.width - 1, plot.y + plot.height - 1],
      style: theme.style,
    }));
}

/** The player starts at a wall, facing the shortest side that has a way out. */
function chooseStart(site: Site, room: HouseRoom): { cell: Point; facing: Side } {
  const appeal = (side: Side): number =>
    (edgeOf(room, side).some((cell) => !site.isWall(beyond(cell, side))) ? 100 : 0) -
    edgeOf(room, side).length;
  const facing = SIDES.reduce((best, side) => (appeal(side) > appeal(best) ? side : best));
  const back = edgeOf(room, opposite(facing));
  const cell = back[back.length >> 1];
  site.keep(cell);
  site.keep(beyond(cell, facing));
  return { cell, facing };
}

/** Where a wing's key or exit goes: as near as may be to the middle of its farthest room. */
function goalCell(site: Site, { rooms }: Wing, start: Point): Point {
  const room = rooms[rooms.length - 1];
  const centre = centreOf(room);
  const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const cost = (cell: Point): number => {
    if (apart(cell, start) === 0) return Infinity;
    return apart(cell, centre) + (site.isThoroughfare(cell) ? 1000 : site.isFree(cell) ? 0 : 1.5);
  };
  return cellsOf(room).reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
}

/** Gems reward a look into the rooms that the walk does not need. */
function addGems(site: Site, { wings }: House, random: Random): void {
  const each = Math.floor(MOST_GEMS / wings.length);
  for (const { rooms } of wings) {
    const aside = rooms.length > 2 ? rooms.slice(1, -1) : rooms.slice(0, 1);
    for (const room of shuffled(aside, random).slice(0, each)) {
      const alongWalls = SIDES.flatMap((side) => edgeOf(room, side));
      const cell = shuffled(alongWalls, random).find((at) => site.isVacant(at));
      if (!cell) continue;
      site.keep(cell);
      site.add(cell, { kind: 'gem' });
    }
  }
}
