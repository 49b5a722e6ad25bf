// Usage: npx tsx assets/scripts/readme-pictures.ts
// Draws the README's three views and its animation with the game's own renderer, into docs/pictures/.
import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { drawSheets } from './frames';

const VIEWS = { house: '01-entrance-hall', cellars: '06-cistern', observatory: '12-observatory' };
const LOOK = { scale: 1, quality: 'high', jpegQuality: 0.85 } as const;
/** One and a half times round the pillar, which is once through each of the six rooms. */
const WALK = 'start 4.06 6.94 0 160\nhold 568 forward=45 strafe=-21 turn=95';
const FILM = { frames: 72, columns: 8, width: 480, height: 270 };
const FRAME_MS = 110;

const roomText = (name: string): string => readFileSync(`maps/campaign/${name}.json`, 'utf8');

const [sheet, ...views] = await drawSheets([
  { ...LOOK, ...FILM, replay: WALK, mapText: roomText('09-six-rooms') },
  ...Object.values(VIEWS).map((room) => ({
    ...LOOK,
    replay: 'wait 1',
    mapText: roomText(room),
    frames: 1,
    columns: 1,
    width: 800,
    height: 450,
  })),
]);
Object.keys(VIEWS).forEach((name, i) => writeFileSync(`docs/pictures/${name}.jpg`, views[i]));

const { columns, width, height } = FILM;
const frames = Array.from({ length: FILM.frames }, (_, i) =>
  sharp(sheet)
    .extract({ left: (i % columns) * width, top: Math.floor(i / columns) * height, width, height })
    .png()
    .toBuffer(),
);
await sharp(await Promise.all(frames), { join: { animated: true } })
  .webp({ quality: 65, loop: 0, delay: frames.map(() => FRAME_MS) })
  .toFile('docs/pictures/six-rooms.webp');
