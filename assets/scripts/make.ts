// Usage: npx tsx assets/scripts/make.ts [name...]
// A name is an asset, such as `brick`, or a folder, such as `skies`. With none, makes everything.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bake } from './paint/bake';
import { indexedPng } from './paint/indexed-png';
import { trueColorPng } from './paint/true-color-png';
import { SKY_PAINTERS } from './skies';
import { panorama } from './skies/dome';
import { randomFor, SOUNDS } from './sounds';
import { SCORES } from './sounds/scores';
import { LONG_LOOPS } from './sounds/surroundings';
import { SPRITES } from './sprites';
import { sheet } from './sprites/sheet';
import { halved } from './synth/loops';
import { SCORE_RATE } from './synth/orchestra';
import { SAMPLE_RATE } from './synth/signal';
import { wav } from './synth/wav';
import { TEXTURES } from './textures';

interface Asset {
  readonly folder: string;
  readonly name: string;
  readonly path: string;
  readonly make: () => Uint8Array;
}

function folderOf<Recipe>(
  folder: string,
  extension: string,
  recipes: Record<string, Recipe>,
  toFile: (recipe: Recipe, name: string) => Uint8Array,
): Asset[] {
  return Object.entries(recipes).map(([name, recipe]) => ({
    folder,
    name,
    path: `${folder}/${name}.${extension}`,
    make: () => toFile(recipe, name),
  }));
}

const ASSETS = [
  ...folderOf('textures', 'png', TEXTURES, (material) => indexedPng(bake(material), 12_000)),
  ...folderOf('sprites', 'png', SPRITES, (sprite) => {
    const frames = sprite();
    return indexedPng(sheet(frames), 9_000 * frames.length);
  }),
  ...folderOf('skies', 'png', SKY_PAINTERS, (painter) => trueColorPng(panorama(painter))),
  ...folderOf('sounds', 'wav', SOUNDS, (sound, name) => wav(sound(randomFor(name)))),
  ...folderOf('sounds', 'wav', LONG_LOOPS, (sound, name) =>
    wav(halved(sound(randomFor(name))), SAMPLE_RATE / 2),
  ),
  ...folderOf('sounds', 'wav', SCORES, (score, name) => wav(score(randomFor(name)), SCORE_RATE)),
];

const isCalled = (asset: Asset, name: string): boolean =>
  name === asset.name || name === asset.folder;

const names = process.argv.slice(2);
const unknown = names.filter((name) => !ASSETS.some((asset) => isCalled(asset, name)));
if (unknown.length > 0) {
  console.error(`No asset is called ${unknown.join(' or ')}.`);
  console.error(`Choose from: ${ASSETS.map((asset) => asset.name).join(', ')}.`);
  process.exit(1);
}

for (const asset of ASSETS) {
  if (names.length > 0 && !names.some((name) => isCalled(asset, name))) continue;
  const file = asset.make();
  mkdirSync(new URL(`../${asset.folder}`, import.meta.url), { recursive: true });
  writeFileSync(new URL(`../${asset.path}`, import.meta.url), file);
  console.log(`${asset.path} ${(file.length / 1000).toFixed(1)} kB`);
}
