import { Random } from '../../src/engine/math/random';
import { HALLS } from './frames/scenes';

const SIDE = 1024;
const START = { at: [513, 513], heading: 90 };

function gridOf(glyphAt: (x: number, y: number) => string) {
  return Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => glyphAt(x, y)).join(''),
  );
}

/** Every odd cell is open, and leads on either north or west. */
function mazeGrid() {
  const random = new Random(1);
  const goesWest = Array.from({ length: SIDE * SIDE }, () => random.chance(0.5));
  return gridOf((x, y) => {
    if (x % 2 === y % 2) return x % 2 ? '.' : '#';
    const isOpen = y % 2 ? goesWest[y * SIDE + x + 1] : !goesWest[(y + 1) * SIDE + x];
    return isOpen ? '.' : '#';
  });
}

export const maze = () => JSON.stringify({ start: START, grid: mazeGrid() });

export const styledMaze = () => JSON.stringify({ style: 'manor', start: START, grid: mazeGrid() });

export const field = () => JSON.stringify({ start: START, grid: gridOf(() => '.') });

export function mazeWithLamps(count: number) {
  const things = Array.from({ length: count }, (_, i) => ({
    kind: 'lamp',
    at: [1 + 32 * (i % 32), 1 + 32 * Math.floor(i / 32)],
  }));
  return JSON.stringify({ start: START, grid: mazeGrid(), things });
}

/** The halls over a sealed cellar. A dozen of the things are in the halls, and the rest below. */
export function hallsWithThings(count: number) {
  const width = 200;
  const cellar = Array<string>(100).fill('.'.repeat(width));
  const things = Array.from({ length: count }, (_, i) => ({
    kind: i % 2 ? 'gem' : 'dot',
    at: i < 12 ? [2 + i, 7] : [i % width, HALLS.length + Math.floor(i / width)],
  }));
  return JSON.stringify({
    grid: [...HALLS.map((row) => row.padEnd(width, '#')), ...cellar],
    things,
  });
}
