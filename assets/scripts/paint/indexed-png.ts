import { encode } from 'fast-png';
import { cyclic } from '../numbers';
import type { Picture } from './picture';

const CHANNELS = [0, 1, 2, 3];
const PALETTE_SIZES = [256, 192, 128, 96, 72, 56, 40, 32];
const SMALLEST = { zlib: { level: 9 } } as const;

/** Pixels that will share one palette entry. */
interface Cluster {
  readonly members: readonly number[];
  readonly mean: readonly number[];
  readonly widestChannel: number;
  readonly error: number;
}

const channelOf = (picture: Picture, pixel: number, channel: number): number =>
  picture.pixels[pixel * 4 + channel] ?? 0;

function cluster(picture: Picture, members: readonly number[]): Cluster {
  const total = (channel: number, term: (value: number) => number): number =>
    members.reduce((sum, pixel) => sum + term(channelOf(picture, pixel, channel)), 0);
  const mean = CHANNELS.map((channel) => total(channel, (value) => value) / members.length);
  const errors = mean.map((middle, channel) => total(channel, (value) => (value - middle) ** 2));
  const error = Math.max(...errors);
  return { members, mean, widestChannel: errors.indexOf(error), error };
}

/** Halves the most varied cluster until there are `count`, or each holds a single colour. */
function quantise(picture: Picture, count: number): Cluster[] {
  const everyPixel = Array.from({ length: picture.width * picture.height }, (_, pixel) => pixel);
  // Clear and solid pixels never share an entry with others, so they stay exactly so.
  const coverOf = (pixel: number): number => Math.ceil(channelOf(picture, pixel, 3) / 254);
  const clusters = [0, 1, 2]
    .map((cover) => everyPixel.filter((pixel) => coverOf(pixel) === cover))
    .filter((members) => members.length > 0)
    .map((members) => cluster(picture, members));
  while (clusters.length < count) {
    const worst = clusters.reduce((a, b) => (b.error > a.error ? b : a));
    if (worst.error === 0) break;
    const isLow = (pixel: number): boolean =>
      channelOf(picture, pixel, worst.widestChannel) < cyclic(worst.mean, worst.widestChannel);
    const halves = [worst.members.filter(isLow), worst.members.filter((pixel) => !isLow(pixel))];
    clusters.splice(clusters.indexOf(worst), 1, ...halves.map((half) => cluster(picture, half)));
  }
  // fast-png writes the right alphas only if the solid entries come last.
  return clusters.sort((a, b) => cyclic(a.mean, 3) - cyclic(b.mean, 3));
}

const isOpaque = (picture: Picture): boolean =>
  picture.pixels.every((value, index) => index % 4 !== 3 || value === 255);

/** An indexed PNG with as many colours as fit in `maxBytes`. */
export function indexedPng(picture: Picture, maxBytes: number): Uint8Array {
  const { width, height } = picture;
  const channels = isOpaque(picture) ? 3 : 4;
  for (const count of PALETTE_SIZES) {
    const data = new Uint8Array(width * height);
    const palette = quantise(picture, count).map(({ members, mean }, index) => {
      for (const pixel of members) data[pixel] = index;
      return mean.slice(0, channels).map(Math.round);
    });
    const file = encode({ width, height, data, palette, depth: 8, channels: 1 }, SMALLEST);
    if (file.length <= maxBytes) return file;
  }
  throw new Error(`The picture is too detailed to fit in ${maxBytes} bytes.`);
}
