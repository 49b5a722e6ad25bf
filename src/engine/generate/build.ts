import { MAX_THINGS } from '../map/limits';
import type { MapData, ThingData } from '../map/write';
import type { Random } from '../math/random';
import { opposite, SIDES, type Side } from '../math/sides';
import { beyond, cellsOf, centreOf, edgeOf, inset, type Area, type Point } from './area';
import { Draft } from './draft';
import { Furnisher } from './furnish';
import { spell } from './glyphs';
import { joinRooms } from './halls';
import { isCramped, layOutRooms, type Room } from './rooms';
import { shapeRoom } from './shapes';
import { shuffled } from './shuffled';
import { tilesOf, withThing } from './tiles';
import { planHouse, type House, type Wing } from './wings';

const MOST_GEMS = 12;

/** One try at a map, not yet proven. Null if the rooms fell too badly to be worth proving. */
export function buildMap(bounds: Area, layout: Random, decor: Random): MapData | null {
  const rooms = layOutRooms(bounds, layout);
  const house = planHouse(layout.pick(rooms), isCramped(bounds), layout);
  if (!house || house.wingOf.size < 0.9 * rooms.length) return null;
  const { wings, wingOf } = house;

  const draft = new Draft(bounds, tilesOf(wings[0]).wall);
  const tiles = wings.map(tilesOf);
  for (const [room, { order }] of wingOf) draft.fill(inset(room.plot, -1), tiles[order].wall);
  for (const [room, { order }] of wingOf) draft.fill(room, tiles[order].floor);
  joinRooms(draft, house, layout);

  const start = chooseStart(draft, wings[0].rooms[0]);
  const goals = wings.map((wing) => goalCell(draft, wing, start.cell));
  for (const cell of goals) draft.keep(cell);
  // No way leads on through the exit, so nothing may be left behind it.
  draft.block(goals[goals.length - 1]);
  for (const [room, { order }] of wingOf) shapeRoom(draft, room, tiles[order], decor);
  goals.forEach((cell, order) => {
    const color = wings[order + 1]?.lock;
    const thing: ThingData = color ? { kind: 'key', color } : { kind: 'exit' };
    draft.set(cell, withThing(draft.tileAt(cell), thing, color?.[0] ?? 'E'));
  });
  addGems(draft, house, decor);

  // The legend holds things too: doors, keys and the exit. A tenth of the limit is left for them.
  const allowance = Math.floor((0.9 * MAX_THINGS - draft.things.length) / wingOf.size);
  for (const [room, { theme }] of wingOf) {
    new Furnisher(draft, room, theme, decor, allowance).furnish();
  }

  const { theme } = wings[0];
  return {
    name: theme.name,
    start: { at: [start.cell.x, start.cell.y], heading: start.facing * 90 },
    ceiling: tiles[0].floor.entry.ceiling,
    wall: theme.trim,
    floorMaterial: theme.floor,
    ceilingMaterial: theme.ceiling,
    sky: decor.pick(['day', 'dusk', 'night'] as const),
    ambience: theme.ambience,
    ...spell(draft),
    things: draft.things,
    portals: draft.portals,
  };
}

/** With its back to a wall, looking across the room at the side with the most ways out. */
function chooseStart(draft: Draft, room: Room): { cell: Point; facing: Side } {
  const appeal = (side: Side): number =>
    (edgeOf(room, side).some((cell) => !draft.isWall(beyond(cell, side))) ? 100 : 0) -
    edgeOf(room, side).length;
  const facing = SIDES.reduce((best, side) => (appeal(side) > appeal(best) ? side : best));
  const back = edgeOf(room, opposite(facing));
  const cell = back[back.length >> 1];
  draft.keep(cell);
  draft.keep(beyond(cell, facing));
  return { cell, facing };
}

/** Where a wing's key or exit goes: as near as may be to the middle of its farthest room. */
function goalCell(draft: Draft, { rooms }: Wing, start: Point): Point {
  const room = rooms[rooms.length - 1];
  const centre = centreOf(room);
  const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const cost = (cell: Point): number => {
    if (apart(cell, start) === 0) return Infinity;
    return apart(cell, centre) + (draft.isThoroughfare(cell) ? 1000 : draft.isFree(cell) ? 0 : 1.5);
  };
  return cellsOf(room).reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
}

/** Gems reward a look into the rooms that the walk does not need. */
function addGems(draft: Draft, { wings }: House, random: Random): void {
  const each = Math.floor(MOST_GEMS / wings.length);
  for (const { rooms } of wings) {
    const aside = rooms.length > 2 ? rooms.slice(1, -1) : rooms.slice(0, 1);
    for (const room of shuffled(aside, random).slice(0, each)) {
      const alongWalls = SIDES.flatMap((side) => edgeOf(room, side));
      const cell = shuffled(alongWalls, random).find((at) => !draft.isWall(at) && draft.isFree(at));
      if (!cell) continue;
      draft.keep(cell);
      draft.add(cell, { kind: 'gem' });
    }
  }
}
