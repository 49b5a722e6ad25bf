import * as z from 'zod/mini';
import { playerSpan } from '../../../../engine/model/body';
import { carryOver } from '../../../../engine/replay/carry-over';
import { fingerprint } from '../../../../engine/replay/fingerprint';
import { Recorder } from '../../../../engine/replay/recorder';
import { takeSnapshot } from '../../../../engine/replay/snapshot';
import { restoreSnapshot } from '../../../../engine/replay/restore';
import { Seen } from '../../../../engine/automap/seen';
import type { World } from '../../../../engine/world/world';
import type { Resumed } from '../../room-file';
import { count, type Save } from './progress';
import { playWalk } from './walk';

const seenSchema = z.object({
  tiles: z.array(z.array(count).check(z.minLength(1), z.maxLength(513))).check(z.maxLength(4096)),
  entrances: z.array(z.tuple([count, count, count, count.check(z.maximum(3))])),
});

interface ResumedSave extends Resumed {
  /** The room has changed so that the player no longer fits, and is back at its start. */
  readonly isDisplaced: boolean;
}

/** The snapshot decides. The recording is used only if it leads to the very same state. */
export function resumeGame(
  world: World,
  mapText: string,
  { snapshot, seen: savedSeen, isBorrowed }: Save,
  walk: readonly string[],
): ResumedSave | 'unreadable' {
  const print = z.object({ fingerprint: z.string() }).safeParse(snapshot).data?.fingerprint;
  const carried = print === fingerprint(world) ? null : carryOver(world, snapshot);
  const { state } = carried ?? restoreSnapshot(world, snapshot);
  if (!state) return 'unreadable';

  const cells = seenSchema.safeParse(savedSeen).data;
  const seen = cells && Seen.restore(cells);
  if (carried) {
    // A new wall may have cut the player off from where the automap was begun.
    const { cellX, cellY, twist } = state.player;
    seen?.entrances.push([cellX, cellY, playerSpan(world, state.player).index, twist]);
  }
  const replayed = new Recorder(world, mapText);
  playWalk(replayed, walk, state.tick);
  const [reached, saved] = [replayed.state, state].map((end) => takeSnapshot(world, end));
  const agrees = canonical(reached) === canonical(saved);
  const recorder = agrees ? replayed : new Recorder(world, mapText, undefined, state);
  return { recorder, seen, isBorrowed, isDisplaced: carried?.keepsPlace === false };
}

/** A snapshot as text to compare. Only the player's fields can differ in order. */
function canonical(snapshot: ReturnType<typeof takeSnapshot>): string {
  return JSON.stringify({ ...snapshot, player: Object.entries(snapshot.player).sort() });
}
