// Usage: npx tsx assets/scripts/make.ts [name...]
// A name is an asset, such as `brick`, or a folder, such as `skies`. With none, makes everything.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bake } from './paint/bake';
import { finePictures } from './paint/fine';
import { indexedPng } from './paint/indexed-png';
import { trueColorPng } from './paint/true-color-png';
import { losslessWebp, lossyWebp } from './paint/webp';
import { SKY_PAINTERS } from './skies';
import { panorama } from './skies/dome';
import { EXAMPLE_MP3S, EXAMPLE_WAVS } from './sounds/example';
import { SOUND_FILES } from './sounds/files';
import { SPRITES } from './sprites';
import { sheet } from './sprites/sheet';
import { isOneObject, TEXTURES } from './textures';

interface Asset {
  readonly folder: string;
  readonly name: string;
  /** Makes its files, by their extensions. */
  readonly make: () => Record<string, Uint8Array | Promise<Uint8Array>>;
}

function folderOf<Recipe>(
  folder: string,
  extension: string,
  recipes: Record<string, Recipe>,
  toFile: (recipe: Recipe, name: string) => Uint8Array | Promise<Uint8Array>,
): Asset[] {
  return Object.entries(recipes).map(([name, recipe]) => ({
    folder,
    name,
    make: () => ({ [extension]: toFile(recipe, name) }),
  }));
}

const FINE_TEXTURES = Object.entries(TEXTURES).map(([name, material]): Asset => ({
  folder: 'textures/fine',
  name,
  make: () => {
    const { color, relief } = finePictures(material, isOneObject(name));
    return { webp: lossyWebp(color), 'relief.webp': losslessWebp(relief) };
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
  ...folderOf('skies', 'png', SKY_PAINTERS, (painter) => trueColorPng(panorama(painter))),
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
  mkdirSync(new URL(`../${asset.folder}`, import.meta.url), { recursive: true });
  for (const [extension, making] of Object.entries(asset.make())) {
    const [path, file] = [`${asset.folder}/${asset.name}.${extension}`, await making];
    writeFileSync(new URL(`../${path}`, import.meta.url), file);
    console.log(`${path} ${(file.length / 1000).toFixed(1)} kB`);
  }
}
