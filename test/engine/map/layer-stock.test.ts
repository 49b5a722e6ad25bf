import { expect, test } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { times } from '../../support/worst-maps';
import { worldOf } from '../sim/walker';

test('columns that differ share their layers, and each is what it would be alone', () => {
  const random = new Random(1);
  const legend = { 1: { floor: 0.25 }, 2: { ceiling: 1.25 }, 3: { mirror: true } };
  const stacks = times(1000, () => [0, ...times(15, () => random.between(0, 5))]);
  const worldWith = (some: number[][]) =>
    worldOf({ legend, storeys: times(16, (z) => ({ grid: [some.map((stack) => stack[z])] })) });

  const { columns, cells } = worldWith(stacks);
  const layers = columns.flatMap((column) => column.layers);
  expect(new Set(layers).size).toBeLessThan(layers.length / 5);
  for (const x of times(20, (i) => 999 - i)) {
    const alone = worldWith([stacks[x]]);
    expect({ ...columns[cells[x]], id: 1 }).toEqual(alone.columns[1]);
  }
});
