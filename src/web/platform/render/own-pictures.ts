/** Loads a map's own pictures, and finds what is wrong with its files. */
import { UnusableFile } from '../../../engine/map/file-contents';
import { cannotBeUsed, filesOf, type NamedFile } from '../../../engine/map/named-files';
import type { OwnTexture, World } from '../../../engine/world/world';
import { readNamedFile, scaledPicture, uprightPicture } from '../own-files';
import { CloseUps } from './close-ups';
import { LARGEST_LAYER, SMALLEST_LAYER } from './picture-budget';
import type { FileLocator, OwnPicture, PictureSource } from './picture-files';
import type { FileFault, RoomPictures } from './room-pictures';

/** Decoding takes up to 256 MB for one picture, so only so many are decoded at once. */
const LANES = 2;
/** In milliseconds: how often the pictures that have come so far are shown. */
const SHOWING_PERIOD = 1500;
/** Up to this many pixels a side, a picture is taken for pixel art. */
const PIXEL_ART = 128;

/** A texture, decoded small enough for a layer of an array. */
interface Decoded extends OwnPicture {
  readonly image: ImageBitmap;
  readonly smooth: boolean;
  readonly texture: OwnTexture;
  /** The bytes of each of its files that could be used. */
  readonly contents: readonly Uint8Array[];
}

/** The last room's textures, by name. A map is loaded again at each save, mostly with the same files. */
let kept = new Map<string, Decoded>();

/** Gives the room's pictures again and again, with more of its own each time. */
export async function* withOwnPictures(
  pictures: RoomPictures,
  { scenery }: World,
  locate: FileLocator,
): AsyncGenerator<RoomPictures> {
  const files = filesOf({
    textures: Object.fromEntries(scenery.textures),
    sounds: Object.fromEntries(scenery.sounds),
  });
  const faults: FileFault[] = [];
  const trying: Trying = (file, action) =>
    action().catch((error: unknown) => {
      if (!(error instanceof UnusableFile)) throw error;
      faults.push({ at: file.at, message: cannotBeUsed(file, error.message) });
      return null;
    });

  const used = new Set([...pictures.surfaces, ...pictures.overlays].map(({ name }) => name));
  const waiting = [...used].filter((name) => scenery.textures.has(name));
  const decoded = new Map<string, Decoded | null>();
  const work = async (): Promise<void> => {
    for (let name; (name = waiting.shift()) !== undefined;) {
      const own = files.filter((file) => file.medium === 'picture' && file.name === name);
      decoded.set(name, await decode(scenery.textures.get(name)!, own, locate, trying));
    }
  };
  const done = Promise.all(Array.from({ length: LANES }, work)).then(() => true);
  const later = (): Promise<false> =>
    new Promise((resolve) => setTimeout(resolve, SHOWING_PERIOD, false));
  try {
    while (!(await Promise.race([done, later()]))) yield merged(pictures, decoded);
  } finally {
    waiting.length = 0;
  }
  kept = new Map([...decoded].flatMap(([name, one]) => (one ? [[name, one]] : [])));
  const whole = merged(pictures, decoded);
  yield whole;
  for (const file of files.filter(({ medium }) => medium === 'sound')) {
    await trying(file, () => readNamedFile(file, locate));
  }
  yield { ...whole, faults };
}

/** Runs an action on a file. If the file cannot be used, that is noted and the result is null. */
type Trying = <Result>(file: NamedFile, action: () => Promise<Result>) => Promise<Result | null>;

/** `files` are the texture's, with its image first. Null if that one cannot be used. */
async function decode(
  texture: OwnTexture,
  files: readonly NamedFile[],
  locate: FileLocator,
  trying: Trying,
): Promise<Decoded | null> {
  const read = await Promise.all(
    files.map((file) => trying(file, () => readNamedFile(file, locate))),
  );
  const before = kept.get(files[0].name);
  if (before && isSame(before, texture, read)) return before;

  const scaled = await Promise.all(
    read.map(async (bytes, i) => bytes && trying(files[i], () => scaledForLayer(bytes, texture))),
  );
  if (!scaled[0]) return null;
  const finishOf = (field: 'relief' | 'gloss' | 'glow'): number | ImageBitmap | undefined => {
    const value = texture[field];
    if (typeof value !== 'string') return value;
    return scaled[files.findIndex(({ at }) => at[2] === field)]?.image;
  };
  return {
    ...scaled[0],
    texture,
    contents: read.filter((bytes, i): bytes is Uint8Array => scaled[i] !== null),
    finish: { relief: finishOf('relief'), gloss: finishOf('gloss'), glow: finishOf('glow') },
  };
}

async function scaledForLayer(
  bytes: Uint8Array,
  texture: OwnTexture,
): Promise<Omit<Decoded, 'texture' | 'contents' | 'finish'>> {
  const { file, width, height } = await uprightPicture(bytes);
  const frames = texture.frames ?? (width % height === 0 ? width / height : 1);
  const size = {
    width: Math.min(width, frames * LARGEST_LAYER),
    height: Math.min(height, LARGEST_LAYER),
  };
  const smooth = texture.smooth ?? Math.max(width / frames, height) > PIXEL_ART;
  return { file, width, height, smooth, image: await scaledPicture(file, size) };
}

function isSame(
  { texture, contents }: Decoded,
  other: OwnTexture,
  read: readonly (Uint8Array | null)[],
): boolean {
  const settings = ({ frames, smooth, relief, gloss, glow }: OwnTexture): string =>
    [frames, smooth, relief, gloss, glow].join('|');
  return (
    settings(texture) === settings(other) &&
    contents.length === read.length &&
    contents.every((bytes, i) => isEqual(bytes, read[i]))
  );
}

function isEqual(a: Uint8Array, b: Uint8Array | null): boolean {
  if (a.length !== b?.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** A texture that is not in `decoded` is still on its way, and one that is null cannot be used. */
function merged(
  pictures: RoomPictures,
  decoded: ReadonlyMap<string, Decoded | null>,
): RoomPictures {
  const merge = (source: PictureSource): PictureSource => {
    const own = decoded.get(source.name);
    if (!own) return own === null ? { ...source, isPending: false } : source;
    const { image, smooth, width, height, texture } = own;
    const isRow = source.mayBeRow && width % height === 0;
    const frames = texture.frames ?? (isRow ? width / height : 1);
    const aspect = width / frames / height;
    return { ...source, isPending: false, image, own, smooth, frames, aspect };
  };
  const [surfaces, overlays] = [pictures.surfaces.map(merge), pictures.overlays.map(merge)];
  const isLarge = ({ own, frames }: PictureSource): boolean =>
    own !== undefined && frames === 1 && Math.max(own.width, own.height) > 2 * SMALLEST_LAYER;
  const hasLarge = [...surfaces, ...overlays].some(isLarge);
  return {
    ...pictures,
    surfaces,
    overlays,
    hasLarge,
    closeUps: hasLarge ? (...parts): CloseUps => new CloseUps(...parts) : null,
  };
}
