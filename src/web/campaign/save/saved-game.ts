import * as z from 'zod/mini';
import { fingerprint } from '../../../engine/replay/fingerprint';
import { Recorder } from '../../../engine/replay/recorder';
import { restoreSnapshot, takeSnapshot } from '../../../engine/replay/snapshot';
import { Seen } from '../../../engine/view/plan/seen';
import type { World } from '../../../engine/world/world';
import type { Resumed } from '../../play/room-file';
import type { Save } from './progress';
import { playWalk } from './walk';

const count = z.int().check(z.minimum(0));
const seenSchema = z.object({
  tiles: z.array(z.array(count).check(z.minLength(1), z.maxLength(513))).check(z.maxLength(4096)),
  entrances: z.array(z.tuple([count, count, count, count.check(z.maximum(3))])),
});

export function saveGame({ world, state }: Recorder, seen: Seen): Save {
  return { snapshot: takeSnapshot(world, state), seen: seen.save() };
}

/** The snapshot decides. The recording is used only if it leads to the very same state. */
export function resumeGame(
  world: World,
  mapText: string,
  { snapshot, seen: savedSeen, isBorrowed }: Save,
  walk: readonly string[],
): Resumed | 'changed' | 'unreadable' {
  const print = z.object({ fingerprint: z.string() }).safeParse(snapshot).data?.fingerprint;
  if (print !== undefined && print !== fingerprint(world)) return 'changed';
  const { state } = restoreSnapshot(world, snapshot);
  if (!state) return 'unreadable';

  const cells = seenSchema.safeParse(savedSeen).data;
  const seen = cells && Seen.restore(cells);
  const replayed = new Recorder(world, mapText);
  playWalk(replayed, walk, state.tick);
  const [reached, saved] = [replayed.state, state].map((end) => takeSnapshot(world, end));
  const agrees = canonical(reached) === canonical(saved);
  const recorder = agrees ? replayed : new Recorder(world, mapText, undefined, state);
  return { recorder, seen, isBorrowed };
}

/** Only the player's fields can come in another order. */
function canonical(snapshot: ReturnType<typeof takeSnapshot>): string {
  return JSON.stringify({ ...snapshot, player: Object.entries(snapshot.player).sort() });
}
