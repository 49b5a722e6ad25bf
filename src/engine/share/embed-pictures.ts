import { base64 } from '@scure/base';
import { visit } from 'jsonc-parser';
import type { MapDoc } from '../map/doc';
import { MAX_FILE_BYTES } from '../map/limits';
import { JSON_OPTIONS } from '../map/syntax';
import { withoutByteOrderMark } from '../map/text';
import { ShareError } from './link';

/** The map's text with each picture file that it names put inside it. Nothing else changes. */
export async function embedPictures(
  map: string,
  doc: MapDoc,
  read: (path: string) => Uint8Array | Promise<Uint8Array>,
): Promise<string> {
  const source = withoutByteOrderMark(map);
  const isFile = (image: string): boolean => !image.startsWith('data:');
  if (!Object.values(doc.textures).some(({ image }) => isFile(image))) return source;

  const files: { path: string; from: number; to: number }[] = [];
  visit(
    source,
    {
      onLiteralValue: (value: unknown, from, length, _line, _column, pathOf) => {
        if (typeof value !== 'string' || !isFile(value)) return;
        const [section, , field = 'image'] = pathOf();
        if (section !== 'textures' || field !== 'image') return;
        files.push({ path: value, from, to: from + length });
      },
    },
    JSON_OPTIONS,
  );

  let [text, done] = ['', 0];
  for (const { path, from, to } of files) {
    text += `${source.slice(done, from)}"data:image/png;base64,${base64.encode(await read(path))}"`;
    done = to;
    if (text.length + source.length - done > MAX_FILE_BYTES) {
      throw new ShareError('With its pictures, the map is over the limit of 32 MB. Shrink them.');
    }
  }
  return text + source.slice(done);
}
