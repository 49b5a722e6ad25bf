import type { Random } from '../../src/engine/math/random';

const COLORS = { r: 'red', g: 'green', b: 'blue', y: 'yellow' };

/** A small letter is a key, its capital that key's door, `D` a plain door and `E` the exit. */
export const MAZE_LEGEND = {
  D: { thing: { kind: 'door' } },
  E: { thing: { kind: 'exit' } },
  ...Object.fromEntries(
    Object.entries(COLORS).flatMap(([letter, color]) => [
      [letter, { thing: { kind: 'key', color } }],
      [letter.toUpperCase(), { thing: { kind: 'door', needs: color } }],
    ]),
  ),
};

/** The rows of a maze that starts at 1,1, with a few loops, and keys and doors anywhere. */
export function randomMaze(random: Random): string[] {
  const [width, height] = [0, 0].map(() => 2 * random.between(3, 7) + 1);
  const grid = Array.from({ length: height }, () => Array(width).fill('#'));
  const rooms: number[][] = [];
  const gaps: number[][] = [];
  const dig = (x: number, y: number) => {
    grid[y][x] = '.';
    const ways = [
      [2, 0],
      [-2, 0],
      [0, 2],
      [0, -2],
    ];
    while (ways.length > 0) {
      const [[dx, dy]] = ways.splice(random.between(0, ways.length - 1), 1);
      const beyond = grid[y + dy]?.[x + dx];
      const gap = [x + dx / 2, y + dy / 2];
      if (!beyond || grid[gap[1]][gap[0]] === '.' || (beyond === '.' && !random.chance(0.08)))
        continue;
      grid[gap[1]][gap[0]] = '.';
      gaps.push(gap);
      if (beyond === '.') continue;
      rooms.push([x + dx, y + dy]);
      dig(x + dx, y + dy);
    }
  };
  dig(1, 1);

  const put = (spots: number[][], letter: string) => {
    const [[x, y]] = spots.splice(random.between(0, spots.length - 1), 1);
    grid[y][x] = letter;
  };
  put(rooms, 'E');
  for (const letter of Object.keys(COLORS).slice(0, random.between(1, 4))) {
    if (random.chance(0.95)) put(rooms, letter);
    put(gaps, letter.toUpperCase());
  }
  for (let doors = random.between(0, 3); doors > 0; doors--) put(gaps, random.pick([...'DDR']));
  return grid.map((row) => row.join(''));
}
