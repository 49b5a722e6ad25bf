import { join } from 'node:path';
import { openStudio } from '../../src/cli/studio';
import { loadMap } from '../../src/engine/map/load';
import { cloneState } from '../../src/engine/model/state';
import { runReplay } from '../../src/engine/replay/run';
import { startState } from '../../src/engine/sim/start';
import { step } from '../../src/engine/sim/step';
import { solve } from '../../src/engine/solve/solve';
import { newDirector } from '../../src/engine/solve/steps/direct';
import { writeSteps } from '../../src/engine/solve/steps/write-steps';
import { campaignRooms } from './harness/campaign';
import type { Suite } from './harness/report';
import { median, timeInTurns } from './harness/timing';

const VIEWS = 5;
const SCHEDULE = { warmUp: 1, rounds: 3 };

async function timesOf({ name, map, inputs }: ReturnType<typeof campaignRooms>[number]) {
  const world = loadMap(map).world!;
  const state = startState(world);
  const began = performance.now();
  const studio = await openStudio(world, { file: join('maps/campaign', `${name}.json`) });
  studio.drawView(state);
  const first = performance.now() - began;

  const views = inputs.flatMap((input, tick) => {
    step(world, state, input);
    return (tick + 1) % Math.floor(inputs.length / (VIEWS + 0.5)) === 0 ? cloneState(state) : [];
  });
  const timeViews = () =>
    median(
      views.map(
        (view) => timeInTurns({ draw: () => studio.drawView(view) }, { warmUp: 0, rounds: 1 }).draw,
      ),
    );
  const [newView, knownView] = [timeViews(), timeViews()];

  const text = writeSteps(world, startState(world), solve(world).holds).join('\n');
  const run = () => {
    const { finished } = runReplay(text, { mapText: map, direct: newDirector() });
    if (!finished) throw new Error(`The script of ${name} did not finish.`);
  };
  return { first, newView, knownView, ...timeInTurns({ script: run }, SCHEDULE) };
}

const suite: Suite = async () => {
  const rooms: Awaited<ReturnType<typeof timesOf>>[] = [];
  for (const room of campaignRooms()) rooms.push(await timesOf(room));
  const row = (name: string, field: keyof (typeof rooms)[number], atMost?: number) => ({
    name,
    value: median(rooms.map((times) => times[field])),
    unit: ' ms',
    target: atMost ? { atMost } : undefined,
  });
  return {
    rows: [
      row('The first 640x360 picture of a room', 'first'),
      row('A later picture, of a new place', 'newView', 50),
      row('A later picture, of a place already lit', 'knownView', 50),
      row("A room's script", 'script', 300),
      {
        name: 'The slowest script',
        value: Math.max(...rooms.map(({ script }) => script)),
        unit: ' ms',
      },
    ],
    notes: [
      `Medians over the campaign's rooms. The first picture includes decoding the room's textures. Later ones are ${VIEWS} views along its route, and a new place has its light baked first. A script is that of solve --steps, and its time includes loading the map.`,
    ],
  };
};

export default suite;
