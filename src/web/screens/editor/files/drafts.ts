import * as z from 'zod/mini';
import { glyphsOf, isWall, meaningOf, type MapDoc } from '../../../../engine/map/doc';
import { Shelf } from '../../../platform/storage/shelf';

export const savedRoomSchema = z.object({
  text: z.string(),
  savedAt: z.number(),
  /** The map's own name, and the name of the file that it came from. */
  name: z.optional(z.string()),
  fileName: z.optional(z.string()),
  /** What tells it from its twin in the list, such as "copy". */
  note: z.optional(z.string()),
  /** A small plan, in rows of "#" for wall, "." for floor and "*" for a thing. */
  sketch: z.array(z.string()),
  /** Set while it is only on its way to a file of `roomcast edit`, which then held `version`. */
  boundFor: z.optional(z.object({ key: z.string(), version: z.string() })),
});

export type SavedRoom = z.output<typeof savedRoomSchema>;

export const drafts = new Shelf('drafts', 1, savedRoomSchema);

const UNTITLED = 'Untitled room';
const SKETCH_SIDE = 48;

export function savedRoom(text: string, doc: MapDoc | null, fileName?: string): SavedRoom {
  return { text, savedAt: Date.now(), name: doc?.name, fileName, sketch: doc ? sketchOf(doc) : [] };
}

export function titleOf({ name, fileName }: Pick<SavedRoom, 'name' | 'fileName'>): string {
  return name || fileName || UNTITLED;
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
