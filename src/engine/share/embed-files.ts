import { visit } from 'jsonc-parser';
import type { MapDoc } from '../map/doc';
import { MAX_FILE_BYTES } from '../map/limits';
import { UnusableFile, embedded } from '../map/file-contents';
import { cannotBeUsed, filesOf, isEmbedded, type NamedFile } from '../map/named-files';
import { JSON_OPTIONS } from '../map/syntax';
import { withoutByteOrderMark } from '../map/text';
import { ShareError } from './link';
import { MOST_SHARED_BYTES, shrink, type Encodable } from './shrink';

/** How the command or the page gets at a map's files. Each may throw an UnusableFile. */
export interface FileAccess {
  read(file: NamedFile): Uint8Array | Promise<Uint8Array>;
  decode(picture: Uint8Array): Promise<Encodable>;
}

const ADVICE = 'Use fewer pictures, or shorter sounds as MP3.';

/** The map's text with its files inside it, and its pictures shrunk. Nothing else changes. */
export async function embedFiles(
  map: string,
  doc: Pick<MapDoc, 'textures'> & Partial<Pick<MapDoc, 'sounds'>>,
  access: FileAccess,
  files: readonly NamedFile[] = filesOf({ sounds: {}, ...doc }),
): Promise<string> {
  const source = withoutByteOrderMark(map);
  let [text, done] = ['', 0];
  for (const { file, from, to } of placesOf(source, files)) {
    text += `${source.slice(done, from)}"${embedded(await sharedBytes(file, doc, access))}"`;
    done = to;
    if (text.length > MAX_FILE_BYTES) break;
  }
  if (text.length + source.length - done <= MAX_FILE_BYTES) return text + source.slice(done);
  throw new ShareError(
    `With its pictures and sounds, the map is over the limit of 32 MB. ${ADVICE}`,
  );
}

/** Null unless the map may be too large to share, going by how many bytes its files have. */
export function sizeCaution(map: string, lengths: ReadonlyMap<NamedFile, number>): string | null {
  let total = map.length;
  for (const [{ medium, source }, length] of lengths) {
    const shared = medium === 'picture' ? Math.min(length, MOST_SHARED_BYTES) : length;
    total += (shared * 4) / 3 - (isEmbedded(source) ? source.length : 0);
  }
  if (total <= MAX_FILE_BYTES) return null;
  const size = `up to ${Math.ceil(total / (1024 * 1024))} MB, and the limit is 32 MB`;
  return `The map is too large to share: with its pictures and sounds it comes to ${size}. ${ADVICE}`;
}

/** A sound as it is, or a picture shrunk. Throws a ShareError. */
export async function sharedBytes(
  file: NamedFile,
  doc: Pick<MapDoc, 'textures'>,
  access: FileAccess,
): Promise<Uint8Array> {
  try {
    const bytes = await access.read(file);
    if (file.medium === 'sound') return bytes;
    return await shrink(
      bytes,
      await access.decode(bytes),
      file.at[0] === 'textures' ? doc.textures[file.name] : {},
    );
  } catch (error) {
    throw error instanceof UnusableFile ? new ShareError(cannotBeUsed(file, error.message)) : error;
  }
}

interface Place {
  readonly file: NamedFile;
  readonly from: number;
  readonly to: number;
}

/** Where the text names each file, in the order of the text. */
function placesOf(source: string, files: readonly NamedFile[]): Place[] {
  if (files.length === 0) return [];
  const places: Place[] = [];
  visit(
    source,
    {
      onLiteralValue: (value: unknown, from, length, _line, _column, pathOf) => {
        if (typeof value !== 'string') return;
        const [section, name, field = 'image'] = pathOf();
        const file = files.find(
          ({ at }) => at[0] === section && at[1] === name && (at[2] ?? field) === field,
        );
        if (file?.source === value) places.push({ file, from, to: from + length });
      },
    },
    JSON_OPTIONS,
  );
  return places;
}
