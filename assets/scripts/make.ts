// Usage: npx tsx assets/scripts/make.ts [name...]
// A name is an asset, such as `brick`, or a folder, such as `skies`. With none, makes everything.
import { mkdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { bake } from './paint/bake';
import { finePictures } from './paint/fine';
import { indexedPng } from './paint/indexed-png';
import { halved } from './paint/picture';
import { losslessWebp, lossyWebp } from './paint/webp';
import { SKY_PAINTERS } from './skies';
import { panorama } from './skies/dome';
import { EXAMPLE_MP3S, EXAMPLE_WAVS } from './sounds/example';
import { SOUND_FILES } from './sounds/files';
import { LARGE_SPRITES, SPRITES } from './sprites';
import { sheet } from './sprites/sheet';
import { hasSharpPicture, isOneObject, TEXTURES } from './textures';

interface Asset {
  readonly folder: string;
  readonly name: string;
  /** Makes its files, by their paths from its folder. */
  readonly make: () => Record<string, Uint8Array | Promise<Uint8Array>>;
}

/** Flaws in a sharp picture are smaller on screen, so it can be compressed harder. */
const SHARP_QUALITY = 70;

function folderOf<Recipe>(
  folder: string,
  extension: string,
  recipes: Record<string, Recipe>,
  toFile: (recipe: Recipe, name: string) => Uint8Array | Promise<Uint8Array>,
): Asset[] {
  return Object.entries(recipes).map(([name, recipe]) => ({
    folder,
    name,
    make: () => ({ [`${name}.${extension}`]: toFile(recipe, name) }),
  }));
}

const FINE_TEXTURES = Object.entries(TEXTURES).map(([name, material]): Asset => ({
  folder: 'textures/fine',
  name,
  make: () => {
    const { sharp, color, relief } = finePictures(material, isOneObject(name));
    const sharpName = isOneObject(name) ? name : `${name}.2x2`;
    return {
      [`${name}.webp`]: lossyWebp(color),
      [`${name}.relief.webp`]: losslessWebp(relief),
      ...(hasSharpPicture(name) && {
        [`../sharp/${sharpName}.webp`]: lossyWebp(sharp, SHARP_QUALITY),
      }),
    };
  },
}));

const SKIES = Object.entries(SKY_PAINTERS).map(([name, painter]): Asset => ({
  folder: 'skies',
  name,
  make: () => {
    const sharp = panorama(painter);
    return {
      [`${name}.webp`]: lossyWebp(halved(sharp), 96),
      [`sharp/${name}.webp`]: lossyWebp(sharp, 92),
    };
  },
}));

const ASSETS = [
  ...FINE_TEXTURES,
  ...folderOf('textures', 'png', TEXTURES, (material) => indexedPng(bake(material), 12_000)),
  ...folderOf('sprites', 'png', SPRITES, (sprite) => {
    const frames = sprite();
    return indexedPng(sheet(frames, 1), 9_000 * frames.length);
  }),
  ...folderOf('sprites/fine', 'webp', SPRITES, (sprite) => lossyWebp(sheet(sprite(), 2))),
  ...folderOf('sprites/sharp', 'webp', LARGE_SPRITES, (sprite) =>
    lossyWebp(sheet(sprite(), 4), 80),
  ),
  ...SKIES,
  ...folderOf('sounds', 'mp3', SOUND_FILES, (make) => make()),
  ...folderOf('../maps/own-sounds', 'mp3', EXAMPLE_MP3S, (make) => make()),
  ...folderOf('../maps/own-sounds', 'wav', EXAMPLE_WAVS, (make) => make()),
];

const isCalled = (asset: Asset, name: string): boolean =>
  name === asset.name || name === asset.folder;

const names = process.argv.slice(2);
const unknown = names.filter((name) => !ASSETS.some((asset) => isCalled(asset, name)));
if (unknown.length > 0) {
  console.error(`No asset is called ${unknown.join(' or ')}.`);
  console.error(`Choose from: ${[...new Set(ASSETS.map((asset) => asset.name))].join(', ')}.`);
  process.exit(1);
}

for (const asset of ASSETS) {
  if (names.length > 0 && !names.some((name) => isCalled(asset, name))) continue;
  for (const [relative, making] of Object.entries(asset.make())) {
    const [path, file] = [posix.join(asset.folder, relative), await making];
    mkdirSync(new URL(`../${posix.dirname(path)}`, import.meta.url), { recursive: true });
    writeFileSync(new URL(`../${path}`, import.meta.url), file);
    console.log(`${path} ${(file.length / 1000).toFixed(1)} kB`);
  }
}
