import { signal } from '@preact/signals';
import type { MapDoc } from '../../../../engine/map/doc';
import { WHITE } from '../../../../engine/world/material';
import { builtInPictureAddress } from '../../../platform/render/picture-addresses';
import {
  loadPicture,
  type FileLocator,
  type PictureFolder,
} from '../../../platform/render/picture-files';
import { cssColor } from '../../../platform/css-color';

interface Pictured {
  readonly picture: string;
  readonly tint: number;
}

/** The side, in pixels, at which pictures are kept. */
const SIDE = 128;

/** The first frame of each picture that the plan shows, tinted. They load when first asked for. */
export class PlanPictures {
  /** Goes up whenever one has arrived. */
  readonly arrivals = signal(0);
  private readonly made = new Map<string, Map<number, HTMLCanvasElement | null>>();

  constructor(private readonly locate: FileLocator) {}

  /** Null until it has loaded, and for good if it cannot be. */
  get(doc: MapDoc, folder: PictureFolder, { picture, tint }: Pictured): HTMLCanvasElement | null {
    const own = Object.hasOwn(doc.textures, picture) ? doc.textures[picture].image : undefined;
    const address = own
      ? own.startsWith('data:')
        ? own
        : this.locate(own)
      : builtInPictureAddress(folder, picture);
    if (!address) return null;
    const tints = this.made.get(address) ?? new Map<number, HTMLCanvasElement | null>();
    if (!tints.has(tint)) {
      this.made.set(address, tints.set(tint, null));
      void loadPicture(address).then((image) => {
        tints.set(tint, image && tinted(image, tint, folder === 'sprites'));
        this.arrivals.value++;
      });
    }
    return tints.get(tint) ?? null;
  }
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

function tinted(image: HTMLImageElement, tint: number, hasFrames: boolean): HTMLCanvasElement {
  const context = newCanvas(SIDE, SIDE);
  const width = hasFrames ? Math.min(image.width, image.height) : image.width;
  const draw = (): void => context.drawImage(image, 0, 0, width, image.height, 0, 0, SIDE, SIDE);
  draw();
  if (tint === WHITE) return context.canvas;
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = cssColor(tint);
  context.fillRect(0, 0, SIDE, SIDE);
  context.globalCompositeOperation = 'destination-in';
  draw();
  return context.canvas;
}
