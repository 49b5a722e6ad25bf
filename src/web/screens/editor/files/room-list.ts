import type { StorageError } from '../../../platform/storage/database';
import type { Stored } from '../../../platform/storage/shelf';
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
  readonly trouble: string | null;
}

export async function listRooms(): Promise<RoomList> {
  await Promise.all(DraftWriter.unstored().map((writer) => writer.flush()));
  const rooms = new Map<string, ListedRoom>();
  let trouble = null;
  try {
    const { sound, damaged } = await drafts.list();
    for (const room of sound) rooms.set(room.id, { ...room, isStored: true });
    if (damaged > 0) {
      const which = damaged === 1 ? 'One stored room is' : `${damaged} stored rooms are`;
      trouble = `${which} damaged or from a newer Roomcast, and left untouched.`;
    }
  } catch (error) {
    trouble = (error as StorageError).message;
  }
  for (const writer of DraftWriter.unstored()) {
    const [id, value] = [writer.id.peek(), writer.pending.peek()!];
    rooms.set(id, { id, value, revision: rooms.get(id)?.revision ?? '', isStored: false });
  }
  return { rooms: [...rooms.values()].sort((a, b) => b.value.savedAt - a.value.savedAt), trouble };
}

export async function deleteRoom({ id, revision }: ListedRoom): Promise<void> {
  const writer = DraftWriter.unstored().find((writer) => writer.id.peek() === id);
  // If this fails, the room is still in the list for all to see.
  await (writer ? writer.discard() : drafts.delete(id, [revision]).catch(() => false));
}

/** A copy is a draft like any other, even if its original was on its way to a file. */
export function copyRoom(room: SavedRoom, changes: Partial<SavedRoom> = {}): void {
  DraftWriter.keep({ ...room, boundFor: undefined, ...changes });
}
