import * as z from 'zod/mini';
import type { Seen } from '../../../../engine/automap/seen';
import type { Items } from '../../../../engine/game/room-text';
import type { Recorder } from '../../../../engine/replay/recorder';
import { takeSnapshot } from '../../../../engine/replay/snapshot';
import { count, type Save } from './progress';

export function saveGame({ world, state }: Recorder, seen: Seen): Save {
  return { snapshot: takeSnapshot(world, state), seen: seen.save() };
}

/** A player who goes back for an item, and comes again to a room that is under way, then has it there. */
export function withItemsGained(save: Save, before: Items, now: Items): Save {
  const snapshot = z
    .looseObject({ items: z.optional(z.record(z.string(), count)) })
    .safeParse(save.snapshot).data;
  const gained = Object.entries(now).flatMap(([name, { count }]) => {
    const more = count - (before[name]?.count ?? 0);
    return more > 0 ? [[name, (snapshot?.items?.[name] ?? 0) + more]] : [];
  });
  if (!snapshot || gained.length === 0) return save;
  return {
    ...save,
    snapshot: { ...snapshot, items: { ...snapshot.items, ...Object.fromEntries(gained) } },
  };
}

/** How long a saved game has been played. 0 if there is none, or it does not say. */
export function ticksOf(save?: Save): number {
  return z.object({ tick: count }).safeParse(save?.snapshot).data?.tick ?? 0;
}
