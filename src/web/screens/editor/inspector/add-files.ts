import { setField } from '../../../../engine/edit';
import { freeTextureName } from '../../../../engine/edit/region-edits';
import {
  UnusableFile,
  checkBytes,
  checkLength,
  embedded,
} from '../../../../engine/map/file-contents';
import type { MapDoc } from '../../../../engine/map/doc';
import { formatOf, formatOfName } from '../../../../engine/map/file-formats';
import { MAX_SOUNDS, MAX_TEXTURES } from '../../../../engine/map/limits';
import { quote } from '../../../../engine/map/problem';
import { SOUND_FIELDS, soundNames } from '../../../../engine/map/reader/sounds';
import { shrink } from '../../../../engine/share/shrink';
import { cssColor } from '../../../platform/css-color';
import { blobOf, decodePicture, scaledPicture } from '../../../platform/own-files';
import { builtInPictureAddress } from '../../../platform/render/picture-addresses';
import { isMedia } from '../../../player/import/read-file';
import type { EditorSession } from '../session';
import { choose } from './brushes';

/** Embeds each picture in the map's `textures`, and each sound in its `sounds`. */
export async function addFiles(session: EditorSession, files: readonly File[]): Promise<void> {
  const news: string[] = [];
  for (const file of files) {
    const outcome = await addFile(session, file).catch((error: unknown) => {
      if (error instanceof UnusableFile) return `was not added. ${error.message}`;
      throw error;
    });
    news.push(`${quote(file.name)} ${outcome}`);
  }
  session.say(news.join(' '));
}

/** Takes drops of nothing but pictures and sounds, before they can be mistaken for a map. */
export function takeFileDrops(session: EditorSession): () => void {
  const onDrop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const isForUs = (file: File): boolean => isMedia(file) || /^(image|audio)\//.test(file.type);
    if (files.length === 0 || !files.every(isForUs)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void addFiles(session, files);
  };
  const leaving = new AbortController();
  addEventListener('dragover', (event) => event.preventDefault(), { signal: leaving.signal });
  addEventListener('drop', onDrop, { capture: true, signal: leaving.signal });
  return () => leaving.abort();
}

/** Gives the rest of a sentence that begins with the file's name, or throws an UnusableFile. */
async function addFile(session: EditorSession, file: File): Promise<string> {
  const claimed =
    formatOfName(file.name)?.medium ?? (/^audio/.test(file.type) ? 'sound' : 'picture');
  checkLength(file.size, claimed);
  const buffer = await file
    .arrayBuffer()
    .catch(() => refuse('It could not be read. Is it a folder?'));
  const bytes = new Uint8Array(buffer);
  const medium = formatOf(bytes)?.medium ?? claimed;
  checkBytes(bytes, medium);
  const words = file.name
    .replace(/\.\w+$/, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (medium === 'sound' ? addSound : addPicture)(session, words?.join('-') ?? medium, bytes);
}

/** It is embedded as it would be shared, as a few photographs would fill a map's 32 MB. */
async function addPicture(session: EditorSession, wish: string, file: Uint8Array): Promise<string> {
  const bytes = await shrink(file, await decodePicture(file));
  const texture = { image: embedded(bytes), color: await meanColor(bytes) };
  const doc = docOf(session);
  const names = Object.keys(doc.textures);
  let name = names.find((other) => doc.textures[other].image === texture.image);
  if (name === undefined) {
    if (names.length >= MAX_TEXTURES) refuse(`A map can have at most ${MAX_TEXTURES} textures.`);
    name = freeTextureName(doc, wish);
    if (builtInPictureAddress('sprites', name)) name = freeTextureName(doc, `${name}-2`);
    write(session, ['textures', name], texture);
  }
  // A photograph is more likely to be hung than to cover walls.
  const { width, height } = await decodePicture(bytes);
  const meaning = width === height ? { wall: name } : null;
  choose(
    session,
    meaning
      ? { type: 'cell', meaning }
      : { type: 'thing', kind: 'picture', fields: { picture: name } },
  );
  return `is in the palette${bytes === file ? '' : ', as a copy made fit to share'}.`;
}

function addSound(session: EditorSession, wish: string, bytes: Uint8Array): string {
  const doc = docOf(session);
  const address = embedded(bytes);
  const names = Object.keys(doc.sounds);
  let name = names.find((other) => doc.sounds[other] === address);
  if (name === undefined) {
    if (names.length >= MAX_SOUNDS) refuse(`A map can have at most ${MAX_SOUNDS} sounds.`);
    const taken = SOUND_FIELDS.flatMap((field) => soundNames(doc, field));
    name = wish;
    for (let count = 2; taken.includes(name); count++) name = `${wish}-${count}`;
    write(session, ['sounds', name], address);
  }
  return `is the sound ${quote(name)}. Choose it as music, as ambience or in a sound.`;
}

async function meanColor(picture: Uint8Array): Promise<string> {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
  pen.drawImage(await scaledPicture(blobOf(picture), { width: 1, height: 1 }), 0, 0);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return cssColor((red << 16) | (green << 8) | blue);
}

function docOf(session: EditorSession): MapDoc {
  return session.document.doc.peek() ?? refuse('Mend the text of the map first.');
}

function write(session: EditorSession, path: string[], value: unknown): void {
  const { note } = session.document.apply(setField(path, value));
  if (note) refuse(note);
}

function refuse(reason: string): never {
  throw new UnusableFile(reason);
}
