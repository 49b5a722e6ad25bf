import { base64 } from '@scure/base';
import type { MapDoc } from '../../../../engine/map/doc';
import { setField } from '../../../../engine/edit';
import { freeTextureName } from '../../../../engine/edit/region-edits';
import { MAX_TEXTURES } from '../../../../engine/map/limits';
import { quote } from '../../../../engine/map/problem';
import { isMedia } from '../../../player/import/read-file';
import { builtInPictureAddress, loadPicture } from '../../../platform/render/picture-files';
import { cssColor } from '../../../platform/css-color';
import type { EditorSession } from '../session';
import { choose } from './brushes';

const MAX_MEGABYTES = 4;
const MAX_PIXELS = 4096;
const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Where a PNG's header holds its width and its height. */
const SIZE_OFFSETS = [16, 20];
const HEADER_BYTES = 24;

interface Texture {
  readonly image: string;
  readonly color: string;
}

/** Embeds each file in the map's textures, and puts the last on the brush. */
export async function addPictures(session: EditorSession, files: readonly File[]): Promise<void> {
  const news: string[] = [];
  for (const file of files) {
    const texture = await readTexture(file);
    const fault = typeof texture === 'string' ? texture : embed(session, file.name, texture);
    news.push(`${quote(file.name)} ${fault ? `was not added. ${fault}` : 'is in the palette.'}`);
  }
  session.say(news.join(' '));
}

/** Takes drops of nothing but PNG files, before they can be mistaken for a map. */
export function takePictureDrops(session: EditorSession): () => void {
  const onDrop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || !files.every(isMedia)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void addPictures(session, files);
  };
  const leaving = new AbortController();
  addEventListener('dragover', (event) => event.preventDefault(), { signal: leaving.signal });
  addEventListener('drop', onDrop, { capture: true, signal: leaving.signal });
  return () => leaving.abort();
}

/** A texture, or why the file cannot be one. */
async function readTexture(file: File): Promise<Texture | string> {
  if (file.size > MAX_MEGABYTES * 1024 * 1024) {
    return `It is over the limit of ${MAX_MEGABYTES} MB. Scale it down.`;
  }
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return 'It could not be read. Is it a folder?';
  const bytes = new Uint8Array(buffer);
  if (bytes.length < HEADER_BYTES || SIGNATURE.some((byte, i) => bytes[i] !== byte)) {
    return 'It is not a PNG picture. Save it as PNG.';
  }
  if (SIZE_OFFSETS.some((offset) => new DataView(buffer).getUint32(offset) > MAX_PIXELS)) {
    return `It is over the limit of ${MAX_PIXELS} pixels a side. Scale it down.`;
  }
  const image = `data:image/png;base64,${base64.encode(bytes)}`;
  const picture = await loadPicture(image);
  return picture ? { image, color: meanColor(picture) } : 'It is damaged. Save it again.';
}

function meanColor(picture: HTMLImageElement): string {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, 1, 1);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return cssColor((red << 16) | (green << 8) | blue);
}

/** Gives the reason if it cannot be done. */
function embed(session: EditorSession, fileName: string, texture: Texture): string | null {
  const doc = session.document.doc.peek();
  if (!doc) return 'Mend the text of the map first.';
  const names = Object.keys(doc.textures);
  let name = names.find((other) => doc.textures[other].image === texture.image);
  if (name === undefined) {
    if (names.length >= MAX_TEXTURES) return `A map can have at most ${MAX_TEXTURES} textures.`;
    name = nameFor(doc, fileName);
    const { note } = session.document.apply(setField(['textures', name], texture));
    if (note) return note;
  }
  choose(session, { type: 'cell', meaning: { wall: name } });
  return null;
}

function nameFor(doc: MapDoc, fileName: string): string {
  const words = fileName
    .replace(/\.png$/i, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const name = freeTextureName(doc, words?.join('-') ?? 'picture');
  return builtInPictureAddress('sprites', name) ? freeTextureName(doc, `${name}-2`) : name;
}
