import { withoutExtension } from '../../../player/room-file';
import { download } from '../../../ui/download';
import type { SavedRoom } from './drafts';

type Named = Pick<SavedRoom, 'name' | 'fileName'>;

export function fileNameOf({ name = '', fileName }: Named): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${fileName ? withoutExtension(fileName) : (words?.join('-').slice(0, 60) ?? 'room')}.json`;
}

export function downloadRoom(room: Named & { readonly text: string }): void {
  download(fileNameOf(room), room.text);
}
