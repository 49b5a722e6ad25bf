import assert from 'node:assert/strict';
import { loadMap } from '../../src/engine/map/load';
import { NO_INPUT } from '../../src/engine/model/input';
import { cloneState } from '../../src/engine/model/state';
import { startState } from '../../src/engine/sim/start';
import { step } from '../../src/engine/sim/step';
import { ratioRow, type Suite } from './harness/report';
import { timeInTurns } from './harness/timing';

const TICKS = 200_000;
const SCHEDULE = { warmUp: 2, rounds: 9 };
const WIDTH = 100;

const INPUTS = Array.from({ length: 60 }, (_, tick) => ({
  ...NO_INPUT,
  forward: 100,
  turn: (tick < 15 || tick >= 45 ? 1 : -1) * (10 + (tick % 15)),
  use: Number(tick % 15 === 0),
}));

/** A hall that a portal closes into a loop. Beams cross it, and crates stand beside it. */
function walkThrough(isFurnished: boolean) {
  const row = (mark: string) => (isFurnished ? mark : '.').repeat(WIDTH);
  const { world, problems } = loadMap(
    JSON.stringify({
      start: { at: [0, 1], heading: 90 },
      legend: {
        B: { thing: { kind: 'beam', toward: 'south' } },
        R: { thing: { kind: 'receiver' } },
        C: { thing: { kind: 'crate' } },
      },
      grid: [row('B'), '.'.repeat(WIDTH), row('R'), ...Array(10).fill(row('C'))],
      portals: [{ from: { at: [WIDTH - 1, 1], side: 'east' }, to: { at: [0, 1], side: 'west' } }],
    }),
  );
  assert.ok(world, problems[0]?.message);
  assert.equal(world.boxes.length, isFurnished ? 1000 : 0);
  const start = startState(world);
  return () => {
    const state = cloneState(start);
    for (let tick = 0; tick < TICKS; tick++) step(world, state, INPUTS[tick % INPUTS.length]);
    assert.equal(state.player.cellY, 1, 'The walk left the hall.');
  };
}

const suite: Suite = () => {
  const { bare, full } = timeInTurns(
    { bare: walkThrough(false), full: walkThrough(true) },
    SCHEDULE,
  );
  return {
    rows: [ratioRow('Ticks with 1,000 crates and 100 beams at rest', full, bare, { atMost: 1.2 })],
    notes: [
      `The player runs laps through the beams for ${TICKS} ticks. Medians of ${SCHEDULE.rounds} rounds, taken in turns.`,
    ],
  };
};

export default suite;
