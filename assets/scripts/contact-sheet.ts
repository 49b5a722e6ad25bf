// Usage: npm run sheet -- --help
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { Option, program } from 'commander';
import { parseSize } from '../../src/cli/options';
import { parseScript } from '../../src/engine/replay/script';
import { QUALITIES } from '../../src/web/platform/render/quality';
import { drawSheets } from './frames';

program
  .name('npm run sheet --')
  .description('Draws frames evenly along each replay, as one JPEG, for judging how a room looks.')
  .argument('<replays...>')
  .option('--map <files...>', "maps to use in place of each replay's own, with a sheet for each")
  .option('--frames <count>', 'how many frames', Number, 12)
  .option('--columns <count>', 'how many in a row', Number, 3)
  .option('--size <WxH>', 'of each frame', parseSize, { width: 640, height: 360 })
  .addOption(new Option('--quality <tier>').choices(QUALITIES).default('high'))
  .option('-o, --output <folder>', 'where the sheets go', 'test-results/sheets')
  .parse();

const { map: maps, frames, columns, size, quality, output } = program.opts();
const jobs = program.args.flatMap((file) => {
  const replay = readFileSync(file, 'utf8');
  const { map } = parseScript(replay);
  const named = map && 'path' in map ? join(dirname(file), map.path) : undefined;
  return ((maps as string[] | undefined) ?? [named]).map((mapFile) => ({
    name: [file, ...(maps ? [mapFile as string] : [])].map((path) => parse(path).name).join('-'),
    request: {
      replay,
      mapText: mapFile && readFileSync(mapFile, 'utf8'),
      frames,
      columns,
      ...size,
      scale: 1,
      quality,
      jpegQuality: 0.9,
    },
  }));
});

mkdirSync(output, { recursive: true });
for (const [index, jpeg] of (await drawSheets(jobs.map(({ request }) => request))).entries()) {
  const path = join(output, `${jobs[index].name}.jpg`);
  writeFileSync(path, jpeg);
  console.log(path);
}
