import { dirname, join } from 'node:path';
import { Option, type Command } from 'commander';
import type { MapDoc } from '../../engine/map/doc';
import { headingInDegrees, wrap } from '../../engine/math/angles';
import { toCells, toUnits } from '../../engine/math/units';
import { pngOf, STILL_SIZE } from '../../engine/paint/still/pixels';
import { startState } from '../../engine/sim/start';
import { cameraAt, DEFAULT_FOV } from '../../engine/cast/camera';
import { describeView } from '../../engine/cast/describe';
import { FollowCamera } from '../../engine/cast/follow-camera';
import { drawAsText, type TextPixel } from '../../engine/cast/text-picture';
import { spanAt } from '../../engine/world/column';
import { columnAt, type World } from '../../engine/world/world';
import { blaming } from '../blaming';
import { chosenRoom, hasErrors, homeOf, openMapFile, partsOf } from '../map-file';
import {
  levelOption,
  parseFov,
  parseHeading,
  parsePlace,
  parseSize,
  type Place,
  type Size,
} from '../options';
import { checkOutput, isSameFile, writeOutput } from '../output';
import { describeProblems, filesNamedBy } from '../problems';
import { mapOfReplay, playLeadIn } from '../replays/lead-in';
import { openStudio } from '../studio';
import type { Output, Terminal } from '../terminal';

interface ViewOptions {
  readonly from?: string;
  readonly at?: Place;
  readonly heading?: number;
  readonly fov: number;
  readonly size?: Size;
  readonly level?: number;
  readonly json?: boolean;
  readonly output?: string;
}

const DEFAULT_SIZE: Size = { width: 80, height: 24 };

export const HELP = `
Whole numbers are cell centres: --at 2,1 is the middle of column 2, row 1.

Examples:
  roomcast view room.json
  roomcast view room.json --at 2,1.5 --heading 90 --size 120x40
  roomcast view room.json -o room.png --size 1280x720
  roomcast view --from walk.replay -o end.png
  roomcast view room.json --size 320x200 --json`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Draw what a player sees, as text or as a picture.')
    .argument(
      '[map]',
      "a map file, or a game for its first room. With --from, by default the replay's own",
    )
    .option('--from <replay>', 'look from where that replay ends')
    .option('--at <x,y[,storey]>', 'where to stand (default: the start)', parsePlace)
    .option('--heading <degrees>', "0 is north, 90 east (default: the start's)", parseHeading)
    .option('--fov <degrees>', 'the horizontal field of view, 1 to 179', parseFov, DEFAULT_FOV)
    .option(
      '--size <WxH>',
      'columns and rows (default: the terminal, or 80x24), or with -o pixels (640x360)',
      parseSize,
    )
    .addOption(
      new Option('-o, --output <file>', 'write a textured, lit picture there, as a PNG').conflicts(
        'json',
      ),
    )
    .option('--json', "print the caster's slices and sprites instead")
    .addOption(levelOption())
    .action(async (file: string | undefined, options: ViewOptions) => {
      const { output, level, from } = options;
      if (file === undefined && from === undefined)
        command.error("error: missing required argument 'map'");
      checkOutput(output, 'picture', command);
      const opened = await (file === undefined
        ? mapOfReplay(from as string, level)
        : openMapFile(file, { level }));
      const leadIn = from === undefined || hasErrors(opened) ? null : playLeadIn(from, opened.text);
      if (leadIn && 'failure' in leadIn) {
        terminal.failed = true;
        return terminal.warn(leadIn.failure);
      }
      const reached = leadIn?.room;
      const map =
        partsOf(opened).find(({ inGame }) => reached && inGame?.room.file === reached.file) ??
        chosenRoom(opened, 1);
      const home = homeOf(map);
      const inputs = [
        map.file,
        ...filesNamedBy({ ...map, inGame: undefined }).map(({ source }) =>
          join(dirname(home.file), source.slice(0, 1000)),
        ),
      ];
      if (output !== undefined && inputs.some((input) => isSameFile(input, output))) {
        command.error('error: -o names the map, or one of its pictures. Choose another file.');
      }
      const { doc, problems } = map;
      const world = reached?.world ?? map.world;
      terminal.warn(describeProblems(map));
      if (!doc || !world) {
        terminal.failed = true;
        if (options.json) terminal.printJson({ columns: [], sprites: [], problems });
        return;
      }

      const state = leadIn?.state ?? startState(world);
      const usualSize = output ? STILL_SIZE : options.json ? DEFAULT_SIZE : sizeOf(terminal.stdout);
      const size = options.size ?? usualSize;
      const { at, fov, heading = headingInDegrees(state.player.heading) } = options;
      const { x, y } = at ?? { x: toCells(state.player.x), y: toCells(state.player.y) };
      const z = at ? floorAt(doc, world, at) : state.player.z;
      const view = { heading: wrap(heading, 360), fov, ...size };
      const placed = z !== undefined && cameraAt(world, state, { x, y, z: toCells(z), ...view });
      if (!placed) command.error(`error: ${whyNotThere(world, at)}`);
      // After a replay the player may be crouching, looking up, or beyond a portal.
      const own = leadIn && !at && new FollowCamera(world, state, placed.lens).camera;
      const camera = own ? { ...own, heading: placed.heading } : placed;

      if (options.json) return terminal.printJson(describeView(world, state, camera));
      if (output !== undefined) {
        const pixels = (await openStudio(world, home)).draw(state, camera);
        return void (await blaming(output, terminal, () => writeOutput(output, pngOf(pixels))));
      }
      for (const row of drawAsText(world, state, camera)) {
        const line = terminal.hasColor ? inColor(row) : row.map(({ glyph }) => glyph).join('');
        terminal.stdout.write(`${line}\n`);
      }
    });
}

/** Fills the terminal, but for a row for the prompt. */
function sizeOf({ columns, rows }: Output): Size {
  return columns && rows ? { width: columns, height: Math.max(1, rows - 1) } : DEFAULT_SIZE;
}

/** The floor of the storey that a place names, or else the lowest there. */
function floorAt(doc: MapDoc, world: World, { x, y, storey }: Place): number | undefined {
  const column = columnAt(world, Math.round(x), Math.round(y));
  const own = column.spans.find((span) => storey === undefined || span.storey === storey);
  // Where a storey's air has merged with that below, the two share the lower floor.
  const level = doc.storeys.at(storey ?? 0);
  return (own ?? (level && spanAt(column, toUnits(level.z))))?.floor;
}

function whyNotThere(world: World, at: Place | undefined): string {
  if (!at) return 'There is no room for an eye at the start. Choose a place with --at.';
  const [x, y] = [Math.round(at.x), Math.round(at.y)];
  if (x < 0 || y < 0 || x >= world.width || y >= world.height) {
    return `--at lies outside the map, whose cells run from 0,0 to ${world.width - 1},${world.height - 1}.`;
  }
  const storeys = columnAt(world, x, y).spans.map(({ storey }) => storey);
  if (storeys.length === 0) return `--at lies inside the wall at ${x},${y}. Choose an open cell.`;
  return `There is no place to stand there. Cell ${x},${y} has a floor on storey ${storeys.join(' and ')}.`;
}

function inColor(row: readonly TextPixel[]): string {
  const painted = row.map(({ glyph, color }, index) =>
    color === row[index - 1]?.color
      ? glyph
      : `\x1b[38;2;${color >> 16};${(color >> 8) & 0xff};${color & 0xff}m${glyph}`,
  );
  return `${painted.join('')}\x1b[0m`;
}
