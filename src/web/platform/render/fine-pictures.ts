/** The finer built-in pictures, and the relief of surfaces, which follow a room's first frame. */
import { emboss } from '../../../engine/paint/emboss';
import {
  LARGEST_LAYER,
  layerSize,
  SMALLEST_LAYER,
  surfaceBudget,
  WITH_RELIEF,
} from './picture-budget';
import { loadPicture, type FineLayer, type PictureSource } from './picture-files';
import { PictureFrame } from './picture-frame';
import type { Quality } from './quality';
import type { RoomPictures } from './room-pictures';

const FILES = import.meta.glob<string>('../../../../assets/{textures,sprites}/fine/*.webp', {
  eager: true,
  query: '?url',
  import: 'default',
});

type Bytes = Uint8ClampedArray;

/** The height of a surface that has no relief. */
const FLAT = 128;

/** What the last room had, by built-in picture or by own image. The next one often has the same. */
let kept = new Map<unknown, FineLayer>();

export async function withFinePictures(
  pictures: RoomPictures,
  quality: Quality,
): Promise<RoomPictures> {
  const [fine, overlays] = await Promise.all([
    fineLayers(pictures, quality),
    pictures.quality === 'low'
      ? Promise.all(pictures.overlays.map(fineOverlay))
      : pictures.overlays,
  ]);
  const finer = { ...pictures, fine, overlays };
  const sharp = quality === 'high' ? await import('./sharp-pictures').catch(() => null) : null;
  return sharp?.withSharpPictures(finer) ?? finer;
}

/** Null for an author's picture, and for one that has no such file. */
function loadFine(
  { name, own, image, isSprite }: PictureSource,
  suffix = '',
): Promise<PictureSource['image']> {
  const path = `../../../../assets/${isSprite ? 'sprites' : 'textures'}/fine/${name}${suffix}.webp`;
  const address = own || !image ? null : FILES[path];
  // An exported page may fetch nothing, and the HUD shows a sprite by its address.
  if (!address || address.startsWith('data:') || isSprite) return loadPicture(address);
  // An image element would be decoded again, on the main thread, when it is drawn on a canvas.
  return fetch(address)
    .then((response) => response.blob())
    .then((file) => createImageBitmap(file))
    .catch(() => null);
}

async function fineOverlay(source: PictureSource): Promise<PictureSource> {
  const image = await loadFine(source);
  if (!image || source.isSprite) return { ...source, image: image ?? source.image };
  // A pane's layer covers one cell.
  return {
    ...source,
    image: await createImageBitmap(image, 0, 0, image.width / 2, image.height / 2),
  };
}

/** A layer of 2 by 2 cells for each surface. One with no fine picture is repeated to fill it. */
async function fineLayers(pictures: RoomPictures, quality: Quality): Promise<FineLayer[] | null> {
  const { surfaces } = pictures;
  const budget = surfaceBudget(quality, pictures.hasLarge);
  // Only the high tier gives the relief a texture of its own.
  const count = surfaces.length * (quality === 'high' ? WITH_RELIEF : 1);
  const size = layerSize(LARGEST_LAYER, count, quality, budget);
  // Spread over four cells, so small a layer would be coarser than the first pictures.
  if (size === SMALLEST_LAYER) return null;

  const frame = new PictureFrame(size);
  const keyOf = ({ own, name }: PictureSource): unknown => own ?? name;
  const downloads = surfaces.map((source) => {
    const layer = source.image ? kept.get(keyOf(source)) : undefined;
    if (layer?.size === size && (quality === 'high') === (layer.relief !== null)) return layer;
    return Promise.all([loadFine(source), loadFine(source, '.relief')]);
  });

  const fine: FineLayer[] = [];
  for (const [index, source] of surfaces.entries()) {
    const download = await downloads[index];
    if (!Array.isArray(download)) {
      fine.push(download);
      continue;
    }
    const whole = (image: PictureSource['image']): Uint8ClampedArray =>
      frame.paint({ ...source, image, smooth: true });
    const colors = download[0] ? whole(download[0]) : frame.paintTiled(source);
    const relief = download[1] ? whole(download[1]) : ownRelief(source, frame);
    fine.push((quality === 'high' ? raisedLayer : embossedLayer)(size, colors, relief));
    await nextTask();
  }
  kept = new Map(
    surfaces.flatMap((source, index) => (source.image ? [[keyOf(source), fine[index]]] : [])),
  );
  return fine;
}

/** These two are functions, as a closure made in `fineLayers` would keep the other layers of its room alive. */
function embossedLayer(size: number, plain: Bytes, relief: Bytes): FineLayer {
  const colors = emboss(plain, relief, size);
  return { size, colors, relief: null, embossed: () => colors, gloss: 0 };
}

function raisedLayer(size: number, colors: Bytes, whole: Bytes): FineLayer {
  const relief = new Uint8Array(whole.length / 2);
  let gloss = 0;
  for (let i = 0; i < whole.length; i += 4) {
    relief[i >> 1] = whole[i];
    gloss += relief[(i >> 1) + 1] = whole[i + 1];
    colors[i + 3] = 255 - whole[i + 2];
  }
  const embossed = (): Bytes => emboss(colors, unpacked(colors, relief), size);
  return { size, colors, relief, embossed, gloss: gloss / (255 * size * size) };
}

/** Height and glow as `emboss` reads them, from a raised layer. */
function unpacked(colors: Bytes, relief: Uint8Array): Bytes {
  const whole = new Uint8ClampedArray(colors.length);
  for (let i = 0; i < whole.length; i += 4) {
    whole[i] = relief[i >> 1];
    whole[i + 2] = 255 - colors[i + 3];
  }
  return whole;
}

/** Lets frames be drawn between layers. A timer would be slowed to a crawl in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Height, gloss and glow as red, green and blue, from a texture's numbers and grey pictures. */
function ownRelief(source: PictureSource, frame: PictureFrame): Uint8ClampedArray {
  const { relief = 0, gloss = 0, glow = 0 } = source.own?.finish ?? {};
  const greys = (image: PictureSource['image']): Uint8ClampedArray => {
    const colors = frame.paintTiled({ ...source, image });
    return new Uint8ClampedArray(colors.length / 4).map(
      (_, i) => 0.3 * colors[4 * i] + 0.59 * colors[4 * i + 1] + 0.11 * colors[4 * i + 2],
    );
  };
  const heights = (share: number): Uint8ClampedArray | number => {
    if (share === 0) return FLAT;
    const own = greys(source.image);
    const mean = own.reduce((sum, grey) => sum + grey, 0) / own.length;
    return own.map((grey) => FLAT + (grey - mean) * share);
  };
  const channels = [
    typeof relief === 'number' ? heights(relief) : greys(relief),
    typeof gloss === 'number' ? 255 * gloss : greys(gloss),
    typeof glow === 'number' ? 255 * glow : greys(glow),
  ];
  const bytes = new Uint8ClampedArray(4 * frame.size * frame.size).fill(255);
  channels.forEach((values, channel) => {
    for (let i = 0; 4 * i < bytes.length; i++) {
      bytes[4 * i + channel] = typeof values === 'number' ? values : values[i];
    }
  });
  return bytes;
}
