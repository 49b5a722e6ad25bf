import sharp, { type Sharp } from 'sharp';
import type { Picture } from './picture';

const open = ({ width, height, pixels }: Picture): Sharp =>
  sharp(pixels, { raw: { width, height, channels: 4 } });

export const lossyWebp = (picture: Picture, quality = 88): Promise<Uint8Array> =>
  open(picture).webp({ quality, alphaQuality: 90, smartSubsample: true }).toBuffer();

/** For heights, whose slopes would show every error. */
export const losslessWebp = (picture: Picture): Promise<Uint8Array> =>
  open(picture).webp({ lossless: true }).toBuffer();
