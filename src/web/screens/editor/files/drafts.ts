import * as z from 'zod/mini';
import { gameFilesOf } from '../../../../engine/edit/game/files';
import { glyphsOf, isWall, meaningOf, type MapDoc } from '../../../../engine/map/doc';
import { filesInGame, writeZip } from '../../../../engine/share/zip';
import { Collection } from '../../../platform/storage/collection';
import { withoutExtension } from '../../../player/room-file';
import { download } from '../../../ui/download';
import type { Project } from '../project';

export const savedRoomSchema = z.object({
  text: z.string(),
  savedAt: z.number(),
  /** The map's own name, and the name of the file that it came from. */
  name: z.optional(z.string()),
  fileName: z.optional(z.string()),
  /** What tells it from others of the same name in the list, such as "copy". */
  note: z.optional(z.string()),
  /** A small plan, in rows of "#" for wall, "." for floor and "*" for a thing. */
  sketch: z.array(z.string()),
  /** Set on a backup of changes to a file of `roomcast edit`, with the version they were made to. */
  boundFor: z.optional(z.object({ key: z.string(), version: z.string() })),
});

export type SavedRoom = z.output<typeof savedRoomSchema>;

export const drafts = new Collection('drafts', 1, savedRoomSchema);

const UNTITLED = 'Untitled room';
const SKETCH_SIDE = 48;

export function savedRoom({ text, name, document }: Project, fileName?: string): SavedRoom {
  const doc = document.peek().doc.peek();
  const sketch = doc ? sketchOf(doc) : [];
  return { text: text.peek(), savedAt: Date.now(), name: name.peek(), fileName, sketch };
}

type Named = Pick<SavedRoom, 'name' | 'fileName'>;

export function titleOf({ name, fileName }: Named): string {
  return name || fileName || UNTITLED;
}

export function fileNameOf({ name = '', fileName }: Named): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${fileName ? withoutExtension(fileName) : (words?.join('-').slice(0, 60) ?? 'room')}.json`;
}

/** A game comes as a zip of its folder. */
export function downloadRoom(room: Named & { readonly text: string }): void {
  if (!gameFilesOf(room.text)) return download(fileNameOf(room), room.text);
  const name = withoutExtension(fileNameOf({ name: room.name }));
  download(`${name}-source.zip`, writeZip(filesInGame(room.text)));
}

function sketchOf(doc: MapDoc): string[] {
  const { grid } = doc.storeys[0];
  const step = Math.ceil(Math.max(grid.length, grid[0]?.length ?? 0) / SKETCH_SIDE);
  const isSampled = (_: unknown, index: number): boolean => index % step === 0;
  const rows = grid.filter(isSampled).map((row) =>
    glyphsOf(row)
      .filter(isSampled)
      .map((glyph): string => {
        const meaning = meaningOf(doc, glyph);
        return !meaning || isWall(meaning) ? '#' : meaning.things.length > 0 ? '*' : '.';
      }),
  );
  for (const thing of doc.things) {
    const [x, y] = (thing?.at ?? []).map((part) => Math.floor(part / step));
    if (rows[y]?.[x]) rows[y][x] = '*';
  }
  return rows.map((row) => row.join(''));
}
