import { InvalidArgumentError, Option, type Command } from 'commander';
import { generateMap, isMapSide, MIN_SIDE } from '../../engine/generate/generate';
import {
  isPuzzleSize,
  PUZZLE_KINDS,
  PUZZLE_SIZES,
  type PuzzleKind,
} from '../../engine/generate/puzzles';
import { MAX_SIDE } from '../../engine/map/limits';
import { blaming } from '../blaming';
import { toNumber, toSize, type Size } from '../options';
import { checkOutput, writeOutput } from '../output';
import type { Terminal } from '../terminal';

interface Options {
  readonly seed: number | bigint;
  readonly size: Size;
  readonly puzzle?: PuzzleKind;
  readonly output?: string;
}

const USUAL_SIDE = 40;
const PUZZLE_SIZE = { width: 12, height: 10 };
const LONGEST_SEED = 100;

export const HELP = `
Examples:
  roomcast generate --seed 7 -o house.json
  roomcast generate --seed 7 --size 16x12
  roomcast generate --seed 7 --puzzle crates`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Make a map from a seed, and prove that it can be finished.')
    .option('--seed <number>', 'the same seed and size always give the same map', parseSeed, 1)
    .addOption(
      new Option('--size <WxH>', `in cells, each side from ${MIN_SIDE} to ${MAX_SIDE}`)
        .argParser(parseMapSize)
        .default({ width: USUAL_SIDE, height: USUAL_SIDE }, `${USUAL_SIDE}x${USUAL_SIDE}`),
    )
    .addOption(
      new Option(
        '--puzzle <kind>',
        'make one puzzle room, of 12x10 unless a size is given',
      ).choices(PUZZLE_KINDS),
    )
    .option('-o, --output <file>', 'write the map here, in place of standard output')
    .action(async ({ seed, size: asked, puzzle, output }: Options) => {
      const isUsual = command.getOptionValueSource('size') === 'default';
      const size = puzzle && isUsual ? PUZZLE_SIZE : asked;
      if (puzzle && !isPuzzleSize(size.width, size.height)) command.error(`error: ${PUZZLE_SIZES}`);
      checkOutput(output, 'map', command);
      const text = generateMap({ seed, ...size, puzzle });
      if (output === undefined) return terminal.print(text.trimEnd().split('\n'));
      await blaming(output, terminal, () => {
        writeOutput(output, text);
        terminal.print([`${output}: ${size.width}x${size.height} from seed ${seed}, solved`]);
      });
    });
}

/** Keeps every digit or refuses, so that two seeds never quietly become one. */
function parseSeed(text: string): number | bigint {
  const seed = toNumber(text);
  if (Number.isNaN(seed) || text.length > LONGEST_SEED) {
    throw new InvalidArgumentError(`Give a number of up to ${LONGEST_SEED} characters, such as 7.`);
  }
  if (/^[+-]?\d+$/.test(text.trim())) return BigInt(text);
  if (Number.isFinite(seed) && digitsOf(text) === digitsOf(String(seed))) return seed;
  throw new InvalidArgumentError(
    'It cannot be kept exactly. Give a whole number, or fewer digits.',
  );
}

/** Those that matter, without the sign, the point or the exponent. */
function digitsOf(numeral: string): string {
  return numeral.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');
}

function parseMapSize(text: string): Size {
  const advice = `Give WxH, such as 40x30, in whole numbers from ${MIN_SIDE} to the limit of ${MAX_SIDE}.`;
  return toSize(text, isMapSide, advice);
}
