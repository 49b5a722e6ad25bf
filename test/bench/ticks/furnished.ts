import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { loadMap } from '../../../src/engine/map/load';
import { Random } from '../../../src/engine/math/random';
import { NO_INPUT, type Input } from '../../../src/engine/model/input';
import type { World } from '../../../src/engine/world/world';

const BAY = ['......', '.O..C.', '...t..', '.C..h.', '..W...', '......'];
const BAYS = 4;

/** A hall of columns, slanted walls, furniture and crates, round a ring with one doorway. */
export function furnishedHall(): World {
  const { world, problems } = loadMap(
    JSON.stringify({
      start: { at: [0, 0], heading: 120 },
      bodyWidth: 0.3,
      legend: {
        O: { shape: { form: 'column', radius: 0.3 } },
        W: { shape: { form: 'wall', from: [-0.5, -0.3], to: [0.5, 0.4] } },
        t: { thing: { kind: 'prop', picture: 'round-table' } },
        h: { thing: { kind: 'prop', picture: 'chair', facing: 30 } },
        C: { thing: { kind: 'crate' } },
      },
      grid: Array.from({ length: BAYS }, () => BAY.map((row) => row.repeat(BAYS))).flat(),
      shapes: [{ form: 'ring', at: [11.5, 11.5], radius: 1, from: 30, to: 330 }],
    }),
  );
  assert.ok(world, problems[0]?.message);
  return world;
}

/** The example in which furniture stands closest together, less its exit, which would end the walk. */
export function furnishedFlat(): World {
  const text = readFileSync('maps/examples/flat.json', 'utf8');
  const { world } = loadMap(text.replace(/.*"kind": "exit".*/, ''));
  assert.ok(world);
  return world;
}

/** A player who never stands still, and takes no care to walk round anything. */
export function wandering(ticks: number): Input[] {
  const random = new Random(1);
  let turn = 0;
  return Array.from({ length: ticks }, (_, tick) => {
    if (tick % 30 === 0) turn = random.between(-300, 300);
    return { ...NO_INPUT, forward: 100, turn, use: Number(tick % 15 === 0) };
  });
}
