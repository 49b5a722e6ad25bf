import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { Random } from '../../../src/engine/math/random';
import { NO_INPUT } from '../../../src/engine/model/input';
import { cloneState } from '../../../src/engine/model/state';
import { thingInReach } from '../../../src/engine/sim/reach';
import { step } from '../../../src/engine/sim/step';
import { boundFrom, mayFinish, seedOf } from '../../../src/engine/solve/bound/bound';
import { whyNoOrderFinishes } from '../../../src/engine/solve/bound/order';
import { Budget } from '../../../src/engine/solve/budget';
import { Puzzle } from '../../../src/engine/solve/puzzle';
import { kindOf } from '../../../src/engine/things/registry';
import { randomShapedMap } from '../../support/random-shapes';
import { randomMapWithThings, randomShapedRoom, withRandomShapes } from './random-rooms';

/** Set SOUNDNESS_SEEDS for a longer run. */
const SEEDS = Number(process.env.SOUNDNESS_SEEDS ?? 60);

const plain = (random, seed) => randomMapWithThings(random, [0, 0, 1.5, 2.25][seed % 4]);

test.each([
  ['plain maps', plain],
  ['the same with shapes', (random, seed) => withRandomShapes(random, plain(random, seed))],
  [
    'every form on two storeys',
    (random) =>
      randomMapWithThings(random, 0, JSON.stringify(randomShapedMap(random, { shapes: 3 }))),
  ],
  ['rooms full of shapes', randomShapedRoom],
])(
  'whatever random input reaches, the generous search reaches too: %s',
  { tags: 'proof', timeout: 600_000 },
  (_, mapOf) => {
    let [finishes, bounded] = [0, 0];
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = new Random(seed);
      const world = loadMap(mapOf(random, seed)).world!;
      const puzzle = new Puzzle(world, { squares: seed % 10 === 9 ? 40 : 10 });
      const state = cloneState(puzzle.start);
      if (state.finished) continue;
      const origins = [];
      let input = NO_INPUT;

      for (let tick = 0; tick < 4000 && !state.finished; tick++) {
        if (tick % 500 === 0) {
          const flood = boundFrom(puzzle, state);
          origins.push({ from: cloneState(state), flood, nodes: new Set(flood.reached) });
        }
        if (random.chance(0.08)) {
          const [run, jump, crouch] = [0.7, 0.5, 0.4].map((odds) => Number(random.chance(odds)));
          const strafe = random.pick([0, 0, -100, 100]);
          input = {
            ...NO_INPUT,
            forward: 100,
            strafe,
            run,
            jump,
            crouch,
            turn: random.pick([0, 0, 700, -900]),
          };
        }
        const events = [];
        step(world, state, { ...input, use: Number(random.chance(0.05)) }, events);
        const { node } = seedOf(puzzle, state);
        const thing = thingInReach(world, state);
        const taken = events.map((event) => event.thing).filter((one) => one && kindOf(one).gives);
        const isSeeded = (one) => origins[0].flood.seedsAt(one).some((seed) => seed.node === node);
        if (
          taken.some((one) => origins[0].flood.seedsAt(one).length === 0) ||
          (thing && !kindOf(thing).fillsCell && !isSeeded(thing)) ||
          origins.some(({ nodes }) => !nodes.has(node)) ||
          (thing && !origins[0].flood.reaches(thing))
        ) {
          expect.fail(`Seed ${seed} is out of bounds at tick ${tick}.`);
        }
      }

      bounded += Number(
        origins[0].nodes.size <
          puzzle.nodes.count - puzzle.places.count - puzzle.layout.shapedPlaces.size,
      );
      if (!state.finished) continue;
      finishes++;
      for (const { from, flood } of origins) {
        expect(mayFinish(flood), `seed ${seed}`).toBe(true);
        expect(whyNoOrderFinishes(puzzle, from, new Budget(1e5)), `seed ${seed}`).toBeNull();
      }
    }
    expect(Math.min(finishes, bounded)).toBeGreaterThan(SEEDS / 10);
  },
);
