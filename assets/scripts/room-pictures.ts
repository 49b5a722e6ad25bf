// Usage: npx tsx assets/scripts/room-pictures.ts
// Draws each campaign room's opening view with the game's own renderer, into maps/campaign/art/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { drawSheets } from './frames';

const PROJECT = new URL('../../', import.meta.url);
const [MAPS, PICTURES] = ['maps/campaign/', 'maps/campaign/art/'].map(
  (path) => new URL(path, PROJECT),
);
const VIEW = {
  replay: 'wait 1',
  frames: 1,
  columns: 1,
  width: 384,
  height: 216,
  scale: 2,
  quality: 'high',
  jpegQuality: 0.8,
} as const;

const files = readdirSync(MAPS).filter((name) => /^\d.*json$/.test(name));
const pictures = await drawSheets(
  files.map((file) => ({ ...VIEW, mapText: readFileSync(new URL(file, MAPS), 'utf8') })),
);
for (const [index, jpeg] of pictures.entries()) {
  const name = files[index].replace(/json$/, 'jpg');
  writeFileSync(new URL(name, PICTURES), jpeg);
  console.log(`art/${name} ${(jpeg.length / 1000).toFixed(1)} kB`);
}
