import { expect, test } from 'vitest';
import { generateMap } from '../../../src/engine/generate/generate';
import { solved } from '../solve/support';

test.each([
  ['crates', 'crate'],
  ['beams', 'reflector'],
] as const)(
  'a room of %s has its size, and takes work to solve',
  { timeout: 60_000 },
  (puzzle, kind) => {
    const texts = [
      [8, 8],
      [12, 10],
      [12, 10],
      [20, 8],
      [16, 20],
    ].map(([width, height], seed) => {
      const text = generateMap({ seed, width, height, puzzle });
      const { grid } = JSON.parse(text);
      expect([grid[0].length, grid.length]).toEqual([width, height]);
      expect(solved(text).steps.filter(({ thing }) => thing.kind === kind).length).toBeGreaterThan(
        1,
      );
      return text;
    });
    expect(generateMap({ seed: 0, width: 8, height: 8, puzzle })).toBe(texts[0]);
    expect(JSON.parse(texts[1]).grid).not.toEqual(JSON.parse(texts[2]).grid);
  },
);

test.each([7, 21])('a side of %i is refused', (width) => {
  expect(() => generateMap({ seed: 1, width, height: 10, puzzle: 'beams' })).toThrow(
    'from 8 to 20',
  );
});
