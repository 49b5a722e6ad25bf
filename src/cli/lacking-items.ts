/** Why a room of a game cannot be finished when it is solved alone. */
import { roomText, type CarriedItem } from '../engine/game/room-text';
import { solveAny } from '../engine/library/answers';
import type { SolveResult } from '../engine/library/contract';
import { loadMap } from '../engine/map/load';
import { quote } from '../engine/map/problem';
import { isKeyColor } from '../engine/model/state';
import { kindOf } from '../engine/things/registry';
import type { World } from '../engine/world/world';
import type { MapFile } from './map-file';

/**
 * Solves a room again, with the items that only other rooms give. If that finishes it, they are the
 * reason, and otherwise the reason is what still stands in the way. Null if it lacks none.
 */
export function reasonInGame(
  { inGame, world }: MapFile,
  everything?: boolean,
): Pick<SolveResult, 'reason' | 'cells'> | null {
  const game = inGame?.home.game;
  const lacking = world ? itemsLacking(world) : new Map<string, number>();
  if (!game || !world || lacking.size === 0) return null;
  const held = [...world.inventory, ...lacking].filter(([name]) => !isKeyColor(name));
  const items = held.map(([name, count]): [string, CarriedItem] => [name, { count }]);
  const { file, source } = inGame.room;
  const supplied = loadMap(roomText(game, file, source, { items: Object.fromEntries(items) }));
  if (!supplied.world) return null;

  const { verdict, reason, cells } = solveAny(supplied.world, everything).result;
  const names = [...lacking.keys()].map(quote).join(' and ');
  const [comes, it] =
    lacking.size === 1 ? ['comes from another room', 'it'] : ['come from other rooms', 'them'];
  if (verdict !== 'solved')
    return { reason: `${reason}, even with ${names}, which ${comes}`, cells };
  const advice = `Solve ${inGame.home.file} as a whole, or name ${it} in this room's "inventory"`;
  return { reason: `It needs ${names}, which ${comes}. ${advice}`, cells: [] };
}

/** The items that things need and the room does not have, each with how many could be used up. */
function itemsLacking({ things, inventory }: World): Map<string, number> {
  const given = things.flatMap((thing) => kindOf(thing).itemsGiven?.(thing) ?? []);
  const atHand = new Set([...inventory.keys(), ...given.map(({ name }) => name)]);
  const lacking = new Map<string, number>();
  for (const thing of things) {
    for (const { name } of kindOf(thing).itemsNeeded?.(thing.fields) ?? []) {
      if (!atHand.has(name) && !isKeyColor(name)) lacking.set(name, (lacking.get(name) ?? 0) + 1);
    }
  }
  return lacking;
}
