import assert from 'node:assert/strict';
import { loadMap } from '../../../src/engine/map/load';
import { TICKS_PER_SECOND } from '../../../src/engine/math/units';
import type { GameEvent } from '../../../src/engine/model/events';
import { NO_INPUT, type Input } from '../../../src/engine/model/input';
import { Recorder } from '../../../src/engine/replay/recorder';
import { runReplay } from '../../../src/engine/replay/run';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import type { World } from '../../../src/engine/world/world';
import { figure, ratioRow, type Findings } from '../harness/report';
import { timeInTurns } from '../harness/timing';
import { furnishedFlat, furnishedHall, wandering } from './furnished';

const HOUR = 60 * 60 * TICKS_PER_SECOND;
const BAYS = 50;
const WIDTH = 4 * BAYS;

/** A hand on the mouse: the heading sways, so no two ticks in a row have the same input. */
const INPUTS = Array.from({ length: 60 }, (_, tick) => ({
  ...NO_INPUT,
  forward: 100,
  turn: (tick < 15 || tick >= 45 ? 1 : -1) * (10 + (tick % 15)),
  use: Number(tick % 15 === 0),
}));

/** A corridor that a portal closes into a loop, with a switch and a door in each bay. */
function corridor(idleThings: number) {
  const things = Array.from({ length: BAYS }, (_, bay) => [
    { kind: 'switch', at: [4 * bay + 1, 0], timer: 2, targets: bay % 2 ? [`door${bay}`] : [] },
    { kind: 'door', at: [4 * bay + 3, 0], timer: 1, name: `door${bay}` },
  ]).flat();
  const cellar = Array(idleThings / WIDTH).fill('Dg'.repeat(WIDTH / 2));
  const text = JSON.stringify({
    start: { at: [0, 0], heading: 90 },
    legend: { D: { thing: { kind: 'door', axis: 'y' } }, g: { thing: { kind: 'gem' } } },
    grid: [`${'.'.repeat(WIDTH)}.`, ...['#'.repeat(WIDTH), ...cellar].map((row) => `${row}#`)],
    portals: [{ from: { at: [WIDTH, 0], side: 'east' }, to: { at: [0, 0], side: 'west' } }],
    things,
  });
  const { world, problems } = loadMap(text);
  assert.ok(world, problems[0]?.message);
  assert.equal(world.things.length, 2 * BAYS + idleThings);

  const recorder = new Recorder(world, text);
  const events: GameEvent[] = [];
  for (let tick = 0; tick < HOUR; tick++) recorder.step(INPUTS[tick % INPUTS.length], events);
  const tally = (name: string) =>
    events.filter((event) => (event.type === 'thing' ? event.what : event.type) === name).length;
  const [laps, doors, switches] = ['portal', 'door-open', 'switch-on'].map(tally);
  assert.ok(laps > 20, 'The walk got stuck.');
  return { world, recording: recorder.toText(), laps, doors, switches };
}

function walk(world: World, ticks: number, inputs: readonly Input[] = INPUTS) {
  const state = startState(world);
  for (let tick = 0; tick < ticks; tick++) step(world, state, inputs[tick % inputs.length]);
  assert.equal(state.tick, ticks, 'The walk ended early.');
}

function rateRow(among: string, milliseconds: number) {
  return {
    name: `Ticks a second, ${among}`,
    medians: `${figure(milliseconds)} ms an hour`,
    value: HOUR / milliseconds / 1000,
    unit: ' million',
    target: { atLeast: 1 },
  };
}

export default function suite(): Findings {
  const [few, many] = [corridor(0), corridor(10_000)];
  const [hall, flat, wander] = [furnishedHall(), furnishedFlat(), wandering(HOUR)];
  const schedule = { warmUp: 1, rounds: 5 };
  const times = timeInTurns(
    {
      few: () => walk(few.world, HOUR),
      many: () => walk(many.world, HOUR),
      long: () => walk(few.world, 10 * HOUR),
      hall: () => walk(hall, HOUR, wander),
      flat: () => walk(flat, HOUR, wander),
      checkFew: () => assert.ok(runReplay(few.recording).ok),
      checkMany: () => assert.ok(runReplay(many.recording).ok),
    },
    schedule,
  );
  return {
    rows: [
      rateRow('100 things', times.few),
      rateRow('a hall of shapes and crates', times.hall),
      rateRow('a small furnished flat', times.flat),
      ratioRow('With 10,000 idle things more', times.many, times.few, { atMost: 2 }),
      ratioRow('Ten times the ticks', times.long, times.few, { atMost: 12 }),
      { name: "Checking an hour's recording, 100 things", value: times.checkFew, unit: ' ms' },
      ratioRow('The same with 10,000 idle things more', times.checkMany, times.checkFew),
    ],
    notes: [
      `An hour is ${figure(HOUR)} ticks: ${few.laps} laps of a corridor, which open ` +
        `${figure(few.doors)} doors and throw ${figure(few.switches)} switches.`,
      'In the hall and the flat the player wanders blindly, sliding along shapes and pushing crates.',
      'Checking includes reading the text and loading the map. The input changes every tick.',
      `Medians of ${schedule.rounds} rounds, taken in turns.`,
    ],
  };
}
