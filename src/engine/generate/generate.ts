import { MAX_SIDE } from '../map/limits';
import { loadMap } from '../map/load';
import { writeMap } from '../map/write';
import { Random, scramble } from '../math/random';
import { Budget, defaultWork } from '../solve/budget';
import { findRoute } from '../solve/find-route';
import { Puzzle } from '../solve/puzzle';
import { warnUnreachable } from '../solve/warnings';
import { buildMap } from './build';
import { buildPuzzle, isPuzzleSize, PUZZLE_SIZES, type PuzzleKind } from './puzzles';

interface GenerateOptions {
  /** Any finite number. Give a bigint for a whole number too long for a double. */
  readonly seed: number | bigint;
  readonly width: number;
  readonly height: number;
  /** One room with this kind of puzzle, in place of a house. */
  readonly puzzle?: PuzzleKind;
}

/** Two rooms and a door, inside a wall. */
export const MIN_SIDE = 5;

const MOST_TRIES = 50;

export function isMapSide(side: number): boolean {
  return Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
}

/** The text of a map that loads without a warning, and that the solver has finished. */
export function generateMap({ seed, width, height, puzzle }: GenerateOptions): string {
  if (puzzle && !isPuzzleSize(width, height)) throw new RangeError(PUZZLE_SIZES);
  if (!isMapSide(width) || !isMapSide(height)) {
    throw new RangeError(`A map's sides are whole numbers from ${MIN_SIDE} to ${MAX_SIDE}.`);
  }
  if (typeof seed !== 'bigint' && !Number.isFinite(seed)) {
    throw new RangeError('A seed is a finite number.');
  }

  // One source holds only 32 bits of a seed, so the layout and the furnishing each have their own.
  const [layout, decor] = ['layout', 'decor'].map((use) => new Random(hash(`${use} ${seed}`)));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const bounds = { x: 0, y: 0, width, height };
    const map = puzzle
      ? buildPuzzle(puzzle, bounds, layout, decor)
      : buildMap(bounds, layout, decor);
    if (!map) continue;
    const text = writeMap({ ...map, name: `${map.name} No. ${seed}` });
    if (isProven(text)) return text;
  }
  throw new Error(`No ${width}x${height} map from seed ${seed} could be proven. Try another seed.`);
}

function isProven(text: string): boolean {
  const map = loadMap(text);
  if (!map.world || map.problems.length > 0) return false;
  const puzzle = new Puzzle(map.world);
  if (warnUnreachable(map, puzzle).length > 0) return false;
  // Not `solve`, which would first flood the whole map again to see what is out of reach.
  const task = { puzzle, from: puzzle.start, extras: [] };
  return findRoute(task, new Budget(defaultWork(puzzle)), true) !== null;
}

function hash(text: string): number {
  return [...text].reduce((sum, character) => scramble(sum ^ character.charCodeAt(0)) + 1, 0);
}
