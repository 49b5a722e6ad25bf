import type { StorageError } from '../../../platform/storage/local';
import type { Stored } from '../../../platform/storage/collection';
import { DraftWriter } from './draft-writer';
import { drafts, type SavedRoom } from './drafts';

export interface ListedRoom extends Stored<SavedRoom> {
  /** False for one that is only in this page's memory. */
  readonly isStored: boolean;
}

export interface RoomList {
  /** The latest first. */
  readonly rooms: readonly ListedRoom[];
  /** Why some may be missing. */
  readonly problem: string | null;
}

export async function listRooms(): Promise<RoomList> {
  await DraftWriter.flushAll();
  const rooms = new Map<string, ListedRoom>();
  let problem = null;
  try {
    const { valid, damaged } = await drafts.list();
    for (const room of valid) rooms.set(room.id, { ...room, isStored: true });
    if (damaged > 0) {
      const which = damaged === 1 ? 'One stored room is' : `${damaged} stored rooms are`;
      problem = `${which} damaged or from a newer Roomcast, and left untouched.`;
    }
  } catch (error) {
    problem = (error as StorageError).message;
  }
  for (const writer of DraftWriter.unstored()) {
    const [id, value] = [writer.id.peek(), writer.pending.peek()!];
    rooms.set(id, { id, value, revision: rooms.get(id)?.revision ?? '', isStored: false });
  }
  return { rooms: [...rooms.values()].sort((a, b) => b.value.savedAt - a.value.savedAt), problem };
}

export async function deleteRoom({ id, revision }: ListedRoom): Promise<void> {
  const writer = DraftWriter.pendingFor(id);
  // If this fails, the room stays in the list.
  await (writer ? writer.discard() : drafts.delete(id, [revision]).catch(() => false));
}

/** A copy is a draft like any other, even if its original was the backup of a file. */
export function copyRoom(room: SavedRoom, changes: Partial<SavedRoom> = {}): void {
  DraftWriter.keep({ ...room, boundFor: undefined, ...changes });
}
